import re

import pytest

import handandfoot as hf
from handandfoot import Tally
from handandfoot._files.hand_typed import read_number
from handandfoot._rules.rulebook.seating import MOST_PLAYERS

HEADER = "round,team,clean books,dirty books,meld points,held,went out\n"
ROWS = "1,Us,2,2,1020,K 3R,yes\n1,Them,1,0,90,,no\n"
PAD = hf.ScorePad(hf.KITCHEN_TABLE, ["Us", "Them"]).add(
    Tally(clean_books=2, dirty_books=2, meld_points=1020, held="K 3R", went_out=True),
    Tally(clean_books=1, meld_points=90),
)
CLEAN = HEADER + ROWS


SAME = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";").replace("1020", "1.020"),
    "semicolons and a comma": CLEAN.replace(",", ";").replace("1020", "1,020"),
    "tabs": CLEAN.replace(",", "\t").replace("1020", "1,020"),
    "a separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "titles": 'Friday; our game,,\nTeam,"the" best\n\n' + CLEAN,
    "blank rows": CLEAN.replace("\n", "\r\n,,,,,,\r\n\r\n"),
    "capitals": HEADER.upper().replace(" ", "_").replace("OUT", "OUT?")
    + ROWS.replace("yes", "TRUE"),
    "thousands": CLEAN.replace("1020", '"1,020.00"'),
    "spaces": CLEAN.replace(",", " , "),
    "blank columns": CLEAN.replace("\n", ",,\n").replace("round", ",round").replace("\n1", "\n,1"),
    "trailing commas": HEADER + ROWS.replace("\n", ",\n"),
    "short rows": CLEAN.replace(",,no", ""),
    "ticks and dashes": CLEAN.replace("yes", "X").replace("no", "-").replace(",0,", ",-,"),
    "a merged round": CLEAN.replace("1,Them", ",Them").replace("1,Us", "Round 1,Us"),
    "a repeated header": CLEAN.replace("1,Them", HEADER + "1,Them"),
    "totals": CLEAN + "Total,,3,2,1110\n,TOTALS,3,2,1110\n",
    "a difference": CLEAN + "1,Difference,1,2,930\n",
    "notes": CLEAN.replace("out\n", "out,Notes,Date\n").replace("yes", 'yes,"close,\nvery",today'),
}


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_a_sheet_reads_the_same_however_it_was_saved(read, text):
    assert read(text) == PAD


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_names_keep_their_accents(read, encoding):
    assert read(CLEAN.replace("Us", "Café"), encoding).teams == ("Café", "Them")


def test_rows_come_in_any_order_and_names_in_any_case(read):
    pad = read("team,extra,round\nCafe\u0301,1,2\nThem,2,2\nTHEM,(30),1\n café ,40,1")
    assert pad.teams == ("Café", "Them")
    assert [[score.total for score in scores] for scores in pad.scores] == [[40, -30], [1, 2]]


@pytest.mark.parametrize("label", ["Aces", "Clean aces", "Ace books"])
def test_a_rank_with_a_bonus_may_stand_alone(read, label):
    rules = hf.RuleSet(rank_book_bonuses={"A": 1000})
    pad = read(f"round,team,{label},Exact cut\n1,Us,1,100\n1,Them", rules=rules)
    assert pad.tallies == ((Tally(rank_books={"A": 1}, extra=100), Tally()),)


def test_another_rank_alone_is_not_guessed_to_be_books(read):
    with pytest.raises(hf.HandAndFootError, match=r"'Tens' \(did you mean '10 books'\?\)"):
        read("round,team,Tens\n1,Us,1\n1,Them")


