"""Packets: the hand, and the cards that wait face down until it is played."""

from handandfoot._rulebook.lookups import Rules
from handandfoot._rulebook.table import Table


def packet_sizes(rules: Rules) -> tuple[int, int]:
    """What each seat is dealt, in order: the hand and the foot."""
    return rules.hand_size, rules.foot_size


def refills_empty_hand(table: Table, seat: int) -> bool:
    """Whether a packet comes to this seat as soon as its hand is used up."""
    return not table._in_foot(seat)
