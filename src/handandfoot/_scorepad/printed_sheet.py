"""The itemised score sheet, as text."""

from collections.abc import Sequence

from handandfoot._base.columns import to_the_right, width_of
from handandfoot._rules.rulebook.scoring import leaders
from handandfoot._table.scores import Score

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
    rounds: Sequence[Sequence[Score]],
    winners: Sequence[int],
    *,
    first_round: int = 1,
) -> str:
    """A column for each team, and a block for each round with the running totals."""
    totals = [0] * len(names)
    rows: list[tuple[str, Sequence[str]]] = []
    for number, scores in enumerate(rounds, first_round):
        rows.append((f"Round {number}", names))
        for line in _lines_shown(scores):
            rows.append((f"  {_LINES[line]}", [f"{getattr(score, line):,}" for score in scores]))
        totals = [total + score.total for total, score in zip(totals, scores, strict=True)]
        rows += [("  Running total", [f"{total:,}" for total in totals]), ("", ())]
    width = 2 + max((width_of(cell) for _, cells in rows for cell in cells), default=0)
    lines = [
        (label.ljust(_LABEL_WIDTH) + "".join(to_the_right(cell, width) for cell in cells)).rstrip()
        for label, cells in rows
    ]
    return "\n".join([*lines, _outcome(names, totals, winners)])


def who_leads(names: Sequence[str], totals: Sequence[int]) -> str:
    return f"In the lead: {_with_points(names, totals, leaders(totals))}."


def _with_points(names: Sequence[str], totals: Sequence[int], teams: Sequence[int]) -> str:
    return f"{' and '.join(names[team] for team in teams)}, with {totals[teams[0]]:,} points"


def _lines_shown(scores: Sequence[Score]) -> list[str]:
    if not any(score.extra for score in scores):
        return [line for line in _LINES if line != "extra"]
    only_totals = all(score == Score(extra=score.extra) for score in scores)
    return ["total"] if only_totals else list(_LINES)


def _outcome(names: Sequence[str], totals: Sequence[int], winners: Sequence[int]) -> str:
    if not winners:
        return "The game is not over."
    label = "Winner" if len(winners) == 1 else "Winners"
    return f"{label}: {_with_points(names, totals, winners)}."
