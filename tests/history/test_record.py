import copy
import pickle
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import handandfoot as hf
from handandfoot._history.app_data import freeze_meta
from handandfoot._history.record import RULES_REVISION, restore_record
from handandfoot.strategies import games
from tests.support import book, play_randomly, refused, table

NOTHING = (
    "There is nothing to undo: you can take back only this turn's melds, "
    "and only until a card is revealed."
)


def recorded(game, *actions):
    record = hf.Record(game)
    for action in actions:
        record = record.play(hf.parse_action(action))
    return record


@given(games(max_moves=30), st.integers(0, 1000))
def test_a_record_follows_the_game_and_remembers_it(game, seed):
    record, states = hf.Record(game), [game]
    for before, action, after in islice(play_randomly(game, seed), 40):
        stepped, events = record.step(action, seat=before.turn)
        record = record.play(action)
        states.append(after)
        assert (stepped, record.game, events) == (record, after, hf.step(before, action)[1])
        hides_nothing = all(isinstance(each, hf.CardsMelded | hf.BookCompleted) for each in events)
        assert record.can_undo == stepped.can_undo == hides_nothing
    assert [record.at(n) for n in range(len(states))] == states
    assert {pickle.loads(pickle.dumps(record)), copy.deepcopy(record)} == {record}


def test_undo_takes_back_melds_one_by_one_and_stops_at_the_draw():
    drawn = recorded(table("AS AH AD AC 5S", phase="draw"), "draw")
    once = drawn.play(hf.parse_action("meld AS AH AD"))
    twice = once.play(hf.parse_action("meld AC"))
    undone = twice.undo(seat=0)
    assert (undone.game, undone.actions, undone.revision) == (once.game, once.actions, 4)
    undone = undone.undo()
    assert (undone.game, undone.actions, undone.revision) == (drawn.game, drawn.actions, 5)
    assert repr(undone) == f"<Record of 1 action, revision 5: {drawn.game!r}>"
    with refused(NOTHING):
        undone.undo()


@pytest.mark.parametrize(
    ("game", "actions"),
    [
        (table("AS AH AD 5S"), []),
        (table("AS AH 5S", pile="AD", phase="draw"), ["take AD AS AH"]),
        (table("AS AH AD AC"), ["meld AS AH AD", "meld AC"]),
        (table("AS AH AD 5S"), ["meld AS AH AD", "discard 5S"]),
        (
            table("AS AH AD 5S 5H", hf.RuleSet(partner_consent_to_go_out=True), foot=""),
            ["meld AS AH AD", "ask", "yes"],
        ),
        (
            table(
                "AS AH AD",
                hf.RuleSet(dirty_books_to_go_out=0),
                foot="",
                melds=f"{book('K')} / {book('Q')}",
            ),
            ["meld AS AH AD"],
        ),
    ],
)
def test_undo_stops_at_whatever_revealed_or_ended_something(game, actions):
    with refused(NOTHING):
        recorded(game, *actions).undo()


def test_only_the_mover_plays_and_undoes():
    record = recorded(table("AS AH AD 5S"), "meld AS AH AD")
    discard = hf.parse_action("discard 5S")
    for seat in (2, None):
        for attempt, arguments in [
            (record.undo, []),
            (record.play, [discard]),
            (record.step, [discard]),
        ]:
            with pytest.raises(hf.IllegalAction) as error:
                attempt(*arguments, seat=seat)
            assert error.value.violation.code == "not-your-turn"


def test_bad_arguments():
    for n in (-1, 2):
        with refused(f"n must be from 0 to 1, not {n}"):
            recorded(hf.new_game(), "draw").at(n)
    with refused("game must be a Game, not NoneType", TypeError):
        hf.Record(None)


def test_meta_is_copied_in_and_out():
    meta = {"seats": ["North", None], "time": {"seconds": 1.5, "paused": True}}
    record = hf.Record(hf.new_game(seed=1), meta=meta).play(hf.Draw())
    meta["seats"].clear()
    record.meta["time"].clear()
    assert record.meta == {"seats": ["North", None], "time": {"seconds": 1.5, "paused": True}}
    changed = record.with_meta({"b": (1, 2), "a": 2**511})
    assert (changed.meta, changed.revision) == ({"a": 2**511, "b": [1, 2]}, 1)
    assert changed == record.with_meta({"a": 2**511, "b": [1, 2]}) != record
    assert hf.Record(record.game).meta == {}


