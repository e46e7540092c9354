"""Every kind of document, and the JSON Schema that they make together."""

from typing import Any

from handandfoot._json.documents.actions import ACTIONS, VIOLATION
from handandfoot._json.documents.events import EVENTS
from handandfoot._json.documents.games import GAME, VIEW
from handandfoot._json.documents.records import RECORD
from handandfoot._json.documents.rooms import ROOM, protocol_definitions
from handandfoot._json.documents.rules import RULE_SET
from handandfoot._json.documents.score_pads import SCORE_PAD
from handandfoot._json.documents.screens import CONTROLS, HINT, PROGRESS
from handandfoot._json.objects import FORMAT, Document
from handandfoot._json.shapes import Schema, any_of, one_of

_SINGLE: tuple[Document[Any], ...] = (
    *(RECORD, GAME, VIEW, RULE_SET, SCORE_PAD, VIOLATION),
    *(ROOM, CONTROLS, PROGRESS, HINT),
)
# Type generators go by the title, and these two keys would hide TypeScript's own types.
_TITLES = {"Record": "GameRecord", "Event": "GameEvent"}

BY_CLASS: dict[object, Document[Any]] = {
    document.cls: document for document in (*_SINGLE, *ACTIONS, *EVENTS)
}
TAGS = one_of("a type of document", [document.tag for document in BY_CLASS.values()])


def build_schema() -> Schema:
    definitions: dict[str, Schema] = {
        "Action": {"description": "Any action.", **any_of(each.name for each in ACTIONS)},
        "Event": {"description": "Any event.", **any_of(each.name for each in EVENTS)},
        **protocol_definitions(),
    }
    for document in BY_CLASS.values():
        definitions |= {document.name: document.definition(), **document.definitions}
    for name, title in _TITLES.items():
        definitions[name] = {"title": title, **definitions[name]}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"handandfoot format {FORMAT}",
        "description": "Any document that handandfoot.to_json writes, or a room takes or sends.",
        **any_of([*(each.name for each in _SINGLE), "Action", "Event", "Message", "Update"]),
        "$defs": dict(sorted(definitions.items())),
    }
