"""Where may each card go? For a whole hand at once.

One more card changes one rank's lot and nothing else. So the search is set up once for the
naturals and once for each kind of wild, and is then asked about each changed lot.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from handandfoot._cards.card import THREE, Card, Rank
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
    with_last_threes,
)
from handandfoot._search.hands import JOKERS, TWOS
from handandfoot._search.solver import Lot, RunningDown, StayingIn, cheapest, together
from handandfoot._state.view import View
from handandfoot._table.seats import Team

Target: TypeAlias = tuple[Rank, Rank, int | None]
"""A card's rank, a rank that it may go to, and the book if it names one. No red three may go."""

_Change: TypeAlias = tuple[Rank, int | None, Lot]
"""Where a card goes, and that rank's lot with the card placed."""

_USUALLY_ENOUGH_WILDS = 6


def lay_targets(
    view: View,
    team: Team,
    placed: Sequence[Placement],
    spare: Sequence[Card],
    terms: Terms = NO_TAKE,
) -> set[Target]:
    """Each way to place one of `spare` such that `complete_lay` still finds groups."""
    rules = view.rules
    found: set[Target] = set()
    if rules._lookups.threes_go_out and terms is NO_TAKE:
        melds = with_last_threes(view, team, placed, spare)
        found.update((THREE, THREE, None) for meld in melds if len(meld) > len(placed))
    if any(misplaced(rules, team, *placement, terms.sealed) for placement in placed):
        return found
    values, points = rules._lookups.values, points_short(view, placed)
    task = Task(view, team, placed, spare, 0, terms, values)

    def changes(card: Card, ranks: Iterable[Rank]) -> list[_Change]:
        listed: list[_Change] = []
        for rank in ranks:
            lot = task.lot(rank)
            if not misplaced(rules, team, card, rank, None, terms.sealed):
                listed.append((rank, None, lot.with_card(wild=card.is_wild)))
            if lot.site.books and rules._lookups.books_grow:
                for index, place in enumerate(books_of_rank(team, rank)):
                    if not misplaced(rules, team, card, rank, place, terms.sealed):
                        listed.append((rank, place, lot.with_card(wild=card.is_wild, book=index)))
        return listed

    naturals = []
    for cards in task.hand[:TWOS]:
        if cards and cards[0].rank in task.ranks:
            naturals += changes(cards[0], [cards[0].rank])
    sound = _sound(task, naturals, task.wild_values, points)
    found.update([(rank, rank, book) for rank, book, _ in sound])
    for count, wild in enumerate((*task.hand[TWOS][:1], *task.hand[JOKERS][:1])):
        if not count or points > 0:  # only their values tell a two from a joker
            others = task.wild_values.copy()
            others.remove(values[wild])
            sound = _sound(task, changes(wild, task.ranks), others, points - values[wild])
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
        if targets:  # so it can be finished, with these cards on the top card's rank
            found.update([(rank, placed[0].rank, None) for rank in from_hand])
    # A card that goes to the top card's rank may pay in place of one from the hand.
    for card in [matching(spare, rank)[0] for rank in paying]:
        top_rank, left = placed[0].rank, list(spare)
        left.remove(card)
        books = books_of_rank(moving_team(view), top_rank) if view.rules._lookups.books_grow else []
        for book in (None, *books):
            target, more = (card.rank, top_rank, book), Placement(card, top_rank, book)
            if target not in found and complete_take(view, [*placed, more], left):
                found.add(target)
    return found


def _sound(
    task: Task, changes: Sequence[_Change], wild_values: Sequence[int], points: int
) -> list[_Change]:
    """The changes after which a meld can still be finished, with these wilds to spare.

    Each has placed one of the task's spare cards.
    """
    limits, wilds = task.limits, len(wild_values)
    sound: list[_Change] = []
    doubtful: list[_Change] = []
    for change in changes:
        rank, _, lot = change
        if costs := cheapest(limits, lot, wilds):
            for other in task.aimed:
                if other is not rank:
                    costs = together(costs, cheapest(limits, task.lot(other), wilds), wilds)
        if costs:
            # With no points to reach, each rank may as well lay the least that it can.
            is_plain = points <= 0 and costs[-1][1] < task.most_to_lay
            (sound if is_plain else doubtful).append(change)
    if doubtful:
        for search in _searches(task, wild_values, points):
            asked, doubtful = doubtful, []
            for change in asked:
                allowed = search.allows(task.ranks.index(change[0]), change[2])
                (sound if allowed else doubtful).append(change)
            if not doubtful:
                break
    return sound


def _searches(
    task: Task, wild_values: Sequence[int], points: int
) -> Iterator[StayingIn | RunningDown]:
    """Between them they find every meld that is not plain. The quickest comes first."""
    if points > 0:
        most_to_lay = task.most_to_lay - (len(task.wilds) - len(wild_values))
        if len(wild_values) > _USUALLY_ENOUGH_WILDS:
            yield task.staying_in(wild_values[:_USUALLY_ENOUGH_WILDS], points, most_to_lay)
        yield task.staying_in(wild_values, points, most_to_lay)
    if last := task.running_down(wild_values, points):
        yield last
