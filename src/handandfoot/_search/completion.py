"""Completing a meld or pile take: from cards to the solver's counts, and back to groups."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from attrs import evolve

from handandfoot._cards.card import JOKER, THREE, Card, Rank
from handandfoot._rules.rulebook.books import BookCounts, books_to_go_out
from handandfoot._rules.rulebook.going_out import partners_fault
from handandfoot._rules.rulebook.keeping import fewest_to_keep, keep_fault, leads_out
from handandfoot._rules.rulebook.last_threes import last_threes
from handandfoot._rules.rulebook.melding import (
    book_fault,
    books_of_rank,
    card_fault,
    lay_group,
    open_meld,
)
from handandfoot._rules.rulebook.opening import movers_minimum
from handandfoot._rules.rulebook.packets import books_to_earn, must_earn_packet
from handandfoot._rules.rulebook.pile import (
    NO_TAKE,
    Terms,
    matching,
    prices,
    take_terms,
    why_blocked,
)
from handandfoot._rules.rulebook.rules import points_of
from handandfoot._rules.rulebook.seating import moving_team
from handandfoot._rules.ruleset import RuleSet
from handandfoot._search.hands import JOKERS, TWOS, Hand, meldable, naturals_of, shared_group
from handandfoot._search.solver import Goal, Lot, RunningDown, StayingIn, Use, most_books
from handandfoot._search.splits import NO_BOOKS, Counts, Site, Split, splits
from handandfoot._state.game import Game
from handandfoot._state.view import View
from handandfoot._table.groups import Group, meld_rank
from handandfoot._table.melds import FEWEST_NATURALS, SMALLEST_MELD
from handandfoot._table.seats import Team

_NO_CARDS: Counts = (0, 0)
_FEW_WILDS = 3


class Placement(NamedTuple):
    """A card assigned to a rank, and perhaps to one of that rank's books."""

    card: Card
    rank: Rank
    book: int | None = None


class Payment(NamedTuple):
    """One way to pay for the pile, and what is then left to lay."""

    first: tuple[Group, ...]  # what must be laid before anything else
    team: Team  # after that
    placed: Sequence[Placement]
    spare: Sequence[Card]
    from_hand: Sequence[Rank]  # of the cards that pay and had not been placed
    terms: Terms


def top_card(state: Game | View) -> Placement:
    return Placement(state.pile[0], meld_rank(state.pile[0].rank))


def complete_take(
    state: Game | View, placed: Sequence[Placement], spare: Sequence[Card], kept: int = 0
) -> tuple[Group, ...] | None:
    """As `complete_lay`, for a pile take. The first of `placed` is the top card."""
    for first, team, rest, left, _, terms in payments(state, placed, spare):
        if not rest and not keep_fault(state, team, len(left) + kept + terms.arriving, terms.drawn):
            return first
        if groups := complete_lay(state, team, rest, left, kept, terms):
            return (*first, *groups)
    return None


def payments(
    state: Game | View, placed: Sequence[Placement], spare: Sequence[Card]
) -> Iterator[Payment]:
    """Each price of the pile that these cards can pay, cheapest first."""
    team = moving_team(state)
    if why_blocked(state, team):
        return
    top = placed[0]
    terms = take_terms(state, team)
    for price in prices(state, team, state._mover_hand()):
        paid, others, left, from_hand = [top], list(placed[1:]), list(spare), []
        for rank in price.ranks:
            # A card already placed on this rank pays before one from the hand does.
            if there := [
                each for each in others if (each.card.rank, each.rank) == (rank, top.rank)
            ]:
                paid.append(there[0])
                others.remove(there[0])
            elif held := matching(left, rank):
                paid.append(Placement(held[0], top.rank))
                left.remove(held[0])
                from_hand.append(rank)
        if len(paid) <= len(price.ranks):
            continue
        if price.joins_meld:
            if top.book is None:
                yield Payment((), team, placed, left, (), evolve(terms, joined=top.rank))
        elif not price.finishes_meld:
            yield Payment((), team, [*paid, *others], left, from_hand, terms)
        elif all(each.book is None for each in placed):
            group = Group([each.card for each in paid], top.rank)
            if isinstance(after := lay_group(state.rules, team, group), Team):
                yield Payment((group,), after, others, left, from_hand, terms)


