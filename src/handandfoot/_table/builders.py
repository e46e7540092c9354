"""Quick builders for the values that every move makes. `_base.twins` says how they work."""

# mypy: no-warn-return-any

from handandfoot._base.twins import writable_twin
from handandfoot._cards.card import Card, Rank
from handandfoot._table.melds import Book, Meld, book_kind
from handandfoot._table.seats import Player, Team

_Meld, _Book, _Player, _Team = map(writable_twin, (Meld, Book, Player, Team))


def build_meld(rank: Rank, cards: tuple[Card, ...], wild_count: int) -> Meld:
    meld = _Meld()
    meld.rank = rank
    meld.cards = cards
    meld.wild_count = wild_count
    meld.__class__ = Meld
    return meld


def build_book(rank: Rank, cards: tuple[Card, ...], wild_count: int) -> Book:
    book = _Book()
    book.rank = rank
    book.cards = cards
    book.kind = book_kind(len(cards) - wild_count, wild_count)
    book.wild_count = wild_count
    book.__class__ = Book
    return book


def build_team(
    seats: tuple[int, ...],
    melds: tuple[Meld, ...],
    books: tuple[Book, ...],
    red_threes: tuple[Card, ...],
) -> Team:
    team = _Team()
    team.seats = seats
    team.melds = melds
    team.books = books
    team.red_threes = red_threes
    team.__class__ = Team
    return team


def build_player(hand: tuple[Card, ...], knee: tuple[Card, ...], foot: tuple[Card, ...]) -> Player:
    player = _Player()
    player.hand = hand
    player.knee = knee
    player.foot = foot
    player.__class__ = Player
    return player
