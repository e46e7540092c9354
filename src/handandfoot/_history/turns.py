"""The numbers that transcripts, commentary and reviews give to a record's turns."""

from itertools import accumulate

from handandfoot._history.record import Record
from handandfoot._state.actions import Action, Draw, DrawTop, TakePile
from handandfoot._state.game import CONSENT, PLAY, Game


def turn_numbers(record: Record) -> list[int]:
    """The turn of each action, counted from 1 through the whole game. It needs no replay.

    A partner's answer falls in the asker's turn. A deal or an adjustment has the number of
    the last turn that began, which is 0 before the first.
    """
    begun = accumulate(map(opens_a_turn, record.actions), initial=turns_begun(record.at(0)))
    return list(begun)[1:]


def turns_begun(start: Game) -> int:
    """A history that starts within a turn counts that one as its first."""
    return int(start.phase in (PLAY, CONSENT))


def opens_a_turn(action: Action) -> bool:
    return isinstance(action, Draw | DrawTop | TakePile)
