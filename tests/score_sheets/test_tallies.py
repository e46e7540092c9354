"""What the cells of one team's round are read as."""

import pytest

import handandfoot as hf
from handandfoot import Tally

HELD = hf.RuleSet(red_threes="held", card_values={"red_three": 500})


@pytest.fixture
def tally(read):
    def tally(labels, cells, rules=hf.KITCHEN_TABLE):
        them = ",-" * len(cells.split(","))
        text = f"Round,Team,{labels},Cut\n1,Us,{cells}\n1,Them{them},5"
        return read(text, rules=rules).tallies[0][0]

    return tally


@pytest.mark.parametrize(
    ("labels", "cells", "expected"),
    [
        ("Natural canastas,Mixed Canasta", "1,2", Tally(clean_books=1, dirty_books=2)),
        ("# of red books,Black (300)", "1,2", Tally(clean_books=1, dirty_books=2)),
        ("Book of 7s,Fives", "1,1000", Tally(rank_books={"7": 1, "5": 2})),
        ("7\u2019s,Red3s", "1,300", Tally(rank_books={"7": 1}, red_threes=3)),
        ("Card values,Negative", "90,(35)", Tally(meld_points=90, held_points=35)),
        ("Held points,Penalty", "-20,35", Tally(held_points=55)),
        ("Bonus,Perfect cut", "50,100", Tally(extra=150)),
        ("Held,Melds", "35,120", Tally(held_points=35, meld_points=120)),
        ("Held,Black 3s", "10,2", Tally(held="10 3Sx2")),
        ("Red threes", "-200", Tally(extra=-200)),
        ("Base,Out", "1600,yes", Tally(extra=1700)),
        ("Score,Out", "1700,x", Tally(extra=1700)),
        ("Points,Clean,Total", "90,1,590", Tally(meld_points=90, clean_books=1)),
        ("Player,Clean", "Ann,1", Tally(clean_books=1)),
    ],
)
def test_the_tables_words_and_figures(tally, notes, labels, cells, expected):
    assert (tally(labels, cells), notes) == (expected, [])


@pytest.mark.parametrize("figure", ["2", "-2", "1000", "-1000"])
def test_held_red_threes_cost_their_value(tally, figure):
    assert hf.score_tally(HELD, tally("Red 3s", figure, HELD)).cards_held == -1000


@pytest.mark.parametrize(
    ("labels", "cells", "expected", "note"),
    [
        ("Held", "2 3s", Tally(held="2 3s"), "two cards, the second a spade: for 2 of one rank"),
        ("Held", "2", Tally(held="2"), "2 is read as one card"),
        ("Melds", "555", Tally(meld_points=555), "555 is read as points, not as cards"),
        ("Clean", "750", Tally(extra=750), "750 points, though these rules give 500 for each"),
        ("Clean,Points", "1,90", Tally(clean_books=1, meld_points=90), "as the card count"),
        ("Clean,Total", "1,lots", Tally(clean_books=1), "has 'lots', but the round scores 500"),
        (
            "Clean,Dirty,Out",
            "2,2,250",
            Tally(clean_books=2, dirty_books=2, went_out=True, extra=150),
            "250 points, though these rules give 100 for going out",
        ),
    ],
)
def test_the_reading_taken_is_noted(tally, notes, labels, cells, expected, note):
    assert tally(labels, cells) == expected
    assert [note in each for each in notes] == [True]


def test_points_for_a_set_of_red_threes(tally):
    assert tally("Red threes", "1100", hf.HAND_KNEE_AND_FOOT) == Tally(red_threes=8)


def test_a_possible_count_is_a_count(tally, notes):
    assert tally("Red threes", "10", hf.RuleSet(red_three_bonus=5)) == Tally(red_threes=10)
    assert notes == ["row 2, column 'Red threes': 10 is read as a count, not as points"]


@pytest.mark.parametrize(
    "text",
    [
        "Round,Team,Clean,Total\n1,Us,1,500\n1,Them,2,1000\n2,Us,1,1000\n2,Them,0,1000\n"
        "3,Us,,1000\n3,Them,,1000",
        "Round,Team,Score,Total\n1,Us,500,500\n1,Them,1000,1000\n2,Us,500,1000\n2,Them,0,1000",
        "Round,Team,Points\n1,Us,500\n1,Them,1000\n2,Us,500\n2,Them,0\nFinal,Us,1000\n,Them,1000",
    ],
)
def test_running_totals_are_checked_and_not_added(read, notes, text):
    pad = read(text)
    assert (pad.totals, len(pad.scores), notes) == ((1000, 1000), 2, [])


def test_an_empty_round_is_played_if_a_later_one_is(read):
    assert len(read("Round,Team,Clean\n1,Us,0\n1,Them,0\n2,Us,1\n2,Them,0").scores) == 2


def test_a_remark_under_total_is_no_score_in_an_itemised_sheet(read, notes):
    assert read("Round,Team,Clean,Total\n1,Us,1,500\n1,Them,,?").totals == (500, 0)
    assert notes == ["row 3, column 'Total': the sheet has '?', but the round scores 0"]
