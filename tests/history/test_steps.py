"""Stepping through a history, and the events of a deal."""

import pickle
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import handandfoot as hf
from handandfoot._history import log
from handandfoot.strategies import games
from tests.formats.mutations import sample
from tests.support import play_randomly, refused, table


@pytest.fixture(scope="module")
def whole_game():
    """A record of several chunks, with each meld undone once, and every game in it."""
    game = hf.new_game(hf.CLASSIC, seed=3)
    record, states = hf.Record(game), [game]
    for _, action, after in play_randomly(game, 3):
        record = record.play(action)
        if record.can_undo:
            record = record.undo().play(action)
        states.append(after)
    assert len(states) > 2 * log._CHUNK_SIZE
    return record, states


def test_steps_tell_each_action(whole_game):
    record, states = whole_game
    expected = [
        hf.Step(
            None if action == hf.Deal() else before.turn, action, hf.step(before, action)[1], after
        )
        for before, action, after in zip(states, record.actions, states[1:], strict=False)
    ]
    for start in (0, 1, 255, 256, 257, len(expected) - 1, len(expected)):
        assert list(record.steps(start)) == expected[start:]
        assert record.at(start) == states[start]


def test_a_long_record_equals_its_copies(whole_game):
    record, _ = whole_game
    loaded = hf.from_json(hf.Record, hf.to_json(record))
    assert {record, loaded, pickle.loads(pickle.dumps(record))} == {record}


def test_undo_reaches_back_across_chunks(monkeypatch):
    monkeypatch.setattr(log, "_CHUNK_SIZE", 1)
    records = [hf.Record(table("AS AH AD AC AS 5S"))]
    for text in ("meld AS AH AD", "meld AC", "meld AS"):
        records.append(records[-1].play(hf.parse_action(text)))
    record = records.pop()
    for earlier in reversed(records):
        record = record.undo()
        assert (record.actions, list(record.steps())) == (earlier.actions, list(earlier.steps()))


def test_an_adjustment_has_no_seat():
    record = hf.Record(hf.new_game(hf.RuleSet(adjustments=True))).play(hf.Adjust(1, 5))
    assert [step.seat for step in record.steps()] == [None]


def test_steps_refuse_at_once():
    record = hf.from_dict(hf.Record, sample("record") | {"actions": ["deal"], "rules_revision": 0})
    with refused("start must be from 0 to 1, not 2"):
        record.steps(2)
    with pytest.raises(hf.HandAndFootError, match="another revision of the rules"):
        record.steps()


def test_the_events_count_every_red_three_that_is_scored(whole_game):
    record, states = whole_game
    events = [*hf.deal_events(record.at(0)), *(e for step in record.steps() for e in step.events)]
    ends = [game for game in states if game.phase in ("round-over", "game-over")]
    scored = sum(len(team.red_threes) for game in ends for team in game.teams)
    assert sum(isinstance(event, hf.RedThreeSetAside) for event in events) == scored > 0


@given(games(), st.integers(0, 999))
def test_only_a_game_just_dealt_has_deal_events(game, seed):
    for before, action, after in islice(play_randomly(game, seed), 12):
        dealt = hf.step(before, action)[1] if action == hf.Deal() else ()
        assert hf.deal_events(after) == dealt


def test_a_position_was_never_dealt():
    assert hf.deal_events(table("5S", phase="draw")) == ()
