"""How some naturals and wilds of one rank can be split among melds and books.

Everything here works on counts, so that its answers can be cached across hands.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from operator import add
from typing import NamedTuple, TypeAlias

from handandfoot._cards.card import JOKER, Rank
from handandfoot._rules.rulebook.books import BookCounts
from handandfoot._rules.rulebook.meld_limits import Cleanness, MeldLimits
from handandfoot._rules.rulebook.melding import shape_fault
from handandfoot._table.melds import SMALLEST_MELD, BookKind, book_kind

NO_BOOKS = BookCounts()
_CACHE_SIZE = 16_384

Counts: TypeAlias = tuple[int, int]
"""Naturals, then wilds."""


class Site(NamedTuple):
    """What a team has of one rank."""

    is_wild: bool = False
    meld: Counts = (0, 0)
    books: tuple[Counts, ...] = ()
    first_clean: Cleanness | None = None  # which of its melds and books take no wilds
    sealed: bool = False  # the books that it has take nothing in this action
    joined: bool = False  # the first natural laid must go on its unfinished meld


class Piece(NamedTuple):
    """One group of a split. `book` indexes `Site.books`; `None` is a meld."""

    naturals: int
    wilds: int
    book: int | None = None


Split: TypeAlias = tuple[Piece, ...]
Splits: TypeAlias = Mapping[BookCounts, Split]


@lru_cache(maxsize=_CACHE_SIZE)
def splits(limits: MeldLimits, site: Site, naturals: int, wilds: int, wanted: BookCounts) -> Splits:
    """Legal ways to lay exactly these cards, keyed by the books that the rank then has.

    Books beyond those `wanted` are not told apart, so with none wanted there is one way
    at most. Whatever books some legal way gives, a way here gives at least as many.
    """
    found: dict[BookCounts, Split] = {}
    for way in _ways(limits, site, naturals, wilds, wanted):
        found.setdefault(_up_to(_books_after(limits, site, way), wanted), way)
        if wanted in found:
            return {wanted: way}
    return found


def _ways(
    limits: MeldLimits, site: Site, naturals: int, wilds: int, wanted: BookCounts
) -> Iterator[Split]:
    if site.first_clean and site.books and site.books[0][1]:
        return iter(())  # a wild has been placed on the first book
    if site.first_clean == "always" and (wilds or any(book[1] for book in site.books)):
        return iter(())
    if limits.one_per_rank:
        return _single_split(limits, site, naturals, wilds)
    if site.joined:
        return _after_joining(limits, site._replace(joined=False), naturals, wilds, wanted)
    if site.first_clean and wilds and not site.books:
        return _after_clean_book(limits, site, naturals, wilds, wanted)
    if site.is_wild:
        return _wild_splits(limits, site, wilds)
    if limits.books_grow:
        return _growing_splits(limits, site, naturals, wilds, wanted)
    return _closed_splits(limits, site, naturals, wilds)


def _single_split(limits: MeldLimits, site: Site, naturals: int, wilds: int) -> Iterator[Split]:
    """Where a rank has one meld, everything goes there."""
    held, book = (site.books[0], 0) if site.books else (site.meld, None)
    size, all_wilds = sum(held) + naturals + wilds, held[1] + wilds
    if size and shape_fault(
        limits, JOKER if site.is_wild else Rank.ACE, size, all_wilds, site.first_clean
    ):
        return
    if not (naturals or wilds):
        yield ()
    elif book is None or _book_takes(limits, site, book, wild=wilds > 0):
        yield (Piece(naturals, wilds, book),)


def _book_takes(limits: MeldLimits, site: Site, index: int, *, wild: bool) -> bool:
    if site.sealed or (wild and site.first_clean and index == 0):
        return False
    return limits.book_takes(book_kind(*site.books[index]), wild=wild)


def _after_joining(
    limits: MeldLimits, site: Site, naturals: int, wilds: int, wanted: BookCounts
) -> Iterator[Split]:
    """Begin with a group that puts a natural on the unfinished meld, and lay the rest after it."""
    held, new_book = site.meld, len(site.books)
    if not limits.makes_book(sum(held) + 1):
        longer = site._replace(meld=(held[0] + 1, held[1]))
        for way in _ways(limits, longer, naturals - 1, wilds, wanted):
            yield _first_with(Piece(1, 0), way, None)
        return
    # That natural finishes the meld. Where books grow, its group may bring wilds too.
    for share in range(wilds + 1 if limits.books_grow else 1):
        needed = _naturals_needed(limits, held, share, limits.book_size)
        if needed is None or (needed := max(1, needed)) > naturals:
            return
        books = (*site.books, (held[0] + needed, held[1] + share))
        finished = site._replace(meld=(0, 0), books=books)
        for way in _ways(limits, finished, naturals - needed, wilds - share, wanted):
            yield _first_with(Piece(needed, share), way, new_book)


def _first_with(first: Piece, way: Split, book: int | None) -> Split:
    """`first` and then `way`, whose first piece for that book, or for a meld, joins `first`."""
    for index, piece in enumerate(way):
        if piece.book == book:
            both = Piece(first.naturals + piece.naturals, first.wilds + piece.wilds)
            return (both, *way[:index], *way[index + 1 :])
    return (first, *way)


def _after_clean_book(
    limits: MeldLimits, site: Site, naturals: int, wilds: int, wanted: BookCounts
) -> Iterator[Split]:
    """Finish the first book with naturals, and lay the rest beside it."""
    short = limits.short_of_book(site.meld[0])
    if naturals >= short:
        finished = Site(books=((limits.book_size, 0),), first_clean="first")
        for way in _ways(limits, finished, naturals - short, wilds, wanted):
            more = sum(piece.naturals for piece in way if piece.book is not None)
            yield Piece(short + more, 0), *(piece for piece in way if piece.book is None)


@lru_cache(maxsize=_CACHE_SIZE)
def _one_more(books: BookCounts, kind: BookKind, wanted: BookCounts) -> BookCounts:
    return _up_to(map(add, books, BookCounts.of([kind])), wanted)


def _up_to(books: Iterable[int], wanted: BookCounts) -> BookCounts:
    return BookCounts(*map(min, books, wanted))


def _books_after(limits: MeldLimits, site: Site, way: Split) -> BookCounts:
    books, (naturals, wilds) = list(site.books), site.meld
    for piece in way:
        if piece.book is not None:
            held = books[piece.book]
            books[piece.book] = (held[0] + piece.naturals, held[1] + piece.wilds)
            continue
        naturals, wilds = naturals + piece.naturals, wilds + piece.wilds
        if limits.makes_book(naturals + wilds):
            books.append((naturals, wilds))
            naturals = wilds = 0
    return BookCounts.of(book_kind(*book) for book in books)


def fill_sizes(limits: MeldLimits, room: int, cards: int) -> list[int]:
    """The groups that `cards` make when each meld is filled before the next starts."""
    first = min(cards, room)
    full, last = divmod(cards - first, limits.book_size)
    return [size for size in (first, *[limits.book_size] * full, last) if size]


def _ends_too_small(started: int, sizes: list[int]) -> bool:
    return bool(sizes) and sizes[-1] + (started if len(sizes) == 1 else 0) < SMALLEST_MELD


def _wild_splits(limits: MeldLimits, site: Site, wilds: int) -> Iterator[Split]:
    started = sum(site.meld)
    sizes = fill_sizes(limits, limits.short_of_book(started), wilds)
    if not _ends_too_small(started, sizes):
        yield tuple(Piece(0, size) for size in sizes)
    elif limits.book_takes(BookKind.WILD, wild=True):
        *books, odd = sizes
        if books:
            yield tuple(Piece(0, size) for size in (*books[:-1], books[-1] + odd))
        elif site.books and not site.sealed:
            yield (Piece(0, odd, len(site.books) - 1),)


def _closed_splits(limits: MeldLimits, site: Site, naturals: int, wilds: int) -> Iterator[Split]:
    """The groups' sizes are fixed, so the only choice is which books the wilds dirty."""
    started = sum(site.meld)
    sizes = fill_sizes(limits, limits.short_of_book(started), naturals + wilds)
    if _ends_too_small(started, sizes):
        return
    room, harmless, would_be_clean = [], [], []
    for index, size in enumerate(sizes):
        held, held_wilds = (started, site.meld[1]) if index == 0 else (0, 0)
        room.append(min(size, limits.most_wilds(held + size) - held_wilds))
        if held_wilds or not limits.makes_book(held + size):
            harmless.append(index)
        elif room[index]:
            would_be_clean.append(index)
    would_be_clean.sort(key=room.__getitem__, reverse=True)
    for count in range(min(wilds, len(would_be_clean)) + 1):
        dirtied = would_be_clean[:count]
        shares = [int(index in dirtied) for index in range(len(sizes))]
        left = wilds - count
        for index in (*harmless, *dirtied):
            more = min(left, room[index] - shares[index])
            shares[index] += more
            left -= more
        if not left:
            yield tuple(
                Piece(size - share, share) for size, share in zip(sizes, shares, strict=True)
            )


