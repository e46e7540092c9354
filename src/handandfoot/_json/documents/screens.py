"""The shapes of what a screen shows beside the view: controls, progress and a hint."""

from collections.abc import Sequence
from operator import itemgetter

from handandfoot._cards.card import Card
from handandfoot._cards.deck import MOST_CARDS
from handandfoot._engine.progress import Progress
from handandfoot._json.documents.actions import ACTION, BOOK_PLACE, NOTATION, VIOLATION
from handandfoot._json.documents.parts import CARD, CARDS, FACTS, RANK
from handandfoot._json.headers import whole
from handandfoot._json.objects import Document, Field, mapping, part
from handandfoot._json.shapes import COUNT, FLAG, POINTS, STRING, Shape, array, or_null
from handandfoot._search.controls import Controls
from handandfoot._state.hints import Hint
from handandfoot._table.spots import Spot

_SPOT = part(
    "Spot",
    "Where a card may go: the team's meld of a rank, or its book with that index.",
    Spot,
    {"rank": RANK, "book": Field(BOOK_PLACE, None)},
)
_SPOTS = array(_SPOT, MOST_CARDS)
STAGED: Shape[Sequence[tuple[Card, Spot]]] = array(
    part(
        "StagedCard",
        "A card, and the spot that it is placed on.",
        lambda card, spot: (card, spot),
        {"card": Field(CARD, source=itemgetter(0)), "spot": Field(_SPOT, source=itemgetter(1))},
    ),
    MOST_CARDS,
)
_VIOLATION = or_null(whole("Violation", "a violation", VIOLATION))

CONTROLS = Document(
    Controls,
    "controls",
    "Everything that one seat's screen enables. Its actions are in notation.",
    {
        "actions": array(NOTATION, MOST_CARDS),
        "spots": _SPOTS,
        "targets": mapping(CARD, _SPOTS),
        "raised": CARDS,
        "raised_targets": _SPOTS,
        "discards": CARDS,
        "staged": STAGED,
        "points": COUNT,
        "needed": COUNT,
        "staged_action": or_null(NOTATION),
        "staged_violation": _VIOLATION,
        "take": STAGED,
        "take_targets": _SPOTS,
        "take_violation": _VIOLATION,
    },
)
PROGRESS = Document(
    Progress,
    "progress",
    "How far a team has come in this round.",
    {
        "opening_minimum": COUNT,
        "clean_books": COUNT,
        "dirty_books": COUNT,
        "wild_books": COUNT,
        "rank_books": mapping(STRING, COUNT),
        "clean_books_to_go_out": COUNT,
        "dirty_books_to_go_out": COUNT,
        "wild_books_to_go_out": COUNT,
        "rank_books_to_go_out": mapping(STRING, COUNT),
        "may_go_out": FLAG,
        "score": POINTS,
    },
)
HINT = Document(
    Hint,
    "hint",
    "A suggested action, and why. The cause is stable, and the wording is not.",
    {"action": ACTION, "reason": STRING, "cause": STRING, "facts": FACTS},
)
