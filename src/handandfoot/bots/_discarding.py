"""Choosing a discard."""

from collections import Counter

import handandfoot as hf
from handandfoot.bots._situation import SET, Situation
from handandfoot.bots._style import Style

# How much a rank is missed, for each card held, for a meld of it, for being prized, and for each
# card on the table or in the pile.
_PER_CARD_HELD = 100
_FOR_A_MELD = 150
_FOR_A_PRIZE = 300
_PER_CARD_SEEN = -12
_PER_POINT = 2


def loose_cards(now: Situation) -> list[hf.Card]:
    """A natural of each rank that the team has no meld of, and that makes no set in the hand."""
    now = now.holding(now.discards)
    return [
        cards[0]
        for rank, cards in now.naturals.items()
        if rank not in now.melds and len(cards) < SET
    ]


def choose_discard(now: Situation, style: Style) -> hf.Card:
    """Of the cards that may be discarded, the one that will be missed least."""
    return least_missed(now.holding(now.discards), style)


def least_missed(now: Situation, style: Style) -> hf.Card:
    """The costliest dead card, or else the natural that will be missed least, or else a wild."""
    value = now.rules.card_value
    if style.dump_at_the_end and now.is_last_turn:
        return max(now.view.hand, key=value)
    if now.threes:
        return max(now.threes, key=value)
    if not now.naturals:
        return min(now.wilds, key=value)
    if spent := [cards[0] for cards in now.naturals.values() if now.is_spent(cards[0])]:
        return max(spent, key=value)
    seen = now.on_table() + now.in_pile() if style.count_cards else Counter()

    def missed(cards: list[hf.Card]) -> int:
        rank = cards[0].rank
        return (
            _PER_CARD_HELD * len(cards)
            + _FOR_A_MELD * (rank in now.melds)
            + _FOR_A_PRIZE * (style.keep_prized_cards and rank in now.prized)
            + _PER_CARD_SEEN * seen[rank]
            # Capped, so that a value never outweighs a card.
            + min(_PER_POINT * value(cards[0]), _PER_CARD_HELD - 1)
        )

    return min(now.naturals.values(), key=missed)[0]
