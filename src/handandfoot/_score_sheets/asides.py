"""What the words in a label's brackets say, as in "Clean books (500)" or "Red 3s (in hand)"."""

import re
from enum import Enum, auto
from functools import lru_cache

_ASIDE = re.compile(r"\(([^()]{0,4000})\)")
_SIGNS = str.maketrans("−–", "--")
_RUNNING = re.compile(r"(?i)\b(running|cumulative|so far|to date)\b")
_FIGURE = r"[0-9]{1,3}(?:[,. ][0-9]{3}){1,2}(?![0-9])|[0-9]{1,9}"
_SET = re.compile(rf"\b([0-9]{{1,3}}) make ({_FIGURE})")
_WORTH = re.compile(
    rf"(?<![\w.,])(?:x ?)?(\+/?-|-/?\+|[-+]?)({_FIGURE})(?:[.,]00?\b)?+"
    r"(?: ?(each|ea|per|apiece|points?|pts?|bonus|penalty)\b|(?! ?\w| ?\+))"
)
_AGAINST = re.compile(
    r"\b(hands?|foot|feet|knees?|held|left|leftovers?|remaining|stuck|caught|against|lost|missing"
    r"|(un|not )(melded|played|laid|down)|minus|negative|neg|penalty|penalties|subtract\w*"
    r"|deduct\w*|hold\w*|unused|owed|debits?|take away)\b|^-(?!/?\+)"
)
_FILLER = re.compile(r"\b(in|the|your|and|or|still|over|to|cards?|counts?|each|points?|pts)\b")
# These speak of what counts against, and yet leave the line as it is.
_NET = re.compile(
    r"^(minus|less|net|after|not in|excluding|without)\b.*\b(hand|foot|held|left|penalt)"
    r"|\b(table|board|melds?|melded)\b.{0,40}(minus|less|-)|\w (if|when|unless) "
    r"|\b(bonus|plus|positive|may|can|(this|per|each) hand)\b"
)
_SMALLEST_BARE_WORTH = 20


class Sign(Enum):
    """What an aside does to the sign of its line."""

    KEPT = auto()
    TURNED = auto()
    UNCLEAR = auto()


def without_asides(label: str) -> str:
    return _ASIDE.sub(" ", label)


def aside_of(label: str) -> str:
    return " ".join(" ".join(_ASIDE.findall(label)).translate(_SIGNS).casefold().split())


def says_running(text: str) -> bool:
    return bool(_RUNNING.search(text))


def sign_in(aside: str) -> Sign:
    if not _AGAINST.search(aside) or _NET.search(aside):
        return Sign.KEPT
    other_words = re.search(r"[^\W\d]", _FILLER.sub("", _AGAINST.sub("", aside)))
    return Sign.UNCLEAR if other_words or aside == "hand" else Sign.TURNED  # a round is a hand too


@lru_cache(maxsize=256)
def worths_in(aside: str) -> tuple[tuple[str, int], ...]:
    """Each figure that is a worth, after its sign if it has just one. In "7 cards" 7 is none."""
    found = (
        (sign if len(sign) == 1 else "", _whole(figure), unit)
        for sign, figure, unit in _WORTH.findall(_SET.sub("", aside))
    )
    return tuple(
        (sign, points)
        for sign, points, unit in found
        if unit or points >= _SMALLEST_BARE_WORTH or points in (5, 10, 15)
    )


def sets_in(aside: str) -> tuple[tuple[int, int], ...]:
    """The count and the points of each set, as in "7 make 1000"."""
    return tuple((int(count), _whole(figure)) for count, figure in _SET.findall(aside))


def _whole(figure: str) -> int:
    return int(re.sub("[^0-9]", "", figure))
