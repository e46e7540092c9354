"""The books that going out needs."""

from collections.abc import Iterable
from typing import NamedTuple

from handandfoot._rulebook.lookups import Rules, round_rules
from handandfoot._table.melds import BookKind
from handandfoot._table.seats import Team

_CLEAN, _DIRTY, _WILD = BookKind


class BookCounts(NamedTuple):
    """A figure for each kind of book."""

    clean: int = 0
    dirty: int = 0
    wild: int = 0

    @classmethod
    def of(cls, kinds: Iterable[BookKind]) -> "BookCounts":
        listed = list(kinds)
        return cls(listed.count(_CLEAN), listed.count(_DIRTY), listed.count(_WILD))

    def covers(self, other: "BookCounts") -> bool:
        return self.clean >= other.clean and self.dirty >= other.dirty and self.wild >= other.wild


def books_held(team: Team) -> BookCounts:
    return BookCounts.of([book.kind for book in team.books])


def books_to_go_out(rules: Rules, round_number: int) -> BookCounts:
    figures = round_rules(rules, round_number)
    return BookCounts(
        figures.clean_books_to_go_out, figures.dirty_books_to_go_out, figures.wild_books_to_go_out
    )


def books_missing(held: BookCounts, needed: BookCounts) -> tuple[str, ...]:
    """A kind for each book that is still needed."""
    shortfalls = zip(BookKind, held, needed, strict=True)
    return tuple(kind.value for kind, have, need in shortfalls for _ in range(need - have))
