"""Every kind of document, and the JSON Schema that they make together."""

from collections.abc import Iterable
from typing import Any

from handandfoot._json.documents.actions import ACTIONS, VIOLATION
from handandfoot._json.documents.events import EVENTS
from handandfoot._json.documents.games import GAME, VIEW
from handandfoot._json.documents.records import RECORD
from handandfoot._json.documents.rules import RULE_SET
from handandfoot._json.documents.score_pads import SCORE_PAD
from handandfoot._json.objects import FORMAT, Document
from handandfoot._json.shapes import Schema

_SINGLE: tuple[Document[Any], ...] = (RECORD, GAME, VIEW, RULE_SET, SCORE_PAD, VIOLATION)

BY_CLASS: dict[object, Document[Any]] = {
    document.cls: document for document in (*_SINGLE, *ACTIONS, *EVENTS)
}
BY_TAG = {document.tag: document for document in BY_CLASS.values()}


def build_schema() -> Schema:
    definitions: dict[str, Schema] = {
        "Action": {"description": "Any action.", **_any_of(each.name for each in ACTIONS)},
        "Event": {"description": "Any event.", **_any_of(each.name for each in EVENTS)},
    }
    for document in BY_CLASS.values():
        definitions |= {document.name: document.definition(), **document.definitions}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"handandfoot format {FORMAT}",
        "description": "Any document that handandfoot.to_json writes.",
        **_any_of([*(each.name for each in _SINGLE), "Action", "Event"]),
        "$defs": dict(sorted(definitions.items())),
    }


def _any_of(names: Iterable[str]) -> Schema:
    return {"oneOf": [{"$ref": f"#/$defs/{name}"} for name in names]}
