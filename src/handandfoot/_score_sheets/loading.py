"""Loading a score sheet, in whichever layout it has."""

import os
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from handandfoot._base.arguments import require_type, wrong_type
from handandfoot._base.decoding import text_and_encoding
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import listed, quote
from handandfoot._files.text_files import read_bytes
from handandfoot._rules.rulebook.score_lines import score_step
from handandfoot._rules.rulebook.scoring import ranks_scored_apart
from handandfoot._rules.ruleset import RuleSet
from handandfoot._score_sheets import team_header, teams_across, teams_down
from handandfoot._score_sheets.entries import SheetGame
from handandfoot._score_sheets.grid import (
    DELIMITERS,
    LAST_HEADER_ROW,
    MOST_COLUMNS,
    TRY_BLANK,
    all_rows,
    top_rows,
)
from handandfoot._score_sheets.labels import Labels
from handandfoot._score_sheets.lookalikes import require_no_lookalikes
from handandfoot._score_sheets.pads import fill_pad, require_sound_labels
from handandfoot._score_sheets.tallies import TallyReader
from handandfoot._score_sheets.vocabulary import game_name
from handandfoot._scorepad.score_pad import ScorePad

MOST_BYTES = 1_000_000

_MOST_SCORES = 20_000
_MOST_NAMED = 10
_END_OF_FILE = b"\x1a"  # Ctrl-Z, with which DOS programs close a file
_AS_WINDOWS = (
    "The sheet was read as Windows-1252, which plain CSV from a Mac is not: save it as CSV UTF-8"
)
# What a Mac's accents look like in Windows-1252, and the accents of a name seldom do.
_ODD_LETTER = re.compile(r"[^\x00-\x7fÀ-ÿ]|Õ|\b[à-ÿ]")
_LAYOUTS = f"""\
none of the first {LAST_HEADER_ROW} rows is a header, of up to {MOST_COLUMNS} columns, \
in a known layout. There are three:
(1) a row for each team and round, as in "Round,Team,Clean,Dirty / 1,Us,2,1 / 1,Them,0,3";
(2) rounds down and teams across, holding totals, as in "Round,Us,Them / 1,1280,640";
(3) a block for each round, as in "Round 1,Us,Them / Clean books,2,0 / Card count,345,90".
{TRY_BLANK}."""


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
    """Read a score sheet that was saved as CSV, and score it under `rules`.

    The sheet may be one from :func:`blank_score_sheet`, or your own in any of the three layouts
    that :doc:`/score-pad` shows. If it holds several games, `game` is the name or number of the
    one to read. `columns` says what the sheet's own labels mean, as in ``{"Oops": "penalty"}``.

    A total that was added up wrongly on the sheet gives a :class:`UserWarning`, and so does a
    name whose accents may have been misread.

    :raises HandAndFootError: naming the file, and the row and column that are wrong or could
        mean two things. A file may hold at most 1,000,000 bytes.
    :raises OSError: if the file cannot be read.

    >>> from pathlib import Path
    >>> _ = Path("friday.csv").write_text("Round,Us,Them\\n1,1280,640\\n2,900,1510")
    >>> hf.load_score_pad("friday.csv", hf.KITCHEN_TABLE).totals
    (2180, 2150)
    """
    require_type("rules", rules, RuleSet)
    if isinstance(game, bool) or not isinstance(game, str | int | None):
        raise wrong_type("game", "a str, an int or None", game)
    pads, notes = score_games(path, rules, game=game, columns=columns, only_one=True)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return next(iter(pads.values()))


def score_games(
    path: str | os.PathLike[str],
    rules: RuleSet,
    *,
    game: str | int | None = None,
    columns: Mapping[str, str] | None = None,
    only_one: bool = False,
) -> Scored:
    """The pad of each game that was played, or of the one named."""
    labels = Labels({} if columns is None else columns, ranks_scored_apart(rules))
    name, is_windows = os.fspath(path), False
    try:
        text, is_windows = _text_of(path)
        games = _chosen(read_games(text, rules, labels), game)
        if only_one and len(games) > 1:
            raise HandAndFootError(f"{_games_held(games)}: choose one with game=")
        pads, notes = _scored(games, rules)
    except HandAndFootError as error:
        advice = f". {_AS_WINDOWS}" if is_windows and not str(error).isascii() else ""
        raise HandAndFootError(f"{name}: {error}{advice}") from None
    notes += _odd_names(pads.values()) if is_windows else []
    return Scored(pads, [f"{name}: {note}" for note in notes])


def _text_of(path: str | os.PathLike[str]) -> tuple[str, bool]:
    """The text, and whether it was read as Windows-1252."""
    try:
        text, encoding = text_and_encoding(read_bytes(path, MOST_BYTES).removesuffix(_END_OF_FILE))
    except HandAndFootError as error:
        advice = "If it is a workbook, or plain CSV from a Mac, save it as CSV UTF-8"
        raise HandAndFootError(f"{error}. {advice}") from None
    return text, encoding.endswith("1252")


def _odd_names(pads: Iterable[ScorePad]) -> Iterator[str]:
    names = dict.fromkeys(name for pad in pads for name in pad.teams if _ODD_LETTER.search(name))
    if names:
        yield f"the accents of {_some(list(names))} may be off. {_AS_WINDOWS}"


def read_games(text: str, rules: RuleSet, labels: Labels) -> list[SheetGame]:
    tops, step = [top_rows(text, delimiter) for delimiter in DELIMITERS], score_step(rules)
    if row := teams_down.find_header((row for rows in tops for row in rows), labels):
        return teams_down.read(all_rows(text, row), row, labels, step)
    for rows in tops:
        if header := team_header.find_header(rows, labels):
            return teams_across.read(all_rows(text, header.row), header, labels, step)
    raise HandAndFootError(_LAYOUTS)


def _chosen(games: list[SheetGame], game: str | int | None) -> list[SheetGame]:
    if game is None:
        return [each for each in games if each.is_played()] or games[:1] or [SheetGame("")]
    name = game_name(str(game)).casefold()
    if chosen := [each for each in games if each.name.casefold() == name]:
        return chosen
    held = _games_held([each for each in games if each.name])
    raise HandAndFootError(f"there is no game {quote(str(game))}: {held}")


def _scored(games: Sequence[SheetGame], rules: RuleSet) -> Scored:
    if sum(len(game.teams) * len(game.rounds) for game in games) > _MOST_SCORES:
        raise HandAndFootError(
            f"the games hold more than the limit of {_MOST_SCORES:,} scores, one for each team "
            "and round: split the sheet (in Python, choose a game with game=)"
        )
    require_sound_labels(rules, games)
    scored, reader = Scored({}, []), TallyReader(rules)
    for game in games:
        require_no_lookalikes(rules, game)
        scored.pads[game.name] = fill_pad(game, reader, scored.notes)
    return scored


def _games_held(games: Sequence[SheetGame]) -> str:
    names = [game.name for game in games]
    return f"the sheet's games are {_some(names)}" if names else "the sheet names no games"


def _some(names: Sequence[str]) -> str:
    return listed([*map(quote, names[:_MOST_NAMED]), *["more"] * (len(names) > _MOST_NAMED)])
