"""The one grammar for cards, which actions, melds, positions and tallies all read by.

``KS`` and ``king of spades`` are one face. ``K``, ``king`` and ``3R`` leave the suit open.
``Kx3`` and ``three kings`` count them, and ``kings`` leaves the count open too. Each caller
settles what is open from the cards that it has to choose from.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote
from handandfoot._cards.card import CARD_SPELLINGS, FACES, RANK_SPELLINGS, THREE, Card, Rank
from handandfoot._cards.spelling import require_notation, split_words

MOST_NAMED = 10_000


class Named(NamedTuple):
    """Some cards of one rank, as they were written."""

    faces: tuple[Card, ...]  # each card is one of these
    copies: int | None = 1  # `None` for a bare plural

    @property
    def rank(self) -> Rank:
        return self.faces[0].rank

    @property
    def card(self) -> Card | None:
        """The face, unless the suit is open."""
        return self.faces[0] if len(self.faces) == 1 else None

    @property
    def is_either_colour(self) -> bool:
        """Whether it is a bare three, the one rank whose suit can matter."""
        return self.faces == _OF_RANK[THREE]

    def count_given(self) -> int:
        if self.copies is None:
            plural = self.rank.plural
            raise HandAndFootError(f"say how many {plural}, as in 3 {plural} or {self.rank}x3")
        return self.copies


_OF_RANK = {rank: tuple(card for card in FACES if card.rank is rank) for rank in Rank}
_THREES = {
    colour: tuple(card for card in _OF_RANK[THREE] if card.is_red_three == (colour == "RED"))
    for colour in ("RED", "BLACK")
}
_NAMES = {
    **{word: Named(_OF_RANK[rank]) for word, rank in RANK_SPELLINGS.items()},
    **{rank.name: Named(faces) for rank, faces in _OF_RANK.items()},
    **{word: Named((card,)) for word, card in CARD_SPELLINGS.items()},
    **{
        word: Named(faces)
        for colour, faces in _THREES.items()
        for word in (f"3{colour[0]}", f"{colour[0]}3", *(colour + w for w in ("3", " 3", " THREE")))
    },
    **{rank.plural.upper(): Named(faces, None) for rank, faces in _OF_RANK.items()},
    **{f"{colour} THREES": Named(faces, None) for colour, faces in _THREES.items()},
}
_NUMBER_WORDS = "TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN ELEVEN TWELVE"
NUMBERS = {word: str(number) for number, word in enumerate(_NUMBER_WORDS.split(), start=2)}
_PLURALS = "|".join(rank.plural.upper() for rank in Rank)
_TERM = re.compile(
    rf"""(?:AND(?:[ ]A(?=[ ][A-Z]{{3}}))?|
        (?:(?:THE|MY|AN|ONE)[ ](?!{_PLURALS})|(?:THE|MY)[ ])?
        (?:(?P<number>[0-9]+|{"|".join(NUMBERS)})[ ](?=(?:RED[ ]|BLACK[ ])?(?:{_PLURALS})))?
        (?P<name>(?:RED[ ]|BLACK[ ])?(?:SIX(?:ES)?|[^ X×*]+)(?:[ ]OF[ ][^ X×*]+)?)
        (?:[ ]?[X×*][ ]?(?P<times>[^ ]*))?
    |(?P<other>[^ ]+))(?:[ ]|$)""",
    re.VERBOSE,
)
# In "2, kings" the two is a card and not a count.
_COMMA_BEFORE_A_WORD = re.compile(r",(?=\s*[A-Za-z]{3})")


def read_cards(text: str) -> list[Named]:
    """What the text names, in the order written."""
    words = split_words(_COMMA_BEFORE_A_WORD.sub(" and ", require_notation(text)))
    if all(word in CARD_SPELLINGS for word in words):  # as in every saved action
        named = [_NAMES[word] for word in words]
    else:
        terms = _TERM.finditer(" ".join(words))
        named = [_read_term(term) for term in terms if term["name"] or term["other"]]
    require_few(named)
    return named


def _read_term(term: re.Match[str]) -> Named:
    name, number, times = term["name"] or term["other"], term["number"], term["times"]
    if name not in _NAMES:
        raise HandAndFootError(
            f"{quote(name)} is not a card: write a card such as KS or JK, a rank such as K or 10, "
            "or a repeat such as Kx7"
        )
    if number is None and times is None:
        return _NAMES[name]
    count = NUMBERS.get(number, number) if times is None else times
    if (number and times is not None) or not re.fullmatch("(?!0+$)[0-9]{1,4}", count):
        written = term[0].strip() if number else f"{name}x{times}"
        raise HandAndFootError(
            f"{quote(written)} is not a repeat: write the card, x, and a count from 1 to 9,999, "
            "such as Kx7"
        )
    return _NAMES[name]._replace(copies=int(count))


def require_few(named: Iterable[Named]) -> int:
    """How many cards are named at least. A short text must not unfold into millions."""
    total = sum(each.copies or 1 for each in named)
    if total > MOST_NAMED:
        raise HandAndFootError(f"notation may name at most {MOST_NAMED:,} cards")
    return total


def exact_cards(named: Iterable[Named]) -> tuple[Card, ...]:
    """The cards, where there are none to choose from and so every suit must be given."""
    cards: list[Card] = []
    for each in named:
        if each.card is None:
            raise HandAndFootError(f"'{each.rank}' needs its suit, as in {each.faces[-1]}")
        cards += [each.card] * each.count_given()
    return tuple(cards)


def choose_suits(named: Sequence[Named], left: Counter[Card]) -> tuple[Card, ...]:
    """The cards, each open suit being the one of which most are `left`. A bare three is black.

    They are taken from `left`, which may fall below zero. From equal counts the suits come in
    rotation, spades first.
    """
    for each in named:
        if each.card:
            left[each.card] -= each.count_given()
    cards = []
    for each in named:
        faces = _THREES["BLACK"] if each.is_either_colour else each.faces
        for _ in range(each.count_given()):
            cards.append(max(reversed(faces), key=left.__getitem__))
            left[cards[-1]] -= each.card is None
    return tuple(cards)
