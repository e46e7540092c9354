"""The words that families use for things. Score sheets and rule files both read by them."""

import re

from handandfoot._cards.card import RANK_SPELLINGS, Rank
from handandfoot._cards.notation import rank_name
from handandfoot._files.hand_typed import plain_name

RANK_WORDS = {
    **{plain_name(word) + end: rank for word, rank in RANK_SPELLINGS.items() for end in ("", "s")},
    **{word: rank for rank in Rank for word in (rank_name(rank), rank.plural)},
}
"""Each rank by its plain names: ``7``, ``7s``, ``seven`` and ``sevens``."""

# In order, since the later ones look for the earlier ones' results.
_OUR_WORDS = {
    r"^(number |no )?of ": "",
    r"\b(canasta|book)s?\b": "book",
    r"\b(deck|pack)s?\b": "pack",
    r"\b(red|black) ?(3|three|trey)s?\b": r"\1 three",
    r"\b(red|natural|pure)(?= book\b)": "clean",
    r"\b(black|mixed|unnatural)(?= book\b)": "dirty",
    r"\b(points|pts)\b": "point",
    r"\bbonuses\b": "bonus",
    r"\b(card|meld|round|total|value|wild)s\b": r"\1",
}
_REWORDINGS = [(re.compile(theirs), ours) for theirs, ours in _OUR_WORDS.items()]
_PUNCTUATION = re.compile(r"['?:#.]")


def in_our_words(text: str) -> str:
    """One spelling for ``Red Canastas``, ``natural-books`` and ``clean_book``: "clean book"."""
    words = " ".join(_PUNCTUATION.sub("", plain_name(text)).replace("_", " ").split())
    for theirs, ours in _REWORDINGS:
        if theirs.search(words):  # seldom, and far quicker to ask
            words = theirs.sub(ours, words)
    return words
