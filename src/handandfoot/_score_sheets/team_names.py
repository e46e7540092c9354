"""Finding the row that names the teams, in a sheet with a column for each."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from handandfoot._cards.card import Rank
from handandfoot._rules.rulebook.seating import FEWEST_PLAYERS
from handandfoot._score_sheets.grid import Row
from handandfoot._score_sheets.labels import (
    SCORED,
    SUMS,
    Labels,
    round_named,
)
from handandfoot._score_sheets.tallies import says_nothing

_ALSO_NAMES = (
    "red",
    "reds",
    "black",
    "blacks",
    "naturals",
    "wilds",
    *(rank.plural for rank in Rank),
)


class Header(NamedTuple):
    row: Row
    label_place: int
    """The column that holds the rounds, and the labels of the lines."""
    teams: Mapping[int, str]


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
    label = row.text(label_place)
    if labels.meaning(label) in SCORED | {"notes"}:
        return None
    teams, owners = {}, set()
    for place, text in row.filled().items():
        if place == label_place or labels.meaning(text) in SUMS | {"notes", "game"}:
            continue
        is_name = any(map(str.isalpha, text)) or row.cell(place).number_if_any() is None
        if not is_name or says_nothing(row.cell(place)) or round_named(text):
            return None
        if _is_scored(text, labels):
            return None
        owner, meaning = _owner(text, labels)
        if owner in owners and meaning:  # as in "Us clean" and "Us dirty"
            return None
        owners.add(owner)
        teams[place] = owner if meaning in SUMS else text
    return Header(row, label_place, teams) if len(teams) >= FEWEST_PLAYERS else None


def _is_scored(text: str, labels: Labels) -> bool:
    return labels.meaning(text) in SCORED and text.casefold() not in _ALSO_NAMES


def _owner(heading: str, labels: Labels) -> tuple[str, str | None]:
    """``Us total`` is the team Us, and a meaning."""
    words = heading.split()
    for length in (2, 1):
        owner, label = " ".join(words[:-length]), " ".join(words[-length:])
        if owner and (labels.meaning(label) in SUMS or _is_scored(label, labels)):
            return owner, labels.meaning(label)
    return heading, None
