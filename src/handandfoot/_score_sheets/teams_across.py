"""The layouts with a column for each team: a row of totals for each round, or a block of lines."""

import re
from collections.abc import Mapping, Sequence
from itertools import filterfalse

from attrs import Factory, define

from handandfoot._base.phrases import quote
from handandfoot._score_sheets.entries import Entry, Sheet, team_key
from handandfoot._score_sheets.grid import Cell, Row, check_commas, require_headed
from handandfoot._score_sheets.labels import (
    FIGURES,
    MAY_REPEAT,
    SCORED,
    SUMS,
    TOTALS,
    Labels,
    round_named,
)
from handandfoot._score_sheets.team_names import Header, as_header

_GAME_HEADING = re.compile(r"(?i)game[ #]*[0-9]+")


def read(rows: Sequence[Row], header: Header, labels: Labels) -> Sheet:
    sheet = Sheet()
    blocks = _blocks(rows, header, labels)
    lines = [
        [row for row in block.rows if _is_line(row, block.header, labels, sheet.notes)]
        for block in blocks
    ]
    named = (row.text(header.label_place) for rows in lines for row in rows)
    meanings = labels.settle(filterfalse(round_named, named), "line", sheet.notes)
    # Where rounds have their totals beside them, a Total below is the game's.
    beside = any(round_named(row.text(header.label_place)) for rows in lines for row in rows)
    for block, block_lines in zip(blocks, lines, strict=True):
        _enter(sheet, block, block_lines, meanings, totals_beside=beside)
    for game in sheet.games.values():
        game.drop_unused_teams()
    return sheet


@define
class _Block:
    """A round's row, and the rows down to the next round."""

    game: str
    header: Header
    round: Cell | None
    rows: list[Row] = Factory(list)


def _blocks(rows: Sequence[Row], header: Header, labels: Labels) -> list[_Block]:
    top, place = header.row.number, header.label_place
    games = [at for at, text in header.row.filled().items() if labels.meaning(text) == "game"]
    blocks, has_begun = [_Block("", header, None)], False
    for row in rows:
        label, last = row.cell(place, header.row), blocks[-1]
        if row.number < top and (len(row.filled()) > 1 or label.text.isdigit()):
            continue  # a title
        again = as_header(row, place, labels) if row.number >= top else None
        if _GAME_HEADING.fullmatch(label.text):
            blocks.append(_Block(label.text, last.header, None))
            has_begun = False
        elif round_named(label.text):
            game = row.text(games[0]) if games else ""
            blocks.append(_Block(game or last.game, last.header, label))
        block = blocks[-1]
        # The teams may be named again in any order, and a new game may have others.
        if again and (not has_begun or _same_teams(again, block.header)):
            if block.rows:
                blocks.append(_Block(block.game, again, None))
            else:
                block.header = again
        elif row.number > top and (
            row.filled().keys() - {place} or labels.meaning(label.text) in SCORED
        ):
            block.rows.append(row)
            has_begun = True
    return blocks


def _same_teams(one: Header, other: Header) -> bool:
    return {*map(team_key, one.teams.values())} == {*map(team_key, other.teams.values())}


def _is_line(row: Row, header: Header, labels: Labels, notes: list[str]) -> bool:
    """Whether the row has scores, or a place for them. Headings and remarks have neither."""
    label = row.cell(header.label_place)
    meaning = labels.meaning(label.text)
    if meaning in ("notes", "subtotal"):
        return False
    is_points = round_named(label.text) or meaning in FIGURES | SUMS
    notes += check_commas(row, header.row, header.teams if is_points else ())
    require_headed(row, {*header.row.filled(), *range(header.label_place + 1)})
    if all(row.cell(place).is_blank for place in header.teams):
        return meaning in SCORED
    if not label.text:
        raise label.fault("the row needs a round or a label")
    return True


def _enter(
    sheet: Sheet,
    block: _Block,
    rows: Sequence[Row],
    meanings: Mapping[str, str],
    *,
    totals_beside: bool,
) -> None:
    header, game = block.header, sheet.game(block.game)
    entries = {}
    if block.round:
        for place, name in header.teams.items():
            team = header.row.cell(place)._replace(text=name, row=block.round.row)
            entries[place] = Entry(block.round, team)
            game.enter(entries[place])
    firsts: dict[str, int] = {}
    for row in rows:
        label = row.cell(header.label_place)
        meaning = meanings.get(label.text, "total")
        is_round = label.text not in meanings
        if meaning == "total" and not is_round and (totals_beside or "total" in firsts):
            meaning = "running_total"
        if meaning in TOTALS and (meaning == "running_total" or not entries):
            for place, name in header.teams.items():
                game.add_running_total(name, row.cell(place, header.row))
            continue
        if not entries or meaning not in SCORED | TOTALS:
            raise label.fault(f"{quote(label.text)} is not a scoring line of any round")
        if firsts.setdefault(meaning, row.number) != row.number and meaning not in MAY_REPEAT:
            raise label.fault(f"{quote(label.text)} repeats row {firsts[meaning]}")
        for place, entry in entries.items():
            entry.lines.append((meaning, row.cell(place, header.row)))
