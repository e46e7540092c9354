"""The table's own sentences for one seat. Those about the rules are the library's."""

from collections.abc import Container, Sequence

import handandfoot as hf
from webtable.moves import strays
from webtable.seats import Seat
from webtable.table import Table
from webtable.words import rank_name


def names_for(table: Table, you: int) -> list[str]:
    return ["You" if number == you else seat.name for number, seat in enumerate(table.notes.seats)]


def listed(names: Sequence[str], seats: Sequence[int], last: str = "and") -> str:
    """Some seats by name, with "You" first."""
    *others, final = sorted((names[seat] for seat in seats), key=lambda name: name != "You")
    return f"{', '.join(others)} {last} {final}" if others else final


def ending(result: hf.RoundResult, names: Sequence[str]) -> str:
    return "The cards ran out" if result.went_out is None else f"{names[result.went_out]} went out"


def prompt(table: Table, you: int, controls: hf.Controls, present: Container[int]) -> str:
    view, names = table.view(you), names_for(table, you)
    if table.room.winners:
        creator = table.notes.creator
        who_deals = "" if you == creator else f" {names[creator]} can start the next game."
        return _outcome(table, view, names) + who_deals
    if table.mover is None:
        return f"Round {view.round_number} is over. {ending(view.results[-1], names)}."
    if table.notes.seats[you].stand_in:
        return "A computer is playing for you."
    if table.mover != you:
        return _about_the_mover(
            table.notes.seats[table.mover], view, is_here=table.mover in present
        )
    if controls.staged:
        return _about_outlined_cards(table, you, controls)
    if view.phase is hf.Phase.CONSENT and view.asker is not None:
        return f"{names[view.asker]} asks: “May I go out?”"
    if view.phase is hf.Phase.DRAW:
        return f"Your turn. Draw from the stock{', or take the pile' if controls.take else ''}."
    return f"{_answer(view, names)}Raise cards to meld them, then discard one to the pile."


def _about_the_mover(mover: Seat, view: hf.View, *, is_here: bool) -> str:
    doing = "deciding" if view.phase is hf.Phase.CONSENT else "playing"
    if mover.stand_in:
        return f"A computer is {doing} for {mover.name}…"
    if mover.is_person and not is_here:
        return f"Waiting for {mover.name}, who is away. Under Players, a computer can stand in."
    return f"{mover.name} is {doing}…"


def _outcome(table: Table, view: hf.View, names: Sequence[str]) -> str:
    if len(table.room.winners) == len(view.teams) and not view.results:
        return "The game was stopped before any round was finished."
    stopped = "The game was stopped early. " if table.room.ended_early else ""
    return stopped + _verdict([view.teams[team] for team in table.room.winners], names)


def _verdict(winners: Sequence[hf.Team], names: Sequence[str]) -> str:
    if len(winners) > 1:
        return "The game is a tie!"
    seats = winners[0].seats
    if any(names[seat] == "You" for seat in seats):
        return f"{listed(names, seats)} win!"
    return f"{listed(names, seats)} {'win' if len(seats) > 1 else 'wins'}."


def _about_outlined_cards(table: Table, you: int, controls: hf.Controls) -> str:
    if controls.staged_violation:
        return controls.staged_violation.message
    if astray := strays(table, you, controls):
        spot = astray[0][1]
        cards = " ".join(str(card) for card, lands in astray if lands == spot)
        where = f"{'meld' if spot.book is None else 'book'} of {rank_name(spot.rank)}"
        return f"Laid down now, {cards} would join your {where}. Add more cards, or lay down."
    return "Add more cards, or lay these down."


def _answer(view: hf.View, names: Sequence[str]) -> str:
    if view.answer is None:
        return ""
    partners = [seat for seat in view.teams[view.team or 0].seats if seat != view.seat]
    who = names[partners[0]] if len(partners) == 1 else "Your partner"
    return f"{who} says {'yes' if view.answer else 'no'}. "
