"""Plays the computers' moves at the chosen speed, and keeps the clock saved."""

import contextlib

from webtable.audience import Audience, wait_for
from webtable.keeper import Keeper
from webtable.saves import SaveFailed
from webtable.table import Table

_SECONDS_A_MOVE = {"slow": 1.8, "normal": 0.9, "fast": 0.35, "instant": 0.0}
_TICK = 10.0
_RETRY = 1.5


async def drive(keeper: Keeper, audience: Audience) -> None:
    while True:
        audience.stirred.clear()
        table, attended = keeper.table, bool(audience.present)
        # With one person, the computers wait until somebody is looking.
        wanted = (attended or table.notes.is_shared) and not table.notes.paused
        due = wanted and table.computer_to_move
        pause = _SECONDS_A_MOVE[table.notes.settings.speed] if due else _TICK
        if await wait_for(audience.stirred, _RETRY if keeper.trouble else pause):
            continue
        if due or attended or keeper.trouble:
            with contextlib.suppress(SaveFailed):  # the pages are told, and it is tried again
                keeper.change(Table.advance if due else lambda table: table, attended=attended)
