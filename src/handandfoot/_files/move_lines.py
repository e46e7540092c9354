"""A transcript's moves: a heading for each round, and a numbered line for each turn."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote, shortened
from handandfoot._history.record import Record, Step
from handandfoot._history.turns import opens_a_turn, turn_numbers, turns_begun
from handandfoot._state.action_notation import read_action
from handandfoot._state.actions import Action, Deal
from handandfoot._state.game import CONSENT, DRAW, GAME_OVER, PLAY, ROUND_OVER, Game
from handandfoot._state.violations import IllegalAction
from handandfoot._wording.names import as_text

_HEADING = re.compile(r"round\s*+([0-9]{1,9})\s*+:?", re.IGNORECASE)
_NUMBER = re.compile(r"([0-9]{1,9})\s*+[.)]")
# A move that lays cards may hold a colon of its own, as in "meld Q: JK".
_LAYING = r"\s*+(?:meld|take|add|pick\s*+up)\b"
_NAME = re.compile(rf"(?!{_LAYING})[^:;]*+:", re.IGNORECASE)
_NOT_IN_A_NAME = re.compile('[:;#\\\\"\u201c\u201d\u201e]')


def write_moves(record: Record, names: Sequence[str] | None) -> Iterator[str]:
    start = record.at(0)
    labels = [_label(seat, names[seat] if names else "") for seat in range(len(start.players))]
    teams = [
        " & ".join(labels[seat] for seat in team.seats) if names else f"Team {number}"
        for number, team in enumerate(start.teams)
    ]
    yield f"Round {start.round_number}"
    game = start
    for turn, steps in _lines_of(record):
        if isinstance(steps[0].action, Deal):
            yield from (_score(game, teams), "", f"Round {steps[0].game.round_number}")
        else:
            moves = "; ".join(str(step.action) for step in steps)
            yield f"{turn}. {labels[game.turn]}: {moves}" if turn else moves
        game = steps[-1].game
    if _round_is_over(game):
        yield _score(game, teams)


def _round_is_over(game: Game) -> bool:
    return game.phase in (ROUND_OVER, GAME_OVER)


def _lines_of(record: Record) -> Iterator[tuple[int | None, list[Step]]]:
    """Each turn's number and steps, and each step that falls between turns."""
    numbered = zip(turn_numbers(record), record.steps(), strict=True)

    def turn_of(pair: tuple[int, Step]) -> int | None:
        turn, step = pair
        return turn if step.seat is not None or step.game.phase in (PLAY, CONSENT) else None

    for turn, pairs in groupby(numbered, turn_of):
        steps = [step for _, step in pairs]
        yield from [(turn, steps)] if turn else ((None, [step]) for step in steps)


def _label(seat: int, name: str) -> str:
    """The name, without whatever would end it, the line or the string."""
    label = shortened(" ".join(_NOT_IN_A_NAME.sub(" ", as_text(name)).split()))
    return label if label and _NAME.match(f"{label}:") else f"Seat {seat}"


def _score(game: Game, teams: Sequence[str]) -> str:
    scores = zip(teams, game.results[-1].scores, game.totals, strict=True)
    return "# " + ", ".join(f"{team} {score.total:+} = {total}" for team, score, total in scores)


def play_moves(start: Record, moves: str, place: Callable[[int], str]) -> Record:
    """The record after `moves`. `place` names a line of them, counted from 0."""
    reader = _Reader(start)
    for index, line in enumerate(moves.split("\n")):
        try:
            reader.read(line.partition("#")[0].strip())
        except HandAndFootError as error:
            turn = f", turn {reader.turn}" if reader.turn else ""
            raise HandAndFootError(f"{place(index)}{turn}: {error}") from None
    return reader.record


class _Reader:
    def __init__(self, record: Record) -> None:
        self.record = record
        self._turns = turns_begun(record.game)

    @property
    def turn(self) -> int | None:
        """The turn that is in progress or comes next, unless the round is over."""
        game = self.record.game
        return None if _round_is_over(game) else self._turns + (game.phase is DRAW)

    def read(self, line: str) -> None:
        if heading := _HEADING.fullmatch(line):
            self._begin_round(int(heading[1]))
            return
        if number := _NUMBER.match(line):
            self._require_turn(int(number[1]))
            line = line[number.end() :]
        if name := _NAME.match(line):
            line = line[name.end() :]
        for move in filter(str.strip, line.split(";")):
            self._play(read_action(move.strip()))

    def _begin_round(self, number: int) -> None:
        game = self.record.game
        if number == game.round_number + 1 and game.phase is ROUND_OVER:
            self._play(Deal())
        elif number != game.round_number:
            raise HandAndFootError(f"round {number} cannot begin here: {_state(game)}")

    def _require_turn(self, number: int) -> None:
        """A line that was lost could leave moves that are legal, for the wrong seat."""
        if self.turn is None:
            raise HandAndFootError(f"there is no turn {number} here: {_state(self.record.game)}")
        if number != self.turn:
            raise HandAndFootError(
                f"the line is numbered {number}: is a move missing, or a line repeated?"
            )

    def _play(self, action: Action) -> None:
        try:
            self.record = self.record.play(action)
        except IllegalAction as error:
            raise HandAndFootError(f"{quote(str(action))} is illegal: {error}") from None
        self._turns += opens_a_turn(action)


def _state(game: Game) -> str:
    if game.phase is GAME_OVER:
        return "the game is over"
    if game.phase is ROUND_OVER:
        return f"the heading 'Round {game.round_number + 1}' comes next"
    return f"round {game.round_number} is not over"
