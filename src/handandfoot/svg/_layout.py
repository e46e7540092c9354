"""Setting markup side by side, one above another, and in lines of words."""

from collections.abc import Iterable
from string import ascii_uppercase
from typing import NamedTuple

from handandfoot.svg._markup import placed, text

GAP = 12
_LINE_HEIGHT = 1.4
_WIDE = frozenset(ascii_uppercase + "mw@%&")


class Block(NamedTuple):
    """Markup drawn from the origin, and the room that it takes."""

    markup: str
    width: float
    height: float


def flow(blocks: Iterable[Block], width: float, gap_between_rows: float = GAP) -> Block:
    """Blocks from left to right, wrapping like words."""
    parts, x, y, bottom = [], 0.0, 0.0, 0.0
    for block in blocks:
        if x and x + block.width > width:
            x, y = 0, bottom + gap_between_rows
        parts.append(placed(block.markup, x, y))
        x, bottom = x + block.width + GAP, max(bottom, y + block.height)
    return Block("".join(parts), width, bottom)


def column(blocks: Iterable[Block], gap: float = 0) -> Block:
    """Blocks from top to bottom. An empty one takes no room."""
    shown = [block for block in blocks if block.height]
    return flow(shown, 0, gap)._replace(width=max((block.width for block in shown), default=0))


def paragraph(words: str, width: float, size: int, fill: str, extra: str = "") -> Block:
    """Words in as many lines as they need."""
    lines: list[str] = []
    for word in filter(None, words.split(" ")):  # a no-break space holds
        if lines and size * _ems(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return column(
        Block(text(line, 0, size, size, fill, extra), width, size * _LINE_HEIGHT) for line in lines
    )


def _ems(words: str) -> float:
    """A generous guess at the width: only the viewer knows the font."""
    return sum(
        0.3 if each in " ,.:" else 0.6 if each.isascii() and each not in _WIDE else 1.05
        for each in words
    )