def _growing_splits(
    limits: MeldLimits, site: Site, naturals: int, wilds: int, wanted: BookCounts
) -> Iterator[Split]:
    """Where books grow, any of them takes spare naturals, so only the wilds need placing."""
    has_book = bool(site.books) and not site.sealed
    starts = _on_books(limits, site, naturals, wilds, wanted)
    for (wilds_left, _), (naturals_left, on_books) in starts.items():
        rest = _on_melds(limits, site.meld, naturals_left, wilds_left, wanted, has_book)
        for on_melds in rest.values():
            spare = naturals_left - sum(piece.naturals for piece in on_melds)
            if not spare:
                yield on_books + on_melds
            elif on_melds:
                last = on_melds[-1]
                yield (*on_books, *on_melds[:-1], Piece(last.naturals + spare, last.wilds))
            else:
                yield (*on_books, Piece(spare, 0, None if any(site.meld) else len(site.books) - 1))


def _on_books(
    limits: MeldLimits, site: Site, naturals: int, wilds: int, wanted: BookCounts
) -> dict[tuple[int, BookCounts], tuple[int, Split]]:
    """Share wilds among the finished books, fewest first, with only the naturals they need.

    For each count of wilds left and of books, this gives the most naturals left, and how.
    """
    ways: dict[tuple[int, BookCounts], tuple[int, Split]] = {(wilds, NO_BOOKS): (naturals, ())}
    for index, held in enumerate(site.books):
        choices = []
        for share in range(wilds + 1 if _book_takes(limits, site, index, wild=True) else 1):
            needed = _naturals_needed(limits, held, share, limits.book_size)
            if needed is None or needed > naturals:
                break
            own = (Piece(needed, share, index),) if needed or share else ()
            choices.append((share, needed, book_kind(held[0], held[1] + share), own))
        earlier, ways = ways, {}
        for (wilds_left, books), (naturals_left, way) in earlier.items():
            for share, needed, kind, own in choices:
                if share > wilds_left or needed > naturals_left:
                    break
                key = (wilds_left - share, _one_more(books, kind, wanted))
                if key not in ways or ways[key][0] < naturals_left - needed:
                    ways[key] = (naturals_left - needed, way + own)
    return ways


