"""Listing the legal actions."""

from collections.abc import Sequence

from handandfoot._cards.card import FACES, THREE, Card
from handandfoot._engine.validator import require_state, turn_fault
from handandfoot._rulebook.going_out import why_cannot_ask
from handandfoot._rulebook.opening import opening_minimum, points_of
from handandfoot._rulebook.pile import prices, why_blocked
from handandfoot._rules.meld_limits import SMALLEST_MELD
from handandfoot._search.completion import finish, finish_take, top_card
from handandfoot._search.hands import Hand, by_rank
from handandfoot._search.shortcuts import could_open, plain_opening, plain_take
from handandfoot._search.steps import small_steps, steps_in_the_foot
from handandfoot._state.actions import Action, Answer, Ask, Deal, Discard, Draw, Lay, TakePile
from handandfoot._state.game import DRAW, GAME_OVER, PLAY, ROUND_OVER, Game, View
from handandfoot._table.seats import Team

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
    state = game_or_view
    # A game in play always has a mover, so the commonest call skips `turn_fault`.
    if (type(state) is not Game or state.phase is GAME_OVER) and turn_fault(
        require_state(state), ...
    ):
        return ()
    team = state.teams[state.turn % len(state.teams)]
    if state.phase is PLAY:
        return _plays(state, team, state._mover_hand())
    if state.phase is DRAW:
        take = _take(state, team, state._mover_hand())
        return (_DRAW, take) if take else (_DRAW,)
    return (Deal(),) if state.phase is ROUND_OVER else (Answer(True), Answer(False))


def _take(state: Game | View, team: Team, cards: Sequence[Card]) -> TakePile | None:
    if why_blocked(state, team) or not (options := prices(state, team, cards)):
        return None
    top = state.pile[0]
    if team.has_opened:
        if plain := plain_take(state, team, cards, options[0]):
            return plain
    elif top.is_natural:
        hand = by_rank(cards)
        hand = {top.rank: [top, *hand.pop(top.rank, ())], **hand}
        minimum = opening_minimum(state, state.turn % len(state.teams))
        if not could_open(state.rules, hand, minimum):
            return None
        is_plain = len(hand[top.rank]) >= SMALLEST_MELD and not state._in_foot(state.turn)
        if is_plain and (opening := plain_opening(state.rules, hand, minimum)):
            return TakePile(opening)
    groups = finish_take(state, [top_card(state)], cards)
    return TakePile(groups) if groups else None


def _plays(state: Game | View, team: Team, cards: Sequence[Card]) -> tuple[Action, ...]:
    hand = by_rank(cards)
    actions: list[Action] = []
    if not team.has_opened:
        actions += _openings(state, team, hand)
    elif state._in_foot(state.turn):
        actions += steps_in_the_foot(state, team, cards, small_steps(state.rules, team, hand))
    else:
        actions += small_steps(state.rules, team, hand)
    if state.rules.partner_consent_to_go_out and not why_cannot_ask(state, team):
        actions.append(Ask())
    if state.rules.red_threes == "held":
        actions += _red_and_black(hand.pop(THREE, []))
    for same_rank in hand.values():
        actions.append(_DISCARDS[same_rank[0]])
    return tuple(actions)


def _red_and_black(threes: Sequence[Card]) -> list[Discard]:
    """A discard for each colour of three that is held."""
    return [_DISCARDS[three] for three in {each.is_red_three: each for each in threes}.values()]


def _openings(state: Game | View, team: Team, hand: Hand) -> list[Lay]:
    """An opening with few wilds and many naturals; then the same without its spare groups."""
    rules = state.rules
    minimum = opening_minimum(state, state.turn % len(state.teams))
    if not could_open(rules, hand, minimum):
        return []
    plain = None if state._in_foot(state.turn) else plain_opening(rules, hand, minimum)
    groups = plain or finish(state, team, (), state._mover_hand())
    if groups is None:
        return []
    points = [points_of(rules, group.cards) for group in groups]
    surplus = sum(points) - minimum
    needed = []
    for group, worth in zip(groups, points, strict=True):
        # Each group starts its own meld, so the others stand without it.
        if worth <= surplus:
            surplus -= worth
        else:
            needed.append(group)
    return [Lay(groups), Lay(needed)] if 0 < len(needed) < len(groups) else [Lay(groups)]
