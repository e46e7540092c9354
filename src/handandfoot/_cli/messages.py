"""Putting users' text, and notes about it, on a terminal."""

import sys
from collections.abc import Iterable

from handandfoot._base.phrases import escaped


def print_notes(notes: Iterable[str]) -> None:
    """Say on stderr, below what has been printed, what the user may want to check."""
    sys.stdout.flush()
    for note in notes:
        print(f"handandfoot: note: {escaped(note)}", file=sys.stderr)
