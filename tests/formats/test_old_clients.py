"""Under rules that release 1.0.0 knew, its clients read whatever this release writes."""

import json
from itertools import islice
from pathlib import Path

import attrs
import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import handandfoot as hf
from handandfoot.strategies import rule_sets
from tests.formats.mutations import ANY_DOCUMENT, MESSAGES, WHOLE_FILES
from tests.support import FIRST_PRESETS, PRESETS, play_randomly

OLD_SCHEMA = json.loads(Path(__file__).with_name("schema-1.0.0.json").read_text("utf-8"))
OLD_OPTIONS = OLD_SCHEMA["$defs"]["Rules"]["properties"]


def read_as_an_old_client(value, data=None):
    data = data or hf.to_dict(value)
    definition = {"$ref": f"#/$defs/{type(value).__name__}", "$defs": OLD_SCHEMA["$defs"]}
    jsonschema.Draft202012Validator(definition).validate(data)
    return data


def read_a_game(game, seed, moves):
    record, events = hf.Record(game), {}
    for _, action, _ in islice(play_randomly(game, seed), moves):
        record, happened = record.step(action)
        events |= {type(each): each for each in (action, *happened)}
    views = (hf.view_for(record.game, seat) for seat in (0, None))
    for value in (record, record.game, game.rules, *views, *events.values()):
        read_as_an_old_client(value)
    assert list(hf.to_dict(game)["rules"]) == list(OLD_OPTIONS)


@pytest.mark.parametrize("preset", FIRST_PRESETS)
@pytest.mark.parametrize("moves", [30, None])
def test_games_under_the_presets(preset, moves):
    read_a_game(hf.new_game(PRESETS[preset], seed=1), 1, moves)


def old_rules(rules):
    """The same rules without the later options, if release 1.0.0 would take them."""
    options = {name: each for name, each in attrs.asdict(rules).items() if name in OLD_OPTIONS}
    try:
        known = hf.RuleSet(**options)
        hf.new_game(known, players=2)
        return known if hf.from_dict(hf.RuleSet, read_as_an_old_client(known)) else None
    except (hf.HandAndFootError, jsonschema.ValidationError):
        return None


@settings(max_examples=max(1, settings().max_examples // 4))
@given(rule_sets().map(old_rules).filter(bool), st.integers(0, 999))
def test_games_under_house_rules(rules, seed):
    read_a_game(hf.new_game(rules, players=2, seed=seed), seed, 60)


def test_a_violation_is_the_one_exception():
    violation = hf.check(hf.new_game(seed=1), hf.Deal())
    data = hf.to_dict(violation)
    with pytest.raises(jsonschema.ValidationError, match="'cause', 'facts'"):
        read_as_an_old_client(violation)
    assert (data.pop("cause"), data.pop("facts")) == ("round-not-over", {})
    assert hf.from_dict(hf.Violation, read_as_an_old_client(violation, data)).cause == ""


@pytest.mark.parametrize("text", WHOLE_FILES + MESSAGES, ids=lambda text: json.loads(text)["type"])
def test_what_it_saved_is_written_back_the_same(text):
    saved, written = json.loads(text), hf.to_dict(hf.from_json(ANY_DOCUMENT, text))
    assert written == saved | ({"cause": "", "facts": {}} if saved["type"] == "violation" else {})
