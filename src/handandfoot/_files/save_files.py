"""Saving a record to a file, and loading it."""

import os
from pathlib import Path

from handandfoot._base.arguments import require_int, wrong_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._files.atomic_files import replace_file
from handandfoot._files.game_texts import parse_record
from handandfoot._files.text_files import read_text
from handandfoot._files.text_reading import is_game_text, is_toml
from handandfoot._history.record import Record
from handandfoot._history.room_state import RoomState
from handandfoot._json.documents.records import GAME_STATE, MOST_ACTIONS, RECORD
from handandfoot._json.documents.rooms import ROOM
from handandfoot._json.json_text import lay_out, parse_json, require_length
from handandfoot._json.objects import FORMAT, read_field
from handandfoot._json.serialize import LONGEST_JSON, from_json, to_dict
from handandfoot._json.shapes import COUNT

LARGEST_FILE = 2 * LONGEST_JSON + 2  # the longest save, after an editor has made it UTF-16


def save(path: str | os.PathLike[str], record: Record | RoomState) -> None:
    """Write a record, or a room with its record, to a JSON file that :func:`load` reads.

    To save a :class:`Game`, pass ``Record(game)``.
    A crash or a full disk leaves the last save whole. A new file is readable only by
    its owner, since it holds the seed; on Windows it takes its folder's permissions. An
    old one keeps its permissions, and a symbolic link is followed.

    :raises HandAndFootError: if :func:`load` would refuse the file; if it would replace
        a position or a transcript, or other text that was typed as TOML; or if a bare record
        would replace a room's save and lose the room's own state. Nothing is written.
    :raises OSError: if the file cannot be written.

    >>> record = hf.Record(hf.new_game(seed=7)).play(hf.Draw())
    >>> hf.save("game.json", record)
    >>> hf.load("game.json") == record
    True
    """
    if not isinstance(record, Record | RoomState):
        raise wrong_type("record", "a Record or a Room", record)
    write_save(path, record)


def write_save(
    path: str | os.PathLike[str], saved: Record | RoomState, *, force: bool = False
) -> None:
    """`save`. By `force` it replaces anything but a game's text."""
    _require_nothing_lost(path, RECORD.tag if isinstance(saved, Record) else ROOM.tag, force)
    try:
        text = lay_out(to_dict(saved)) + "\n"
        _verify(saved, text)
    except HandAndFootError as error:
        raise HandAndFootError(
            f"{os.fspath(path)} was not saved, as it would not load: {error}"
        ) from None
    replace_file(path, text.encode())


def _require_nothing_lost(path: str | os.PathLike[str], tag: str, force: bool) -> None:
    """Refuse to replace a file that holds what a save of this type cannot."""
    old = _text_unless_saved_as(Path(path), tag)
    if is_game_text(old) if force else is_toml(old):
        raise HandAndFootError(
            f"{os.fspath(path)} holds text that people read and write, and a save would replace "
            "it with JSON: choose another file"
        )
    if not force and tag != ROOM.tag and _is_a_room(old):
        raise HandAndFootError(
            f"{os.fspath(path)} holds a room, and a bare record would lose its settings and any "
            "concession: open it with Room.load and save the room, or choose another file"
        )


def _text_unless_saved_as(path: Path, tag: str) -> str:
    if not path.is_file():
        return ""
    header = lay_out({"format": FORMAT, "type": tag}).removesuffix("\n}").encode()
    with path.open("rb") as file:
        if file.read(len(header)) == header:  # the usual case needs no parsing
            return ""
    try:
        return read_text(path, LARGEST_FILE)
    except HandAndFootError:
        return ""


def _is_a_room(text: str) -> bool:
    try:
        data = parse_json(text, LONGEST_JSON)
    except HandAndFootError:
        return False
    return isinstance(data, dict) and data.get("type") == ROOM.tag


def _verify(saved: Record | RoomState, text: str) -> None:
    """Only the engine adds to a history, so that needs no replay. Its start may be anything."""
    require_length(text, LONGEST_JSON)
    record = saved if isinstance(saved, Record) else saved.record
    require_int("the number of actions", len(record.actions), 0, MOST_ACTIONS)
    for name, count in (("revision", record.revision), ("version", getattr(saved, "version", 0))):
        read_field({name: count}, name, COUNT)
    for name, game in (("start", record.at(0)), ("game", record.game)):
        read_field({name: GAME_STATE.write(game)}, name, GAME_STATE)


def load(path: str | os.PathLike[str]) -> Record:
    """Read a file that :func:`save` wrote, in this release or any earlier one.

    It also reads a position or a transcript, as :func:`parse_record` does, whatever the
    file is called. A room's save gives only its record:
    :meth:`Room.load <handandfoot.online.Room.load>` gives the whole room.

    Loading checks the cards, the melds and the history. What editors do to a file is
    accepted: a byte order mark, CRLF, UTF-16, other spacing and reordered keys.

    :raises HandAndFootError: naming the file and the field at fault, as :func:`from_json` does.
    :raises OSError: if the file cannot be read.

    >>> hf.save("game.json", hf.Record(hf.new_game(seed=7), meta={"club": 12}))
    >>> record = hf.load("game.json")
    >>> record.game.round_number, record.meta
    (1, {'club': 12})
    """
    saved = read_save(path)
    return saved if isinstance(saved, Record) else saved.record


def read_save(path: str | os.PathLike[str]) -> Record | RoomState:
    try:
        text = read_text(path, LARGEST_FILE)
        return parse_record(text) if is_toml(text) else from_json(Record | RoomState, text)
    except HandAndFootError as error:
        raise HandAndFootError(f"{os.fspath(path)}: {error}") from None
