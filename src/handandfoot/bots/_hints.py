"""Hints. A cause is worked out from the view and the action, so it holds only facts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeAlias, assert_never

import handandfoot as hf
from handandfoot._base.causes import HintCause
from handandfoot._rules.rulebook.going_out import goes_out
from handandfoot._rules.rulebook.keeping import fewest_to_keep, may_hold_nothing
from handandfoot._rules.rulebook.last_threes import last_threes
from handandfoot._rules.rulebook.melding import open_meld, target_book, target_rank
from handandfoot._rules.rulebook.opening import movers_minimum
from handandfoot._rules.rulebook.packets import packet_earners, refills_empty_hand
from handandfoot._rules.rulebook.pile import PAIR, cards_taken, count_held, what_takes, why_blocked
from handandfoot._rules.rulebook.rules import points_of
from handandfoot._state.hints import Hint
from handandfoot._wording.hints import DRAW_BECAUSE, hint_of
from handandfoot.bots._discarding import least_missed
from handandfoot.bots._ending import going_out_loses
from handandfoot.bots._expert.judge import Choice, Judge
from handandfoot.bots._expert.learned import knowledge_of
from handandfoot.bots._situation import WILD_MELD, Situation, cards_in, wilds_in
from handandfoot.bots._style import HEURISTIC
from handandfoot.bots._turn import choose
from handandfoot.bots._worth import new_bonuses

_Reason: TypeAlias = tuple[HintCause, Mapping[str, object]]
"""A cause, and its facts."""

_SEEN: Mapping[tuple[str, ...], HintCause] = {
    (): "discard-unmelded-rank",
    ("on_table",): "discard-seen-on-table",
    ("in_pile",): "discard-seen-in-pile",
    ("on_table", "in_pile"): "discard-seen-on-table-and-in-pile",
}


def hint(view: hf.View) -> Hint:
    """A good move, and why. It uses nothing hidden from the seat.

    It is :class:`HeuristicBot`'s move, unless :func:`review` would call that a mistake. Then it
    is :class:`ExpertBot`'s, with the cause ``expert-prefers``.

    :raises HandAndFootError: if the view's seat has no move.

    >>> from handandfoot.bots import hint
    >>> game = hf.position(hf.CLASSIC, hands=["AS AH 5C", "9C"], pile="AD 4S 7H")
    >>> hint(hf.view_for(game, 0)).reason
    'Take the pile: your aces match it and it gives you 2 cards besides the top one.'
    """
    action = choose(view, HEURISTIC)
    now = Situation(view)
    if better := _correction(view, action):
        action, points = better
        wilds = _where_wilds_go(now, getattr(action, "groups", ()))
        return hint_of(action, "expert-prefers", {**wilds, "points": points})
    cause, facts = _why_not_out(now, action) or _reason(now, action)
    if isinstance(action, hf.Lay | hf.TakePile):
        facts = {**facts, **_where_wilds_go(now, action.groups)}
    return hint_of(action, cause, facts)


def _correction(view: hf.View, action: hf.Action) -> tuple[hf.Action, int] | None:
    """The expert's move and the points that it gains, if `action` is a mistake."""
    if knowledge_of(view).least_mistake is None or not isinstance(action, Choice):
        return None
    judge = Judge(view, usual=action)
    loss = judge.loss(action)
    return (judge.options[0].action, loss) if judge.is_mistake(loss) else None


def _why_not_out(now: Situation, action: hf.Action) -> _Reason | None:
    if now.view.phase is not hf.Phase.PLAY or now.view.answer or len(now.view.hand) == 1:
        return None
    if not going_out_loses(now):
        return None
    if isinstance(action, hf.Discard):
        return "discard-to-stay-in", {"card": action.card}
    return "meld-to-stay-in", {}


def _reason(now: Situation, action: hf.Action) -> _Reason:
    assert not isinstance(action, hf.Adjust)  # only a host adjusts
    match action:
        case hf.Draw():
            return _why_not_the_pile(now)
        case hf.DrawTop():
            return _why_the_top(now, now.view.pile[0])
        case hf.TakePile():
            return _why_the_pile(now.view)
        case hf.Lay():
            team = now.after(action.groups)
            assert team is not None  # the meld is legal
            return _what_follows(now, action, team) or _why_meld(now, action, team)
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
        return DRAW_BECAUSE[fault.cause], fault.facts
    rank = view.pile[0].rank
    held = count_held(view.hand, rank)
    if held < PAIR and what_takes(view) in ("pair", "frozen-pair"):
        return "draw-without-pair", {"rank": rank, "held": held}
    if held < PAIR or now.team.has_opened or cards_taken(view) <= fewest_to_keep(view):
        return "draw-without-take", {"rank": rank}
    return "draw-without-opening", {"needed": movers_minimum(view)}


