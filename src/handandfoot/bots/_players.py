"""The built-in bots."""

import hashlib
from collections.abc import Callable
from typing import TypeAlias

from attrs import frozen

import handandfoot as hf
from handandfoot._base.arguments import require_int
from handandfoot.bots._situation import moves_of
from handandfoot.bots._style import GREEDY, HEURISTIC
from handandfoot.bots._turn import choose

Bot: TypeAlias = Callable[[hf.View], hf.Action]
"""Any callable that takes the view of the seat to move, and returns a legal action."""


@frozen
class RandomBot:
    """Picks evenly among the :func:`~handandfoot.legal_actions`.

    The same seed and view give the same action in any process.
    """

    seed: int = 0
    """Decides its choices."""

    def __attrs_post_init__(self) -> None:
        require_int("seed", self.seed)

    def __call__(self, view: hf.View) -> hf.Action:
        """Choose an action.

        :raises HandAndFootError: if the view's seat has no move.
        """
        actions = moves_of(view)
        key = f"{self.seed:x} {view.seat} {view.move_count} {' '.join(map(str, view.hand))}"
        return actions[int.from_bytes(hashlib.sha256(key.encode()).digest()) % len(actions)]


@frozen
class GreedyBot:
    """The baseline: it does everything as soon as it can.

    It takes the pile whenever it can, opens as soon as it can, and melds every natural.
    It spends wilds to finish books or reach the foot, but keeps enough melds clean to go
    out. It discards threes first, then its loneliest card, and goes out as soon as it can.
    """

    def __call__(self, view: hf.View) -> hf.Action:
        """Choose an action. The same view always gives the same one.

        :raises HandAndFootError: if the view's seat has no move.
        """
        return choose(view, GREEDY)


@frozen
class HeuristicBot:
    """The default player, and the one behind :func:`hint`.

    It plays as :class:`GreedyBot` does, and also counts the face-up cards, keeps pairs
    to take the pile, keeps wilds off clean melds, chases a wild book where the rules have
    one, and goes out only when that gains against the other teams.

    >>> from handandfoot.bots import HeuristicBot
    >>> game = hf.position(hf.CLASSIC, hands=["AS AH 5C", "9C"], pile="AD 4S")
    >>> print(HeuristicBot()(hf.view_for(game, 0)))
    take AD AH AS
    """

    def __call__(self, view: hf.View) -> hf.Action:
        """Choose an action. The same view always gives the same one.

        :raises HandAndFootError: if the view's seat has no move.
        """
        return choose(view, HEURISTIC)
