"""The shape of a rule set, from the kinds of its options."""

from collections.abc import Mapping
from typing import Any, assert_never

from attrs import evolve

from handandfoot._json.objects import (
    Document,
    Field,
    Object,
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
    remembered,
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

# Release 1.0.0 wrote these, and refuses any other. This list never changes.
_FIRST_OPTIONS = """
    packs extra_packs jokers_per_pack hand_size foot_size redeal_start_card rounds target_score
    opening_minimums opening_thresholds draw_count reshuffles pile_take take_needs take_wild_top
    take_before_opening take_needs_full_pile wild_freezes_pile book_size book_growth wild_limit
    max_wilds wild_melds red_threes clean_books_to_go_out dirty_books_to_go_out
    wild_books_to_go_out final_discard partner_in_foot_to_go_out partner_consent_to_go_out
    card_values clean_book_bonus dirty_book_bonus wild_book_bonus rank_book_bonuses
    score_cards_in_books going_out_bonus red_three_bonus red_threes_need_opening
""".split()  # noqa: SIM905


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
RULE_FIELDS = {
    name: Field(_shape(declared.kind), declared.default, later=name not in _FIRST_OPTIONS)
    for name, declared in DECLARATIONS.items()
}

RULE_SET = Document(
    RuleSet,
    "rule-set",
    "Every rule's value. One added since release 1.0.0 is left out while it has its default.",
    RULE_FIELDS,
)


def _as_written(field: Field, kind: Kind) -> Field:
    """A key with a standard value may be left out by hand, but is always written."""
    if not (isinstance(kind, Keyed) and kind.standard):
        return field
    schema = field.shape.schema | {"required": list(kind.standard)}
    return evolve(field, shape=evolve(field.shape, schema=schema))


_WRITTEN = {name: _as_written(each, DECLARATIONS[name].kind) for name, each in RULE_FIELDS.items()}
RULES = remembered(Object("Rules", RULE_SET.description, RuleSet, _WRITTEN).nested(as_written=True))
