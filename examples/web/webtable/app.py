"""The routes. Each answers with the table as it now stands, and a message if it refused."""

from collections.abc import Callable
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, ConfigDict

import handandfoot as hf
from webtable.card_styles import card_styles
from webtable.guards import Guard
from webtable.keeper import Keeper, SaveFailed, StaleMove
from webtable.rule_choices import rule_choices, rules_as_html
from webtable.snapshot import hint_for, place_name, snapshot
from webtable.staging import Spot, legal_spots
from webtable.table import US, Settings, Table

_STATIC = Path(__file__).resolve().parents[1] / "static"
_STATUSES = {hf.HandAndFootError: 422, StaleMove: 409, SaveFailed: 507}


class Move(BaseModel):
    model_config = ConfigDict(extra="forbid")

    stamp: str


class Play(Move):
    action: str


class Raised(Move):
    cards: str


class Place(Raised):
    rank: str | None = None
    book: int | None = None


class NewGame(Move):
    rules: str


class Pause(BaseModel):
    paused: bool


def create_app(keeper: Keeper, host: str = "localhost") -> FastAPI:
    app = FastAPI(openapi_url=None)  # its API pages would load scripts from outside
    app.middleware("http")(Guard(host))
    choices, styles = rule_choices(), card_styles()

    def reply(table: Table, status: int = 200, **more: hf.Json) -> Response:
        return JSONResponse({"table": snapshot(table), "notice": keeper.notice, **more}, status)

    def moved(move: Move, step: Callable[[Table], Table]) -> Table:
        def unless_paused(table: Table) -> Table:
            if table.notes.paused:
                raise hf.HandAndFootError("The game is paused.")
            return step(table)

        return keeper.change(unless_paused, move.stamp)

    def refuse(request: Request, error: Exception) -> Response:
        status = next(code for kind, code in _STATUSES.items() if isinstance(error, kind))
        return reply(keeper.table, status, message=str(error))

    for kind in _STATUSES:
        app.add_exception_handler(kind, refuse)

    @app.exception_handler(RequestValidationError)
    def refuse_nonsense(request: Request, error: Exception) -> Response:
        return JSONResponse({"message": "The table did not understand that request."}, 400)

    @app.get("/api/table")
    def look() -> Response:
        return reply(keeper.table)

    @app.post("/api/tick")
    def tick() -> Response:
        return reply(keeper.change(lambda table: table))

    @app.post("/api/play")
    def play(move: Play) -> Response:
        return reply(moved(move, lambda table: table.play(hf.parse_action(move.action))))

    @app.post("/api/spots")
    def spots(move: Raised) -> Response:
        table, cards = keeper.table, hf.parse_cards(move.cards)
        fits = legal_spots(table.draft, cards) if move.stamp == table.stamp else []
        places = [place_name(US, *spot) for spot in fits]
        alone = len(cards) == 1 and not table.notes.staged
        if alone and not hf.check(table.view, hf.Discard(cards[0])):
            places.append("pile")
        return JSONResponse({"places": places})

    @app.post("/api/place")
    def place(move: Place) -> Response:
        spot = None if move.rank is None else Spot(hf.Rank(move.rank), move.book)
        return reply(moved(move, lambda table: table.place(hf.parse_cards(move.cards), spot)))

    @app.post("/api/take-pile")
    def take_pile(move: Raised) -> Response:
        return reply(moved(move, lambda table: table.take_pile(hf.parse_cards(move.cards))))

    def route_for(step: Callable[[Table], Table]) -> Callable[[Move], Response]:
        def route(move: Move) -> Response:
            return reply(moved(move, step))

        return route

    app.post("/api/lay-down")(route_for(Table.lay_down))
    app.post("/api/take-back")(route_for(Table.take_back))
    app.post("/api/undo")(route_for(Table.undo))
    app.post("/api/advance")(route_for(Table.advance))

    @app.post("/api/hint")
    def hint(move: Move) -> Response:
        table = moved(move, Table.take_back)  # a hint speaks of the whole hand
        return reply(table, hint=hint_for(table.view))

    @app.post("/api/pause")
    def pause(wish: Pause) -> Response:
        return reply(keeper.change(lambda table: table.noting(paused=wish.paused)))

    @app.post("/api/settings")
    def settings(wish: Settings) -> Response:
        return reply(keeper.change(lambda table: table.noting(settings=wish)))

    @app.post("/api/new-game")
    def new_game(move: NewGame) -> Response:
        if move.rules not in choices:
            raise hf.HandAndFootError(f"Choose the rules from: {', '.join(choices)}.")
        rules = choices[move.rules]
        return reply(keeper.change(lambda old: Table.new(rules, old.notes.settings), move.stamp))

    @app.get("/api/rules")
    def rules() -> Response:
        in_play = keeper.table.view.rules
        title = next((name for name, each in choices.items() if each == in_play), "House rules")
        return JSONResponse(
            {
                "inPlay": {"title": title, "html": rules_as_html(in_play)},
                "choices": [
                    {"title": name, "html": rules_as_html(each)} for name, each in choices.items()
                ],
            }
        )

    @app.get("/cards.css")
    def cards() -> Response:
        return Response(styles, media_type="text/css")

    app.mount("/", StaticFiles(directory=_STATIC, html=True))
    return app
