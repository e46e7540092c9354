"""What a settings screen needs: the options' descriptions, and the checks on an edit."""

import json
import re
from random import Random

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import handandfoot as hf
from handandfoot.strategies import rule_sets
from tests.search.brute_force import random_position
from tests.wording.test_causes import attempts

NAMES = st.sampled_from(list(hf.OPTIONS))
WORDS = st.sampled_from(["", "7", "07", "K", "joker", "clean", "dirty", "any", "none", "\ud800"])
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-1, 8) | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=4,
)
BAD_VALUE = ("not-", "wrong-length", "unknown-entry", "repeated-entry")


def inside(schema):
    """Values that fit a schema, at its bounds too, made from nothing but the schema."""
    if "anyOf" in schema or "oneOf" in schema:
        return st.one_of([inside(each) for each in schema.get("anyOf") or schema["oneOf"]])
    if "const" in schema:
        return st.just(schema["const"])
    if schema["type"] == "integer":
        bounds = st.sampled_from([schema["minimum"], schema["maximum"]])
        return st.integers(*schema["x-usual-range"]) | bounds
    if schema["type"] == "array":
        unique = schema.get("uniqueItems", False)
        return st.lists(
            inside(schema["items"]), min_size=schema.get("minItems", 0), max_size=3, unique=unique
        )
    if "properties" in schema:
        entries = {key: inside(each) for key, each in schema["properties"].items()}
        return st.fixed_dictionaries({}, optional=entries)
    if schema["type"] == "object":
        keys = st.sampled_from(schema["propertyNames"]["enum"])
        return st.dictionaries(keys, inside(schema["additionalProperties"]), max_size=3)
    return {"boolean": st.booleans(), "null": st.none()}[schema["type"]]


def just_outside(schema):
    """Values that each break one of a schema's limits."""
    if "anyOf" in schema:
        yield from just_outside(schema["anyOf"][0])
    elif schema["type"] == "integer":
        yield from (schema["minimum"] - 1, schema["maximum"] + 1, 1.5, True, "1")
    elif schema["type"] == "array":
        yield from ([each] for each in just_outside(schema["items"]))
        if "maxItems" in schema:
            figure = schema["items"].get("anyOf", [schema["items"]])[0]["maximum"]
            yield [figure] * (schema["maxItems"] + 1)
        yield from [[]] * schema.get("minItems", 0)
    elif schema["type"] == "object":
        entries = schema.get("properties") or {"1": schema["additionalProperties"]}
        yield from ({key: bad} for key, each in entries.items() for bad in just_outside(each))
        yield from ({"0": 5}, {"201": 5}, [], 5)
    else:
        yield from ("another", 1)


def passes_its_own_check(name, value):
    return not any(each.cause.startswith(BAD_VALUE) for each in hf.check_rules({name: value}))


def edits(most):
    pairs = NAMES.flatmap(lambda name: st.tuples(st.just(name), inside(hf.OPTIONS[name].schema)))
    return st.lists(pairs, max_size=most).map(dict)


def test_every_option_is_described_once_in_a_players_words():
    assert list(hf.OPTIONS) == list(attrs.fields_dict(hf.RuleSet))
    options = hf.OPTIONS.values()
    assert len({option.label for option in options}) == len(options)
    topics = [option.topic for option in options]
    assert topics == sorted(topics, key=topics.index)
    for option in options:
        assert not re.search(r"[_`=]|None|True|False", option.label + option.help), option.name
        assert option.default == hf.to_dict(hf.KITCHEN_TABLE)[option.name]
    with pytest.raises(TypeError):
        hf.OPTIONS["packs"] = None


@pytest.mark.parametrize("option", hf.OPTIONS.values(), ids=hf.OPTIONS)
def test_a_schema_has_the_true_bounds_and_is_the_published_one(option):
    Draft202012Validator.check_schema(option.schema)
    validator = Draft202012Validator(option.schema)
    assert validator.is_valid(option.default)
    for value in just_outside(option.schema):
        assert not validator.is_valid(value), value
        assert not passes_its_own_check(option.name, value), value
    standard = json.loads(
        json.dumps(option.schema),
        object_hook=lambda each: {key: each[key] for key in each if not key.startswith("x-")},
    )
    definitions = hf.json_schema()["$defs"]
    for name in ("RuleSet", "Rules"):
        assert definitions[name]["properties"][option.name] == standard


@given(edits(12))
def test_a_value_inside_its_schema_passes_its_own_check(changes):
    for name, value in changes.items():
        Draft202012Validator(hf.OPTIONS[name].schema).validate(value)
        assert passes_its_own_check(name, value)


