"""A meld judged outside any game."""

from collections.abc import Sequence

from handandfoot._cards.card import Card
from handandfoot._rules.rulebook.faults import Fault
from handandfoot._rules.rulebook.melding import lay_group, too_small
from handandfoot._rules.rulebook.rules import Rules
from handandfoot._table.groups import Group
from handandfoot._table.seats import Team

_NOTHING_LAID = Team(seats=(0,))


def lone_meld_fault(rules: Rules, cards: Sequence[Card]) -> Fault | None:
    """Why these cards could at no moment be a team's first meld or book of their rank."""
    if not cards:
        return too_small(None, 0)
    laid = lay_group(rules, _NOTHING_LAID, Group(cards))
    return laid if isinstance(laid, Fault) else None
