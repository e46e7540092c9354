"""Values to and from JSON."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping
from types import UnionType
from typing import Any, TypeAlias, TypeVar, Union, get_args, get_origin

from typing_extensions import TypeForm

from handandfoot._base.arguments import wrong_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.filling import copy_as
from handandfoot._base.json_data import Json
from handandfoot._engine.progress import Progress
from handandfoot._history.record import Record
from handandfoot._history.room_state import RoomState
from handandfoot._json.catalogue import BY_CLASS, TAGS, build_schema
from handandfoot._json.documents.actions import ACTIONS
from handandfoot._json.documents.events import EVENTS
from handandfoot._json.documents.rooms import ROOM
from handandfoot._json.headers import read_whole
from handandfoot._json.json_text import parse_json
from handandfoot._json.objects import Document
from handandfoot._json.shapes import Misfit
from handandfoot._rules.ruleset import RuleSet
from handandfoot._scorepad.score_pad import ScorePad
from handandfoot._search.controls import Controls
from handandfoot._state.actions import Action
from handandfoot._state.events import Event
from handandfoot._state.game import Game
from handandfoot._state.hints import Hint
from handandfoot._state.view import View
from handandfoot._state.violations import Violation

_T = TypeVar("_T")
_Value: TypeAlias = (
    Game
    | View
    | Record
    | RoomState
    | RuleSet
    | ScorePad
    | Action
    | Event
    | Violation
    | Controls
    | Progress
    | Hint
)

LONGEST_JSON = 16_000_000
LONGEST_ACTION = 250_000  # a server reads these from strangers

_KINDS = (
    "Game, View, Record, Room, RuleSet, ScorePad, Action, Event, Violation, Controls, Progress "
    "or Hint"
)


def to_dict(value: _Value) -> dict[str, Json]:
    """`value` as plain JSON data: a new dict, whose ``format`` and ``type`` say what it is.

    A game, a record or a room holds every hand and the seed. Send players only their
    :class:`View` and their redacted events.

    :raises HandAndFootError: if a string in it holds half of a surrogate pair.

    >>> hf.to_dict(hf.parse_action("discard 3S"))
    {'format': 1, 'type': 'discard', 'card': '3S'}
    """
    document = next((BY_CLASS[cls] for cls in type(value).__mro__ if cls in BY_CLASS), None)
    if document is None:
        raise wrong_type("value", f"a {_KINDS}", value)
    try:
        return document.write_whole(value)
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

    :raises HandAndFootError: naming the field at fault, if `data` is not a valid value of that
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
    value: _T = _read(documents, parse_json(text, longest))
    return value


def json_schema() -> dict[str, Json]:
    """A fresh copy of the JSON Schema (draft 2020-12) for all that :func:`to_json` writes.

    Each class has a definition under ``$defs``, as do ``Action``, ``Event``, and a room's
    ``Message`` and ``Update``. The package holds the same schema as the file ``schema.json``.

    >>> hf.json_schema()["$defs"]["Discard"]["required"]
    ['format', 'type', 'card']
    """
    schema: dict[str, Json] = json.loads(json.dumps(build_schema()))
    return schema


def _documents_for(cls: object) -> dict[Document[Any], type]:
    classes = get_args(cls) if get_origin(cls) in (UnionType, Union) else (cls,)
    documents = {}
    for each in classes:
        # `Room` lies above this layer, which knows it by its fields.
        known = isinstance(each, type) and (RoomState if issubclass(each, RoomState) else each)
        if known not in BY_CLASS:
            given = getattr(cls, "__name__", f"a {type(cls).__name__}")
            raise TypeError(f"cls must be {_KINDS}, or a union of them, not {given}")
        documents[BY_CLASS[known]] = each
    return documents


def _read(documents: Mapping[Document[Any], type], data: object) -> Any:  # noqa: ANN401
    try:
        value = read_whole(documents, _wanted(documents), TAGS, data)
    except HandAndFootError as error:  # its private subclasses go no further
        raise HandAndFootError(str(error)) from None
    return copy_as(documents[ROOM], value) if isinstance(value, RoomState) else value


def _wanted(documents: Collection[Document[Any]]) -> str:
    for union, name in ((ACTIONS, "an action"), (EVENTS, "an event")):
        if set(documents) == set(union):
            return name
    return " or ".join(repr(document.tag) for document in documents)
