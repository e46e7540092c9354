"""The library's base error, and the checks that every layer runs on its input."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NoReturn, TypeVar

_T = TypeVar("_T")
_LONGEST_QUOTE = 40


class HandAndFootError(ValueError):
    """Bad input: a rule set, table, card, action or file that cannot be used.

    The message names the cause. A value of the wrong Python type raises
    :class:`TypeError` instead.
    """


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


class Choice(StrEnum):
    """A set of named values that refuses any other as bad input."""

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        text = require_type(f"a {cls.__name__}", value, str)
        raise HandAndFootError(f"{quote(text)} is not a {cls.__name__}: they are {', '.join(cls)}")


def quote(text: str) -> str:
    """A user's text as an error message shows it: escaped, and never long."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def suggestion(word: str, known: Iterable[str]) -> str:
    """A clause offering the known word nearest to `word`, or nothing if none is near."""
    import difflib  # only errors need it, and it is slow to import

    nearest = difflib.get_close_matches(word[: 2 * _LONGEST_QUOTE], list(known), n=1)
    return f" (did you mean {nearest[0]!r}?)" if nearest else ""


def counted(count: int, noun: str) -> str:
    """Such as "1 card" or "3 cards"."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
