"""Many tables in one SQLite file, which any number of threads and processes may share."""

import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

import handandfoot as hf
from handandfoot.bots import PassiveBot
from handandfoot.online import Room, Update

Updates = dict[int | None, Update]

SCHEMA = """
CREATE TABLE IF NOT EXISTS rooms (
    id INTEGER PRIMARY KEY, room TEXT, version INTEGER, revision INTEGER, deadline REAL
);
CREATE TABLE IF NOT EXISTS logins (key TEXT PRIMARY KEY, room_id INTEGER, seat INTEGER);
"""


class Tables:
    def __init__(self, path: str, turn_seconds: float = 120) -> None:
        self.path, self.turn_seconds = path, turn_seconds
        with self._transaction() as db:
            db.executescript(SCHEMA)

    def open(self, room: Room) -> dict[int | None, str]:
        """Add a table. Returns a secret key for each seat, and under None for spectators."""
        seats = [*range(len(room.record.game.players)), None]
        keys = {seat: secrets.token_urlsafe() for seat in seats}
        with self._transaction() as db:
            table = db.execute(
                "INSERT INTO rooms (room, version, revision) VALUES (?, ?, ?)",
                (hf.to_json(room), room.version, room.revision),
            ).lastrowid
            logins = [(key, table, seat) for seat, key in keys.items()]
            db.executemany("INSERT INTO logins VALUES (?, ?, ?)", logins)
        return keys

    def log_in(self, key: str) -> tuple[int, int | None] | None:
        """The table and seat that a key opens, if it opens one."""
        with self._transaction() as db:
            row = db.execute("SELECT room_id, seat FROM logins WHERE key = ?", (key,)).fetchone()
        return (row[0], row[1]) if row else None

    def load(self, table: int) -> Room:
        with self._transaction() as db:
            (text,) = db.execute("SELECT room FROM rooms WHERE id = ?", (table,)).fetchone()
        return hf.from_json(Room, text)

    def revision(self, table: int) -> int:
        """Cheap enough to ask often, unlike `load`."""
        with self._transaction() as db:
            (found,) = db.execute("SELECT revision FROM rooms WHERE id = ?", (table,)).fetchone()
        return int(found)

    def change(self, table: int, act: Callable[[Room], tuple[Room, Updates]]) -> Updates:
        """Act on the latest room. The updates are returned only once the change is stored."""
        while True:
            old = self.load(table)
            new, updates = act(old)
            if new.version == old.version or self._compare_and_set(table, old, new):
                return updates

    def play_overdue(self, table: int, now: float) -> None:
        """Play one action, if the turn has run out of time."""
        with self._transaction() as db:
            query = "SELECT room FROM rooms WHERE id = ? AND deadline <= ?"
            late = db.execute(query, (table, now)).fetchone()
        if late:
            old = hf.from_json(Room, late[0])
            assert old.awaited is not None, "a game that is over has no deadline"
            new, _ = old.play_bot(old.awaited, PassiveBot())
            self._compare_and_set(table, old, new)  # no retry: the player may just have moved

    def _compare_and_set(self, table: int, old: Room, new: Room) -> bool:
        """Store `new`, unless somebody else has changed the table since `old` was read."""
        values = {
            "table": table,
            "expected": old.version,
            "room": hf.to_json(new),
            "version": new.version,
            "revision": new.revision,
            "same_wait": (old.turn_number, old.awaited) == (new.turn_number, new.awaited),
            "deadline": None if new.awaited is None else time.time() + self.turn_seconds,
        }
        with self._transaction() as db:
            changed = db.execute(
                """UPDATE rooms SET room = :room, version = :version, revision = :revision,
                    deadline = CASE WHEN :same_wait THEN deadline ELSE :deadline END
                WHERE id = :table AND version = :expected""",
                values,
            )
            return changed.rowcount == 1

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self.path, timeout=30)) as db, db:
            yield db
