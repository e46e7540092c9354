"""What every layout comes down to: an entry for each team in each round of each game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from attrs import Factory, define

from handandfoot._base.arguments import require_int
from handandfoot._base.phrases import quote
from handandfoot._rules.options.kinds import MOST_ROUNDS
from handandfoot._rules.rulebook.seating import FEWEST_PLAYERS, MOST_PLAYERS
from handandfoot._score_sheets.grid import NEW_GAME, Cell, Row
from handandfoot._score_sheets.labels import Label
from handandfoot._score_sheets.team_names import name_in, team_key
from handandfoot._score_sheets.vocabulary import BOOKS, game_name, round_named
from handandfoot._scorepad.score_pad import require_team_name


class Line(NamedTuple):
    label: Label
    cell: Cell


class Occasion(NamedTuple):
    """What a row says of the game that it belongs to."""

    game: str = ""
    dates: tuple[tuple[str, str], ...] = ()
    """The heading and the cell of each column such as Date or Table."""

    def below(self, row: Row, header: Row, game: int | None, dates: Sequence[int]) -> "Occasion":
        """The next row's. A blank cell continues the one above, as a merged cell is saved."""
        above = dict(self.dates)
        found = ((header.text(at), row.text(at) or above.get(header.text(at), "")) for at in dates)
        return Occasion((game is not None and row.text(game)) or self.game, tuple(found))

    def name(self) -> str:
        parts = [(heading, text) for heading, text in (*self.dates, ("game", self.game)) if text]
        return ", ".join(
            f"{heading} {text}" if text.isdigit() and len(parts) > 1 else text
            for heading, text in parts
        )


class Entry(NamedTuple):
    """What the sheet has for one team in one round."""

    occasion: Occasion
    round: Cell | None
    """None for sums below the rounds, which follow the team's latest one."""
    team: Cell
    lines: list[Line]

    def number(self) -> int:
        return 0 if self.round is None else round_named(self.round.text) or self.round.number()

    def filled(self) -> list[Line]:
        return [line for line in self.lines if not line.cell.says_nothing]

    def is_used(self) -> bool:
        """A template may start with a 0 for each count. The blank sheet's start empty."""
        return any(
            not cell.says_nothing or (cell.text == "0" and label.is_sure and label.meaning in BOOKS)
            for label, cell in self.lines
        )


@define
class SheetGame:
    name: str
    """Empty where the sheet names no games."""
    teams: dict[str, str] = Factory(dict)
    """Each name as it was first typed, by its `team_key`."""
    rounds: dict[int, dict[str, Entry]] = Factory(dict)
    """Each round's entries, by `team_key`."""
    _latest: dict[str, int] = Factory(dict)

    def enter(self, entry: Entry) -> None:
        key, number = team_key(entry.team.text), entry.number()
        if entry.round is None:
            if key in self._latest:
                self.rounds[self._latest[key]][key].lines.extend(entry.lines)
            return
        if number not in self.rounds:
            with entry.round.blaming():
                self.rounds[require_int("the round", number, 1, MOST_ROUNDS)] = {}
        if key not in self.teams:
            with entry.team.blaming():
                self.teams[key] = require_team_name(name_in(entry.team.text))
        name = self.teams[key]
        if len(self.teams) > MOST_PLAYERS:
            raise entry.team.fault(f"{quote(name)} makes more than {MOST_PLAYERS} teams")
        if earlier := self.rounds[number].get(key):
            row = earlier.team.row
            advice = f". {NEW_GAME}" if number == 1 and row != entry.team.row else ""
            raise entry.team.fault(f"{quote(name)} already has round {number} in row {row}{advice}")
        self.rounds[number][key] = entry
        self._latest[key] = max(number, self._latest.get(key, 0))

    def goes_on_with(self, entry: Entry) -> bool:
        latest = self._latest.get(team_key(entry.team.text))
        return entry.round is None or latest == entry.number() - 1

    def is_played(self) -> bool:
        return any(entry.filled() for each in self.rounds.values() for entry in each.values())

    def drop_unused_teams(self) -> None:
        """Leave out a template's spare columns."""
        rounds = self.rounds.values()
        used = {key for key in self.teams if any(key in r and r[key].is_used() for r in rounds)}
        if len(used) >= FEWEST_PLAYERS:
            self.teams = {key: name for key, name in self.teams.items() if key in used}


def games_of(entries: Sequence[Entry]) -> list[SheetGame]:
    """A Game column names games. So do dates and tables, where the rounds start again."""
    games: dict[str, SheetGame] = {}
    playing: dict[tuple[str, str], SheetGame] = {}
    named = {each: game_name(each) for each in {entry.occasion.game for entry in entries}}
    repeated = _started_again(entry for entry in entries if entry.occasion.dates)
    for entry in entries:
        name = named[entry.occasion.game]
        seat = name.casefold(), team_key(entry.team.text)
        if name.casefold() in repeated:
            name = entry.occasion._replace(game=name).name()
        game = playing.get(seat)
        if not (game and game.goes_on_with(entry)):
            game = games.get(name.casefold()) or games.setdefault(name.casefold(), SheetGame(name))
        game.enter(entry)
        playing[seat] = game
    return [game for game in games.values() if game.rounds]


def _started_again(entries: Iterable[Entry]) -> set[str]:
    """The games, by name, whose first round is played on more than one date or table."""
    firsts = Counter(entry.occasion for entry in entries if entry.number() == 1)
    starts = Counter(
        game_name(occasion.game).casefold()
        for occasion, teams in firsts.items()
        if teams >= FEWEST_PLAYERS
    )
    return {name for name, count in starts.items() if count > 1}
