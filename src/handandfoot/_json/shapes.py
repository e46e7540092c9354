"""Shapes for plain JSON values: numbers, strings and arrays."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, TypeAlias, TypeVar

from attrs import frozen

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.json_data import Json
from handandfoot._base.phrases import counted, quote, suggestion

_T = TypeVar("_T")

Schema: TypeAlias = dict[str, Json]

LARGEST_NUMBER = 2**53 - 1  # JavaScript rounds anything larger


@frozen
class Shape(Generic[_T]):
    """How one kind of value is written, how it is read and checked, and its JSON Schema."""

    write: Callable[[_T], Json]
    read: Callable[[object], _T]
    schema: Schema
    definitions: Mapping[str, Schema] = {}  # the named schemas that `schema` refers to


class Misfit(HandAndFootError):
    """Data that does not fit its shape. The place is gathered as the error rises."""

    def __init__(self, problem: str, place: str = "") -> None:
        super().__init__(f"{place.removeprefix('.')}: {problem}" if place else problem)
        self.problem, self.place = problem, place


def inside(step: str, error: HandAndFootError) -> Misfit:
    """`error`, placed under `step`, such as ".hand" or "[3]"."""
    if isinstance(error, Misfit):
        return Misfit(error.problem, step + error.place)
    return Misfit(str(error), step)


def expected(wanted: str, data: object) -> HandAndFootError:
    return HandAndFootError(f"expected {wanted}, not {_in_words(data)}")


def _in_words(data: object) -> str:
    if data is None or isinstance(data, bool):
        return "null" if data is None else str(data).lower()
    if isinstance(data, str):
        return quote(data)
    if isinstance(data, int | float):
        return "a number that large" if abs(data) > LARGEST_NUMBER else str(data)
    if isinstance(data, list | tuple):
        return "an array"
    return "an object" if isinstance(data, Mapping) else f"a Python {type(data).__name__}"


def named(name: str, description: str, shape: Shape[_T]) -> Shape[_T]:
    """The same shape, with its schema under `$defs`."""
    definition = {"description": description, **shape.schema}
    reference: Schema = {"$ref": f"#/$defs/{name}"}
    return Shape(shape.write, shape.read, reference, {**shape.definitions, name: definition})


def integer(low: int = 0, high: int = LARGEST_NUMBER) -> Shape[int]:
    def read(data: object) -> int:
        # JSON has one kind of number, and some languages write 7 as 7.0.
        if isinstance(data, bool) or not isinstance(data, int | float):
            raise expected("a whole number", data)
        if not low <= data <= high or data != int(data):
            raise expected(f"a whole number from {low:,} to {high:,}", data)
        return int(data)

    return Shape(int, read, {"type": "integer", "minimum": low, "maximum": high})


def _read_flag(data: object) -> bool:
    if not isinstance(data, bool):
        raise expected("true or false", data)
    return data


def read_string(data: object) -> str:
    if not isinstance(data, str):
        raise expected("a string", data)
    try:
        data.encode()
    except UnicodeEncodeError as error:
        half = ascii(data[error.start])
        raise HandAndFootError(f"{half} is half of a surrogate pair, not a character") from None
    return data


FLAG = Shape(bool, _read_flag, {"type": "boolean"})
STRING = Shape(read_string, read_string, {"type": "string"})
COUNT = integer()
POINTS = integer(-LARGEST_NUMBER)


def one_of(noun: str, values: Sequence[_T]) -> Shape[_T]:
    """One of `values`, each written as its `str`."""
    by_text = {str(value): value for value in values}
    texts = {value: text for text, value in by_text.items()}

    def read(data: object) -> _T:
        if isinstance(data, str) and data in by_text:
            return by_text[data]
        hint = suggestion(data, by_text) if isinstance(data, str) else ""
        raise HandAndFootError(f"{expected(noun, data)}{hint}")

    return Shape(texts.__getitem__, read, {"enum": list(by_text)})


def or_null(shape: Shape[_T]) -> Shape[_T | None]:
    return Shape(
        lambda value: None if value is None else shape.write(value),
        lambda data: None if data is None else shape.read(data),
        {"anyOf": [shape.schema, {"type": "null"}]},
        shape.definitions,
    )


def array(item: Shape[_T], most: int) -> Shape[Sequence[_T]]:
    """Up to `most` items, read as a tuple."""

    def read(data: object) -> tuple[_T, ...]:
        if not isinstance(data, list | tuple):
            raise expected("an array", data)
        if len(data) > most:
            raise HandAndFootError(f"expected at most {counted(most, 'item')}, not {len(data):,}")
        values: list[_T] = []
        try:
            for each in data:
                values.append(item.read(each))
        except HandAndFootError as error:
            raise inside(f"[{len(values)}]", error) from None
        return tuple(values)

    return Shape(
        lambda values: list(map(item.write, values)),
        read,
        # With `maxItems`, type generators spell out a tuple of every length.
        {"type": "array", "items": item.schema},
        item.definitions,
    )


def any_of(names: Iterable[str]) -> Schema:
    return {"oneOf": [{"$ref": f"#/$defs/{name}"} for name in names]}
