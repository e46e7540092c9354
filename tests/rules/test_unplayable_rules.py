"""Values that an option cannot take, and mixes of options that nobody could play."""

import pytest

import handandfoot as hf
from handandfoot import RuleSet
from tests.support import refused

ONE = {"melds_per_rank": "one"}
NO_BOOKS = {"clean_books_to_go_out": 0, "dirty_books_to_go_out": 0}


def test_equal_meanings_make_equal_rules():
    assert {
        RuleSet(first_book_clean=ranks) for ranks in (["7", "5", "7"], {hf.Rank.FIVE, "7"})
    } == {RuleSet(first_book_clean=("5", "7"))}
    assert RuleSet(first_book_clean="10").first_book_clean == ("10",)
    assert RuleSet(red_three_totals={"7": 1000, 4: 0}).red_three_totals == {4: 0, 7: 1000}
    assert RuleSet(naturals_for_wilds=[3, 3]).naturals_for_wilds == (3, 3)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"red_three_totals": {0: 5}}, "each key of red_three_totals must be from 1 to 200, not 0"),
        ({"red_three_totals": {"K": 5}}, "each key of red_three_totals must be a count, not 'K'"),
        ({"red_three_totals": {7: 5, "07": 5}}, "red_three_totals has the key 7 twice"),
        ({"naturals_for_wilds": [1]}, "naturals_for_wilds must be from 2 to 100, not 1"),
        (
            {"naturals_for_wilds": [4, 3]},
            "each number in naturals_for_wilds must be at least as large as the one before",
        ),
        ({"first_book_clean": ["7"] * 1001}, "first_book_clean may list at most 1,000 entries"),
        (
            {"book_counts_as": {"dirty": "clean"}},
            "book_counts_as has no key 'dirty'; its keys are clean, wild",
        ),
        (
            {"book_counts_as": {"clean": "wild"}},
            "book_counts_as['clean'] must be one of 'dirty', not 'wild'",
        ),
    ],
)
def test_bad_values(changes, message):
    with refused(message):
        RuleSet(**changes)


@pytest.mark.parametrize(
    "changes",
    [
        {"draw_top_discard": True, "draw_count": (2, 1)},
        {"red_three_totals": {7: 1000}, "red_threes": "held"},
        {"book_counts_as": {"wild": "clean"}, "wild_melds": False},
        {"first_book_clean": ["3"], "black_threes": "dead"},
        {"rank_book_bonuses": {"3": 5}, "black_threes": "dead"},
        {"rank_books_to_go_out": {"3": 1}, "black_threes": "dead"},
        {"rank_books_to_go_out": {"7": 2}, **ONE},
        {"dirty_books_to_go_out": 1, "naturals_for_wilds": [7]},
        {"rank_books_to_go_out": {"7": 2}, "packs": 3},
        {"clean_books_to_go_out": 10, **ONE},
        {"first_book_clean": [*"456789JQKA"], **ONE},
    ],
    ids=str,
)
def test_a_contradiction_names_both_options(changes):
    with pytest.raises(hf.HandAndFootError) as error:
        RuleSet(**changes)
    assert [name for name in changes if name not in str(error.value)] == []


@pytest.mark.parametrize(
    ("playable", "one_too_many"),
    [
        ({"clean_books_to_go_out": 9, **ONE}, {"rank_books_to_go_out": {"7": 1}}),
        (
            {"clean_books_to_go_out": 10, "black_threes": "meldable", **ONE},
            {"black_threes": "dead"},
        ),
        ({"wild_melds": True, "wild_books_to_go_out": 1, **ONE}, {"wild_books_to_go_out": 2}),
        ({"max_wilds": 0, "book_counts_as": {"clean": "dirty"}}, {"book_counts_as": {}}),
        ({"naturals_for_wilds": [7], "book_growth": "naturals"}, {"book_growth": "closed"}),
        (
            {
                "packs": 2,
                "first_book_clean": [*"456789JQK"],
                "clean_books_to_go_out": 0,
                "dirty_books_to_go_out": 4,
            },
            {"dirty_books_to_go_out": 5},
        ),
        (
            {
                "packs": 2,
                "wild_melds": True,
                "book_counts_as": {"wild": "clean"},
                **NO_BOOKS,
                "clean_books_to_go_out": 12,
            },
            {"clean_books_to_go_out": 13},
        ),
        ({"packs": 1, "max_wilds": 0, **NO_BOOKS}, {"packet_earned_by": "own-book"}),
    ],
    ids=str,
)
def test_counting_refuses_just_what_is_out_of_reach(playable, one_too_many):
    rules = RuleSet(**playable)
    with pytest.raises(hf.HandAndFootError, match="nobody could go out"):
        rules.replace(**one_too_many)


def test_tables_too_large():
    with refused("with extra_packs, 12 players need 106 packs, and the limit is 100"):
        hf.new_game(RuleSet(extra_packs=94), players=12)
    with refused(
        "with hand_size, knee_size and foot_size, 6 players need 244 cards, "
        "but there are 216 in 4 packs"
    ):
        hf.new_game(hf.HAND_KNEE_AND_FOOT.replace(packs=4), players=6)
