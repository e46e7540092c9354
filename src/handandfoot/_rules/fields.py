"""Converters and validators for one `RuleSet` field at a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, TypeAlias, TypeVar, get_args

from handandfoot._base.arguments import require_int, require_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote, suggestion

if TYPE_CHECKING:
    from typing import Any

    from attrs import Attribute

    _Field: TypeAlias = Attribute[Any]
    _Validator: TypeAlias = Callable[[object, _Field, object], None]

_T = TypeVar("_T")

MOST_ROUNDS = 1000

WildLimit: TypeAlias = Literal["up-to-naturals", "below-naturals", "half-of-naturals", "any"]
FinalDiscard: TypeAlias = Literal["optional", "required", "forbidden"]
RedThrees: TypeAlias = Literal["set-aside", "held"]
BookGrowth: TypeAlias = Literal["closed", "naturals", "any"]
TakeNeeds: TypeAlias = Literal["pair", "pair-or-wild", "playable"]


def _as_tuple(value: _T | Sequence[_T]) -> tuple[_T, ...]:
    if isinstance(value, Sequence) and not isinstance(value, str | bytes):
        return tuple(value[: MOST_ROUNDS + 1])  # enough for `each` to refuse a longer one
    return (value,)


def _without_repeated_end(figures: tuple[_T, ...]) -> tuple[_T, ...]:
    """The last figure repeats anyway, so `(2, 2)` is stored as `(2,)`."""
    end = len(figures)
    while 1 < end <= MOST_ROUNDS and _same(figures[end - 1], figures[end - 2]):
        end -= 1
    return figures[:end]


def _same(first: object, second: object) -> bool:
    return type(first) is type(second) and first == second  # 2.0 must reach the validator


def to_figures(value: int | Sequence[int]) -> tuple[int, ...]:
    return _as_tuple(value)


def to_by_round(value: int | Sequence[int]) -> tuple[int, ...]:
    return _without_repeated_end(_as_tuple(value))


def to_optional_by_round(value: int | Sequence[int | None] | None) -> tuple[int | None, ...]:
    return _without_repeated_end(_as_tuple(value))


def flag(_rules: object, field: _Field, value: object) -> None:
    require_type(field.name, value, bool)


def number(low: int, high: int, *, optional: bool = False) -> _Validator:
    def validate(_rules: object, field: _Field, value: object) -> None:
        if not (optional and value is None):
            require_int(field.name, value, low, high)

    return validate


def each(validate_figure: _Validator, *, at_least: int = 1) -> _Validator:
    def validate(rules: object, field: _Field, value: object) -> None:
        figures = require_type(field.name, value, tuple)
        if not at_least <= len(figures) <= MOST_ROUNDS:
            raise HandAndFootError(
                f"{field.name} must list from {at_least} to {MOST_ROUNDS:,} figures"
            )
        for figure in figures:
            validate_figure(rules, field, figure)

    return validate


def choice(literal: object) -> _Validator:
    choices = get_args(literal)

    def validate(_rules: object, field: _Field, value: object) -> None:
        chosen = require_type(field.name, value, str)
        if chosen not in choices:
            raise HandAndFootError(
                f"{field.name} must be one of {', '.join(map(repr, choices))}, "
                f"not {quote(chosen)}{suggestion(chosen, choices)}"
            )

    return validate
