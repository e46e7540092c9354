"""A 1,020 with no quotes around it is two cells, and moves every later cell along."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from handandfoot._score_sheets.grid import Row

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
        left, right = each.row.texts[place : place + 2]
        settle = f"for one figure write {left}{right}, with no comma"
        if len(each.row.texts) > max(width, len(each.header.texts)):
            raise each.row.cell(place).fault(f"the row has more cells than the header: {settle}")
        if _is_likely(each, place) and _may_be_one(each, place, step, numbered):
            cell = each.row.cell(place, each.header)._replace(text=f"{left},{right}")
            settle += f", and for two write {left}.0,{right}"
            raise cell.doubt("one figure that its comma has split", "two cells", settle)


def _pairs(row: Row) -> Iterator[int]:
    if row.delimiter == ",":
        for place, (left, right) in enumerate(pairwise(row.texts)):
            if len(right) >= 3 and _SPLIT.fullmatch(f"{left},{right}"):
                yield place


def _is_likely(each: ScoredRow, place: int) -> bool:
    """Scores of three digits stand side by side all the time, and one of six is rare."""
    return place in each.scored and len(each.row.texts[place].lstrip("-")) < 3


def _may_be_one(each: ScoredRow, place: int, step: int, numbered: Collection[int]) -> bool:
    """`numbered` are the columns that hold figures in rows where nothing can have moved."""
    if each.row.texts[place + 1].startswith("0"):
        return True
    spill = min((at for at in each.remarks if at > place), default=len(each.row.texts))
    spilt = each.row.cell(spill).figure is not None and spill not in numbered
    if place in each.points:
        return spilt or int(each.row.texts[place]) % step != 0
    return spilt and spill == place + 1  # a count often stands before a figure of three digits
