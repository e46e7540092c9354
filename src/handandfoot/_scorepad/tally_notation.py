"""The looser card notation of a score pad: bare ranks, and repeats such as ``Kx7``."""

import re
from collections import Counter

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote
from handandfoot._cards.card import CARD_SPELLINGS, JOKER, RANK_SPELLINGS, THREE, Card, Suit
from handandfoot._cards.deck import MOST_CARDS
from handandfoot._cards.spelling import require_notation, split_words

_RED_THREE, _BLACK_THREE = Card(THREE, Suit.HEARTS), Card(THREE, Suit.SPADES)
# No suit changes a score, so any card of the rank stands for a bare rank.
_SPELLINGS = {
    **{
        word: Card(rank, None if rank is JOKER else Suit.SPADES)
        for word, rank in RANK_SPELLINGS.items()
    },
    **CARD_SPELLINGS,
    **dict.fromkeys(("3R", "R3", "RED3"), _RED_THREE),
    **dict.fromkeys(("3B", "B3", "BLACK3"), _BLACK_THREE),
}
_SPACE_WITHIN_A_CARD = re.compile(r" ?([X×*]) ?|(?<=RED) |(?<=BLACK) ")


def read_melds(text: str) -> list[Counter[Card]]:
    """The cards of each group. Groups are split by ``/``, or stand on lines of their own."""
    parts = re.split(r"[/\n]", require_notation(text))
    return [cards for part in parts if (cards := _read_cards(part, threes_need_colour=False))]


def read_held(text: str) -> Counter[Card]:
    """Cards in hands and feet. A ``/`` may stand between one player's and the next."""
    return _read_cards(text.replace("/", " "), threes_need_colour=True)


def _read_cards(text: str, *, threes_need_colour: bool) -> Counter[Card]:
    cards: Counter[Card] = Counter()
    joined = _SPACE_WITHIN_A_CARD.sub(
        lambda found: "x" if found[1] else "", " ".join(split_words(text))
    )
    for word in joined.split():
        name, times, count = word.partition("x")
        if name == "3" and threes_need_colour:
            raise HandAndFootError("a held three needs its colour: write 3R or 3B, or its suit")
        if name not in _SPELLINGS:
            raise HandAndFootError(
                f"{quote(word)} is not a card: write a rank such as K or 10, a card such as KS "
                "or JK, or a repeat such as Kx7"
            )
        if times and not (re.fullmatch("[0-9]{1,4}", count) and 1 <= int(count) <= MOST_CARDS):
            raise HandAndFootError(
                f"{quote(word)} is not a repeat: write the card, x, and a count from 1 to "
                f"{MOST_CARDS:,}, such as Kx7"
            )
        cards[_SPELLINGS[name]] += int(count) if times else 1
    return cards
