"""Saving a record to a file, and loading it."""

import os

from handandfoot._base.arguments import require_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._files.atomic_files import replace_file
from handandfoot._files.text_files import read_text
from handandfoot._history.record import Record
from handandfoot._json.json_text import lay_out
from handandfoot._json.serialize import LONGEST_JSON, from_json, to_dict

LARGEST_FILE = 2 * LONGEST_JSON + 2  # the longest save, after an editor has made it UTF-16


def save(path: str | os.PathLike[str], record: Record) -> None:
    """Write `record` to a JSON file, atomically and durably.

    A crash or a full disk leaves the last save whole. A new file is readable only by
    its owner, since it holds the seed; on Windows it takes its folder's permissions. An
    old one keeps its permissions, and a symbolic link is followed.

    :raises HandAndFootError: if :func:`load` would refuse the file. Nothing is written.
    :raises OSError: if the file cannot be written.

    >>> record = hf.Record(hf.new_game(seed=7)).play(hf.Draw())
    >>> hf.save("game.json", record)
    >>> hf.load("game.json") == record
    True
    """
    name = os.fspath(path)
    try:
        text = lay_out(to_dict(require_type("record", record, Record))) + "\n"
        from_json(Record, text)
    except HandAndFootError as error:
        raise HandAndFootError(f"{name} was not saved, as it would not load: {error}") from None
    replace_file(path, text.encode())


def load(path: str | os.PathLike[str]) -> Record:
    """Read a file that :func:`save` wrote, in this release or any earlier one.

    It checks the cards, the table and the history. What editors do to a file is
    accepted: a byte order mark, CRLF, UTF-16, other spacing and reordered keys.

    :raises HandAndFootError: naming the file and the place, as :func:`from_json` does.
    :raises OSError: if the file cannot be read.
    """
    try:
        return from_json(Record, read_text(path, LARGEST_FILE))
    except HandAndFootError as error:
        raise HandAndFootError(f"{os.fspath(path)}: {error}") from None
