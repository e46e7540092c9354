"""Taking the pile: when it is blocked, what it costs, and what it gives."""

from collections.abc import Sequence
from typing import NamedTuple

from handandfoot._cards.card import JOKER, THREE, TWO, Card, Rank
from handandfoot._cards.notation import meld_name, rank_name
from handandfoot._rulebook.melding import open_meld, room_in, target_rank
from handandfoot._rules.fields import TakeNeeds
from handandfoot._state.actions import Group, meld_rank
from handandfoot._state.game import Game, View
from handandfoot._state.violations import Violation, ViolationCode
from handandfoot._table.seats import Team


class Price(NamedTuple):
    """The cards from the hand that must be melded on the top card's rank, along with it."""

    ranks: tuple[Rank, ...]
    finishes_meld: bool = False  # they and the top card must be what fills the unfinished meld


def why_blocked(state: Game | View, team: Team) -> str | None:
    """Why this team cannot take the pile with any hand, as a sentence."""
    rules, pile = state.rules, state.pile
    if not pile:
        return "The pile is empty."
    if pile[0].rank is THREE:
        return "A three on top blocks the pile."
    if pile[0].is_wild and not rules.take_wild_top:
        return "A wild on top blocks the pile."
    if not rules.take_before_opening and not team.has_opened:
        return "The pile is blocked until your team has opened."
    if rules.take_needs_full_pile:
        full = rules._round(state.round_number).pile_take
        if full is not None and len(pile) < full:
            return f"The pile is blocked until it holds {full} cards; it holds {len(pile)}."
    return None


def cards_taken(state: Game | View) -> int:
    """How many cards a take gives, the top one included. A shorter pile is taken whole."""
    most = state.rules._round(state.round_number).pile_take
    return len(state.pile) if most is None else min(most, len(state.pile))


def _take_needs(state: Game | View) -> TakeNeeds:
    rules = state.rules
    if rules.take_needs == "pair" or state.pile[0].is_wild:
        return "pair"
    if rules.wild_freezes_pile and any(card.is_wild for card in state.pile):
        return "pair"
    return rules.take_needs


def prices(state: Game | View, team: Team, hand: Sequence[Card]) -> list[Price]:
    """Each way in which this hand could pay for an unblocked pile, cheapest first."""
    needs = _take_needs(state)
    if needs == "playable":
        return [Price(())]
    rank = state.pile[0].rank
    matches = _held(hand, rank)
    pairs = [Price((rank, rank))] if matches >= 2 else []
    if needs == "pair-or-wild" and matches:
        pairs += [Price((rank, wild)) for wild in (TWO, JOKER) if _held(hand, wild)]
    if not pairs:
        return pairs
    # Where the meld has no room for all three, the top card and as many as fit will do.
    room = room_in(state.rules, open_meld(team, meld_rank(rank)))
    if room == 1:
        return [Price((), finishes_meld=True), *pairs]
    if room == 2:
        singles = dict.fromkeys(single for pair in pairs for single in pair.ranks)
        return [*(Price((single,), finishes_meld=True) for single in singles), *pairs]
    return pairs


def _held(hand: Sequence[Card], rank: Rank) -> int:
    count = 0
    for card in hand:
        if card.rank is rank:
            count += 1
    return count


def unpaid(price: Price, top: Card, cards: Sequence[Card]) -> list[Rank]:
    """What is still owed after `cards`, the top one among them, go to its rank in this order."""
    owed = [top.rank, *price.ranks]
    for card in cards[: len(owed)] if price.finishes_meld else cards:
        if card.rank in owed:
            owed.remove(card.rank)
    return owed


def take_fault(
    state: Game | View, team: Team, hand: Sequence[Card], groups: Sequence[Group]
) -> Violation | None:
    """Why this hand and these groups do not take the pile."""
    if reason := why_blocked(state, team):
        card = state.pile[0] if state.pile else None
        return Violation(code=ViolationCode.PILE_BLOCKED, message=reason, card=card)
    top = state.pile[0]
    options = prices(state, team, hand)
    if not options:
        held = _held(hand, top.rank)
        message = f"Taking the pile needs {_wanted(state)} in your hand"
        return _needs_pair(top, f"{message}; you hold {_these(held, top.rank)}.", 2, held)
    rank = meld_rank(top.rank)
    # A natural in the wrong group counts here, so that it is refused later as mixed ranks.
    laid = [
        card
        for group in groups
        for card in group.cards
        if (target_rank(team, group) is rank if card.is_wild else card.rank is rank)
    ]
    if top not in laid:
        where = " in the wild meld" if top.is_wild else ""
        return _needs_pair(top, f"To take the pile, meld its top card, {top}{where}.")
    owed = min([len(unpaid(price, top, laid)) for price in options])
    if not owed:
        return None
    cheapest = options[0]
    if cheapest.finishes_meld:
        also = f" and one of {_wanted(state)} from your hand" if cheapest.ranks else ""
        message = f"To take the pile, finish your meld of {meld_name(rank)} with {top}{also}."
        return _needs_pair(top, message)
    message = f"To take the pile, meld {top} with {_wanted(state)} from your hand."
    return _needs_pair(top, message, 2, 2 - owed)


def _wanted(state: Game | View) -> str:
    rank = state.pile[0].rank
    pair = f"two {rank.plural}"
    return pair if _take_needs(state) == "pair" else f"{pair}, or one and a wild,"


def _these(count: int, rank: Rank) -> str:
    return f"one {rank_name(rank)}" if count else f"no {rank.plural}"


def _needs_pair(
    top: Card, message: str, needed: int | None = None, actual: int | None = None
) -> Violation:
    return Violation(
        code=ViolationCode.PILE_NEEDS_PAIR,
        message=message,
        card=top,
        rank=top.rank,
        needed=needed,
        actual=actual,
    )
