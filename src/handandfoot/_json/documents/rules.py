"""The shape of a rule set, from the kinds of its options."""

from typing import Any, assert_never

from attrs import evolve

from handandfoot._base.json_data import Json
from handandfoot._json.objects import (
    Document,
    Field,
    mapping,
    some_of,
)
from handandfoot._json.shapes import (
    COUNT,
    FLAG,
    POINTS,
    STRING,
    Shape,
    array,
    one_of,
    or_null,
)
from handandfoot._rules.options.catalogue import OPTIONS
from handandfoot._rules.options.declarations import DECLARATIONS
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


def _shape(kind: Kind) -> Shape[Any]:
    """Its reader and writer. It leaves the bounds to the rule set, whose errors name the option."""
    match kind:
        case Flag():
            return FLAG
        case Number():
            number = COUNT if kind.low >= 0 else POINTS
            return or_null(number) if kind.optional else number
        case OneOf():
            return one_of(f"one of {', '.join(map(repr, kind.choices))}", [*kind.choices])
        case Figures():
            return array(_shape(kind.figure), MOST_ROUNDS)
        case Keyed():
            return some_of({key: _shape(value) for key, value in kind.values.items()})
        case ByCount():
            return mapping(STRING, COUNT)
        case SomeOf():
            return array(_shape(kind.word), MOST_ROUNDS)
        case _:
            assert_never(kind)


def _standard(schema: Json) -> Any:  # noqa: ANN401
    """The schema without our own keywords, which a strict validator would refuse."""
    if isinstance(schema, dict):
        return {key: _standard(each) for key, each in schema.items() if not key.startswith("x-")}
    return list(map(_standard, schema)) if isinstance(schema, list) else schema


# A default is part of `RuleSet`'s signature and never changes, so a save may lean on it.
_FIELDS = {
    name: Field(evolve(_shape(each.kind), schema=_standard(OPTIONS[name].schema)), each.default)
    for name, each in DECLARATIONS.items()
}

RULE_SET = Document(
    RuleSet, "rule-set", "Every rule's value. One that is left out has its default.", _FIELDS
)
RULES = RULE_SET.nested("Rules")
