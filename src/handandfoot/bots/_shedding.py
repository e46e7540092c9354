"""Planning to play a whole hand, to reach the foot or to go out.

Each rank has a few ways to take its naturals and some wilds. The rulebook says which of
them fit, and a knapsack over the ranks finds the best way to share out the wilds.
"""

from collections.abc import Container, Iterator, Sequence
from operator import add, sub
from typing import NamedTuple

import handandfoot as hf
from handandfoot._rules.rulebook.books import books_of, books_to_go_out
from handandfoot._rules.rulebook.pile import PAIR
from handandfoot.bots._situation import WILD_MELD, Situation
from handandfoot.bots._worth import meld_worth, new_bonuses

_MOST_CARDS_BY_WILDS = 400


class Books(NamedTuple):
    """What a plan adds toward going out: books of each kind, and places for named ranks filled."""

    clean: int = 0
    dirty: int = 0
    wild: int = 0
    named: int = 0


class Plan(NamedTuple):
    """Groups to lay, and what comes of them."""

    groups: tuple[hf.Group, ...] = ()
    wilds: int = 0
    kept: int = 0
    books: Books = Books()
    worth: float = 0


def might_shed(now: Situation) -> bool:
    """A quick count of the cards with nowhere to go, which spares most turns the search."""
    if len(now.threes) > 1:
        return False
    on_table = _ranks_on_table(now)
    loose = [len(cards) for rank, cards in now.naturals.items() if rank not in on_table]
    return len(now.threes) + loose.count(1) <= 1 and loose.count(PAIR) <= len(now.wilds)


def is_too_large_to_plan(now: Situation) -> bool:
    """A plan's work grows fast with the hand and its wilds. Smaller melds shrink such a hand."""
    return len(now.view.hand) * (len(now.wilds) + 1) > _MOST_CARDS_BY_WILDS


def _ranks_on_table(now: Situation) -> list[hf.Rank]:
    books = now.team.books if now.lookups.limits.books_grow else ()
    return [*now.melds, *(book.rank for book in books)]


def plans_to_shed(now: Situation, keep_clean: Container[hf.Rank] = ()) -> list[Plan]:
    """Ways to lay every card, or all but one, the best first. The engine has the last word."""
    if is_too_large_to_plan(now):
        return []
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
    best: dict[tuple[int, int, Books], Plan] = {}
    for plan in plans:
        for way in ways:
            wilds, kept = plan.wilds + way.wilds, plan.kept + way.kept
            if wilds > wilds_held or kept > 1:
                continue
            books = Books(*map(add, plan.books, way.books)) if any(way.books) else plan.books
            worth, rival = plan.worth + way.worth, best.get((wilds, kept, books))
            if rival is None or worth > rival.worth:
                best[wilds, kept, books] = Plan(plan.groups + way.groups, wilds, kept, books, worth)
    return list(best.values())


def _ways(now: Situation, rank: hf.Rank, most_wilds: int) -> Iterator[Plan]:
    """The ways to lay all of one rank's naturals, or all but one, with any number of wilds."""
    held = now.naturals.get(rank, [])
    for kept in (0, 1) if held and not now.threes else (0,):
        for count in range(most_wilds + 1):
            for groups in _splits(now, rank, held[kept:], now.wilds[:count]):
                if team := now.after(groups):
                    yield Plan(groups, count, kept, *_outcome(now, rank, team))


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


def _outcome(now: Situation, rank: hf.Rank, team: hf.Team) -> tuple[Books, float]:
    """The books that one rank's groups add to leave `team`, and what the rank is then worth."""
    worth = sum(meld_worth(now.rules, meld) for meld in team.melds if meld.rank is rank)
    if team.books == now.team.books:
        return Books(), worth
    added = Books(
        *map(sub, books_toward_going_out(now, team), books_toward_going_out(now, now.team))
    )
    return added, new_bonuses(now.rules, now.team, team) + worth


def books_toward_going_out(now: Situation, team: hf.Team) -> Books:
    needs = books_to_go_out(now.rules, now.view.round_number)
    kinds, by_rank = needs.sort(books_of(team))
    return Books(*kinds, sum(min(count, needs.ranks[rank]) for rank, count in by_rank.items()))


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
