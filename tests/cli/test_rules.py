import html
import os
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import handandfoot as hf

EXAMPLES = Path(__file__).parents[2] / "examples"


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
    Path("a.toml").write_text("draw_count = [2, 3]\ntake_needs_full_pile = true")
    Path("b.toml").write_text("pile_take = [2, 3]\nreshuffles = 1\nrank_book_bonuses.7 = 900")
    out = run("rules", "a.toml", "--diff", "b.toml")
    assert "Cards in a draw" in out
    assert "Cards from the pile" in out
    assert "Scoring a round\n\nIn b.toml:" in out


def test_equal_rules_have_no_diff(run):
    assert (
        run("rules", "classic", "--diff", "CLASSIC") == "classic and CLASSIC are the same rules.\n"
    )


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
