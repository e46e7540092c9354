import re

import pytest

import handandfoot as hf

TOTALS = "Round,Us,Them\n1,1280,640\n2,900,-90\n"
FIRST = "Clean books,2,1\nCard count,280,140\n"
SECOND = "Dirty books,3,0\nPenalty,,90\n"
BLOCKS = f",Us,Them\nRound 1,,\n{FIRST}Round 2,,\n{SECOND}"

SAME = {
    "totals": TOTALS,
    "semicolons": TOTALS.replace(",", ";").replace("1280", "1.280"),
    "titles": "2024\nHand and Foot\nHosts,Ann,Bo\nTable,3,Friday\n\n" + TOTALS,
    "a margin": "".join(f",{line}\n" for line in TOTALS.splitlines()),
    "a corner": TOTALS.replace("Round", "Team"),
    "spelt rounds": TOTALS.replace("\n1,", "\nFirst hand,").replace("\n2,", "\nRd. 2 (90),"),
    "scores": TOTALS.replace("Us,Them", "Us score,Them score"),
    "sums": TOTALS.replace("2,900", "Total,1280,640\n2,900") + "Final,2180,550\nWinner,x,",
    "a template": TOTALS + "3,,\n4,0,0\nTotal,2180,550",
    "spare teams": TOTALS.replace("Them", "Them,Team 3"),
    "other columns": "Date,Hand,Us,Them,Notes\nMay,1,1280,640,close\n,2,900,-90",
    "a repeated header": TOTALS.replace("2,900,-90", "Round,Them,Us\n2,-90,900"),
    "a difference": "Round,Us,Them,+/-,To open\n1,1280,640,640,50\n2,900,-90,990,90",
    "a subtotal": TOTALS + "Subtotal,900,-90",
    "markdown": "| Round | Us | Them |\n|:--|--:|--:|\n| 1 | 1,280 | 640 |\n| 2 | 900 | -90 |",
    "spaces after quotes": '"Round" ,"Us" ,"Them" \n1,"1,280"\t,640\n2,900,"-90" ',
    "a list of worths": "Clean book,500\nDirty book,300\n" + TOTALS,
    "remarks headed above": "Friday,,,Notes\n" + BLOCKS.replace("\n", ",seen\n"),
    "a remark": TOTALS + "Thanks for coming",
    "rounds in the middle": "Us,Round,Them\n1280,1,640\n900,2,-90",
    "labels last": "Us,Them,Round 1\n1280,640,Count\n,,Round 2\n900,-90,Count",
    "blocks": BLOCKS,
    "names beside rounds": f"Round 1,Us,Them\n{FIRST}Round 2,Us,Them\n{SECOND}",
    "names under rounds": f"Round 1\n,Us,Them\n{FIRST}Round 2\n,Us,Them\n{SECOND}",
    "names above rounds": f",Us,Them\nRound 1\n{FIRST},Us,Them\nRound 2\n{SECOND}",
    "names that swap": f"Round 1,Us,Them\n{FIRST}Round 2,THEM,US\nDirty,0,3\nPenalty,90,",
    "checked": BLOCKS.replace("Round 2", "Round 1 total,1280,640\nRound 2")
    + "Subtotal,900,0\nScore,900,-90\nTotal,2180,550",
    "one closing total": BLOCKS + "Total,2180,550",
    "two closing totals": BLOCKS + "Total,900,-90\nTotal,2180,550",
    "blank blocks": BLOCKS + "Round 3\nClean books,,\nWent out,no,no\nTotal,2180,550",
    "sections": BLOCKS.replace("Card count", "Counting\nDealer,Ann,Bo\nCard count"),
    "blocks of totals": ",Us,Them\nRound 1\nTotal,1280,640\nRound 2\nTotal,900,-90",
}


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_one_game_however_it_is_laid_out(read, notes, text):
    pad = read(text)
    scores = [[score.total for score in scores] for scores in pad.scores]
    assert (pad.teams, scores, notes) == (("Us", "Them"), [[1280, 640], [900, -90]], [])


def test_a_title_does_not_hide_a_team(read):
    assert read("Friday,,,Winner\nRound,A,B,C\n1,5,10,20").totals == (5, 10, 20)


def test_teams_may_be_named_for_colours(read):
    assert read("Round,Red,Black\n1,5,10").teams == ("Red", "Black")


@pytest.mark.parametrize(
    "text",
    [
        "Game,Round,Us,Them\n1,1,5,10\n2,1,15,20\n,2,100,200",
        "Game 1\n,Ann,Bo\nRound 1,5,10\nGame 2\n,Us,Them\nRound 1,15,20\nRound 2,100,200",
        "Game 1,Ann,Bo\n1,5,10\nGame 2,Us,Them\n1,15,20\n2,100,200",
    ],
)
def test_several_games(read, text):
    assert read(text, game=1).totals == (5, 10)
    assert (read(text, game=2).teams, read(text, game=2).totals) == (("Us", "Them"), (115, 220))


