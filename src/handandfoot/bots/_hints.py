"""Hints. A reason is worked out from the view and the action, so it holds only facts."""

from typing import assert_never

from attrs import frozen

import handandfoot as hf
from handandfoot._base.phrases import counted
from handandfoot.bots._situation import PAIR, WILD_MELD, Situation, cards_in, wilds_in
from handandfoot.bots._style import HEURISTIC
from handandfoot.bots._turn import choose
from handandfoot.bots._worth import book_worth


@frozen(kw_only=True)
class Hint:
    """A suggested action, and why."""

    action: hf.Action
    """A legal action: one step of the turn, after which you can ask again."""
    reason: str
    """One sentence for the player. Its wording may improve between releases."""


def hint(view: hf.View) -> Hint:
    """What :class:`HeuristicBot` would play, and why. It uses nothing hidden from the seat.

    :raises HandAndFootError: if the view's seat has no move.

    >>> from handandfoot.bots import hint
    >>> game = hf.position(hf.CLASSIC, hands=["AS AH 5C", "9C"], pile="AD 4S 7H")
    >>> hint(hf.view_for(game, 0)).reason
    'Take the pile: your aces match it and it gives you 3 cards.'
    """
    action = choose(view, HEURISTIC)
    return Hint(action=action, reason=_reason(Situation(view), action))


def _reason(now: Situation, action: hf.Action) -> str:
    match action:
        case hf.Draw():
            return f"Draw: {_why_not_the_pile(now)}."
        case hf.TakePile():
            return f"Take the pile: {_why_the_pile(now.view)}."
        case hf.Lay():
            return _why_meld(now, action)
        case hf.Discard(card):
            return _why_discard(now, card)
        case hf.Ask():
            return "Ask your partner: with a yes you can go out in this turn."
        case hf.Answer(True):
            return "Say yes: your team looks better off if the round ends now."
        case hf.Answer():
            return "Say no: your team looks better off if the round goes on."
        case hf.Deal():
            return f"Deal: round {now.view.round_number} is over."
        case _:
            assert_never(action)


def _why_not_the_pile(now: Situation) -> str:
    view = now.view
    fault = hf.Draft(view, take_pile=True).violation
    if fault and fault.code is hf.ViolationCode.PILE_BLOCKED:
        return fault.message[0].lower() + fault.message[1:].removesuffix(".")
    rank = view.pile[0].rank
    held = _held(view, rank)
    if held < PAIR and now.rules.take_needs == "pair":
        return f"you hold {_number_of(held, rank)}, too few to take the pile"
    if held < PAIR or now.team.has_opened or now.in_foot:
        return f"you have no legal way to take the {_name(rank)} on top of the pile"
    minimum = hf.progress(view, now.side).opening_minimum
    return f"taking the pile cannot make the {minimum:,} points that your team needs to open"


def _why_the_pile(view: hf.View) -> str:
    rank = view.pile[0].rank
    taken = view.pile[: view.rules.for_round(view.round_number).pile_take]
    match _held(view, rank):
        case 0:
            how = f"you can meld its {_name(rank)}"
        case 1:
            how = f"your {_name(rank)} matches it"
        case _:
            how = f"your {rank.plural} match it"
    return f"{how} and it gives you {counted(len(taken), 'card')}"


def _why_meld(now: Situation, lay: hf.Lay) -> str:
    cards, left = cards_in(lay.groups), now.cards_left(lay)
    if left <= 1:
        what = f"all but one of your {len(cards) + 1} cards" if left else "your whole hand"
        then = "discard to " if left else ""
        goal = "go out" if now.in_foot else "pick up your foot"
        return f"Meld {what}: then you {then}{goal}."
    if not now.team.has_opened:
        points = sum(map(now.rules.card_value, cards))
        minimum = hf.progress(now.view, now.side).opening_minimum
        return f"Open: these cards make {points:,} points, and your team needs {minimum:,}."
    (group,) = lay.groups
    return f"Meld {_contents(group)}: {_effect(now, group)}."


def _contents(group: hf.Group) -> str:
    naturals = [card for card in group.cards if card.is_natural]
    wilds = wilds_in(group.cards)
    parts = [_number_of(len(naturals), naturals[0].rank)] if naturals else []
    return " and ".join([*parts, counted(wilds, "wild")] if wilds else parts)


def _effect(now: Situation, group: hf.Group) -> str:
    rank = group.rank or WILD_MELD
    of_what = "wilds" if rank is WILD_MELD else rank.plural
    if now.grows_a_book(group):
        return f"your team's book of {of_what} takes more cards"
    meld = now.melds.get(rank)
    missing = now.room(rank) - len(group.cards)
    if missing > 0:
        where = f"your team's {of_what} are then" if meld else "that starts a meld"
        return f"{where} {counted(missing, 'card')} short of a book"
    wilds = wilds_in(group.cards) + (meld.wild_count if meld else 0)
    bonus = book_worth(now.rules, rank, wilds)
    return f"that finishes a book of {of_what}, for a bonus of {bonus:,}"


def _why_discard(now: Situation, card: hf.Card) -> str:
    view, rank = now.view, card.rank
    if len(view.hand) == 1:
        return f"Discard your last card: {_after_last_card(now)}."
    if card.is_wild:
        return f"Discard a {_name(rank)}: you hold only wilds, and none is worth less."
    if not card.is_natural:
        colour = "red" if card.is_red_three else "black"
        return f"Discard a {colour} three: it can never be melded, and it blocks the pile."
    held = _held(view, rank)
    which = f"your only {_name(rank)}" if held == 1 else f"one of your {_number_of(held, rank)}"
    if rank in now.melds:
        return f"Discard {which}: a discard is due, and you hold no threes."
    seen = now.face_up()[rank]
    gone = f", and {_number_of(seen, rank)} {'is' if seen == 1 else 'are'} face up" if seen else ""
    return f"Discard {which}: your team has no unfinished meld of {rank.plural}{gone}."


def _after_last_card(now: Situation) -> str:
    if not now.in_foot:
        return "then you pick up your foot"
    if hf.progress(now.view, now.side).may_go_out and now.rules.final_discard != "forbidden":
        return "then you go out"
    return "a turn must end with a discard"


def _held(view: hf.View, rank: hf.Rank) -> int:
    return sum(card.rank is rank for card in view.hand)


def _name(rank: hf.Rank) -> str:
    return rank.name.lower()


def _number_of(count: int, rank: hf.Rank) -> str:
    return f"1 {_name(rank)}" if count == 1 else f"{count or 'no'} {rank.plural}"
