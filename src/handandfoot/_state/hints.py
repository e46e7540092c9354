"""A suggested move."""

from collections.abc import Mapping

from attrs import field, frozen

from handandfoot._base.json_data import Json
from handandfoot._state.actions import Action
from handandfoot._state.facts import NO_FACTS, as_facts


@frozen(kw_only=True)
class Hint:
    """A suggested action, and why.

    The manual lists :ref:`every cause and its facts <causes>`.

    >>> game = hf.position(hf.CLASSIC, hands=["AS AH 5C", "9C"], pile="AD 4S 7H")
    >>> advice = hf.bots.hint(hf.view_for(game, 0))
    >>> advice.reason
    'Take the pile: your aces match it and it gives you 2 cards besides the top one.'
    >>> advice.cause, advice.facts["rank"], advice.facts["cards"]
    ('take-with-pair', 'A', 3)
    """

    action: Action
    """A legal action: one step of the turn, after which you can ask again."""
    reason: str
    """A sentence for the player. If the action lays wilds, a second says where they go. The
    wording may improve between releases."""
    # The reason already tells hints apart, so these two leave equality as it was.
    cause: str = field(default="", eq=False)
    """A stable key for the reason, such as ``"open"``. Later releases may add causes."""
    facts: Mapping[str, Json] = field(default=NO_FACTS, converter=as_facts, eq=False)
    """The values that the reason is written from, as a hashable mapping of plain JSON."""