def complete_lay(
    state: Game | View,
    team: Team,
    placed: Sequence[Placement],
    spare: Sequence[Card],
    kept: int = 0,
    terms: Terms = NO_TAKE,
) -> tuple[Group, ...] | None:
    """Groups that legally lay all of `placed` and any of `spare`, or `None` if none do.

    `spare` is sorted, and `kept` counts other cards that stay in the hand. The groups lay
    at least one card, few wilds, and otherwise as many naturals as they can.
    """
    rules = state.rules
    if rules._lookups.threes_go_out and terms is NO_TAKE:
        for threes in with_last_threes(state, team, placed, spare):
            return (Group(threes),)
    if any(misplaced(rules, team, *placement, terms.sealed) for placement in placed):
        return None
    values, points = rules._lookups.values, points_short(state, placed)
    if points <= 0 and not placed:  # any one card will do, even if it is worth nothing
        points, values = 1, dict.fromkeys(spare, 1)
    task = Task(state, team, placed, spare, kept, terms, values)
    uses = _solve(task, points)
    if uses is None:
        return None
    groups: list[Group] = []
    wilds = iter(task.wilds)
    for rank, use in zip(task.ranks, uses, strict=True):
        if use.split or rank in task.aimed:
            added = [*naturals_of(task.hand, rank)[: use.naturals], *islice(wilds, use.wilds)]
            groups += _groups(team, rank, task.aimed.get(rank, ()), added, use.split)
    return tuple(groups)


def with_last_threes(
    state: Game | View, team: Team, placed: Sequence[Placement], spare: Sequence[Card]
) -> list[list[Card]]:
    """Each meld of threes on the way out that holds all of `placed`. The solver knows none."""
    if any(
        card.is_red_three or (card.rank, *spot) != (THREE, THREE, None) for card, *spot in placed
    ):
        return []
    threes = [*(each.card for each in placed), *matching(spare, THREE)]
    sizes = map(len, last_threes(state, team, state._mover_hand()))
    return [threes[:size] for size in sizes if len(placed) <= size <= len(threes)]


def by_target(placed: Iterable[Placement]) -> dict[Rank, list[Placement]]:
    aimed: dict[Rank, list[Placement]] = {}
    for placement in placed:
        aimed.setdefault(placement.rank, []).append(placement)
    return aimed


def points_short(state: Game | View, placed: Sequence[Placement]) -> int:
    """What the opening needs beyond these cards: zero or less if it needs nothing."""
    minimum = movers_minimum(state)
    return minimum and minimum - points_of(state.rules, [each.card for each in placed])


class Task:
    """What is left to decide of a meld or take, in the solver's counts."""

    def __init__(
        self,
        state: Game | View,
        team: Team,
        placed: Sequence[Placement],
        spare: Sequence[Card],
        kept: int,
        terms: Terms,
        values: Mapping[Card, int],
    ) -> None:
        rules = state.rules
        self._state, self._team, self._terms, self._values = state, team, terms, values
        self.limits = rules._lookups.limits
        self.aimed = by_target(placed)
        self.hand = hand = meldable(rules, spare)
        self.wilds = sorted([*hand[JOKERS], *hand[TWOS]], key=values.__getitem__, reverse=True)
        self.wild_values = [values[card] for card in self.wilds]
        self.ranks = _ranks_in_play(rules, team, self.aimed, hand, len(self.wilds))
        self._lots: dict[Rank, Lot] = {}
        self._held = len(spare) + kept + terms.arriving
        self.most_to_lay = self._held + terms.drawn - fewest_to_keep(state)
        """How many spare cards may be laid without running the hand down."""

    def lot(self, rank: Rank) -> Lot:
        if rank not in self._lots:
            cards, placed = naturals_of(self.hand, rank), self.aimed.get(rank, ())
            site, free = _site(self._state.rules, self._team, rank, placed, self._terms)
            self._lots[rank] = Lot(site, free, len(cards), self._values[cards[0]] if cards else 0)
        return self._lots[rank]

    def lots(self) -> list[Lot]:
        return [*map(self.lot, self.ranks)]

    def staying_in(self, wild_values: Sequence[int], points: int, most_to_lay: int) -> StayingIn:
        """The search for melds that lay no more spare cards than that."""
        lots = self.lots()
        keep = sum([lot.spare for lot in lots]) + len(wild_values) - most_to_lay
        return StayingIn(self.limits, lots, wild_values, points, keep)

    def running_down(self, wild_values: Sequence[int], points: int) -> RunningDown | None:
        """The search for melds that keep less, as they earn a packet or go out, if any could."""
        lots = self.lots()
        in_play = sum([lot.spare for lot in lots]) + len(self.wilds)
        goal = self._goal(lots) if in_play > self.most_to_lay else None
        kept = self._held - in_play
        return goal and RunningDown(self.limits, lots, wild_values, points, kept, goal)

    def _goal(self, lots: Sequence[Lot]) -> Goal | None:
        state, most = self._state, most_books(self.limits, lots, len(self.wilds))
        if must_earn_packet(state, state.turn):
            count = books_to_earn(state)
            if most < count:
                return None
            wanted = BookCounts(count, count, count)
            return Goal(
                (0,), wanted, lambda books: sum(books) >= count, [0] * len(lots), any_kind=True
            )
        needs = books_to_go_out(state.rules, state.round_number)
        if most < sum(needs.kinds) or not needs.ranks.keys() <= set(self.ranks):
            return None
        if partners_fault(state, self._team, state.turn):
            return None
        last_cards = tuple(
            held for held in (0, 1) if leads_out(state.rules, held, self._terms.drawn)
        )
        own_books = [needs.ranks.get(rank, 0) for rank in self.ranks]
        return Goal(last_cards, needs.most_of_use(), needs.kinds_met_by, own_books)


