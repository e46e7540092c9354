"""Counting the packs, at the exact points where a set of books goes out of reach."""

import pytest

from handandfoot import BookKind, Rank, RuleSet
from handandfoot._rules.rulebook.books import BookCounts, BookNeeds
from handandfoot._rules.rulebook.supply import books_can_be_made, meldable_points

NO_WILDS = {"max_wilds": 0, "dirty_books_to_go_out": 0}
SEVENS, ALL_RANKS = {Rank.SEVEN: 1}, dict.fromkeys(map(Rank, "456789JQKA"), 1) | {Rank.TEN: 1}


# One pack has 4 cards of each of 11 ranks, 4 twos, and its jokers.
@pytest.mark.parametrize(
    ("options", "ranks", "most", "too_many"),
    [
        ({}, SEVENS, (10, 0, 0), (11, 0, 0)),
        ({"melds_per_rank": "one", "book_growth": "any"}, SEVENS, (10, 0, 0), (11, 0, 0)),
        ({}, ALL_RANKS, (0, 0, 0), (0, 1, 0)),
        (NO_WILDS, {}, (11, 0, 0), (0, 1, 0)),
        ({}, {}, (0, 6, 0), (0, 0, 1)),
        ({"wild_melds": True}, {}, (0, 2, 1), (0, 3, 1)),
        ({"jokers_per_pack": 20}, {}, (10, 2, 0), (10, 3, 0)),
        ({"jokers_per_pack": 20}, {}, (0, 17, 0), (0, 18, 0)),
    ],
)
def test_the_most_books_that_one_pack_makes(options, ranks, most, too_many):
    rules = RuleSet(book_size=4, **options)
    verdicts = [
        books_can_be_made(rules, BookNeeds(BookCounts(*books), ranks, False, None), packs=1)
        for books in (most, too_many)
    ]
    assert verdicts == [True, False]


def test_a_rank_that_has_its_own_place_fills_no_clean_one():
    needs = BookNeeds(BookCounts(clean=20), SEVENS, False, None)
    assert books_can_be_made(RuleSet(book_size=4), needs, packs=2)
    assert not books_can_be_made(RuleSet(book_size=4), needs._replace(kinds=BookCounts(21)), 2)


@pytest.mark.parametrize(
    ("clean_fills_dirty", "wild_fills", "mixes"),
    [
        (False, None, {(1, 2, 1)}),
        (True, None, {(1, 2, 1), (2, 1, 1), (3, 0, 1)}),
        (False, BookKind.DIRTY, {(1, 2, 1), (1, 1, 2), (1, 0, 3)}),
        (False, BookKind.CLEAN, {(1, 2, 1), (0, 2, 2)}),
    ],
)
def test_the_mixes_that_just_fill_the_places(clean_fills_dirty, wild_fills, mixes):
    needs = BookNeeds(BookCounts(1, 2, 1), {}, clean_fills_dirty, wild_fills)
    assert sorted(needs.mixes()) == sorted(mixes)
    assert needs.most_of_use() == tuple(map(max, zip(*mixes, strict=True)))


def test_every_joker_counts_toward_what_could_be_melded():
    with_none, with_five = (meldable_points(RuleSet(jokers_per_pack=n), 1) for n in (0, 5))
    assert (with_none, with_five) == (480, 730)
