"""Loading trusts nothing."""

import json
import re
from collections import OrderedDict
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import handandfoot as hf
from tests.formats.mutations import (
    ALL_FILES,
    ALL_MESSAGES,
    ANY_DOCUMENT,
    MESSAGES,
    load_and_use,
    mutated,
    places,
    sample,
)

GONE = object()


def changed(name, path, value):
    """A sample document or message, with the value at a dotted path changed."""
    messages = {message["type"]: message for message in map(json.loads, MESSAGES)}
    data = parent = messages.get(name) or sample(name)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        parent = parent[step]
    if value is GONE:
        del parent[last]
    else:
        parent[last] = value
    return data


def refused(message):
    return pytest.raises(hf.HandAndFootError, match=re.escape(message))


@pytest.mark.parametrize(
    ("name", "path", "value", "message"),
    [
        ("game", "stock.0", GONE, "cards: 3C is missing"),
        ("game", "out_of_play", ["KS"], "cards: KS appears 3 times"),
        ("game", "players.1.hand.2", "1H", "players[1].hand[2]: expected a card, not '1H'"),
        ("game", "players.1.hand.2", 11, "players[1].hand[2]: expected a card, not 11"),
        ("game", "players.1.hand", "KS", "players[1].hand: expected an array, not 'KS'"),
        ("game", "players.1", [], "players[1]: expected an object, not an array"),
        ("game", "players", [{}] * 13, "players: expected at most 12 items, not 13"),
        ("game", "teams.0.melds.0.cards.0", "4D", "teams[0].melds[0]: 4D does not belong"),
        ("game", "rules.wild_limit", "half-of-naturals!", "(did you mean 'half-of-naturals'?)"),
        ("game", "rules.book_size", 5, "teams[0].books[0]: it holds 4 cards, and 5 make a book"),
        ("game", "rules.book_size", 2, "rules: book_size must be from 3 to 100, not 2"),
        ("game", "rules", "classic", "rules: expected an object, not 'classic'"),
        ("game", "rules.card_values.ace", 5, "rules.card_values: unknown field 'ace'"),
        ("game", "rules.card_values.A", "5", "rules.card_values.A: expected a whole number"),
        ("game", "rules.wild_melds", 1, "rules.wild_melds: expected true or false, not 1"),
        ("game", "rules.peeking", True, "unknown field 'peeking' (is it from a later release?)"),
        ("game", "teams.1.books.0.kind", "dirty", "books[0].kind: the other fields make it clean"),
        ("game", "teams.1.has_opened", False, "has_opened: the other fields make it true"),
        ("game", "turn", True, "turn: expected a whole number, not true"),
        ("game", "turn", None, "turn: expected a whole number, not null"),
        ("game", "turn", {}, "turn: expected a whole number, not an object"),
        ("game", "turn", 1.5, "turn: expected a whole number from 0 to 11, not 1.5"),
        ("game", "turn", float("nan"), "turn: expected a whole number from 0 to 11, not nan"),
        ("game", "turn", float("inf"), "from 0 to 11, not a number that large"),
        ("game", "move_count", 10**400, "move_count: expected a whole number from 0 to 9,007"),
        ("game", "turn", 4, "turn must be from 0 to 3, not 4"),
        ("game", "turn", GONE, "the field 'turn' is missing"),
        ("game", "trun", 0, "unknown field 'trun' (did you mean 'turn'?)"),
        ("game", "seed", 7, "seed: expected a string of up to 155 digits"),
        ("game", "seed", "7\n", "seed: expected a string of up to 155 digits"),
        ("game", "seed", "9" * 155, "seed: seed must fit in 512 bits"),
        ("game", "format", 2, "format: it is 2, and this release reads up to 1: upgrade"),
        ("game", "format", "1", "format: expected a whole number, not '1'"),
        ("game", "format", GONE, "the field 'format' is missing"),
        ("game", "type", "games", "type: expected a type of document, not 'games'"),
        ("view", "hand.0", GONE, "hand: it should hold 6 cards"),
        ("view", "stock_size", 47, "they count more cards than the packs have left"),
        ("record", "actions.1", "discard JK JK", "actions[1]: 'discard' takes one card"),
        ("record", "actions.1", "draw", "actions[1]: this action is illegal: You have drawn"),
        ("record", "actions.1", "pass", "actions[1]: 'pass' is not an action"),
        ("record", "actions.1", 5, "actions[1]: expected a string, not 5"),
        ("record", "actions.114", GONE, "actions: they do not lead from the start"),
        ("record", "revision", 3, "revision must be at least 115, not 3"),
        ("record", "start.stock.0", GONE, "start: cards: "),
        ("record", "game.results.0.scores.1.total", 0, "scores[1].total: the other fields make"),
        ("record", "meta", [], "meta: expected an object, not an array"),
        ("record", "meta.seconds", float("nan"), "meta: meta cannot hold nan"),
        ("record", "meta.names.0", "\ud800", "surrogate"),
        ("score-pad", "tallies.0.1.went_out", True, "round 1, Them: only one team goes out"),
        ("score-pad", "tallies.0.0.melds", "K K 9 9 x", "tallies[0][0]: "),
        ("score-pad", "teams.1", "Us", "two teams are named 'Us'"),
        ("violation", "message", "\udfff", "message: '\\udfff' is half of a surrogate pair"),
        ("lay", "groups.0.cards", [], "groups[0]: a group needs at least one card"),
        ("foot-picked-up", "count", 3, "cards: expected 3 cards, as count says"),
        ("round-dealt", "first_seat", 2, "first_seat: that seat has no hand"),
        ("round-ended", "totals", [1], "totals: two or more teams each need a score"),
        (
            "game-ended",
            "conceded",
            1,
            "conceded: expected a team with a total, in a game that ended early",
        ),
        (
            "cards-melded",
            "all_cards",
            ["QS"],
            "all_cards: expected them to end with the cards laid",
        ),
        ("game-ended", "winners", [1], "winners: expected the teams with the highest total"),
    ],
    ids=lambda value: ascii(value)[:24] if value is not GONE else "gone",
)
def test_a_fault_is_named_with_its_place(name, path, value, message):
    data = changed(name, path, value)
    with refused(message):
        hf.from_dict(ANY_DOCUMENT, data)
    with refused(message):
        hf.from_json(ANY_DOCUMENT, json.dumps(data))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the text is empty"),
        (" \n", "the text is empty"),
        ("null", "expected an object, not null"),
        ("draw", "line 1, column 1: the JSON is not valid"),
        ('{"format": 1,\n"type": "draw",}', "line 2, column"),
        ('{"format": 1, "type": "draw"} {}', "the JSON is not valid at '{}' (Extra data)"),
        ("// saved\n{}", "line 1, column 1: the JSON is not valid at '// saved'"),
        ('{"format": 1, "type": "dr', "the JSON is cut off"),
        ('{"format": 1, ', "the JSON is cut off"),
        ('{"format": 1, "type": "deal", "type": "draw"}', "'type' appears more than once"),
        ('{"format": 1e999}', "not a number that large"),
        ('{"format": ' + "9" * 100_000 + "}", "not a number that large"),
        ("[" * 40 + "]" * 40, "expected an object, not an array"),
        ("[" * 41 + "]" * 41, "expected an object, not an array"),
        (" " * 250_001, "longer than the limit of 250,000 characters"),
        (b"\xff\xfe{", "cut off"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_bad_text_is_refused(text, message):
    with refused(message):
        hf.from_json(hf.Action, text)


@pytest.mark.parametrize("text", ['{"a":' * 40_000, '["\\\\",' + "[" * 100_000], ids=len)
def test_deep_text_that_is_cut_off_is_refused_for_the_fault_met_first(text):
    # From Python 3.14, the size of the stack decides how deep the parser gets.
    with pytest.raises((RecursionError, json.JSONDecodeError)) as met:
        json.loads(text)
    with refused("nested deeper than the limit of 40" if met.type is RecursionError else "cut off"):
        hf.from_json(hf.Action, text)


def test_only_an_action_has_the_smaller_limit():
    text = hf.to_json(hf.CLASSIC)
    assert hf.from_json(hf.RuleSet, text.ljust(16_000_000)) == hf.CLASSIC
    with refused("longer than the limit of 16,000,000 characters"):
        hf.from_json(hf.RuleSet, text.ljust(16_000_001))


@pytest.mark.parametrize(
    ("cls", "message"),
    [
        (hf.Game, "type: expected 'game', not 'view'"),
        (hf.Action, "type: expected an action, not 'view'"),
        (hf.Event, "type: expected an event, not 'view'"),
        (hf.Game | hf.Record, "type: expected 'game' or 'record', not 'view'"),
    ],
)
def test_another_kind_of_document_is_refused(cls, message):
    with refused(message):
        hf.from_dict(cls, sample("view"))


def test_data_that_json_cannot_hold_is_refused():
    loop = {}
    loop["again"] = loop
    for path, value, message in [
        ("meta", loop, "nested at most 32 deep"),
        ("meta.when", {1}, "meta: each value in meta must be JSON data, not set"),
        ("game.pile", b"KS", "game.pile: expected an array, not a Python bytes"),
        ("game.5", 0, "game: expected each key to be a string, not 5"),
    ]:
        with refused(message):
            hf.from_dict(hf.Record, changed("record", path, value))


def test_half_a_surrogate_pair_is_never_written():
    with refused("message: '\\ud800' is half of a surrogate pair"):
        hf.to_json(hf.Violation(code=hf.ViolationCode.GAME_OVER, message="\ud800"))


def test_brackets_in_strings_and_the_deepest_meta_are_within_the_limit():
    meta = {"text": '\\"' + "[" * 100}
    for _ in range(31):
        meta = {"inner": meta}
    record = hf.Record(hf.new_game(seed=0), meta=meta)
    assert hf.from_json(hf.Record, hf.to_json(record)).meta == meta


def test_whole_numbers_may_be_written_with_a_point():
    data = sample("game")
    for parent, key in places(data):
        if type(parent[key]) is int:
            parent[key] = float(parent[key])
    game = hf.from_dict(hf.Game, data)
    assert hf.to_json(game) == hf.to_json(hf.from_dict(hf.Game, sample("game")))


def test_a_save_cut_off_anywhere_is_refused():
    text = json.dumps(sample("record"))
    for length in range(1, len(text), 7):
        with pytest.raises(hf.HandAndFootError, match=r"^line 1, column \d+: the JSON is cut off"):
            hf.from_json(hf.Record, text[:length])


@pytest.mark.no_cover
def test_mutated_documents_load_sound_or_are_refused():
    chance = Random(0)
    loaded = [
        load_and_use(mutated(text, lambda count: int(chance.random() * count)))
        for text in ALL_FILES * 200 + ALL_MESSAGES * 30
    ]
    assert 50 < sum(loaded) < len(loaded) / 2


@given(st.sampled_from(ALL_FILES + ALL_MESSAGES), st.text() | st.binary(), st.data())
def test_spliced_text_loads_sound_or_is_refused(text, splice, data):
    load_and_use(splice)
    whole = text.encode() if isinstance(splice, bytes) else text
    start = data.draw(st.integers(0, len(whole)))
    load_and_use(whole[:start] + splice + whole[start + data.draw(st.integers(0, 5)) :])


def test_rules_that_were_read_before_excuse_no_others():
    data = sample("view")
    assert hf.from_dict(hf.View, data).rules.wild_melds
    assert hf.from_dict(hf.View, data | {"rules": OrderedDict(data["rules"])}).rules.wild_melds
    data["rules"]["wild_melds"] = 1  # which equals True
    with refused("rules.wild_melds: expected true or false, not 1"):
        hf.from_dict(hf.View, data)
