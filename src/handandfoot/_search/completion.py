"""Completing a meld or pile take: from cards to the solver's counts, and back to groups."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from handandfoot._cards.card import JOKER, Card, Rank
from handandfoot._rules.rulebook.books import BookCounts, books_to_go_out
from handandfoot._rules.rulebook.going_out import partners_fault
from handandfoot._rules.rulebook.keeping import (
    ALWAYS_ENOUGH_TO_KEEP,
    fewest_to_keep,
    keep_fault,
    leads_out,
)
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
from handandfoot._rules.rulebook.seating import moving_team
from handandfoot._rules.ruleset import RuleSet
from handandfoot._search.hands import JOKERS, TWOS, Hand, meldable, naturals_of, shared_group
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


def complete_take(
    state: Game | View, placed: Sequence[Placement], spare: Sequence[Card], kept: int = 0
) -> tuple[Group, ...] | None:
    """As `complete_lay`, for a pile take. The first of `placed` is the top card."""
    team = moving_team(state)
    if why_blocked(state, team):
        return None
    top = placed[0]
    terms = take_terms(state, team)
    for price in prices(state, team, state._mover_hand()):
        paid, others, left = [top], list(placed[1:]), list(spare)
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
        if len(paid) <= len(price.ranks):
            continue
        if price.finishes_meld:
            groups = _complete_after(state, team, paid, others, left, kept, terms)
        else:
            groups = complete_lay(state, team, [*paid, *others], left, kept, terms)
        if groups:
            return groups
    return None


def _complete_after(
    state: Game | View,
    team: Team,
    first: Sequence[Placement],
    placed: Sequence[Placement],
    spare: Sequence[Card],
    kept: int,
    terms: Terms,
) -> tuple[Group, ...] | None:
    """As `complete_lay`, for an opened team that must begin by laying `first` as one group."""
    group = Group([each.card for each in first], first[0].rank)
    after = lay_group(state.rules, team, group)
    if not isinstance(after, Team) or any(each.book is not None for each in (*first, *placed)):
        return None
    if not placed and not keep_fault(state, after, len(spare) + kept + terms.arriving, terms.drawn):
        return (group,)
    rest = complete_lay(state, after, placed, spare, kept, terms)
    return rest and (group, *rest)


def top_card(state: Game | View) -> Placement:
    return Placement(state.pile[0], meld_rank(state.pile[0].rank))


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
    rules, values = state.rules, state.rules._lookups.values
    points = movers_minimum(state)
    aimed: dict[Rank, list[Placement]] = {}
    for placement in placed:
        if _misplaced(rules, team, placement, terms.sealed):
            return None
        aimed.setdefault(placement.rank, []).append(placement)
        points -= values[placement.card]
    if points <= 0 and not placed:  # any one card will do, even if it is worth nothing
        points, values = 1, dict.fromkeys(spare, 1)

    hand = meldable(rules, spare)
    wilds = sorted([*hand[JOKERS], *hand[TWOS]], key=values.__getitem__, reverse=True)
    ranks = ranks_in_play(rules, team, aimed, hand, len(wilds))
    kept += terms.arriving + len(spare) - len(wilds)
    lots = {}
    for rank in ranks:
        cards = naturals_of(hand, rank)
        site, free = _site(rules, team, rank, aimed.get(rank, ()), terms.sealed)
        lots[rank] = Lot(site, free, len(cards), values[cards[0]] if cards else 0)
        kept -= len(cards)

    wild_values = [values[card] for card in wilds]
    uses = _solve(state, team, lots, wild_values, kept, terms.drawn, max(0, points))
    if uses is None:
        return None
    groups: list[Group] = []
    for rank, use in zip(ranks, uses, strict=True):
        if use.split or rank in aimed:
            added = [*naturals_of(hand, rank)[: use.naturals], *wilds[: use.wilds]]
            del wilds[: use.wilds]
            groups += _groups(team, rank, aimed.get(rank, ()), added, use.split)
    return tuple(groups)


def _solve(
    state: Game | View,
    team: Team,
    lots: dict[Rank, Lot],
    wild_values: list[int],
    kept: int,
    drawn: int,
    points: int,
) -> list[Use] | None:
    limits, listed = state.rules._lookups.limits, list(lots.values())
    from_wilds = points - sum([lot.spare * lot.value for lot in listed])
    if sum(wild_values) < from_wilds:
        return None
    # The solver always asks for two, so any that need not be kept count as kept.
    to_spare = kept + drawn + ALWAYS_ENOUGH_TO_KEEP - fewest_to_keep(state)
    staying_in = Goal(points, (ALWAYS_ENOUGH_TO_KEEP,))
    # Small budgets first: they are quick, and the answer then wastes no wilds.
    for budget in (*range(min(_FEW_WILDS, len(wild_values))), len(wild_values)):
        spending, unspent = wild_values[:budget], len(wild_values) - budget
        if sum(spending) >= from_wilds:
            uses = solve(limits, listed, spending, to_spare + unspent, staying_in)
            if uses is not None:
                return uses
    if to_spare >= ALWAYS_ENOUGH_TO_KEEP:
        return None
    if must_earn_packet(state, state.turn):
        count = books_to_earn(state)
        earning = Goal(
            points, (0,), BookCounts(count, count, count), lambda books: sum(books) >= count
        )
        return solve(limits, listed, wild_values, kept, earning)
    needs = books_to_go_out(state.rules, state.round_number)
    if partners_fault(state, team, state.turn) or not needs.ranks.keys() <= lots.keys():
        return None
    listed = [lot._replace(own_books=needs.ranks.get(rank, 0)) for rank, lot in lots.items()]
    last_cards = tuple(held for held in (0, 1) if leads_out(state.rules, held, drawn))
    going_out = Goal(points, last_cards, needs.most_of_use(), needs.kinds_met_by)
    return solve(limits, listed, wild_values, kept, going_out)


def split_rank(
    rules: RuleSet, team: Team, rank: Rank, placed: Sequence[Placement]
) -> list[Group] | None:
    """Groups that lay one rank's placements, judged by the rules for melds alone."""
    if any(_misplaced(rules, team, placement, ()) for placement in placed):
        return None
    site, free = _site(rules, team, rank, placed, ())
    split = splits(rules._lookups.limits, site, *free, NO_BOOKS).get(NO_BOOKS)
    return None if split is None else _groups(team, rank, placed, [], split)


