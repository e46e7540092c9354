"""Splitting typed text into words, however the cards in it were spelt."""

from handandfoot._base.arguments import require_type
from handandfoot._base.errors import HandAndFootError

LONGEST_NOTATION = 100_000

_SUIT_SYMBOLS = {"C": "♣♧", "D": "♦♢", "H": "♥♡❤", "S": "♠♤"}
# Emoji selectors, a zero-width space and a byte order mark.
_INVISIBLE = str.maketrans("", "", "\ufe0e\ufe0f\u200b\ufeff")
_PLAIN = str.maketrans(
    {symbol: f"{letter} " for letter, symbols in _SUIT_SYMBOLS.items() for symbol in symbols}
    | {",": " ", "🃏": " JK "}
)


def require_notation(text: str) -> str:
    """`text` without the characters that nobody can see in it."""
    if len(require_type("notation", text, str)) > LONGEST_NOTATION:
        raise HandAndFootError(f"notation may be at most {LONGEST_NOTATION:,} characters long")
    return text.translate(_INVISIBLE)


def split_words(text: str) -> list[str]:
    """The words of `text` in capitals, with suits as letters joined to their ranks."""
    words: list[str] = []
    for word in require_notation(text).translate(_PLAIN).upper().split():
        if word in _SUIT_SYMBOLS and words:
            words[-1] += word
        else:
            words.append(word)
    return words
