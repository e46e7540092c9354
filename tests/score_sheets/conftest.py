import pytest

import handandfoot as hf
from handandfoot._score_sheets.loading import score_games


@pytest.fixture
def notes():
    return []


@pytest.fixture
def read(tmp_path, notes):
    """Read a sheet of one game, and add its notes to `notes`."""

    def read(text, encoding="utf-8", *, rules=hf.KITCHEN_TABLE, **options):
        path = tmp_path / "pad.csv"
        path.write_bytes(text.encode(encoding))
        pads, found = score_games(path, rules, **options)
        notes.extend(note.removeprefix(f"{path}: ") for note in found)
        [pad] = pads.values()
        return pad

    return read
