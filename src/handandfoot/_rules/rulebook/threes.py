"""Threes: which are set aside, which meld, and what they score."""

from handandfoot._cards.card import FACES, NATURAL_RANKS, THREE, Card, Rank
from handandfoot._rules.options.declarations import Options


def cards_set_aside(options: Options) -> frozenset[Card]:
    """The cards that go to the table and are replaced whenever they reach a hand."""
    if options.red_threes == "held":
        return frozenset()
    return frozenset(card for card in FACES if card.is_red_three)


def natural_ranks(options: Options) -> tuple[Rank, ...]:
    """The ranks that make melds of their own."""
    return (THREE, *NATURAL_RANKS) if options.black_threes == "meldable" else NATURAL_RANKS


def natural_cards(options: Options) -> frozenset[Card]:
    ranks = natural_ranks(options)
    return frozenset(card for card in FACES if card.rank in ranks and not card.is_red_three)


def red_three_points(options: Options, count: int) -> int:
    """What the red threes that a team has set aside are worth, for it or against it."""
    in_set = max((size for size in options.red_three_totals if size <= count), default=0)
    return options.red_three_totals.get(in_set, 0) + (count - in_set) * options.red_three_bonus
