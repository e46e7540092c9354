"""The shapes of events."""

from typing import Any

from handandfoot._base.phrases import counted
from handandfoot._json.documents.actions import BOOK_PLACE
from handandfoot._json.documents.games import ROUND_NUMBER
from handandfoot._json.documents.parts import (
    BOOK,
    CARD,
    CARD_COUNT,
    CARDS,
    RANK,
    RESULT,
    SEAT,
    TEAM_NUMBER,
    TOTALS,
    WINNERS,
)
from handandfoot._json.objects import Document, Field
from handandfoot._json.shapes import FLAG, POINTS, Misfit, array, or_null
from handandfoot._rules.rulebook.scoring import leaders
from handandfoot._rules.rulebook.seating import MOST_PLAYERS
from handandfoot._state.events import (
    BookCompleted,
    CardDiscarded,
    CardsDrawn,
    CardsMelded,
    ConsentAnswered,
    ConsentAsked,
    FootPickedUp,
    GameEnded,
    KneePickedUp,
    PileTaken,
    RedThreeSetAside,
    RoundDealt,
    RoundEnded,
    ScoreAdjusted,
    StockReshuffled,
    TurnEnded,
)


def _count_fits(event: CardsDrawn | KneePickedUp | FootPickedUp) -> None:
    if event.cards is not None and len(event.cards) != event.count:
        raise Misfit(f"expected {counted(event.count, 'card')}, as count says", ".cards")


def _all_cards_fit(event: CardsMelded) -> None:
    if event.all_cards and event.all_cards[-len(event.cards) :] != event.cards:
        raise Misfit("expected them to end with the cards laid", ".all_cards")


def _first_seat_fits(event: RoundDealt) -> None:
    if event.first_seat >= len(event.hands):
        raise Misfit("that seat has no hand", ".first_seat")


def _scores_fit(event: RoundEnded) -> None:
    if not 2 <= len(event.totals) == len(event.result.scores):
        raise Misfit("two or more teams each need a score and a total", ".totals")


def _team_fits(event: ScoreAdjusted) -> None:
    if event.team >= len(event.totals):
        raise Misfit("that team has no total", ".team")


def _winners_fit(event: GameEnded) -> None:
    if event.conceded is not None and not (
        event.ended_early and event.conceded < len(event.totals)
    ):
        raise Misfit("expected a team with a total, in a game that ended early", ".conceded")
    if not event.winners or event.winners != leaders(event.totals, event.conceded):
        raise Misfit("expected the teams with the highest total", ".winners")


_HIDDEN_CARDS = or_null(CARDS)

EVENTS: tuple[Document[Any], ...] = (
    Document(
        RoundDealt,
        "round-dealt",
        "A round was dealt. A hand is null where it is redacted.",
        {
            "round_number": ROUND_NUMBER,
            "first_seat": SEAT,
            "hands": array(_HIDDEN_CARDS, MOST_PLAYERS),
            "start_card": CARD,
            "stock_size": CARD_COUNT,
        },
        check=_first_seat_fits,
    ),
    Document(
        CardsDrawn,
        "cards-drawn",
        "Cards went from the stock to a hand. They are null where they are redacted.",
        {"seat": SEAT, "count": CARD_COUNT, "cards": _HIDDEN_CARDS, "replacement": FLAG},
        check=_count_fits,
    ),
    Document(
        PileTaken, "pile-taken", "Cards left the pile for a hand.", {"seat": SEAT, "cards": CARDS}
    ),
    Document(
        CardsMelded,
        "cards-melded",
        "One group went from a hand to a meld, or to the book with that index.",
        {
            "seat": SEAT,
            "team": TEAM_NUMBER,
            "rank": RANK,
            "cards": CARDS,
            "book": BOOK_PLACE,
            "all_cards": Field(CARDS, ()),
        },
        check=_all_cards_fit,
    ),
    Document(
        BookCompleted,
        "book-completed",
        "A meld became a book.",
        {"seat": SEAT, "team": TEAM_NUMBER, "book": BOOK},
    ),
    Document(
        RedThreeSetAside,
        "red-three-set-aside",
        "A red three went from a hand to the table.",
        {"seat": SEAT, "team": TEAM_NUMBER, "card": CARD},
    ),
    Document(
        KneePickedUp,
        "knee-picked-up",
        "A knee joined the hand. Its cards are null where they are redacted.",
        {"seat": SEAT, "count": CARD_COUNT, "cards": _HIDDEN_CARDS},
        check=_count_fits,
    ),
    Document(
        FootPickedUp,
        "foot-picked-up",
        "A foot joined the hand. Its cards are null where they are redacted.",
        {"seat": SEAT, "count": CARD_COUNT, "cards": _HIDDEN_CARDS},
        check=_count_fits,
    ),
    Document(
        CardDiscarded,
        "card-discarded",
        "A card went from a hand to the pile.",
        {"seat": SEAT, "card": CARD},
    ),
    Document(TurnEnded, "turn-ended", "A turn ended with no card left to discard.", {"seat": SEAT}),
    Document(
        StockReshuffled,
        "stock-reshuffled",
        "The pile, less its top card, became a new stock.",
        {"count": CARD_COUNT},
    ),
    Document(
        ConsentAsked, "consent-asked", "A player asked to go out.", {"seat": SEAT, "partner": SEAT}
    ),
    Document(
        ConsentAnswered,
        "consent-answered",
        "A partner answered.",
        {"seat": SEAT, "asker": SEAT, "consent": FLAG},
    ),
    Document(
        RoundEnded,
        "round-ended",
        "A round was scored.",
        {"round_number": ROUND_NUMBER, "result": RESULT, "totals": TOTALS},
        check=_scores_fit,
    ),
    Document(
        ScoreAdjusted,
        "score-adjusted",
        "The host added points to a team's round.",
        {"team": TEAM_NUMBER, "points": POINTS, "totals": TOTALS},
        check=_team_fits,
    ),
    Document(
        GameEnded,
        "game-ended",
        "The last round was scored, or a room's host stopped the game.",
        {
            "winners": WINNERS,
            "totals": TOTALS,
            "ended_early": Field(FLAG, False),
            "conceded": Field(or_null(TEAM_NUMBER), None),
        },
        check=_winners_fit,
    ),
)
