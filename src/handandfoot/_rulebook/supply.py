"""What counting the cards shows to be out of reach."""

from collections import Counter

from handandfoot._cards.deck import Deck
from handandfoot._rulebook.books import BookCounts
from handandfoot._rulebook.lookups import Rules, points_of


def meldable_points(rules: Rules, packs: int) -> int:
    """The value of all the cards that could be melded."""
    lookups = rules._lookups
    wilds_meld = lookups.wilds_meld_alone or lookups.limits.allows_dirty_books()
    pack = Deck.standard(1, rules.jokers_per_pack)
    meldable = [card for card in pack if card in lookups.naturals or (card.is_wild and wilds_meld)]
    return packs * points_of(rules, meldable)


def books_can_be_made(rules: Rules, books: BookCounts, packs: int) -> bool:
    """False only where counting shows that one team could never hold these books."""
    limits, pack = rules._lookups.limits, Deck.standard(1, rules.jokers_per_pack)
    per_pack = Counter(card.rank for card in pack if card in rules._lookups.naturals)
    by_rank = [packs * count for count in per_pack.values()]
    size = limits.book_size
    naturals = sum(by_rank) - books.clean * size
    wilds = packs * sum(card.is_wild for card in pack) - books.wild * size
    naturals_per_dirty = size - limits.most_wilds(size)
    wilds_per_dirty = max(1, size - max(by_rank))
    return (
        books.clean <= sum(cards // size for cards in by_rank)
        and books.clean + books.dirty <= sum(cards // naturals_per_dirty for cards in by_rank)
        and books.dirty * naturals_per_dirty <= naturals
        and books.dirty * wilds_per_dirty <= wilds
        and books.dirty * size <= naturals + wilds
    )
