"""Hints."""

from attrs import frozen

import handandfoot as hf
from handandfoot.bots._style import HEURISTIC
from handandfoot.bots._turn import choose


@frozen(kw_only=True)
class Hint:
    """A suggested action, and why."""

    action: hf.Action
    """A legal action."""
    reason: str
    """One sentence for the player."""


def hint(view: hf.View) -> Hint:
    """What :class:`HeuristicBot` would play, and why."""
    action = choose(view, HEURISTIC).action
    return Hint(action=action, reason=f"Play {action}.")
