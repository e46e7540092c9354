"""How large a meld may be, and how many of its cards may be wild."""

from typing import NamedTuple

from handandfoot._rules.fields import BookGrowth, WildLimit

SMALLEST_MELD = 3
FEWEST_NATURALS = 2


class MeldLimits(NamedTuple):
    """The rule fields that shape a meld. A tuple, so that it is a cheap cache key."""

    book_size: int
    book_growth: BookGrowth
    wild_limit: WildLimit
    max_wilds: int | None

    def most_wilds(self, size: int) -> int:
        """The most wilds in a meld of `size` cards that has naturals."""
        match self.wild_limit:
            case "up-to-naturals":
                most = size // 2
            case "below-naturals":
                most = (size - 1) // 2
            case "half-of-naturals":
                most = size // 3
            case "any":
                most = size
        if most > size - FEWEST_NATURALS:
            most = size - FEWEST_NATURALS
        return most if self.max_wilds is None or most < self.max_wilds else self.max_wilds

    def fewest_naturals(self, wilds: int) -> int | None:
        """The fewest naturals that can carry `wilds`, or `None` if no number can."""
        # No limit asks for more than two naturals a wild.
        for naturals in range(FEWEST_NATURALS, FEWEST_NATURALS + 2 * wilds + 1):
            if wilds <= self.most_wilds(naturals + wilds):
                return naturals
        return None
