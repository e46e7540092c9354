"""Melds and books."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import field, frozen

from handandfoot._base.arguments import CheckedEnum, wrong_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.filling import fill
from handandfoot._cards.card import JOKER, NATURAL_RANKS, THREE, Card, Rank
from handandfoot._cards.notation import as_any_suits, meld_name, write_cards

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


class _Laid:
    """What a meld and a book share: each is its cards."""

    __slots__ = ()
    cards: tuple[Card, ...]

    def __init__(self, cards: Iterable[Card] | str, *, rank: Rank | None = None) -> None:
        cards = as_any_suits(cards)
        if rank is None:
            rank = next((card.rank for card in cards if not card.is_wild), JOKER)
        fill(self, rank=rank, cards=cards, wild_count=_count_wilds(rank, cards))

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __str__(self) -> str:
        return write_cards(self.cards)

    def __repr__(self) -> str:
        return f"{type(self).__name__}('{self}')"


@frozen(init=False, repr=False, match_args=False)
class Meld(_Laid):
    """Three or more cards of one rank, some of which may be wilds, that are not yet a book.

    Make one from cards or their notation. :func:`check_meld` says whether your rules allow it,
    and :func:`points` what it is worth. A meld has a length, iterates over its cards, and prints
    as their notation.

    You may leave out the suits, and they are filled in: ``K K K`` becomes ``KS KH KD``, and a
    bare ``3`` is black. The meld then holds exactly those cards. Its rank comes from its
    naturals, so `rank` is needed only to check that they are of the rank that you expect.

    :raises HandAndFootError: if no rules would allow the cards as a meld, or as one of `rank`.

    >>> kings = hf.Meld("K K K 2C")
    >>> kings, kings.rank, len(kings), kings.wild_count
    (Meld('KS KH KD 2C'), <Rank.KING: 'K'>, 4, 1)
    """

    rank: Rank
    """The rank of its naturals, or ``Rank.JOKER`` for a wild meld."""
    cards: tuple[Card, ...]
    """Its cards, in the order laid."""
    wild_count: int = field(init=False, eq=False)
    """How many of its cards are wild."""


@frozen(init=False, repr=False, match_args=False)
class Book(_Laid):
    """A finished meld, usually of seven cards, which earns a bonus.

    It is made, read and printed as a :class:`Meld` is. It does not check its own size, because
    that depends on :attr:`RuleSet.book_size`.

    :raises HandAndFootError: if no rules would allow the cards as a book, or as one of `rank`.

    >>> kings = hf.Book("Kx6 JK")
    >>> print(kings, kings.kind, sep=" is ")
    KS KH KD KC KS KH JK is dirty
    """

    rank: Rank
    """The rank of its naturals, or ``Rank.JOKER`` for a wild book."""
    cards: tuple[Card, ...]
    """Its cards, in the order laid."""
    kind: BookKind = field(init=False, eq=False)
    """Clean, dirty or wild."""
    wild_count: int = field(init=False, eq=False)
    """How many of its cards are wild."""

    def __init__(self, cards: Iterable[Card] | str, *, rank: Rank | None = None) -> None:
        super().__init__(cards, rank=rank)
        fill(self, kind=book_kind(len(self.cards) - self.wild_count, self.wild_count))


def as_notation(name: str, melds: Sequence[Meld | Book] | Meld | Book | str) -> str:
    """The text for a meld or book, or for several, where a caller may give either."""
    if isinstance(melds, str | _Laid):
        return str(melds)
    if not isinstance(melds, Sequence) or not all(isinstance(each, _Laid) for each in melds):
        raise wrong_type(name, "notation, or melds and books", melds)
    return " / ".join(map(str, melds))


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
