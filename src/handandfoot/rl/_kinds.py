"""Cards as the encoding sees them: suits matter only in the colour of a three."""

from collections import Counter
from collections.abc import Iterable

import handandfoot as hf
from handandfoot._engine.views import face_up_cards

NATURALS = ("4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
WILDS = ("2", "JK")
KINDS = ("3B", "3R", *NATURALS, *WILDS)
MELD_RANKS = tuple(map(hf.Rank, (*NATURALS, "JK")))

KIND_OF = {
    card: ("3R" if card.is_red_three else "3B") if card.rank is hf.Rank.THREE else card.rank.value
    for card in hf.Deck.standard(packs=1)
}


def count_kinds(cards: Iterable[hf.Card]) -> list[int]:
    counts = Counter(map(KIND_OF.__getitem__, cards))
    return [counts[kind] for kind in KINDS]


def cards_in_play(view: hf.View) -> int:
    hidden = sum(view.hand_sizes) + sum(view.foot_sizes) + view.stock_size
    return hidden + len([*face_up_cards(view)])


def book_slots(view: hf.View) -> int:
    """How many books a card might have to choose from."""
    limits = view.rules._lookups.limits
    return cards_in_play(view) // limits.book_size if limits.books_grow else 0