def nested(depth, width=1):
    return [nested(depth - 1, width)] * width if depth else 0


def test_meta_at_its_limits_is_accepted():
    for meta in ({"a": nested(31)}, {"a": "x" * 999_992}):
        assert hf.Record(table("5S"), meta=meta).meta == meta


@pytest.mark.parametrize(
    ("meta", "kind", "message"),
    [
        ([1], TypeError, "meta must be a mapping, not list"),
        ({1: 2}, TypeError, "each key in meta must be a str, not int"),
        ({"a": {1}}, TypeError, "each value in meta must be JSON data, not set"),
        ({"a": float("nan")}, hf.HandAndFootError, "meta cannot hold nan: JSON has no such number"),
        ({"\ud800": 1}, hf.HandAndFootError, "text in meta cannot hold half of a surrogate pair"),
        ({"a": 2**512}, hf.HandAndFootError, "a number in meta must fit in 512 bits"),
        ({"a": nested(32)}, hf.HandAndFootError, "meta may be nested at most 32 deep"),
        (
            {"a": "x" * 999_993},
            hf.HandAndFootError,
            "meta may be at most 1,000,000 characters of JSON",
        ),
    ],
    ids=range(8),
)
def test_meta_that_json_would_not_give_back_is_refused(meta, kind, message):
    with refused(message, kind):
        hf.Record(table("5S"), meta=meta)


def test_a_small_value_that_would_be_enormous_as_json_is_refused():
    with refused("meta may be at most 1,000,000 characters of JSON"):
        freeze_meta({"a": nested(9, 99)})


def restored(record, **changes):
    saved = {"start": record.at(0), "actions": record.actions, "game": record.game}
    saved |= {"revision": record.revision, "rules_revision": RULES_REVISION, "meta": record.meta}
    return restore_record(**saved | changes)


def test_a_restored_record_can_still_undo():
    record = (
        recorded(table("AS AH AD AC 5S"), "meld AS AH AD", "meld AC").undo().with_meta({"a": 1})
    )
    for revision in (RULES_REVISION, 0):
        assert restored(record, rules_revision=revision) == record
        assert restored(record, rules_revision=revision).undo().game == record.at(0)


def test_a_history_must_lead_to_the_game_unless_the_rules_have_been_corrected():
    record = recorded(table("AS AH AD AC 5S"), "meld AS AH AD", "meld AC")
    with refused("actions[1]: this action is illegal: The round is not over yet."):
        restored(record, actions=[record.actions[0], hf.Deal()])
    with refused("actions: they do not lead from the start to the saved game"):
        restored(record, actions=record.actions[:1])
    with refused("revision must be at least 2, not 1"):
        restored(record, revision=1)
    with refused("rules_revision must be at least 0, not -1"):
        restored(record, rules_revision=-1)
    old = restored(record, actions=[hf.Deal()], rules_revision=0)
    assert not old.can_undo
    old = old.play(hf.parse_action("discard 5S"))
    assert (old.at(0), old.at(2).turn) == (record.at(0), 1)
    with refused(
        "this history was played under another revision of the rules, and cannot be replayed; "
        "the game itself plays on"
    ):
        old.at(1)


def test_meta_counts_characters_and_not_their_escapes():
    meta = {"a": "é\n🃏" * 333_330 + "xx"}
    assert hf.Record(table("5S"), meta=meta).meta == meta
    with refused("meta may be at most 1,000,000 characters of JSON"):
        freeze_meta({"a": meta["a"] + "x"})


def test_a_long_string_repeated_is_refused_before_it_is_written(monkeypatch):
    monkeypatch.setattr("json.dumps", None)
    with refused("meta may be at most 1,000,000 characters of JSON"):
        freeze_meta({"a": ["x" * 900_000] * 2000})


@pytest.mark.parametrize("earned_by", ["own-book", "team-book"])
def test_undo_stops_at_a_knee(earned_by):
    rules = hf.RuleSet(knee_size=11, packet_earned_by=earned_by)
    record = recorded(table("KS KH 5S 5H", rules, melds=book("K", size=5)), "meld KS")
    assert record.can_undo
    assert not record.play(hf.parse_action("meld KH")).can_undo
