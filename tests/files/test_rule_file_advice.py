"""What a rule file's errors tell a person to write instead."""

import sys

import pytest

import handandfoot as hf


def load(tmp_path, text):
    (tmp_path / "ours.toml").write_text(text, encoding="utf-8")
    return hf.load_rules(tmp_path / "ours.toml")


@pytest.mark.parametrize(
    ("line", "mended"),
    [
        ("wild_melds = True", "wild_melds = true"),
        ("wild_melds = yes # we do", 'wild_melds = "yes"'),
        ("base = classic", 'base = "classic"'),
        ("pile_take = all", 'pile_take = "all"'),
        ("Hand size = 13", "hand_size = 13"),
        ("hand_size: 13", "hand_size = 13"),
        ("target_score = 10,000", "target_score = 10000"),
        ("opening_minimums = 50, 90, 120", "opening_minimums = [50, 90, 120]"),
        ("opening_minimums = 90,120,150", "opening_minimums = [90, 120, 150]"),
        ("going_out_bonus = 1,000", "going_out_bonus = 1000"),
        ("target_score = 8,500", "target_score = 8500"),
    ],
)
def test_a_usual_slip_is_shown_mended_and_the_mended_line_loads(tmp_path, line, mended):
    with pytest.raises(hf.HandAndFootError) as error:
        load(tmp_path, line)
    assert str(error.value).endswith(f"is not TOML. Did you mean this? {mended}")
    assert load(tmp_path, mended) != hf.KITCHEN_TABLE


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("red_books_to_goout = 2", "(did you mean 'clean_books_to_go_out'?)"),
        ("black-canasta-bonos = 300", "(did you mean 'dirty_book_bonus'?)"),
        ("red_three_bonuss = 6", "(did you mean 'red_three_bonus'?)"),
        ("perfect_cut_bonus = 100", "write adjustments = true, and the host adds those points"),
        ("ace_book_bonus = 1000", "write rank_book_bonuses = { ace = POINTS }"),
        ("players = 4", "that is chosen when a game starts"),
        ("[rules]\npacks = 5", "options need no [heading] above them"),
        ('pile_take = "every"', "expected a whole number or \"all\", not 'every'"),
        ('max_wilds = "all"', "expected a whole number or \"none\", not 'all'"),
    ],
)
def test_a_familys_own_words_lead_to_the_right_rule(tmp_path, text, ending):
    with pytest.raises(hf.HandAndFootError) as error:
        load(tmp_path, text)
    assert str(error.value).endswith(ending)


def test_ranks_may_be_words(tmp_path):
    text = "card_values = { Ace = 15, jokers = 25 }\nrank_book_bonuses = { sevens = 1500 }"
    expected = hf.RuleSet(card_values={"A": 15, "joker": 25}, rank_book_bonuses={"7": 1500})
    assert load(tmp_path, text) == expected


@pytest.mark.parametrize(
    "line",
    [
        "opening_minimums = 90,120",
        "hand_size = 11, 13",
        "pile_take = every",
        "colour = red",
        "@ = 1",
        "card_values = { joker: 100 }",
        "card_values = { joker = 100",
        "base = x",
    ],
)
def test_no_advice_is_a_guess(tmp_path, line):
    with pytest.raises(hf.HandAndFootError, match=r"is not TOML\. Write lines such as"):
        load(tmp_path, line)


@pytest.mark.parametrize(
    ("text", "line", "typed"),
    [
        ("opening_minimums = [500, 1,500]", 1, "1,500"),
        ("going_out_bonus = [500,1,500]", 1, "1,500"),
        ("going_out_bonus = [1,500]", 1, "1,500"),
        ("# it's ours\n'Opening Thresholds' = [15,000,30,000]", 2, "15,000"),
        ("opening_thresholds = [-1,500, 0]", 1, "1,500"),
        ("opening_thresholds = [\n  500, # [low]\n  12,500,\n]", 3, "12,500"),
        ('{"going_out_bonus": [\n500,\n1,500]}', 3, "1,500"),
    ],
)
def test_a_thousands_comma_in_a_list_is_refused(tmp_path, text, line, typed):
    advice = f"line {line}: the comma in {typed} .* write {typed.replace(',', '')};"
    with pytest.raises(hf.HandAndFootError, match=advice):
        load(tmp_path, text)


@pytest.mark.parametrize(
    ("name", "typed", "figures"),
    [
        ("opening_minimums", "[50,90,120,150]", (50, 90, 120, 150)),
        ("opening_minimums", "[90,120,\n]", (90, 120)),
        ("going_out_bonus", """[90, "1,500", '2,500']""", (90, 1500, 2500)),
        ("going_out_bonus", "[90, 120] # going_out_bonus = [9, 1,500]", (90, 120)),
        ("going_out_bonus", "[1, 500]", (1, 500)),
        ("pile_take", "[5,100]", (5, 100)),  # no take is of 5,100 cards
    ],
)
def test_a_plain_list_loads(tmp_path, name, typed, figures):
    assert getattr(load(tmp_path, f"{name} = {typed}"), name) == figures


@pytest.mark.parametrize(
    "table", ["{ joker = 100, }", "{\n  joker = 100\n}", "{ joker = 100, # ours\n  A = 20 }"]
)
def test_a_table_that_only_a_newer_python_reads_is_named(tmp_path, table):
    if sys.version_info >= (3, 15):
        assert load(tmp_path, f"card_values = {table}").card_values["joker"] == 100
        return
    with pytest.raises(hf.HandAndFootError, match=r"line 2, .* before Python 3\.15, a table"):
        load(tmp_path, f"packs = 5\ncard_values = {table}")
