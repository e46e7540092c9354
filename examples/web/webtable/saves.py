"""A table as a save file."""

import codecs
import contextlib
import os
import sqlite3
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import cast

from pydantic import BaseModel, ValidationError

import handandfoot as hf
from handandfoot.online import Room
from webtable.bodies import first_fault
from webtable.moves import outline
from webtable.notes import Notes
from webtable.seats import MOST_SEATS, seats_named
from webtable.table import Table

_ONLY_IN_FIRST_NOTES = ("staged", "log", "new_cards")
_BEFORE_JSON = codecs.BOM_UTF8 + codecs.BOM_UTF16 + b"\0 \t\r\n"


class SaveFailed(Exception):
    """The save file could not be written, so the table is as it was."""

    def __init__(self, cause: object) -> None:
        super().__init__(f"The game cannot be saved, so nothing has changed ({cause}).")


class _FirstNotes(BaseModel):
    """Release 1.0.0 kept the outlined cards in its notes, as an action after each placing."""

    staged: tuple[str, ...] = ()


def write(path: Path, table: Table) -> None:
    """Whatever another program put in the record's `meta` stays there."""
    meta = table.room.record.meta
    meta.setdefault("names", [seat.name for seat in table.notes.seats])  # for `handandfoot replay`
    found = cast("Mapping[str, hf.Json]", meta.get("web", {}))
    kept = {name: value for name, value in found.items() if name not in _ONLY_IN_FIRST_NOTES}
    try:
        hf.save(path, table.room.with_meta(meta | {"web": kept | table.notes.model_dump()}))
    except (OSError, hf.HandAndFootError) as error:
        raise SaveFailed(error) from error


@contextlib.contextmanager
def kept_beside(path: Path, table: Table) -> Iterator[Path]:
    """Save in the first free of game.1.json, game.2.json and so on, unless a save then fails."""
    kept = _reserve_beside(path)
    try:
        write(kept, table)
        yield kept
    except SaveFailed:
        with contextlib.suppress(OSError):
            kept.unlink()
        raise


def _reserve_beside(path: Path) -> Path:
    number = 1
    while True:
        candidate = path.with_name(f"{path.stem}.{number}{path.suffix}")
        try:
            candidate.touch(mode=0o600, exist_ok=False)  # private, since a save holds every hand
        except FileExistsError:
            number += 1
        except OSError as error:
            raise SaveFailed(error) from error
        else:
            return candidate


def read(path: Path) -> Table:
    """Any game's save or text will do. Without the table's notes, seat 0 is the person's."""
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
        table = table.noting(seats=seats_named(room.record.meta.get("names"), players))
    if len(table.notes.seats) != players:
        raise hf.HandAndFootError("the table's notes in it have the wrong number of seats")
    # Another program may have played on since these cards were outlined.
    with contextlib.suppress(hf.HandAndFootError):
        for action in staged:
            table = outline(table, notes.creator, hf.parse_action(action))
    return table.noting(stagings=notes.stagings)


def is_text(path: Path) -> bool:
    """Whether a file that opens is a position or a transcript. A save is JSON, in any encoding."""
    return path.is_file() and not path.read_bytes().lstrip(_BEFORE_JSON).startswith(b"{")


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
