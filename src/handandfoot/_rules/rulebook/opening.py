"""Opening: what a team's first melds must be worth."""

from bisect import bisect_right
from collections.abc import Iterable

from handandfoot._rules.rulebook.faults import Fault
from handandfoot._rules.rulebook.public_facts import PublicFacts
from handandfoot._rules.rulebook.rules import Rules, points_of, round_rules
from handandfoot._rules.rulebook.seating import team_of
from handandfoot._table.groups import Group


def minimum_for(rules: Rules, round_number: int, total: int) -> int:
    """The minimum in this round, for a team with this total before it."""
    if rules.opening_thresholds:
        return rules.opening_minimums[bisect_right(rules.opening_thresholds, total)]
    return round_rules(rules, round_number).opening_minimum


def highest_minimum(rules: Rules) -> int:
    """The most that any team could be asked for."""
    if rules.opening_thresholds:
        return max(rules.opening_minimums)
    return max(figures.opening_minimum for figures in rules._lookups.rounds_played)


def opening_minimum(table: PublicFacts, team: int) -> int:
    """The points that this team's next melds must reach: none once it has opened."""
    if table.teams[team].has_opened:
        return 0
    return minimum_for(table.rules, table.round_number, table.totals[team])


def movers_minimum(table: PublicFacts) -> int:
    return opening_minimum(table, team_of(table.turn, table.teams))


def opening_fault(table: PublicFacts, groups: Iterable[Group]) -> Fault | None:
    """Only card values count: not book bonuses, red threes or the cards under a pile's top."""
    minimum = movers_minimum(table)
    points = sum(points_of(table.rules, group.cards) for group in groups)
    return Fault("opening-too-low", needed=minimum, actual=points) if points < minimum else None
