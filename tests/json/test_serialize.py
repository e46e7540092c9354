"""Values survive JSON, and what is written fits the schema."""

import json
from importlib.resources import files
from itertools import islice
from typing import get_args

import attrs
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import handandfoot as hf
from handandfoot.strategies import cards, games, rule_sets
from tests.formats.mutations import ALL_FILES, ALL_MESSAGES, ANY_DOCUMENT, SAMPLES
from tests.support import play_randomly

SCHEMA = hf.json_schema()
CLASSES = [hf.Record, hf.Game, hf.View, hf.RuleSet, hf.ScorePad, hf.Violation]
CLASSES += [*get_args(hf.Action), *get_args(hf.Event)]

metas = st.dictionaries(
    st.text(),
    st.recursive(
        st.none() | st.booleans() | st.integers() | st.floats(-1e300, 1e300) | st.text(),
        lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
        max_leaves=8,
    ),
    max_size=3,
)
groups = st.builds(
    hf.Group,
    st.lists(cards(), min_size=1, max_size=4),
    st.none() | st.sampled_from(hf.Rank),
    st.none() | st.integers(0, 9999),
)
any_actions = (
    st.builds(hf.Lay, st.lists(groups, max_size=3))
    | st.builds(hf.TakePile, st.lists(groups, max_size=3))
    | st.builds(hf.Discard, cards())
    | st.builds(hf.Adjust, st.integers(0, 3), st.integers(-5000, 5000))
    | st.builds(hf.Answer, st.booleans())
    | st.sampled_from([hf.Draw(), hf.DrawTop(), hf.Deal(), hf.Ask()])
)


def validator(name):
    return Draft202012Validator({"$defs": SCHEMA["$defs"], "$ref": f"#/$defs/{name}"})


def survive(value, cls=None):
    text = hf.to_json(value)
    assert text.isascii()
    assert json.loads(text) == hf.to_dict(value)
    validator(type(value).__name__).validate(json.loads(text))
    loaded = hf.from_json(cls or type(value), text)
    assert loaded == value
    assert hash(loaded) == hash(value)
    assert hf.to_json(loaded) == text
    return loaded


@given(rule_sets())
def test_rule_sets_survive(rules):
    survive(rules)


@given(games(), st.data())
def test_games_views_and_events_survive(game, data):
    survive(game)
    seat = data.draw(st.none() | st.integers(0, len(game.players) - 1))
    survive(hf.view_for(game, seat))
    for before, action, _ in islice(play_randomly(game, 0), 5):
        survive(action, hf.Action)
        events = hf.step(before, action)[1]
        for event in {*events, *hf.redact(events, seat)}:
            survive(event, hf.Event)


@given(games(max_moves=30), any_actions)
def test_any_action_and_its_violation_survive(game, action):
    survive(action, hf.Action)
    if violation := hf.check(game, action):
        survive(violation)


