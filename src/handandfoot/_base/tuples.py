"""Copies of what callers pass to frozen values, which must not keep the caller's list."""

from collections.abc import Iterable
from typing import TypeVar

from handandfoot._base.arguments import require_int, require_type, wrong_type

_T = TypeVar("_T")


def tuple_of(name: str, items: Iterable[_T], kind: type[_T]) -> tuple[_T, ...]:
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise wrong_type(name, f"a sequence of {kind.__name__}", items)
    return tuple([require_type(f"each of {name}", item, kind) for item in items])


def as_ints(figures: Iterable[int]) -> tuple[int, ...]:
    return tuple([require_int("each figure", figure) for figure in figures])
