"""The one validator, behind both "may I?" and "do it"."""

from bisect import bisect_left, insort
from collections.abc import Sequence
from types import EllipsisType
from typing import TypeAlias

from handandfoot._base.arguments import require_int, wrong_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._cards.card import Card, fan_order
from handandfoot._rulebook.going_out import keep_fault, may_keep, why_cannot_ask
from handandfoot._rulebook.melding import lay_groups, too_small
from handandfoot._rulebook.opening import opening_fault
from handandfoot._rulebook.pile import cards_taken, take_fault
from handandfoot._state.actions import (
    Action,
    Answer,
    Ask,
    Deal,
    Discard,
    Draw,
    Group,
    Lay,
    TakePile,
)
from handandfoot._state.game import (
    CONSENT,
    DRAW,
    GAME_OVER,
    PLAY,
    ROUND_OVER,
    Game,
    Phase,
    View,
)
from handandfoot._state.violations import Violation, ViolationCode
from handandfoot._table.seats import Team

Seat: TypeAlias = int | EllipsisType | None

_PHASE_OF: dict[type, Phase] = {
    Draw: DRAW,
    TakePile: DRAW,
    Lay: PLAY,
    Discard: PLAY,
    Ask: PLAY,
    Answer: CONSENT,
    Deal: ROUND_OVER,
}
_EXPECTED = {
    DRAW: "Draw or take the pile first.",
    PLAY: "You have drawn already: now meld or discard.",
    CONSENT: "Your partner has asked to go out: answer yes or no.",
    ROUND_OVER: "The round is over: deal the next one.",
}


Played: TypeAlias = tuple[Team, list[Card]]
"""The mover's table and hand after a legal action, worked out while checking it."""


def check(
    game_or_view: Game | View, action: Action, *, seat: int | EllipsisType | None = ...
) -> Violation | None:
    """Why `action` would be refused, or ``None`` if it is legal.

    It needs nothing hidden, so the mover's :class:`View` gives the same answer as
    the :class:`Game`. `seat` is who acts. Left out, it is the mover of a game, or
    the owner of a view. ``None`` is a spectator, who is refused.

    :raises HandAndFootError: if there is no such seat, or if the answer depends on
        a hand that the view does not show.

    >>> print(hf.check(hf.new_game(seed=7), hf.parse_action("discard 4S")))
    Draw or take the pile first.
    """
    verdict = judge(require_state(game_or_view), action, seat)
    return verdict if isinstance(verdict, Violation) else None


def require_state(state: Game | View) -> Game | View:
    if not isinstance(state, (Game, View)):
        raise wrong_type("game_or_view", "a Game or a View", state)
    return state


def judge(state: Game | View, action: Action, seat: Seat) -> Violation | Played:
    phase = _PHASE_OF.get(type(action))
    if phase is None:
        raise wrong_type("action", "an Action (parse_action reads notation)", action)
    # The commonest call cannot be out of turn, so it skips `turn_fault`.
    by_the_mover = seat is ... and type(state) is Game and state.phase is not GAME_OVER
    if not by_the_mover and (fault := turn_fault(state, seat)):
        return fault
    if state.phase is not phase:
        return _wrong_phase(state.phase, phase)
    team = state.teams[state.turn % len(state.teams)]
    hand = [*state._mover_hand()]
    if type(action) is Discard:
        return _remove(hand, action.card) or (team, hand)
    if type(action) is Lay:
        return _judge_groups(state, team, hand, action.groups, 0)
    if type(action) is TakePile:
        if fault := take_fault(state, team, hand, action.groups):
            return fault
        insort(hand, state.pile[0], key=fan_order)
        return _judge_groups(state, team, hand, action.groups, cards_taken(state) - 1)
    if type(action) is Ask and (reason := why_cannot_ask(state, team)):
        return Violation(code=ViolationCode.CANNOT_ASK, message=reason)
    return team, hand


def turn_fault(state: Game | View, seat: Seat) -> Violation | None:
    """Why `seat` can do nothing at all now."""
    if seat is ...:
        seat = state.seat if isinstance(state, View) else state.turn
    elif seat is not None:
        require_int("seat", seat, 0, state._seat_count() - 1)
    if state.phase is GAME_OVER:
        return Violation(code=ViolationCode.GAME_OVER, message="The game is over.")
    if seat is None:
        return Violation(code=ViolationCode.NOT_YOUR_TURN, message="A spectator cannot play.")
    if state.phase is ROUND_OVER:
        return None
    if seat != state.turn:
        return Violation(code=ViolationCode.NOT_YOUR_TURN, message="It is not your turn.")
    if isinstance(state, View) and state.seat != seat:
        raise HandAndFootError(f"this view does not show seat {seat}'s hand: use that seat's view")
    return None


def _wrong_phase(now: Phase, needed: Phase) -> Violation:
    if needed is ROUND_OVER:
        message = "The round is not over yet."
    elif needed is CONSENT:
        message = "Nobody is waiting for a yes or no."
    else:
        message = _EXPECTED[now]
    return Violation(code=ViolationCode.WRONG_PHASE, message=message)


def _judge_groups(
    state: Game | View, team: Team, hand: list[Card], groups: Sequence[Group], arriving: int
) -> Violation | Played:
    if not groups:
        return too_small(None, 0)
    for group in groups:
        for card in group.cards:
            if fault := _remove(hand, card):
                return _named_too_often(card) if card in state._mover_hand() else fault
    laid = lay_groups(state.rules, team, groups)
    if isinstance(laid, Violation):
        return laid
    if not team.has_opened and (fault := opening_fault(state, groups)):
        return fault
    held = len(hand) + arriving
    if not may_keep(state, laid, held):
        return keep_fault(state, laid, held)
    return laid, hand


def _remove(hand: list[Card], card: Card) -> Violation | None:
    place = bisect_left(hand, card._order, key=fan_order)
    if place == len(hand) or hand[place] is not card:
        return Violation(
            code=ViolationCode.CARD_NOT_HELD, message=f"You do not hold {card}.", card=card
        )
    del hand[place]
    return None


def _named_too_often(card: Card) -> Violation:
    return Violation(
        code=ViolationCode.CARD_NOT_HELD, message=f"You do not hold another {card}.", card=card
    )