@settings(max_examples=settings().max_examples // 2)
@given(games(max_moves=100), st.integers(0, 80), metas)
def test_records_survive_with_their_undo(game, moves, meta):
    record = hf.Record(game, meta=meta)
    for _, action, _ in islice(play_randomly(game, moves), moves):
        record = record.play(action)
        if record.can_undo:
            record = record.undo().play(action)
    loaded = survive(record)
    assert (loaded.meta, loaded.revision, loaded.at(0)) == (meta, record.revision, game)
    while record.can_undo:
        record, loaded = record.undo(), loaded.undo()
        assert loaded == record
    assert not loaded.can_undo


@given(
    st.lists(st.tuples(st.integers(0, 3), st.integers(-500, 500)), max_size=4),
    st.sampled_from([2, ["Nous", "Eux 🃏"]]),
)
def test_score_pads_survive(rounds, teams):
    pad = hf.ScorePad(hf.CLASSIC, teams)
    for books, extra in rounds:
        pad = pad.add(hf.Tally("K♠ K K", extra=extra), hf.Tally(rank_books={"7": books % 2}))
    loaded = survive(pad)
    assert (loaded.scores, loaded.totals, loaded.winners) == (pad.scores, pad.totals, pad.winners)


@pytest.mark.parametrize("seed", [0, -42, 2**53 + 1, 2**512 - 1, 1 - 2**512])
def test_a_seed_is_written_as_a_string(seed):
    assert hf.to_dict(survive(hf.new_game(seed=seed)))["seed"] == str(seed)


def test_cards_out_of_play_are_saved():
    game = hf.position(hf.CLASSIC, hands=["AS", "9C"], feet=["", ""], stock="4D 5D")
    assert len(hf.to_dict(survive(game))["out_of_play"]) == 5 * 54 - 4


@settings(max_examples=settings().max_examples // 2)
@given(games())
def test_a_loaded_game_plays_on_as_the_original(game):
    loaded = hf.from_json(hf.Game, hf.to_json(game))
    for before, action, _ in islice(play_randomly(game, 1), 300):
        assert hf.legal_actions(loaded) == hf.legal_actions(before)
        expected = hf.step(before, action)
        assert hf.step(loaded, action) == expected
        loaded = hf.apply(loaded, action)


def test_a_game_can_be_saved_and_loaded_at_every_move():
    record = hf.load(SAMPLES / "record.json")
    ending = [action for _, action, _ in play_randomly(record.game, 0)]
    game, loaded, phases = record.at(0), record.at(0), set()
    for action in (*record.actions, *ending):
        game = hf.apply(game, action)
        loaded = hf.from_json(hf.Game, hf.to_json(hf.apply(loaded, action)))
        assert loaded == game
        phases.add(loaded.phase)
    assert phases == set(hf.Phase)


@given(games(), any_actions)
@example(hf.new_game(hf.RuleSet(adjustments=True), seed=1), hf.Adjust(1, 100))
def test_a_loaded_view_serves_a_remote_client(game, action):
    view = hf.view_for(game, game.turn)
    loaded = hf.from_json(hf.View, hf.to_json(view))
    assert hf.legal_actions(loaded) == hf.legal_actions(game)
    assert hf.check(loaded, action) == hf.check(game, action, seat=game.turn)
    ours, theirs = (hf.Draft(each, take_pile=game.phase == "draw") for each in (view, loaded))
    for card in view.hand[:8]:
        targets = theirs.targets(card)
        assert targets == ours.targets(card)
        if targets:
            ours, theirs = ours.add(card, targets[0]), theirs.add(card, targets[0])
    assert (theirs.action, theirs.violation) == (ours.action, hf.check(game, ours.action))


@given(games(), st.data())
def test_hidden_cards_change_nothing_in_a_seats_json(game, data):
    others = [seat for seat in range(len(game.players)) if seat != game.turn]
    seat = data.draw(st.sampled_from([game.turn, None, *others]))
    twin = hf.sample_game(hf.view_for(game, seat), 2**99)
    assert hf.to_json(twin) != hf.to_json(game)
    assert hf.to_json(hf.view_for(twin, seat)) == hf.to_json(hf.view_for(game, seat))


def test_redacted_events_name_no_hidden_card():
    game = hf.new_game(seed=7)
    twin = hf.sample_game(hf.view_for(game, 1), 1)
    assert game.stock[:2] != twin.stock[:2]
    for each in (game, twin):
        assert hf.to_json(hf.redact(hf.step(each, hf.Draw())[1], 1)[0]) == (
            '{"format":1,"type":"cards-drawn","seat":0,"count":2,"cards":null,"replacement":false}'
        )


@pytest.mark.parametrize(
    "cls", [*CLASSES[1:], hf.Group, hf.Player, hf.Team, hf.Score, hf.RoundResult, hf.Tally]
)
def test_every_field_is_written(cls):
    fields = {field.alias for field in attrs.fields(cls)}
    assert fields <= set(SCHEMA["$defs"][cls.__name__]["properties"])


def test_a_field_is_written_even_at_its_default():
    game = hf.new_game(seed=7)
    saved, view = hf.to_dict(game), hf.to_dict(hf.view_for(game, 0))
    for name, data in [("Game", saved), ("View", view), ("Player", saved["players"][0])]:
        assert list(data) == list(SCHEMA["$defs"][name]["properties"])
    assert list(view["rules"]) == list(attrs.fields_dict(hf.RuleSet))
    assert (view["knee_sizes"], view["extra_points"]) == ([0, 0, 0, 0], [0, 0])


def test_the_schema_is_sound_and_takes_every_sample():
    Draft202012Validator.check_schema(SCHEMA)
    documents = [json.loads(text) for text in ALL_FILES + ALL_MESSAGES]
    for document in documents:
        Draft202012Validator(SCHEMA).validate(document)
    definitions = [SCHEMA["$defs"][cls.__name__] for cls in get_args(ANY_DOCUMENT)]
    tags = {each["properties"]["type"]["const"] for each in definitions}
    assert {document["type"] for document in documents} == tags


@pytest.mark.parametrize(
    "change",
    [{"card": "3X"}, {"card": None}, {"format": 2}, {"type": "draw"}, {"seat": 0}],
    ids=str,
)
def test_the_schema_refuses_a_wrong_action(change):
    good = {"format": 1, "type": "discard", "card": "3S"}
    assert validator("Action").is_valid(good)
    assert not validator("Action").is_valid(good | change)


def test_the_shipped_schema_is_current():
    shipped = json.loads(files("handandfoot").joinpath("schema.json").read_text("utf-8"))
    assert shipped == SCHEMA, "run: python -m tests.regenerate"


def test_results_are_the_callers_own():
    hf.json_schema()["$defs"]["Card"]["enum"].clear()
    assert len(hf.json_schema()["$defs"]["Card"]["enum"]) == 53
    hf.to_dict(hf.CLASSIC)["card_values"].clear()
    assert hf.to_dict(hf.CLASSIC)["card_values"]["joker"] == 50


def test_a_client_may_leave_out_a_groups_rank_and_book():
    data = {"format": 1, "type": "lay", "groups": [{"cards": ["KS", "KH", "2C"]}]}
    validator("Action").validate(data)
    assert hf.from_dict(hf.Action, data) == hf.parse_action("meld KS KH 2C")


@pytest.mark.parametrize(
    "call",
    [
        lambda: hf.to_json("draw"),
        lambda: hf.to_dict([hf.Draw()]),
        lambda: hf.to_json(hf.Game),
        lambda: hf.from_json(hf.Card, '"KS"'),
        lambda: hf.from_json("game", "{}"),
        lambda: hf.from_json(hf.Game | None, "null"),
        lambda: hf.from_json(hf.Draw, {"format": 1, "type": "draw"}),
        lambda: hf.from_dict([], {}),
    ],
)
def test_a_wrong_python_type_is_a_type_error(call):
    with pytest.raises(TypeError, match="must be"):
        call()