def _misplaced(rules: RuleSet, team: Team, placement: Placement, sealed: Sequence[int]) -> bool:
    card, rank, book = placement
    if card_fault(rules, rank, (card,)):
        return True
    return book is not None and (
        book_fault(rules, team, book, (card,), sealed) is not None
        or team.books[book].rank is not rank
    )


def ranks_in_play(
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


def _counts(cards: Sequence[Card]) -> Counts:
    wilds = len([card for card in cards if card.is_wild])
    return len(cards) - wilds, wilds


def _aimed_at(placed: Sequence[Placement], book: int | None) -> list[Card]:
    return [each.card for each in placed if each.book == book]


def _site(
    rules: RuleSet, team: Team, rank: Rank, placed: Sequence[Placement], sealed: Sequence[int]
) -> tuple[Site, Counts]:
    """A rank's table, with the cards placed on named books; and the other cards placed."""
    first_clean = rank in rules._lookups.first_clean
    if not (placed or team.has_opened or rank is JOKER or first_clean):
        return _EMPTY_SITE, (0, 0)
    meld, places = open_meld(team, rank), books_of_rank(team, rank)
    site = Site(
        is_wild=rank is JOKER,
        meld=_counts(meld.cards if meld else ()),
        books=tuple(
            _counts([*team.books[each].cards, *_aimed_at(placed, each)]) for each in places
        ),
        first_clean=first_clean,
        sealed=any(place in sealed for place in places),
    )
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
