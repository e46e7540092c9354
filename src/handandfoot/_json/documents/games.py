"""The shapes of a game and a view."""

import re
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import TypeVar

from handandfoot._cards.deck import Deck
from handandfoot._cards.shuffle import require_seed
from handandfoot._engine.invariants import LAST_ROUND, verify_game, verify_view
from handandfoot._json.documents.parts import (
    CARD_COUNT,
    CARDS,
    PLAYER,
    RESULT,
    SEAT,
    TEAM,
    TOTALS,
    WINNERS,
)
from handandfoot._json.documents.rules import RULES
from handandfoot._json.objects import Document, Field, Fields
from handandfoot._json.shapes import (
    COUNT,
    FLAG,
    Shape,
    array,
    expected,
    integer,
    named,
    one_of,
    or_null,
)
from handandfoot._rules.rulebook.seating import MOST_PLAYERS
from handandfoot._state.game import Game, Phase
from handandfoot._state.view import View

_T = TypeVar("_T")

_SEED_PATTERN = "^-?[0-9]{1,155}$"  # 512 bits


def _read_seed(data: object) -> int:
    if not (isinstance(data, str) and re.fullmatch(_SEED_PATTERN, data)):
        raise expected('a string of up to 155 digits, such as "7"', data)
    return require_seed(int(data))


_SEED = Shape[int](str, _read_seed, {"type": "string", "pattern": _SEED_PATTERN})
_STOCK = Shape[Deck](CARDS.write, lambda data: Deck(CARDS.read(data)), CARDS.schema)
_SIZES = array(CARD_COUNT, MOST_PLAYERS)

ROUND_NUMBER = integer(1, LAST_ROUND)


def _with_zeros(cls: Callable[..., _T], **sized_like: str) -> Callable[..., _T]:
    """An older document lacks these fields, which have a figure for each seat or team."""

    def build(**fields: Sequence[object]) -> _T:
        zeros = {name: (0,) * len(fields[other]) for name, other in sized_like.items()}
        return cls(**fields | {name: fields[name] or each for name, each in zeros.items()})

    return build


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
    "unplayed_feet": Field(array(SEAT, MOST_PLAYERS), ()),
    "extra_points": Field(TOTALS, ()),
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
    build=_with_zeros(Game, extra_points="teams"),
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
        "knee_sizes": Field(_SIZES, ()),
        "foot_sizes": _SIZES,
        "stock_size": CARD_COUNT,
        **_TABLE,
    },
    build=_with_zeros(View, extra_points="teams", knee_sizes="hand_sizes"),
    check=verify_view,
)
