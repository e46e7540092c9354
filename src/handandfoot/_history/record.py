"""A game with its history."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from operator import attrgetter
from types import EllipsisType

from attrs import field, frozen

from handandfoot._base.arguments import require_int, require_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.filling import copy_as, fill
from handandfoot._base.json_data import Json
from handandfoot._base.phrases import counted
from handandfoot._engine.dealing import deal_events
from handandfoot._engine.transitions import apply, step
from handandfoot._engine.validator import turn_fault
from handandfoot._history.app_data import freeze_meta, thaw_meta
from handandfoot._history.log import Chunk, Log
from handandfoot._state.actions import Action, Adjust, Deal, Lay
from handandfoot._state.events import Event, redact
from handandfoot._state.game import CONSENT, PLAY, Game
from handandfoot._state.violations import IllegalAction
from handandfoot._wording.room_refusals import ROOM_REFUSALS

RULES_REVISION = 1
"""Raise this with any correction that changes what a saved history replays to."""

_FIRST_LOOK_BACK = 64  # actions; it doubles until it reaches a seat's last turn


def _as_events(events: Iterable[Event]) -> tuple[Event, ...]:
    return tuple(events)


@frozen
class Step:
    """One action of a record's history, and what came of it.

    >>> [first] = hf.Record(hf.new_game(seed=7)).play(hf.Draw()).steps()
    >>> first.seat, first.action, first.events[0].count, first.game.phase
    (0, Draw(), 2, <Phase.PLAY: 'play'>)
    """

    seat: int | None
    """Who acted, or ``None`` for a deal or an adjustment."""
    action: Action
    """What was played."""
    events: tuple[Event, ...] = field(converter=_as_events)
    """What happened, hidden cards included: pass them through :func:`redact` for a seat."""
    game: Game
    """The game afterwards."""


@frozen(init=False, repr=False, match_args=False)
class Record:
    """A game with its history, for undo, replay and saving.

    The history starts at `game`. `meta` is the application's own JSON data, up to
    1,000,000 characters and 32 levels deep. Like a game, a record never changes:
    its methods return new ones.

    :raises HandAndFootError: if `meta` is past those limits, or holds NaN or infinity.

    >>> record = hf.Record(hf.new_game(seed=7), meta={"club": 12}).play(hf.Draw())
    >>> record.actions, record.revision, record.at(0).phase
    ((Draw(),), 1, <Phase.DRAW: 'draw'>)
    """

    game: Game
    """The game now."""
    revision: int
    """A counter that rises with every move and undo. A server can ask a client to send it with
    each move, and refuse one that was chosen before the game last changed."""
    _start: Game
    _log: Log = field(eq=attrgetter("actions"))
    _meta: str
    _rules_revision: int  # of the engine that played the oldest of the actions
    _before_melds: tuple[Game, ...] = field(eq=False)  # what each undo would return to

    def __init__(self, game: Game, *, meta: Mapping[str, Json] | None = None) -> None:
        fill(
            self,
            game=require_type("game", game, Game),
            revision=0,
            _start=game,
            _log=Log(Chunk(0, game, ())),
            _meta=freeze_meta({} if meta is None else meta),
            _rules_revision=RULES_REVISION,
            _before_melds=(),
        )

    @property
    def actions(self) -> tuple[Action, ...]:
        """The actions that led here from the start. Undone ones are not among them."""
        return self._log.actions

    def play(self, action: Action, *, seat: int | EllipsisType | None = ...) -> Record:
        """The record after `action`.

        :raises IllegalAction: as :func:`apply` does.
        """
        return self._after(action, apply(self.game, action, seat=seat))

    def step(
        self, action: Action, *, seat: int | EllipsisType | None = ...
    ) -> tuple[Record, tuple[Event, ...]]:
        """Play `action` as :meth:`play` does, and return the new record with the move's events.

        :raises IllegalAction: as :func:`apply` does.
        """
        game, events = step(self.game, action, seat=seat)
        return self._after(action, game), events

    def _after(self, action: Action, game: Game) -> Record:
        undoable = isinstance(action, Lay) and _revealed_nothing(self.game, game)
        return copy_as(
            Record,
            self,
            game=game,
            revision=self.revision + 1,
            _log=self._log.plus(action, self.game),
            _before_melds=(*self._before_melds, self.game) if undoable else (),
        )

    @property
    def can_undo(self) -> bool:
        """Whether the last action was a meld that revealed no card and left the turn going."""
        return bool(self._before_melds)

    def undo(self, *, seat: int | EllipsisType | None = ...) -> Record:
        """The record without its last meld.

        Only melds of the turn in progress can be undone, the latest first. So that undo never
        helps a player cheat, it cannot go back past a move that revealed something: a draw, a
        pile take, picking up the knee or foot, or asking a partner. Nor can it go back past an
        adjustment, or a meld that ended the turn or the round.

        :raises IllegalAction: if it is not the turn of `seat`, or the game is over.
        :raises HandAndFootError: if :attr:`can_undo` is false.

        >>> game = hf.position(hf.CLASSIC, hands=["AS AH AD 5C", "9C"], phase="play")
        >>> record = hf.Record(game).play(hf.parse_action("meld AS AH AD"))
        >>> record.undo().game == game
        True
        """
        if fault := turn_fault(self.game, seat):
            raise IllegalAction(fault)
        if not self.can_undo:
            raise HandAndFootError(ROOM_REFUSALS["nothing-to-undo"].write({}))
        return copy_as(
            Record,
            self,
            game=self._before_melds[-1],
            revision=self.revision + 1,
            _log=self._log.without_last(),
            _before_melds=self._before_melds[:-1],
        )

    def steps(self, start: int = 0) -> Iterator[Step]:
        """Replay the history, giving a :class:`Step` for each action. `start` skips that many.

        Round 1's deal is not an action, so get its events from ``deal_events(record.at(0))``.

        :raises HandAndFootError: as :meth:`at` does.

        >>> record = hf.Record(hf.new_game(hf.CLASSIC, seed=7)).play(hf.Draw())
        >>> record = record.play(hf.parse_action("discard 3C"))
        >>> [(step.seat, str(step.action), step.game.totals) for step in record.steps()]
        [(0, 'draw', (0, 0)), (0, 'discard 3C', (0, 0))]
        """
        if require_int("start", start, 0, len(self._log)) == len(self._log):
            return iter(())
        return _steps(*self._rewound(start))

    def since_last_turn(self, seat: int) -> tuple[Event, ...]:
        """What has happened since `seat` last finished a turn, redacted for that seat.

        Until it has finished one, that is everything from the deal. Melds that were undone
        are left out, and answering a partner is not a turn.

        :raises HandAndFootError: if there is no such seat, or as :meth:`at` does.

        >>> record = hf.Record(hf.new_game(hf.CLASSIC, seed=7))
        >>> for move in ("draw", "discard 3C", "draw"):
        ...     record = record.play(hf.parse_action(move))
        >>> [hf.narrate(event) for event in record.since_last_turn(0)]
        ['Seat 1 drew 2 cards.']
        """
        require_int("seat", seat, 0, len(self.game.players) - 1)
        reach = _FIRST_LOOK_BACK
        while True:
            start = max(0, len(self._log) - reach)
            events, is_whole = ([], False) if start else ([*deal_events(self._start)], True)
            for each in self.steps(start):
                if each.seat == seat and each.game.phase not in (PLAY, CONSENT):
                    events, is_whole = [], True
                else:
                    events += each.events
            if is_whole:
                return redact(events, seat)
            reach *= 2

    def at(self, n: int) -> Game:
        """The game after the first `n` actions.

        :raises HandAndFootError: unless `n` is from 0 to ``len(actions)``; or if the history
            was saved before a rule was corrected, and no longer leads to :attr:`game`.
        """
        if require_int("n", n, 0, len(self._log)) == len(self._log):
            return self.game
        return self._rewound(n)[0] if n else self._start

    def _rewound(self, n: int) -> tuple[Game, Sequence[Action]]:
        """The game after `n` actions, and the rest of them."""
        if self._rules_revision != RULES_REVISION:
            raise HandAndFootError(
                "this history was played under another revision of the rules, and cannot be "
                "replayed; the game itself plays on"
            )
        offset, game, actions = self._log.reaching(n)
        return reduce(apply, actions[: n - offset], game), actions[n - offset :]

    @property
    def meta(self) -> dict[str, Json]:
        """A fresh copy of the application's data. :meth:`with_meta` changes it."""
        return thaw_meta(self._meta)

    def with_meta(self, meta: Mapping[str, Json]) -> Record:
        """The same record, and revision, with `meta` in place of its own.

        :raises HandAndFootError: as the constructor does.
        """
        return copy_as(Record, self, _meta=freeze_meta(meta))

    def __repr__(self) -> str:
        actions = counted(len(self._log), "action")
        return f"<Record of {actions}, revision {self.revision}: {self.game!r}>"


