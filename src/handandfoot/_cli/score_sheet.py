"""The score sheet of a game that the engine played."""

from collections.abc import Sequence

import handandfoot as hf
from handandfoot._scorepad.printed_sheet import score_sheet
from handandfoot._wording.names import as_text


def game_score_sheet(
    game: hf.Game, seat_names: Sequence[str] | None = None, winners: Sequence[int] = ()
) -> str:
    names = [
        " & ".join(as_text(seat_names[seat]) for seat in team.seats)
        if seat_names
        else f"Team {number} ({'+'.join(map(str, team.seats))})"
        for number, team in enumerate(game.teams)
    ]
    in_play = game.phase not in (hf.Phase.ROUND_OVER, hf.Phase.GAME_OVER)
    first_round = game.round_number - in_play - len(game.results) + 1
    rounds = [result.scores for result in game.results]
    return score_sheet(names, rounds, winners or game.winners, first_round=first_round)
