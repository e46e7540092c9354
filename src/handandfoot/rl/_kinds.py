"""Cards as the encoding sees them: suits matter only in the colour of a three."""

from collections.abc import Iterable

import handandfoot as hf

FOUR_TO_ACE = ("4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
NATURALS = ("3B", *FOUR_TO_ACE)  # the kinds that may have a meld of their own
WILDS = ("2", "JK")
KINDS = ("3B", "3R", *FOUR_TO_ACE, *WILDS)

KIND_OF = {
    card: ("3R" if card.is_red_three else "3B") if card.rank is hf.Rank.THREE else card.rank.value
    for card in hf.Deck.standard(packs=1)
}
RANK_OF = {kind: card.rank for card, kind in KIND_OF.items()}
MELD_RANKS = (*map(RANK_OF.__getitem__, NATURALS), hf.Rank.JOKER)
KIND_NUMBER = {card: KINDS.index(kind) for card, kind in KIND_OF.items()}


def count_kinds(cards: Iterable[hf.Card]) -> list[int]:
    counts = [0] * len(KINDS)
    for card in cards:
        counts[KIND_NUMBER[card]] += 1
    return counts
