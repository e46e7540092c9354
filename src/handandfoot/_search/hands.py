"""A hand by rank, and the groups that listing builds again and again."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from handandfoot._cards.card import THREE, Card, Rank
from handandfoot._rules.ruleset import RuleSet
from handandfoot._table.groups import Group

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


def meldable(rules: RuleSet, sorted_cards: Iterable[Card]) -> Hand:
    """The cards by rank, without the threes that cannot be melded."""
    hand = by_rank(sorted_cards)
    threes = hand.pop(THREE, None)
    if threes and (kept := [card for card in threes if card in rules._lookups.naturals]):
        hand[THREE] = kept
    return hand
