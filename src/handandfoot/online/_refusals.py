"""How a room says no."""

from collections.abc import Sequence

from handandfoot._base.causes import RoomCause
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.json_data import Json
from handandfoot._cards.card import Card
from handandfoot._engine.validator import held_fault
from handandfoot._json.documents.rooms import Refusal
from handandfoot._rules.rulebook.faults import Fault
from handandfoot._rules.rulebook.melding import missing_book_fault
from handandfoot._search.draft import Draft
from handandfoot._state.game import DRAW
from handandfoot._state.view import View
from handandfoot._state.violations import IllegalAction
from handandfoot._state.written_groups import RankNotHeld, WhichThree
from handandfoot._table.spots import Staged
from handandfoot._wording.refusals import violation_of
from handandfoot._wording.room_refusals import ROOM_REFUSALS


class Refused(HandAndFootError):
    """A refusal for one of the room's own causes."""

    def __init__(self, cause: RoomCause, **facts: Json) -> None:
        super().__init__(ROOM_REFUSALS[cause].write(facts))
        self.cause, self.facts = cause, facts


def refusal_of(error: HandAndFootError) -> Refusal:
    match error:
        case IllegalAction(violation=violation):
            return Refusal(violation.code, violation.cause, violation.facts, violation.message)
        case Refused():
            refused = error
        case RankNotHeld():
            refused = Refused("rank-not-held", rank=error.rank.value, held=error.held)
        case WhichThree():
            refused = Refused("which-three")
        case _:
            refused = Refused("bad-message", problem=str(error))
    return Refusal(None, refused.cause, refused.facts, str(refused))


def require_held(hand: Sequence[Card], cards: Sequence[Card]) -> None:
    _refuse(held_fault(hand, cards))


def require_finishable(view: View, staged: Staged) -> Staged:
    """The cards as a draft holds them, unless no more cards could make them a legal move."""
    team = Draft(view)._team
    for _, spot in staged:
        _refuse(None if spot.book is None else missing_book_fault(team, spot.book))
    top = view.pile[:1] if view.phase is DRAW else ()
    require_held(sorted((*view.hand, *top)), [card for card, _ in staged])
    draft = Draft.from_staged(view, staged)
    if staged and not draft.can_finish and (violation := draft.violation):
        raise IllegalAction(violation)
    return draft._staged


def _refuse(fault: Fault | None) -> None:
    if fault:
        raise IllegalAction(violation_of(fault))
