"""Cards on their way to one meld."""

from collections.abc import Iterable

from attrs import frozen

from handandfoot._base.arguments import require_int
from handandfoot._base.errors import HandAndFootError
from handandfoot._cards.card import JOKER, TWO, Card, Rank
from handandfoot._cards.notation import as_cards, write_cards

LAST_BOOK = 9_999


@frozen(init=False)
class Group:
    """Cards laid together on one meld or book, given as cards or their notation.

    A :class:`Lay` or a :class:`TakePile` holds one or more groups. A group's naturals say
    which meld it is for. Wilds alone could go on any meld, so name its `rank`, or a `book`.
    With neither, they go to the meld of wilds. Whether a group may be laid is for
    :func:`check` to say.

    :raises HandAndFootError: if there are no cards, or `book` is not from 0 to 9,999.

    >>> print(hf.Group("KS KH 2C"), "/", hf.Group("JK", hf.Rank.QUEEN))
    KS KH 2C / Q: JK
    """

    cards: tuple[Card, ...]
    """The cards, in the order given."""
    rank: Rank | None
    """The rank of the meld or book that it goes on. ``None`` only for wilds that were given a
    :attr:`book` and no rank."""
    book: int | None
    """The index in ``team.books`` of the book that it goes on, or ``None`` if it names no book.
    A book takes more cards only under :attr:`RuleSet.book_growth`."""

    def __init__(
        self, cards: Iterable[Card] | str, rank: Rank | str | None = None, book: int | None = None
    ) -> None:
        cards = as_cards(cards)
        if not cards:
            raise HandAndFootError("a group needs at least one card")
        if book is not None:
            require_int("book", book, 0, LAST_BOOK)
        object.__setattr__(self, "cards", cards)
        object.__setattr__(self, "rank", _implied(cards, book) if rank is None else meld_rank(rank))
        object.__setattr__(self, "book", book)

    def __str__(self) -> str:
        book = "" if self.book is None else f"book {self.book}: "
        rank = "" if self.rank is _implied(self.cards, self.book) else f"{self.rank}: "
        return book + rank + write_cards(self.cards)


def meld_rank(rank: Rank | str) -> Rank:
    """The rank of the meld that `rank` names: twos and jokers share the wild meld."""
    named = rank if type(rank) is Rank else Rank(rank)
    return JOKER if named is TWO else named


def _implied(cards: tuple[Card, ...], book: int | None) -> Rank | None:
    for card in cards:
        if not card.is_wild:
            return card.rank
    return JOKER if book is None else None
