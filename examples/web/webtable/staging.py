"""Putting raised cards on the table's spots. `Draft` does all the judging."""

from collections.abc import Sequence
from typing import NamedTuple

import handandfoot as hf

_WANTS_MORE_CARDS = (hf.ViolationCode.PILE_NEEDS_PAIR, hf.ViolationCode.MELD_TOO_SMALL)


class Spot(NamedTuple):
    """A place for cards: a rank's meld, or one of the team's books."""

    rank: hf.Rank
    book: int | None = None


def ranks_with_spots(rules: hf.RuleSet) -> list[hf.Rank]:
    faces = hf.Deck.standard(packs=1, jokers_per_pack=0)
    naturals = sorted({card.rank for card in faces if card.is_natural})
    return [*naturals, hf.Rank.JOKER] if rules.wild_melds else naturals


def legal_spots(draft: hf.Draft, cards: Sequence[hf.Card]) -> list[Spot]:
    """Where the cards can go such that the move can still be finished."""
    view = draft.view
    books = next(team.books for team in view.teams if view.seat in team.seats)
    spots = [Spot(rank) for rank in ranks_with_spots(view.rules)]
    spots += [Spot(book.rank, place) for place, book in enumerate(books)]
    if own_ranks := {card.rank for card in cards if not card.is_wild}:
        spots = [spot for spot in spots if spot.rank in own_ranks]
    return [spot for spot in spots if _with_cards(draft, cards, spot).can_finish]


def place(draft: hf.Draft, cards: Sequence[hf.Card], spot: Spot | None) -> hf.Draft:
    """Put cards on `spot`, or on the only one that fits them."""
    if not cards:
        raise hf.HandAndFootError("Raise cards in your hand first.")
    own_ranks = [card.rank for card in cards if not card.is_wild]
    if spot is None or (own_ranks and spot.rank not in own_ranks):
        fits = legal_spots(draft, cards)
        if len({fit.rank for fit in fits}) > 1 and len(own_ranks) < len(cards):
            raise hf.HandAndFootError("The wilds fit in more than one place: choose a lit spot.")
        spot = fits[0] if fits else Spot(own_ranks[0] if own_ranks else hf.Rank.JOKER)
    return _finishable(_with_cards(draft, cards, spot))


def start_take(view: hf.View, raised: Sequence[hf.Card]) -> hf.Draft:
    """The pile's top card with the raised cards, and as many of its rank as it wants."""
    draft = hf.Draft(view, take_pile=True)
    if not view.pile:
        return _finishable(draft)
    rank = view.pile[0].rank
    draft = filled = _with_cards(draft, raised, Spot(rank))
    for card in draft.hand:
        if card.rank is rank and (fault := filled.violation) and fault.code in _WANTS_MORE_CARDS:
            filled = filled.add(card)
    return draft if draft.can_finish and not filled.can_finish else _finishable(filled)


def _with_cards(draft: hf.Draft, cards: Sequence[hf.Card], spot: Spot) -> hf.Draft:
    """Wilds go on `spot`, and other cards on their own ranks."""
    for card in cards:
        aimed = card.is_wild or card.rank is spot.rank
        draft = draft.add(card, spot.rank, book=spot.book) if aimed else draft.add(card)
    return draft


def _finishable(draft: hf.Draft) -> hf.Draft:
    if not draft.can_finish and draft.violation:
        raise hf.IllegalAction(draft.violation)
    return draft
