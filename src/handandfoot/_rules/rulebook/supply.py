"""What counting the cards shows to be out of reach."""

from collections import Counter

from handandfoot._cards.deck import Deck
from handandfoot._rules.rulebook.books import BookCounts, BookNeeds
from handandfoot._rules.rulebook.rules import Rules, points_of
from handandfoot._table.melds import BookKind


def meldable_points(rules: Rules, packs: int) -> int:
    """The value of all the cards that could be melded."""
    lookups = rules._lookups
    wilds_meld = lookups.wilds_meld_alone or lookups.limits.allows_dirty_books()
    pack = Deck.standard(1, rules.jokers_per_pack)
    meldable = [card for card in pack if card in lookups.naturals or (card.is_wild and wilds_meld)]
    return packs * points_of(rules, meldable)


def books_can_be_made(rules: Rules, needs: BookNeeds, packs: int) -> bool:
    """False only where counting shows that one team could never make these books."""
    lookups, pack = rules._lookups, Deck.standard(1, rules.jokers_per_pack)
    limits, size = lookups.limits, lookups.limits.book_size
    per_pack = Counter(card.rank for card in pack if card in lookups.naturals)
    wilds = packs * sum(card.is_wild for card in pack)
    most = limits.most_of_a_rank()
    naturals_per_dirty = size - limits.most_wilds(size)
    wilds_per_dirty = max(1, size - packs * max(per_pack.values()))

    naturals = most_clean = most_dirty = most_of_both = 0
    for rank, count in per_pack.items():
        own = needs.ranks.get(rank, 0)
        cards, room = packs * count - own * size, most - own
        if cards < 0 or room < 0:
            return False
        clean_first = int(rank in lookups.first_clean and not own)
        naturals += cards
        most_clean += 0 if own else min(room, cards // size)
        if lookups.first_clean.get(rank) != "always":
            after_clean = (cards - clean_first * size) // naturals_per_dirty
            most_dirty += max(0, min(room - clean_first, after_clean))
        most_of_both += min(room, cards // naturals_per_dirty)

    def can_make(books: BookCounts) -> bool:
        naturals_left, wilds_left = naturals - books.clean * size, wilds - books.wild * size
        return (
            books.clean <= most_clean
            and books.dirty <= (most_dirty if limits.allows_dirty_books() else 0)
            and books.wild <= (most if lookups.wilds_meld_alone else 0)
            and books.clean + books.dirty <= most_of_both
            and books.dirty * naturals_per_dirty <= naturals_left
            and books.dirty * wilds_per_dirty <= wilds_left
            and books.dirty * size <= naturals_left + wilds_left
        )

    return any(map(can_make, needs.mixes()))


def any_book_can_be_made(rules: Rules, packs: int) -> bool:
    one_of_each = (BookNeeds(BookCounts.of([kind]), {}, False, None) for kind in BookKind)
    return any(books_can_be_made(rules, needs, packs) for needs in one_of_each)
