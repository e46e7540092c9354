"""Keeps the table, in memory and on disk, and never lets the two differ."""

import itertools
import os
import threading
import time
from collections.abc import Callable
from pathlib import Path

from attrs import evolve

import handandfoot as hf
from webtable.table import Settings, Table

# An open page calls in more often than this, so a longer silence is not time played.
_LONGEST_SILENCE = 30.0


class StaleMove(Exception):
    """A move made on a table that has changed since."""


class SaveFailed(Exception):
    """The save file could not be written, so the table is as it was."""


class Keeper:
    """Resumes the game in `path`, or starts one. A file that will not open is left alone."""

    def __init__(self, path: Path, clock: Callable[[], float] = time.monotonic) -> None:
        self._lock = threading.Lock()
        self._clock = clock
        self._last_seen: float | None = None
        self.path, table, faults = _first_usable(path)
        self.notice = ""
        if faults:
            self.notice = f"{' '.join(faults)} This game is saved in {self.path} instead."
        self.table = table or self._saved(Table.new(hf.KITCHEN_TABLE, Settings()))

    def change(self, step: Callable[[Table], Table], stamp: str | None = None) -> Table:
        """Take one step and save it. With a `stamp`, only if the table still bears it."""
        with self._lock:
            if stamp is not None and stamp != self.table.stamp:
                raise StaleMove("The game has moved on in another window. This is the table now.")
            now = self._clock()
            after = step(self._with_time_until(now))
            if after != self.table:
                self.table = self._saved(evolve(after, events=()))
            self._last_seen = now
            return after

    def _with_time_until(self, now: float) -> Table:
        table = self.table
        stopped = table.notes.paused or table.record.game.phase is hf.Phase.GAME_OVER
        if stopped or self._last_seen is None or now - self._last_seen > _LONGEST_SILENCE:
            return table
        return table.noting(seconds=round(table.notes.seconds + now - self._last_seen, 3))

    def _saved(self, table: Table) -> Table:
        try:
            hf.save(self.path, table.to_record())
        except (OSError, hf.HandAndFootError) as error:
            raise SaveFailed(
                f"The game cannot be saved, so nothing has changed ({error})."
            ) from error
        return table


def _first_usable(path: Path) -> tuple[Path, Table | None, list[str]]:
    """The first of game.json, game-2.json and so on that opens or is free, and any faults."""
    candidate = path
    faults: list[str] = []
    for number in itertools.count(2):
        try:
            return candidate, Table.from_record(hf.load(candidate)), faults
        except (OSError, hf.HandAndFootError) as error:
            if not os.path.lexists(candidate):
                break
            faults.append(f"{candidate} could not be opened, and is left as it is ({error}).")
        candidate = path.parent / f"{path.stem}-{number}{path.suffix}"
    return candidate, None, faults
