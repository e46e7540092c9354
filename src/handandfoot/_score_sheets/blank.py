"""A sheet for players to fill in: a block for each round, with the lines that its rules score."""

import csv
import io
from collections.abc import Iterator, Sequence

from handandfoot._base.arguments import require_int, require_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote
from handandfoot._rules.options.kinds import MOST_ROUNDS
from handandfoot._rules.rulebook.score_lines import Worth, minimums_by_total, score_lines
from handandfoot._rules.ruleset import RuleSet
from handandfoot._score_sheets.grid import MOST_ROWS
from handandfoot._score_sheets.labels import Labels
from handandfoot._score_sheets.loading import MOST_BYTES, read_games
from handandfoot._score_sheets.team_names import cell_for
from handandfoot._score_sheets.vocabulary import RANKS
from handandfoot._scorepad.score_pad import ScorePad

_USUAL_ROUNDS = 4
_BYTES_FOR_A_FIGURE = 4
# By the rulebook's name for each line. They hold no commas, so they need no quotes.
_LABELS = {
    **{rank: f"Books of {rank}s (clean: {{each}} each)" for rank in RANKS},
    "clean_books": "Clean books ({others}{each} each)",
    "dirty_books": "Dirty books ({each} each)",
    "wild_books": "Wild books ({each} each)",
    "red_threes": "Red threes (+{each} each{sets})",
    "went_out": "Went out ({each} points)",
    "melds": "Melds (the cards of any that are worth nothing)",
    "book_points": "Book points (cards in books)",
    "meld_points": "Meld points (cards in unfinished melds)",
    "held_points": "Held points (to subtract)",
    "extra": "Extra points",
}


def blank_score_sheet(rules: RuleSet, teams: int | Sequence[str], rounds: int | None = None) -> str:
    """A score sheet to print or fill in, as CSV that :func:`load_score_pad` reads.

    It has a column for each team, and for each round the points needed to open and a line for
    each thing that these rules score. `teams` is the teams' names, or how many there are.
    `rounds` is by default the rules' own number, or four if they have no limit. The text starts
    with a byte order mark, for Excel: write it as UTF-8.

    :raises HandAndFootError: for names that a pad refuses or a sheet cannot tell apart, for more
        rounds than the rules have, and for a sheet too large to load.

    >>> from pathlib import Path
    >>> sheet = hf.blank_score_sheet(hf.CLASSIC, ["Us", "Them"])
    >>> sheet.splitlines()[2:4]
    ['Round 1 (50 to open),Us,Them', 'Clean books (500 each),,']
    >>> _ = Path("friday.csv").write_text(sheet, encoding="utf-8")
    """
    names = ScorePad(require_type("rules", rules, RuleSet), teams).teams
    count = (rules.rounds or _USUAL_ROUNDS) if rounds is None else rounds
    require_int("rounds", count, 1, rules._lookups.last_round or MOST_ROUNDS)
    cells = [cell_for(name) for name in names]
    _require_read_back(rules, names, _as_csv(list(_rows(rules, cells, 1))))
    rows = list(_rows(rules, cells, count))
    text = _as_csv(rows)
    filled = len(text.encode()) + _BYTES_FOR_A_FIGURE * len(rows) * len(names)
    if sum(map(any, rows)) > MOST_ROWS or filled > MOST_BYTES:
        raise HandAndFootError(
            f"a sheet of {count:,} rounds would be past the limit of {MOST_ROWS:,} filled rows or "
            f"{MOST_BYTES:,} bytes: ask for fewer rounds"
        )
    return "\ufeff" + text


def _rows(rules: RuleSet, names: Sequence[str], rounds: int) -> Iterator[list[str]]:
    empty = [""] * len(names)
    yield ["Hand and Foot", *empty]
    for number in range(1, rounds + 1):
        minimums, lines = minimums_by_total(rules, number), score_lines(rules, number)
        to_open = f" ({minimums[None]} to open)" if len(minimums) == 1 else ""
        others = "" if RANKS.isdisjoint(lines) else "other ranks: "
        yield ["", *empty]
        yield [f"Round {number}{to_open}", *names]
        yield from ([_label(name, worth, others), *empty] for name, worth in lines.items())
        yield ["Round total", *empty]
        yield ["Running total", *empty]
    lowest, *steps = minimums_by_total(rules, 1).items()
    if steps:
        yield ["", *empty]
        yield [f"Below a total of {steps[0][0]}: {lowest[1]} to open", *empty]
        yield from ([f"From {total}: {minimum} to open", *empty] for total, minimum in steps)


def _label(name: str, worth: Worth | None, others: str) -> str:
    each, sets = worth or Worth(0)
    in_sets = "".join(f" / {count} make {points}" for count, points in sets.items())
    return _LABELS[name].format(each=each, sets=in_sets, others=others)


def _as_csv(rows: Sequence[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _require_read_back(rules: RuleSet, names: Sequence[str], text: str) -> None:
    try:
        read = [
            name
            for game in read_games(text, rules, Labels({}, RANKS))
            for name in game.teams.values()
        ]
    except HandAndFootError:
        read = []
    if read != list(names):
        raise HandAndFootError(
            f"a sheet cannot keep the names {', '.join(map(quote, names))}: each must differ from "
            "the others by more than case and spacing, and end with no space"
        )
