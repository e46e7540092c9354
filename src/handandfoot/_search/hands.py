"""A hand by rank, and the groups that listing builds again and again."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

from handandfoot._cards.card import JOKER, RANK_ORDER, THREE, TWO, Card, Rank
from handandfoot._rules.ruleset import RuleSet
from handandfoot._table.groups import Group

Hand: TypeAlias = list[Sequence[Card]]
"""The cards of each rank, in `RANK_ORDER`. Every listing builds one, and a dict is slower."""

THREES, TWOS, JOKERS = (RANK_ORDER[rank] for rank in (THREE, TWO, JOKER))
_EMPTY_HAND: Hand = [()] * len(Rank)


def by_rank(sorted_cards: Iterable[Card]) -> Hand:
    hand, rank = _EMPTY_HAND.copy(), None
    for card in sorted_cards:
        if card.rank is not rank:
            rank = card.rank
            hand[card._rank_order] = cards = [card]
        else:
            cards.append(card)
    return hand


def meldable(rules: RuleSet, sorted_cards: Iterable[Card]) -> Hand:
    """The cards by rank, without the threes that cannot be melded."""
    hand = by_rank(sorted_cards)
    hand[THREES] = [card for card in hand[THREES] if card in rules._lookups.naturals]
    return hand


def naturals_of(hand: Hand, rank: Rank) -> Sequence[Card]:
    return () if rank is JOKER else hand[RANK_ORDER[rank]]


@lru_cache(maxsize=8192)
def shared_group(rank: Rank | None, *cards: Card) -> Group:
    return Group(cards, rank)
