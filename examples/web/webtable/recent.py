"""What has just happened, as one seat saw it: the log, the new cards, and cards in flight."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import handandfoot as hf
from webtable.places import JsonObject, place_name

_LINES_FOR_EACH_SEAT = 10
_ACTIONS_FOR_EACH_SEAT = 12
_WITHIN_A_TURN = (hf.Lay, hf.Ask, hf.Answer)


class Recent(NamedTuple):
    log: list[str]
    new_cards: list[hf.Card]


def recent(record: hf.Record, seat: int, names: Sequence[str]) -> Recent:
    """It is read from the history, so an undo leaves it true."""
    log: list[str] = []
    new_cards: list[hf.Card] = []
    for step in _last_steps(record, _ACTIONS_FOR_EACH_SEAT * len(names)):
        if isinstance(step.action, hf.Deal):
            log, new_cards = [], []
        elif step.seat == seat and not isinstance(step.action, _WITHIN_A_TURN):
            new_cards = []
        for event in hf.redact(step.events, seat):
            new_cards += _received(event, step.action, seat)
            if not (isinstance(event, hf.CardsMelded | hf.BookCompleted) and event.seat == seat):
                log.append(hf.narrate(event, names))
    return Recent(log[-_LINES_FOR_EACH_SEAT * len(names) :], new_cards)


def _last_steps(record: hf.Record, count: int) -> Iterable[hf.Step]:
    try:
        return record.steps(max(0, len(record.actions) - count))
    except hf.HandAndFootError:  # saved before a rule was corrected
        return ()


def _received(event: hf.Event, action: hf.Action, seat: int) -> Sequence[hf.Card]:
    match event:
        case hf.CardsDrawn() | hf.KneePickedUp() | hf.FootPickedUp():
            return event.cards or ()
        case hf.PileTaken() if event.seat == seat:
            return event.cards[1:] if isinstance(action, hf.TakePile) else event.cards
    return ()


def flights(event: hf.Event, seat: int) -> Iterator[JsonObject]:
    """The cards that an event moves across the table, for the page to animate."""
    cards: Iterable[object]
    match event:
        case hf.CardsDrawn():
            cards, start, end = ["back"] * event.count, "stock", f"seat-{event.seat}"
        case hf.PileTaken():
            cards, start, end = event.cards[:7], "pile", f"seat-{event.seat}"
        case hf.CardsMelded() if event.seat != seat:
            cards, start = event.cards, f"seat-{event.seat}"
            end = place_name(event.team, hf.Spot(event.rank, event.book))
        case hf.CardDiscarded() if event.seat != seat:
            cards, start, end = [event.card], f"seat-{event.seat}", "pile"
        case _:
            return
    for card in cards:
        yield {"card": str(card), "from": start, "to": end}
