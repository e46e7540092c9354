"""A table as a save file."""

import contextlib
import os
import sqlite3
from pathlib import Path

from pydantic import BaseModel, ValidationError

import handandfoot as hf
from handandfoot.online import Room
from webtable.bodies import first_fault
from webtable.moves import outline
from webtable.notes import Notes
from webtable.seats import MOST_SEATS, usual_seats
from webtable.table import Table


class SaveFailed(Exception):
    """The save file could not be written, so the table is as it was."""

    def __init__(self, cause: object) -> None:
        super().__init__(f"The game cannot be saved, so nothing has changed ({cause}).")


class _FirstNotes(BaseModel):
    """Release 1.0.0 kept the outlined cards in its notes, as an action after each placing."""

    staged: tuple[str, ...] = ()


def write(path: Path, table: Table) -> None:
    names = [seat.name for seat in table.notes.seats]  # where `handandfoot replay` looks
    ours: dict[str, hf.Json] = {"names": names, "web": table.notes.model_dump()}
    try:
        hf.save(path, table.room.with_meta(table.room.record.meta | ours))
    except (OSError, hf.HandAndFootError) as error:
        raise SaveFailed(error) from error


def read(path: Path) -> Table:
    """Any game's save will do. Without the table's notes, seat 0 is the person's."""
    room = Room.load(path)
    players, data = len(room.record.game.players), room.record.meta.get("web", {})
    if players > MOST_SEATS:
        raise hf.HandAndFootError(f"it has {players} players, and the table seats {MOST_SEATS}")
    try:
        notes, staged = Notes.model_validate(data), _FirstNotes.model_validate(data).staged
    except ValidationError as error:
        why = first_fault(error.errors())
        raise hf.HandAndFootError(f"the table's notes in it are damaged: {why}") from error
    table = Table(room, notes)
    if "seats" not in notes.model_fields_set:
        table = table.noting(seats=usual_seats(players))
    if len(table.notes.seats) != players:
        raise hf.HandAndFootError("the table's notes in it have the wrong number of seats")
    # Another program may have played on since these cards were outlined.
    with contextlib.suppress(hf.HandAndFootError):
        for action in staged:
            table = outline(table, notes.creator, hf.parse_action(action))
    return table.noting(stagings=notes.stagings)


def claim(path: Path) -> contextlib.closing[sqlite3.Connection]:
    """Keep other servers off this save, until the claim is closed or the process dies."""
    # SQLite is the one file lock in the standard library that works on every system.
    try:
        lock = sqlite3.connect(f"{os.path.realpath(path)}.lock", timeout=0)
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
        why = "another table is using it: stop that one, or give --save another file"
        raise SaveFailed(f"{path}: {why if busy else 'its lock file cannot be written'}") from error
    return contextlib.closing(lock)
