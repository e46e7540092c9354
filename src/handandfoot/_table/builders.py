"""Quick construction of the values that every move makes, from parts already checked.

A frozen class sets each field through `object.__setattr__`, which was a fifth of the
cost of a move. A builder fills in a writable twin with the same slots, then freezes it by
giving it its real class. No type checker can follow that, so a test checks every field.
"""

# mypy: no-warn-return-any

from collections.abc import Callable
from typing import Any

from handandfoot._cards.card import Card, Rank
from handandfoot._table.melds import Book, Meld
from handandfoot._table.seats import Player, Team


def writable_twin(frozen: type) -> Callable[[], Any]:
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type(f"Writable{frozen.__name__}", (frozen,), {"__slots__": (), **plain})


_Meld, _Player, _Team = map(writable_twin, (Meld, Player, Team))


def build_meld(rank: Rank, cards: tuple[Card, ...], wild_count: int) -> Meld:
    meld = _Meld()
    meld.rank = rank
    meld.cards = cards
    meld.wild_count = wild_count
    meld.__class__ = Meld
    return meld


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
