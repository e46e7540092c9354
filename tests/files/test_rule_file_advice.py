"""What a rule file's errors tell a person to write instead."""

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
        ("[rules]\npacks = 5", "the rules need no heading"),
        ('pile_take = "all"', "expected a whole number or \"none\", not 'all'"),
    ],
)
def test_a_familys_own_words_lead_to_the_right_rule(tmp_path, text, ending):
    with pytest.raises(hf.HandAndFootError) as error:
        load(tmp_path, text)
    assert str(error.value).endswith(ending)


@pytest.mark.parametrize(
    ("line", "lost"),
    [
        ("rank_book_bonuses = { aces = 1000 }", "5 = 3000 and 7 = 5000"),
        ("red_three_totals = { 4 = 800 }", "7 = 1000"),
        ("card_values = { ace = 15, red_three = 100 }", "black_three = 100"),
    ],
)
def test_a_table_that_loses_the_bases_entries_gets_a_note(tmp_path, line, lost):
    with pytest.warns(UserWarning, match=f"ours.toml: .* which had {lost}: repeat"):
        load(tmp_path, f'base = "hand-knee-and-foot"\n{line}')


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("table", ["{}", "{ fives = 500, sevens = 5000, aces = 1000 }"])
def test_a_table_that_is_emptied_or_complete_gets_none(tmp_path, table):
    rules = load(tmp_path, f'base = "hand-knee-and-foot"\nrank_book_bonuses = {table}')
    assert rules.rank_book_bonuses.get("5") != 3000


def test_ranks_may_be_words(tmp_path):
    text = "card_values = { Ace = 15, jokers = 25 }\nrank_book_bonuses = { sevens = 1500 }"
    expected = hf.RuleSet(card_values={"A": 15, "joker": 25}, rank_book_bonuses={"7": 1500})
    assert load(tmp_path, text) == expected


@pytest.mark.parametrize(
    "line",
    [
        "opening_minimums = 90,120",
        "hand_size = 11, 13",
        "pile_take = all",
        "colour = red",
        "@ = 1",
        "base = x",
    ],
)
def test_no_advice_is_a_guess(tmp_path, line):
    with pytest.raises(hf.HandAndFootError, match=r"is not TOML\. Write lines such as"):
        load(tmp_path, line)


@pytest.mark.parametrize(
    "text",
    [
        "going_out_bonus = [500, 1,500]",
        "going_out_bonus = [500,1,500]",
        '{"going_out_bonus": [\n500,\n1,500]}',
    ],
)
def test_a_thousands_comma_in_a_list_is_noted(tmp_path, text):
    with pytest.warns(UserWarning, match=r"1,500 in .* two figures: for one, write 1500"):
        assert load(tmp_path, text).going_out_bonus == (500, 1, 500)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("figures", ["[90,120,150]", '[90, "1,500"]', "[90, 120] # [9, 1,500]"])
def test_a_plain_list_is_not_noted(tmp_path, figures):
    assert load(tmp_path, f"going_out_bonus = {figures}").going_out_bonus[0] == 90
