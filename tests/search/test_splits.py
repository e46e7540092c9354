"""One rank's splits against every way of laying its cards, a group at a time."""

from functools import cache
from itertools import product

import pytest

import handandfoot as hf
from handandfoot._rules.rulebook.books import BookCounts
from handandfoot._rules.rulebook.melding import lay_group
from handandfoot._search.splits import Site, splits

pytestmark = pytest.mark.slow

KING, TWO = hf.parse_cards("KS 2S")
ALL_BOOKS = BookCounts(9, 9, 9)


def books_held(team):
    return BookCounts.of(book.kind for book in team.books)


def counts(meld):
    return len(meld.cards) - meld.wild_count, meld.wild_count


def table(rank, site):
    def cards(naturals, wilds):
        return [KING] * naturals + [TWO] * wilds

    melds = (hf.Meld(rank=rank, cards=cards(*site.meld)),) if any(site.meld) else ()
    books = tuple(hf.Book(rank=rank, cards=cards(*book)) for book in site.books)
    return hf.Team(seats=(0,), melds=melds, books=books)


def lay(rules, team, rank, sealed, naturals, wilds, book):
    return lay_group(rules, team, hf.Group([KING] * naturals + [TWO] * wilds, rank, book), sealed)


def check_every_count(rules, rank, site, most_naturals, most_wilds):
    sealed = range(len(site.books) if site.sealed else 0)

    @cache
    def reachable(meld, books, naturals, wilds, joined=False):
        """The books that laying exactly these cards can leave."""
        team = table(rank, Site(meld=meld, books=books))
        if not naturals and not wilds:
            return {books_held(team)}
        found = set()
        spots = [None] if joined else [None, *range(len(books))]
        for n, w, book in product(range(joined, naturals + 1), range(wilds + 1), spots):
            if (n or w) and isinstance(
                after := lay(rules, team, rank, sealed, n, w, book), hf.Team
            ):
                started = counts(after.melds[0]) if after.melds else (0, 0)
                finished = tuple(map(counts, after.books))
                found |= reachable(started, finished, naturals - n, wilds - w)
        return found

    for naturals, wilds in product(range(site.joined, most_naturals + 1), range(most_wilds + 1)):
        possible = reachable(site.meld, site.books, naturals, wilds, site.joined)
        assert bool(splits(rules._lookups.limits, site, naturals, wilds, BookCounts())) == bool(
            possible
        )
        if possible and (naturals or wilds) and rules._lookups.books_grow and not site.is_wild:
            assert splits(rules._lookups.limits, site, naturals + 1, wilds, BookCounts())
        ways = splits(rules._lookups.limits, site, naturals, wilds, ALL_BOOKS)
        assert all(any(books.covers(each) for books in ways) for each in possible)
        for books, way in ways.items():
            assert not site.joined or (way[0].naturals and way[0].book is None)
            team = table(rank, site)
            for piece in way:
                team = lay(rules, team, rank, sealed, *piece)
                assert isinstance(team, hf.Team)
            assert books_held(team) == books
            assert (sum(p.naturals for p in way), sum(p.wilds for p in way)) == (naturals, wilds)


@pytest.mark.parametrize(
    "site",
    [Site(), Site(meld=(3, 0)), Site(meld=(2, 1), books=((4, 0),)), Site(books=((4, 0), (3, 1)))],
    ids=["nothing", "a meld", "a meld and a book", "two books"],
)
@pytest.mark.parametrize(
    "limit",
    [
        {"wild_limit": "any"},
        {"wild_limit": "half-of-naturals"},
        {"max_wilds": 2},
        {"naturals_for_wilds": [2, 5]},
    ],
    ids=str,
)
@pytest.mark.parametrize("growth", ["closed", "naturals", "any", "same-kind"])
def test_naturals(growth, limit, site):
    rules = hf.RuleSet(book_size=4, book_growth=growth, **limit)
    check_every_count(rules, hf.Rank.KING, site, 8 - 2 * len(site.books), 3)


@pytest.mark.parametrize(
    "site", [Site(True), Site(True, (0, 3)), Site(True, books=((0, 5), (0, 5)))], ids=range(3)
)
@pytest.mark.parametrize("growth", ["closed", "naturals", "any"])
def test_wilds(growth, site):
    rules = hf.RuleSet(book_size=5, book_growth=growth, wild_melds=True)
    check_every_count(rules, hf.Rank.JOKER, site, 0, 12)


@pytest.mark.parametrize(
    ("option", "site"),
    [
        *(
            ({"first_book_clean": ["K"]}, site._replace(first_clean=True))
            for site in (Site(), Site(meld=(3, 0)), Site(books=((4, 0),)))
        ),
        *(
            ({"melds_per_rank": "one"}, site)
            for site in (Site(), Site(meld=(2, 1)), Site(books=((4, 0),)))
        ),
        ({}, Site(books=((3, 1),), sealed=True)),
    ],
    ids=str,
)
@pytest.mark.parametrize("growth", ["closed", "naturals", "any", "same-kind"])
def test_naturals_beside_their_books(growth, option, site):
    rules = hf.RuleSet(book_size=4, book_growth=growth, **option)
    check_every_count(rules, hf.Rank.KING, site, 8 - 2 * len(site.books), 3)


@pytest.mark.parametrize("books", [(), ((5, 0),)], ids=["alone", "beside a book"])
@pytest.mark.parametrize("meld", [(3, 0), (2, 1), (4, 0), (3, 1), (2, 2)], ids=str)
@pytest.mark.parametrize(
    "limit", [{"wild_limit": "any"}, {"naturals_for_wilds": [2, 2, 6]}], ids=str
)
@pytest.mark.parametrize("growth", ["closed", "naturals", "any"])
def test_naturals_of_which_the_first_must_join_the_meld(growth, limit, meld, books):
    rules = hf.RuleSet(book_size=5, book_growth=growth, **limit)
    check_every_count(rules, hf.Rank.KING, Site(meld=meld, books=books, joined=True), 5, 2)
