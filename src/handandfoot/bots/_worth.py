"""Rough worths, in points, of what lies on the table."""

import handandfoot as hf
from handandfoot.bots._situation import WILD_MELD


def book_worth(rules: hf.RuleSet, rank: hf.Rank, wilds: int) -> int:
    """The bonus that a meld with this many wilds is heading for."""
    if rank is WILD_MELD:
        return rules.wild_book_bonus
    if wilds:
        return rules.dirty_book_bonus
    return rules.rank_book_bonuses.get(rank, rules.clean_book_bonus)


def meld_worth(rules: hf.RuleSet, rank: hf.Rank, size: int, wilds: int) -> float:
    """That bonus, discounted for the cards still to be found."""
    return book_worth(rules, rank, wilds) * (size / (rules.book_size + 1)) ** 2
