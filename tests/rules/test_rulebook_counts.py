"""The rulebook's sums, against plainer ways to work them out."""

from itertools import product

import pytest

import handandfoot as hf
from handandfoot._rules.rulebook.books import BookCounts, BookNeeds
from handandfoot._rules.rulebook.discarding import books_that_lift_bans
from handandfoot._rules.rulebook.score_lines import score_step
from tests.support import table

CLEAN, DIRTY, WILD = hf.BookKind


def fewest_missing(needs, held):
    """Try every number of books that could count as another kind."""
    clean, dirty, wild = held
    clean_moves = range(clean + 1 if needs.clean_fills_dirty else 1)
    wild_moves = range(wild + 1 if needs.wild_fills else 1)
    missing = []
    for cleans, wilds in product(clean_moves, wild_moves):
        counts = {CLEAN: clean - cleans, DIRTY: dirty + cleans, WILD: wild - wilds}
        counts[needs.wild_fills or WILD] += wilds
        pairs = zip(needs.kinds, counts.values(), strict=True)
        missing.append(sum(max(0, need - count) for need, count in pairs))
    return min(missing)


@pytest.mark.parametrize("wild_fills", [None, CLEAN, DIRTY])
@pytest.mark.parametrize("clean_fills_dirty", [False, True])
def test_spare_books_count_where_they_help_most_and_nowhere_else(clean_fills_dirty, wild_fills):
    for needed, held in product(product(range(3), repeat=3), product(range(4), repeat=3)):
        needs = BookNeeds(BookCounts(*needed), {}, clean_fills_dirty, wild_fills)
        books = [(kind, None) for kind, n in zip(hf.BookKind, held, strict=True) for _ in range(n)]
        assert len(needs.missing(books)) == fewest_missing(needs, held), (needed, held)
        moved = needs.with_spares_moved(BookCounts(*held))
        assert sum(moved) == sum(held)
        for need, before, after in zip(needed, held, moved, strict=True):
            assert min(need, before) <= after <= max(need, before), (needed, held)


@pytest.mark.parametrize(
    ("changes", "step"),
    [
        ({}, 5),
        ({"card_values": dict.fromkeys(hf.KITCHEN_TABLE.card_values, 10)}, 5),
        ({"card_values": {"A": 11}}, 1),
        ({"clean_book_bonus": 501}, 1),
        ({"red_three_totals": {"4": 802}}, 1),
        ({"going_out_bonus": [101, 100]}, 1),
        ({"going_out_bonus": [100, 100, 100, 101]}, 1),
        ({"going_out_bonus": [100, 100, 100, 100, 101]}, 5),  # there is no fifth round
    ],
)
def test_every_score_is_a_multiple_of_five_unless_something_is_worth_an_odd_amount(changes, step):
    assert score_step(hf.KITCHEN_TABLE.replace(**changes)) == step


@pytest.mark.parametrize(
    ("ban", "melds", "awaited"),
    [
        ("always", "", False),
        ("until-own-book", "", True),
        ("until-own-book", "7x7", False),
    ],
)
def test_a_ban_awaits_a_book_until_there_is_one(ban, melds, awaited):
    game = table("7S 9C", hf.RuleSet(discard_bans={"7": ban}), melds=melds)
    assert books_that_lift_bans(game, game.teams[0]) == ({hf.Rank.SEVEN} if awaited else set())
