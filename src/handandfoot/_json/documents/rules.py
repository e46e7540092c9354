"""The shape of a rule set, from the kinds of its options."""

from collections.abc import Mapping
from typing import Any, assert_never

from attrs import evolve

from handandfoot._json.objects import (
    Document,
    Field,
    mapping,
    read_field,
    read_object,
    refuse_unknown,
)
from handandfoot._json.shapes import (
    COUNT,
    FLAG,
    POINTS,
    STRING,
    Shape,
    array,
    named,
    one_of,
    or_null,
)
from handandfoot._rules.options.declarations import DECLARATIONS, RANK_KEYS
from handandfoot._rules.options.kinds import (
    MOST_ROUNDS,
    ByCount,
    Figures,
    Flag,
    Keyed,
    Kind,
    Number,
    OneOf,
    SomeOf,
)
from handandfoot._rules.ruleset import RuleSet


def _some_of(shapes: Mapping[str, Shape[Any]]) -> Shape[Mapping[str, Any]]:
    """An object with any of these keys."""

    def read(data: object) -> Mapping[str, object]:
        given = read_object(data)
        refuse_unknown(given, shapes)
        return {key: read_field(given, key, shapes[key]) for key in shapes if key in given}

    properties = {key: shape.schema for key, shape in shapes.items()}
    return Shape(
        dict, read, {"type": "object", "properties": properties, "additionalProperties": False}
    )


BY_RANK = named("ByRank", "Figures for some ranks.", _some_of(dict.fromkeys(RANK_KEYS, COUNT)))
_BY_ROUND = named(
    "ByRound", "A figure for each round. The last one repeats.", array(COUNT, MOST_ROUNDS)
)


_COUNTS = mapping(STRING, COUNT)
_BY_COUNT = evolve(_COUNTS, schema=_COUNTS.schema | {"propertyNames": {"pattern": "^[0-9]+$"}})


def _shape(kind: Kind) -> Shape[Any]:
    """It leaves the bounds to the rule set, whose errors name the option."""
    match kind:
        case Flag():
            return FLAG
        case Number():
            number = COUNT if kind.low >= 0 else POINTS
            return or_null(number) if kind.optional else number
        case OneOf():
            return one_of(f"one of {', '.join(map(repr, kind.choices))}", kind.choices)
        case Figures():
            figure = _shape(kind.figure)
            return _BY_ROUND if kind.by_round and figure is COUNT else array(figure, MOST_ROUNDS)
        case Keyed():
            shapes = {key: _shape(value) for key, value in kind.values.items()}
            return BY_RANK if tuple(shapes) == RANK_KEYS else _some_of(shapes)
        case ByCount():
            return _BY_COUNT
        case SomeOf():
            return array(_shape(kind.word), MOST_ROUNDS)
        case _:
            assert_never(kind)


# A default is part of `RuleSet`'s signature and never changes, so a save may lean on it.
_FIELDS = {name: Field(_shape(each.kind), each.default) for name, each in DECLARATIONS.items()}

RULE_SET = Document(
    RuleSet, "rule-set", "Every rule's value. One that is left out has its default.", _FIELDS
)
RULES = RULE_SET.nested("Rules")
