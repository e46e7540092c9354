"""The shape of a record."""

from collections.abc import Mapping
from operator import attrgetter
from typing import cast

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.json_data import Json
from handandfoot._history.app_data import freeze_meta, thaw_meta
from handandfoot._history.record import Record, restore_record
from handandfoot._json.documents.actions import NOTATION
from handandfoot._json.documents.games import GAME
from handandfoot._json.objects import Document, Field, read_object
from handandfoot._json.shapes import (
    COUNT,
    Shape,
    array,
)

MOST_ACTIONS = 1_000_000


def _read_meta(data: object) -> Mapping[str, Json]:
    try:
        return thaw_meta(freeze_meta(cast("Mapping[str, Json]", read_object(data))))
    except TypeError as error:  # here it is bad data, and not the caller's mistake
        raise HandAndFootError(str(error)) from None


_META = Shape[Mapping[str, Json]](dict, _read_meta, {"type": "object"})
GAME_STATE = GAME.nested("GameState")
RECORD = Document(
    Record,
    "record",
    "A game with its history, as a save file holds it. The actions are in notation.",
    {
        "revision": COUNT,
        "rules_revision": Field(COUNT, source=attrgetter("_rules_revision")),
        "meta": _META,
        "game": GAME_STATE,
        "start": Field(GAME_STATE, source=attrgetter("_start")),
        "actions": array(NOTATION, MOST_ACTIONS),
    },
    build=restore_record,
)
