"""Teams' names in cells. One that a spreadsheet or the reader would take for more is marked."""

import re
from functools import lru_cache
from unicodedata import normalize

from handandfoot._score_sheets.labels import Labels
from handandfoot._score_sheets.team_header import is_only_a_name
from handandfoot._score_sheets.vocabulary import RANKS, TEXT_MARK

_APOSTROPHES = str.maketrans("\u2018\u2019\u02bc\u00b4`", "'''''")
_FORMULA = "[-=+@\uff0d\uff1d\uff0b\uff20]"
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_NOT_TEXT = re.compile(
    rf"(?i){_FORMULA}.*|#.*[a!?]|true|false|[\W\d]*\d[\W\d]*(e[-+]?\d+|[ap]m?)?"
    rf"|(?=.*\d)[\W\d]*{_MONTH}[\W\d]*"
)
# Where commas are decimal, a spreadsheet starts a new cell at a semicolon.
_INNER_FORMULA = rf"(?=['\s\"]*{_FORMULA})"
_ANY_RULES = Labels({}, RANKS)
_LONGEST_CELL = 100  # the longest name, with its marks


def cell_for(name: str) -> str:
    """The text that `name_in` reads as this name, and that stays text in a spreadsheet."""
    marked = re.sub(f";{_INNER_FORMULA}", ";" + TEXT_MARK, name)
    bare = name.lstrip(TEXT_MARK)
    is_plain = bare == _tidy(bare) and not _NOT_TEXT.fullmatch(bare) and marked == name
    return name if is_plain and is_only_a_name(bare, _ANY_RULES) else TEXT_MARK + marked


def name_in(text: str) -> str:
    """A mark that `cell_for` would not have put there is part of the name, as in 'Em."""
    if text.startswith(TEXT_MARK) and len(text) <= _LONGEST_CELL:
        name = re.sub(f";{TEXT_MARK}{_INNER_FORMULA}", ";", text[1:])
        if cell_for(name) == text:
            return name
    return _tidy(text)


@lru_cache(maxsize=256)
def team_key(text: str) -> str:
    """The same for every way of typing one name."""
    return _tidy(name_in(text)).translate(_APOSTROPHES).casefold()


def _tidy(name: str) -> str:
    return normalize("NFC", " ".join(name.split()))
