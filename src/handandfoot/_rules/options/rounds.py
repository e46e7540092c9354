"""The options that change from round to round, as they stand in one round."""

from collections.abc import Sequence

from attrs import frozen

from handandfoot._rules.options.declarations import DECLARATIONS, Options
from handandfoot._rules.options.kinds import Figures


@frozen(kw_only=True)
class RoundRules:
    """The numbers that apply in one round, for the options that can differ from round to round.

    :meth:`RuleSet.for_round` makes it.

    >>> third = hf.KITCHEN_TABLE.for_round(3)
    >>> third.opening_minimum, third.draw_count
    (120, 2)
    """

    opening_minimum: int
    """The points that a team's first melds must reach."""
    draw_count: int
    """Cards in a draw."""
    pile_take: int | None
    """Cards that taking the pile gives, the top card included. ``None`` is the whole pile, and 0
    means that it is never taken."""
    going_out_bonus: int
    """Points for going out."""
    clean_books_to_go_out: int
    """Clean books that a team needs to go out."""
    dirty_books_to_go_out: int
    """Dirty books that a team needs to go out."""
    wild_books_to_go_out: int
    """Wild books that a team needs to go out."""


_SOURCES = {"opening_minimum": "opening_minimums"} | {
    name: name
    for name, declared in DECLARATIONS.items()
    if isinstance(declared.kind, Figures) and declared.kind.by_round
}


def distinct_rounds(options: Options) -> tuple[RoundRules, ...]:
    """Each round's numbers, up to the round from which they repeat."""
    lists: dict[str, Sequence[int]] = {
        figure: getattr(options, name) for figure, name in _SOURCES.items()
    }
    return tuple(
        RoundRules(**{name: each[min(index, len(each) - 1)] for name, each in lists.items()})
        for index in range(max(map(len, lists.values())))
    )
