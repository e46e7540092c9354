"""Keeps the table, in memory and on disk, and never lets the two differ."""

import itertools
import os
import time
from collections.abc import Callable
from pathlib import Path

from attrs import evolve

import handandfoot as hf
from handandfoot.online import Room
from webtable import saves
from webtable.notes import Notes
from webtable.table import Table

# An attended table is ticked more often than this, so a longer silence is not time played.
_LONGEST_SILENCE = 30.0


class Keeper:
    """Resumes the game in `path`, or starts one. A text, or a damaged save, is left alone.

    It needs no lock, since it is used only on the server's event loop.
    """

    def __init__(self, path: Path, clock: Callable[[], float] = time.monotonic) -> None:
        self.path, table, self.notice = _opened(path)
        if not os.path.lexists(self.path):
            saves.write(self.path, table)
        self.table = table
        self.trouble = ""
        """Why the last save failed, until one succeeds."""
        self.listeners: list[Callable[[Table], None]] = []
        self._clock = clock
        self._counted = table.notes.seconds
        self._running_since: float | None = None

    @property
    def seconds(self) -> float:
        """The time played, which a refusal or a failed save does not turn back."""
        silence = 0 if self._running_since is None else self._clock() - self._running_since
        return round(self._counted + (silence if silence <= _LONGEST_SILENCE else 0), 3)

    def change(self, step: Callable[[Table], Table], *, attended: bool = True) -> Table:
        """Take one step, save it, and tell the listeners. The clock runs on if it is `attended`."""
        self._counted, now = self.seconds, self._clock()
        before, trouble = self.table.noting(seconds=self._counted), self.trouble
        after = before
        try:
            after = self._saved(step(before))
        finally:
            running = attended and not after.notes.paused and not after.room.winners
            self._running_since = now if running else None
            if (after, self.trouble) != (before, trouble):
                for listener in self.listeners:
                    listener(after)
        return after

    def replace(self, table: Table) -> Table:
        """Put another game on the table, once the save of this one is kept beside it."""
        with saves.kept_beside(self.path, self.table.noting(seconds=self.seconds)) as kept:
            told = table.remarking(table.notes.creator, "started", detail=kept.name)
            return self.change(lambda _: told)

    def _saved(self, table: Table) -> Table:
        if self.trouble or table != self.table:
            try:
                saves.write(self.path, table)
            except saves.SaveFailed as error:
                self.trouble = str(error)
                raise
        self.table, self._counted, self.trouble = evolve(table, events=()), table.notes.seconds, ""
        return table


def _opened(path: Path) -> tuple[Path, Table, str]:
    """Where to save, the table to play on, and what people must know if that is not `path`."""
    used, table, news = _first_usable(path)
    while table and saves.is_text(used):
        text, start = used, table
        used, table, faults = _first_usable(text.with_name(f"{text.name}.json"))
        news += [f"{text} is a text, which the table never writes to.", *faults]
        if table:
            news.append(f"Play goes on in the game that began from it: move {used} to begin again.")
        table = table or start
    notice = f"{' '.join(news)} This game is saved in {used} instead." if news else ""
    return used, table or Table(Room(hf.Record(hf.new_game(hf.KITCHEN_TABLE))), Notes()), notice


def _first_usable(path: Path) -> tuple[Path, Table | None, list[str]]:
    """The first of game.json, game-2.json and so on that opens or is free, and any faults."""
    candidate, suffix = path, path.suffix.replace(".toml", ".json")
    faults: list[str] = []
    for number in itertools.count(2):
        try:
            return candidate, saves.read(candidate), faults
        except (OSError, hf.HandAndFootError) as error:
            if not os.path.lexists(candidate):
                break
            faults.append(f"{candidate} could not be opened, and is left as it is ({error}).")
        candidate = path.parent / f"{path.stem}-{number}{suffix}"
    return candidate, None, faults
