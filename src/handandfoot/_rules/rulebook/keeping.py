"""The cards that a player must still hold after melding, and who may hold none."""

from typing import Literal

from handandfoot._rules.rulebook.faults import Fault
from handandfoot._rules.rulebook.going_out import going_out_fault, may_finish_with
from handandfoot._rules.rulebook.packets import books_to_earn, must_earn_packet
from handandfoot._rules.rulebook.public_facts import PublicFacts
from handandfoot._rules.rulebook.rules import Rules
from handandfoot._table.seats import Team

ALWAYS_ENOUGH_TO_KEEP = 2  # one to discard, one to keep


def floats(rules: Rules) -> bool:
    """Whether playing the last card without going out only ends the turn."""
    return rules.floating


def may_hold_nothing(table: PublicFacts, seat: int) -> bool:
    """Whether this seat may wait for its next turn with an empty hand."""
    return floats(table.rules) if table._in_foot(seat) else must_earn_packet(table, seat)


def is_stranded(
    table: PublicFacts, seat: int, *, after: Literal["draw", "meld", "waiting"]
) -> bool:
    """Whether an empty hand that no packet refills ends the round, with nobody out.

    It comes of red threes that the stock cannot replace. A seat is "waiting" once it has
    discarded, or while a partner plays.
    """
    if after == "waiting":
        return not may_hold_nothing(table, seat)
    return after == "draw" or not floats(table.rules)


def fewest_to_keep(table: PublicFacts) -> int:
    """The cards that the mover must keep after a meld that neither leads out nor earns a packet."""
    if floats(table.rules):
        return 0
    if table._in_foot(table.turn):
        return ALWAYS_ENOUGH_TO_KEEP
    return 1 if must_earn_packet(table, table.turn) else 0


def leads_out(rules: Rules, held: int, drawn: int) -> bool:
    """Whether a player who may go out can be left `held` cards, and then draw `drawn` more."""
    if not held and may_finish_with(rules, 0):
        return True  # a take that goes out draws nothing
    return held + drawn == 1 and may_finish_with(rules, 1)


def keep_fault(table: PublicFacts, team: Team, held: int, drawn: int = 0) -> Fault | None:
    """Why the mover may not meld so as to leave `team` and `held` cards, and then draw."""
    left = held + drawn
    if left >= ALWAYS_ENOUGH_TO_KEEP or left >= fewest_to_keep(table):
        return None
    if must_earn_packet(table, table.turn):
        earned = len(team.books) >= books_to_earn(table)
        return None if earned else Fault("packet-not-earned", needed=1, actual=0)
    if fault := going_out_fault(table, team, table.turn):
        return Fault(fault.cause, **fault.facts, needed=ALWAYS_ENOUGH_TO_KEEP, actual=left)
    if leads_out(table.rules, held, drawn):
        return None
    if left:
        return Fault("discard-cannot-go-out", needed=ALWAYS_ENOUGH_TO_KEEP, actual=left)
    return Fault("discard-needed", needed=1, actual=0)
