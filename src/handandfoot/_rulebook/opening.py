"""Opening: what a team's first melds must be worth."""

from collections.abc import Iterable

from handandfoot._cards.card import Card
from handandfoot._rules.ruleset import RuleSet
from handandfoot._state.actions import Group
from handandfoot._state.game import Game, View
from handandfoot._state.violations import Violation, ViolationCode


def points_of(rules: RuleSet, cards: Iterable[Card]) -> int:
    return sum(map(rules._values.__getitem__, cards))


def opening_minimum(state: Game | View, team: int) -> int:
    """The points that this team's next melds must reach: none once it has opened."""
    if state.teams[team].has_opened:
        return 0
    return state.rules._opening_minimum(state.round_number, state.totals[team])


def opening_fault(state: Game | View, groups: Iterable[Group]) -> Violation | None:
    """Only card values count: not book bonuses, red threes or the cards under a pile's top."""
    minimum = opening_minimum(state, state.turn % len(state.teams))
    points = sum(points_of(state.rules, group.cards) for group in groups)
    if points >= minimum:
        return None
    return Violation(
        code=ViolationCode.BELOW_OPENING_MINIMUM,
        message=f"Your team's opening needs {minimum:,} points; these make {points:,}.",
        needed=minimum,
        actual=points,
    )
