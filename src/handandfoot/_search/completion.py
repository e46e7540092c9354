"""Completing a meld or pile take: from cards to the solver's counts, and back to groups."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from handandfoot._cards.card import JOKER, TWO, Card, Rank
from handandfoot._rulebook.books import books_to_go_out
from handandfoot._rulebook.going_out import may_finish_with, partners_fault
from handandfoot._rulebook.keeping import ALWAYS_ENOUGH_TO_KEEP, fewest_to_keep, keep_fault
from handandfoot._rulebook.melding import book_fault, card_fault, lay_group, open_meld
from handandfoot._rulebook.opening import movers_minimum
from handandfoot._rulebook.pile import cards_taken, prices, why_blocked
from handandfoot._rulebook.seating import moving_team
from handandfoot._rules.ruleset import RuleSet
from handandfoot._search.hands import Hand, meldable, shared_group
from handandfoot._search.solver import Goal, Lot, Use, solve
from handandfoot._search.splits import NO_BOOKS, Counts, Site, Split, splits
from handandfoot._state.game import Game
from handandfoot._state.view import View
from handandfoot._table.groups import Group, meld_rank
from handandfoot._table.melds import FEWEST_NATURALS, SMALLEST_MELD
from handandfoot._table.seats import Team

_EMPTY_SITE = Site()
_FEW_WILDS = 3


class Placement(NamedTuple):
    """A card assigned to a rank, and perhaps to one of that rank's books."""

    card: Card
    rank: Rank
    book: int | None = None


def finish_take(
    state: Game | View, placed: Sequence[Placement], spare: Sequence[Card], kept: int = 0
) -> tuple[Group, ...] | None:
    """As `finish`, for a pile take. The first of `placed` is the top card."""
    team = moving_team(state)
    if why_blocked(state, team):
        return None
    top = placed[0]
    kept += cards_taken(state) - 1
    for price in prices(state, team, state._mover_hand()):
        paid, others, left = [top], list(placed[1:]), list(spare)
        for rank in price.ranks:
            # A card already placed on this rank pays before one from the hand does.
            if there := [
                each for each in others if (each.card.rank, each.rank) == (rank, top.rank)
            ]:
                paid.append(there[0])
                others.remove(there[0])
            elif held := [card for card in left if card.rank is rank]:
                paid.append(Placement(held[0], top.rank))
                left.remove(held[0])
        if len(paid) <= len(price.ranks):
            continue
        if price.finishes_meld:
            groups = _finish_after(state, team, paid, others, left, kept)
        else:
            groups = finish(state, team, [*paid, *others], left, kept)
        if groups:
            return groups
    return None


def _finish_after(
    state: Game | View,
    team: Team,
    first: Sequence[Placement],
    placed: Sequence[Placement],
    spare: Sequence[Card],
    kept: int,
) -> tuple[Group, ...] | None:
    """As `finish`, for an opened team that must begin by laying `first` as one group."""
    group = Group([each.card for each in first], first[0].rank)
    after = lay_group(state.rules, team, group)
    if not isinstance(after, Team) or any(each.book is not None for each in (*first, *placed)):
        return None
    if not placed and not keep_fault(state, after, len(spare) + kept):
        return (group,)
    rest = finish(state, after, placed, spare, kept)
    return rest and (group, *rest)


def top_card(state: Game | View) -> Placement:
    return Placement(state.pile[0], meld_rank(state.pile[0].rank))


def finish(
    state: Game | View,
    team: Team,
    placed: Sequence[Placement],
    spare: Sequence[Card],
    kept: int = 0,
) -> tuple[Group, ...] | None:
    """Groups that legally lay all of `placed` and any of `spare`, or `None` if none do.

    `spare` is sorted, and `kept` counts other cards that the mover will hold. The groups lay
    at least one card, few wilds, and otherwise as many naturals as they can.
    """
    rules, values = state.rules, state.rules._lookups.values
    points = movers_minimum(state)
    aimed: dict[Rank, list[Placement]] = {}
    for placement in placed:
        if _misplaced(rules, team, placement):
            return None
        aimed.setdefault(placement.rank, []).append(placement)
        points -= values[placement.card]
    if points <= 0 and not placed:  # any one card will do, even if it is worth nothing
        points, values = 1, dict.fromkeys(spare, 1)

    naturals = meldable(rules, spare)
    wilds = naturals.pop(JOKER, []) + naturals.pop(TWO, [])
    wilds.sort(key=values.__getitem__, reverse=True)
    ranks = _ranks_in_play(rules, team, aimed, naturals, len(wilds))
    kept += len(spare) - len(wilds)
    lots = []
    for rank in ranks:
        cards = naturals.get(rank, ())
        site, free = _site(team, rank, aimed.get(rank, ()))
        lots.append(Lot(site, free, len(cards), values[cards[0]] if cards else 0))
        kept -= len(cards)

    uses = _solve(state, team, lots, [values[card] for card in wilds], kept, max(0, points))
    if uses is None:
        return None
    groups: list[Group] = []
    for rank, use in zip(ranks, uses, strict=True):
        if use.split or rank in aimed:
            added = [*naturals.get(rank, ())[: use.naturals], *wilds[: use.wilds]]
            del wilds[: use.wilds]
            groups += _groups(team, rank, aimed.get(rank, ()), added, use.split)
    return tuple(groups)


