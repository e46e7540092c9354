"""The cards on a score pad, where no suit changes a score."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from handandfoot._base.errors import HandAndFootError
from handandfoot._cards.card import Card
from handandfoot._cards.grammar import NUMBERS, Named, read_cards
from handandfoot._cards.spelling import require_notation


# Scoring a round reads each text several times. Callers must not change what they are given.
@lru_cache(maxsize=256)
def read_melds(text: str) -> Sequence[Counter[Card]]:
    """The cards of each group. Groups are split by ``/``, or stand on lines of their own."""
    parts = re.split(r"[/\n]", require_notation(text))
    return [cards for part in parts if (cards := _counted(read_cards(part)))]


@lru_cache(maxsize=256)
def read_held(text: str) -> Counter[Card]:
    """Cards in hands and feet. A ``/`` may stand between one player's and the next."""
    if text.strip().upper() in NUMBERS:
        raise HandAndFootError(f"{text.strip()!r} could be a count: write a card's rank in digits")
    named = read_cards(text.replace("/", ","))
    if any(each.is_either_colour for each in named):
        raise HandAndFootError("a held three needs its colour: write 3R or 3B, or its suit")
    return _counted(named)


def _counted(named: Iterable[Named]) -> Counter[Card]:
    cards: Counter[Card] = Counter()
    for each in named:
        cards[each.faces[-1]] += each.count_given()  # the spade, so a bare three is black
    return cards
