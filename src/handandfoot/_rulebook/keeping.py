"""The cards that a player must still hold after melding."""

from handandfoot._rulebook.faults import Fault
from handandfoot._rulebook.going_out import going_out_fault, may_finish_with
from handandfoot._rulebook.packets import refills_empty_hand
from handandfoot._rulebook.table import Table
from handandfoot._table.seats import Team

ALWAYS_ENOUGH_TO_KEEP = 2  # one to discard, one to keep


def fewest_to_keep(table: Table) -> int:
    """The cards that the mover must keep after a meld that does not lead out."""
    return 0 if refills_empty_hand(table, table.turn) else ALWAYS_ENOUGH_TO_KEEP


def keep_fault(table: Table, team: Team, held: int) -> Fault | None:
    """Why the mover may not meld so as to leave `team` and `held` cards."""
    if held >= ALWAYS_ENOUGH_TO_KEEP or held >= fewest_to_keep(table):
        return None
    if fault := going_out_fault(table, team, table.turn):
        return Fault(fault.cause, **fault.facts, needed=ALWAYS_ENOUGH_TO_KEEP, actual=held)
    if may_finish_with(table.rules, held):
        return None
    if held:
        return Fault("discard-cannot-go-out", needed=ALWAYS_ENOUGH_TO_KEEP, actual=held)
    return Fault("discard-needed", needed=1, actual=0)
