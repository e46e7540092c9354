"""A game, and the part of it that everybody knows."""

from typing import TypeVar

from attrs import frozen

from handandfoot._base.arguments import CheckedEnum
from handandfoot._cards.card import Card
from handandfoot._cards.deck import Deck
from handandfoot._rules.ruleset import RuleSet
from handandfoot._table.scores import RoundResult
from handandfoot._table.seats import Player, Team


class Phase(CheckedEnum):
    """What the game is waiting for."""

    DRAW = "draw"
    """The player to move draws or takes the pile."""
    PLAY = "play"
    """The player to move has drawn, and now may meld, and then discards."""
    CONSENT = "consent"
    """A partner answers yes or no. Only under ``partner_consent_to_go_out``."""
    ROUND_OVER = "round-over"
    """The round has been scored. Its cards stay on the table until any seat deals the next."""
    GAME_OVER = "game-over"
    """Nothing more can be played."""


# Reading a member from its enum is slow enough to show in profiles.
DRAW, PLAY, CONSENT, ROUND_OVER, GAME_OVER = Phase


@frozen(kw_only=True, repr=False, weakref_slot=False)
class PublicState:
    """What everybody knows: the fields that `Game` and `View` share."""

    rules: RuleSet
    """The rules in play."""
    teams: tuple[Team, ...]
    """The teams. Seat ``s`` is on team ``s % len(teams)``."""
    pile: tuple[Card, ...]
    """The discard pile, top first."""
    turn: int
    """The seat to move. After a round, the first seat of the next."""
    phase: Phase
    """What the game is waiting for."""
    round_number: int
    """The round being played or just ended, from 1."""
    move_count: int
    """How many actions have been played."""
    results: tuple[RoundResult, ...]
    """The finished rounds, in order."""
    totals: tuple[int, ...]
    """Each team's score over the finished rounds."""
    winners: tuple[int, ...]
    """The teams with the highest total. Empty until the game is over."""
    reshuffles_left: int
    """How many more times this round the pile may become a new stock."""
    asker: int | None
    """The seat that has asked for consent to go out in this turn, if any."""
    answer: bool | None
    """The partner's answer in this turn, once it is given."""
    unplayed_feet: tuple[int, ...]
    """The seats that have picked up the foot but have not yet had a turn in it, as after discarding
    the hand's last card. It is always empty without ``partner_played_foot_to_go_out``."""
    extra_points: tuple[int, ...]
    """What :class:`Adjust` has added for each team in the round being played or just ended."""


_Class = TypeVar("_Class", bound=type)


def _not_built_by_hand(cls: _Class) -> _Class:
    """Tell whoever tries the constructor where games come from. Loading and `evolve` still work."""
    build = vars(cls)["__init__"]

    def guided(self: object, *given: object, **fields: object) -> None:
        try:
            build(self, *given, **fields)
        except TypeError as error:
            raise TypeError(
                "a Game is not built by hand: deal one with new_game(rules, players=4), "
                "or set one up with position(rules, hands=[...])"
            ) from error

    cls.__init__ = guided  # type: ignore[misc]
    return cls


@_not_built_by_hand
@frozen(kw_only=True, repr=False)
class Game(PublicState):
    """A whole game at one moment, hidden cards included.

    Get one from :func:`new_game`, :func:`position` or a save, never from the
    constructor. It never changes: each move returns a new game. Show players a :class:`View`
    instead. A game's ``repr`` gives away no card, so it is safe in a log.

    >>> game = hf.new_game(hf.CLASSIC, players=4, seed=7)
    >>> after = hf.draw(game)
    >>> game.phase, after.phase
    (<Phase.DRAW: 'draw'>, <Phase.PLAY: 'play'>)
    >>> after.turn, len(after.players[0].hand), len(after.stock)
    (0, 13, 174)
    """

    players: tuple[Player, ...]
    """The cards of each seat."""
    stock: Deck
    """The cards left to draw."""
    _seed: int
    _out_of_play: tuple[Card, ...]  # sorted; what a position left out of this round

    def _mover_hand(self) -> tuple[Card, ...]:
        return self.players[self.turn].hand

    def _in_foot(self, seat: int) -> bool:
        return not self.players[seat].foot

    def _has_knee(self, seat: int) -> bool:
        return bool(self.players[seat].knee)

    def _seat_count(self) -> int:
        return len(self.players)

    def _stock_size(self) -> int:
        return len(self.stock)

    def __repr__(self) -> str:
        return (
            f"<Game of {len(self.players)} players: round {self.round_number}, "
            f"phase {self.phase}, turn {self.turn}, totals {self.totals}>"
        )
