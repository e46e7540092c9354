"""The cells of a CSV file, however a spreadsheet saved it."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from itertools import chain, islice
from typing import NamedTuple

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote
from handandfoot._files.hand_typed import read_answer, read_number

DELIMITERS = ",;\t|"
LAST_HEADER_ROW = 50
MOST_COLUMNS = 100
MOST_ROWS = 20_000
NEW_GAME = "If another game begins here, say so with a Game column, or a row such as 'Game 2'"
TRY_BLANK = "For a sheet that works, use --blank (in Python, blank_score_sheet)"

_DASHES = ("", "-", "–", "\N{EM DASH}")
_RULED_LINE = re.compile("(:?--+:?)?")  # as under the header of a Markdown table


class Cell(NamedTuple):
    text: str
    row: int
    place: int
    heading: str
    decimal_comma: bool

    @property
    def is_blank(self) -> bool:
        return self.text in _DASHES

    @property
    def says_nothing(self) -> bool:
        """Whether the cell is blank, or holds what a template starts with: 0 or no."""
        return _reading(self.text, self.decimal_comma)[1]

    @property
    def figure(self) -> int | None:
        return _reading(self.text, self.decimal_comma)[0]

    def number(self) -> int:
        """The figure, which must be there."""
        if (figure := self.figure) is not None:
            return figure
        with self.blaming():
            return read_number(self.text, decimal_comma=self.decimal_comma)

    def note(self, message: str) -> str:
        column = quote(self.heading) if self.heading else letters(self.place)
        return f"row {self.row}, column {column}: {message}"

    def fault(self, message: str) -> HandAndFootError:
        return HandAndFootError(self.note(message))

    def doubt(self, one: str, other: str, settle: str) -> HandAndFootError:
        """The refusal of a cell that a person would have to ask about."""
        text = quote(self.text) if self.text else "the empty cell"
        return self.fault(f"{text} could be {one}, or {other}: {settle}")

    @contextmanager
    def blaming(self) -> Iterator[None]:
        try:
            yield
        except HandAndFootError as error:
            raise self.fault(str(error)) from None


@lru_cache(maxsize=4096)
def _reading(text: str, decimal_comma: bool) -> tuple[int | None, bool]:
    with suppress(HandAndFootError):
        figure = read_number(text, decimal_comma=decimal_comma)
        return figure, figure == 0
    with suppress(HandAndFootError):
        return None, text in _DASHES or not read_answer(text)
    return None, False


class Row(NamedTuple):
    number: int
    """Counted from 1, as the spreadsheet shows it."""
    texts: list[str]
    delimiter: str

    def text(self, place: int) -> str:
        return self.texts[place] if place < len(self.texts) else ""

    def filled(self) -> dict[int, str]:
        return {place: text for place, text in enumerate(self.texts) if text}

    def without(self, place: int) -> "Row":
        return self._replace(texts=["" if at == place else t for at, t in enumerate(self.texts)])

    def cell(self, place: int, header: "Row | None" = None) -> Cell:
        """The cell at this place. Messages call its column by the header, or by its letters."""
        heading = header.text(place) if header else ""
        # Spreadsheets save with semicolons where the comma is the decimal mark.
        return Cell(self.text(place), self.number, place, heading, self.delimiter == ";")


def top_rows(text: str, delimiter: str) -> list[Row]:
    """The filled rows among which the header must be."""
    rows = islice(_rows(text, delimiter, LAST_HEADER_ROW), LAST_HEADER_ROW)
    return [row for row in rows if _is_filled(row) and len(row.filled()) <= MOST_COLUMNS]


def all_rows(text: str, header: Row) -> list[Row]:
    """Every filled row, split as the header is."""
    split = _rows(text, header.delimiter, header.number)
    rows = list(islice((row for row in split if _is_filled(row)), MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise HandAndFootError(f"the sheet has more than the limit of {MOST_ROWS:,} filled rows")
    return rows


def _is_filled(row: Row) -> bool:
    return any(row.texts) and not all(map(_RULED_LINE.fullmatch, row.texts))


def _rows(text: str, delimiter: str, loose_rows: int) -> Iterator[Row]:
    """A title may have stray quotes. Further down, one could swallow rows."""
    ends = re.escape(delimiter) + r"\n"
    quoted_then_spaces = rf'(?<![^{ends}]) *+("(?:[^"]|"")*+")(?:[^\S{ends}]++(?![^{ends}]))?'
    lines = io.StringIO(re.sub(quoted_then_spaces, r"\1", text))
    read = partial(csv.reader, lines, delimiter=delimiter, skipinitialspace=True)
    number = 0
    try:
        for number, cells in enumerate(chain(islice(read(), loose_rows), read(strict=True)), 1):
            yield Row(number, [cell.strip() for cell in cells], delimiter)
    except csv.Error as error:
        problem = f"is not CSV ({error}): check its quotation marks"
        if "field limit" in str(error):
            problem = f"is over the limit of {csv.field_size_limit():,} characters for a cell"
        raise HandAndFootError(f"row {number + 1} {problem}") from None


def require_headed(row: Row, places: Collection[int]) -> None:
    """No filled cell is passed over."""
    for place, text in row.filled().items():
        if place not in places:
            raise row.cell(place).fault(f"{quote(text)} has no header above it. {TRY_BLANK}")


def letters(place: int) -> str:
    """A spreadsheet's name for the column at this place: A to Z, then AA."""
    rest, last = divmod(place, 26)
    return (letters(rest - 1) if rest else "") + chr(ord("A") + last)
