"""What a room tells each seat. Until a round is over, it all comes from that seat's view."""

from collections.abc import Sequence
from typing import cast

from attrs import evolve

from handandfoot._base.json_data import Json
from handandfoot._cards.card import Card
from handandfoot._engine.progress import progress
from handandfoot._engine.views import view_for
from handandfoot._history.room_state import RoomState
from handandfoot._json.documents.parts import CARDS
from handandfoot._json.documents.rooms import UPDATE, Refusal
from handandfoot._search.controls import controls
from handandfoot._search.draft import Draft
from handandfoot._state.events import Event, redact
from handandfoot._state.game import GAME_OVER, ROUND_OVER
from handandfoot._state.hints import Hint
from handandfoot._state.view import View
from handandfoot.online._update_types import Update


def _written(**fields: object) -> dict[str, Json]:
    return {name: UPDATE[name].write(each) for name, each in fields.items()}


class Updates:
    """The updates of one room. What every seat is told alike is written once, and shared."""

    def __init__(self, room: RoomState) -> None:
        self._room, game = room, room.record.game
        public = view_for(game, None)
        self._view = cast("dict[str, Json]", UPDATE["view"].write(public))
        self._shared = _written(
            revision=room.revision,
            progress=[progress(public, team) for team in range(len(game.teams))],
            awaited=room.awaited,
            caught_with=game.players if game.phase in (ROUND_OVER, GAME_OVER) else None,
            winners=room.winners,
            ended_early=room.ended_early,
            conceded=room.conceded,
        )

    def to(
        self,
        seat: int | None,
        events: Sequence[Event] = (),
        *,
        redraw: bool = False,
        raised: Sequence[Card] = (),
        hint: Hint | None = None,
        refusal: Refusal | None = None,
    ) -> Update:
        room = self._room
        view = view_for(room.record.game, seat)
        enabled = controls(draft_of(room, view), raised)
        update = {
            **self._shared,
            "view": self._view | {"seat": seat, "hand": CARDS.write(view.hand)},
            **_written(
                events=redact(events, seat),
                redraw=redraw,
                controls=enabled,
                can_undo=room.undo and room.record.can_undo and bool(enabled.actions),
                can_hint=room.hints and bool(enabled.actions),
                hint=hint,
                refusal=refusal,
            ),
        }
        return cast("Update", update)  # its type and these writers follow from one declaration


def draft_of(room: RoomState, view: View) -> Draft:
    """What this seat has staged. After an early end, it can do as little as after any other."""
    if room.ended_early:
        return Draft(evolve(view, phase=GAME_OVER))
    return Draft.from_staged(view, room._staged) if view.seat == view.turn else Draft(view)