def _solve(
    state: Game | View, team: Team, lots: list[Lot], wild_values: list[int], kept: int, points: int
) -> list[Use] | None:
    rules = state.rules
    from_wilds = points - sum([lot.spare * lot.value for lot in lots])
    if sum(wild_values) < from_wilds:
        return None
    kept += ALWAYS_ENOUGH_TO_KEEP - fewest_to_keep(state)  # the solver always asks for two
    staying_in = Goal(points, (ALWAYS_ENOUGH_TO_KEEP,))
    # Small budgets first: they are quick, and the answer then wastes no wilds.
    for budget in (*range(min(_FEW_WILDS, len(wild_values))), len(wild_values)):
        spending, unspent = wild_values[:budget], len(wild_values) - budget
        if sum(spending) >= from_wilds:
            uses = solve(rules._lookups.limits, lots, spending, kept + unspent, staying_in)
            if uses is not None:
                return uses
    if kept >= ALWAYS_ENOUGH_TO_KEEP or partners_fault(state, team, state.turn):
        return None
    last_cards = tuple(held for held in (0, 1) if may_finish_with(rules, held))
    going_out = Goal(points, last_cards, books_to_go_out(rules, state.round_number))
    return solve(rules._lookups.limits, lots, wild_values, kept, going_out)


def split_rank(
    rules: RuleSet, team: Team, rank: Rank, placed: Sequence[Placement]
) -> list[Group] | None:
    """Groups that lay one rank's placements, judged by the rules for melds alone."""
    if any(_misplaced(rules, team, placement) for placement in placed):
        return None
    site, free = _site(team, rank, placed)
    split = splits(rules._lookups.limits, site, *free, NO_BOOKS).get(NO_BOOKS)
    return None if split is None else _groups(team, rank, placed, [], split)


def _misplaced(rules: RuleSet, team: Team, placement: Placement) -> bool:
    card, rank, book = placement
    if card_fault(rules, rank, (card,)):
        return True
    return book is not None and (
        book_fault(rules, team, book, (card,)) is not None or team.books[book].rank is not rank
    )


def _ranks_in_play(
    rules: RuleSet,
    team: Team,
    aimed: Iterable[Rank],
    naturals: Hand,
    wilds: int,
) -> list[Rank]:
    """The ranks that could take a card or that hold a book: those aimed at first."""
    fewest = max(FEWEST_NATURALS, SMALLEST_MELD - wilds)
    ranks = list(aimed)
    for rank, cards in naturals.items():
        if len(cards) >= fewest:
            ranks.append(rank)
    for meld in team.melds:
        ranks.append(meld.rank)
    for book in team.books:
        ranks.append(book.rank)
    if rules._lookups.wilds_meld_alone and wilds >= SMALLEST_MELD:
        ranks.append(JOKER)
    return list(dict.fromkeys(ranks))


def _counts(cards: Sequence[Card]) -> Counts:
    wilds = len([card for card in cards if card.is_wild])
    return len(cards) - wilds, wilds


def _aimed_at(placed: Sequence[Placement], book: int | None) -> list[Card]:
    return [each.card for each in placed if each.book == book]


def _books_of(team: Team, rank: Rank) -> list[int]:
    return [place for place, book in enumerate(team.books) if book.rank is rank]


def _site(team: Team, rank: Rank, placed: Sequence[Placement]) -> tuple[Site, Counts]:
    """A rank's table, with the cards placed on named books; and the other cards placed."""
    if not (placed or team.has_opened or rank is JOKER):
        return _EMPTY_SITE, (0, 0)
    meld = open_meld(team, rank)
    books = tuple(
        _counts([*team.books[place].cards, *_aimed_at(placed, place)])
        for place in _books_of(team, rank)
    )
    site = Site(rank is JOKER, _counts(meld.cards if meld else ()), books)
    return site, _counts(_aimed_at(placed, None))


def _groups(
    team: Team, rank: Rank, placed: Sequence[Placement], added: Sequence[Card], split: Split
) -> list[Group]:
    """Deal real cards into a split's pieces, in the order given."""
    free = [*_aimed_at(placed, None), *added] if placed else added
    if len(split) == 1 and split[0].book is None and len(free) == len(placed) + len(added):
        return [shared_group(rank, *free)]
    naturals: Iterator[Card] = (card for card in free if not card.is_wild)
    wilds: Iterator[Card] = (card for card in free if card.is_wild)
    places = _books_of(team, rank)
    on_books = {place: _aimed_at(placed, place) for place in places}
    groups = []
    for piece in split:
        cards = [*islice(naturals, piece.naturals), *islice(wilds, piece.wilds)]
        if piece.book is None:
            groups.append(Group(cards, rank))
        else:
            on_books[places[piece.book]] += cards
    return [Group(cards, book=place) for place, cards in on_books.items() if cards] + groups
