"""Checks on the arguments of public functions."""

from enum import StrEnum
from typing import NoReturn, TypeVar

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote

_T = TypeVar("_T")


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {expected}, not {type(value).__name__}")


def require_type(name: str, value: object, kind: type[_T]) -> _T:
    if not isinstance(value, kind):
        article = "an" if kind.__name__[0] in "AEIOUaeiou" else "a"
        raise wrong_type(name, f"{article} {kind.__name__}", value)
    return value


def require_int(name: str, value: object, low: int | None = None, high: int | None = None) -> int:
    """Return `value` if it is a whole number within the bounds. A bool is not one."""
    if isinstance(value, bool) or not isinstance(value, int):
        raise wrong_type(name, "an int", value)
    if (low is not None and value < low) or (high is not None and value > high):
        if high is None:
            allowed = f"at least {low:,}"
        else:
            allowed = f"at most {high:,}" if low is None else f"from {low:,} to {high:,}"
        # Python refuses to write out an enormous int.
        actual = f"{value:,}" if value.bit_length() <= 64 else "a number that large"
        raise HandAndFootError(f"{name} must be {allowed}, not {actual}")
    return value


class CheckedEnum(StrEnum):
    """A set of named values that refuses any other as bad input."""

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        text = require_type(f"a {cls.__name__}", value, str)
        raise HandAndFootError(f"{quote(text)} is not a {cls.__name__}: they are {', '.join(cls)}")
