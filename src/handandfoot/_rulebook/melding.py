"""Melding: where a group goes, and what a meld may hold."""

from collections.abc import Iterator, Sequence

from handandfoot._cards.card import JOKER, RANK_ORDER, THREE, Card, Rank
from handandfoot._rulebook.faults import Fault
from handandfoot._rulebook.lookups import Rules
from handandfoot._rulebook.meld_limits import MeldLimits
from handandfoot._table.builders import build_meld, build_team
from handandfoot._table.groups import Group
from handandfoot._table.melds import FEWEST_NATURALS, SMALLEST_MELD, Book, Meld
from handandfoot._table.seats import Team


def lay_groups(rules: Rules, team: Team, groups: Sequence[Group]) -> Team | None:
    """The team's table after the groups are laid in order. `faults_in` says why there is none."""
    for group in groups:
        laid = lay_group(rules, team, group)
        if isinstance(laid, Fault):
            return None
        team = laid
    return team


def faults_in(rules: Rules, team: Team, groups: Sequence[Group]) -> Iterator[Fault]:
    """What is wrong with each group, told of the table as it stands before any is laid."""
    after, spoiled = team, set()  # after a fault, nobody can say what that meld would hold
    for group in groups:
        rank = target_rank(after, group)
        if rank is not None and rank in spoiled:
            yield from filter(None, [card_fault(rules, rank, group.cards)])
        elif isinstance(laid := lay_group(rules, after, group), Fault):
            yield _as_things_stand(rules, team, laid, rank)
            spoiled.add(rank)
        else:
            after = laid


def _as_things_stand(rules: Rules, team: Team, fault: Fault, rank: Rank | None) -> Fault:
    """The same fault, without speaking of a book that only an earlier group would make."""
    facts = fault.facts
    if fault.cause == "no-such-book":
        return Fault(fault.cause, **facts | {"book_count": len(team.books)})
    if rank is None or "book" not in facts or facts["book"] in range(len(team.books)):
        return fault
    room = room_in(rules, open_meld(team, rank))
    if room is None:
        return Fault("wild-after-finishing", card=facts["card"], rank=rank)
    return Fault("left-over", card=facts["card"], rank=rank, room=room, needed=SMALLEST_MELD)


def lay_group(rules: Rules, team: Team, group: Group) -> Team | Fault:
    cards = group.cards
    rank = group.rank if group.book is None else target_rank(team, group)
    if rank is None:
        return Fault("no-such-book", book=group.book, book_count=len(team.books))
    if fault := card_fault(rules, rank, cards):
        return fault
    if group.rank is not rank and group.rank is not None:
        return Fault("book-of-another-rank", rank=rank, named=group.rank)
    wilds = 0
    for card in cards:
        wilds += card.is_wild
    meld, limits = open_meld(team, rank), rules._lookups.limits
    place = target_book(team, group, rank, meld)
    if place is not None:
        return book_fault(rules, team, place, cards) or _grow_book(
            limits, team, place, cards, wilds
        )
    if meld is not None:
        cards, wilds = meld.cards + cards, meld.wild_count + wilds
    size, most_wilds = len(cards), rules._lookups.most_wilds
    plainly_fits = SMALLEST_MELD <= size < len(most_wilds) and wilds <= most_wilds[size]
    if not plainly_fits and (fault := shape_fault(limits, rank, size, wilds)):
        if meld is not None and fault.cause == "larger-than-book":
            return Fault("no-room", **fault.facts, room=room_in(rules, meld))
        return fault
    return _with_meld(limits, team, rank, cards, wilds)


def target_rank(team: Team, group: Group) -> Rank | None:
    """The rank that a group is aimed at, or `None` for wilds aimed at no real book."""
    if group.book is None:
        return group.rank
    return team.books[group.book].rank if group.book < len(team.books) else group.rank


def target_book(team: Team, group: Group, rank: Rank, meld: Meld | None) -> int | None:
    """The place of the book that a group is aimed at, or `None` if it goes to a meld."""
    if group.book is not None:
        return group.book
    if meld is None and len(group.cards) < SMALLEST_MELD:
        return newest_book(team, rank)
    return None


def open_meld(team: Team, rank: Rank) -> Meld | None:
    for meld in team.melds:
        if meld.rank is rank:
            return meld
    return None


