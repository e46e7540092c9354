"""A position and a game as text, each only while it gives away no hidden card."""

import handandfoot as hf
from webtable.table import Table


def position(table: Table, seat: int) -> str:
    if table.mover is None:
        raise hf.HandAndFootError("A position can be copied only while a round is in play.")
    view = table.view(seat)
    if view.phase is hf.Phase.CONSENT:
        raise hf.HandAndFootError("Copy the position once the partner has answered.")
    return hf.dump_position(view)


def transcript(table: Table) -> str:
    """It holds the seed, which tells every deal, so it waits for the end of the whole game."""
    if not table.room.winners:
        raise hf.HandAndFootError("The game can be downloaded once it is over.")
    record = table.room.record.with_meta({"names": [seat.name for seat in table.notes.seats]})
    stopped = "# The game was stopped early.\n" if table.room.ended_early else ""
    return hf.dump_record(record) + stopped
