"""All that a room must remember. `online.Room` adds what it does."""

from attrs import frozen

from handandfoot._base.arguments import require_int
from handandfoot._base.errors import HandAndFootError
from handandfoot._cards.card import Card
from handandfoot._engine.views import view_for
from handandfoot._history.record import Record
from handandfoot._history.turns import opens_a_turn
from handandfoot._rules.rulebook.scoring import leaders
from handandfoot._search.draft import Draft
from handandfoot._state.actions import Deal
from handandfoot._state.game import DRAW, ROUND_OVER
from handandfoot._table.spots import Spot

_BETWEEN_TURNS = (DRAW, ROUND_OVER)


@frozen(kw_only=True, repr=False)
class RoomState:
    """The fields of a room."""

    record: Record
    """The game and its history. It holds every hand and the seed."""
    undo: bool
    """Whether players may take melds back."""
    hints: bool
    """Whether players may ask for hints."""
    version: int
    """A counter for storage, which rises with every change to the room, even one that no other
    seat sees, such as staging. Store a room only if the stored one has the version you read."""
    ended_early: bool
    """Whether the host has stopped the game before its end."""
    conceded: int | None
    """The team that gave the game up, if one did."""
    _staged: tuple[tuple[Card, Spot], ...]  # the mover's
    _last_undo: int  # from this revision on, each is one more action

    @property
    def revision(self) -> int:
        """A counter for clients, which send it with each move so that a stale one is refused.

        It rises with what every seat sees: a move, an undo, an adjustment or an early end.
        """
        return self.record.revision + self.ended_early

    @property
    def winners(self) -> tuple[int, ...]:
        """The teams that won, at the game's end or an early one. Until then, none."""
        game = self.record.game
        return leaders(game.totals, self.conceded) if self.ended_early else game.winners

    @property
    def awaited(self) -> int | None:
        """The seat that must act next, or ``None`` once the game is over.

        After a player asks to go out, it is the partner who must answer. Between rounds it is
        the seat that starts the next, though any seat may deal.
        """
        return None if self.winners else self.record.game.turn

    @property
    def turn_number(self) -> int:
        """A counter for a turn timer: restart the clock when this or :attr:`awaited` changes.

        It counts the game's turns from 1. Melds, undos and a partner's answer fall within a turn.
        Each wait for a deal counts as a turn too, so after round 1 it runs ahead of the turn
        numbers in a transcript.
        """
        # Each turn has one action that opens it, except one that the history starts within.
        first, now = self.record.at(0).phase, self.record.game.phase
        begun = sum(opens_a_turn(each) or type(each) is Deal for each in self.record.actions)
        return (first not in _BETWEEN_TURNS) + begun + (now in _BETWEEN_TURNS)


def verify_room(room: RoomState) -> None:
    record, game = room.record, room.record.game
    earliest = record.revision - len(record.actions)
    require_int("last_undo", room._last_undo, earliest, record.revision)
    if room.ended_early and game.winners:
        raise HandAndFootError("ended_early: the game was played to its end")
    if room.conceded is not None:
        require_int("conceded", room.conceded, 0, len(game.teams) - 1)
        if not room.ended_early:
            raise HandAndFootError("conceded: the game has not been ended")
    try:
        Draft.from_staged(view_for(game, game.turn), room._staged)
    except HandAndFootError as error:
        raise HandAndFootError(f"staged: {error}") from None
