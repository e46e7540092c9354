"""Listing the legal actions."""

from collections.abc import Sequence

from handandfoot._cards.card import FACES, THREE, Card
from handandfoot._engine.rulebook.going_out import why_cannot_ask
from handandfoot._engine.rulebook.opening import opening_minimum, points_of
from handandfoot._engine.rulebook.pile import prices, why_blocked
from handandfoot._engine.search.finish import by_rank, finish, finish_take, top_card
from handandfoot._engine.search.steps import Hand, small_steps, steps_in_the_foot
from handandfoot._engine.validator import require_state, turn_fault
from handandfoot._state.actions import Action, Answer, Ask, Deal, Discard, Draw, Lay, TakePile
from handandfoot._state.game import DRAW, PLAY, ROUND_OVER, Game, View
from handandfoot._state.seats import Team

_DRAW = Draw()
_DISCARDS = {card: Discard(card) for card in FACES}


def legal_actions(game_or_view: Game | View) -> tuple[Action, ...]:
    """The mover's legal actions as small steps, one for each choice of ranks.

    The order is fixed: ``draw`` before a take, and melds before ``ask`` and the
    discards. The tuple is empty only when the game is over, or a view's seat is
    not to move.

    Once a team has opened, any legal melding can be played as a series of these.
    Before that the list holds a few good openings, and at least one whenever any
    exists. The same holds for pile takes. :class:`Draft` reaches all the others.

    >>> game = hf.position(hf.CLASSIC, hands=["AS AH AD 5C", "9C"], phase="play")
    >>> [str(action) for action in hf.legal_actions(game)]
    ['meld AD AH AS', 'discard 5C', 'discard AD']
    """
    state = require_state(game_or_view)
    if turn_fault(state, ...):
        return ()
    team = state.teams[state.turn % len(state.teams)]
    if state.phase is PLAY:
        return _plays(state, team, state._mover_hand())
    if state.phase is DRAW:
        take = _take(state, team, state._mover_hand())
        return (_DRAW, take) if take else (_DRAW,)
    return (Deal(),) if state.phase is ROUND_OVER else (Answer(True), Answer(False))


def _take(state: Game | View, team: Team, hand: Sequence[Card]) -> TakePile | None:
    if why_blocked(state, team) or not prices(state, team, hand):
        return None
    groups = finish_take(state, [top_card(state)], hand)
    return TakePile(groups) if groups else None


def _plays(state: Game | View, team: Team, cards: Sequence[Card]) -> tuple[Action, ...]:
    hand = by_rank(cards)
    actions: list[Action] = []
    if not team.has_opened:
        actions += _openings(state, cards)
    elif state._in_foot(state.turn):
        actions += steps_in_the_foot(state, team, cards, small_steps(state.rules, team, hand))
    else:
        actions += small_steps(state.rules, team, hand)
    if not why_cannot_ask(state, team):
        actions.append(Ask())
    actions += _discards(hand)
    return tuple(actions)


def _discards(hand: Hand) -> list[Discard]:
    discards = [_DISCARDS[cards[0]] for cards in hand.values()]
    for three in hand.get(THREE, ()):
        if three.is_red_three != discards[0].card.is_red_three:
            discards.insert(1, _DISCARDS[three])
            break
    return discards


def _openings(state: Game | View, hand: Sequence[Card]) -> list[Lay]:
    """An opening with few wilds and many naturals; then the same without its spare groups."""
    groups = finish(state, (), hand)
    if groups is None:
        return []
    rules = state.rules
    surplus = sum(points_of(rules, group.cards) for group in groups)
    surplus -= opening_minimum(state, state.turn % len(state.teams))
    needed = list(groups)
    for group in groups:  # each starts its own meld, so the others stand without it
        points = points_of(rules, group.cards)
        if points <= surplus and len(needed) > 1:
            needed.remove(group)
            surplus -= points
    return [Lay(groups)] if len(needed) == len(groups) else [Lay(groups), Lay(needed)]
