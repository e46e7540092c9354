"""The type of plain JSON data."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, TypeAlias

from typing_extensions import TypeAliasType

_Json: TypeAlias = str | int | float | bool | Mapping[str, "Json"] | Sequence["Json"] | None

if TYPE_CHECKING:  # mypy cannot follow a TypeAliasType that refers to itself
    Json: TypeAlias = _Json
    """Any value that JSON can hold."""
else:  # and pydantic can follow nothing else
    Json = TypeAliasType("Json", _Json)
