"""What has just happened, as one seat saw it: the log, the new cards, and cards in flight."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import handandfoot as hf
from webtable.places import JsonObject, place_name
from webtable.table import Table

_LINES_FOR_EACH_SEAT = 10
_ACTIONS_FOR_EACH_SEAT = 12
_WITHIN_A_TURN = (hf.Lay, hf.Ask, hf.Answer)


class Recent(NamedTuple):
    log: list[str]
    new_cards: list[hf.Card]


def recent(table: Table, seat: int, names: Sequence[str]) -> Recent:
    """It is read from the history, so an undo leaves it true."""
    record, notes = table.room.record, table.notes
    first = max(0, len(record.actions) - _ACTIONS_FOR_EACH_SEAT * len(names))
    remarks: dict[int, list[str]] = {}
    for remark in notes.remarks:
        remarks.setdefault(remark.after, []).append(remark.told(names))
    log: list[str] = []
    new_cards: list[hf.Card] = []
    for place, step in enumerate(_steps_from(record, first), start=first):
        log += remarks.get(place, ())
        if isinstance(step.action, hf.Deal):
            log, new_cards = [], []
        elif step.seat == seat and not isinstance(step.action, _WITHIN_A_TURN):
            new_cards = []
        for event in hf.redact(step.events, seat):
            new_cards += _received(event, step.action, seat)
            if place in notes.stood_in and getattr(event, "seat", None) == step.seat:
                log.append(hf.narrate(event, _with_stand_in(names, step.seat)))
            elif not (isinstance(event, hf.CardsMelded | hf.BookCompleted) and event.seat == seat):
                log.append(hf.narrate(event, names))
    log += remarks.get(len(record.actions), ())
    return Recent(log[-_LINES_FOR_EACH_SEAT * len(names) :], new_cards)


def _with_stand_in(names: Sequence[str], seat: int | None) -> list[str]:
    def stand_in(name: str) -> str:
        return "Your stand-in" if name == "You" else f"{name}'s stand-in"

    return [stand_in(name) if number == seat else name for number, name in enumerate(names)]


def _steps_from(record: hf.Record, first: int) -> Iterable[hf.Step]:
    try:
        return record.steps(first)
    except hf.HandAndFootError:  # saved before a rule was corrected
        return ()


def _received(event: hf.Event, action: hf.Action, seat: int) -> Sequence[hf.Card]:
    match event:
        case hf.CardsDrawn() | hf.KneePickedUp() | hf.FootPickedUp():
            return event.cards or ()
        case hf.PileTaken() if event.seat == seat:
            return event.cards[1:] if isinstance(action, hf.TakePile) else event.cards
    return ()


def flights(event: hf.Event, seat: int | None) -> Iterator[JsonObject]:
    """The cards that an event moves across the table, but for those that `seat` put down itself."""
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
