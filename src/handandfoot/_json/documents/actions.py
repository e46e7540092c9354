"""The shapes of actions, and of the violation that refuses one."""

from typing import Any

from handandfoot._cards.deck import MOST_CARDS
from handandfoot._json.documents.parts import CARD, CARDS, FACTS, RANK, TEAM_NUMBER
from handandfoot._json.headers import whole
from handandfoot._json.objects import Document, Field, part
from handandfoot._json.shapes import (
    FLAG,
    POINTS,
    STRING,
    Shape,
    array,
    integer,
    named,
    one_of,
    or_null,
    read_string,
)
from handandfoot._state.action_notation import read_action
from handandfoot._state.actions import (
    Action,
    Adjust,
    Answer,
    Ask,
    Deal,
    Discard,
    Draw,
    DrawTop,
    Lay,
    TakePile,
)
from handandfoot._state.facts import NO_FACTS
from handandfoot._state.violations import Violation, ViolationCode
from handandfoot._table.groups import LAST_BOOK, Group

BOOK_PLACE = or_null(integer(0, LAST_BOOK))

_GROUP = part(
    "Group",
    "Cards laid on one meld. Wilds alone need a rank, and cards added to a book its index.",
    Group,
    {"cards": CARDS, "rank": Field(or_null(RANK), None), "book": Field(BOOK_PLACE, None)},
)
_GROUPS = array(_GROUP, MOST_CARDS)

ACTIONS: tuple[Document[Any], ...] = (
    Document(Draw, "draw", "Draw from the stock.", {}),
    Document(DrawTop, "draw-top", "Draw the top of the pile, and the rest from the stock.", {}),
    Document(TakePile, "take-pile", "Take the pile, melding its top card.", {"groups": _GROUPS}),
    Document(Lay, "lay", "Meld cards from the hand.", {"groups": _GROUPS}),
    Document(Discard, "discard", "Discard a card, which ends the turn.", {"card": CARD}),
    Document(Deal, "deal", "Start the next round.", {}),
    Document(Ask, "ask", "Ask a partner's consent to go out.", {}),
    Document(Answer, "answer", "Answer a partner who has asked.", {"consent": FLAG}),
    Document(
        Adjust,
        "adjust",
        "Add points to a team's round. Only the host may.",
        {"team": TEAM_NUMBER, "points": POINTS},
    ),
)

ACTION = whole("Action", "an action", *ACTIONS)
NOTATION = Shape[Action](str, lambda data: read_action(read_string(data)), {"type": "string"})

VIOLATION_CODE = named(
    "ViolationCode", "A broken rule.", one_of("a violation code", list(ViolationCode))
)
VIOLATION = Document(
    Violation,
    "violation",
    "Why an action is refused. The code and the cause are stable, and the wording is not.",
    {
        "code": VIOLATION_CODE,
        "message": STRING,
        "card": or_null(CARD),
        "rank": or_null(RANK),
        "needed": or_null(POINTS),
        "actual": or_null(POINTS),
        "cause": Field(STRING, ""),
        "facts": Field(FACTS, NO_FACTS),
    },
)
