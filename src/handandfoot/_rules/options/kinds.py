"""The kinds of value that an option can have.

A kind checks a value and puts it in its stored form. JSON, rule files, the Hypothesis
strategies and the manual each read the same description.
"""

import re
from collections.abc import Mapping, Sequence, Set
from typing import TypeAlias

from attrs import frozen

from handandfoot._base.arguments import require_int, require_type, wrong_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.frozen_mapping import FrozenMapping
from handandfoot._base.phrases import quote, suggestion

MOST_ROUNDS = 1000
MOST_POINTS = 1_000_000
MOST_TOTAL = 100_000_000


class Flag:
    """True or false."""

    def checked(self, name: str, value: object) -> bool:
        return require_type(name, value, bool)


@frozen(eq=False, repr=False)
class Number:
    """A whole number within bounds, or `None` if that has a title."""

    low: int
    high: int
    usual: tuple[int, int]  # the range that real games use
    sample: range  # the values to test with: small ones, which keep games short
    none: str | None = None  # what `None` means, in a player's words
    none_in_files: str = "none"

    @property
    def optional(self) -> bool:
        return self.none is not None

    def checked(self, name: str, value: object) -> int | None:
        if self.optional and value is None:
            return None
        return require_int(name, value, self.low, self.high)


@frozen(eq=False, repr=False)
class OneOf:
    """One of a few words, each with a title."""

    choices: Mapping[str, str]

    def checked(self, name: str, value: object) -> str:
        chosen = require_type(name, value, str)
        if chosen not in self.choices:
            raise HandAndFootError(
                f"{name} must be one of {', '.join(map(repr, self.choices))}, "
                f"not {quote(chosen)}{suggestion(chosen, self.choices)}"
            )
        return chosen


@frozen(eq=False, repr=False)
class Figures:
    """One number or a sequence of them, stored as a tuple."""

    figure: Number
    fewest: int = 1
    by_round: bool = False  # a number for each round, the last repeating; `RoundRules` has it

    def checked(self, name: str, value: object) -> tuple[int | None, ...]:
        given = _as_sequence(value)
        if not self.fewest <= len(given) <= MOST_ROUNDS:
            raise HandAndFootError(
                f"{name} must list from {self.fewest} to {MOST_ROUNDS:,} numbers"
            )
        figures = [self.figure.checked(name, figure) for figure in given]
        while self.by_round and len(figures) > 1 and figures[-1] == figures[-2]:
            figures.pop()  # it repeats anyway, so `2` and `(2, 2)` are the same rule
        return tuple(figures)


@frozen(eq=False, repr=False)
class Keyed:
    """A mapping from some known keys, laid over the `standard` values."""

    values: Mapping[str, Number | OneOf]
    titles: Mapping[str, str]
    standard: Mapping[str, int] = FrozenMapping()

    def checked(self, name: str, value: object) -> Mapping[str, object]:
        table: dict[str, object] = dict(self.standard)
        for key, item in self.entries(name, value).items():
            table[key] = self.values[key].checked(f"{name}['{key}']", item)
        return FrozenMapping((key, table[key]) for key in self.values if key in table)

    def entries(self, name: str, value: object) -> dict[str, object]:
        """The mapping with its keys checked."""
        entries = {}
        for given, item in _as_mapping(name, value).items():
            key, keys = require_type(f"each key of {name}", given, str), self.values
            if key not in keys:
                raise HandAndFootError(
                    f"{name} has no key {quote(key)}{suggestion(key, keys)}; "
                    f"its keys are {', '.join(keys)}"
                )
            entries[key] = item
        return entries


@frozen(eq=False, repr=False)
class ByCount:
    """A mapping from counts to numbers. A count may come as digits, as files have it."""

    count: Number
    value: Number

    def checked(self, name: str, value: object) -> Mapping[int, int | None]:
        return FrozenMapping(
            (count, self.value.checked(f"{name}[{count}]", item))
            for count, item in sorted(self.entries(name, value).items())
        )

    def entries(self, name: str, value: object) -> dict[int, object]:
        """The mapping with its keys checked, as numbers."""
        entries: dict[int, object] = {}
        for key, item in _as_mapping(name, value).items():
            if isinstance(key, str) and not re.fullmatch("[0-9]{1,9}", key):
                raise HandAndFootError(f"each key of {name} must be a count, not {quote(key)}")
            number = int(key) if isinstance(key, str) else key
            count = require_int(f"each key of {name}", number, self.count.low, self.count.high)
            if count in entries:
                raise HandAndFootError(f"{name} has the key {count} twice")
            entries[count] = item
        return entries


@frozen(eq=False, repr=False)
class SomeOf:
    """Any of a few words, stored as a tuple in their own order."""

    word: OneOf

    def checked(self, name: str, value: object) -> tuple[str, ...]:
        given = value if isinstance(value, Set) else _as_sequence(value)
        if len(given) > MOST_ROUNDS:
            raise HandAndFootError(f"{name} may list at most {MOST_ROUNDS:,} entries")
        chosen = {self.word.checked(f"each of {name}", each) for each in given}
        return tuple(each for each in self.word.choices if each in chosen)


Kind: TypeAlias = Flag | Number | OneOf | Figures | Keyed | ByCount | SomeOf


def _as_sequence(value: object) -> Sequence[object]:
    if isinstance(value, Sequence) and not isinstance(value, str | bytes):
        return value[: MOST_ROUNDS + 1]  # enough to refuse a longer one
    return (value,)


def _as_mapping(name: str, value: object) -> Mapping[object, object]:
    if not isinstance(value, Mapping):
        raise wrong_type(name, "a mapping", value)
    return value
