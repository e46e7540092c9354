"""Itemised scores."""

from attrs import frozen


@frozen(kw_only=True)
class Score:
    """One team's score for one round, line by line. The lines add up to :attr:`total`.

    >>> hf.Score(book_bonuses=800, cards_in_melds=60, cards_held=-35).total
    825
    """

    book_bonuses: int = 0
    """The bonuses of its books."""
    cards_in_melds: int = 0
    """The values of the cards in its unfinished melds."""
    cards_in_books: int = 0
    """The values of the cards in its books, where the rules score them."""
    red_threes: int = 0
    """The red threes set aside. Negative where a team that never melded loses them."""
    going_out: int = 0
    """The bonus for going out."""
    cards_held: int = 0
    """Minus the values of the cards in its members' hands, knees and feet."""
    extra: int = 0
    """Other points: entered on a score pad, or added by :class:`Adjust`."""

    @property
    def total(self) -> int:
        """The sum of the lines."""
        return (
            self.book_bonuses
            + self.cards_in_melds
            + self.cards_in_books
            + self.red_threes
            + self.going_out
            + self.cards_held
            + self.extra
        )


@frozen(kw_only=True)
class RoundResult:
    """How a round ended.

    >>> game = hf.position(hf.CLASSIC, hands=["5C 9D", "AS"], stock="", phase="play")
    >>> [result] = hf.discard(game, "5C").results  # the stock is empty, so the round ends
    >>> result.went_out, [score.total for score in result.scores]
    (None, [-110, -140])
    """

    went_out: int | None
    """The seat that went out, or ``None`` if nobody did."""
    scores: tuple[Score, ...]
    """A score for each team."""
