"""Tallies under house rules that change what a table may hold."""

import pytest

import handandfoot as hf
from handandfoot import RuleSet, Tally
from tests.support import refused


def test_hand_knee_and_foot_is_scored_from_cards_or_counts():
    cards = Tally("7x7 / 5x7 / 2x5 JK JK / Kx7 / Qx6 JK / 8x4", red_threes=7, went_out=True)
    counts = Tally(
        red_threes=7,
        went_out=True,
        rank_books={"5": 1, "7": 1},
        **dict.fromkeys(["clean_books", "dirty_books", "wild_books"], 1),
        book_points=450,
        meld_points=40,
    )
    assert {hf.score_tally(hf.HAND_KNEE_AND_FOOT, each).total for each in (cards, counts)} == {
        12_990
    }


@pytest.mark.parametrize(
    ("rules", "tally", "message"),
    [
        (
            hf.HAND_KNEE_AND_FOOT,
            Tally("7x7 / 7x7", dirty_books=1, wild_books=1, went_out=True),
            "going out needs 1 more clean book and 1 more clean book of fives under these rules",
        ),
        (
            hf.HAND_KNEE_AND_FOOT,
            Tally("7x6 2"),
            "wilds join sevens only after a clean book of them",
        ),
        (
            RuleSet(melds_per_rank="one"),
            Tally("Kx7 / Kx3"),
            "these rules allow only one meld of kings",
        ),
        (
            RuleSet(melds_per_rank="one"),
            Tally(rank_books={"7": 2}),
            "these rules allow only one meld of sevens",
        ),
        (RuleSet(), Tally(rank_books={"3": 1}), "these rules have no books of threes"),
        (RuleSet(black_threes="meldable"), Tally("3 3 3R"), "Red threes are never melded."),
    ],
)
def test_an_impossible_tally_is_refused(rules, tally, message):
    with refused(message):
        hf.score_tally(rules, tally)


@pytest.mark.parametrize(
    "tally",
    [
        Tally("7 7 7 2 / 7x7"),
        Tally("7 7 7 2", clean_books=1),
        Tally("7 7 7 2", rank_books={"7": 1}),
    ],
)
def test_the_clean_book_that_lets_wilds_in_may_be_written_or_counted(tally):
    assert hf.score_tally(hf.HAND_KNEE_AND_FOOT, tally).cards_in_melds == 35


def test_black_threes_score_as_a_rank():
    rules = RuleSet(black_threes="meldable", rank_book_bonuses={"3": 900})
    assert hf.score_tally(rules, Tally("3x7 / 3 3 2", rank_books={"3": 1})).total == 1800 + 35 + 30
