"""Finding the row that names the teams, in a sheet with a column for each."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from handandfoot._cards.card import Rank
from handandfoot._rules.rulebook.seating import FEWEST_PLAYERS, MOST_PLAYERS
from handandfoot._score_sheets.asides import aside_of, says_running, without_asides
from handandfoot._score_sheets.grid import Cell, Row
from handandfoot._score_sheets.labels import Label, Labels
from handandfoot._score_sheets.vocabulary import REMARKS, SCORED, SUMS, TEXT_MARK, round_named

_ALSO_NAMES = (
    "red",
    "reds",
    "black",
    "blacks",
    "naturals",
    "wilds",
    *(rank.plural for rank in Rank),
)
_NO_TEAM = SUMS | REMARKS | {"game"}
_NO_CORNER = SCORED | {"notes", "date", "minimum"}


class Header(NamedTuple):
    row: Row
    label_place: int
    """The column that holds the rounds, and the labels of the lines."""
    teams: Mapping[int, str]
    sums: Mapping[int, Label]
    """What a heading such as "Us running total" says of its team's figures."""
    stray: int | None
    """The place of a scoring line's label among the names."""


def find_header(rows: Sequence[Row], labels: Labels) -> Header | None:
    """The last row of names above the first scores, if the sheet has one of these layouts."""
    place = _label_place(rows, labels)
    if place is None:
        return None
    header = None
    for row in rows:
        if found := as_header(row, place, labels):
            header = found
        elif header and any(row.text(team) for team in header.teams):
            if any(_is_scored(row.text(team), labels) for team in header.teams):
                return None  # each team has several columns, or the lines have their own
            label = row.text(place)
            if round_named(label) or labels.meaning(label) in SCORED | SUMS:
                break
    return header


def _label_place(rows: Sequence[Row], labels: Labels) -> int | None:
    """The column headed Round or Round 1, or else the first that begins a row with a round."""
    for row in rows:
        for place, text in row.filled().items():
            is_numbered = round_named(text) and any(map(str.isalpha, text))
            is_heading = is_numbered or labels.meaning(text) == "round"
            if is_heading and as_header(row, place, labels):
                return place
    firsts = (next(iter(row.filled().items())) for row in rows)
    return min((place for place, text in firsts if round_named(text)), default=None)


def as_header(row: Row, label_place: int, labels: Labels) -> Header | None:
    if labels.meaning(row.text(label_place)) in _NO_CORNER:
        return None
    teams: dict[int, str] = {}
    sums, owners, stray = {}, set(), None
    for place, text in row.filled().items():
        if len(teams) > MOST_PLAYERS:
            break  # enough to be refused for
        if place == label_place or labels.meaning(text) in _NO_TEAM:
            continue
        if not _is_a_name(row.cell(place)):
            return None
        if _is_scored(text, labels):
            if stray is not None:
                return None
            stray = place
            continue
        owner, label = _owner(text, labels)
        if owner in owners and label:  # as in "Us clean" and "Us dirty"
            return None
        owners.add(owner)
        teams[place] = text
        if label and label.meaning in SUMS:
            teams[place] = owner
            if label.meaning in ("running_total", "subtotal"):
                sums[place] = Label("", "running_total", is_sure=label.is_sure)
            elif label.is_sure:
                sums[place] = Label("", "total", is_sure=True)
    return Header(row, label_place, teams, sums, stray) if len(teams) >= FEWEST_PLAYERS else None


def is_only_a_name(text: str, labels: Labels) -> bool:
    """Whether this heading is a team, of just this name, whatever stands beside it."""
    has_meaning = labels.meaning(text) and text.casefold() not in _ALSO_NAMES
    cell = Cell(text, 0, 0, "", decimal_comma=False)
    return _is_a_name(cell) and not has_meaning and not _owner(text, labels)[1]


def _is_a_name(cell: Cell) -> bool:
    return cell.figure is None and not cell.says_nothing and not round_named(cell.text)


def _is_scored(text: str, labels: Labels) -> bool:
    return labels.meaning(text) in SCORED and text.casefold() not in _ALSO_NAMES


def _owner(heading: str, labels: Labels) -> tuple[str, Label | None]:
    """``Us total`` is the team Us, and a label."""
    if heading.startswith(TEXT_MARK):
        return heading, None
    bare = without_asides(heading).strip()
    if bare != heading and says_running(aside_of(heading)):
        return _owner(bare, labels)[0], Label(heading, "running_total", is_sure=True)
    words = heading.split()
    for length in (3, 2, 1):
        owner, text = " ".join(words[:-length]), " ".join(words[-length:])
        if owner and (labels.meaning(text) in SUMS or _is_scored(text, labels)):
            return owner, labels.label(text)
    return heading, None
