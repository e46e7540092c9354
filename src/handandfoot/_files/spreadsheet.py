"""The rows of a CSV file, however a spreadsheet saved it."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice, pairwise
from typing import NamedTuple

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote, suggestion
from handandfoot._files.hand_typed import plain_name

_DELIMITERS = ",;\t|"
_LAST_HEADER_ROW = 50


class Row(NamedTuple):
    """A row under the header. Its cells and headers are keyed by what the column means."""

    number: int
    """Counted from 1, as the spreadsheet shows it."""
    cells: Mapping[str, str]
    headers: Mapping[str, str]
    decimal_comma: bool
    """Spreadsheets save with semicolons where the comma is the decimal mark."""

    def fault(self, column: str, message: str) -> HandAndFootError:
        return _fault(self.number, quote(self.headers[column]), message)

    @contextmanager
    def blaming(self, column: str) -> Iterator[None]:
        try:
            yield
        except HandAndFootError as error:
            raise self.fault(column, str(error)) from None


def read_sheet(text: str, columns: Mapping[str, str], required: Collection[str]) -> list[Row]:
    """The filled rows under the header, which may have titles above it.

    `columns` gives the meaning of each header, by its plain name. No filled cell under
    the header is passed over: one in an unknown column, or in none, is an error.
    """
    delimiter, top, header = _find_header(text, columns, required)
    places = _places(top, header, columns)
    for name in required:
        if name not in places:
            raise HandAndFootError(f"row {top}, the header, has no column {name!r}")
    headers = {meaning: header[place] for meaning, place in places.items()}
    rows = []
    for number, cells in _records(text, delimiter, loose_rows=top):
        if number <= top or not any(cells) or cells == header:
            continue
        if delimiter == "," and len(cells) > len(header):
            _refuse_split_number(number, cells)
        for place, cell in enumerate(cells):
            if cell and place not in places.values():
                raise _fault(number, _letters(place), f"{quote(cell)} has no header above it")
        filled = {
            name: cells[place] if place < len(cells) else "" for name, place in places.items()
        }
        rows.append(Row(number, filled, headers, delimiter == ";"))
    return rows


def _refuse_split_number(number: int, cells: Sequence[str]) -> None:
    """A bare 1,020 moves every later cell along, which a blank last cell would hide."""
    for place, pair in enumerate(map(",".join, pairwise(cells))):
        if re.fullmatch("-?[1-9][0-9]{0,2},[0-9]{3}", pair):
            raise _fault(
                number,
                _letters(place),
                "the row has more cells than the header: a number such as 1,020 needs "
                "quotes around it, or no comma",
            )


def _records(text: str, delimiter: str, *, loose_rows: int) -> Iterator[tuple[int, list[str]]]:
    """Numbered rows. A title may have stray quotes; further down, one could swallow rows."""
    read = partial(csv.reader, io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    number = 0
    try:
        for number, cells in enumerate(chain(islice(read(), loose_rows), read(strict=True)), 1):
            yield number, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise HandAndFootError(
            f"row {number + 1} is not CSV ({error}): check its quotation marks"
        ) from None


def _find_header(
    text: str, columns: Mapping[str, str], required: Collection[str]
) -> tuple[str, int, list[str]]:
    """The delimiter, and the number and cells of the row that names the most known columns."""
    best, found = 0, None
    for delimiter in _DELIMITERS:
        records = _records(text, delimiter, loose_rows=_LAST_HEADER_ROW)
        for number, cells in islice(records, _LAST_HEADER_ROW):
            known = len({columns.get(_header_name(cell)) for cell in cells} - {None})
            if known > best:
                best, found = known, (delimiter, number, cells)
    if found is None:
        raise HandAndFootError(
            f"none of the first {_LAST_HEADER_ROW} rows is a header with the columns "
            f"{' and '.join(map(repr, required))}"
        )
    return found


def _header_name(cell: str) -> str:
    return plain_name(cell.rstrip("?:#"))


def _places(number: int, header: Sequence[str], columns: Mapping[str, str]) -> dict[str, int]:
    places: dict[str, int] = {}
    for place, cell in enumerate(header):
        if not cell:
            continue
        meaning = columns.get(_header_name(cell))
        if meaning is None:
            hint = suggestion(_header_name(cell), columns)
            raise _fault(number, _letters(place), f"there is no column {quote(cell)}{hint}")
        if places.setdefault(meaning, place) != place:
            raise _fault(
                number, _letters(place), f"{quote(cell)} repeats column {_letters(places[meaning])}"
            )
    return places


def _letters(place: int) -> str:
    """A spreadsheet's name for the column at this place: A to Z, then AA."""
    rest, last = divmod(place, 26)
    return (_letters(rest - 1) if rest else "") + chr(ord("A") + last)


def _fault(row: int, column: str, message: str) -> HandAndFootError:
    return HandAndFootError(f"row {row}, column {column}: {message}")
