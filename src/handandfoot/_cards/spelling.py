"""Splitting typed text into words, however the cards in it were spelt."""

from handandfoot._errors import HandAndFootError, require_type

LONGEST_NOTATION = 100_000

_SUIT_SYMBOLS = {"C": "♣♧", "D": "♦♢", "H": "♥♡❤", "S": "♠♤"}
_INVISIBLE = "\ufe0e\ufe0f\u200b\ufeff"  # emoji selectors, a zero-width space and a BOM
_PLAIN = str.maketrans(
    {symbol: f"{letter} " for letter, symbols in _SUIT_SYMBOLS.items() for symbol in symbols}
    | dict.fromkeys(_INVISIBLE, "")
    | {",": " ", "🃏": " JK "}
)


def require_notation(text: str) -> str:
    if len(require_type("notation", text, str)) > LONGEST_NOTATION:
        raise HandAndFootError(f"notation may be at most {LONGEST_NOTATION:,} characters long")
    return text


def split_words(text: str) -> list[str]:
    """The words of `text` in capitals, with suits as letters joined to their ranks."""
    words: list[str] = []
    for word in require_notation(text).translate(_PLAIN).upper().split():
        if word in _SUIT_SYMBOLS and words:
            words[-1] += word
        else:
            words.append(word)
    return words
