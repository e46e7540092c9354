"""Putting users' text, and notes about it, on a terminal."""

import sys
from collections.abc import Iterable


def escaped(text: str) -> str:
    """`text` with its control characters and direction marks spelt out."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in text)


def print_notes(notes: Iterable[str]) -> None:
    """Say on stderr, below what has been printed, what the user may want to check."""
    sys.stdout.flush()
    for note in notes:
        print(f"handandfoot: note: {escaped(note)}", file=sys.stderr)
