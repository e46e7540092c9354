"""Puts the server together: the guard, the API, the computers and the page."""

import asyncio
import contextlib
import mimetypes
from collections.abc import AsyncIterator
from pathlib import Path
from typing import cast

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

import handandfoot as hf
from webtable.audience import Audience
from webtable.bodies import first_fault
from webtable.card_styles import card_styles
from webtable.driver import drive
from webtable.guards import Guard, home_name
from webtable.keeper import Keeper
from webtable.routes import Refused, Visit, router
from webtable.rule_choices import bases
from webtable.saves import SaveFailed

_STATIC = Path(__file__).resolve().parents[1] / "static"
# Windows takes these from its registry, where other programs leave wrong ones.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


def create_app(keeper: Keeper, host: str = "localhost") -> FastAPI:
    app = FastAPI(openapi_url=None, lifespan=_driving)  # API pages would load scripts from outside
    app.state.keeper, app.state.audience = keeper, Audience(keeper, home_name(host))
    bases()  # a rule file with a fault stops the server now, and not a game later
    styles = card_styles()
    app.add_middleware(Guard, host=host)
    for kind in (hf.HandAndFootError, Refused, SaveFailed):
        app.add_exception_handler(kind, _refuse)
    app.add_exception_handler(RequestValidationError, _refuse_nonsense)
    app.include_router(router)

    @app.get("/cards.css")
    def cards() -> Response:
        return Response(styles, media_type="text/css")

    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/", StaticFiles(directory=_STATIC, html=True))
    return app


@contextlib.asynccontextmanager
async def _driving(app: FastAPI) -> AsyncIterator[None]:
    async with asyncio.TaskGroup() as tasks:
        driver = tasks.create_task(drive(app.state.keeper, app.state.audience))
        yield
        driver.cancel()


async def _refuse(request: Request, error: Exception) -> Response:
    """A refusal shows the table as it stands, to a caller who has a seat."""
    usual = 507 if isinstance(error, SaveFailed) else 422
    status = error.status if isinstance(error, Refused) else usual
    visit: Visit | None = getattr(request.state, "visit", None)
    if not visit:
        return JSONResponse({"message": str(error)}, status)
    return visit.reply(visit.keeper.table, status, message=str(error))


async def _refuse_nonsense(request: Request, error: Exception) -> Response:
    why = first_fault(cast("RequestValidationError", error).errors())
    return JSONResponse({"message": f"The table did not understand that request ({why})."}, 400)
