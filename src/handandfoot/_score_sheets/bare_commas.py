"""A 1,020 with no quotes around it is two cells, and moves every later cell along."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from handandfoot._score_sheets.grid import Cell, Row

_SPLIT = re.compile(r"-?[1-9][0-9]{0,2},[0-9]{3}(\.00?)?")


class ScoredRow(NamedTuple):
    row: Row
    header: Row
    scored: Collection[int]
    points: Collection[int]
    """The places among `scored` that hold points and not counts."""
    remarks: Collection[int]
    """The places that may well be empty, and so hide a cell that has moved into them."""


def require_no_bare_commas(rows: Iterable[ScoredRow], step: int) -> None:
    """Refuse two cells that may be one figure. Every score is a multiple of `step`."""
    suspects, numbered, width = [], set[int](), 0
    for each in rows:
        places = list(_pairs(each.row))
        suspects += [(each, place) for place in places]
        if not any(_is_likely(each, place) for place in places):
            width = max(width, len(each.row.texts))
            numbered.update(place for place, text in enumerate(each.row.texts) if text.isdigit())
    for each, place in suspects:
        left, right = each.row.cell(place, each.header), each.row.cell(place + 1)
        if len(each.row.texts) > max(width, len(each.header.texts)):
            raise each.row.cell(place).fault(
                f"the row has more cells than the header: write {left.text}{right.text}, with no "
                "comma"
            )
        if _is_likely(each, place) and _may_be_one(each, place, step, numbered):
            require_two_figures(left, right)


def require_two_figures(left: Cell, right: Cell) -> None:
    """Refuse two cells that are suspect, if they stand and look as a split figure would."""
    pair = f"{left.text},{right.text}"
    are_neighbours = (right.row, right.place) == (left.row, left.place + 1)
    if are_neighbours and _is_short(left.text) and _SPLIT.fullmatch(pair):
        raise left._replace(text=pair).doubt(
            "one number that its comma has split",
            "two cells",
            f"for one number write {left.text}{right.text}, with no comma, and for two write "
            f"{left.text}.0,{right.text}",
        )


def _pairs(row: Row) -> Iterator[int]:
    if row.delimiter == ",":
        for place, (left, right) in enumerate(pairwise(row.texts)):
            if len(right) >= 3 and _SPLIT.fullmatch(f"{left},{right}"):
                yield place


def _is_likely(each: ScoredRow, place: int) -> bool:
    return place in each.scored and _is_short(each.row.texts[place])


def _is_short(thousands: str) -> bool:
    """Scores of three digits stand side by side all the time, and one of six is rare."""
    return len(thousands.lstrip("-")) < 3


def _may_be_one(each: ScoredRow, place: int, step: int, numbered: Collection[int]) -> bool:
    """`numbered` are the columns that hold figures in rows where nothing can have moved."""
    if each.row.texts[place + 1].startswith("0"):
        return True
    spill = min((at for at in each.remarks if at > place), default=len(each.row.texts))
    spilt = each.row.cell(spill).figure is not None and spill not in numbered
    if place in each.points:
        return spilt or int(each.row.texts[place]) % step != 0
    return spilt and spill == place + 1  # a count often stands before a figure of three digits
