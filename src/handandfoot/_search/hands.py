"""A hand by rank, and the groups that listing builds again and again."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from handandfoot._cards.card import Card, Rank
from handandfoot._state.actions import Group

Hand: TypeAlias = dict[Rank, list[Card]]


def by_rank(sorted_cards: Iterable[Card]) -> Hand:
    hand: Hand = {}
    rank = None
    for card in sorted_cards:
        if card.rank is not rank:
            rank = card.rank
            hand[rank] = cards = [card]
        else:
            cards.append(card)
    return hand


@lru_cache(maxsize=8192)
def shared_group(rank: Rank | None, *cards: Card) -> Group:
    return Group(cards, rank)
