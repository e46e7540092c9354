"""What a meld or book may hold, in counts of naturals and wilds."""

from typing import Literal, NamedTuple, TypeAlias

from handandfoot._cards.deck import MOST_CARDS
from handandfoot._rules.options.declarations import Options
from handandfoot._table.melds import FEWEST_NATURALS, SMALLEST_MELD, BookKind

Cleanness: TypeAlias = Literal["first", "always"]
"""Which melds and books of a rank take no wilds."""

# The naturals that so many wilds need: so many for each wild, and so many more.
_NATURALS_FOR_WILDS = {
    "up-to-naturals": (1, 0),
    "below-naturals": (1, 1),
    "half-of-naturals": (2, 0),
    "any": (0, 0),
}
_BOOKS_THAT_TAKE_WILDS = {
    "closed": frozenset[BookKind](),
    "naturals": frozenset({BookKind.WILD}),
    "same-kind": frozenset({BookKind.DIRTY, BookKind.WILD}),
    "any": frozenset(BookKind),
}


class MeldLimits(NamedTuple):
    """The rules that shape a meld. A tuple, so that the search can key its caches by it."""

    book_size: int
    books_grow: bool  # a book takes more naturals, and a meld may be carried past its size
    books_taking_wilds: frozenset[BookKind]
    naturals_per_wild: int
    spare_naturals: int
    wild_cap: int | None
    naturals_by_wild: tuple[int, ...]  # if any: for the first wild, the second and so on
    one_per_rank: bool

    def fewest_naturals(self, wilds: int) -> int | None:
        """The fewest naturals that can carry `wilds`, or `None` if no number can."""
        if self.wild_cap is not None and wilds > self.wild_cap:
            return None
        listed = self.naturals_by_wild[wilds - 1] if self.naturals_by_wild and wilds else 0
        return max(FEWEST_NATURALS, listed, wilds * self.naturals_per_wild + self.spare_naturals)

    def carries(self, naturals: int, wilds: int) -> bool:
        """Whether a meld that has naturals may hold these."""
        fewest = self.fewest_naturals(wilds)
        return fewest is not None and naturals >= fewest

    def most_wilds(self, size: int) -> int:
        """The most wilds in a meld of `size` cards that has naturals."""
        wilds = 0
        while self.carries(size - wilds - 1, wilds + 1):
            wilds += 1
        return wilds

    def most_of_a_rank(self) -> int:
        """How many melds and books of one rank a team may have."""
        return 1 if self.one_per_rank else MOST_CARDS

    def starts_meld_beside_book(self, size: int) -> bool:
        """Whether a group this large begins a meld, where its rank has a book and no meld."""
        return size >= SMALLEST_MELD and not self.one_per_rank

    def makes_book(self, size: int) -> bool:
        return size >= self.book_size

    def short_of_book(self, size: int) -> int:
        """The cards that would make a book of a meld this large."""
        return self.book_size - size

    def book_takes(self, kind: BookKind, *, wild: bool) -> bool:
        """Whether a book of this kind takes a wild, or a natural, within the limits."""
        return kind in self.books_taking_wilds if wild else self.books_grow

    def allows_dirty_books(self) -> bool:
        fewest = self.fewest_naturals(1)
        return fewest is not None and (self.books_grow or fewest < self.book_size)


def meld_limits(options: Options) -> MeldLimits:
    naturals_per_wild, spare_naturals = _NATURALS_FOR_WILDS[options.wild_limit]
    caps = [len(options.naturals_for_wilds) or None, options.max_wilds]
    return MeldLimits(
        book_size=options.book_size,
        books_grow=options.book_growth != "closed",
        books_taking_wilds=_BOOKS_THAT_TAKE_WILDS[options.book_growth],
        naturals_per_wild=naturals_per_wild,
        spare_naturals=spare_naturals,
        wild_cap=min((cap for cap in caps if cap is not None), default=None),
        naturals_by_wild=options.naturals_for_wilds,
        one_per_rank=options.melds_per_rank == "one",
    )
