"""Shapes for JSON objects, and for the documents that hold one at the top."""

from collections.abc import Callable, Collection, Mapping
from operator import attrgetter
from typing import Any, Generic, TypeAlias, TypeVar

from attrs import frozen

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.json_data import Json
from handandfoot._base.phrases import quote, suggestion
from handandfoot._json.shapes import Misfit, Schema, Shape, expected, inside, named

_K = TypeVar("_K")
_T = TypeVar("_T")

FORMAT = 1
HEADER = ("format", "type")

_REQUIRED = object()


@frozen
class Field:
    """A field that needs more saying than its shape."""

    shape: Shape[Any]
    default: object = _REQUIRED  # what it reads as when it is left out
    derived: bool = False  # written for clients; on reading it is checked, and not passed on
    source: Callable[[Any], object] | None = None  # if not the attribute of the same name


Fields: TypeAlias = Mapping[str, Shape[Any] | Field]


def read_object(data: object) -> Mapping[object, object]:
    if not isinstance(data, Mapping):
        raise expected("an object", data)
    return data


def read_field(data: Mapping[object, object], name: str, shape: Shape[_T]) -> _T:
    if name not in data:
        raise Misfit(f"the field {name!r} is missing")
    try:
        return shape.read(data[name])
    except HandAndFootError as error:
        raise inside(f".{name}", error) from None


def refuse_unknown(data: Mapping[object, object], known: Collection[str]) -> None:
    for key in data:
        if not isinstance(key, str):
            raise expected("each key to be a string", key)
        if key not in known:
            hint = suggestion(key, known) or " (is it from a later release?)"
            raise HandAndFootError(f"unknown field {quote(key)}{hint}")


def mapping(key: Shape[_K], item: Shape[_T]) -> Shape[Mapping[_K, _T]]:
    """An object whose keys are data."""

    def read(data: object) -> Mapping[_K, _T]:
        given = read_object(data)
        return {key.read(name): read_field(given, str(name), item) for name in given}

    return Shape(
        lambda items: {str(name): item.write(each) for name, each in items.items()},
        read,
        {"type": "object", "additionalProperties": item.schema},
        item.definitions,
    )


def some_of(shapes: Mapping[str, Shape[Any]]) -> Shape[Mapping[str, Any]]:
    """An object with any of these keys."""

    def read(data: object) -> Mapping[str, object]:
        given = read_object(data)
        refuse_unknown(given, shapes)
        return {key: read_field(given, key, shapes[key]) for key in shapes if key in given}

    properties = {key: shape.schema for key, shape in shapes.items()}
    return Shape(
        dict, read, {"type": "object", "properties": properties, "additionalProperties": False}
    )


class Object(Generic[_T]):
    """A value written field by field. `build` takes the fields as keywords, and checks them."""

    def __init__(
        self, name: str, description: str, build: Callable[..., _T], fields: Fields
    ) -> None:
        self.name, self.description, self._build = name, description, build
        self._fields = {
            key: each if isinstance(each, Field) else Field(each) for key, each in fields.items()
        }
        self._sources = {key: each.source or attrgetter(key) for key, each in self._fields.items()}
        self._writers = [
            (key, self._sources[key], each.shape.write) for key, each in self._fields.items()
        ]

    def write(self, value: _T) -> dict[str, Json]:
        data = {}
        try:
            for key, source, write in self._writers:
                data[key] = write(source(value))
        except HandAndFootError as error:
            raise inside(f".{key}", error) from None
        return data

    def read(self, data: object) -> _T:
        given = read_object(data)
        refuse_unknown(given, self._fields)
        values = {
            key: read_field(given, key, each.shape)
            if key in given or each.default is _REQUIRED
            else each.default
            for key, each in self._fields.items()
        }
        derived = {key: values.pop(key) for key, each in self._fields.items() if each.derived}
        value = self._build(**values)
        for key, stated in derived.items():
            if stated != self._sources[key](value):
                actual = str(self.write(value)[key]).lower()
                raise Misfit(f"the other fields make it {actual}", f".{key}")
        return value

    def schema(self, header: Mapping[str, Schema]) -> Schema:
        required = [key for key, each in self._fields.items() if each.default is _REQUIRED]
        return {
            "type": "object",
            "properties": {**header, **{k: each.shape.schema for k, each in self._fields.items()}},
            "required": [*header, *required],
            "additionalProperties": False,
        }

    @property
    def definitions(self) -> dict[str, Schema]:
        shapes = [each.shape for each in self._fields.values()]
        return {name: schema for shape in shapes for name, schema in shape.definitions.items()}

    def nested(self, name: str | None = None) -> Shape[_T]:
        """Its shape as a part of another value, where it has no header."""
        shape = Shape(self.write, self.read, self.schema({}), self.definitions)
        return named(name or self.name, self.description, shape)


def part(name: str, description: str, build: Callable[..., _T], fields: Fields) -> Shape[_T]:
    """An object that is never a document of its own."""
    return Object(name, description, build, fields).nested()


class Document(Object[_T]):
    """An object that can stand alone, under a header that gives the format and its `tag`."""

    def __init__(
        self,
        cls: type[_T],
        tag: str,
        description: str,
        fields: Fields,
        *,
        build: Callable[..., _T] | None = None,
        check: Callable[[_T], None] | None = None,
        name: str | None = None,
    ) -> None:
        super().__init__(name or cls.__name__, description, build or cls, fields)
        self.cls, self.tag, self._check = cls, tag, check

    def read(self, data: object) -> _T:
        value = super().read(data)
        if self._check:
            self._check(value)
        return value

    def definition(self) -> Schema:
        header: dict[str, Schema] = {"format": {"const": FORMAT}, "type": {"const": self.tag}}
        return {"description": self.description, **self.schema(header)}

    def write_whole(self, value: _T) -> dict[str, Json]:
        return {"format": FORMAT, "type": self.tag, **self.write(value)}
