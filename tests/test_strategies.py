import attrs
import pytest
from hypothesis import given, settings

import handandfoot as hf
from handandfoot.strategies import games, rule_sets


def test_rule_sets_vary_every_field_and_reach_every_choice():
    seen = []

    @settings(max_examples=150, derandomize=True)
    @given(rule_sets())
    def collect(rules):
        seen.append(rules)

    collect()
    values = {f.name: {getattr(rules, f.name) for rules in seen} for f in attrs.fields(hf.RuleSet)}
    assert [name for name, found in values.items() if len(found) < 2] == []
    choices = ("wild_limit", "final_discard", "book_growth", "take_needs", "red_threes")
    assert [len(values[name]) for name in choices] == [4, 3, 4, 3, 2]


@given(games(hf.CLASSIC, players=3, max_moves=5))
def test_games_take_the_rules_and_table_asked_for(game):
    assert (game.rules, len(game.players)) == (hf.CLASSIC, 3)
    assert game.move_count <= 5


@given(games(players=6, max_moves=0))
def test_rule_sets_too_small_for_the_table_are_passed_over(game):
    assert len(game.players) == 6


def test_a_table_that_the_rules_cannot_seat_is_refused():
    with pytest.raises(hf.HandAndFootError, match="6 players"):
        games(hf.RuleSet(packs=2), players=6)


@pytest.mark.parametrize(
    ("arguments", "kind", "cause"),
    [
        ({"rules": "classic"}, TypeError, "rules must be a RuleSet or a strategy"),
        ({"players": "4"}, TypeError, "players must be an int"),
        ({"players": 13}, hf.HandAndFootError, "players must be from 2 to 12"),
        ({"max_moves": -1}, hf.HandAndFootError, "max_moves must be at least 0"),
        ({"rules": hf.RuleSet(packs=2, hand_size=50)}, hf.HandAndFootError, "2 players with"),
    ],
)
def test_bad_arguments_are_refused_before_any_example_is_drawn(arguments, kind, cause):
    with pytest.raises(kind, match=cause):
        games(**arguments)