@lru_cache(maxsize=_CACHE_SIZE)
def _on_melds(
    limits: MeldLimits, held: Counts, naturals: int, wilds: int, wanted: BookCounts, has_book: bool
) -> Splits:
    """Ways to lay all the wilds on melds, each group with only the naturals that it needs.

    A way may stop, or end with one more group, or finish a book and go on.
    """
    found: dict[BookCounts, Split] = {}
    needed = _naturals_needed(limits, held, wilds, SMALLEST_MELD)
    if not wilds and (has_book or any(held) or not naturals):
        found[NO_BOOKS] = ()
    elif needed is not None and needed <= naturals and (needed or wilds):
        found[NO_BOOKS] = (Piece(needed, wilds),)  # if this is a book, the loop counts it
    for share in range(wilds + 1):
        if wanted in found:
            break
        needed = _naturals_needed(limits, held, share, limits.book_size)
        if needed is not None and needed <= naturals:
            first, kind = Piece(needed, share), book_kind(held[0] + needed, held[1] + share)
            rest = _on_melds(limits, (0, 0), naturals - needed, wilds - share, wanted, True)
            for books, way in rest.items():
                if (more := _one_more(books, kind, wanted)) not in found:
                    found[more] = (first, *way)
    return {wanted: found[wanted]} if wanted in found else found


def _naturals_needed(limits: MeldLimits, held: Counts, wilds: int, size: int) -> int | None:
    """The fewest naturals that let `held` take `wilds` more and reach `size` cards."""
    fewest = limits.fewest_naturals(held[1] + wilds)
    return None if fewest is None else max(0, fewest - held[0], size - sum(held) - wilds)
