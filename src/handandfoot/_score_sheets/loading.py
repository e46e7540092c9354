"""Loading a score sheet, in whichever layout it has."""

import os
import warnings
from collections.abc import Mapping
from typing import NamedTuple

from handandfoot._base.arguments import require_type, wrong_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import listed, quote
from handandfoot._files.text_files import read_text
from handandfoot._rules.rulebook.scoring import ranks_with_a_bonus
from handandfoot._rules.ruleset import RuleSet
from handandfoot._score_sheets import team_names, teams_across, teams_down
from handandfoot._score_sheets.entries import Sheet, SheetGame
from handandfoot._score_sheets.grid import (
    DELIMITERS,
    LAST_HEADER_ROW,
    MOST_COLUMNS,
    all_rows,
    top_rows,
)
from handandfoot._score_sheets.labels import Labels, game_name
from handandfoot._score_sheets.pads import fill_pad
from handandfoot._scorepad.score_pad import ScorePad

_MOST_BYTES = 1_000_000
_MOST_NAMED = 10
_LAYOUTS = f"""\
none of the first {LAST_HEADER_ROW} rows is a header, of up to {MOST_COLUMNS} columns, \
in a known layout. There are three:
(1) a row for each team and round, as in "Round,Team,Clean,Dirty / 1,Us,2,1 / 1,Them,0,3";
(2) rounds down and teams across, holding totals, as in "Round,Us,Them / 1,1280,640";
(3) a block for each round, as in "Round 1,Us,Them / Clean books,2,0 / Card count,345,90"."""


class Scored(NamedTuple):
    pads: dict[str, ScorePad]
    """By the game's name, which is empty where the sheet names none."""
    notes: list[str]


def load_score_pad(
    path: str | os.PathLike[str],
    rules: RuleSet,
    *,
    game: str | int | None = None,
    columns: Mapping[str, str] | None = None,
) -> ScorePad:
    """Read a score sheet that was saved as CSV, in any of the manual's three layouts.

    `game` picks one game of a sheet that has several. `columns` gives meanings to the
    sheet's own labels, as in ``{"Piles": "notes"}``. A total that does not add up, or a
    cell with two readings, is a :class:`UserWarning`.

    :raises HandAndFootError: naming the file, and the row and column that are wrong.
        A file may hold at most 1,000,000 bytes.
    :raises OSError: if the file cannot be read.

    >>> from pathlib import Path
    >>> _ = Path("friday.csv").write_text("Round,Us,Them\\n1,1280,640\\n2,900,1510")
    >>> hf.load_score_pad("friday.csv", hf.KITCHEN_TABLE).totals
    (2180, 2150)
    """
    require_type("rules", rules, RuleSet)
    if isinstance(game, bool) or not isinstance(game, str | int | None):
        raise wrong_type("game", "a str, an int or None", game)
    pads, notes = score_games(path, rules, game=game, columns=columns)
    if len(pads) > 1:
        raise HandAndFootError(f"{os.fspath(path)}: {_games_held(pads)}: choose one with game=")
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return next(iter(pads.values()))


def score_games(
    path: str | os.PathLike[str],
    rules: RuleSet,
    *,
    game: str | int | None = None,
    columns: Mapping[str, str] | None = None,
) -> Scored:
    """The pad of each game that was played, or of the one named."""
    name = os.fspath(path)
    labels = Labels({} if columns is None else columns, ranks_with_a_bonus(rules))
    try:
        sheet = _read_sheet(_text_of(path), labels)
        pads = {each.name: fill_pad(rules, each, sheet.notes) for each in _chosen(sheet, game)}
    except HandAndFootError as error:
        raise HandAndFootError(f"{name}: {error}") from None
    played = {title: pad for title, pad in pads.items() if pad.scores}
    return Scored(played or dict([*pads.items()][:1]), [f"{name}: {note}" for note in sheet.notes])


def _text_of(path: str | os.PathLike[str]) -> str:
    try:
        return read_text(path, _MOST_BYTES)
    except HandAndFootError as error:
        raise HandAndFootError(f"{error}. If it is a workbook, save it as CSV") from None


def _read_sheet(text: str, labels: Labels) -> Sheet:
    tops = [top_rows(text, delimiter) for delimiter in DELIMITERS]
    if row := teams_down.find_header((row for rows in tops for row in rows), labels):
        return teams_down.read(all_rows(text, row), row, labels)
    for rows in tops:
        if header := team_names.find_header(rows, labels):
            return teams_across.read(all_rows(text, header.row), header, labels)
    raise HandAndFootError(_LAYOUTS)


def _chosen(sheet: Sheet, game: str | int | None) -> list[SheetGame]:
    games = {key: each for key, each in sheet.games.items() if each.rounds}
    if game is None:
        return list(games.values()) or [SheetGame("")]
    if chosen := games.get(game_name(str(game)).casefold()):
        return [chosen]
    held = _games_held({each.name: each for each in games.values() if each.name})
    raise HandAndFootError(f"there is no game {quote(str(game))}: {held}")


def _games_held(games: Mapping[str, object]) -> str:
    names = [*map(quote, [*games][:_MOST_NAMED]), *["more"] * (len(games) > _MOST_NAMED)]
    return f"the sheet's games are {listed(names)}" if names else "the sheet names no games"
