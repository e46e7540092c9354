"""The openings and pile takes that are plain to see, which spare listing the exact search.

Each shortcut either finds something legal or gives up. Giving up proves nothing.
A `Hand` here holds only cards that can be melded, and its naturals may be in any order.
"""

from collections.abc import Sequence
from functools import lru_cache

from handandfoot._cards.card import Card
from handandfoot._rules.rulebook.keeping import ALWAYS_ENOUGH_TO_KEEP
from handandfoot._rules.rulebook.melding import open_meld
from handandfoot._rules.rulebook.pile import Price, cards_taken, matching
from handandfoot._rules.rulebook.rules import points_of
from handandfoot._rules.ruleset import RuleSet
from handandfoot._search.hands import JOKERS, TWOS, Hand, shared_group
from handandfoot._state.actions import TakePile
from handandfoot._state.game import Game
from handandfoot._state.view import View
from handandfoot._table.groups import Group, meld_rank
from handandfoot._table.melds import FEWEST_NATURALS, SMALLEST_MELD
from handandfoot._table.seats import Team


@lru_cache(maxsize=2048)
def _shared_take(*cards: Card) -> TakePile:
    return TakePile((Group(cards),))


def plain_take(
    state: Game | View, team: Team, hand: Sequence[Card], price: Price
) -> TakePile | None:
    """For an opened team: the top card and a price of its own rank, as one group."""
    top, owed = state.pile[0], len(price.ranks)
    if price.ranks.count(top.rank) < owed:
        return None
    rank = meld_rank(top.rank)
    may_start_meld = state.rules._lookups.limits.starts_meld_beside_book(owed + 1)
    if not may_start_meld and open_meld(team, rank) is None:
        return None
    left = len(hand) - owed
    if left < ALWAYS_ENOUGH_TO_KEEP and left + cards_taken(state) - 1 < ALWAYS_ENOUGH_TO_KEEP:
        return None
    return _shared_take(top, *matching(hand, top.rank)[:owed])


def could_open(rules: RuleSet, hand: Hand, minimum: int) -> bool:
    """False if every wild, every rank held three times and a pair for each wild make too little."""
    values, pairs, wilds = rules._lookups.values, [], [*hand[TWOS], *hand[JOKERS]]
    for cards in hand[:TWOS]:
        if len(cards) >= SMALLEST_MELD:
            minimum -= len(cards) * values[cards[0]]
        elif len(cards) == FEWEST_NATURALS:
            pairs.append(FEWEST_NATURALS * values[cards[0]])
    pairs.sort(reverse=True)
    return minimum <= points_of(rules, wilds) + sum(pairs[: len(wilds)])


def plain_opening(rules: RuleSet, hand: Hand, minimum: int) -> list[Group] | None:
    """Every rank held three times, then wilds on pairs and on those, until there is enough."""
    lookups = rules._lookups
    values, most_wilds, book_size = lookups.values, lookups.most_wilds, lookups.limits.book_size
    melds, pairs = [], []
    for cards in hand[:TWOS]:
        if len(cards) >= FEWEST_NATURALS:
            if len(cards) >= SMALLEST_MELD:
                melds.append([*cards[:book_size]])
                minimum -= len(melds[-1]) * values[cards[0]]
            elif most_wilds[SMALLEST_MELD] and cards[0].rank not in lookups.first_clean:
                pairs.append(cards)
    for wild in (*hand[JOKERS], *hand[TWOS]):
        if minimum <= 0:
            break
        if pairs:
            melds.append([*pairs.pop(), wild])
            minimum -= FEWEST_NATURALS * values[melds[-1][0]] + values[wild]
            continue
        for meld in melds:
            wilds = sum([card.is_wild for card in meld])
            has_room = len(meld) < book_size and wilds < most_wilds[len(meld) + 1]
            if has_room and meld[0].rank not in lookups.first_clean:
                meld.append(wild)
                minimum -= values[wild]
                break
    return [shared_group(None, *meld) for meld in melds] if melds and minimum <= 0 else None
