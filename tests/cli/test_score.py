from pathlib import Path

import pytest

import handandfoot as hf
from handandfoot._cli.main import main

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_sample_sheet_is_scored(run):
    lines = [line.split() for line in run("score", EXAMPLES / "score-sheet.csv").splitlines()]
    assert [line[2:] for line in lines if line[:1] == ["Running"]] == [
        ["2,270", "1,595"],
        ["3,390", "3,970"],
        ["8,645", "6,915"],
        ["10,650", "10,550"],
    ]
    assert " ".join(lines[-1]) == "Winner: Us, with 10,650 points."


def test_a_game_in_progress_gives_the_next_minimums_under_its_rules(run):
    Path("pad.csv").write_text("round,team,7 books\n1,Us,1\n1,Them,0")
    out = run("score", "pad.csv", "--rules", EXAMPLES / "rules" / "lucky-sevens.toml")
    assert "1,500" in out
    assert out.endswith(
        "In the lead: Us, with 1,500 points.\nPoints to open in round 2: Us 90, Them 90.\n"
    )


def test_a_bad_sheet_prints_one_line_and_no_control_characters(run):
    Path("pad.csv").write_text("round,team\n1,a\u202eb\n1,Them", encoding="utf-8")
    error = run("score", "pad.csv", status=2)
    assert "row 2, column 'team'" in error
    assert error.removesuffix("\n").isprintable()


def test_each_game_is_printed_as_its_pad_is(run):
    Path("pad.csv").write_text("Game,Round,Team,Luck\n1,1,Us,5\n1,1,Them,5\n2,1,A,1\n2,1,B,2")
    first, second = (
        hf.load_score_pad("pad.csv", hf.KITCHEN_TABLE, game=game, columns={"luck": "extra"})
        for game in (1, 2)
    )
    assert "In the lead: Us and Them, with 5 points." in str(first)
    printed = run("score", "pad.csv", "--column", "Luck=extra")
    assert printed == (
        f"Game 1\n\n{first}\n\nGame 2\n\n{second}\n\n"
        "Standings  Games  Wins  Points\n"
        "Us             1     0       5\n"
        "Them           1     0       5\n"
        "B              1     0       2\n"
        "A              1     0       1\n"
        "The points include 2 games that nobody has won yet.\n"
    )
    assert "write LABEL=MEANING" in run("score", "pad.csv", "--column", "Luck", status=2)


def test_several_games_end_with_standings_by_wins_and_then_points(run):
    Path("short.toml").write_text("rounds = 2")
    Path("a.csv").write_text("Round,Owls,Bears\n1,100,50\n2,100,50")
    Path("b.csv").write_text(
        "Game 1\nRound,OWLS,\u72d0\n1,5,5\n2,5,5\nGame 2\nRound,Hares,Bears\n1,3000,900", "utf-8"
    )
    printed = run("score", "a.csv", "b.csv", "./a.csv", "--rules", "short.toml")
    titles = [line for line in printed.splitlines() if ".csv" in line]
    assert titles == ["./a.csv", "b.csv: Game 1", "b.csv: Game 2"]
    assert printed.endswith(
        "Standings  Games  Wins  Points\n"
        "Owls           2     2     210\n"
        "\u72d0             1     1      10\n"
        "Hares          1     0   3,000\n"
        "Bears          2     0   1,000\n"
        "The points include 1 game that nobody has won yet.\n"
    )
    assert "Standings" not in run("score", "a.csv")


def test_one_bad_sheet_among_several_prints_only_its_error(run):
    Path("a.csv").write_text("Round,Owls,Bears\n1,100,50")
    Path("b.csv").write_text("Round,Owls,Bears\n1,1OO,50")
    assert "b.csv: row 2" in run("score", "a.csv", "b.csv", status=2)


@pytest.mark.parametrize("teams", ["Owls,Bears", "Hares,Bears"])
def test_sheets_pasted_together_are_told_to_name_their_games(run, teams):
    Path("a.csv").write_text(f"Round 1,Owls,Bears\nClean,1,2\nRound 1,{teams}\nClean,2,1")
    assert "a row such as 'Game 2'" in run("score", "a.csv", status=2)


def test_an_empty_pad_has_no_leader():
    assert str(hf.ScorePad(hf.CLASSIC, ["A", "B"])).splitlines() == [
        "The game is not over.",
        "Points to open in round 1: A 50, B 50.",
    ]


def test_a_slip_in_the_adding_is_a_note_on_stderr(tmp_path, capsys):
    path = tmp_path / "pad.csv"
    rows = "Round,Team,Clean,Dirty,Out,Count,Total\n1,Us,2,2,x,400,2100\n1,Them,0,1,,90,400"
    path.write_text(rows, encoding="utf-8")
    assert main(["score", str(path)]) == 0
    out, err = capsys.readouterr()
    assert "Round total       2,100    390" in out
    assert err == (
        f"handandfoot: note: {path}: row 3, column 'Total': the sheet has '400', but the round "
        "scores 390: a difference of 10\n"
    )


def test_a_blank_sheet_is_printed(run):
    assert run("score", "--blank") == hf.blank_score_sheet(hf.KITCHEN_TABLE, ["Us", "Them"])
    printed = run("score", "--blank", "--rules", "classic", "--names", *"ABC", "--rounds", 2)
    assert printed == hf.blank_score_sheet(hf.CLASSIC, ["A", "B", "C"], 2)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "FILE --blank is required"),
        (["pad.csv", "--blank"], "not allowed with"),
        (["pad.csv", "--names", "A", "B"], "go with --blank"),
        (["--blank", "--column", "A=notes"], "goes with a FILE"),
        (["--blank", "--names", "A"], "the number of teams must be from 2"),
    ],
)
def test_a_sheet_is_either_read_or_printed(run, arguments, message):
    assert message in run("score", *arguments, status=2)