@given(edits(6), st.sampled_from(list(hf.named_rules().items())))
def test_rules_made_from_the_options_come_back_from_text_and_from_changes(changes, named):
    while problems := hf.check_rules(changes):
        del changes[next((name for name in problems[0].options if name in changes), min(changes))]
    rules, (name, base) = hf.KITCHEN_TABLE.replace(**changes), named
    assert hf.parse_rules(hf.dump_rules(rules, base=name)) == rules
    assert hf.parse_rules(hf.dump_rules(rules)) == rules
    assert base.replace(**rules.changes_from(base)) == rules


@settings(max_examples=settings().max_examples * 5)
@given(
    st.sampled_from(list(hf.named_rules().values())),
    edits(4) | st.dictionaries(NAMES | WORDS, ANY_JSON, max_size=2) | ANY_JSON,
    st.none() | st.integers(1, 13) | ANY_JSON,
    st.none() | st.none() | st.integers(1, 5) | ANY_JSON,
)
def test_there_is_no_problem_exactly_when_the_rules_can_be_dealt(base, changes, players, teams):
    problems = hf.check_rules(changes, base=base, players=players, teams=teams)
    try:
        rules = base.replace(**changes)
        if (players, teams) != (None, None):
            hf.new_game(rules, players=4 if players is None else players, teams=teams, seed=1)
    except (hf.HandAndFootError, TypeError):
        assert problems
    else:
        assert problems == ()
    for problem in problems:
        assert set(problem.options) <= set(hf.OPTIONS)
        assert problem.facts.keys() == hf.CAUSES[problem.cause].facts.keys()
        assert "_" not in problem.message.encode().decode() or problem.cause.startswith("unknown")


def test_every_problem_is_found_at_once_and_none_comes_of_another():
    changes = {
        "hand_size": 0,
        "card_values": {"K": -1, "joker": "lots", "A": None},
        "take_wild_top": True,
        "wild_books_to_go_out": 1,
        "rounds": None,
        "target_score": "many",  # so it is not also missing
    }
    found = [(each.cause, each.options) for each in hf.check_rules(changes, players=5, teams=2)]
    assert found == [
        ("not-in-range", ("hand_size",)),
        ("not-in-range", ("card_values",)),
        ("not-in-range", ("card_values",)),
        ("not-in-range", ("target_score",)),
        ("unequal-teams", ()),
        ("wild-top-needs-wild-melds", ("take_wild_top", "wild_melds")),
        ("wild-books-need-wild-melds", ("wild_books_to_go_out", "wild_melds")),
    ]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (
            {"card_values": {"joker": -1}},
            '"Card values", for jokers, takes a whole number from 0 to 1,000,000.',
        ),
        (
            {"book_counts_as": {"clean": "wild"}},
            '"What a spare book counts as", for a spare clean book, takes only "A dirty book".',
        ),
        (
            {"first_book_clean": ["3"]},
            '"Ranks whose first book is clean" names black threes, '
            'which needs "Black threes" set to "Melded like any rank".',
        ),
    ],
)
def test_a_message_uses_labels_and_titles(changes, message):
    assert list(map(str, hf.check_rules(changes))) == [message]


def test_the_piles_options_are_idle_where_nobody_takes_it():
    pile = {name for name, option in hf.OPTIONS.items() if option.topic == "The pile"}
    assert pile - set(hf.idle_options(hf.RuleSet(pile_take=0))) == {"pile_take"}
    drawing_the_top = hf.RuleSet(pile_take=0, draw_top_discard=True)
    assert "wild_freezes_pile" not in hf.idle_options(drawing_the_top)
    assert not pile & set(hf.idle_options(hf.RuleSet(pile_take=[0, 7], take_needs="playable")))


def all_that_happens(rules, seed):
    """Listings, verdicts and scores, from a small position and from a deal."""
    chance = Random(seed)
    small = random_position(rules, chance, chance.choice(["draw", "play"]))
    for game in (small, hf.new_game(rules, players=2, seed=seed)):
        for _ in range(25):
            actions = hf.legal_actions(game)
            yield actions, game.totals, game.results, game.winners
            if not actions:
                break
            yield [hf.check(game, action) for action in attempts(game, chance)]
            game = hf.apply(game, actions[0] if chance.random() < 0.5 else chance.choice(actions))


@settings(max_examples=max(2, settings().max_examples // 3))
@given(rule_sets(), st.sampled_from([{}, {"pile_take": 0}]), st.integers(0, 999), st.data())
def test_changing_an_idle_option_changes_nothing(rules, more, seed, data):
    rules = rules.replace(packs=40, jokers_per_pack=2, **more)
    before = list(all_that_happens(rules, seed))
    for name in hf.idle_options(rules):
        value = getattr(rules, name)
        other = not value if isinstance(value, bool) else data.draw(inside(hf.OPTIONS[name].schema))
        if not hf.check_rules({name: other}, base=rules):
            assert list(all_that_happens(rules.replace(**{name: other}), seed)) == before, name
