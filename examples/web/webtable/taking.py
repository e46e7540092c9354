"""What a click on the pile means before the draw: which cards go with the take, and where."""

from collections.abc import Sequence

import handandfoot as hf
from webtable import moves
from webtable.table import Table

_WANTS_MORE_CARDS = (hf.ViolationCode.PILE_NEEDS_PAIR, hf.ViolationCode.MELD_TOO_SMALL)


def take_pile(table: Table, seat: int, raised: Sequence[hf.Card]) -> Table:
    """Take the pile with the raised cards, and as many of the top card's rank as it wants."""
    moves.require_nothing_outlined(table, seat)
    controls, view = table.controls(seat, raised), table.view(seat)
    draft = _best_draft(view, raised) if controls.take else None
    if len(raised) == 1 and (draft is None or draft.violation):
        _refuse_an_early_discard(view, raised[0], controls.take_violation)
    moves.refuse(controls.take_violation)
    assert draft is not None
    staged, (top, *usual) = hf.controls(draft).staged, (card for card, _ in controls.take)
    taking = table.stage(seat, staged)
    # A take cannot be undone, so one with cards that it can do without waits to be laid down.
    if any(card.rank is not top.rank and card not in usual for card in raised):
        return taking
    return moves.played_if_aimed(taking, seat, [c for c, _ in staged if c.rank is top.rank])


def _refuse_an_early_discard(view: hf.View, card: hf.Card, no_take: hf.Violation | None) -> None:
    """One card put on the pile is most likely a discard, unless it could help to take it."""
    too_early = hf.check(view, hf.Discard(card))
    could_help = card.is_wild or card.rank in [top.rank for top in view.pile[:1]]
    if too_early and too_early.cause == "draw-first" and (no_take or not could_help):
        also = f" {no_take.message}" if no_take and could_help else ""
        raise hf.HandAndFootError(f"You cannot discard yet. {too_early.message}{also}")


def _best_draft(view: hf.View, raised: Sequence[hf.Card]) -> hf.Draft:
    """A raised pair need only be held where its meld is nearly full, so what is over stays."""
    matches = [card for card in raised if card.rank is view.pile[0].rank]
    others = [card for card in raised if card not in matches]
    drafts = [_draft(view, [*matches[:count], *others]) for count in range(len(matches), -1, -1)]
    return min(drafts, key=lambda draft: (bool(draft.violation), not draft.can_finish))


def _draft(view: hf.View, cards: Sequence[hf.Card]) -> hf.Draft:
    draft, top = hf.Draft(view, take_pile=True), view.pile[0]
    wilds = [card for card in cards if card.is_wild and card.rank is not top.rank]
    for card in cards:
        if card not in wilds:
            draft = draft.add(card)
    for wild in wilds:
        draft = draft.add(wild, _rank_for(draft, wild))
    return _paid_for(draft)


def _rank_for(draft: hf.Draft, wild: hf.Card) -> hf.Rank:
    """A meld that is too short without it, or else the first that it fits: the top card's leads."""
    violation = _paid_for(draft).violation
    is_short = violation and violation.code is hf.ViolationCode.MELD_TOO_SMALL
    ranks = [violation.rank] if violation and violation.rank and is_short else []
    ranks += [group.rank for group in draft.groups if group.rank]
    fits = draft.targets(wild)
    return next((rank for rank in ranks if rank in fits), ranks[0])


def _paid_for(draft: hf.Draft) -> hf.Draft:
    """With the cards of the top card's rank that it still wants, unless only others will do."""
    paid, rank = draft, draft.view.pile[0].rank
    for card in draft.hand:
        if card.rank is rank and _wants_more(paid, rank):
            paid = paid.add(card)
    return paid if paid.can_finish or not draft.can_finish else draft


def _wants_more(draft: hf.Draft, rank: hf.Rank) -> bool:
    violation = draft.violation
    if violation is None or violation.code not in _WANTS_MORE_CARDS:
        return False
    return hf.Spot(violation.rank or rank) == hf.Spot(rank)
