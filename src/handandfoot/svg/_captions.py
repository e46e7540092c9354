"""The words on a picture of the table."""

from collections.abc import Sequence

import handandfoot as hf
from handandfoot._base.phrases import counted, listed
from handandfoot._state.table_text import round_name
from handandfoot._wording.names import as_text, in_order, mid_sentence

_LONGEST_NAME = 16


def shortened(name: str) -> str:
    shown = as_text(name)
    return shown if len(shown) <= _LONGEST_NAME else shown[: _LONGEST_NAME - 1] + "…"


def heading(view: hf.View, names: Sequence[str]) -> str:
    return f"{round_name(view)}: {_waiting_for(view, names)}"


def _waiting_for(view: hf.View, names: Sequence[str]) -> str:
    mover = mid_sentence(names[view.turn])
    match view.phase:
        case hf.Phase.DRAW:
            return f"{mover} to draw"
        case hf.Phase.PLAY:
            answer = {None: "", True: " (partner said yes)", False: " (partner said no)"}
            return f"{mover} to play{answer[view.answer]}"
        case hf.Phase.CONSENT:
            return f"{mover} to answer"
        case hf.Phase.ROUND_OVER:
            return "round over"
        case hf.Phase.GAME_OVER:
            winners = (names[seat] for team in view.winners for seat in view.teams[team].seats)
            return f"won by {listed(in_order(winners, start_sentence=False))}"


def team_title(view: hf.View, team: int, names: Sequence[str]) -> str:
    members = in_order((names[seat] for seat in view.teams[team].seats), start_sentence=True)
    title = f"{listed(members)}: {counted(view.totals[team], 'point')}"
    if view.phase in (hf.Phase.ROUND_OVER, hf.Phase.GAME_OVER):
        return title  # the total now includes the round
    if extra := view.extra_points[team]:
        title += f", {extra:+,} to come"
    if minimum := hf.progress(view, team).opening_minimum:
        title += f", needs {minimum:,} to open"
    return title


def books_to_go_out(view: hf.View, team: int) -> str:
    """Such as "Books to go out: clean 1/2, sevens 0/1", or nothing if none are needed."""
    progress = hf.progress(view, team)
    places = [
        ("clean", progress.clean_books, progress.clean_books_to_go_out),
        ("dirty", progress.dirty_books, progress.dirty_books_to_go_out),
        ("wild", progress.wild_books, progress.wild_books_to_go_out),
        *(
            (hf.Rank(rank).plural, progress.rank_books[rank], needed)
            for rank, needed in progress.rank_books_to_go_out.items()
        ),
    ]
    counts = [f"{name}\xa0{min(held, needed)}/{needed}" for name, held, needed in places if needed]
    return f"Books to go out: {', '.join(counts)}" if counts else ""


def held(view: hf.View, seat: int, name: str) -> str:
    parts = [counted(view.hand_sizes[seat], "card")]
    if knee := view.knee_sizes[seat]:
        parts.append(f"knee of {knee}")
    if foot := view.foot_sizes[seat]:
        parts.append(f"foot of {foot}")
    else:
        parts.append("foot not yet played" if seat in view.unplayed_feet else "in the foot")
    return f"{name}: {', '.join(parts)}"