def _why_the_top(now: Situation, card: hf.Card) -> _Reason:
    facts = {"rank": card.rank}
    if card.is_wild:
        return "draw-top-wild", facts
    if card.rank in now.melds:
        return "draw-top-melded", facts
    if held := count_held(now.view.hand, card.rank):
        return "draw-top-held", facts | {"held": held}
    return "draw-top-prized", facts


def _why_the_pile(view: hf.View) -> _Reason:
    rank = view.pile[0].rank
    by_matches: Sequence[HintCause] = ("take-without-match", "take-with-match", "take-with-pair")
    return by_matches[min(PAIR, count_held(view.hand, rank))], {
        "rank": rank,
        "cards": cards_taken(view),
    }


def _by_next_packet(view: hf.View, knee: HintCause, foot: HintCause) -> HintCause:
    return knee if view._has_knee(view.turn) else foot


def _what_follows(now: Situation, lay: hf.Lay, team: hf.Team) -> _Reason | None:
    """The reason for a meld that brings a packet, goes out or ends the turn."""
    view, left = now.view, now.cards_left(lay)
    if view.turn in packet_earners(view, team):
        return _by_next_packet(view, "meld-for-knee", "meld-for-foot"), {}
    facts = {"melded": len(view.hand) - left}
    if now.leads_out(lay):
        return "meld-all-but-one-out" if left else "meld-all-out", facts
    if left <= 1 and refills_empty_hand(view, view.turn):
        if left:
            return _by_next_packet(
                view, "meld-all-but-one-to-knee", "meld-all-but-one-to-foot"
            ), facts
        return _by_next_packet(view, "meld-all-to-knee", "meld-all-to-foot"), facts
    if last_threes(view, team, [*(Counter(view.hand) - Counter(cards_in(lay.groups))).elements()]):
        return "meld-before-threes", {}
    if not left:
        return "meld-all-ends-round" if now.is_last_turn else "meld-all-to-float", facts
    return None


def _why_meld(now: Situation, lay: hf.Lay, team: hf.Team) -> _Reason:
    cards = cards_in(lay.groups)
    if not now.team.has_opened:
        return "open", {"points": points_of(now.rules, cards), "needed": movers_minimum(now.view)}
    (group,) = lay.groups
    rank, wilds = target_rank(now.team, group) or WILD_MELD, wilds_in(cards)
    facts = {"rank": rank, "naturals": len(cards) - wilds, "wilds": wilds}
    if target_book(now.rules, now.team, group, rank) is not None:
        return "grow-book", facts
    if (short := now.room(rank) - len(cards)) > 0:
        return "add-to-meld" if rank in now.melds else "start-meld", facts | {"short": short}
    return "finish-book", facts | {"bonus": new_bonuses(now.rules, now.team, team)}


def _where_wilds_go(now: Situation, groups: Sequence[hf.Group]) -> Mapping[str, list[str]]:
    """Three lists, each with an entry for every wild in the groups."""
    cards, ranks, spots = list[str](), list[str](), list[str]()
    for laid, group in enumerate(groups):
        team = now.after(groups[:laid])
        assert team is not None  # the action is legal
        rank = target_rank(team, group) or WILD_MELD
        if target_book(now.rules, team, group, rank) is not None:
            spot = "book"
        else:
            spot = "meld" if open_meld(team, rank) else "new-meld"
        wilds = [str(card) for card in group.cards if card.is_wild]
        cards += wilds
        ranks += [rank] * len(wilds)
        spots += [spot] * len(wilds)
    return {"wild_cards": cards, "wild_ranks": ranks, "wild_spots": spots}


def _after_the_last_card(now: Situation) -> HintCause:
    view = now.view
    if goes_out(view, now.team, by_discard=True):
        return "discard-out"
    if refills_empty_hand(view, view.turn) and not now.is_last_turn:
        return _by_next_packet(view, "discard-to-knee", "discard-to-foot")
    plays_on = may_hold_nothing(view, view.turn) and not now.is_last_turn
    return "discard-to-float" if plays_on else "discard-last-ends-round"


def _why_discard(now: Situation, card: hf.Card) -> _Reason:
    view, rank = now.view, card.rank
    if len(view.hand) == 1:
        return _after_the_last_card(now), {}
    if now.is_last_turn:
        return "discard-ends-round", {"card": card}
    if len(now.discards) < len(view.hand) and card is not least_missed(now, HEURISTIC):
        return "discard-unbanned", {"card": card}
    if card.is_wild:
        return "discard-wild", {"rank": rank}
    if card in now.threes:
        if card.is_red_three:
            return "discard-red-three", {}
        return "discard-going-out-three" if now.lookups.threes_go_out else "discard-black-three", {}
    facts = {"rank": rank, "held": count_held(view.hand, rank)}
    if now.is_spent(card):
        return "discard-spent-rank", facts
    if rank in now.melds:
        return "discard-melded-rank", facts
    places = {"on_table": now.on_table()[rank], "in_pile": now.in_pile()[rank]}
    seen = {place: count for place, count in places.items() if count}
    return _SEEN[tuple(seen)], facts | seen
