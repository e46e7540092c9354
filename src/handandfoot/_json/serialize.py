"""Values to and from JSON."""

from __future__ import annotations

import json
from collections.abc import Sequence
from types import UnionType
from typing import Any, TypeAlias, TypeVar, Union, get_args, get_origin

from typing_extensions import TypeForm

from handandfoot._base.arguments import wrong_type
from handandfoot._base.decoding import decode_text
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.json_data import Json
from handandfoot._history.record import Record
from handandfoot._json.catalogue import BY_CLASS, BY_TAG, build_schema
from handandfoot._json.documents.actions import ACTIONS
from handandfoot._json.documents.events import EVENTS
from handandfoot._json.json_text import parse_json
from handandfoot._json.objects import FORMAT, HEADER, Document, read_field, read_object
from handandfoot._json.shapes import Misfit, integer, one_of
from handandfoot._rules.ruleset import RuleSet
from handandfoot._scorepad.score_pad import ScorePad
from handandfoot._state.actions import Action
from handandfoot._state.events import Event
from handandfoot._state.game import Game
from handandfoot._state.view import View
from handandfoot._state.violations import Violation

_T = TypeVar("_T")
_Value: TypeAlias = Game | View | Record | RuleSet | ScorePad | Action | Event | Violation

LONGEST_JSON = 16_000_000
LONGEST_ACTION = 250_000  # a server reads these from strangers

_KINDS = "Game, View, Record, RuleSet, ScorePad, Action, Event or Violation"
_VERSION = integer(1)
_TAG = one_of("a type of document", list(BY_TAG))


def to_dict(value: _Value) -> dict[str, Json]:
    """`value` as fresh dicts, lists, strings and numbers, under its ``format`` and ``type``.

    A game or a record holds every hand and the seed. Send players only their
    :class:`View` and their redacted events.

    :raises HandAndFootError: if a string in it holds half of a surrogate pair.

    >>> hf.to_dict(hf.parse_action("discard 3S"))
    {'format': 1, 'type': 'discard', 'card': '3S'}
    """
    document = next((BY_CLASS[cls] for cls in type(value).__mro__ if cls in BY_CLASS), None)
    if document is None:
        raise wrong_type("value", f"a {_KINDS}", value)
    try:
        return {"format": FORMAT, "type": document.tag, **document.write(value)}
    except Misfit as error:
        raise HandAndFootError(str(error)) from None


def to_json(value: _Value) -> str:
    """:func:`to_dict` as one line of ASCII JSON. Equal values give the same text.

    :raises HandAndFootError: as :func:`to_dict` does.

    >>> print(hf.to_json(hf.Draw()))
    {"format":1,"type":"draw"}
    """
    return json.dumps(to_dict(value), separators=(",", ":"))


def from_dict(cls: TypeForm[_T], data: object) -> _T:
    """Read what :func:`to_dict` wrote, trusting none of it.

    `cls` is the class expected, or a union such as :data:`Action` or :data:`Event`.
    `data` may be anything that a JSON parser gives.

    :raises HandAndFootError: naming the place, if `data` is not a valid value of that
        class, or is in a newer format.

    >>> print(hf.from_dict(hf.Action, {"format": 1, "type": "discard", "card": "3S"}))
    discard 3S
    """
    value: _T = _read(_documents_for(cls), data)
    return value


def from_json(cls: TypeForm[_T], text: str | bytes) -> _T:
    """Read what :func:`to_json` wrote, with the checks of :func:`from_dict`.

    The text may be up to 16,000,000 characters long (250,000 for an action), and
    nested 40 deep.

    :raises HandAndFootError: as :func:`from_dict` does; and if the text is not JSON,
        repeats a key, or is past those limits.

    >>> game = hf.new_game(seed=7)
    >>> hf.from_json(hf.Game, hf.to_json(game)) == game
    True
    """
    documents = _documents_for(cls)
    if not isinstance(text, str | bytes):
        raise wrong_type("text", "a str or bytes", text)
    longest = LONGEST_ACTION if set(documents) <= set(ACTIONS) else LONGEST_JSON
    if len(text) > longest:
        raise HandAndFootError(f"the JSON is longer than the limit of {longest:,} characters")
    decoded = decode_text(text) if isinstance(text, bytes) else text.lstrip("\ufeff")
    value: _T = _read(documents, parse_json(decoded))
    return value


def json_schema() -> dict[str, Json]:
    """A fresh copy of the JSON Schema (draft 2020-12) for all that :func:`to_json` writes.

    Each class has a definition under ``$defs``, as do ``Action`` and ``Event``. The package
    holds the same schema as the file ``schema.json``.

    >>> hf.json_schema()["$defs"]["Discard"]["required"]
    ['format', 'type', 'card']
    """
    schema: dict[str, Json] = json.loads(json.dumps(build_schema()))
    return schema


def _documents_for(cls: object) -> list[Document[Any]]:
    classes = get_args(cls) if get_origin(cls) in (UnionType, Union) else (cls,)
    if not all(isinstance(each, type) and each in BY_CLASS for each in classes):
        given = getattr(cls, "__name__", f"a {type(cls).__name__}")
        raise TypeError(f"cls must be {_KINDS}, or a union of them, not {given}")
    return [BY_CLASS[each] for each in classes]


def _read(documents: Sequence[Document[Any]], data: object) -> Any:  # noqa: ANN401
    try:
        given = read_object(data)
        version = read_field(given, "format", _VERSION)
        if version > FORMAT:
            problem = f"it is {version}, and this release reads up to {FORMAT}: upgrade handandfoot"
            raise Misfit(problem, "format")
        document = BY_TAG[read_field(given, "type", _TAG)]
        if document not in documents:
            raise Misfit(f"expected {_wanted(documents)}, not {document.tag!r}", "type")
        return document.read({key: item for key, item in given.items() if key not in HEADER})
    except HandAndFootError as error:  # its private subclasses go no further
        raise HandAndFootError(str(error)) from None


def _wanted(documents: Sequence[Document[Any]]) -> str:
    for union, name in ((ACTIONS, "an action"), (EVENTS, "an event")):
        if set(documents) == set(union):
            return name
    return " or ".join(repr(document.tag) for document in documents)
