"""The shapes of a game, a view and a record."""

import json
import re
from collections.abc import Mapping
from operator import attrgetter
from typing import cast

from handandfoot._cards.deck import Deck
from handandfoot._cards.shuffle import require_seed
from handandfoot._engine.invariants import LAST_ROUND, verify_game, verify_view
from handandfoot._engine.meta import Json, freeze_meta, thaw_meta
from handandfoot._engine.record import Record, restore_record
from handandfoot._errors import HandAndFootError
from handandfoot._formats.documents.objects import Document, Field, Fields, read_object
from handandfoot._formats.documents.parts import (
    CARD_COUNT,
    CARDS,
    PLAYER,
    RESULT,
    SEAT,
    TEAM,
    TOTALS,
    WINNERS,
)
from handandfoot._formats.documents.rules import RULES
from handandfoot._formats.documents.shapes import (
    COUNT,
    FLAG,
    Shape,
    array,
    expected,
    integer,
    named,
    one_of,
    or_null,
    read_string,
)
from handandfoot._rules.playable import MOST_PLAYERS
from handandfoot._state.action_notation import parse_action
from handandfoot._state.actions import Action
from handandfoot._state.game import Game, Phase, View

MOST_ACTIONS = 1_000_000
_SEED_PATTERN = "^-?[0-9]{1,155}$"  # 512 bits


def _read_seed(data: object) -> int:
    if not (isinstance(data, str) and re.fullmatch(_SEED_PATTERN, data)):
        raise expected('a string of up to 155 digits, such as "7"', data)
    return require_seed(int(data))


def _whole_characters(meta: Mapping[str, Json]) -> Mapping[str, Json]:
    read_string(json.dumps(meta, ensure_ascii=False))
    return meta


def _read_meta(data: object) -> Mapping[str, Json]:
    try:
        text = freeze_meta(cast("Mapping[str, Json]", read_object(data)))
    except TypeError as error:  # here it is bad data, and not the caller's mistake
        raise HandAndFootError(str(error)) from None
    return _whole_characters(thaw_meta(text))


_SEED = Shape[int](str, _read_seed, {"type": "string", "pattern": _SEED_PATTERN})
_NOTATION = Shape[Action](str, lambda data: parse_action(read_string(data)), {"type": "string"})
_META = Shape(_whole_characters, _read_meta, {"type": "object"})
_STOCK = Shape[Deck](CARDS.write, lambda data: Deck(CARDS.read(data)), CARDS.schema)
_SIZES = array(CARD_COUNT, MOST_PLAYERS)

ROUND_NUMBER = integer(1, LAST_ROUND)

_TABLE: Fields = {
    "phase": named("Phase", "What the game is waiting for.", one_of("a phase", list(Phase))),
    "turn": SEAT,
    "round_number": ROUND_NUMBER,
    "move_count": COUNT,
    "pile": CARDS,
    "teams": array(TEAM, MOST_PLAYERS),
    "reshuffles_left": COUNT,
    "asker": or_null(SEAT),
    "answer": or_null(FLAG),
    "results": array(RESULT, LAST_ROUND),
    "totals": TOTALS,
    "winners": WINNERS,
    "rules": RULES,
}

GAME = Document(
    Game,
    "game",
    "A whole game. It holds every hand and the seed: never send it to a player.",
    {
        "seed": Field(_SEED, source=attrgetter("_seed")),
        "players": array(PLAYER, MOST_PLAYERS),
        "stock": _STOCK,
        "out_of_play": Field(CARDS, source=attrgetter("_out_of_play")),
        **_TABLE,
    },
    check=verify_game,
)
VIEW = Document(
    View,
    "view",
    "What one seat may know. A spectator's seat is null.",
    {
        "seat": or_null(SEAT),
        "hand": CARDS,
        "hand_sizes": _SIZES,
        "foot_sizes": _SIZES,
        "stock_size": CARD_COUNT,
        **_TABLE,
    },
    check=verify_view,
)
_GAME_STATE = GAME.nested("GameState")
RECORD = Document(
    Record,
    "record",
    "A game with its history, as a save file holds it. The actions are in notation.",
    {
        "revision": COUNT,
        "rules_revision": Field(COUNT, source=attrgetter("_rules_revision")),
        "meta": _META,
        "game": _GAME_STATE,
        "start": Field(_GAME_STATE, source=attrgetter("_start")),
        "actions": array(_NOTATION, MOST_ACTIONS),
    },
    build=restore_record,
)
