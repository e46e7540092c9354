"""A team's lines against the sheet's own sums. In these sheets a slash starts a new row."""

import re

import pytest

import handandfoot as hf


def by_team(labels, *cells):
    """Us and Them in turn, round after round."""
    rows = [f"{n // 2 + 1},{('Us', 'Them')[n % 2]},{each}" for n, each in enumerate(cells)]
    return " / ".join([f"Round,Team,{labels}", *rows])


SAME = {
    "scores and totals": by_team("Score,Total", "500,500", "1000,1000", "600,1100", "0,1000"),
    "a closing sum": by_team("Points", 500, 1000, 600, 0) + " / Final,Us,1100 / ,Them,1000",
    "running totals": by_team("Running total", 500, 1000, 1100, 1000, 1100, 1000, 0, 0),
    "an aside that runs": by_team("Score (so far)", 500, 1000, 1100, 1000),
    "a repeated last figure": by_team("Total", 500, 1000, 1100, 1000) + " / Final,Us,1100",
    "running across": ",Us,Them / 1,500,1000 / 2,1100,1000 / 3,, / Total,1100,1000",
    "a running corner": "Round (running totals),Us,Them / 1,500,1000 / 2,1100,1000",
    "a running title": "Running totals / Round,Us,Them / 1,500,1000 / 2,1100,1000",
    "running headings": "Round,Us running total,Them (cumulative) / 1,500,1000 / 2,1100,1000",
    "running lines": ",Us,Them / Round 1 / Running total,500,1000 / Round 2 / "
    "Total after round 2,1100,1000",
    "books that add up": by_team("Clean,Dirty,Points", "1,,500", "2,,1000", ",2,600", ",,0"),
    "books that run": by_team(
        "Clean,Dirty,Total", "1,,500", "2,,1000", ",2,1100", ",,1000", ",,1100", ",,1000"
    ),
    "books beside a score": by_team("Dirty,Score", "1,500", "2,1000", "1,600", ",0"),
    "books beside a running total": by_team(
        "Dirty,Cumulative", "1,500", "2,1000", "1,1100", ",1000"
    ),
    "books beside both": by_team(
        "Dirty,Score,Total", "1,500,500", "2,1000,1000", "1,600,1100", "0"
    ),
    "cards with no books": by_team("Card count,Total", "90,500", "90,1000", "90,600", "0,0"),
    "too few books to go out": by_team("Clean,Out,Total", "1,,500", "1,x,1000", "1,,600", "0"),
    "books with their cards left out": by_team(
        "Dirty,Count,Total", "1,200,500", "3,100,1000", "1,,600", "0"
    ),
    "cards and their points": by_team(
        "Dirty,Count,Points", "1,200,500", "3,100,1000", "2,0,600", "0"
    ),
    "a subtotal of the books": by_team(
        "Dirty,Subtotal,Count", "1,300,200", "3,900,100", "1,300,300", "0"
    ),
    "a template's zeros": by_team("Dirty,Count,Total", "1,200,0", "3,100,0", "1,300,0", "0,0,0"),
    "totals named for their rounds": "Round 1,Us,Them / Total for round one,500,1000 / "
    "Round 2 / 2nd hand score,600,0",
}


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_one_game_however_it_is_summed(read, notes, text):
    pad = read(text.replace(" / ", "\n"))
    scores = [[score.total for score in scores] for scores in pad.scores]
    assert (scores, notes) == ([[500, 1000], [600, 0]], [])


def test_a_total_alone_runs_where_those_beside_lines_do(read, notes):
    text = by_team("Clean,Count,Total", "1,50,550", "1,50,550", "1,50,1100", ",,700")
    assert (read(text.replace(" / ", "\n")).totals, notes) == ((1100, 700), [])