def _solve(task: Task, points: int) -> list[Use] | None:
    wild_values = task.wild_values
    from_wilds = points - sum([lot.spare * lot.value for lot in task.lots()])
    if sum(wild_values) < from_wilds:
        return None
    # Small budgets first: they are quick, and the answer then wastes no wilds.
    for budget in (*range(min(_FEW_WILDS, len(wild_values))), len(wild_values)):
        if sum(spending := wild_values[:budget]) >= from_wilds:
            uses = task.staying_in(spending, points, task.most_to_lay).uses()
            if uses is not None:
                return uses
    search = task.running_down(wild_values, points)
    return search.uses() if search else None


def split_rank(
    rules: RuleSet, team: Team, rank: Rank, placed: Sequence[Placement]
) -> list[Group] | None:
    """Groups that lay one rank's placements, judged by the rules for melds alone."""
    if any(misplaced(rules, team, *placement, ()) for placement in placed):
        return None
    site, free = _site(rules, team, rank, placed, NO_TAKE)
    split = splits(rules._lookups.limits, site, *free, NO_BOOKS).get(NO_BOOKS)
    return None if split is None else _groups(team, rank, placed, [], split)


def misplaced(
    rules: RuleSet, team: Team, card: Card, rank: Rank, book: int | None, sealed: Sequence[int]
) -> bool:
    """Whether the card cannot go there, whatever goes with it."""
    if card_fault(rules, rank, (card,)):
        return True
    return book is not None and (
        book_fault(rules, team, book, (card,), sealed) is not None
        or team.books[book].rank is not rank
    )


def _ranks_in_play(
    rules: RuleSet,
    team: Team,
    aimed: Iterable[Rank],
    hand: Hand,
    wilds: int,
) -> list[Rank]:
    """The ranks that could take a card or that hold a book: those aimed at first."""
    fewest = max(FEWEST_NATURALS, SMALLEST_MELD - wilds)
    ranks = list(aimed)
    for cards in hand[:TWOS]:
        if len(cards) >= fewest:
            ranks.append(cards[0].rank)
    for meld in team.melds:
        ranks.append(meld.rank)
    for book in team.books:
        ranks.append(book.rank)
    if rules._lookups.wilds_meld_alone and wilds >= SMALLEST_MELD:
        ranks.append(JOKER)
    return list(dict.fromkeys(ranks))


def _aimed_at(placed: Sequence[Placement], book: int | None) -> list[Card]:
    return [each.card for each in placed if each.book == book]


def _site(
    rules: RuleSet, team: Team, rank: Rank, placed: Sequence[Placement], terms: Terms
) -> tuple[Site, Counts]:
    """A rank's table, with the cards placed on named books; and the other cards placed."""
    counts: dict[int | None, Counts] = {}
    for place, book in enumerate(team.books):
        if book.rank is rank:
            counts[place] = len(book.cards) - book.wild_count, book.wild_count
    is_sealed = bool(terms.sealed) and any(place in terms.sealed for place in counts)
    for card, _, named in placed:
        naturals, wilds = counts.get(named, _NO_CARDS)
        counts[named] = (naturals, wilds + 1) if card.is_wild else (naturals + 1, wilds)
    free, meld = counts.pop(None, _NO_CARDS), open_meld(team, rank)
    started = (len(meld.cards) - meld.wild_count, meld.wild_count) if meld else _NO_CARDS
    books, clean = tuple(counts.values()), rules._lookups.first_clean.get(rank)
    return Site(rank is JOKER, started, books, clean, is_sealed, rank is terms.joined), free


def _groups(
    team: Team, rank: Rank, placed: Sequence[Placement], added: Sequence[Card], split: Split
) -> list[Group]:
    """Deal real cards into a split's pieces, in the order given."""
    free = [*_aimed_at(placed, None), *added] if placed else added
    if len(split) == 1 and split[0].book is None and len(free) == len(placed) + len(added):
        return [shared_group(rank, *free)]
    naturals: Iterator[Card] = (card for card in free if not card.is_wild)
    wilds: Iterator[Card] = (card for card in free if card.is_wild)
    places = books_of_rank(team, rank)
    on_books = {place: _aimed_at(placed, place) for place in places}
    groups = []
    for piece in split:
        cards = [*islice(naturals, piece.naturals), *islice(wilds, piece.wilds)]
        if piece.book is None:
            groups.append(Group(cards, rank))
        else:
            on_books[places[piece.book]] += cards
    return [Group(cards, book=place) for place, cards in on_books.items() if cards] + groups
