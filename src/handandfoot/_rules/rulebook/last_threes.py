"""Black threes that are melded only on the way out."""

from collections.abc import Sequence

from handandfoot._cards.card import THREE, Card
from handandfoot._rules.rulebook.faults import Fault
from handandfoot._rules.rulebook.going_out import going_out_fault
from handandfoot._rules.rulebook.keeping import leads_out
from handandfoot._rules.rulebook.melding import lay_groups, three_fault
from handandfoot._rules.rulebook.public_facts import PublicFacts
from handandfoot._table.groups import Group
from handandfoot._table.melds import SMALLEST_MELD
from handandfoot._table.seats import Team


def last_threes(table: PublicFacts, team: Team, hand: Sequence[Card]) -> list[list[Card]]:
    """Each legal number of this hand's black threes, as the only group of a meld, most first."""
    if not table.rules._lookups.threes_go_out:
        return []
    threes = [card for card in hand if card.rank is THREE and not card.is_red_three]
    return [
        threes[:size]
        for size in (len(hand), len(hand) - 1)
        if SMALLEST_MELD <= size <= len(threes)
        and lay_groups(table.rules, team, [Group(threes[:size])])
        and _is_the_moment(table, team, len(hand) - size)
    ]


def last_threes_fault(
    table: PublicFacts, team: Team, groups: Sequence[Group], held: int, *, taking: bool
) -> Fault | None:
    """Why no threes may be among these groups, which leave `held` cards."""
    three = next((card for group in groups for card in group.cards if card.rank is THREE), None)
    alone = len(groups) == 1 and groups[0].book is None and not taking
    if three is None or (alone and _is_the_moment(table, team, held)):
        return None
    return three_fault(table.rules, three)


def _is_the_moment(table: PublicFacts, team: Team, held: int) -> bool:
    return (
        team.has_opened
        and table._in_foot(table.turn)
        and leads_out(table.rules, held, 0)
        and not going_out_fault(table, team, table.turn)
    )
