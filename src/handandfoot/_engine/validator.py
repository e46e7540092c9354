"""The one validator, behind both "may I?" and "do it"."""

from bisect import bisect_left, insort
from collections.abc import Sequence
from types import EllipsisType
from typing import TypeAlias

from handandfoot._base.arguments import require_int, wrong_type
from handandfoot._base.causes import RefusalCause
from handandfoot._base.errors import HandAndFootError
from handandfoot._cards.card import Card, fan_order
from handandfoot._rules.rulebook.discarding import discard_fault
from handandfoot._rules.rulebook.faults import Fault
from handandfoot._rules.rulebook.going_out import ask_fault
from handandfoot._rules.rulebook.keeping import keep_fault
from handandfoot._rules.rulebook.last_threes import last_threes_fault
from handandfoot._rules.rulebook.melding import faults_in, lay_groups, too_small
from handandfoot._rules.rulebook.opening import opening_fault
from handandfoot._rules.rulebook.pile import (
    NO_TAKE,
    Terms,
    draw_top_fault,
    take_fault,
    take_terms,
)
from handandfoot._rules.rulebook.scoring import adjustment_fault
from handandfoot._rules.rulebook.seating import moving_team
from handandfoot._state.actions import (
    Action,
    Adjust,
    Answer,
    Ask,
    Deal,
    Discard,
    Draw,
    DrawTop,
    Lay,
    TakePile,
)
from handandfoot._state.game import CONSENT, DRAW, GAME_OVER, PLAY, ROUND_OVER, Game, Phase
from handandfoot._state.view import View
from handandfoot._state.violations import Violation, ViolationCode
from handandfoot._table.groups import Group
from handandfoot._table.seats import Team
from handandfoot._wording.refusals import CODE_OF, violation_of

Seat: TypeAlias = int | EllipsisType | None

_PHASE_OF: dict[type, Phase] = {
    Draw: DRAW,
    DrawTop: DRAW,
    TakePile: DRAW,
    Lay: PLAY,
    Discard: PLAY,
    Ask: PLAY,
    Answer: CONSENT,
    Deal: ROUND_OVER,
}
_TOO_EARLY: dict[Phase, RefusalCause] = {ROUND_OVER: "round-not-over", CONSENT: "nobody-asked"}
_EXPECTED: dict[Phase, RefusalCause] = {
    DRAW: "draw-first",
    PLAY: "already-drawn",
    CONSENT: "answer-first",
    ROUND_OVER: "deal-first",
}
_CHECKING_ORDER = list(ViolationCode)

Played: TypeAlias = tuple[Team, list[Card]]
"""The mover's table and hand after a legal action, worked out while checking it."""


def check(
    game_or_view: Game | View, action: Action, *, seat: int | EllipsisType | None = ...
) -> Violation | None:
    """Why `action` would be refused, or ``None`` if it is legal.

    It needs no hidden card, so the :class:`View` of the seat to move gives the same answer as
    the :class:`Game`.

    `seat` is who is acting. Left out, it is the seat to move in a game, or the owner of a view.
    ``None`` is a spectator, who is refused. Only the host may play an :class:`Adjust`, so check
    one on a game, without `seat`.

    :raises HandAndFootError: if there is no such seat, or if the answer depends on
        a hand that the view does not show.

    >>> print(hf.check(hf.new_game(seed=7), hf.parse_action("discard 4S")))
    Draw or take the pile first.
    """
    verdict = judge(require_state(game_or_view), action, seat)
    return violation_of(verdict) if isinstance(verdict, Fault) else None


def require_state(state: Game | View) -> Game | View:
    if not isinstance(state, (Game, View)):
        raise wrong_type("game_or_view", "a Game or a View", state)
    return state


