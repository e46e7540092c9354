"""Where may each card go? For a whole hand at once.

One more card changes one rank's lot and nothing else. So the search is set up once for the
naturals and once for each kind of wild, and is then asked about each changed lot.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from handandfoot._cards.card import Card, Rank
from handandfoot._rules.rulebook.melding import books_of_rank
from handandfoot._rules.rulebook.pile import NO_TAKE, Terms, matching
from handandfoot._rules.rulebook.seating import moving_team
from handandfoot._search.completion import (
    Placement,
    Task,
    complete_take,
    misplaced,
    payments,
    points_short,
)
from handandfoot._search.hands import JOKERS, TWOS, naturals_of
from handandfoot._search.solver import Lot, StayingIn, cheapest
from handandfoot._state.view import View
from handandfoot._table.seats import Team

Target: TypeAlias = tuple[Rank, Rank, int | None]
"""A card's rank, a rank that it may go to, and the book if it names one. No red three may go."""

_Change: TypeAlias = tuple[Rank, int | None, Lot]
"""Where a card goes, and that rank's lot with the card placed."""


def lay_targets(
    view: View,
    team: Team,
    placed: Sequence[Placement],
    spare: Sequence[Card],
    terms: Terms = NO_TAKE,
) -> set[Target]:
    """Each way to place one of `spare` such that `complete_lay` still finds groups."""
    rules = view.rules
    if any(misplaced(rules, team, *placement, terms.sealed) for placement in placed):
        return set()
    values, points = rules._lookups.values, points_short(view, placed)
    task = Task(view, team, placed, spare, 0, terms, values)

    def changes(card: Card, rank: Rank) -> Iterator[_Change]:
        lot = task.lots[rank]
        if not misplaced(rules, team, card, rank, None, terms.sealed):
            yield rank, None, lot.with_card(wild=card.is_wild)
        if lot.site.books and rules._lookups.books_grow:
            for index, place in enumerate(books_of_rank(team, rank)):
                if not misplaced(rules, team, card, rank, place, terms.sealed):
                    yield rank, place, lot.with_card(wild=card.is_wild, book=index)

    naturals = [
        change
        for rank, lot in task.lots.items()
        if lot.spare
        for change in changes(naturals_of(task.hand, rank)[0], rank)
    ]
    found = {
        (rank, rank, book) for rank, book, _ in _sound(task, naturals, task.wild_values, points)
    }
    sound = None
    for wild in (*task.hand[TWOS][:1], *task.hand[JOKERS][:1]):
        if sound is None or points > 0:  # only their values tell a two from a joker
            others = task.wild_values.copy()
            others.remove(values[wild])
            everywhere = [change for rank in task.lots for change in changes(wild, rank)]
            sound = _sound(task, everywhere, others, points - values[wild])
        found.update([(wild.rank, rank, book) for rank, book, _ in sound])
    return found


def take_targets(view: View, placed: Sequence[Placement], spare: Sequence[Card]) -> set[Target]:
    """As `lay_targets`, for `complete_take`."""
    found: set[Target] = set()
    paying: set[Rank] = set()
    for first, team, rest, left, from_hand, terms in payments(view, placed, spare):
        targets = lay_targets(view, team, rest, left, terms)
        # A take that must begin by finishing a meld names no book.
        found.update([each for each in targets if each[2] is None] if first else targets)
        paying.update(from_hand)
    # A card that goes to the top card's rank may pay in place of one from the hand.
    for card in [matching(spare, rank)[0] for rank in paying]:
        top_rank, left = placed[0].rank, list(spare)
        left.remove(card)
        books = books_of_rank(moving_team(view), top_rank) if view.rules._lookups.books_grow else []
        for book in (None, *books):
            if complete_take(view, [*placed, Placement(card, top_rank, book)], left):
                found.add((card.rank, top_rank, book))
    return found


def _sound(
    task: Task, changes: Sequence[_Change], wild_values: Sequence[int], points: int
) -> list[_Change]:
    """The changes after which a meld can still be finished, with these wilds to spare."""
    limits, wilds = task.limits, len(wild_values)
    changes = [change for change in changes if cheapest(limits, change[2], wilds)]
    if not changes:
        return []
    places = {rank: index for index, rank in enumerate(task.lots)}
    if points > 0:
        search = StayingIn(limits, [*task.lots.values()], wild_values, points, task.keep)
        stays_in = [search.allows(places[rank], lot) for rank, _, lot in changes]
    else:
        stays_in = _within_means(task, changes, wilds)
    if all(stays_in):
        return changes
    last = task.running_down(wild_values, points)
    return [
        change
        for change, stays in zip(changes, stays_in, strict=True)
        if stays or (last and last.allows(places[change[0]], change[2]))
    ]


def _within_means(task: Task, changes: Sequence[_Change], wilds: int) -> list[bool]:
    """As `StayingIn.allows`, but quicker: with no points to reach, each rank lays its least."""
    limits, lots = task.limits, task.lots
    owed = {rank: cheapest(limits, lots[rank], wilds) for rank in task.aimed}
    by_all = _together(owed, None)
    most_cards = task.naturals + wilds - task.keep
    return [
        any(
            spent + own_wilds <= wilds
            and cards + own_cards + lots[rank].spare - lot.spare <= most_cards
            for own_wilds, own_cards in cheapest(limits, lot, wilds)
            for spent, cards in (_together(owed, rank) if rank in owed else by_all).items()
        )
        for rank, _, lot in changes
    ]


def _together(
    owed: Mapping[Rank, Sequence[tuple[int, int]]], but_for: Rank | None
) -> dict[int, int]:
    """For each count of wilds, the fewest cards that meet what all the other ranks owe."""
    fewest = {0: 0}
    for rank, ways in owed.items():
        if rank is not but_for:
            sums = [
                (spent + wilds, cards + more)
                for spent, cards in fewest.items()
                for wilds, more in ways
            ]
            fewest = dict(sorted(sums, reverse=True))
    return fewest
