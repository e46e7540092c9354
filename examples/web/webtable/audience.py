"""The pages that are open, and what they are sent: the table, after each change."""

import asyncio
import contextlib
import time
from collections.abc import AsyncGenerator

from webtable.keeper import Keeper
from webtable.places import JsonObject
from webtable.saves import SaveFailed
from webtable.seats import seat_with
from webtable.snapshot import snapshot
from webtable.table import Table

NO_SEAT = (
    "This address has no seat at the table. Ask whoever started the game for your link. "
    "If that was you, yours is under Players where you started it, and the server has printed it."
)
_HEARTBEAT = 3.0  # seconds; the page takes a much longer silence for a lost connection


def server_time() -> float:
    """It puts replies in order, and lets a page say when a request will be too late."""
    return time.perf_counter()


class Audience:
    def __init__(self, keeper: Keeper, home_name: str | None) -> None:
        self._home_name = home_name
        self._keeper, self._table = keeper, keeper.table
        self._pages: dict[asyncio.Event, str | None] = {}  # what wakes each one, and its key
        self.stirred = asyncio.Event()
        """Set by each change, and whenever a page comes or goes."""
        keeper.listeners.append(self._tell)

    @property
    def present(self) -> set[int]:
        seats = (seat_with(key, self._keeper.table.notes.seats) for key in self._pages.values())
        return {seat for seat in seats if seat is not None}

    def reply(self, table: Table, seat: int) -> JsonObject:
        keeper = self._keeper
        return {
            "table": snapshot(table.noting(seconds=keeper.seconds), seat, self.present),
            "notice": keeper.notice,
            "trouble": keeper.trouble,
            "homeName": self._home_name,
            "now": server_time(),
        }

    async def stream(self, key: str | None) -> AsyncGenerator[JsonObject, None]:
        """The table now and after each change, for as long as `key` opens a seat."""
        if seat_with(key, self._keeper.table.notes.seats) is None:
            yield {"noSeat": NO_SEAT}
            return
        news = asyncio.Event()
        self._pages[news] = key
        try:
            self._came_or_went()
            while (seat := seat_with(key, self._table.notes.seats)) is not None:
                due = news.is_set()
                news.clear()
                yield self.reply(self._table, seat) if due else {"now": server_time()}
                await wait_for(news, _HEARTBEAT)
            yield {"noSeat": NO_SEAT}
        finally:
            del self._pages[news]
            self._came_or_went()

    def _came_or_went(self) -> None:
        with contextlib.suppress(SaveFailed):  # the pages are told of it
            self._keeper.change(lambda table: table, attended=bool(self.present))
        self._tell(self._keeper.table)

    def _tell(self, table: Table) -> None:
        self._table = table
        for event in (*self._pages, self.stirred):
            event.set()


async def wait_for(event: asyncio.Event, seconds: float) -> bool:
    """Whether the event was set in time."""
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()
