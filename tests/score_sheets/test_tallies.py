"""What the cells of one team's round are read as."""

import re

import pytest

import handandfoot as hf
from handandfoot import Tally

HELD = hf.RuleSet(red_threes="held", card_values={"red_three": 500})


@pytest.fixture
def tally(read):
    def tally(labels, cells, rules=hf.KITCHEN_TABLE, columns=None):
        them = ",-" * len(cells.split(","))
        text = f"Round,Team,{labels},Cut\n1,Us,{cells}\n1,Them{them},5"
        return read(text, rules=rules, columns=columns).tallies[0][0]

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
        ("Melds,Held", "55,235", Tally(meld_points=55, held_points=235)),
        ("Extra,Penalty points", "1,2", Tally(extra=1, held_points=2)),
        ("Perfect cut (100),Penalty (-50)", "1,2", Tally(extra=100, held_points=100)),
        ("Perfect cut (100),Bonus (100)", "100,50", Tally(extra=150)),
        ("Clean (7 cards),Dirty (x 300 pts)", "1,600", Tally(clean_books=1, dirty_books=2)),
        ("Clean (need 2),Dirty (with wilds)", "1,1", Tally(clean_books=1, dirty_books=1)),
        ("Red 3s (+/-100),Black 3s (-5)", "1,2", Tally(red_threes=1, held="3Sx2")),
        ("Clean,Wild books (1000)", "1,", Tally(clean_books=1)),
        ("Red (3s),Clean books (7s)", "2,1", Tally(red_threes=2, rank_books={"7": 1})),
        ("Count (table),Count (in hand)", "90,40", Tally(meld_points=90, held_points=40)),
        ("Points (left in hand & foot),Bonus (-)", "40,10", Tally(held_points=50)),
        ("Red 3s,Red 3s (in hand)", "1,2", Tally(red_threes=1, held="3Hx2")),
        ("Card count (minus cards in hand)", "90", Tally(meld_points=90)),
        ("Card count (table - hand)", "90", Tally(meld_points=90)),
        ("Red 3s (negative if no meld)", "-100", Tally(extra=-100)),
        ("Penalty (cards in hand)", "90", Tally(held_points=90)),
        ("Score (hand)", "90", Tally(extra=90)),
    ],
)
def test_the_tables_words_and_figures(tally, notes, labels, cells, expected):
    assert (tally(labels, cells), notes) == (expected, [])


@pytest.mark.parametrize("figure", ["2", "-2", "1000", "-1000"])
def test_held_red_threes_cost_their_value(tally, figure):
    assert hf.score_tally(HELD, tally("Red 3s", figure, HELD)).cards_held == -1000


@pytest.mark.parametrize(
    ("label", "cell", "message", "meaning", "points"),
    [
        ("Held", "2", "'2' could be cards, or points: write cards as 2x1", "held points", -2),
        ("Held", "55", "write cards as 5x2", "held points", -55),
        ("Held", "47", "write cards as 4 7", "held points", -47),
        ("Held", "1", "'1' could be points, or a count of cards", "held points", -1),
        ("Melds", "555", "'555' could be cards, or points", "meld points", 555),
        ("Melds", "7777722", "write cards as 7 7 7 7 7 2 2", "meld points", 7777722),
        ("Melds", "101010", "write cards as 10x3", "meld points", 101010),
        ("Perfect cut", "1", "could be 1 point, or a count of 'Perfect cut'", "extra", 1),
        ("Penalty", "-2", "'-2' could be 2 points, or a count", "penalty", -2),
        ("Cards in melds", "7", "could be 7 points, or a count", "meld points", 7),
        ("Clean", "750", "which give 500 for each: name your own rules", "extra", 750),
        ("Black 3s", "333", "which give 5 for each", "penalty", -333),
        ("Out", "250", "250 for going out, and these rules give 100: name your", "extra", 250),
        ("Count (hand)", "40", "or points that count against the team", "penalty", -40),
        ("Count (Ann's foot)", "40", "or points that count against", "card count", 40),
        ("Melds (in hand)", "40", "or points that count against", "penalty", -40),
        ("Clean (missing)", "500", "or points that count against", "penalty", -500),
        ("Score (books)", "500", "or one part of the score", "total", 500),
    ],
)
def test_a_doubt_is_refused_and_its_advice_settles_it(tally, label, cell, message, meaning, points):
    with pytest.raises(hf.HandAndFootError, match=re.escape(message)) as caught:
        tally(label, cell)
    assert f"row 2, column {label!r}" in str(caught.value)
    assert f"--column {f'{label}={meaning}'!r}" in str(caught.value)
    settled = tally(label, cell, columns={label: meaning})
    assert hf.score_tally(hf.KITCHEN_TABLE, settled).total == points


