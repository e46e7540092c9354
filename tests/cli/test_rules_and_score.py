import html
import os
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import handandfoot as hf
from handandfoot._cli.main import main

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        out, err = capsys.readouterr()
        assert not (out if status else err)
        return err if status else out

    return run


def test_rules_prints_a_preset_or_a_file(run):
    vegas = EXAMPLES / "rules" / "vegas.toml"
    assert run("rules", "Kitchen_Table") == hf.describe(hf.KITCHEN_TABLE)
    assert run("rules", vegas) == hf.describe(hf.load_rules(vegas))


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("clasic", "(did you mean 'classic'?)"),
        ("ours", "(did you mean 'ours.toml'?)"),
        ("vagas", "(did you mean 'vegas'?)"),
        ("nowhere/ours.toml", "is neither a preset nor a file; the names are kitchen-table,"),
        ("", "is neither a preset nor a file"),
        ("ours.toml", "ours.toml: there is no rule 'pacs' (did you mean 'packs'?)"),
    ],
)
def test_a_near_miss_is_pointed_out(run, name, message):
    Path("ours.toml").write_text("pacs = 5")
    assert message in run("rules", name, status=2)


def test_a_diff_shows_only_what_differs(run):
    Path("ours.toml").write_text('base = "classic"\ndraw_count = 3\ncard_values = { joker = 60 }')
    assert (
        run("rules", "ours.toml", "--diff", "classic")
        == """\
# How ours.toml differs from classic

| Option            | ours.toml | classic |
| ----------------- | --------: | ------: |
| draw_count        |         3 |       2 |
| card_values.joker |        60 |      50 |

## The cards

In ours.toml:

| Cards                 | Value |
| --------------------- | ----: |
| Jokers                |    60 |

In classic:

| Cards                 | Value |
| --------------------- | ----: |
| Jokers                |    50 |

## Your turn

In ours.toml:

1. Draw 3 cards from the stock, or take the pile.

In classic:

1. Draw 2 cards from the stock, or take the pile.
"""
    )


def test_a_diff_tells_equal_figures_in_different_columns_apart(run):
    Path("a.toml").write_text("draw_count = [2, 3]\nwild_freezes_pile = true")
    Path("b.toml").write_text("pile_take = [2, 3]\nreshuffles = 1\nrank_book_bonuses.7 = 900")
    out = run("rules", "a.toml", "--diff", "b.toml")
    assert "Cards in a draw" in out
    assert "Cards from the pile" in out
    assert "Scoring a round\n\nIn b.toml:" in out


def test_equal_rules_have_no_diff(run):
    assert (
        run("rules", "classic", "--diff", "CLASSIC") == "classic and CLASSIC are the same rules.\n"
    )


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
    assert printed == f"Game 1\n\n{first}\n\nGame 2\n\n{second}\n"
    assert "write LABEL=MEANING" in run("score", "pad.csv", "--column", "Luck", status=2)


def test_an_empty_pad_has_no_leader():
    assert str(hf.ScorePad(hf.CLASSIC, ["A", "B"])).splitlines() == [
        "The game is not over.",
        "Points to open in round 1: A 50, B 50.",
    ]


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such names")
@pytest.mark.parametrize("name", ["a|b", "<b>*x*[y](z)&amp;`", "_a_ b_c\\|", "a\nb\x1b[2J\u202e"])
def test_a_files_name_stays_text_in_a_diff(run, name):
    Path(name).write_text("pile_take = 5")
    out = run("rules", name, "--diff", "classic")
    page = MarkdownIt().enable("table").render(out)
    shown = html.escape(name if name.isprintable() else repr(name)[1:-1])
    assert all(map(str.isprintable, out.splitlines()))
    assert f"<h1>How {shown} differs" in page
    assert f">{shown}</th>" in page


@pytest.mark.parametrize("own", ["vegas", "vegas.toml", "vegas.json"])
def test_an_example_is_found_by_name_unless_the_folder_has_its_own(run, own):
    assert run("rules", "Vegas") == hf.describe(hf.load_rules(EXAMPLES / "rules" / "vegas.toml"))
    Path(own).write_text('{"pile_take": 5}')
    assert run("rules", "vegas") == hf.describe(hf.RuleSet(pile_take=5))


def test_a_preset_is_never_a_file(run):
    Path("classic").write_text("pile_take = 5")
    assert run("rules", "classic") == hf.describe(hf.CLASSIC)


def test_a_rule_files_note_goes_to_stderr(run, capsys):
    Path("ours.toml").write_text("going_out_bonus = [500, 1,500]")
    assert main(["rules", "ours.toml"]) == 0
    assert capsys.readouterr().err.startswith("handandfoot: note: ours.toml: 1,500 in")
