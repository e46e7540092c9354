"""The cells of a CSV file, however a spreadsheet saved it."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice, pairwise
from typing import NamedTuple

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote
from handandfoot._files.hand_typed import read_number

DELIMITERS = ",;\t|"
LAST_HEADER_ROW = 50
MOST_COLUMNS = 100

_MOST_ROWS = 20_000
_DASHES = ("", "-", "–", "\N{EM DASH}")
_SPLIT_NUMBER = re.compile("-?[1-9][0-9]{0,2},[0-9]{3}")
_SURELY_SPLIT = re.compile("-?[1-9][0-9]?,0[0-9]{2}")
_PERHAPS_SPLIT = re.compile("-?[1-46-9],[0-9]{3}")  # nobody scores so few points
_QUOTE_IT = "a number such as 1,020 needs quotes around it, or no comma"


class Cell(NamedTuple):
    text: str
    row: int
    column: str
    decimal_comma: bool

    @property
    def is_blank(self) -> bool:
        return self.text in _DASHES

    def number(self) -> int:
        with self.blaming():
            return read_number(self.text, decimal_comma=self.decimal_comma)

    def number_if_any(self) -> int | None:
        try:
            return self.number()
        except HandAndFootError:
            return None

    def note(self, message: str) -> str:
        return f"row {self.row}, column {self.column}: {message}"

    def fault(self, message: str) -> HandAndFootError:
        return HandAndFootError(self.note(message))

    @contextmanager
    def blaming(self) -> Iterator[None]:
        try:
            yield
        except HandAndFootError as error:
            raise self.fault(str(error)) from None


class Row(NamedTuple):
    number: int
    """Counted from 1, as the spreadsheet shows it."""
    texts: list[str]
    delimiter: str

    def text(self, place: int) -> str:
        return self.texts[place] if place < len(self.texts) else ""

    def filled(self) -> dict[int, str]:
        return {place: text for place, text in enumerate(self.texts) if text}

    def cell(self, place: int, header: "Row | None" = None) -> Cell:
        """The cell at this place. Messages call its column by the header, or by its letters."""
        heading = header.text(place) if header else ""
        column = quote(heading) if heading else letters(place)
        # Spreadsheets save with semicolons where the comma is the decimal mark.
        return Cell(self.text(place), self.number, column, self.delimiter == ";")


def top_rows(text: str, delimiter: str) -> list[Row]:
    """The filled rows among which the header must be."""
    rows = islice(_rows(text, delimiter, LAST_HEADER_ROW), LAST_HEADER_ROW)
    return [row for row in rows if 0 < len(row.filled()) <= MOST_COLUMNS]


def all_rows(text: str, header: Row) -> list[Row]:
    """Every filled row, split as the header is."""
    rows = [row for row in _rows(text, header.delimiter, header.number) if any(row.texts)]
    if len(rows) > _MOST_ROWS:
        raise HandAndFootError(f"the sheet has more than the limit of {_MOST_ROWS:,} filled rows")
    return rows


def _rows(text: str, delimiter: str, loose_rows: int) -> Iterator[Row]:
    """A title may have stray quotes. Further down, one could swallow rows."""
    read = partial(csv.reader, io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    number = 0
    try:
        for number, cells in enumerate(chain(islice(read(), loose_rows), read(strict=True)), 1):
            yield Row(number, [cell.strip() for cell in cells], delimiter)
    except csv.Error as error:
        raise HandAndFootError(
            f"row {number + 1} is not CSV ({error}): check its quotation marks"
        ) from None


def require_headed(row: Row, places: Collection[int]) -> None:
    """No filled cell is passed over."""
    for place, text in row.filled().items():
        if place not in places:
            raise row.cell(place).fault(f"{quote(text)} has no header above it")


def check_commas(row: Row, header: Row, points: Collection[int]) -> Iterator[str]:
    """A bare 1,020 moves every later cell along. `points` are the places that hold points.

    Refuses a row where that has happened, and yields a note where it may have.
    """
    if row.delimiter != ",":
        return
    for place, pair in enumerate(map(",".join, pairwise(row.texts))):
        if len(row.texts) > len(header.texts) and _SPLIT_NUMBER.fullmatch(pair):
            raise row.cell(place).fault(f"the row has more cells than the header: {_QUOTE_IT}")
        if place in points and _SURELY_SPLIT.fullmatch(pair):
            raise row.cell(place).fault(f"{pair} is split between two cells: {_QUOTE_IT}")
        if place in points and _PERHAPS_SPLIT.fullmatch(pair):
            yield row.cell(place).note(f"{pair} is read as two cells: {_QUOTE_IT}")


def letters(place: int) -> str:
    """A spreadsheet's name for the column at this place: A to Z, then AA."""
    rest, last = divmod(place, 26)
    return (letters(rest - 1) if rest else "") + chr(ord("A") + last)
