"""The shapes of a room, of the messages that it takes, and of the updates that it sends."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any, NamedTuple

from handandfoot._base.json_data import Json
from handandfoot._cards.card import Card
from handandfoot._history.room_state import RoomState, verify_room
from handandfoot._json.documents.actions import ACTION, VIOLATION_CODE
from handandfoot._json.documents.events import EVENTS
from handandfoot._json.documents.games import VIEW
from handandfoot._json.documents.parts import CARDS, FACTS, PLAYER, SEAT, TEAM_NUMBER, WINNERS
from handandfoot._json.documents.records import RECORD
from handandfoot._json.documents.screens import CONTROLS, HINT, PROGRESS, STAGED
from handandfoot._json.headers import whole
from handandfoot._json.objects import Document, Field, Fields, Object, part, read_field, read_object
from handandfoot._json.shapes import (
    COUNT,
    FLAG,
    LARGEST_NUMBER,
    STRING,
    Schema,
    Shape,
    any_of,
    array,
    one_of,
    or_null,
)
from handandfoot._rules.rulebook.seating import MOST_PLAYERS
from handandfoot._state.actions import Action
from handandfoot._state.violations import ViolationCode
from handandfoot._table.spots import Staged

ROOM = Document(
    RoomState,
    "room",
    "A game for many clients. It holds every hand and the seed: never send it to a player.",
    {
        "version": COUNT,
        "undo": FLAG,
        "hints": FLAG,
        "ended_early": FLAG,
        "conceded": or_null(TEAM_NUMBER),
        "last_undo": Field(COUNT, source=attrgetter("_last_undo")),
        "staged": Field(STAGED, source=attrgetter("_staged")),
        "record": whole("Record", "a record", RECORD),
    },
    check=verify_room,
    name="Room",
)


class Message(NamedTuple):
    """Any message from a client, with the fields that its type has."""

    type: str
    revision: int | None
    action: Action | str = ""
    staged: Staged = ()
    raised: tuple[Card, ...] = ()


def _message(tag: str, description: str, fields: Fields) -> Object[Message]:
    tagged = Shape[str](str, str, {"const": tag})
    return Object(f"{tag.title()}Message", description, Message, {"type": tagged, **fields})


_PLAYED = Shape[Any](
    str,
    lambda data: (STRING if isinstance(data, str) else ACTION).read(data),
    {"anyOf": [STRING.schema, ACTION.schema]},
)
_SEEN: Fields = {"revision": COUNT}
_PERHAPS_SEEN: Fields = {"revision": Field(or_null(COUNT), None)}
_MESSAGES = {
    tag: _message(tag, description, fields)
    for tag, description, fields in (
        ("play", "Make a move, in notation or as JSON.", {**_SEEN, "action": _PLAYED}),
        ("undo", "Take back the last meld.", _SEEN),
        ("stage", "Place cards, unseen by others. It lists them all.", {**_SEEN, "staged": STAGED}),
        ("aim", "Ask where some cards may go together.", {**_PERHAPS_SEEN, "raised": CARDS}),
        ("hint", "Ask for a suggestion.", _PERHAPS_SEEN),
        ("sync", "Ask for the events since a revision.", _PERHAPS_SEEN),
    )
}
_MESSAGE_TYPE = one_of(f"one of {', '.join(_MESSAGES)}", list(_MESSAGES))


def read_message(data: object) -> Message:
    return _MESSAGES[read_field(read_object(data), "type", _MESSAGE_TYPE)].read(data)


class Refusal(NamedTuple):
    """Why a message was refused: a violation, or one of the room's own causes."""

    code: ViolationCode | None
    cause: str
    facts: Mapping[str, Json]
    message: str


_REFUSAL = part(
    "Refusal",
    "Why a message was refused. The code is null where no rule of the game was broken.",
    Refusal,
    {"code": or_null(VIOLATION_CODE), "cause": STRING, "facts": FACTS, "message": STRING},
)
UPDATE: Mapping[str, Shape[Any]] = {
    "revision": COUNT,
    "view": whole("View", "a view", VIEW),
    "events": array(whole("Event", "an event", *EVENTS), LARGEST_NUMBER),
    "redraw": FLAG,
    "controls": whole("Controls", "controls", CONTROLS),
    "progress": array(whole("Progress", "progress", PROGRESS), MOST_PLAYERS),
    "awaited": or_null(SEAT),
    "can_undo": FLAG,
    "can_hint": FLAG,
    "caught_with": or_null(array(PLAYER, MOST_PLAYERS)),
    "winners": WINNERS,
    "ended_early": FLAG,
    "conceded": or_null(TEAM_NUMBER),
    "hint": or_null(whole("Hint", "a hint", HINT)),
    "refusal": or_null(_REFUSAL),
}


def protocol_definitions() -> dict[str, Schema]:
    update = Object[object]("Update", "What a room tells a seat, or the spectators.", dict, UPDATE)
    definitions = dict(update.nested().definitions)
    for message in _MESSAGES.values():
        definitions |= message.nested().definitions
    names = any_of(message.name for message in _MESSAGES.values())
    return definitions | {"Message": {"description": "Any message to a room.", **names}}
