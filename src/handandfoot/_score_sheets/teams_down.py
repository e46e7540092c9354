"""The layout with a row for each team and round."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from handandfoot._base.phrases import quote
from handandfoot._score_sheets.bare_commas import ScoredRow, require_no_bare_commas
from handandfoot._score_sheets.entries import Entry, Line, Occasion, SheetGame, games_of
from handandfoot._score_sheets.grid import TRY_BLANK, Row, letters, require_headed
from handandfoot._score_sheets.labels import Label, Labels, usual_label, usual_meaning
from handandfoot._score_sheets.vocabulary import FIGURES, MAY_REPEAT, SCORED, TOTALS

_SUM_ROWS = TOTALS | {"subtotal", "score", "difference"}


def find_header(rows: Iterable[Row], labels: Labels) -> Row | None:
    """Of the rows that name a round and a team, the one with the most known labels."""
    best, found = 0, None
    for row in rows:
        known = {labels.meaning(text) for text in set(row.texts)} - {None}
        if "round" in known and known & {"team", "player"} and len(known) > best:
            best, found = len(known), row
    return found


def read(rows: Sequence[Row], header: Row, labels: Labels, step: int) -> list[SheetGame]:
    columns = _columns(header, labels)
    rows = [row for row in rows if row.number > header.number and row.texts != header.texts]
    places = (
        set(_places(columns, *meanings))
        for meanings in (SCORED | TOTALS, FIGURES | TOTALS | {"melds", "held"}, {"notes", "date"})
    )
    scored, points, remarks = places
    require_no_bare_commas((ScoredRow(row, header, scored, points, remarks) for row in rows), step)
    return games_of(list(_entries(rows, header, columns)))


def _entries(rows: Iterable[Row], header: Row, columns: Mapping[int, Label]) -> Iterator[Entry]:
    [round_place], [team_place] = _places(columns, "round"), _places(columns, "team")
    game, dates = next(iter(_places(columns, "game")), None), _places(columns, "date")
    scored = _places(columns, *SCORED, *TOTALS)
    occasion, round_cell = Occasion(), None
    for row in rows:
        require_headed(row, columns)
        occasion = occasion.below(row, header, game, dates)
        own_round, team = row.cell(round_place, header), row.cell(team_place, header)
        if usual_meaning(own_round.text) in _SUM_ROWS and not team.text:
            continue
        round_cell = own_round if own_round.text else round_cell
        if usual_meaning(team.text) in _SUM_ROWS or usual_meaning(occasion.game) in _SUM_ROWS:
            continue
        lines = [Line(columns[place], row.cell(place, header)) for place in scored]
        entry = Entry(occasion, round_cell, team, lines)
        if not team.text and not entry.filled():
            continue
        if round_cell is None:
            raise own_round.fault("the first row needs its round")
        closing = usual_label(round_cell.text)
        if closing is None or closing.meaning not in _SUM_ROWS:
            yield entry
        elif closing.meaning in TOTALS:
            label = closing._replace(meaning="running_total", is_sure=True)
            sums = [Line(label, cell) for own, cell in lines if own.meaning in TOTALS]
            yield Entry(occasion, None, team, sums)


def _places(columns: Mapping[int, Label], *meanings: str) -> list[int]:
    return [place for place, label in columns.items() if label.meaning in meanings]


def _columns(header: Row, labels: Labels) -> Mapping[int, Label]:
    settled = labels.settle(header.filled().values(), "column")
    firsts: dict[str, int] = {}
    for place, text in header.filled().items():
        first = firsts.setdefault(settled[text].meaning, place)
        if first != place and settled[text].meaning not in MAY_REPEAT:
            message = f"{quote(text)} repeats column {letters(first)}. {TRY_BLANK}"
            raise header.cell(place).fault(message)
    return {place: settled[text] for place, text in header.filled().items()}