def _revealed_nothing(before: Game, after: Game) -> bool:
    """Whether a meld left the turn going, and brought nobody a packet."""
    return after.phase is PLAY and all(
        (old.knee, old.foot) == (new.knee, new.foot)
        for old, new in zip(before.players, after.players, strict=True)
    )


def _steps(game: Game, actions: Sequence[Action]) -> Iterator[Step]:
    for action in actions:
        seat = None if isinstance(action, Deal | Adjust) else game.turn
        game, events = step(game, action)
        yield Step(seat, action, events, game)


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
    record = Record(start, meta=meta)
    try:
        return copy_as(Record, _replayed(record, actions, game), revision=revision)
    except HandAndFootError:
        if rules_revision == RULES_REVISION:
            raise
    log = Log(Chunk(0, start, tuple(actions)))
    return copy_as(
        Record, record, game=game, revision=revision, _log=log, _rules_revision=rules_revision
    )


def _replayed(record: Record, actions: Sequence[Action], game: Game) -> Record:
    for index, action in enumerate(actions):
        try:
            record = record.play(action)
        except IllegalAction as error:
            raise HandAndFootError(f"actions[{index}]: this action is illegal: {error}") from error
    if record.game != game:
        raise HandAndFootError("actions: they do not lead from the start to the saved game")
    return record