@pytest.mark.parametrize("label", ["Final score", "Subtotal"])
def test_a_sum_that_may_or_may_not_run(read, label):
    text = by_team(label, 500, 1000, 1100, 1200).replace(" / ", "\n")
    assert read(text.split("\n2")[0]).totals == (500, 1000)
    with pytest.raises(hf.HandAndFootError, match=f"row 4, column '{label}': '1100' could be the"):
        read(text)
    assert read(text, columns={label: "round total"}).totals == (1600, 2200)
    assert read(text, columns={label: "running total"}).totals == (1100, 1200)


@pytest.mark.parametrize(
    "text",
    [
        by_team("Clean,Points", "1,650", "2,1200"),
        by_team("Clean,Points,Total", "1,650,650", "2,1200,1200"),
    ],
)
def test_points_beside_books_may_or_may_not_include_them(read, text):
    text = text.replace(" / ", "\n")
    with pytest.raises(hf.HandAndFootError, match="'650' could be the round's whole score, or"):
        read(text)
    assert read(text, columns={"Points": "round total"}).totals == (650, 1200)
    assert read(text, columns={"Points": "card count"}).totals == (1150, 2200)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (by_team("Score,Penalty", "650,50", "100"), "or 'Score' to add to the other lines"),
        (by_team("Clean,Score,Total", "1,150,650", "0"), "or 'Score' to add to the other lines"),
        ("Round,Us,Them / 1,650,5 / Bonus,100,", "move it to a line labelled 'Round total'"),
        (
            by_team("Clean,Total", "1,650", "2,1300", "1,1400", "1,2100"),
            "'1400' could be the round's 'Total', or the game's so far",
        ),
        (by_team("Score,Running total", "5,280", "640"), "'5,280' could be one number"),
        (by_team("Running total", 5, 5, "", "", 900, 800), "or that of several"),
        (by_team("Clean,Total", "1,lots", "0"), "'lots' is not a whole number"),
        (by_team("Clean,Total", "1,500", ",?"), "'?' is not a whole number"),
        (by_team("Clean,Total", "1,650", "1,0"), "'0' could be the score, or a filler for one"),
        (by_team("Clean,Total", "1,650", "1,"), "'Them' has no total in round 1"),
        (by_team("Clean,Count", "1,50", ","), "'Them' has nothing in round 1, which could be"),
        (",Us,Them / 1,5,5 / 2,500, / Final,505,5", "'Them' has nothing in round 2"),
        (
            by_team("Clean,Total", "1,500", "1,500", "1,1000", "1,1100"),
            "'1100' could be the round's 'Total', or the game's so far",
        ),
        (
            ",Us,Them / 1,5,5 / 2,20,20 / Final,20,25",
            "as in 'Us round total' or 'Us running total'",
        ),
        (
            "Round 1,Us,Them / Clean,1,1 / Round 2 / Clean,1,1 / Final,1350,1200",
            "'1350' could be a slip in the adding, or a total with points that the lines leave out",
        ),
    ],
)
def test_a_score_in_doubt_is_refused(read, text, message):
    with pytest.raises(hf.HandAndFootError, match=rf"row \d, column .*{re.escape(message)}"):
        read(text.replace(" / ", "\n"))


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (by_team("Clean,Count,Total", "1,50,560", "0"), "scores 550: a difference of 10"),
        (by_team("Clean,Count,Total", "1,50,0", "0,0,0", "0,0,0", "0,5,5"), "a difference of 550"),
        (by_team("Clean,Count,Total", "1,50,lots", "0"), "has 'lots', but the round scores 550"),
        (by_team("Clean,Score,Total", "1,550,560", "0"), "add up to 550: a difference of 10"),
        (",Us,Them / 1,550,5 / 2,, / Final,560,5", "add up to 550: a difference of 10"),
    ],
)
def test_a_slip_in_the_adding_is_noted(read, notes, text, note):
    assert read(text.replace(" / ", "\n")).totals[0] == 550
    assert [each[-len(note) :] for each in notes] == [note]


def test_an_empty_round_is_played_if_a_later_one_is(read):
    assert len(read("Round,Team,Clean\n1,Us,0\n1,Them,0\n2,Us,1\n2,Them,0").scores) == 2