def newest_book(team: Team, rank: Rank) -> int | None:
    for place in reversed(range(len(team.books))):
        if team.books[place].rank is rank:
            return place
    return None


def room_in(rules: Rules, meld: Meld | None) -> int | None:
    """How many more cards a meld can take in one group, or `None` for any number."""
    limits = rules._lookups.limits
    return None if limits.books_grow else limits.short_of_book(len(meld.cards) if meld else 0)


def card_fault(rules: Rules, rank: Rank, cards: Sequence[Card]) -> Fault | None:
    """Why these cards could never go on a meld of this rank."""
    lookups, stray = rules._lookups, None
    for card in cards:
        if not card.is_wild:
            if card not in lookups.naturals:
                return Fault("three-melded", card=card, rank=THREE)
            if card.rank is not rank and stray is None:
                stray = card
    if rank is THREE and rank not in lookups.meld_ranks:
        return Fault("three-melded", card=None, rank=THREE)
    if stray is not None:
        return Fault("stray-card", card=stray, rank=rank)
    if rank is JOKER and not lookups.wilds_meld_alone:
        return Fault("wilds-alone", rank=rank)
    return None


def book_fault(rules: Rules, team: Team, place: int, cards: Sequence[Card]) -> Fault | None:
    """Why that book takes no such cards, however many they are."""
    if place >= len(team.books):
        return Fault("no-such-book", book=place, book_count=len(team.books))
    book, limits = team.books[place], rules._lookups.limits
    for card in cards:
        if not limits.book_takes(book.kind, wild=card.is_wild):
            facts = {"card": card, "rank": book.rank, "book": place}
            if len(cards) >= SMALLEST_MELD:
                return Fault("book-takes-no-wilds" if limits.books_grow else "book-full", **facts)
            cause = "too-few-beside-wildless-book" if limits.books_grow else "too-few-beside-book"
            return Fault(cause, **facts, needed=SMALLEST_MELD, actual=len(cards))
    return None


def shape_fault(limits: MeldLimits, rank: Rank, size: int, wilds: int) -> Fault | None:
    """Why a meld or book of this rank cannot hold `size` cards, `wilds` of them wild."""
    if size < SMALLEST_MELD:
        return too_small(rank, size)
    if size > limits.book_size and not limits.books_grow:
        return Fault("larger-than-book", rank=rank, needed=limits.book_size, actual=size)
    naturals = size - wilds
    if not wilds or rank is JOKER or limits.carries(naturals, wilds):
        return None
    if naturals < FEWEST_NATURALS:
        return Fault("too-few-naturals", rank=rank, naturals=naturals, needed=0, actual=wilds)
    allowed = max(count for count in range(wilds) if limits.carries(naturals, count))
    return Fault("wild-limit", rank=rank, naturals=naturals, needed=allowed, actual=wilds)


def too_small(rank: Rank | None, size: int) -> Fault:
    return Fault("too-few-cards", rank=rank, needed=SMALLEST_MELD, actual=size)


def _grow_book(
    limits: MeldLimits, team: Team, place: int, cards: tuple[Card, ...], wilds: int
) -> Team | Fault:
    book = team.books[place]
    cards = book.cards + cards
    if fault := shape_fault(limits, book.rank, len(cards), book.wild_count + wilds):
        return fault
    grown = Book(rank=book.rank, cards=cards)
    books = (*team.books[:place], grown, *team.books[place + 1 :])
    return build_team(team.seats, team.melds, books, team.red_threes)


def _with_meld(
    limits: MeldLimits, team: Team, rank: Rank, cards: tuple[Card, ...], wilds: int
) -> Team:
    """The team with these cards as its meld of that rank, or as its newest book."""
    melds, books = [*team.melds], team.books
    place, order = 0, RANK_ORDER[rank]
    for meld in melds:
        if meld.rank is rank:
            del melds[place]
            break
        if RANK_ORDER[meld.rank] > order:
            break
        place += 1
    if limits.makes_book(len(cards)):
        books = (*books, Book(rank=rank, cards=cards))
    else:
        melds.insert(place, build_meld(rank, cards, wilds))
    return build_team(team.seats, tuple(melds), books, team.red_threes)
