"""Packets: the hand, and the knee and foot that wait face down."""

from attrs import evolve

from handandfoot._cards.card import Card
from handandfoot._rules.rulebook.public_facts import PublicFacts
from handandfoot._rules.rulebook.rules import Rules
from handandfoot._rules.rulebook.seating import clockwise_from, moving_team
from handandfoot._table.seats import Player, Team


def packet_sizes(rules: Rules) -> tuple[int, int, int]:
    """What each seat is dealt, in order: the hand, the knee and the foot."""
    return rules.hand_size, rules.knee_size, rules.foot_size


def next_packet(player: Player) -> tuple[tuple[Card, ...], Player]:
    """The knee if there is one, and otherwise the foot; and the player without it."""
    if player.knee:
        return player.knee, evolve(player, knee=())
    return player.foot, evolve(player, foot=())


def must_earn_packet(table: PublicFacts, seat: int) -> bool:
    """Whether this seat's next packet comes for a book, and not to an empty hand."""
    if not table.rules._lookups.earns_packets:
        return False
    return table._has_knee(seat) if table.rules.knee_size else not table._in_foot(seat)


def refills_empty_hand(table: PublicFacts, seat: int) -> bool:
    """Whether a packet comes to this seat as soon as its hand is used up."""
    return not table._in_foot(seat) and not must_earn_packet(table, seat)


def books_to_earn(table: PublicFacts) -> int:
    """The books that the mover's team must have after a meld, for it to earn a packet."""
    return len(moving_team(table).books) + 1


def packet_earners(table: PublicFacts, team: Team) -> list[int]:
    """The seats that get a packet for a meld that leaves `team`, in the order that they do."""
    if not table.rules._lookups.earns_packets or len(team.books) < books_to_earn(table):
        return []
    seats = team.seats if table.rules.packet_earned_by == "team-book" else (table.turn,)
    in_order = clockwise_from(table.turn, table._seat_count())
    return [seat for seat in in_order if seat in seats and must_earn_packet(table, seat)]
