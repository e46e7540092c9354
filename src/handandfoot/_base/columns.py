"""Lining text up in a terminal."""

from collections.abc import Iterator, Sequence
from unicodedata import combining, east_asian_width


def width_of(text: str) -> int:
    """How wide a terminal draws `text`."""
    if text.isascii():
        return len(text)
    return sum(1 + (east_asian_width(each) in "WF") for each in text if not combining(each))


def to_the_right(text: str, width: int) -> str:
    return " " * (width - width_of(text)) + text


def lined_up(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Each row as a line, with its first cell to the left and the others to the right."""
    first, *widths = (max(map(width_of, column)) for column in zip(*rows, strict=True))
    for label, *cells in rows:
        padding = " " * (first - width_of(label))
        yield "  ".join([label + padding, *map(to_the_right, cells, widths)])
