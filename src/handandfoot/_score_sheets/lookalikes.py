"""Columns that a label alone does not give away: their figures are not scores at all."""

from collections.abc import Iterator

from handandfoot._base.phrases import quote
from handandfoot._rules.rulebook.score_lines import minimums_by_total
from handandfoot._rules.rulebook.seating import FEWEST_PLAYERS
from handandfoot._rules.ruleset import RuleSet
from handandfoot._score_sheets.entries import Entry, Line, SheetGame
from handandfoot._score_sheets.labels import team_or_not

_FEWEST_FIGURES = 2  # one could be chance


def require_no_lookalikes(rules: RuleSet, game: SheetGame) -> None:
    entries = [entry for each in game.rounds.values() for entry in each.values()]
    melds = _lines(entries, "melds")
    if _are_minimums(rules, melds) and not melds[0][1].label.is_sure:
        label, cell = melds[0][1]
        advice = label.how_to_mean("notes", "meld points")
        raise cell.doubt("the points needed to open", f"the points of {quote(label.text)}", advice)
    if len(game.teams) <= FEWEST_PLAYERS:
        return
    columns = [
        _lines([each[key] for each in game.rounds.values() if key in each], "total")
        for key in game.teams
    ]
    for name, column in zip(game.teams.values(), columns, strict=True):
        if column and column[0][1].cell.heading == name:
            for reading in _readings(rules, column, columns, game):
                raise team_or_not(column[0][1].cell._replace(text=name), reading)


_Column = list[tuple[int, Line]]


def _lines(entries: list[Entry], meaning: str) -> _Column:
    """The filled cells of this meaning, each after its round."""
    return [
        (entry.number(), line)
        for entry in entries
        for line in entry.lines
        if line.label.meaning == meaning and not line.cell.says_nothing
    ]


def _readings(
    rules: RuleSet, column: _Column, columns: list[_Column], game: SheetGame
) -> Iterator[str]:
    if _are_minimums(rules, column):
        yield "the points needed to open"
    if len(columns) == FEWEST_PLAYERS + 1 and column is columns[-1]:
        one, other, last = ({n: line.cell.figure or 0 for n, line in each} for each in columns)
        gaps = {n: abs(one.get(n, 0) - other.get(n, 0)) for n in {*one, *other, *last}}
        *names, heading = game.teams
        is_named_so = all(name in heading for name in names)  # as "Us - Them" is
        is_no_chance = is_named_so or len(set(gaps.values()) - {0}) >= _FEWEST_FIGURES
        if is_no_chance and all(gap == abs(last.get(number, 0)) for number, gap in gaps.items()):
            yield "the difference between the other two"


def _are_minimums(rules: RuleSet, column: _Column) -> bool:
    return len(column) >= _FEWEST_FIGURES and all(
        line.cell.figure in minimums_by_total(rules, number).values() for number, line in column
    )
