"""The API. Each route answers with the table as the caller's seat now sees it."""

import asyncio
import contextlib
from collections.abc import Callable
from functools import partial
from typing import Annotated

from attrs import frozen
from fastapi import APIRouter, Depends, Header, Request, Response, WebSocket, WebSocketDisconnect
from fastapi.responses import JSONResponse

import handandfoot as hf
from handandfoot.online import Room
from webtable import bodies, moves, places, reviews, rule_form, taking, texts
from webtable.audience import NO_SEAT, Audience, server_time
from webtable.keeper import Keeper
from webtable.notes import Notes, Settings
from webtable.rule_choices import choice_in
from webtable.seats import USUAL_NAMES, seat_with, seated, seatings
from webtable.table import Table

router = APIRouter(prefix="/api")
_STALE = "The table changed just as you did that, so it was not played."


class Refused(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


@frozen
class Visit:
    """One request, from one seat."""

    keeper: Keeper
    audience: Audience
    seat: int

    def reply(self, table: Table, status: int = 200, **more: hf.Json) -> Response:
        return JSONResponse(self.audience.reply(table, self.seat) | more, status)

    def move(self, body: bodies.Move, step: Callable[[Table, int], Table]) -> Table:
        """Take a step, if the table is still the one that the player saw."""

        def checked(table: Table) -> Table:
            if body.stamp != table.stamp(self.seat):
                waits = table.mover not in (None, self.seat)
                raise Refused(409, "It is not your turn." if waits else _STALE)
            if table.notes.paused:
                raise hf.HandAndFootError("The game is paused.")
            if table.notes.seats[self.seat].stand_in and table.mover is not None:
                raise hf.HandAndFootError("A computer is playing for you: take your seat back.")
            return step(table, self.seat)

        return self.keeper.change(checked)

    def arrange(self, body: bodies.Move, step: Callable[[Table], Table]) -> Table:
        """Take a step that moves no card, so that it need only be the same game."""
        self.require_same_game(body)
        return self.keeper.change(step)

    def require_same_game(self, body: bodies.Move) -> None:
        if not body.stamp.startswith(f"{self.keeper.table.notes.game_id}-"):
            raise Refused(409, _STALE)


# It and the routes are async, so that they all run on the event loop, one at a time.
async def _visit(
    request: Request, key: str | None = None, answer_by: Annotated[float | None, Header()] = None
) -> Visit:
    keeper, audience = request.app.state.keeper, request.app.state.audience
    seat = seat_with(key, keeper.table.notes.seats)
    if seat is None:
        raise Refused(403, NO_SEAT)
    visit = request.state.visit = Visit(keeper, audience, seat)
    if answer_by is not None and server_time() > answer_by:
        raise Refused(408, "That took too long to reach the table, so it was not played.")
    return visit


Visitor = Annotated[Visit, Depends(_visit)]


# Not an HTTP stream: a browser allows a site six of those, and then sends it nothing more.
@router.websocket("/events")
async def events(page: WebSocket, key: str | None = None) -> None:
    async def send_news() -> None:
        with contextlib.suppress(WebSocketDisconnect):
            async with contextlib.aclosing(page.app.state.audience.stream(key)) as stream:
                async for news in stream:
                    await page.send_json(news)

    await page.accept()
    async with asyncio.TaskGroup() as tasks:
        sending = tasks.create_task(send_news())
        await page.receive()  # a page says nothing here until it hangs up
        sending.cancel()


@router.post("/play")
async def play(visit: Visitor, body: bodies.Play) -> Response:
    def step(table: Table, seat: int) -> Table:
        return moves.play(table, seat, hf.parse_action(body.action))

    return visit.reply(visit.move(body, step))


@router.post("/spots")
async def spots(visit: Visitor, body: bodies.Raised) -> Response:
    table, cards = visit.keeper.table, hf.parse_cards(body.cards)
    current = cards and body.stamp == table.stamp(visit.seat)
    return JSONResponse({"places": places.lit_places(table, visit.seat, cards) if current else []})


@router.post("/place")
async def place(visit: Visitor, body: bodies.Place) -> Response:
    def step(table: Table, seat: int) -> Table:
        return places.put_at(table, seat, hf.parse_cards(body.cards), body.place)

    return visit.reply(visit.move(body, step))


@router.post("/take-pile")
async def take_pile(visit: Visitor, body: bodies.Raised) -> Response:
    def step(table: Table, seat: int) -> Table:
        return taking.take_pile(table, seat, hf.parse_cards(body.cards))

    return visit.reply(visit.move(body, step))


@router.post("/lay-down")
async def lay_down(visit: Visitor, body: bodies.Move) -> Response:
    return visit.reply(visit.move(body, moves.lay_down))


@router.post("/take-back")
async def take_back(visit: Visitor, body: bodies.Move) -> Response:
    return visit.reply(visit.move(body, Table.take_back))


@router.post("/undo")
async def undo(visit: Visitor, body: bodies.Move) -> Response:
    return visit.reply(visit.move(body, Table.undo))


@router.post("/hint")
async def hint(visit: Visitor, body: bodies.Move) -> Response:
    def step(table: Table, seat: int) -> Table:
        advice.update(places.hint_for(table, seat))
        # Any other move is made from the whole hand.
        return table.take_back(seat) if advice["action"] else table

    advice: places.JsonObject = {}
    return visit.reply(visit.move(body, step), hint=advice)


@router.post("/pause")
async def pause(visit: Visitor, body: bodies.Pause) -> Response:
    return visit.reply(
        visit.keeper.change(lambda table: table.pausing(visit.seat, paused=body.paused))
    )


@router.post("/settings")
async def settings(visit: Visitor, body: Settings) -> Response:
    return visit.reply(visit.keeper.change(lambda table: table.setting(visit.seat, body)))


@router.post("/stand-in")
async def stand_in(visit: Visitor, body: bodies.StandIn) -> Response:
    in_charge = visit.seat in (body.seat, visit.keeper.table.notes.creator)
    if not in_charge and body.seat in visit.audience.present:
        raise Refused(403, "That person is at the table, and can decide for themselves.")
    step = partial(Table.standing_in, seat=body.seat, by=visit.seat, playing=body.playing)
    return visit.reply(visit.arrange(body, step))


@router.post("/stop")
async def stop(visit: Visitor, body: bodies.Stop) -> Response:
    return visit.reply(visit.arrange(body, lambda table: table.voting(visit.seat, stop=body.agree)))


@router.post("/stop-without")
async def stop_without(visit: Visitor, body: bodies.Move) -> Response:
    if not visit.keeper.table.may_stop_without(visit.seat, visit.audience.present):
        raise Refused(403, "Only whoever started the game can stop it without people who are away.")
    return visit.reply(
        visit.arrange(body, lambda table: table.stopped().remarking(visit.seat, "stopped"))
    )


@router.post("/new-game")
async def new_game(visit: Visitor, body: bodies.NewGame, key: str | None = None) -> Response:
    old = visit.keeper.table.notes
    if visit.seat != old.creator:
        raise Refused(403, "Only the person who started this game can start another.")
    visit.require_same_game(body)
    game = hf.new_game(body.rules.rules, players=len(body.seats), teams=body.teams)
    seats = seated(body.seats, body.you, old.seats, old.creator, key)
    own_rules = body.rules.text if body.rules.is_own else old.own_rules
    notes = Notes(seats=seats, creator=body.you, settings=old.settings, own_rules=own_rules)
    table = visit.keeper.replace(Table(Room(hf.Record(game)), notes))
    return Visit(visit.keeper, visit.audience, body.you).reply(table)


@router.get("/rules")
async def rules(visit: Visitor) -> Response:
    offer = rule_form.rules_on_offer(visit.keeper.table)
    return JSONResponse(offer | {"seatings": seatings(), "names": USUAL_NAMES})


@router.post("/check-rules")
async def check_rules(visit: Visitor, body: bodies.RulesForm) -> Response:
    return JSONResponse(rule_form.checked(body.rules, body.players, body.teams))


@router.post("/read-rules")
async def read_rules(visit: Visitor, body: bodies.Pasted) -> Response:
    return JSONResponse({"rules": choice_in(body.text).model_dump()})


@router.post("/review")
async def review(visit: Visitor, body: bodies.Review) -> Response:
    return JSONResponse(await reviews.review(visit.keeper.table, visit.seat, body.round))


@router.get("/position")
async def position(visit: Visitor) -> Response:
    return JSONResponse({"text": texts.position(visit.keeper.table, visit.seat)})


@router.get("/transcript")
async def transcript(visit: Visitor) -> Response:
    return JSONResponse({"text": texts.transcript(visit.keeper.table)})
