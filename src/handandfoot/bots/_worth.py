"""Rough worths, in points, of melds and hidden cards."""

import handandfoot as hf
from handandfoot._rulebook.scoring import book_bonus
from handandfoot._table.melds import book_kind
from handandfoot.bots._situation import WILD_MELD

# Typical costs under the standard values. An unplayed foot still has its red threes.
HAND_CARD = 14
_FOOT_CARD = 18


def book_worth(rules: hf.RuleSet, rank: hf.Rank, wilds: int) -> int:
    """The bonus that a meld with this many wilds is heading for."""
    return book_bonus(rules, book_kind(rank is not WILD_MELD, wilds or rank is WILD_MELD), rank)


def meld_worth(rules: hf.RuleSet, rank: hf.Rank, size: int, wilds: int) -> float:
    """That bonus, discounted for the cards still to be found."""
    return book_worth(rules, rank, wilds) * (size / (rules.book_size + 1)) ** 2


def cards_at_risk(view: hf.View, seat: int) -> int:
    """What a seat's cards would cost its team if the round ended now."""
    foot = _FOOT_CARD * view.foot_sizes[seat]
    if seat == view.seat:
        return foot + sum(map(view.rules.card_value, view.hand))
    return foot + HAND_CARD * view.hand_sizes[seat]