def judge(state: Game | View, action: Action, seat: Seat) -> Fault | Played:
    phase = _PHASE_OF.get(type(action))
    if phase is None:
        if type(action) is Adjust:
            by_host = seat is ... and isinstance(state, Game)
            return adjustment_fault(state, action.team, by_host=by_host) or (moving_team(state), [])
        raise wrong_type("action", "an Action (parse_action reads notation)", action)
    # The commonest call cannot be out of turn, so it skips the question.
    by_the_mover = seat is ... and type(state) is Game and state.phase is not GAME_OVER
    if not by_the_mover and (fault := _out_of_turn(state, seat)):
        return fault
    if state.phase is not phase:
        return Fault(_TOO_EARLY.get(phase) or _EXPECTED[state.phase])
    team = moving_team(state)
    hand = [*state._mover_hand()]
    if type(action) is Discard:
        may_be_banned = state.rules._lookups.bans_discards and action.card in hand
        if may_be_banned and (fault := discard_fault(state, team, hand, action.card)):
            return fault
        return _remove(hand, action.card) or (team, hand)
    if type(action) is Draw:
        return team, hand
    if type(action) is Lay:
        return _judge_groups(state, team, hand, action.groups, NO_TAKE)
    if type(action) is TakePile:
        if fault := take_fault(state, team, hand, action.groups):
            return fault
        insort(hand, state.pile[0], key=fan_order)
        return _judge_groups(state, team, hand, action.groups, take_terms(state, team))
    if type(action) is Ask and (fault := ask_fault(state, team)):
        return fault
    if type(action) is DrawTop and (fault := draw_top_fault(state, team)):
        return fault
    return team, hand


def turn_fault(state: Game | View, seat: Seat) -> Violation | None:
    """Why `seat` can do nothing at all now."""
    fault = _out_of_turn(state, seat)
    return violation_of(fault) if fault else None


def may_act(state: Game | View) -> bool:
    """Whether the mover of a game, or the owner of a view, can do anything now."""
    return _out_of_turn(state, ...) is None


def _out_of_turn(state: Game | View, seat: Seat) -> Fault | None:
    if seat is ...:
        seat = state.seat if isinstance(state, View) else state.turn
    elif seat is not None:
        require_int("seat", seat, 0, state._seat_count() - 1)
    if state.phase is GAME_OVER:
        return Fault("game-over")
    if seat is None:
        return Fault("spectator")
    if state.phase is ROUND_OVER:
        return None
    if seat != state.turn:
        return Fault("another-seats-turn", turn=state.turn)
    if isinstance(state, View) and state.seat != seat:
        raise HandAndFootError(f"this view does not show seat {seat}'s hand: use that seat's view")
    return None


def _judge_groups(
    state: Game | View, team: Team, hand: list[Card], groups: Sequence[Group], terms: Terms
) -> Fault | Played:
    if not groups:
        return too_small(None, 0)
    for group in groups:
        for card in group.cards:
            if _remove(hand, card):
                return _not_held(state._mover_hand(), card)
    if state.rules._lookups.threes_go_out and (
        fault := last_threes_fault(state, team, groups, len(hand), taking=terms is not NO_TAKE)
    ):
        return fault
    laid = lay_groups(state.rules, team, groups, terms.sealed)
    if laid is None:
        faults = faults_in(state.rules, team, groups, terms.sealed)
        return min(faults, key=lambda fault: _CHECKING_ORDER.index(CODE_OF[fault.cause]))
    if not team.has_opened and (fault := opening_fault(state, groups)):
        return fault
    return keep_fault(state, laid, len(hand) + terms.arriving, terms.drawn) or (laid, hand)


def held_fault(hand: Sequence[Card], cards: Sequence[Card]) -> Fault | None:
    """Why `cards` cannot all come from this sorted hand."""
    left = [*hand]
    return next((_not_held(hand, card) for card in cards if _remove(left, card)), None)


def _not_held(hand: Sequence[Card], card: Card) -> Fault:
    return Fault("card-named-too-often" if card in hand else "card-not-held", card=card)


def _remove(hand: list[Card], card: Card) -> Fault | None:
    place = bisect_left(hand, card._order, key=fan_order)
    if place == len(hand) or hand[place] is not card:
        return Fault("card-not-held", card=card)
    del hand[place]
    return None
