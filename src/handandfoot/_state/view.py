"""What one seat may know of a game."""

from attrs import frozen

from handandfoot._cards.card import Card
from handandfoot._rules.rulebook.seating import team_of
from handandfoot._state.game import PublicState
from handandfoot._state.table_text import table_text


@frozen(kw_only=True)
class View(PublicState):
    """What one seat may know: its own hand, the cards on the table, and counts of the rest.

    It holds no hidden card and no seed, so it is safe to give to that player or to a bot.

    Get one from :func:`view_for`. ``str(view)`` is what :func:`show` gives without names.

    >>> game = hf.position(hf.CLASSIC, hands=["5C 9D", "9C"])
    >>> view = hf.view_for(game, 0)
    >>> print(*view.hand, view.hand_sizes)
    5C 9D (2, 1)
    """

    seat: int | None
    """Whose view it is, or ``None`` for a spectator."""
    hand: tuple[Card, ...]
    """That seat's hand, sorted. Empty for a spectator."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    knee_sizes: tuple[int, ...]
    """How many cards each seat's knee holds: 0 once it is picked up, or if there is none."""
    foot_sizes: tuple[int, ...]
    """How many cards each seat's foot holds: 0 once it is picked up."""
    stock_size: int
    """How many cards are left to draw."""

    @property
    def team(self) -> int | None:
        """The index in :attr:`teams` of this seat's team, or ``None`` for a spectator."""
        return None if self.seat is None else team_of(self.seat, self.teams)

    def _mover_hand(self) -> tuple[Card, ...]:
        return self.hand  # callers have checked that it is this seat's turn

    def _in_foot(self, seat: int) -> bool:
        return not self.foot_sizes[seat]

    def _has_knee(self, seat: int) -> bool:
        return bool(self.knee_sizes[seat])

    def _seat_count(self) -> int:
        return len(self.hand_sizes)

    def _stock_size(self) -> int:
        return self.stock_size

    def __str__(self) -> str:
        return table_text(self)
