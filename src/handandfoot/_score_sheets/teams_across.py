"""The layouts with a column for each team: a row of totals for each round, or a block of lines."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import filterfalse

from attrs import Factory, define

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import listed, quote
from handandfoot._score_sheets.asides import says_running
from handandfoot._score_sheets.bare_commas import ScoredRow, require_no_bare_commas
from handandfoot._score_sheets.entries import Entry, Line, Occasion, SheetGame, games_of
from handandfoot._score_sheets.grid import NEW_GAME, TRY_BLANK, Cell, Row, require_headed
from handandfoot._score_sheets.labels import Label, Labels, team_or_not
from handandfoot._score_sheets.team_header import Header, as_header
from handandfoot._score_sheets.team_names import team_key
from handandfoot._score_sheets.vocabulary import (
    FIGURES,
    MAY_REPEAT,
    REMARKS,
    SCORED,
    SUMS,
    TOTALS,
    round_named,
)

_GAME_HEADING = re.compile(r"(?i)game[ #]*[0-9]+")
_POINTS = FIGURES | SUMS | {"melds", "held"}
_TOTAL = Label("", "total")
_RUNNING_TOTAL = Label("", "running_total", is_sure=True)


@define
class _Block:
    """A round's row, and the rows down to the next round."""

    occasion: Occasion
    header: Header
    round: Cell | None
    rows: list[Row] = Factory(list)


def read(rows: Sequence[Row], header: Header, labels: Labels, step: int) -> list[SheetGame]:
    rows, header = _without_remarks(rows, header, labels)
    place, blocks = header.label_place, _blocks(rows, header, labels)
    # Where rounds have their totals beside them, a Total below is the game's.
    beside = any(round_named(row.text(place)) for block in blocks for row in _figured(block))
    skipped = REMARKS if beside else REMARKS - {"subtotal"}
    for block in blocks:
        if block.header.stray is not None:
            raise team_or_not(block.header.row.cell(block.header.stray), "a column of remarks")
        block.rows = [row for row in block.rows if labels.meaning(row.text(place)) not in skipped]
    require_no_bare_commas(_scored_rows(blocks, header, labels), step)
    for block in blocks:
        block.rows = [row for row in block.rows if _is_line(row, block.header, labels)]
    named = (row.text(place) for block in blocks for row in block.rows)
    settled = labels.settle(filterfalse(round_named, named), "line")
    total = _RUNNING_TOTAL if _is_titled_running(rows, header, labels) else _TOTAL
    games = games_of([each for block in blocks for each in _entries(block, settled, total, beside)])
    for game in games:
        game.drop_unused_teams()
    return games


def _without_remarks(
    rows: Sequence[Row], header: Header, labels: Labels
) -> tuple[Sequence[Row], Header]:
    """A last column of words may be headed Notes in the title's row, above the names."""
    last = max(header.row.filled())
    titles = (row.text(last) for row in rows if row.number < header.row.number)
    if any(labels.meaning(text) == "notes" for text in titles):
        shorter = as_header(header.row.without(last), header.label_place, labels)
        if shorter and all(row.cell(last).figure is None for row in rows):
            return [row.without(last) for row in rows], shorter
    return rows, header


def _blocks(rows: Sequence[Row], header: Header, labels: Labels) -> list[_Block]:
    top, place = header.row.number, header.label_place
    game, dates = next(iter(_places(header, labels, "game")), None), _places(header, labels, "date")
    blocks, has_begun = [_Block(Occasion(), header, None)], False
    for row in rows:
        label, last = row.cell(place, header.row), blocks[-1]
        if row.number < top and (len(row.filled()) > 1 or label.text.isdigit()):
            _require_title(row, header, labels)
            continue
        again = as_header(row, place, labels) if row.number >= top else None
        if _GAME_HEADING.fullmatch(label.text):
            blocks.append(_Block(last.occasion._replace(game=label.text), last.header, None))
            has_begun = False
        elif round_named(label.text):
            occasion = last.occasion if again else last.occasion.below(row, header.row, game, dates)
            blocks.append(_Block(occasion, last.header, label))
        block = blocks[-1]
        # The teams may be named again in any order, and a new game may have others.
        if again and (not has_begun or _same_teams(again, block.header)):
            if block.rows:
                blocks.append(_Block(block.occasion, again, None))
            else:
                block.header = again
        elif again and round_named(label.text) and any(map(str.isalpha, label.text)):
            here, above = (
                listed([*map(quote, each.teams.values())]) for each in (again, block.header)
            )
            raise label.fault(f"the teams here are {here}, but above they are {above}. {NEW_GAME}")
        elif row.number > top and (
            row.filled().keys() - {place} or labels.meaning(label.text) in SCORED
        ):
            block.rows.append(row)
            has_begun = True
    return blocks


