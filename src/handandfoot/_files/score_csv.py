"""A score pad from a spreadsheet that has a row for each team and round."""

import os
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from unicodedata import normalize

from handandfoot._base.arguments import require_int
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import counted, quote
from handandfoot._cards.card import NATURAL_RANKS, RANK_SPELLINGS
from handandfoot._cards.notation import rank_name
from handandfoot._files.hand_typed import plain_name, read_answer, read_number
from handandfoot._files.spreadsheet import Row, read_sheet
from handandfoot._files.text_files import read_text
from handandfoot._options.kinds import MOST_ROUNDS
from handandfoot._rulebook.seating import FEWEST_PLAYERS, MOST_PLAYERS
from handandfoot._rules.ruleset import RuleSet
from handandfoot._scorepad.score_pad import ScorePad, require_team_name
from handandfoot._scorepad.tally import TALLY_FIELDS, Tally, TallyError

_MOST_BYTES = 1_000_000
_BLANK = Tally()
_FIELDS = [name for name in TALLY_FIELDS if name != "rank_books"]
_NOT_SCORED = ("notes", "comments", "remarks", "date", "players", "total")
_RANKS = [rank.value for rank in NATURAL_RANKS]
_RANK_WORDS = {
    **{word.lower(): rank for word, rank in RANK_SPELLINGS.items()},
    **{word: rank for rank in NATURAL_RANKS for word in (rank_name(rank), rank.plural)},
}
# What each header means: a field of `Tally`, the rank of a bonus book, or the row's place.
_COLUMNS = {
    **{name: name for name in ("round", "team", *_FIELDS, *_NOT_SCORED)},
    **{
        header: rank.value
        for word, rank in _RANK_WORDS.items()
        for header in (f"{word}_books", f"books_of_{word}")
        if rank in NATURAL_RANKS
    },
    **{kind: f"{kind}_books" for kind in ("clean", "dirty")},
    "out": "went_out",
    "red_3s": "red_threes",
    "extra_points": "extra",
}
_SUM_ROWS = ("total", "totals")
_TICKS = ("x", "✓", "✔")


class _Entry(NamedTuple):
    row: Row
    tally: Tally


def read_score_pad(path: str | os.PathLike[str], rules: RuleSet) -> ScorePad:
    """The pad that a CSV file fills in. An error names the file, the row and the column."""
    try:
        rows = read_sheet(read_text(path, _MOST_BYTES), _COLUMNS, required=("round", "team"))
        return _fill_pad(rules, *_entries(rows))
    except HandAndFootError as error:
        raise HandAndFootError(f"{os.fspath(path)}: {error}") from None


def _entries(rows: Sequence[Row]) -> tuple[list[str], dict[int, dict[str, _Entry]]]:
    """The teams in the order first met, and each round's entry for each team."""
    names: dict[str, str] = {}
    rounds: dict[int, dict[str, _Entry]] = {}
    number = None
    for row in rows:
        if plain_name(row.cells["round"] or row.cells["team"]) in _SUM_ROWS:
            continue
        with row.blaming("round"):
            number = _round_number(row, number)
        with row.blaming("team"):
            typed = require_team_name(normalize("NFC", " ".join(row.cells["team"].split())))
            name = names.setdefault(typed.casefold(), typed)
            if len(names) > MOST_PLAYERS:
                raise HandAndFootError(f"{quote(name)} makes more than {MOST_PLAYERS} teams")
            if earlier := rounds.setdefault(number, {}).get(name):
                raise HandAndFootError(
                    f"{quote(name)} already has round {number} in row {earlier.row.number}"
                )
        rounds[number][name] = _Entry(row, _tally(row))
    if len(names) < FEWEST_PLAYERS:
        raise HandAndFootError(
            f"the rows name {counted(len(names), 'team')}, and a game has at least {FEWEST_PLAYERS}"
        )
    return list(names.values()), rounds


def _round_number(row: Row, above: int | None) -> int:
    text = plain_name(row.cells["round"])
    if not text:  # as a merged cell is saved
        if above is None:
            raise HandAndFootError("the first row needs its round")
        return above
    figure = text.removeprefix("round_") if text.startswith("round_") else row.cells["round"]
    number = read_number(figure, decimal_comma=row.decimal_comma)
    return require_int("the round", number, 1, MOST_ROUNDS)


def _tally(row: Row) -> Tally:
    values: dict[str, Any] = {}
    for column, text in row.cells.items():
        if text not in ("", "-", "–") and (column in _FIELDS or column in _RANKS):
            with row.blaming(column):
                values[column] = _value(row, column, text)
                _as_tally({column: values[column]})  # alone, so that a fault is this cell's
    return _as_tally(values)


def _value(row: Row, column: str, text: str) -> str | bool | int:
    blank = getattr(_BLANK, column, 0)
    if isinstance(blank, str):
        return text
    if isinstance(blank, bool):
        return text.casefold() in _TICKS or read_answer(text)
    return read_number(text, decimal_comma=row.decimal_comma)


def _as_tally(values: Mapping[str, Any]) -> Tally:
    return Tally(
        **{name: value for name, value in values.items() if name in _FIELDS},
        rank_books={rank: count for rank, count in values.items() if rank in _RANKS},
    )


def _fill_pad(
    rules: RuleSet, names: Sequence[str], rounds: Mapping[int, Mapping[str, _Entry]]
) -> ScorePad:
    pad = ScorePad(rules, names)
    for expected, (number, entries) in enumerate(sorted(rounds.items()), 1):
        first = next(iter(entries.values())).row
        with first.blaming("round"):
            if number != expected:
                raise HandAndFootError(f"this is round {number}, but round {expected} has no rows")
            if pad.is_over:
                raise HandAndFootError(f"the game ended with round {number - 1}")
        _require_every_team(names, rounds, number)
        try:
            pad = pad.add(*(entries[name].tally for name in names))
        except TallyError as error:
            raise entries[names[error.team]].row.fault(error.field, str(error)) from None
    return pad


def _require_every_team(
    names: Sequence[str], rounds: Mapping[int, Mapping[str, _Entry]], number: int
) -> None:
    """Points at where the missing team does appear, since its name may be misspelt there."""
    for name in names:
        if name not in rounds[number]:
            row = next(entries[name].row for entries in rounds.values() if name in entries)
            present = ", ".join(map(quote, rounds[number]))
            raise row.fault(
                "team", f"{quote(name)} has no row for round {number}, which has {present}"
            )
