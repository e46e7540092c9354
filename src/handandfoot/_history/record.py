"""A game with its history."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import EllipsisType

from attrs import field, fields, frozen

from handandfoot._base.arguments import require_int, require_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.json_data import Json
from handandfoot._base.phrases import counted
from handandfoot._engine.transitions import apply, step
from handandfoot._engine.validator import turn_fault
from handandfoot._history.app_data import freeze_meta, thaw_meta
from handandfoot._state.actions import Action, Lay
from handandfoot._state.events import Event
from handandfoot._state.game import PLAY, Game
from handandfoot._state.violations import IllegalAction

RULES_REVISION = 1
"""Raise this with any correction that changes what a saved history replays to."""


@frozen(init=False, repr=False, match_args=False)
class Record:
    """A game with its history, for undo, replay and saving.

    The history starts at `game`. `meta` is the application's own JSON data, up to
    1,000,000 characters and 32 levels deep. Like a game, a record never changes:
    its methods return new ones.

    :raises HandAndFootError: if `meta` is past those limits, or holds NaN or infinity.

    >>> record = hf.Record(hf.new_game(seed=7), meta={"table": 12}).play(hf.Draw())
    >>> record.actions, record.revision, record.at(0).phase
    ((Draw(),), 1, <Phase.DRAW: 'draw'>)
    """

    game: Game
    """The game now."""
    actions: tuple[Action, ...]
    """The actions that led here from the start. Undone ones are not among them."""
    revision: int
    """Rises with every play and undo, so that a server can refuse a stale move."""
    _start: Game
    _meta: str
    _rules_revision: int  # of the engine that played the oldest of the actions
    _before_melds: tuple[Game, ...] = field(eq=False)  # what each undo would return to

    def __init__(self, game: Game, *, meta: Mapping[str, Json] | None = None) -> None:
        self._fill(
            game=require_type("game", game, Game),
            actions=(),
            revision=0,
            _start=game,
            _meta=freeze_meta({} if meta is None else meta),
            _rules_revision=RULES_REVISION,
            _before_melds=(),
        )

    def _fill(self, **values: object) -> None:
        for name, value in values.items():
            object.__setattr__(self, name, value)

    def _with(self, **changes: object) -> Record:
        record = object.__new__(Record)
        record._fill(**{each.name: getattr(self, each.name) for each in fields(Record)} | changes)
        return record

    @property
    def meta(self) -> dict[str, Json]:
        """A fresh copy of the application's data. :meth:`with_meta` changes it."""
        return thaw_meta(self._meta)

    def with_meta(self, meta: Mapping[str, Json]) -> Record:
        """The same record, and revision, with `meta` in place of its own.

        :raises HandAndFootError: as the constructor does.
        """
        return self._with(_meta=freeze_meta(meta))

    def play(self, action: Action, *, seat: int | EllipsisType | None = ...) -> Record:
        """The record after `action`.

        :raises IllegalAction: as :func:`apply` does.
        """
        return self._after(action, apply(self.game, action, seat=seat))

    def step(
        self, action: Action, *, seat: int | EllipsisType | None = ...
    ) -> tuple[Record, tuple[Event, ...]]:
        """:meth:`play`, and the events that :func:`step` gives.

        :raises IllegalAction: as :func:`apply` does.
        """
        game, events = step(self.game, action, seat=seat)
        return self._after(action, game), events

    def _after(self, action: Action, game: Game) -> Record:
        return self._with(
            game=game,
            actions=(*self.actions, action),
            revision=self.revision + 1,
            _before_melds=_undo_points(self._before_melds, self.game, action, game),
        )

    @property
    def can_undo(self) -> bool:
        """Whether the last action was a meld that revealed no card and left the turn going."""
        return bool(self._before_melds)

    def undo(self, *, seat: int | EllipsisType | None = ...) -> Record:
        """The record without its last meld.

        Undo stops at anything that revealed something (a draw, a pile take, a foot
        picked up, a partner asked) or ended the turn or round.

        :raises IllegalAction: if `seat` is not the mover, or the game is over.
        :raises HandAndFootError: if :attr:`can_undo` is false.
        """
        if fault := turn_fault(self.game, seat):
            raise IllegalAction(fault)
        if not self.can_undo:
            raise HandAndFootError(
                "There is nothing to undo: only melds in this turn that revealed no card come back."
            )
        return self._with(
            game=self._before_melds[-1],
            actions=self.actions[:-1],
            revision=self.revision + 1,
            _before_melds=self._before_melds[:-1],
        )

    def at(self, n: int) -> Game:
        """The game after the first `n` actions, replayed from the start.

        :raises HandAndFootError: unless `n` is from 0 to ``len(actions)``; or if the history
            was saved before a rule was corrected, and no longer leads to :attr:`game`.
        """
        if require_int("n", n, 0, len(self.actions)) == len(self.actions):
            return self.game
        if n and self._rules_revision != RULES_REVISION:
            raise HandAndFootError(
                "this history was played under another revision of the rules, and cannot be "
                "replayed; the game itself plays on"
            )
        return _replay(self._start, self.actions[:n])[0]

    def __repr__(self) -> str:
        actions = counted(len(self.actions), "action")
        return f"<Record of {actions}, revision {self.revision}: {self.game!r}>"


def restore_record(
    *,
    start: Game,
    actions: Sequence[Action],
    game: Game,
    revision: int,
    rules_revision: int,
    meta: Mapping[str, Json],
) -> Record:
    """A saved record. `game` is the authority; this engine's own histories must lead to it."""
    require_int("revision", revision, len(actions))
    require_int("rules_revision", rules_revision, 0)
    before_melds: tuple[Game, ...] = ()
    try:
        replayed, undo_points = _replay(start, actions)
        if replayed != game:
            raise HandAndFootError("actions: they do not lead from the start to the saved game")
        before_melds, rules_revision = undo_points, RULES_REVISION
    except HandAndFootError:
        if rules_revision == RULES_REVISION:
            raise
    return Record(start, meta=meta)._with(
        game=game,
        actions=tuple(actions),
        revision=revision,
        _rules_revision=rules_revision,
        _before_melds=before_melds,
    )


def _replay(game: Game, actions: Sequence[Action]) -> tuple[Game, tuple[Game, ...]]:
    before_melds: tuple[Game, ...] = ()
    for index, action in enumerate(actions):
        try:
            after = apply(game, action)
        except IllegalAction as error:
            raise HandAndFootError(f"actions[{index}]: this action is illegal: {error}") from error
        game, before_melds = after, _undo_points(before_melds, game, action, after)
    return game, before_melds


def _undo_points(
    earlier: tuple[Game, ...], before: Game, action: Action, after: Game
) -> tuple[Game, ...]:
    seat = before.turn
    revealed_nothing = isinstance(action, Lay) and before._in_foot(seat) == after._in_foot(seat)
    return (*earlier, before) if revealed_nothing and after.phase is PLAY else ()
