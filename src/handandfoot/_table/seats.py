"""Players and teams."""

from attrs import frozen

from handandfoot._cards.card import Card
from handandfoot._table.melds import Book, Meld


@frozen(kw_only=True)
class Player:
    """The cards of one seat.

    >>> player = hf.new_game(hf.HAND_KNEE_AND_FOOT, seed=7).players[0]
    >>> len(player.hand), len(player.knee), len(player.foot), player.in_foot
    (15, 13, 11, False)
    """

    hand: tuple[Card, ...]
    """The cards in play now, sorted. A packet that is picked up joins them."""
    foot: tuple[Card, ...]
    """The cards waiting face down. Empty once they are picked up."""
    knee: tuple[Card, ...] = ()
    """Under ``knee_size``, more cards waiting face down, to be picked up before the foot."""

    @property
    def in_foot(self) -> bool:
        """Whether the foot has been picked up."""
        return not self.foot


@frozen(kw_only=True)
class Team:
    """A team, and what it has on the table this round.

    >>> game = hf.position(hf.CLASSIC, hands=["5C"] * 4, melds=["AS AH AD", ""])
    >>> [(team.seats, team.has_opened) for team in game.teams]
    [((0, 2), True), ((1, 3), False)]
    """

    seats: tuple[int, ...]
    """Its members."""
    melds: tuple[Meld, ...] = ()
    """Its unfinished melds, at most one of a rank, sorted by rank."""
    books: tuple[Book, ...] = ()
    """Its books, oldest first."""
    red_threes: tuple[Card, ...] = ()
    """The red threes that it has set aside."""

    @property
    def has_opened(self) -> bool:
        """Whether it has melded this round."""
        return bool(self.melds or self.books)