def test_lines_and_columns_can_be_given_a_meaning(read):
    text = "Round 1,Us,Them,Goal\nPiles,2,1,\nLuck,50,-5,50"
    columns = {"piles": "red canastas", "LUCK": "extra", "Goal": "notes"}
    assert read(text, columns=columns).totals == (1050, 495)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (
            TOTALS + "Final,2180,500",
            "row 4, column 'Them': the sheet has '500', but the rounds add",
        ),
        (BLOCKS + "Total,905,-90", "row 8, column 'Us': the sheet has '905', but the round scores"),
    ],
)
def test_a_slip_is_noted(read, notes, text, note):
    read(text)
    assert [each[: len(note)] for each in notes] == [note]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TOTALS.replace("900", "9oo"), "row 3, column 'Us': '9oo' is not a whole number"),
        (TOTALS.replace("1280", "1,280"), "row 2, column B: the row has more cells"),
        (TOTALS + "3,500,", "row 4, column C: 'Them' has nothing in round 3"),
        (TOTALS + "3,1,510", "row 4, column 'Us': '1,510' could be one number that its comma has"),
        (TOTALS + "3,10,050", "'10,050' could be one number"),
        (
            "Round,Us,Them,Notes\n1,5,280,640",
            "write 5280, with no comma, and for two write 5.0,280",
        ),
        (f"{FIRST}Round 2,Us,Them", "row 1, column A: 'Clean books' is not a scoring line"),
        (
            BLOCKS + "Round 3,Thme,Us",
            "here are 'Thme' and 'Us', but above they are 'Us' and 'Them'",
        ),
        (TOTALS + "3,5,5,5", "row 4, column D: '5' has no header"),
        (TOTALS + ",5,5", "row 4, column A: the row needs a round or a label"),
        (TOTALS + "2,5,5", "'Us' already has round 2 in row 3"),
        (TOTALS + "Round,Ann,Bo\n3,5,5", "row 4, column A: 'Round' is not a scoring line"),
        (TOTALS.replace("Them", "us"), "'Us' already has round 1"),
        (BLOCKS + "Luck,1,1\nPiles,2,2", "unknown lines 'Luck' and 'Piles'"),
        (BLOCKS + "Mixed,1,1", "row 8, column A: 'Mixed' repeats row 6"),
        (BLOCKS + "Went out,yes,", "row 8, column 'Us': round 2, Us: going out needs"),
        (BLOCKS.replace("Round 1,,\n", ""), "'Clean books' is not a scoring line of any round"),
    ],
)
def test_a_fault_names_its_cell(read, text, message):
    with pytest.raises(hf.HandAndFootError, match=re.escape(message)):
        read(text)


def test_a_team_may_be_named_after_a_rank_with_a_bonus(read):
    pad = read("Round,Aces,Fives\n1,1000,500", rules=hf.RuleSet(rank_book_bonuses={"A": 1000}))
    assert (pad.teams, pad.totals) == (("Aces", "Fives"), (1000, 500))


@pytest.mark.parametrize(
    "text",
    [
        "Round,Us,Them\n1,5,280",
        "Round,Us,Them,Notes\n1,5.0,280,640",
        "Round,Us,Them,Dealer\n1,5,280,1\n2,0,0,2",
        "Round,Us,Them\n1,5,280,\n2,0,0,",
    ],
)
def test_a_small_score_before_a_larger_one_is_two_cells(read, text):
    assert read(text).totals == (5, 280)


@pytest.mark.parametrize(
    ("figures", "reading"),
    [
        ((640, -990), "the difference between the other two"),
        ((50, 90), "the points needed to open"),
    ],
)
def test_a_third_column_may_be_no_team(read, figures, reading):
    text = "Round,Us,Them,Swing\n1,1280,640,{}\n2,-90,900,{}".format(*figures)
    with pytest.raises(hf.HandAndFootError, match=f"'Swing' could be a team, or {reading}"):
        read(text)
    assert read(text, columns={"Swing": "notes"}).totals == (1190, 1540)
    assert read(text.replace("Swing", "Swing total")).totals == (1190, 1540, sum(figures))
    assert read(text.replace("900,", "900,1").replace("1-", "-1")).teams == ("Us", "Them", "Swing")


def test_a_column_named_for_both_teams_may_be_their_difference(read):
    with pytest.raises(hf.HandAndFootError, match="'Us - Them' could be a team, or the difference"):
        read("Round,Us,Them,Us - Them\n1,5,20,-15")


def test_dates_name_games_where_the_rounds_start_again(read):
    text = (
        "Date,Round,Us,Them\nMay 1,1,5,10\nMay 8,2,5,10\nMay 15,1,15,20\n,2,100,200\n,Total,115,220"
    )
    assert read(text, game="May 1").totals == (10, 20)
    assert read(text, game="may 15").totals == (115, 220)
