"""Cards that wait on the table until they make a legal move. `Draft` does all the judging."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from attrs import evolve, frozen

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


@frozen
class Staging:
    """The cards from the hand that are waiting, in the order placed."""

    take_pile: bool = False
    groups: tuple[hf.Group, ...] = ()

    def __bool__(self) -> bool:
        return self.take_pile or bool(self.groups)

    def draft(self, view: hf.View) -> hf.Draft:
        draft = hf.Draft(view, take_pile=self.take_pile)
        for group in self.groups:
            for card in group.cards:
                draft = draft.add(card, group.rank, book=group.book)
        return draft

    def at(self, spot: Spot, cards: Sequence[hf.Card]) -> Self:
        """With these cards too: the wilds on `spot`, and the others on their own ranks."""
        by_spot: dict[Spot, list[hf.Card]] = {}
        for card in cards:
            goes_to = spot if card.is_wild or card.rank is spot.rank else Spot(card.rank)
            by_spot.setdefault(goes_to, []).append(card)
        added = [hf.Group(group, rank, book) for (rank, book), group in by_spot.items()]
        return evolve(self, groups=(*self.groups, *added))

    def without_last(self) -> "Staging":
        return evolve(self, groups=self.groups[:-1]) if len(self.groups) > 1 else Staging()


def legal_spots(view: hf.View, staging: Staging, cards: Sequence[hf.Card]) -> list[Spot]:
    """Where the cards can go such that the move can still be finished."""
    books = next(team.books for team in view.teams if view.seat in team.seats)
    spots = [Spot(rank) for rank in ranks_with_spots(view.rules)]
    spots += [Spot(book.rank, place) for place, book in enumerate(books)]
    if own_ranks := {card.rank for card in cards if not card.is_wild}:
        spots = [spot for spot in spots if spot.rank in own_ranks]
    return [spot for spot in spots if staging.at(spot, cards).draft(view).can_finish]


def place(view: hf.View, staging: Staging, cards: Sequence[hf.Card], spot: Spot | None) -> Staging:
    """Put cards on `spot`, or on the only one that fits them."""
    if not cards:
        raise hf.HandAndFootError("Raise cards in your hand first.")
    own_ranks = [card.rank for card in cards if not card.is_wild]
    if spot is None or (own_ranks and spot.rank not in own_ranks):
        fits = legal_spots(view, staging, cards)
        if len({fit.rank for fit in fits}) > 1 and len(own_ranks) < len(cards):
            raise hf.HandAndFootError("The wilds fit in more than one place: choose a lit spot.")
        spot = fits[0] if fits else Spot([*own_ranks, hf.Rank.JOKER][0])
    return _finishable(view, staging.at(spot, cards))


def start_take(view: hf.View, raised: Sequence[hf.Card]) -> Staging:
    """Stage the pile's top card with the raised cards, and as many of its rank as it wants."""
    staging = Staging(take_pile=True)
    if not view.pile:
        return _finishable(view, staging)
    top = staging.draft(view).groups[0]
    spot = Spot(top.rank or hf.Rank.JOKER)
    staging = filled = staging.at(spot, raised)
    for card in staging.draft(view).hand:
        fault = filled.draft(view).violation
        if card.rank is view.pile[0].rank and fault and fault.code in _WANTS_MORE_CARDS:
            filled = filled.at(spot, [card])
    if not filled.draft(view).can_finish and staging.draft(view).can_finish:
        return staging
    return _finishable(view, filled)


def staging_for(view: hf.View, action: hf.Lay | hf.TakePile) -> Staging:
    """Stage a whole action, such as a hint's."""
    if fault := hf.check(view, action):
        raise hf.IllegalAction(fault)
    if isinstance(action, hf.Lay):
        return Staging(groups=action.groups)
    # A draft places the top card itself.
    top, groups = view.pile[0], list(action.groups)
    holder = next(
        group
        for group in groups
        if top in group.cards and (not top.is_wild or group.rank is hf.Rank.JOKER)
    )
    groups.remove(holder)
    others = list(holder.cards)
    others.remove(top)
    return Staging(True, (hf.Group(others, holder.rank), *groups) if others else tuple(groups))


def _finishable(view: hf.View, staging: Staging) -> Staging:
    draft = staging.draft(view)
    if not draft.can_finish and draft.violation:
        raise hf.IllegalAction(draft.violation)
    return staging
