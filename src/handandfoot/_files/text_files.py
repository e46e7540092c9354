"""Reading a text file however an editor or a spreadsheet saved it."""

import os
from pathlib import Path

from handandfoot._base.decoding import decode_text
from handandfoot._base.errors import HandAndFootError


def read_text(path: str | os.PathLike[str], most_bytes: int) -> str:
    """The file's text, as `decode_text` gives it. `OSError` passes through."""
    return decode_text(read_bytes(path, most_bytes))


def read_bytes(path: str | os.PathLike[str], most_bytes: int) -> bytes:
    with Path(path).open("rb") as file:
        data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise HandAndFootError(f"the file is larger than the limit of {most_bytes:,} bytes")
    return data
