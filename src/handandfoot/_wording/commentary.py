"""Events in words. The past tense suits any name, "You" included."""

from collections.abc import Sequence
from typing import assert_never

from handandfoot._base.arguments import wrong_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import counted, listed
from handandfoot._cards.card import JOKER, Card
from handandfoot._cards.notation import meld_name, write_cards
from handandfoot._state.events import (
    BookCompleted,
    CardDiscarded,
    CardsDrawn,
    CardsMelded,
    ConsentAnswered,
    ConsentAsked,
    Event,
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
from handandfoot._wording.names import as_names, in_order, mid_sentence


def narrate(event: Event, names: Sequence[str] | None = None) -> str:
    """One line of commentary on an event, as plain text. Its wording may improve.

    `names` has a name for each seat. Without them it speaks of "Seat 0" and "Team 0".
    A player named "You" is "you" within a sentence. Control characters and direction marks
    in a name are spelt out, so the line is safe on a terminal; escape it for a web page.

    The line names any cards that the event holds, so :func:`redact` the event first.

    :raises HandAndFootError: if a seat that it must name has no name.

    >>> game, events = hf.step(hf.new_game(seed=7), hf.Draw())
    >>> hf.narrate(hf.redact(events, None)[0], names=["North", "East", "South", "West"])
    'North drew 2 cards.'
    """
    if not isinstance(event, Event):
        raise wrong_type("event", "an Event", event)
    return _sentence(event, _Names(names))


class _Names:
    def __init__(self, names: Sequence[str] | None) -> None:
        self._names = as_names(names)

    def seat(self, seat: int) -> str:
        if self._names is None:
            return f"Seat {seat}"
        if seat >= len(self._names):
            raise HandAndFootError(f"names has none for seat {seat}: give one for each seat")
        return self._names[seat]

    def team(self, team: int, teams: int, *, start_sentence: bool = False) -> str:
        if self._names is None:
            return f"Team {team}"
        if not self._names or len(self._names) % teams:
            raise HandAndFootError(
                f"{counted(len(self._names), 'name')} cannot make {teams} equal teams: "
                "give one for each seat"
            )
        return " & ".join(in_order(self._names[team::teams], start_sentence=start_sentence))


def _sentence(event: Event, names: _Names) -> str:
    match event:
        case RoundDealt():
            return (
                f"Round {event.round_number} was dealt, with {event.start_card} turned up "
                f"and {mid_sentence(names.seat(event.first_seat))} to start."
            )
        case CardsDrawn():
            return f"{names.seat(event.seat)} {_drew(event)}."
        case PileTaken(cards=[top]):  # a draw of the top card, or a take of no more
            return f"{names.seat(event.seat)} took {top} from the top of the pile."
        case PileTaken():
            taken = _cards(len(event.cards), event.cards)
            return f"{names.seat(event.seat)} took {taken} from the pile."
        case CardsMelded():
            return f"{names.seat(event.seat)} {_melded(event)}."
        case BookCompleted(book=book):
            rank = "" if book.rank is JOKER else f" of {meld_name(book.rank)}"
            return f"{names.seat(event.seat)} completed a {book.kind} book{rank}."
        case RedThreeSetAside():
            return f"{names.seat(event.seat)} set aside a red three, {event.card}."
        case KneePickedUp() | FootPickedUp():
            packet = "knee" if isinstance(event, KneePickedUp) else "foot"
            cards = _cards(event.count, event.cards)
            return f"{names.seat(event.seat)} picked up a {packet} of {cards}."
        case CardDiscarded():
            return f"{names.seat(event.seat)} discarded {event.card}."
        case TurnEnded():
            return f"{names.seat(event.seat)} had no card left to discard, so the turn ended."
        case StockReshuffled():
            return f"The pile was shuffled into a new stock of {counted(event.count, 'card')}."
        case ConsentAsked():
            partner = mid_sentence(names.seat(event.partner))
            return f'{names.seat(event.seat)} asked {partner}, "May I go out?"'
        case ConsentAnswered():
            return f"{names.seat(event.seat)} said {'yes' if event.consent else 'no'}."
        case RoundEnded():
            return _round_ended(event, names)
        case ScoreAdjusted():
            team = names.team(event.team, len(event.totals))
            points = counted(abs(event.points), "point")
            change = f"took {points} from" if event.points < 0 else f"gave {points} to"
            return f"The host {change} {team}."
        case GameEnded():
            return _game_ended(event, names)
        case _:
            assert_never(event)


def _cards(count: int, cards: Sequence[Card] | None) -> str:
    return counted(count, "card") + (f" ({write_cards(cards)})" if cards else "")


def _drew(event: CardsDrawn) -> str:
    if not event.count:
        return "found the stock empty"
    purpose = f" to replace {'a red three' if event.count == 1 else 'red threes'}"
    return f"drew {_cards(event.count, event.cards)}{purpose if event.replacement else ''}"


def _melded(event: CardsMelded) -> str:
    cards, rank = write_cards(event.cards), meld_name(event.rank)
    if event.book is not None:
        return f"added {cards} to a book of {rank}{_making(event)}"
    if len(event.all_cards) > len(event.cards):
        return f"added {cards} to the {rank}{_making(event)}"
    shows_rank = event.rank is JOKER or not all(card.is_wild for card in event.cards)
    return f"melded {cards}" if shows_rank else f"melded {cards} with the {rank}"


def _making(event: CardsMelded) -> str:
    """What the meld or book has become, where the event tells."""
    wilds = sum(card.is_wild for card in event.all_cards)
    naturals = len(event.all_cards) - wilds
    parts = [f"{naturals} {event.rank.plural}"] * bool(naturals)
    parts += [counted(wilds, "wild")] * bool(wilds)
    return f", making {listed(parts)}" if parts else ""


def _round_ended(event: RoundEnded, names: _Names) -> str:
    went_out, scores = event.result.went_out, event.result.scores
    who = "Nobody" if went_out is None else names.seat(went_out)
    points = ", ".join(
        f"{names.team(team, len(scores))} scored {score.total:,}"
        for team, score in enumerate(scores)
    )
    return f"{who} went out, and round {event.round_number} ended: {points}."


def _game_ended(event: GameEnded, names: _Names) -> str:
    teams, first = len(event.totals), event.winners[0]
    who = listed([names.team(team, teams, start_sentence=team == first) for team in event.winners])
    verb = "won" if len(event.winners) == 1 else "shared the win"
    won = f"{who} {verb} with {counted(event.totals[first], 'point')}."
    if event.conceded is not None:
        return f"{names.team(event.conceded, teams, start_sentence=True)} conceded. {won}"
    return f"The game was ended early. {won}" if event.ended_early else won
