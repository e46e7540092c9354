"""Planning to play a whole hand, to reach the foot or to go out.

Each rank has a few ways to take its naturals and some wilds. The engine says which of
them fit, and a knapsack over the ranks finds the best way to share out the wilds.
"""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

import handandfoot as hf
from handandfoot._rulebook.books import BookCounts
from handandfoot._rulebook.melding import newest_book
from handandfoot._rulebook.pile import PAIR
from handandfoot._table.melds import book_kind
from handandfoot.bots._situation import WILD_MELD, Situation, wilds_in
from handandfoot.bots._worth import book_worth, meld_worth


class Plan(NamedTuple):
    """Groups to lay, and what comes of them."""

    groups: tuple[hf.Group, ...] = ()
    wilds: int = 0
    kept: int = 0
    books: BookCounts = BookCounts()
    worth: float = 0


def might_shed(now: Situation) -> bool:
    """A quick count of the cards with nowhere to go, which spares most turns the search."""
    if len(now.threes) > 1:
        return False
    on_table = _ranks_on_table(now)
    loose = [len(cards) for rank, cards in now.naturals.items() if rank not in on_table]
    return len(now.threes) + loose.count(1) <= 1 and loose.count(PAIR) <= len(now.wilds)


def _ranks_on_table(now: Situation) -> list[hf.Rank]:
    books = now.team.books if now.lookups.limits.books_grow else ()
    return [*now.melds, *(book.rank for book in books)]


def plans_to_shed(now: Situation, keep_clean: Container[hf.Rank] = ()) -> list[Plan]:
    """Ways to lay every card, or all but one, the best first. The engine has the last word."""
    ranks = [*now.naturals, *_ranks_on_table(now)]
    if now.lookups.wilds_meld_alone:
        ranks.append(WILD_MELD)
    plans = [Plan(kept=len(now.threes))]
    for rank in dict.fromkeys(ranks):
        most_wilds = 0 if rank in keep_clean else len(now.wilds)
        plans = _best_sums(plans, list(_ways(now, rank, most_wilds)), len(now.wilds))
    whole = [
        plan._replace(groups=_with_real_wilds(plan.groups, now.wilds), kept=kept)
        for plan in plans
        if (kept := plan.kept + len(now.wilds) - plan.wilds) <= 1
    ]
    return sorted(whole, key=lambda plan: (-plan.worth, plan.kept))


def _best_sums(plans: Sequence[Plan], ways: Sequence[Plan], wilds_held: int) -> list[Plan]:
    """Each plan joined to each way, keeping the best of those that come to the same thing."""
    best: dict[tuple[int, int, BookCounts], Plan] = {}
    for plan in plans:
        for way in ways:
            wilds, kept = plan.wilds + way.wilds, plan.kept + way.kept
            if wilds > wilds_held or kept > 1:
                continue
            books = _sum(plan.books, way.books) if any(way.books) else plan.books
            worth, rival = plan.worth + way.worth, best.get((wilds, kept, books))
            if rival is None or worth > rival.worth:
                best[wilds, kept, books] = Plan(plan.groups + way.groups, wilds, kept, books, worth)
    return list(best.values())


def _sum(first: BookCounts, second: BookCounts) -> BookCounts:
    return BookCounts(
        first.clean + second.clean, first.dirty + second.dirty, first.wild + second.wild
    )


def _ways(now: Situation, rank: hf.Rank, most_wilds: int) -> Iterator[Plan]:
    """The ways to lay all of one rank's naturals, or all but one, with any number of wilds."""
    held = now.naturals.get(rank, [])
    for kept in (0, 1) if held and not now.threes else (0,):
        for count in range(most_wilds + 1):
            for groups in _splits(now, rank, held[kept:], now.wilds[:count]):
                if not groups or now.fits(groups):
                    yield Plan(groups, count, kept, *_outcome(now, rank, groups))


def _splits(
    now: Situation, rank: hf.Rank, naturals: list[hf.Card], wilds: list[hf.Card]
) -> Iterator[tuple[hf.Group, ...]]:
    yield from _on_melds(now, rank, naturals, wilds)
    cards = naturals + wilds
    if cards and now.lookups.limits.books_grow:
        for place, book in enumerate(now.team.books):
            if book.rank is rank:
                yield (hf.Group(cards, rank, place),)


def _on_melds(
    now: Situation, rank: hf.Rank, naturals: list[hf.Card], wilds: list[hf.Card]
) -> Iterator[tuple[hf.Group, ...]]:
    cards = naturals + wilds
    if len(cards) <= now.room(rank):
        yield (hf.Group(cards, rank),) if cards else ()
        return
    # The order decides whether the meld that is finished first gets the wilds.
    for order in (cards, wilds + naturals) if wilds and naturals else (cards,):
        draft = hf.Draft(now.view)
        for card in order:
            draft = draft.add(card, rank)
        yield draft.groups


def _outcome(now: Situation, rank: hf.Rank, groups: Sequence[hf.Group]) -> tuple[BookCounts, float]:
    """A forecast of the books that one rank's groups add, and of what the rank is then worth."""
    meld = now.melds.get(rank)
    size, wilds = (len(meld.cards), meld.wild_count) if meld else (0, 0)
    books, worth = BookCounts(), 0.0
    for group in groups:
        if now.grows_a_book(group):
            if wilds_in(group.cards) and _is_clean_book(now, rank, group.book):
                books = _sum(books, BookCounts(clean=-1, dirty=1))
                worth += book_worth(now.rules, rank, 1) - book_worth(now.rules, rank, 0)
            continue
        size, wilds = size + len(group.cards), wilds + wilds_in(group.cards)
        if now.lookups.limits.makes_book(size):
            books = _sum(books, BookCounts.of([book_kind(size - wilds, wilds)]))
            worth += book_worth(now.rules, rank, wilds)
            size = wilds = 0
    return books, worth + meld_worth(now.rules, rank, size, wilds)


def _is_clean_book(now: Situation, rank: hf.Rank, place: int | None) -> bool:
    """Whether the book at `place`, or else the newest of this rank, is clean."""
    place = newest_book(now.team, rank) if place is None else place
    return place is not None and now.team.books[place].kind is hf.BookKind.CLEAN


def _with_real_wilds(groups: Sequence[hf.Group], wilds: Sequence[hf.Card]) -> tuple[hf.Group, ...]:
    """Every rank was tried with the same few wilds: give each its own."""
    unspent = iter(wilds)
    return tuple(
        hf.Group(
            [next(unspent) if card.is_wild else card for card in group.cards],
            group.rank,
            group.book,
        )
        for group in groups
    )