def _require_title(row: Row, header: Header, labels: Labels) -> None:
    """A title may list what things are worth, but not what several teams scored."""
    label = row.cell(header.label_place)
    figures = sum(row.cell(place).figure is not None for place in header.teams)
    if figures > 1 and labels.meaning(label.text) in SCORED:
        raise _in_no_round(label)


def _in_no_round(label: Cell) -> HandAndFootError:
    return label.fault(f"{quote(label.text)} is not a scoring line of any round. {TRY_BLANK}")


def _places(header: Header, labels: Labels, *meanings: str) -> list[int]:
    return [at for at, text in header.row.filled().items() if labels.meaning(text) in meanings]


def _same_teams(one: Header, other: Header) -> bool:
    return {*map(team_key, one.teams.values())} == {*map(team_key, other.teams.values())}


def _figured(block: _Block) -> Iterator[Row]:
    return (row for row in block.rows if _has_figures(row, block.header))


def _has_figures(row: Row, header: Header) -> bool:
    return not all(row.cell(place).is_blank for place in header.teams)


def _is_titled_running(rows: Sequence[Row], header: Header, labels: Labels) -> bool:
    """Whether the corner, or a title above it, says "Running totals"."""
    titles = [row.text(header.label_place) for row in rows if row.number <= header.row.number]
    return any(says_running(text) and labels.meaning(text) in SUMS | {"round"} for text in titles)


def _scored_rows(blocks: Sequence[_Block], top: Header, labels: Labels) -> Iterator[ScoredRow]:
    remarks = _places(top, labels, "notes", "date")
    for block in blocks:
        header = block.header
        for row in block.rows:
            label = row.text(header.label_place)
            points = header.teams if round_named(label) or labels.meaning(label) in _POINTS else ()
            yield ScoredRow(row, header.row, header.teams, points, remarks)


def _is_line(row: Row, header: Header, labels: Labels) -> bool:
    """Whether the row has scores, or a place for them. Headings and remarks have neither."""
    label = row.cell(header.label_place)
    require_headed(row, {*header.row.filled(), *range(header.label_place + 1)})
    if not _has_figures(row, header):
        return labels.meaning(label.text) in SCORED
    if not label.text:
        raise label.fault(f"the row needs a round or a label. {TRY_BLANK}")
    return True


def _entries(
    block: _Block, settled: Mapping[str, Label], total: Label, totals_beside: bool
) -> Iterator[Entry]:
    header = block.header
    labelled: list[tuple[Label | None, Row]] = []
    firsts: dict[str, int] = {}
    for row in block.rows:
        cell = row.cell(header.label_place)
        label = settled.get(cell.text)  # the round's own row has none
        is_closing = totals_beside or "total" in firsts or not block.round
        if label and label.meaning == "total" and is_closing:
            label = label._replace(meaning="running_total", is_sure=True)
        meaning = label.meaning if label else "total"
        if meaning == "subtotal":
            continue
        if meaning not in SCORED | TOTALS or (meaning in SCORED and not block.round):
            raise _in_no_round(cell)
        if firsts.setdefault(meaning, row.number) != row.number and meaning not in MAY_REPEAT:
            raise cell.fault(f"{quote(cell.text)} repeats row {firsts[meaning]}. {TRY_BLANK}")
        labelled.append((label, row))
    number = block.round.row if block.round else header.row.number
    for place, name in header.teams.items():
        own = header.sums.get(place, total)
        lines = [Line(label or own, row.cell(place, header.row)) for label, row in labelled]
        yield Entry(block.occasion, block.round, Cell(name, number, place, "", False), lines)
