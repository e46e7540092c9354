"""Ranks, suits and the 53 card faces."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum
from functools import total_ordering
from operator import attrgetter

from attrs import field, frozen

from handandfoot._base.arguments import CheckedEnum, require_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote
from handandfoot._cards.spelling import split_words


class Rank(StrEnum):
    """A card's rank, such as king. Its value is its notation, such as ``"K"``.

    Ranks sort as players arrange a hand: threes, fours to aces, twos, jokers.
    ``Rank(text)`` reads any letter case, and raises :class:`HandAndFootError`
    for anything that is not a rank.

    >>> hf.Rank("q") < hf.Rank.ACE < hf.Rank.TWO
    True
    """

    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"
    TWO = "2"
    JOKER = "JK"

    @classmethod
    def _missing_(cls, value: object) -> Rank:
        text = require_type("a rank", value, str)
        rank = RANK_SPELLINGS.get(text.strip().upper())
        if rank is None:
            raise HandAndFootError(f"{quote(text)} is not a rank: write 2 to 10, J, Q, K, A or JK")
        return rank

    @property
    def plural(self) -> str:
        """Its cards in words, such as ``"kings"`` or ``"sixes"``."""
        return self.name.lower() + ("es" if self is Rank.SIX else "s")

    def __lt__(self, other: str) -> bool:
        return RANK_ORDER[self] < RANK_ORDER[Rank(other)]

    def __le__(self, other: str) -> bool:
        return RANK_ORDER[self] <= RANK_ORDER[Rank(other)]

    def __gt__(self, other: str) -> bool:
        return not self <= other

    def __ge__(self, other: str) -> bool:
        return not self < other


class Suit(CheckedEnum):
    """A card's suit. Its value is its letter in card notation."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


# Reading a member from its enum is slow enough to show in profiles.
THREE, TWO, JOKER = Rank.THREE, Rank.TWO, Rank.JOKER

RANK_ORDER = {rank: place for place, rank in enumerate(Rank)}
RANK_SPELLINGS = {rank.value: rank for rank in Rank} | {"T": Rank.TEN, "JOKER": JOKER}
NATURAL_RANKS = tuple(rank for rank in Rank if rank not in (THREE, TWO, JOKER))


@total_ordering
@frozen(init=False, eq=False, repr=False)
class Card:
    """A playing card: one of the 52, or a joker. Copies from different packs are equal.

    Cards sort as players arrange a hand: threes, fours to aces, twos, jokers.
    ``Card(rank, suit)`` raises :class:`HandAndFootError` for a joker with a
    suit, or any other card without one.

    >>> card = hf.Card.parse("10H")
    >>> card == hf.Card(hf.Rank.TEN, hf.Suit.HEARTS), str(card), card.is_natural
    (True, '10H', True)
    """

    rank: Rank
    """The card's rank."""
    suit: Suit | None
    """The card's suit, or ``None`` for a joker."""
    is_wild: bool = field(init=False)
    """Whether it is a two or a joker, which stand in for other cards in a meld."""
    is_natural: bool = field(init=False)
    """Whether its rank is from four to ace. A three is neither natural nor wild."""
    is_red_three: bool = field(init=False)
    """Whether it is the three of hearts or of diamonds."""
    _order: int = field(init=False)
    _rank_order: int = field(init=False)

    # Each face exists once, so equality and hashing are by identity, which is fast.
    def __new__(cls, rank: Rank, suit: Suit | None = None) -> Card:
        key = (Rank(rank), None if suit is None else Suit(suit))
        if key not in _BY_RANK_AND_SUIT:
            raise HandAndFootError("a joker has no suit, and every other card has one")
        return _BY_RANK_AND_SUIT[key]

    def __init__(self, rank: Rank, suit: Suit | None = None) -> None:
        pass

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read one card, such as ``"AS"``, ``"10h"``, ``"T♥"``, ``"joker"`` or ``"ace of spades"``.

        :raises HandAndFootError: if the text is not exactly one card.
        """
        card = CARD_SPELLINGS.get(" ".join(split_words(text)))
        if card is None:
            raise HandAndFootError(
                f"{quote(text)} is not a card: write a rank and a suit, such as AS or 10H, or JK"
            )
        return card

    @property
    def name(self) -> str:
        """The card in words, such as ``"king of spades"``, for a screen reader."""
        rank = self.rank.name.lower()
        return f"{rank} of {self.suit.name.lower()}" if self.suit else rank

    def __lt__(self, other: Card) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return self._order < other._order

    def __str__(self) -> str:
        return f"{self.rank}{self.suit or ''}"

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    def __reduce__(self) -> tuple[type[Card], tuple[Rank, Suit | None]]:
        return Card, (self.rank, self.suit)


def _make_face(order: int, rank: Rank, suit: Suit | None) -> Card:
    card = object.__new__(Card)
    for name, value in {
        "rank": rank,
        "suit": suit,
        "is_wild": rank in (TWO, JOKER),
        "is_natural": rank in NATURAL_RANKS,
        "is_red_three": rank is THREE and suit in (Suit.DIAMONDS, Suit.HEARTS),
        "_order": order,
        "_rank_order": RANK_ORDER[rank],
    }.items():
        object.__setattr__(card, name, value)
    return card


_KEYS = [(rank, suit) for rank in Rank for suit in ((None,) if rank is JOKER else Suit)]
_BY_RANK_AND_SUIT = {key: _make_face(order, *key) for order, key in enumerate(_KEYS)}

FACES = tuple(_BY_RANK_AND_SUIT.values())
CARD_SPELLINGS = {
    spelling + (card.suit or ""): card
    for spelling, rank in RANK_SPELLINGS.items()
    for card in FACES
    if card.rank is rank
} | {
    f"{spelling} OF {card.suit.name}": card
    for card in FACES
    if card.suit
    for spelling in (card.rank.value, card.rank.name)
}

# A sort key that gives the same order as comparing cards, several times faster.
fan_order: Callable[[Card], int] = attrgetter("_order")
