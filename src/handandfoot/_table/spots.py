"""The targets that a card can be laid on."""

from typing import TypeAlias

from attrs import field, frozen

from handandfoot._base.arguments import require_int
from handandfoot._cards.card import Card, Rank
from handandfoot._table.groups import LAST_BOOK, meld_rank


@frozen
class Spot:
    """A target for cards in a :class:`Draft`: the team's meld of a rank, or one of its books.

    ``Spot("K")`` is the meld of kings, whether or not it has been started. ``Spot("K", book=0)``
    is the team's first book, which is of kings.

    :raises HandAndFootError: if there is no such rank, or `book` is not from 0 to 9,999.

    >>> hf.Spot("K", book=0)
    Spot(rank=<Rank.KING: 'K'>, book=0)
    """

    rank: Rank = field(converter=meld_rank)
    """The rank of the meld or book. It is ``Rank.JOKER`` for one of wilds alone."""
    book: int | None = None
    """The book's index in ``team.books``, or ``None`` for the rank's meld."""

    def __attrs_post_init__(self) -> None:
        if self.book is not None:
            require_int("book", self.book, 0, LAST_BOOK)


Staged: TypeAlias = tuple[tuple[Card, Spot], ...]
