"""Building frozen values whose public constructor takes something other than their fields."""

from typing import TypeVar

_T = TypeVar("_T")


def fill(value: object, **fields: object) -> None:
    for name, each in fields.items():
        object.__setattr__(value, name, each)


def copy_as(cls: type[_T], value: object, **changes: object) -> _T:
    """A `cls` with the fields of `value`, but for the `changes`."""
    copy = object.__new__(cls)
    for field in value.__attrs_attrs__:  # type: ignore[attr-defined]
        name = field.name
        object.__setattr__(copy, name, changes[name] if name in changes else getattr(value, name))
    return copy
