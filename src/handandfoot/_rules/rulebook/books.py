"""The required books, which going out needs, and which of a team's books count as them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from handandfoot._base.frozen_mapping import FrozenMapping
from handandfoot._cards.card import Rank
from handandfoot._rules.rulebook.rules import Rules, round_rules
from handandfoot._table.melds import BookKind
from handandfoot._table.seats import Team

_CLEAN, _DIRTY, _WILD = BookKind

KindAndRank: TypeAlias = tuple[BookKind, Rank | None]
"""A book, as far as the rules tell books apart. A score pad may not know the rank."""


class BookCounts(NamedTuple):
    """A number for each kind of book."""

    clean: int = 0
    dirty: int = 0
    wild: int = 0

    @classmethod
    def of(cls, kinds: Iterable[BookKind]) -> "BookCounts":
        listed = list(kinds)
        return cls(listed.count(_CLEAN), listed.count(_DIRTY), listed.count(_WILD))

    def covers(self, other: "BookCounts") -> bool:
        return self.clean >= other.clean and self.dirty >= other.dirty and self.wild >= other.wild


def books_of(team: Team) -> list[KindAndRank]:
    return [(book.kind, book.rank) for book in team.books]


class BookNeeds(NamedTuple):
    """A team's required books. Each book that it has counts as at most one of them."""

    kinds: BookCounts
    ranks: Mapping[Rank, int]  # a clean book of one of these ranks counts as nothing else
    clean_fills_dirty: bool
    wild_fills: BookKind | None

    def sort(self, books: Iterable[KindAndRank]) -> tuple[BookCounts, dict[Rank, int]]:
        """The books counted by kind, with spares moved where they help, and those by rank."""
        kinds, by_rank = [], dict.fromkeys(self.ranks, 0)
        for kind, rank in books:
            if kind is _CLEAN and rank in by_rank:
                by_rank[rank] += 1
            else:
                kinds.append(kind)
        return self.with_spares_moved(BookCounts.of(kinds)), by_rank

    def with_spares_moved(self, held: BookCounts) -> BookCounts:
        (clean, dirty, wild), needed = held, self.kinds
        spare_wilds = max(0, wild - needed.wild)
        if self.wild_fills is _DIRTY:
            moved = min(spare_wilds, max(0, needed.dirty - dirty))
            wild, dirty = wild - moved, dirty + moved
        for_clean = spare_wilds if self.wild_fills is _CLEAN else 0
        if self.clean_fills_dirty:  # a clean book is spare, too, if a wild one can count as it
            moved = max(0, min(clean, clean + for_clean - needed.clean, needed.dirty - dirty))
            clean, dirty = clean - moved, dirty + moved
        moved = min(for_clean, max(0, needed.clean - clean))
        return BookCounts(clean + moved, dirty, wild - moved)

    def kinds_met_by(self, held: BookCounts) -> bool:
        return self.with_spares_moved(held).covers(self.kinds)

    def missing(self, books: Iterable[KindAndRank]) -> tuple[str, ...]:
        """The kind or rank of each required book that is not among these."""
        held, by_rank = self.sort(books)
        places = [*zip(BookKind, held, self.kinds, strict=True)]
        ranks = [(rank, by_rank[rank], need) for rank, need in self.ranks.items()]
        return tuple(
            str(name) for name, have, need in (*places, *ranks) for _ in range(need - have)
        )

    def ranks_used_up(self, books: Iterable[KindAndRank]) -> tuple[Rank, ...]:
        """The ranks whose required books are all made.

        If one book of sevens is required and made, a second clean one counts as nothing.
        """
        _, by_rank = self.sort(books)
        return tuple(rank for rank, need in self.ranks.items() if by_rank[rank] >= need)

    def most_of_use(self) -> BookCounts:
        """How many books of each kind could count as required books."""
        clean, dirty, wild = self.kinds
        more_wilds = {_CLEAN: clean, _DIRTY: dirty}.get(self.wild_fills or _WILD, 0)
        return BookCounts(clean + dirty * self.clean_fills_dirty, dirty, wild + more_wilds)

    def mixes(self) -> Iterator[BookCounts]:
        """Each set of books that is just enough for the required books of the three kinds."""
        most = self.most_of_use()
        for wild in range(self.kinds.wild, most.wild + 1):
            for dirty in range(most.dirty, -1, -1):
                clean = sum(self.kinds) - wild - dirty
                if clean >= 0 and self.kinds_met_by(mix := BookCounts(clean, dirty, wild)):
                    yield mix


def books_to_go_out(rules: Rules, round_number: int) -> BookNeeds:
    figures, wild_fills = round_rules(rules, round_number), rules.book_counts_as.get("wild")
    by_rank = rules.rank_books_to_go_out.items()
    return BookNeeds(
        BookCounts(
            figures.clean_books_to_go_out,
            figures.dirty_books_to_go_out,
            figures.wild_books_to_go_out,
        ),
        FrozenMapping((Rank(rank), count) for rank, count in by_rank if count),
        clean_fills_dirty="clean" in rules.book_counts_as,
        wild_fills=BookKind(wild_fills) if wild_fills else None,
    )
