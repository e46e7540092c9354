"""What every layout comes down to: an entry for each team in each round of each game."""

from unicodedata import normalize

from attrs import Factory, define

from handandfoot._base.arguments import require_int
from handandfoot._base.phrases import quote
from handandfoot._rules.options.kinds import MOST_ROUNDS
from handandfoot._rules.rulebook.seating import FEWEST_PLAYERS, MOST_PLAYERS
from handandfoot._score_sheets.grid import Cell
from handandfoot._score_sheets.labels import game_name, round_named
from handandfoot._score_sheets.tallies import says_nothing
from handandfoot._scorepad.score_pad import require_team_name

_APOSTROPHES = str.maketrans("\u2018\u2019\u02bc\u00b4`", "'''''")


@define
class Entry:
    """What the sheet has for one team in one round."""

    round: Cell
    team: Cell
    lines: list[tuple[str, Cell]] = Factory(list)
    """Each cell, after its meaning."""


@define
class SheetGame:
    name: str
    """Empty where the sheet names no games."""
    teams: dict[str, str] = Factory(dict)
    """Each name as it was first typed, by its `team_key`."""
    rounds: dict[int, dict[str, Entry]] = Factory(dict)
    """Each round's entries, by `team_key`."""

    def enter(self, entry: Entry) -> None:
        number = round_named(entry.round.text) or entry.round.number()
        with entry.round.blaming():
            entries = self.rounds.setdefault(require_int("the round", number, 1, MOST_ROUNDS), {})
        with entry.team.blaming():
            typed = require_team_name(_tidy(entry.team.text))
        key = team_key(typed)
        name = quote(self.teams.setdefault(key, typed))
        if len(self.teams) > MOST_PLAYERS:
            raise entry.team.fault(f"{name} makes more than {MOST_PLAYERS} teams")
        if earlier := entries.get(key):
            raise entry.team.fault(f"{name} already has round {number} in row {earlier.team.row}")
        entries[key] = entry

    def add_running_total(self, team: str, cell: Cell) -> None:
        """Have `cell` checked against the team's total after its latest round, if it has one."""
        key = team_key(team)
        if numbers := [number for number, entries in self.rounds.items() if key in entries]:
            self.rounds[max(numbers)][key].lines.append(("running_total", cell))

    def drop_unused_teams(self) -> None:
        """Leave out a template's spare columns."""
        used = {
            key
            for entries in self.rounds.values()
            for key, entry in entries.items()
            if not all(says_nothing(cell) for _, cell in entry.lines)
        }
        if len(used) >= FEWEST_PLAYERS:
            self.teams = {key: name for key, name in self.teams.items() if key in used}


@define
class Sheet:
    games: dict[str, SheetGame] = Factory(dict)
    notes: list[str] = Factory(list)

    def game(self, label: str) -> SheetGame:
        name = game_name(label)
        return self.games.setdefault(name.casefold(), SheetGame(name))


def team_key(name: str) -> str:
    """The same for every way of typing one name."""
    return _tidy(name).translate(_APOSTROPHES).casefold()


def _tidy(name: str) -> str:
    return normalize("NFC", " ".join(name.split()))
