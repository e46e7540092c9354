"""The shapes of cards, melds, teams and scores, which many documents share."""

from handandfoot._base.json_data import Json
from handandfoot._cards.card import FACES, Rank
from handandfoot._cards.deck import MOST_CARDS
from handandfoot._json.objects import Field, mapping, part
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
)
from handandfoot._rules.rulebook.seating import MOST_PLAYERS
from handandfoot._table.melds import Book, BookKind, Meld
from handandfoot._table.scores import RoundResult, Score
from handandfoot._table.seats import Player, Team

CARD = named("Card", "A rank and a suit, or JK for a joker.", one_of("a card", FACES))
CARDS = named("Cards", "Cards in order. A pile or a stock is top first.", array(CARD, MOST_CARDS))
RANK = named("Rank", "A rank. A meld of wilds has the rank JK.", one_of("a rank", list(Rank)))
CARD_COUNT = integer(0, MOST_CARDS)
SEAT = named("Seat", "A seat, from 0.", integer(0, MOST_PLAYERS - 1))
TEAM_NUMBER = named("TeamNumber", "An index in teams, from 0.", integer(0, MOST_PLAYERS - 1))
TOTALS = array(POINTS, MOST_PLAYERS)
WINNERS = array(TEAM_NUMBER, MOST_PLAYERS)

MELD = part("Meld", "An unfinished meld.", Meld, {"rank": RANK, "cards": CARDS})
BOOK = part(
    "Book",
    "A finished meld.",
    Book,
    {
        "rank": RANK,
        "kind": Field(one_of("a kind of book", list(BookKind)), derived=True),
        "cards": CARDS,
    },
)
PLAYER = part(
    "Player",
    "The cards of one seat.",
    Player,
    {"hand": CARDS, "knee": Field(CARDS, ()), "foot": CARDS},
)
TEAM = part(
    "Team",
    "A team, and what it has on the table this round.",
    Team,
    {
        "seats": array(SEAT, MOST_PLAYERS),
        "has_opened": Field(FLAG, derived=True),
        "melds": array(MELD, len(Rank)),
        "books": array(BOOK, MOST_CARDS),
        "red_threes": CARDS,
    },
)
SCORE = part(
    "Score",
    "One team's score for one round. The lines add up to the total.",
    Score,
    {
        "book_bonuses": POINTS,
        "cards_in_melds": POINTS,
        "cards_in_books": POINTS,
        "red_threes": POINTS,
        "going_out": POINTS,
        "cards_held": POINTS,
        "extra": POINTS,
        "total": Field(POINTS, derived=True),
    },
)
RESULT = part(
    "RoundResult",
    "The seat that went out, if any, and a score for each team.",
    RoundResult,
    {"went_out": or_null(SEAT), "scores": array(SCORE, MOST_PLAYERS)},
)


def _read_fact(data: object) -> Json:
    if isinstance(data, list | tuple):
        return array(STRING, MOST_CARDS).read(data)
    if data is None or isinstance(data, bool):
        return data
    return STRING.read(data) if isinstance(data, str) else POINTS.read(data)


_FACT = Shape[Json](
    lambda fact: list(fact) if isinstance(fact, tuple) else fact,
    _read_fact,
    {
        "anyOf": [
            {"type": ["string", "integer", "boolean", "null"]},
            {"type": "array", "items": {"type": "string"}},
        ]
    },
)
FACTS = named(
    "Facts",
    "What a cause's sentence is written from. The manual lists each cause's facts.",
    mapping(STRING, _FACT),
)
