"""The itemised score sheet, as text."""

from collections.abc import Sequence
from unicodedata import combining, east_asian_width

import handandfoot as hf

_LINES = {
    "book_bonuses": "Book bonuses",
    "cards_in_books": "Cards in books",
    "cards_in_melds": "Cards in melds",
    "red_threes": "Red threes",
    "going_out": "Going out",
    "cards_held": "Cards held",
    "extra": "Extra points",
    "total": "Round total",
}
_LABEL_WIDTH = 18


def score_sheet(
    names: Sequence[str],
    rounds: Sequence[Sequence[hf.Score]],
    winners: Sequence[int],
    *,
    first_round: int = 1,
) -> str:
    """A column for each team, and a block for each round with the running totals."""
    totals = [0] * len(names)
    rows: list[tuple[str, Sequence[str]]] = []
    for number, scores in enumerate(rounds, first_round):
        rows.append((f"Round {number}", names))
        for line, label in _LINES.items():
            figures = [getattr(score, line) for score in scores]
            if line != "extra" or any(figures):
                rows.append((f"  {label}", [f"{figure:,}" for figure in figures]))
        totals = [total + score.total for total, score in zip(totals, scores, strict=True)]
        rows += [("  Running total", [f"{total:,}" for total in totals]), ("", ())]
    width = 2 + max((_columns(cell) for _, cells in rows for cell in cells), default=0)
    lines = [
        (label.ljust(_LABEL_WIDTH) + "".join(_right(cell, width) for cell in cells)).rstrip()
        for label, cells in rows
    ]
    return "\n".join([*lines, _outcome(names, totals, winners)])


def game_score_sheet(game: hf.Game) -> str:
    names = [
        f"Team {number} ({'+'.join(map(str, team.seats))})"
        for number, team in enumerate(game.teams)
    ]
    in_play = game.phase not in (hf.Phase.ROUND_OVER, hf.Phase.GAME_OVER)
    first_round = game.round_number - in_play - len(game.results) + 1
    rounds = [result.scores for result in game.results]
    return score_sheet(names, rounds, game.winners, first_round=first_round)


def _outcome(names: Sequence[str], totals: Sequence[int], winners: Sequence[int]) -> str:
    if not winners:
        return "The game is not over."
    who = " and ".join(names[team] for team in winners)
    label = "Winner" if len(winners) == 1 else "Winners"
    return f"{label}: {who}, with {totals[winners[0]]:,} points."


def _columns(text: str) -> int:
    """How wide a terminal draws `text`."""
    return sum(1 + (east_asian_width(each) in "WF") for each in text if not combining(each))


def _right(text: str, width: int) -> str:
    return " " * (width - _columns(text)) + text
