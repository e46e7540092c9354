"""Melds and books."""

from attrs import field, frozen

from handandfoot._base.arguments import CheckedEnum, wrong_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._cards.card import JOKER, NATURAL_RANKS, THREE, Card, Rank
from handandfoot._cards.notation import as_cards, meld_name

SMALLEST_MELD = 3
FEWEST_NATURALS = 2

_MELD_RANKS = frozenset((THREE, *NATURAL_RANKS, JOKER))


class BookKind(CheckedEnum):
    """What a book is made of."""

    CLEAN = "clean"
    """No wilds."""
    DIRTY = "dirty"
    """Naturals and wilds."""
    WILD = "wild"
    """Only wilds."""


@frozen(kw_only=True)
class Meld:
    """An unfinished meld.

    :raises HandAndFootError: if no rules would allow the cards as a meld of that rank.

    >>> game = hf.position(hf.CLASSIC, hands=["5C", "9C"], melds=["KS KH KD 2C", ""])
    >>> [kings] = game.teams[0].melds
    >>> kings.rank, len(kings.cards), kings.wild_count
    (<Rank.KING: 'K'>, 4, 1)
    """

    rank: Rank
    """The rank of its naturals, or ``Rank.JOKER`` for a wild meld."""
    cards: tuple[Card, ...] = field(converter=as_cards)
    """Its cards, in the order laid."""
    wild_count: int = field(init=False, eq=False, repr=False)
    """How many of its cards are wild."""

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "wild_count", _count_wilds(self.rank, self.cards))


@frozen(kw_only=True)
class Book:
    """A finished meld.

    :raises HandAndFootError: if no rules would allow the cards as a book of that rank.

    >>> melds = ["KS KS KH KH KD KD 2C", ""]
    >>> game = hf.position(hf.CLASSIC, hands=["5C", "9C"], melds=melds)
    >>> [kings] = game.teams[0].books
    >>> kings.rank, kings.kind
    (<Rank.KING: 'K'>, <BookKind.DIRTY: 'dirty'>)
    """

    rank: Rank
    """The rank of its naturals, or ``Rank.JOKER`` for a wild book."""
    cards: tuple[Card, ...] = field(converter=as_cards)
    """Its cards, in the order laid."""
    kind: BookKind = field(init=False, eq=False)
    """Clean, dirty or wild."""
    wild_count: int = field(init=False, eq=False, repr=False)
    """How many of its cards are wild."""

    def __attrs_post_init__(self) -> None:
        wilds = _count_wilds(self.rank, self.cards)
        object.__setattr__(self, "wild_count", wilds)
        object.__setattr__(self, "kind", book_kind(len(self.cards) - wilds, wilds))


def book_kind(naturals: int, wilds: int) -> BookKind:
    if not wilds:
        return BookKind.CLEAN
    return BookKind.DIRTY if naturals else BookKind.WILD


def _count_wilds(rank: Rank, cards: tuple[Card, ...]) -> int:
    """Count the wilds, refusing cards that are not a meld under any rules."""
    if type(rank) is not Rank:
        raise wrong_type("rank", "a Rank", rank)
    if rank not in _MELD_RANKS:
        raise HandAndFootError(
            f"there is no meld of {rank.plural}: the rank is three to ace, or JK for wilds"
        )
    wilds = 0
    for card in cards:
        if card.is_wild:
            wilds += 1
        elif card.rank is not rank or card.is_red_three:
            raise HandAndFootError(f"{card} does not belong in a meld of {meld_name(rank)}")
    if len(cards) < SMALLEST_MELD:
        raise HandAndFootError(f"a meld needs at least {SMALLEST_MELD} cards, not {len(cards)}")
    if rank is not JOKER and len(cards) - wilds < FEWEST_NATURALS:
        raise HandAndFootError(f"a meld of {meld_name(rank)} needs at least two of them")
    return wilds
