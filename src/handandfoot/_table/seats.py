"""Players and teams."""

from collections.abc import Iterable, Iterator

from attrs import field, frozen

from handandfoot._base.arguments import require_int
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import counted, listed
from handandfoot._base.tuples import tuple_of
from handandfoot._cards.card import Card
from handandfoot._cards.notation import as_cards, meld_name, write_cards
from handandfoot._table.melds import Book, Meld


def _as_seats(seats: Iterable[int]) -> tuple[int, ...]:
    members = tuple(require_int("each seat", seat, 0) for seat in tuple_of("seats", seats, int))
    if not members or len(set(members)) < len(members):
        raise HandAndFootError("a team needs one or more seats, and has each only once")
    return members


def _as_melds(melds: Iterable[Meld]) -> tuple[Meld, ...]:
    return tuple_of("melds", melds, Meld)


def _as_books(books: Iterable[Book]) -> tuple[Book, ...]:
    return tuple_of("books", books, Book)


@frozen(kw_only=True)
class Player:
    """The cards that one player has: the hand, and those that still lie face down.

    >>> player = hf.new_game(hf.HAND_KNEE_AND_FOOT, seed=7).players[0]
    >>> len(player.hand), len(player.knee), len(player.foot), player.in_foot
    (15, 13, 11, False)
    """

    hand: tuple[Card, ...] = field(converter=as_cards)
    """The cards that the player holds now, sorted. The knee and foot join them when picked up."""
    foot: tuple[Card, ...] = field(converter=as_cards)
    """The cards that wait face down, to be played last. Empty once they are picked up."""
    knee: tuple[Card, ...] = field(default=(), converter=as_cards)
    """Under ``knee_size``, more cards waiting face down, to be picked up before the foot."""

    @property
    def in_foot(self) -> bool:
        """Whether the foot has been picked up."""
        return not self.foot


@frozen(kw_only=True)
class Team:
    """A team, and what it has on the table this round.

    :raises HandAndFootError: if it has no seat, a negative one, or the same one twice.

    >>> print(hf.Team(seats=[0, 2], melds=[hf.Meld("AS AH AD")], books=[hf.Book("Kx7")]))
    Seats 0 and 2
      Book 0: kings, clean, 7 cards
      Aces: AS AH AD
    """

    seats: tuple[int, ...] = field(converter=_as_seats)
    """The seats of its players."""
    melds: tuple[Meld, ...] = field(default=(), converter=_as_melds)
    """Its unfinished melds, at most one of a rank, sorted by rank."""
    books: tuple[Book, ...] = field(default=(), converter=_as_books)
    """Its books, oldest first."""
    red_threes: tuple[Card, ...] = field(default=(), converter=as_cards)
    """The red threes that it has set aside."""

    @property
    def has_opened(self) -> bool:
        """Whether it has melded this round."""
        return bool(self.melds or self.books)

    def __str__(self) -> str:
        seats = f"Seat{'s' * (len(self.seats) > 1)} {listed([*map(str, self.seats)])}"
        return "\n  ".join([seats, *([*laid_lines(self)] or ["Nothing on the table"])])


def laid_lines(team: Team) -> Iterator[str]:
    """A line for each book and meld, and one for any red threes."""
    for place, book in enumerate(team.books):
        yield f"Book {place}: {meld_name(book.rank)}, {book.kind}, {counted(len(book), 'card')}"
    for meld in team.melds:
        yield f"{meld_name(meld.rank).capitalize()}: {meld}"
    if team.red_threes:
        yield f"Red threes: {write_cards(team.red_threes)}"
