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
        ("red_books_to_go_out = 2", "(did you mean 'clean_books_to_go_out'?)"),
        ("natural_book_bonus = 500", "(did you mean 'clean_book_bonus'?)"),
        ("black-canasta-bonus = 300", "(did you mean 'dirty_book_bonus'?)"),
        ("number_of_decks = 6", "(did you mean 'packs'?)"),
        ("red_three_bonuss = 6", "(did you mean 'red_three_bonus'?)"),
        ("players = 4", "that is chosen when a game starts"),
        ("[rules]\npacks = 5", "the rules need no heading"),
        ('pile_take = "all"', "expected a whole number or \"none\", not 'all'"),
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
