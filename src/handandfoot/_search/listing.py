"""Listing the legal actions."""

from collections.abc import Sequence

from handandfoot._cards.card import FACES, Card
from handandfoot._engine.validator import may_act, require_state
from handandfoot._rules.options.card_values import value_key
from handandfoot._rules.rulebook.discarding import discardable
from handandfoot._rules.rulebook.going_out import ask_fault
from handandfoot._rules.rulebook.keeping import ALWAYS_ENOUGH_TO_KEEP, fewest_to_keep
from handandfoot._rules.rulebook.last_threes import last_threes
from handandfoot._rules.rulebook.opening import movers_minimum
from handandfoot._rules.rulebook.pile import draw_top_fault, prices, why_blocked
from handandfoot._rules.rulebook.rules import points_of
from handandfoot._rules.rulebook.seating import moving_team
from handandfoot._search.completion import complete_lay, complete_take, top_card
from handandfoot._search.hands import THREES, Hand, by_rank, meldable
from handandfoot._search.shortcuts import could_open, plain_opening, plain_take
from handandfoot._search.steps import small_steps, steps_that_keep_enough
from handandfoot._state.actions import (
    Action,
    Answer,
    Ask,
    Deal,
    Discard,
    Draw,
    DrawTop,
    Lay,
    TakePile,
)
from handandfoot._state.game import DRAW, GAME_OVER, PLAY, ROUND_OVER, Game
from handandfoot._state.view import View
from handandfoot._table.groups import Group
from handandfoot._table.melds import SMALLEST_MELD
from handandfoot._table.seats import Team

_ENOUGH_FOR_ANY_STEP = SMALLEST_MELD + ALWAYS_ENOUGH_TO_KEEP  # unless books grow
_DRAW: tuple[Action, ...] = (Draw(),)
_DRAWS = (*_DRAW, DrawTop())
_DISCARDS = tuple(map(Discard, FACES))


def legal_actions(game_or_view: Game | View) -> tuple[Action, ...]:
    """Legal actions for the seat to move: a short list to choose from, and not every one.

    A large hand can be melded in a million ways, so melds are listed as small steps, such as
    starting one meld or adding one card. Of actions that differ only in suits, one is listed.
    Once a team has opened, any legal melding can be played as a series of these steps.

    An opening or a pile take must be played whole. The list holds a few good ones, and at least
    one whenever any exists. A :class:`Draft` can build all the others, and :func:`check` judges
    any action, listed or not.

    The order is fixed: ``draw``, then ``draw top``, then a take; and melds before ``ask`` and the
    discards. The tuple is empty only when the game is over, or a view's seat is
    not to move. :class:`Adjust` is never listed.

    >>> game = hf.position(hf.CLASSIC, hands=["AS AH AD 5C", "9C"], phase="play")
    >>> [str(action) for action in hf.legal_actions(game)]
    ['meld AD AH AS', 'discard 5C', 'discard AD']
    """
    state = game_or_view
    # A game in play always has a mover, so the commonest call skips `may_act`.
    if (type(state) is not Game or state.phase is GAME_OVER) and not may_act(require_state(state)):
        return ()
    team = moving_team(state)
    if state.phase is PLAY:
        return _plays(state, team, state._mover_hand())
    if state.phase is DRAW:
        take = _take(state, team, state._mover_hand())
        draws = (
            _DRAWS if state.rules._lookups.draws_top and not draw_top_fault(state, team) else _DRAW
        )
        return (*draws, take) if take else draws
    return (Deal(),) if state.phase is ROUND_OVER else (Answer(True), Answer(False))


def _take(state: Game | View, team: Team, cards: Sequence[Card]) -> TakePile | None:
    # Most hands cannot pay, so that is asked first.
    if not (state.pile and (options := prices(state, team, cards))) or why_blocked(state, team):
        return None
    top = state.pile[0]
    if team.has_opened:
        if plain := plain_take(state, team, cards, options[0]):
            return plain
    elif not top.is_wild:
        hand = meldable(state.rules, cards)
        # The top card's rank comes first, so that its group does.
        matching = [top, *hand.pop(top._rank_order)]
        hand.insert(0, matching)
        minimum = movers_minimum(state)
        if not could_open(state.rules, hand, minimum):
            return None
        if len(matching) >= SMALLEST_MELD and (
            opening := _plain_opening(state, hand, minimum, len(cards) + 1)
        ):
            return TakePile(opening)
    groups = complete_take(state, [top_card(state)], cards)
    return TakePile(groups) if groups else None


def _plays(state: Game | View, team: Team, cards: Sequence[Card]) -> tuple[Action, ...]:
    rules, hand = state.rules, by_rank(cards)
    lookups, threes = rules._lookups, hand[THREES]
    last: list[Action] = [Ask()] if lookups.has_consent and not ask_fault(state, team) else []
    hand[THREES] = ()
    if lookups.bans_discards:
        last += _one_of_each_kind(discardable(state, team, cards))
    else:  # the same, more quickly
        if threes:
            last += (_DISCARDS[threes[0]._order],) if lookups.set_aside else _red_and_black(threes)
        for same_rank in hand:
            if same_rank:
                last.append(_DISCARDS[same_rank[0]._order])
    if threes and lookups.threes_meld:
        hand = meldable(rules, cards)
    if not team.has_opened:
        return (*_openings(state, team, hand), *last)
    steps = small_steps(rules, team, hand)
    if len(cards) < _ENOUGH_FOR_ANY_STEP or lookups.books_grow:
        steps = steps_that_keep_enough(state, team, cards, steps)
    if threes and lookups.threes_go_out:
        steps += [Lay([Group(each)]) for each in last_threes(state, team, cards)]
    return (*steps, *last)


def _one_of_each_kind(cards: Sequence[Card]) -> list[Discard]:
    """A discard for each rank, and for each colour of three."""
    kinds: dict[str, Discard] = {}
    for card in cards:
        kinds.setdefault(value_key(card), _DISCARDS[card._order])
    return [*kinds.values()]


def _red_and_black(threes: Sequence[Card]) -> list[Discard]:
    """A discard for each colour of three that is held."""
    return [
        _DISCARDS[three._order] for three in {each.is_red_three: each for each in threes}.values()
    ]


def _plain_opening(state: Game | View, hand: Hand, minimum: int, held: int) -> list[Group] | None:
    groups = plain_opening(state.rules, hand, minimum)
    if groups and (keep := fewest_to_keep(state)):
        return groups if held - sum(len(group.cards) for group in groups) >= keep else None
    return groups


def _openings(state: Game | View, team: Team, hand: Hand) -> list[Lay]:
    """An opening with few wilds and many naturals; then the same without its spare groups."""
    rules = state.rules
    minimum = movers_minimum(state)
    if not could_open(rules, hand, minimum):
        return []
    cards = state._mover_hand()
    groups = _plain_opening(state, hand, minimum, len(cards)) or complete_lay(
        state, team, (), cards
    )
    if groups is None:
        return []
    points = [points_of(rules, group.cards) for group in groups]
    surplus = sum(points) - minimum
    needed = []
    for group, worth in zip(groups, points, strict=True):
        # Each group starts its own meld, so the others stand without it, unless they need its book.
        if worth <= surplus and group.rank not in rules._lookups.first_clean:
            surplus -= worth
        else:
            needed.append(group)
    return [Lay(groups), Lay(needed)] if 0 < len(needed) < len(groups) else [Lay(groups)]
