import os
import subprocess
import sys
import tomllib
from pathlib import Path

import attrs
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import handandfoot as hf
from handandfoot.strategies import books, cards, games, melds, random_game, rule_sets


@pytest.mark.no_cover
def test_rule_sets_vary_every_field_and_reach_every_choice():
    seen = []

    @settings(max_examples=150, derandomize=True)
    @given(rule_sets())
    def collect(rules):
        seen.append(rules)

    collect()
    values = {f.name: {getattr(rules, f.name) for rules in seen} for f in attrs.fields(hf.RuleSet)}
    assert [name for name, found in values.items() if len(found) < 2] == []
    for name, option in hf.OPTIONS.items():
        assert {choice["const"] for choice in option.schema.get("oneOf", ())} <= values[name]


@given(games(hf.CLASSIC, players=3, max_moves=5))
def test_games_take_the_rules_and_table_asked_for(game):
    assert (game.rules, len(game.players)) == (hf.CLASSIC, 3)
    assert game.move_count <= 5


@given(games(players=6, max_moves=0))
def test_rule_sets_too_small_for_the_table_are_passed_over(game):
    assert len(game.players) == 6


@pytest.mark.parametrize("phase", hf.Phase)
@settings(max_examples=max(1, settings().max_examples // 10))
@given(data=st.data())
def test_games_are_in_the_phase_asked_for(phase, data):
    assert data.draw(games(phase=phase.value, max_moves=50)).phase is phase


def test_a_random_game_goes_back_to_a_phase_that_it_has_passed():
    game = random_game(hf.CLASSIC, players=2, seed=1, moves=10**6, phase="round-over")
    assert (game.phase, game.round_number) == ("round-over", 3)


@settings(max_examples=max(1, settings().max_examples // 2))
@given(rule_sets().filter(lambda rules: rules.book_size > 3), st.data())
def test_melds_and_books_can_lie_on_a_table(rules, data):
    for strategy, kind in ((melds, "melds"), (books, "books")):
        laid = data.draw(strategy(rules))
        hands = ["4S", "4C"] if laid.rank is hf.Rank.THREE else ["3S", "3C"]
        game = hf.position(rules, hands=hands, melds=[laid, ""])
        assert getattr(game.teams[0], kind) == (laid,)


def test_rules_without_unfinished_melds_are_refused():
    with pytest.raises(hf.HandAndFootError, match="no unfinished melds"):
        melds(hf.RuleSet(book_size=3))


def test_a_table_that_the_rules_cannot_seat_is_refused():
    with pytest.raises(hf.HandAndFootError, match="6 players"):
        games(hf.RuleSet(packs=2), players=6)


@pytest.mark.parametrize(
    ("arguments", "kind", "cause"),
    [
        ({"rules": "classic"}, TypeError, "rules must be a RuleSet or a strategy"),
        ({"players": "4"}, TypeError, "players must be an int"),
        ({"players": 13}, hf.HandAndFootError, "players must be from 2 to 12"),
        ({"phase": "over"}, hf.HandAndFootError, "'over' is not a Phase"),
        ({"phase": "consent", "players": 3}, hf.HandAndFootError, "3 players have no partners"),
        ({"phase": "consent", "rules": hf.CLASSIC}, hf.HandAndFootError, "never reach"),
        ({"phase": "round-over", "rules": hf.RuleSet(rounds=1)}, hf.HandAndFootError, "never"),
        ({"max_moves": -1}, hf.HandAndFootError, "max_moves must be at least 0"),
        ({"rules": hf.RuleSet(packs=2, hand_size=50)}, hf.HandAndFootError, "2 players need"),
    ],
)
def test_bad_arguments_are_refused_before_any_example_is_drawn(arguments, kind, cause):
    with pytest.raises(kind, match=cause):
        games(**arguments)


@pytest.mark.parametrize(
    ("arguments", "kind", "cause"),
    [
        ({"moves": -1}, hf.HandAndFootError, "moves must be at least 0"),
        ({"seed": None}, TypeError, "seed must be an int"),
    ],
)
def test_a_random_game_refuses_bad_arguments(arguments, kind, cause):
    with pytest.raises(kind, match=cause):
        random_game(hf.CLASSIC, **{"players": 2, "seed": 0, "moves": 1} | arguments)


@settings(max_examples=10)
@given(...)
def test_annotations_are_enough(card: hf.Card, rules: hf.RuleSet, game: hf.Game):
    for value in (rules, game):
        assert hf.from_json(type(value), hf.to_json(value)) == value
    assert hf.Card.parse(str(card)) is card


def with_our_entry_point(script, tmp_path):
    """The entry point is that of this checkout, whatever was declared when it was installed."""
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    [target] = project["project"]["entry-points"]["hypothesis"].values()
    installed = tmp_path / "handandfoot-0.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: handandfoot\nVersion: 0\n")
    (installed / "entry_points.txt").write_text(f"[hypothesis]\n_ = {target}\n")
    result = subprocess.run(
        [sys.executable, "-Werror", "-c", script],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(Path(hf.__file__).parents[1])},
        capture_output=True,
        text=True,
    )
    assert result.stderr == ""
    return result.stdout


@pytest.mark.slow
@pytest.mark.parametrize("first", ["hypothesis", "handandfoot", "handandfoot.strategies"])
def test_hypothesis_finds_the_types_whichever_is_imported_first(first, tmp_path):
    script = (
        f"import {first}, hypothesis as h, handandfoot as hf;"
        "print(h.find(h.strategies.from_type(hf.Card), lambda card: card.suit is None))"
    )
    assert with_our_entry_point(script, tmp_path) == "JK\n"


@pytest.mark.slow
def test_somebody_elses_tests_load_none_of_the_package(tmp_path):
    script = "import hypothesis, sys; print([name for name in sys.modules if 'andfoot' in name])"
    assert with_our_entry_point(script, tmp_path) == "['_handandfoot_hypothesis']\n"


@pytest.mark.parametrize(
    ("strategy", "fails"),
    [
        (st.lists(cards(), min_size=2, max_size=2), lambda pair: pair[0].is_wild),
        (rule_sets(), lambda rules: rules.floating and rules.rank_book_bonuses),
        (games(), lambda game: game.move_count > 5 and game.rules.knee_size),
        (games(hf.HAND_KNEE_AND_FOOT, players=2), lambda game: game.teams[0].melds),
        (games(hf.CLASSIC, players=2, phase="round-over"), lambda game: game.results),
        (st.from_type(hf.Meld), lambda meld: meld.wild_count),
        (st.from_type(hf.Book), lambda book: book.wild_count),
    ],
    ids=["cards", "rules", "game", "preset", "phase", "meld", "book"],
)
def test_a_failing_example_is_short_and_can_be_pasted(strategy, fails):
    failures = []

    @settings(phases=[Phase.generate], max_examples=500)
    @given(strategy)
    def check(example):
        failures.append(example)
        assert not fails(example)

    with pytest.raises(AssertionError) as caught:
        check()
    report = caught.value.__notes__[0]
    assert len(report.split()) < 120  # not lines: older releases give each option its own
    names = vars(hf) | {"hf": hf, "check": dict, "random_game": random_game}
    assert eval(report[report.index("check(") :], names) == {"example": failures[-1]}
