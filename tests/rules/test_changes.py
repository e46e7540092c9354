"""Changing some options of a rule set, and finding what was changed."""

import json

import pytest
from hypothesis import given

import handandfoot as hf
from handandfoot.strategies import rule_sets

BASE = hf.HAND_KNEE_AND_FOOT


@pytest.mark.parametrize(
    ("name", "change", "table"),
    [
        ("rank_book_bonuses", {"A": 2000}, {"5": 3000, "7": 5000, "A": 2000}),
        ("rank_book_bonuses", {"5": None, "A": None}, {"7": 5000}),
        ("rank_book_bonuses", {}, {}),
        ("rank_books_to_go_out", {"7": 0}, {"5": 1, "7": 0}),
        ("red_three_totals", {"7": 900}, {7: 900}),
        ("red_three_totals", {"7": None, 4: 800}, {4: 800}),
        ("red_three_totals", {7: None}, {}),
    ],
)
def test_a_table_is_merged(name, change, table):
    assert getattr(BASE.replace(**{name: change}), name) == table


def test_a_card_that_is_removed_has_its_standard_value():
    values = BASE.replace(card_values={"joker": 100, "red_three": None}).card_values
    assert (values["joker"], values["red_three"], values["black_three"]) == (100, 100, 100)
    assert BASE.replace(card_values={}).card_values == hf.KITCHEN_TABLE.card_values


def test_only_replace_removes_and_only_a_real_key():
    with pytest.raises(TypeError):
        hf.RuleSet(rank_book_bonuses={"7": None})
    with pytest.raises(hf.HandAndFootError, match="has no key 'seven'"):
        BASE.replace(rank_book_bonuses={"seven": None})
    with pytest.raises(hf.HandAndFootError, match="has the key 7 twice"):
        BASE.replace(red_three_totals={"7": None, 7: 5})


def test_changes_name_only_what_differs():
    ours = BASE.replace(rank_book_bonuses={"5": None}, red_three_totals={4: 800}, draw_count=3)
    assert ours.changes_from(BASE) == {
        "draw_count": [3],
        "rank_book_bonuses": {"5": None},
        "red_three_totals": {"4": 800},
    }
    assert BASE.changes_from(BASE) == {}
    with pytest.raises(TypeError, match="base must be a RuleSet"):
        BASE.changes_from("classic")


@given(rule_sets(), rule_sets())
def test_changes_lead_from_any_base_to_the_rules(base, rules):
    changes = rules.changes_from(base)
    assert json.loads(json.dumps(changes)) == changes
    assert base.replace(**changes) == rules
