"""The places on a team's table."""

from typing import TypeAlias

from attrs import field, frozen

from handandfoot._base.arguments import require_int
from handandfoot._cards.card import Card, Rank
from handandfoot._table.groups import LAST_BOOK, meld_rank


@frozen
class Spot:
    """A place for cards on a team's table: the meld of a rank, or one of its books.

    :raises HandAndFootError: if there is no such rank, or `book` is not from 0 to 9,999.

    >>> hf.Spot("K", book=0)
    Spot(rank=<Rank.KING: 'K'>, book=0)
    """

    rank: Rank = field(converter=meld_rank)
    """The rank of the meld or book. ``Rank.JOKER`` is that of wilds alone."""
    book: int | None = None
    """The book's place in ``team.books``, or ``None`` for the rank's meld, begun or not."""

    def __attrs_post_init__(self) -> None:
        if self.book is not None:
            require_int("book", self.book, 0, LAST_BOOK)


Staged: TypeAlias = tuple[tuple[Card, Spot], ...]
