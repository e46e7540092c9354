"""The face and back of a card, and a stacked book. Suits are paths: fonts vary too much."""

from functools import cache

import handandfoot as hf
from handandfoot.svg._markup import box, placed, text

WIDTH, HEIGHT = 100, 140
RED, BLACK, GOLD, PURPLE = "#c8102e", "#1b1b22", "#e0a526", "#6a2c91"
CENTRED = 'text-anchor="middle" font-weight="700"'

# Each shape fills a square of 100.
_SUITS = {
    hf.Suit.HEARTS: "M50 96C38 76 3 55 3 29 3 3 41-3 50 26 59-3 97 3 97 29 97 55 62 76 50 96Z",
    hf.Suit.DIAMONDS: "M50 0Q68 28 90 50 68 72 50 100 32 72 10 50 32 28 50 0Z",
    hf.Suit.SPADES: "M50 0C38 20 5 37 5 60 5 82 35 87 46 68 45 83 41 92 32 99H68"
    "C59 92 55 83 54 68 65 87 95 82 95 60 95 37 62 20 50 0Z",
    hf.Suit.CLUBS: "M37 42A22 22 0 1 1 63 42 22 22 0 1 1 54 67C55 83 59 92 68 99H32"
    "C41 92 45 83 46 67A22 22 0 1 1 37 42Z",
}
_STAR = "M50 2 62 36 98 37 69 59 80 94 50 73 20 94 31 59 2 37 38 36Z"
_CROWNS = {
    hf.Rank.JACK: "M16 96 10 66 34 78 50 54 66 78 90 66 84 96Z",
    hf.Rank.QUEEN: "M14 96 2 52Q22 78 28 44 42 72 50 36 58 72 72 44 78 78 98 52L86 96Z",
    hf.Rank.KING: "M12 96 2 40 29 66 50 28 71 66 98 40 88 96Z",
}
_BOOK_COLOURS = {hf.BookKind.CLEAN: RED, hf.BookKind.DIRTY: BLACK, hf.BookKind.WILD: "#a86f00"}


def _blank(fill: str) -> str:
    return box(1, 1, WIDTH - 2, HEIGHT - 2, 9, f'fill="{fill}" stroke="#77777f" stroke-width="1.5"')


def _shape(path: str, fill: str, x: float, y: float, size: float) -> str:
    return placed(f'<path d="{path}" fill="{fill}"/>', x, y, size / 100)


BACK = (
    _blank("#fff")
    + box(7, 7, 86, 126, 5, 'fill="#24488f"')
    + box(12, 12, 76, 116, 3, 'fill="none" stroke="#9db6e8" stroke-width="1.5"')
    + "".join(
        _shape(_SUITS[hf.Suit.DIAMONDS], "#5f83cc", 17 + 22 * column, 15 + 22 * row, 22)
        for row in range(5)
        for column in range(3)
    )
)

# Within the card's own edge, so that it marks no neighbour in a stack.
MARK = box(2, 2, 96, 136, 8, 'fill="#00b7ff" fill-opacity=".12" stroke="#00b7ff" stroke-width="6"')


@cache
def face(card: hf.Card) -> str:
    paper = _blank("#ffefb8" if card.is_wild else "#fff")
    if card.suit is None:
        letters = "".join(
            text(letter, 20, 53 + 19 * place, 21, PURPLE, CENTRED)
            for place, letter in enumerate("JOKER")
        )
        stars = [(5, 4, 30), (72, 7, 21), (42, 78, 53)]
        return paper + letters + "".join(_shape(_STAR, PURPLE, *star) for star in stars)
    ink = RED if card.suit in (hf.Suit.HEARTS, hf.Suit.DIAMONDS) else BLACK
    narrowed = ' textLength="36" lengthAdjust="spacingAndGlyphs"' if len(card.rank) > 1 else ""
    pips = [(8, 43, 26), (72, 8, 21), (43, 80, 51)]
    return (
        paper
        + text(card.rank, 21, 36, 38, ink, CENTRED + narrowed)
        + "".join(_shape(_SUITS[card.suit], ink, *pip) for pip in pips)
        + (_shape(_CROWNS[card.rank], GOLD, 48.5, 37, 40) if card.rank in _CROWNS else "")
    )


def stack(book: hf.Book) -> str:
    """A book squared up, in the colour that players mark its kind with."""
    edges = "".join(placed(_blank("#fff"), shift, shift) for shift in (6, 3))
    cover = _blank("#fff") + box(6, 6, 88, 128, 6, f'fill="{_BOOK_COLOURS[book.kind]}"')
    if book.kind is hf.BookKind.WILD:
        rank = _shape(_STAR, "#fff", 22, 28, 56)
    else:
        rank = text(book.rank, 50, 80, 60, "#fff", CENTRED)
    return edges + cover + rank + text(book.kind, 50, 118, 24, "#fff", CENTRED)
