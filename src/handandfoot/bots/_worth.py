"""Rough worths, in points, of melds and hidden cards."""

import handandfoot as hf
from handandfoot._rules.rulebook.scoring import book_bonus
from handandfoot._table.melds import book_kind

# Typical costs under the standard values. An unplayed packet still has its red threes.
HAND_CARD = 14
_PACKET_CARD = 18


def new_bonuses(rules: hf.RuleSet, before: hf.Team, after: hf.Team) -> int:
    """What a team gains in bonuses for books, between two tables."""
    had, has = (
        sum(book_bonus(rules, book.kind, book.rank) for book in team.books)
        for team in (before, after)
    )
    return has - had


def meld_worth(rules: hf.RuleSet, meld: hf.Meld) -> float:
    """The bonus that a meld is heading for, discounted for the cards still to be found."""
    size = len(meld.cards)
    kind = book_kind(size - meld.wild_count, meld.wild_count)
    return book_bonus(rules, kind, meld.rank) * (size / (rules.book_size + 1)) ** 2


def cards_at_risk(view: hf.View, seat: int) -> int:
    """What a seat's cards would cost its team if the round ended now."""
    packets = _PACKET_CARD * (view.knee_sizes[seat] + view.foot_sizes[seat])
    if seat == view.seat:
        return packets + sum(map(view.rules.card_value, view.hand))
    return packets + HAND_CARD * view.hand_sizes[seat]
