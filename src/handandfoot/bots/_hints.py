"""Hints. A cause is worked out from the view and the action, so it holds only facts."""

from collections.abc import Mapping
from typing import TypeAlias, assert_never

import handandfoot as hf
from handandfoot._rulebook.going_out import goes_out
from handandfoot._rulebook.lookups import points_of
from handandfoot._rulebook.opening import movers_minimum
from handandfoot._rulebook.pile import PAIR, cards_taken, count_held, take_needs, why_blocked
from handandfoot._state.hints import Hint
from handandfoot._wording.hints import hint_of
from handandfoot.bots._situation import WILD_MELD, Situation, cards_in, wilds_in
from handandfoot.bots._style import HEURISTIC
from handandfoot.bots._turn import choose
from handandfoot.bots._worth import book_worth

_Reason: TypeAlias = tuple[str, Mapping[str, object]]
"""A cause, and its facts."""


def hint(view: hf.View) -> Hint:
    """What :class:`HeuristicBot` would play, and why. It uses nothing hidden from the seat.

    :raises HandAndFootError: if the view's seat has no move.

    >>> from handandfoot.bots import hint
    >>> game = hf.position(hf.CLASSIC, hands=["AS AH 5C", "9C"], pile="AD 4S 7H")
    >>> hint(hf.view_for(game, 0)).reason
    'Take the pile: your aces match it and it gives you 3 cards.'
    """
    action = choose(view, HEURISTIC)
    return hint_of(action, *_reason(Situation(view), action))


def _reason(now: Situation, action: hf.Action) -> _Reason:
    match action:
        case hf.Draw() | hf.DrawTop() | hf.Adjust():
            return _why_not_the_pile(now)
        case hf.TakePile():
            return _why_the_pile(now.view)
        case hf.Lay():
            return _why_meld(now, action)
        case hf.Discard(card):
            return _why_discard(now, card)
        case hf.Ask():
            return "ask", {}
        case hf.Answer(consent):
            return "say-yes" if consent else "say-no", {}
        case hf.Deal():
            return "deal", {"round_number": now.view.round_number}
        case _:
            assert_never(action)


def _why_not_the_pile(now: Situation) -> _Reason:
    view = now.view
    if fault := why_blocked(view, now.team):
        return f"draw-{fault.cause}", fault.facts
    rank = view.pile[0].rank
    held = count_held(view.hand, rank)
    if held < PAIR and take_needs(view) in ("pair", "frozen-pair"):
        return "draw-without-pair", {"rank": rank, "held": held}
    if held < PAIR or now.team.has_opened or now.in_foot:
        return "draw-without-take", {"rank": rank}
    return "draw-without-opening", {"needed": movers_minimum(view)}


def _why_the_pile(view: hf.View) -> _Reason:
    rank = view.pile[0].rank
    matches = min(PAIR, count_held(view.hand, rank))
    cause = ("take-without-match", "take-with-match", "take-with-pair")[matches]
    return cause, {"rank": rank, "cards": cards_taken(view)}


def _why_meld(now: Situation, lay: hf.Lay) -> _Reason:
    cards, left = cards_in(lay.groups), now.cards_left(lay)
    if left <= 1:
        what, goal = "all-but-one" if left else "all", "out" if now.in_foot else "to-foot"
        return f"meld-{what}-{goal}", {"held": len(now.view.hand)}
    if not now.team.has_opened:
        return "open", {"points": points_of(now.rules, cards), "needed": movers_minimum(now.view)}
    (group,) = lay.groups
    rank, wilds = group.rank or WILD_MELD, wilds_in(cards)
    facts = {"rank": rank, "naturals": len(cards) - wilds, "wilds": wilds}
    if now.grows_a_book(group):
        return "grow-book", facts
    meld = now.melds.get(rank)
    if (short := now.room(rank) - len(cards)) > 0:
        return "add-to-meld" if meld else "start-meld", facts | {"short": short}
    bonus = book_worth(now.rules, rank, wilds + (meld.wild_count if meld else 0))
    return "finish-book", facts | {"bonus": bonus}


def _why_discard(now: Situation, card: hf.Card) -> _Reason:
    view, rank = now.view, card.rank
    if len(view.hand) == 1:
        if not now.in_foot:
            return "discard-to-foot", {}
        return "discard-out" if goes_out(view, now.team, by_discard=True) else "discard-forced", {}
    if card.is_wild:
        return "discard-wild", {"rank": rank}
    if card in now.threes:
        return "discard-red-three" if card.is_red_three else "discard-black-three", {}
    facts = {"rank": rank, "held": count_held(view.hand, rank)}
    if rank in now.melds:
        return "discard-melded-rank", facts
    if seen := now.face_up()[rank]:
        return "discard-seen-rank", facts | {"seen": seen}
    return "discard-unmelded-rank", facts