@pytest.mark.parametrize("label", ["Held", "Melds"])
def test_a_count_and_a_rank_may_be_two_cards(tally, label):
    with pytest.raises(hf.HandAndFootError, match="second a spade: write Kx2, or 2 KS"):
        tally(label, "2 Ks")


@pytest.mark.parametrize(
    ("label", "rules", "message"),
    [
        ("Clean books (300)", hf.KITCHEN_TABLE, "says 300, and these rules give 500"),
        ("Dirty (7 cards; 100 each)", hf.KITCHEN_TABLE, "says 100, and these rules give 300"),
        ("Wilds (1 000)", hf.CLASSIC, "says 1,000, and these rules give 1,500"),
        ("Sevens (@1500)", hf.HAND_KNEE_AND_FOOT, "says 1,500, and these rules give 5,000"),
        ("Red 3s (+500)", HELD, "says +500, and these rules give -500"),
        ("Red 3s (100 / 7 make 1000)", hf.CLASSIC, "gives 1,000 for 7, and these rules give 700"),
        ("Black 3s (100)", hf.KITCHEN_TABLE, "says 100, and these rules give -5"),
        ("Out (200)", hf.KITCHEN_TABLE, "says 200, and these rules give 100"),
        ("Out (200)", hf.RuleSet(going_out_bonus=(100, 200)), "says 200, and these rules give 100"),
    ],
)
def test_a_labels_worth_must_be_the_rules(tally, label, rules, message):
    with pytest.raises(hf.HandAndFootError, match=re.escape(message) + ".* --rules"):
        tally(label, "1", rules)


def test_points_for_a_set_of_red_threes(tally):
    assert tally("Red threes", "1100", hf.HAND_KNEE_AND_FOOT) == Tally(red_threes=8)


def test_a_figure_that_is_a_count_or_points_needs_a_label_that_says_which(tally):
    rules = hf.RuleSet(red_three_bonus=5)
    with pytest.raises(hf.HandAndFootError, match="'10' could be a count, or the points for 2"):
        tally("Red threes", "10", rules)
    assert tally("Red threes (5 each)", "10", rules) == Tally(red_threes=10)
    columns = {"Red threes": "red threes (each)"}
    assert tally("Red threes", "10", rules, columns) == Tally(red_threes=10)


def test_going_out_may_forgive_the_cards_held_and_nothing_else(tally):
    rules = hf.RuleSet(going_out_forgives_partners=True)
    for labels, cells, points in [
        ("Base,Out,Held points,Black 3s", "1600,x,45,2", 1700),
        ("Clean,Dirty,Out,Card count", "2,2,x,-20", 1680),
    ]:
        assert hf.score_tally(rules, tally(labels, cells, rules)).total == points
    with pytest.raises(hf.HandAndFootError, match="going out forgives, or another penalty"):
        tally("Base,Out,Penalty", "1600,x,45", rules)


def test_a_figure_among_plain_points_is_points(read):
    text = "Round,Team,Melds,Held\n1,Us,555,55\n1,Them,120,35"
    assert read(text).totals == (500, 85)
    with pytest.raises(hf.HandAndFootError, match="'55' could be cards"):
        read(text + "\n2,Us,,K Q\n2,Them,,5")


def test_a_meld_column_may_hold_the_opening_minimum(read):
    text = "Round,Team,Meld,Clean\n1,Us,50,1\n1,Them,50,2\n2,Us,90,0\n2,Them,90,1"
    with pytest.raises(hf.HandAndFootError, match="'50' could be the points needed to open"):
        read(text)
    assert read(text, columns={"Meld": "notes"}).totals == (500, 1500)
    assert read(text.replace("Us,90", "Us,95")).totals == (645, 1640)
