"""The room: each message, and each thing that a host does, gives a new one and its updates."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Self

from attrs import frozen

from handandfoot._base.arguments import require_int, require_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.filling import copy_as, fill
from handandfoot._base.json_data import Json
from handandfoot._engine.dealing import deal_events
from handandfoot._engine.validator import turn_fault
from handandfoot._engine.views import view_for
from handandfoot._files.save_files import read_save
from handandfoot._history.record import Record
from handandfoot._history.room_state import RoomState
from handandfoot._json.documents.rooms import Message, read_message
from handandfoot._json.json_text import parse_json
from handandfoot._json.serialize import LONGEST_ACTION
from handandfoot._search.meanings import parse_action
from handandfoot._state.actions import Adjust
from handandfoot._state.events import Event, GameEnded
from handandfoot._state.violations import IllegalAction
from handandfoot.bots import Bot, hint
from handandfoot.online._refusals import Refused, refusal_of, require_finishable, require_held
from handandfoot.online._update_types import Update
from handandfoot.online._updates import Updates, draft_of


@frozen(init=False, repr=False, match_args=False)
class Room(RoomState):
    """One game served to many clients. You bring the network, storage, logins and clock.

    A room never changes. Its methods return a new one, with the updates to send: plain JSON data
    for each seat, and under ``None`` for the spectators. The updates of one call may share lists
    and dicts, so copy one before you change it. :func:`~handandfoot.to_json` and
    :func:`~handandfoot.save` keep all of a room. The manual describes
    :ref:`the messages and updates <protocol>`.

    >>> from handandfoot.online import Room
    >>> room = Room(hf.Record(hf.new_game(players=2, seed=7)), hints=False)
    >>> room, updates = room.handle(0, {"type": "play", "revision": 0, "action": "draw"})
    >>> list(updates), updates[0]["revision"]
    ([0, 1, None], 1)
    >>> room.handle(1, {"type": "hint"})[1][1]["refusal"]["cause"]
    'hints-off'
    """

    def __init__(self, record: Record, *, undo: bool = True, hints: bool = True) -> None:
        never_undone = require_type("record", record, Record).revision == len(record.actions)
        fill(
            self,
            record=record,
            undo=require_type("undo", undo, bool),
            hints=require_type("hints", hints, bool),
            version=0,
            ended_early=False,
            conceded=None,
            _staged=(),
            _last_undo=0 if never_undone else record.revision,
        )

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read a saved room. If the file holds only a record, open a new room with it.

        :raises HandAndFootError: as :func:`~handandfoot.load` does.
        :raises OSError: if the file cannot be read.
        """
        saved = read_save(path)
        return cls(saved) if isinstance(saved, Record) else copy_as(cls, saved)

    def update_for(self, seat: int | None) -> Update:
        """The update for a client that connects.

        The client draws its screen from the update's ``view``. There are no ``events``, except
        those of the deal before the first move, and ``game-ended`` after an early end.

        :raises HandAndFootError: if there is no such seat.

        >>> room = hf.online.Room(hf.Record(hf.new_game(players=2, seed=7)))
        >>> room.update_for(0)["controls"]["actions"]
        ['draw']
        """
        events = self._early_end() if self.revision else deal_events(self.record.game)
        return Updates(self).to(seat, events, redraw=True)

    def since_last_turn(self, seat: int) -> tuple[Event, ...]:
        """What has happened since `seat` last finished a turn, an early end included.

        :raises HandAndFootError: as :meth:`Record.since_last_turn
            <handandfoot.Record.since_last_turn>` does.
        """
        return (*self.record.since_last_turn(seat), *self._early_end())

    def _early_end(self) -> tuple[Event, ...]:
        if not self.ended_early:
            return ()
        totals = self.record.game.totals
        return (
            GameEnded(
                winners=self.winners, totals=totals, ended_early=True, conceded=self.conceded
            ),
        )

    def handle(self, seat: int | None, message: object) -> tuple[Self, dict[int | None, Update]]:
        """Answer a client's message, given as JSON data or its text.

        `seat` comes from the connection's login, and is ``None`` for a spectator. A move gives
        everybody an update, and anything else only its sender. A message that is stale, illegal
        or malformed gives this same room, and its sender a ``refusal``.

        :raises HandAndFootError: if there is no such seat. No message makes it raise.
        """
        if seat is not None:
            require_int("seat", seat, 0, len(self.record.game.players) - 1)
        try:
            data = (
                parse_json(message, LONGEST_ACTION) if isinstance(message, str | bytes) else message
            )
            return self._answer(seat, read_message(data))
        except HandAndFootError as error:
            refusal = refusal_of(error)
        return self, {seat: Updates(self).to(seat, redraw=True, refusal=refusal)}

    def _answer(self, seat: int | None, message: Message) -> tuple[Self, dict[int | None, Update]]:
        if message.type == "sync":
            return self, {seat: self._since(seat, message.revision)}
        self._require_in_play()
        if message.revision not in (None, self.revision):
            raise Refused("stale", revision=self.revision)
        view = view_for(self.record.game, seat)
        if message.type == "play":
            action = message.action
            action = parse_action(action, view) if isinstance(action, str) else action
            return self._moved(*self.record.step(action, seat=seat))
        if message.type == "aim":
            require_held(draft_of(self, view).hand, message.raised)
            return self, {seat: Updates(self).to(seat, raised=message.raised)}
        if message.type == "hint" and not self.hints:
            raise Refused("hints-off")
        if message.type == "undo" and not self.undo:
            raise Refused("undo-off")
        if violation := turn_fault(view, seat):
            raise IllegalAction(violation)
        if message.type == "hint":
            return self, {seat: Updates(self).to(seat, hint=hint(view))}
        if message.type == "stage":
            staged = require_finishable(view, message.staged)
            room = self if staged == self._staged else self._changed(_staged=staged)
            return room, {seat: Updates(room).to(seat)}
        if not self.record.can_undo:
            raise Refused("nothing-to-undo")
        record = self.record.undo()
        return self._changed(record=record, _staged=(), _last_undo=record.revision)._told(
            redraw=True
        )

    def _since(self, seat: int | None, seen: int | None) -> Update:
        record = self.record
        if seen is None or not self._last_undo <= seen <= self.revision:
            return self.update_for(seat)
        missed = max(0, record.revision - seen)
        try:
            steps = record.steps(len(record.actions) - missed)
        except HandAndFootError:  # its history is from before a rule was corrected
            return self.update_for(seat)
        events = [event for step in steps for event in step.events]
        return Updates(self).to(seat, [*events, *self._early_end()] if seen < self.revision else ())

    def play_bot(self, seat: int, bot: Bot) -> tuple[Self, dict[int | None, Update]]:
        """Play the one action that `bot` chooses from this seat's view.

        :raises IllegalAction: if it is not this seat's move, or the bot's action is illegal.
        :raises HandAndFootError: if there is no such seat, or the game was ended early.

        >>> room = hf.online.Room(hf.Record(hf.new_game(players=2, seed=7)))
        >>> room, updates = room.play_bot(room.awaited, hf.bots.PassiveBot())
        >>> room.record.actions
        (Draw(),)
        """
        self._require_in_play()
        view = view_for(self.record.game, seat)
        if violation := turn_fault(view, seat):
            raise IllegalAction(violation)
        return self._moved(*self.record.step(bot(view), seat=seat))

    def adjust(self, team: int, points: int) -> tuple[Self, dict[int | None, Update]]:
        """Play an :class:`~handandfoot.Adjust`. Staged cards stay where they are.

        :raises IllegalAction: if the rules have no adjustments, or there is no such team.
        :raises HandAndFootError: if the game was ended early.
        """
        self._require_in_play()
        record, events = self.record.step(Adjust(team, points))
        return self._changed(record=record)._told(events)

    def end(self, *, conceded: int | None = None) -> tuple[Self, dict[int | None, Update]]:
        """Stop the game now. The totals of the finished rounds name the :attr:`winners`.

        A team that has `conceded` cannot win. The record's game does not change, but the room
        refuses further moves. Everybody is told by a :class:`~handandfoot.GameEnded`.

        :raises HandAndFootError: if there is no such team, or the game is already over.

        >>> room = hf.online.Room(hf.Record(hf.new_game(players=2, seed=7)))
        >>> room, updates = room.end(conceded=0)
        >>> room.winners, room.awaited
        ((1,), None)
        """
        if conceded is not None:
            require_int("conceded", conceded, 0, len(self.record.game.teams) - 1)
        if self.winners:
            raise HandAndFootError("The game is already over.")
        room = self._changed(ended_early=True, conceded=conceded, _staged=())
        return room._told(room._early_end())

    def with_meta(self, meta: Mapping[str, Json]) -> Self:
        """The next version of the room, whose record has this ``meta``. No seat is told.

        :raises HandAndFootError: as :meth:`Record.with_meta <handandfoot.Record.with_meta>` does.
        """
        return self._changed(record=self.record.with_meta(meta))

    def _require_in_play(self) -> None:
        if self.ended_early:
            raise Refused("ended-early")

    def _changed(self, **changes: object) -> Self:
        return copy_as(type(self), self, version=self.version + 1, **changes)

    def _moved(
        self, record: Record, events: Sequence[Event]
    ) -> tuple[Self, dict[int | None, Update]]:
        return self._changed(record=record, _staged=())._told(events)

    def _told(
        self, events: Sequence[Event] = (), *, redraw: bool = False
    ) -> tuple[Self, dict[int | None, Update]]:
        updates, everybody = Updates(self), [*range(len(self.record.game.players)), None]
        return self, {seat: updates.to(seat, events, redraw=redraw) for seat in everybody}

    def __repr__(self) -> str:
        return f"<Room, version {self.version}, revision {self.revision}: {self.record.game!r}>"