def test_books_of_a_rank_have_their_own_columns(read):
    pad = read("round,team,7 books,Books of aces,King books\n1,Us,1,2,3\n1,Them")
    assert pad.tallies == ((Tally(rank_books={"7": 1, "A": 2, "K": 3}), Tally()),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "none of the first 50 rows is a header"),
        (HEADER, "the rows name 0 teams"),
        (
            CLEAN.replace("clean books", "clen books"),
            "unknown column 'clen books' (did you mean 'clean books'?)",
        ),
        (CLEAN.replace("round", "rnd"), "none of the first 50 rows"),
        (CLEAN.replace("dirty books", "Clean-Books"), "column D: 'Clean-Books' repeats column C"),
        (CLEAN.replace("dirty books", ""), "row 2, column D: '2' has no header above it"),
        (CLEAN.replace("no\n", "no" + "," * 20 + "5"), "row 3, column AA: '5' has no header"),
        (
            "round,team,meld points,held points\n1,Us,1,020,",
            "row 2, column C: the row has more cells",
        ),
        (CLEAN.replace("Us,2,2,1020,K 3R,yes", "Us,1,000,600"), "'1,000' could be one number"),
        ("round,team,clean,notes\n1,Us,1,500", "column 'clean': '1,500' could be one number"),
        ("round,team,count,penalty\n1,Us,12,450", "column 'count': '12,450' could be one number"),
        (CLEAN.replace("K 3R", '"K 3R'), "row 2 is not CSV"),
        (
            "Title\n\n" + CLEAN.replace("90", "9o"),
            "row 5, column 'meld points': '9o' is not a whole",
        ),
        (CLEAN.replace("1020", "1.020"), "row 2, column 'meld points': '1.020' could be thousands"),
        (CLEAN.replace(",", ";").replace("1020", "1,000"), "'1,000' could be thousands"),
        (CLEAN.replace("90", "-90"), "row 3, column 'meld points': meld_points must be at least 0"),
        (CLEAN.replace("3R", "3"), "row 2, column 'held': a held three needs its colour"),
        (CLEAN.replace("yes", "maybe"), "row 2, column 'went out': 'maybe' is not yes or no"),
        (
            CLEAN.replace("Us,2,2", "Us,2,1"),
            "row 2, column 'went out': round 1, Us: going out needs 1 more dirty",
        ),
        (CLEAN.replace("no", "yes"), "row 3, column 'went out': round 1, Them: only one team"),
        (
            "round,team,7 books,A books\n1,Us\n1,Them,1,90",
            "row 3, column 'A books': round 1, Them: that makes 630 aces",
        ),
        ("round,team,7 books\n1,Us,-1\n1,Them", "row 2, column '7 books'"),
        (
            CLEAN.replace("Us", "\x1b[2J"),
            r"row 2, column 'team': the team name '\x1b[2J' holds a control",
        ),
        (CLEAN.replace("1,Us", ",Us"), "row 2, column 'round': the first row needs its round"),
        (CLEAN.replace("1,Us", "-1,Us"), "row 2, column 'round': the round must be from 1"),
        (CLEAN + "1,us", "row 4, column 'team': 'Us' already has round 1 in row 2"),
        (
            CLEAN + "2,Us,1\n2,Thme",
            "row 5, column 'team': 'Thme' has no row for round 1, which has 'Us', 'Them'",
        ),
        (
            CLEAN + "3,Us,1\n3,Them",
            "row 4, column 'round': this is round 3, but round 2 has no rows",
        ),
        (
            HEADER + "".join(f"{n},Us,1\n{n},Them\n" for n in range(1, 6)),
            "row 10, column 'round': the game ended with round 4",
        ),
        (HEADER + "".join(f"1,T{n}\n" for n in range(99)), f"'T{MOST_PLAYERS}' makes more than"),
        (CLEAN + " " * 1_000_000, "larger than the limit of 1,000,000 bytes"),
    ],
    ids=lambda text: text[-40:].strip(),
)
def test_a_fault_names_the_file_the_row_and_the_column(read, text, message):
    with pytest.raises(hf.HandAndFootError, match=rf"pad\.csv: .*{re.escape(message)}"):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "1250",
        "+1,250",
        "1 250",
        "1\u202f250",
        "1'250",
        "1250.0",
        "1250,00",
        "1.250,00",
        "\uff11250",
    ],
)
def test_a_whole_number_has_many_spellings(text):
    assert read_number(text) == read_number(text, decimal_comma=True) == 1250


@pytest.mark.parametrize(
    "text", ["", "12,50", "1,25,000", "12 50", "1250.5", "0,250", "1.250,000", "10²", "9" * 5000]
)
def test_no_number_is_guessed(text):
    for decimal_comma in (False, True):
        with pytest.raises(hf.HandAndFootError, match="not a whole number"):
            read_number(text, decimal_comma=decimal_comma)


def test_dates_and_tables_name_games_where_the_rounds_start_again(read):
    text = (
        "Date,Table,Round,Team,Score\nMay 1,1,1,A,5\n,,,B,10\n,2,1,C,15\n,,,D,20\n"
        "May 8,2,2,A,100\n,,,B,200\n,,1,A,25\n,,,C,30\n,,Final,D,20"
    )
    games = {"May 1, Table 1": (105, 210), "May 1, Table 2": (15, 20), "May 8, Table 2": (25, 30)}
    assert {game: read(text, game=game).totals for game in games} == games
    assert read(text, game="May 1, Table 2", columns={"Table": "notes"}).totals == (15, 20)


def test_a_date_for_each_team_names_no_game(read):
    assert read("Date,Round,Team,Score\nMay 1,1,Us,5\nMay 2,1,Them,10").totals == (5, 10)
