"""The layout with a row for each team and round."""

from collections.abc import Iterable, Mapping, Sequence

from handandfoot._base.phrases import quote
from handandfoot._score_sheets.entries import Entry, Sheet
from handandfoot._score_sheets.grid import Cell, Row, check_commas, letters, require_headed
from handandfoot._score_sheets.labels import (
    FIGURES,
    MAY_REPEAT,
    SCORED,
    TOTALS,
    Labels,
    usual_meaning,
)
from handandfoot._score_sheets.tallies import says_nothing

_SUM_ROWS = TOTALS | {"subtotal", "score"}


def find_header(rows: Iterable[Row], labels: Labels) -> Row | None:
    """Of the rows that name a round and a team, the one with the most known labels."""
    best, found = 0, None
    for row in rows:
        known = {labels.meaning(text) for text in set(row.texts)} - {None}
        if "round" in known and known & {"team", "player"} and len(known) > best:
            best, found = len(known), row
    return found


def read(rows: Sequence[Row], header: Row, labels: Labels) -> Sheet:
    sheet = Sheet()
    columns = _columns(header, labels, sheet.notes)
    places = {meaning: place for place, meaning in columns.items()}
    points = {place for place, meaning in columns.items() if meaning in FIGURES | TOTALS}
    game, round_cell = "", None
    for row in rows:
        if row.number <= header.number or row.texts == header.texts:
            continue
        sheet.notes += check_commas(row, header, points)
        require_headed(row, columns)
        own_round, team = (row.cell(places[name], header) for name in ("round", "team"))
        lines = [
            (meaning, row.cell(place, header))
            for place, meaning in columns.items()
            if meaning in SCORED or meaning in TOTALS
        ]
        # A blank game or round continues the one above, as a merged cell is saved.
        if "game" in places and row.text(places["game"]):
            game = row.text(places["game"])
        if usual_meaning(own_round.text) in _SUM_ROWS and not team.text:
            continue
        round_cell = own_round if own_round.text else round_cell
        if usual_meaning(team.text) in _SUM_ROWS or usual_meaning(game) in _SUM_ROWS:
            continue
        if not team.text and all(says_nothing(cell) for _, cell in lines):
            continue
        if round_cell is None:
            raise own_round.fault("the first row needs its round")
        if usual_meaning(round_cell.text) not in _SUM_ROWS:
            sheet.game(game).enter(Entry(round_cell, team, lines))
        elif usual_meaning(round_cell.text) in TOTALS:
            for cell in _totals(lines):
                sheet.game(game).add_running_total(team.text, cell)
    return sheet


def _totals(lines: Iterable[tuple[str, Cell]]) -> list[Cell]:
    return [cell for meaning, cell in lines if meaning in TOTALS]


def _columns(header: Row, labels: Labels, notes: list[str]) -> Mapping[int, str]:
    meanings = labels.settle(header.filled().values(), "column", notes)
    firsts: dict[str, int] = {}
    for place, text in header.filled().items():
        first = firsts.setdefault(meanings[text], place)
        if first != place and meanings[text] not in MAY_REPEAT:
            raise header.cell(place).fault(f"{quote(text)} repeats column {letters(first)}")
    return {place: meanings[text] for place, text in header.filled().items()}
