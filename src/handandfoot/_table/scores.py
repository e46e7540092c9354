"""Itemised scores."""

from collections.abc import Iterable

from attrs import asdict, field, frozen

from handandfoot._base.tuples import tuple_of


@frozen(kw_only=True)
class Score:
    """One team's score for one round, line by line. The lines add up to :attr:`total`.

    >>> print(hf.Score(book_bonuses=800, cards_in_melds=60, cards_held=-35))
    Book bonuses       800
    Cards in melds      60
    Cards held         -35
    Total              825
    """

    book_bonuses: int = 0
    """The bonuses of its books."""
    cards_in_melds: int = 0
    """The values of the cards in its unfinished melds."""
    cards_in_books: int = 0
    """The values of the cards in its books, where the rules score them."""
    red_threes: int = 0
    """The points for red threes set aside. Negative where the rules count them against the team,
    as when it never melded."""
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

    def __str__(self) -> str:
        lines = {name: points for name, points in asdict(self).items() if points}
        return "\n".join(
            f"{name.replace('_', ' ').capitalize():<14} {points:>7,}"
            for name, points in (lines | {"total": self.total}).items()
        )


def _as_scores(scores: Iterable[Score]) -> tuple[Score, ...]:
    return tuple_of("scores", scores, Score)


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
    scores: tuple[Score, ...] = field(converter=_as_scores)
    """A score for each team."""
