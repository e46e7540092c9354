"""A room, with the table's own notes. It never changes: each step gives a new one."""

from collections.abc import Container, Mapping, Sequence
from typing import Any, TypeAlias

from attrs import evolve, field, frozen

import handandfoot as hf
from handandfoot.online import Room
from webtable.notes import Notes, Settings
from webtable.remarks import Deed, Remark

Staged: TypeAlias = Sequence[tuple[hf.Card, hf.Spot]]
Update: TypeAlias = Mapping[str, Any]
"""What a room tells one seat. The library's manual lists its fields."""
_REMEMBERED = 100  # remarks: more than the log shows


@frozen
class Table:
    room: Room
    notes: Notes
    events: tuple[hf.Event, ...] = field(default=(), eq=False)
    """What the step that led here did, as everybody may see it."""

    def noting(self, **changes: object) -> "Table":
        return evolve(self, notes=self.notes.model_copy(update=changes))

    def remarking(self, by: int, deed: Deed, *, to: int | None = None, detail: str = "") -> "Table":
        """Leave a line in the log. Alone, a person need not be told what they have just done."""
        if not self.notes.is_shared and deed != "started":
            return self
        after, to = len(self.room.record.actions), by if to is None else to
        remark = Remark(after=after, deed=deed, by=by, to=to, detail=detail)
        return self.noting(remarks=(*self.notes.remarks, remark)[-_REMEMBERED:])

    def view(self, seat: int | None) -> hf.View:
        return hf.view_for(self.room.record.game, seat)

    def ask(self, seat: int, kind: str = "sync", **fields: object) -> Update:
        """The room's answer to a message that changes nothing."""
        return self._handled(seat, kind, fields)[1][seat]

    def controls(self, seat: int, raised: Sequence[hf.Card] = ()) -> hf.Controls:
        update = self.ask(seat, "aim", raised=[*map(str, raised)]) if raised else self.ask(seat)
        return hf.from_dict(hf.Controls, update["controls"])

    @property
    def mover(self) -> int | None:
        """Whose move it is: nobody's between rounds, or after the game."""
        return None if self.room.record.game.phase is hf.Phase.ROUND_OVER else self.room.awaited

    @property
    def computer_to_move(self) -> bool:
        return self.mover is not None and self.notes.seats[self.mover].bot is not None

    def stamp(self, seat: int) -> str:
        """Changes whenever this seat sees a card move. A revision starts again with each game."""
        stagings = self.notes.stagings if seat == self.mover else 0
        return f"{self.notes.game_id}-{self.room.revision}-{stagings}"

    def play(self, seat: int, action: hf.Action) -> "Table":
        return self._moved(*self._handled(seat, "play", {"action": str(action)}))

    def stage(self, seat: int, staged: Staged) -> "Table":
        """Outline these cards in place of any others."""
        before = tuple(
            (str(card), spot.rank.value, spot.book) for card, spot in self.controls(seat).staged
        )
        return self._staging(seat, staged).noting(
            placings=(*self.notes.placings, before) if staged else ()
        )

    def take_back(self, seat: int) -> "Table":
        return self.stage(seat, ()) if self.controls(seat).staged else self

    def undo(self, seat: int) -> "Table":
        """Return the cards last outlined, or with none outlined, the last meld."""
        if not self.controls(seat).staged:
            return self._moved(*self._handled(seat, "undo", {}))._rewound()
        *earlier, last = self.notes.placings or [()]
        staged = [(hf.Card.parse(card), hf.Spot(rank, book)) for card, rank, book in last]
        return self._staging(seat, staged).noting(placings=tuple(earlier))

    def advance(self) -> "Table":
        """Play one action of the computer whose move it is, if there is one."""
        if self.mover is None or not (bot := self.notes.seats[self.mover].bot):
            return self
        table = self._moved(*self.room.play_bot(self.mover, bot))
        if self.mover not in self.notes.people:
            return table
        return table.noting(stood_in=(*self.notes.stood_in, len(self.room.record.actions)))

    def pausing(self, seat: int, *, paused: bool) -> "Table":
        if paused == self.notes.paused:
            return self
        return self.noting(paused=paused).remarking(seat, "paused" if paused else "resumed")

    def setting(self, seat: int, changes: Settings) -> "Table":
        """Change only the settings that `changes` was given."""
        given = changes.model_dump(exclude_unset=True)
        table = self.noting(settings=self.notes.settings.model_copy(update=given))
        for name in ("speed", "colour"):
            if name in given:
                table = table.remarking(seat, name, detail=given[name])
        return table

    def standing_in(self, seat: int, *, by: int, playing: bool) -> "Table":
        """Have a computer play for a person, or hand the seat back."""
        if seat not in self.notes.people:
            raise hf.HandAndFootError("That is not a person's seat.")
        if playing == self.notes.seats[seat].stand_in:
            return self
        seats = [*self.notes.seats]
        seats[seat] = seats[seat].model_copy(update={"stand_in": playing})
        table = self.take_back(seat) if playing else self
        deed: Deed = "stood-in" if playing else "handed-back"
        return table.noting(seats=tuple(seats)).remarking(by, deed, to=seat)

    def voting(self, seat: int, *, stop: bool) -> "Table":
        """One person's say on stopping early. One no settles it."""
        if self.room.winners:
            raise hf.HandAndFootError("The game is already over.")
        asked = self.notes.stoppers
        if not stop:
            return self.noting(stoppers=()).remarking(seat, "played-on") if asked else self
        if seat in asked:
            return self
        table = self.noting(stoppers=tuple(sorted((*asked, seat))))
        table = table.remarking(seat, "agreed-to-stop" if asked else "asked-to-stop")
        return table if table.undecided else table.stopped()

    def stopped(self) -> "Table":
        return self._moved(*self.room.end())

    @property
    def undecided(self) -> list[int]:
        """The people who have yet to answer a call to stop. A computer answers for nobody."""
        if self.room.winners or not self.notes.stoppers:
            return []
        return [seat for seat in self.notes.people if seat not in self.notes.stoppers]

    def may_stop_without(self, seat: int, present: Container[int]) -> bool:
        """Whoever started the game need not wait for an answer from people who have left it."""
        waits = seat == self.notes.creator and bool(self.undecided)
        return waits and all(each != seat and each not in present for each in self.undecided)

    def _rewound(self) -> "Table":
        """After an undo, so that nothing is noted of an action that is gone."""
        end, notes = len(self.room.record.actions), self.notes
        return self.noting(
            remarks=tuple(r.model_copy(update={"after": min(r.after, end)}) for r in notes.remarks),
            stood_in=tuple(place for place in notes.stood_in if place < end),
        )

    def _handled(
        self, seat: int, kind: str, fields: Mapping[str, object]
    ) -> tuple[Room, Mapping[int | None, Update]]:
        # The stamp has shown that the player saw this revision.
        message = {"type": kind, "revision": self.room.revision, **fields}
        room, updates = self.room.handle(seat, message)
        update: Update = updates[seat]
        if refusal := update["refusal"]:
            raise hf.HandAndFootError(refusal["message"])
        return room, updates

    def _staging(self, seat: int, staged: Staged) -> "Table":
        cards = [
            {"card": str(card), "spot": {"rank": spot.rank.value, "book": spot.book}}
            for card, spot in staged
        ]
        room, _ = self._handled(seat, "stage", {"staged": cards})
        return Table(room, self.notes).noting(stagings=self.notes.stagings + 1)

    def _moved(self, room: Room, updates: Mapping[int | None, Update]) -> "Table":
        events = tuple(hf.from_dict(hf.Event, event) for event in updates[None]["events"])
        return Table(room, self.notes, events).noting(stagings=0, placings=())
