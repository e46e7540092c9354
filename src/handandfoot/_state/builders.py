"""Quick construction of the values that every move makes, from parts already checked.

A frozen class sets each field through `object.__setattr__`, which was a fifth of the
cost of a move. These fill in a writable twin with the same slots, then freeze it by
giving it its real class. Nothing outside this file sees a twin.
"""

# mypy: no-warn-return-any

from collections.abc import Callable
from typing import Any

from handandfoot._cards.card import Card, Rank
from handandfoot._cards.deck import Deck
from handandfoot._state.game import Game, Phase
from handandfoot._table.melds import Book, Meld
from handandfoot._table.seats import Player, Team


def _writable(frozen: type) -> Callable[[], Any]:
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type(f"Writable{frozen.__name__}", (frozen,), {"__slots__": (), **plain})


_Game, _Meld, _Player, _Team = map(_writable, (Game, Meld, Player, Team))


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


def build_next_game(
    before: Game,
    seat: int,
    hand: tuple[Card, ...],
    foot: tuple[Card, ...],
    team: Team,
    stock: Deck,
    pile: tuple[Card, ...],
    reshuffles_left: int,
    phase: Phase,
    turn: int,
    asker: int | None,
    answer: bool | None,
) -> Game:
    """The game one move by `seat` after `before`, in the same round."""
    player = _Player()
    player.hand = hand
    player.foot = foot
    player.__class__ = Player
    players = [*before.players]
    players[seat] = player
    teams = before.teams
    if team is not teams[seat % len(teams)]:
        changed = [*teams]
        changed[seat % len(teams)] = team
        teams = tuple(changed)

    game = _Game()
    game.players = tuple(players)
    game.teams = teams
    game.stock = stock
    game.pile = pile
    game.reshuffles_left = reshuffles_left
    game.phase = phase
    game.turn = turn
    game.asker = asker
    game.answer = answer
    game.move_count = before.move_count + 1
    game.rules = before.rules
    game.round_number = before.round_number
    game.results = before.results
    game.totals = before.totals
    game.winners = before.winners
    game._seed = before._seed
    game._out_of_play = before._out_of_play
    game.__class__ = Game
    return game
