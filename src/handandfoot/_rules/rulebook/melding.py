"""Melding: where a group goes, and what a meld may hold."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence

from handandfoot._cards.card import JOKER, RANK_ORDER, THREE, Card, Rank
from handandfoot._rules.rulebook.faults import Fault
from handandfoot._rules.rulebook.meld_limits import Cleanness, MeldLimits
from handandfoot._rules.rulebook.rules import Rules
from handandfoot._table.builders import build_book, build_meld, build_team
from handandfoot._table.groups import Group
from handandfoot._table.melds import FEWEST_NATURALS, SMALLEST_MELD, Meld
from handandfoot._table.seats import Team


def lay_groups(
    rules: Rules, team: Team, groups: Sequence[Group], sealed: Container[int] = ()
) -> Team | None:
    """The team after the groups are laid in order. `faults_in` says why there is none.

    `sealed` holds the indexes of any books that this action may not add to.
    """
    for group in groups:
        laid = lay_group(rules, team, group, sealed)
        if isinstance(laid, Fault):
            return None
        team = laid
    return team


def faults_in(
    rules: Rules, team: Team, groups: Sequence[Group], sealed: Container[int]
) -> Iterator[Fault]:
    """What is wrong with each group, judged by the team's melds and books before any is laid."""
    after, spoiled = team, set()  # after a fault, nobody can say what that meld would hold
    for group in groups:
        rank = target_rank(after, group)
        if rank is not None and rank in spoiled:
            yield from filter(None, [card_fault(rules, rank, group.cards)])
        elif isinstance(laid := lay_group(rules, after, group, sealed), Fault):
            yield _as_things_stand(rules, team, laid, group, rank)
            spoiled.add(rank)
        else:
            after = laid


def _as_things_stand(
    rules: Rules, team: Team, fault: Fault, group: Group, rank: Rank | None
) -> Fault:
    """The same fault, without speaking of a meld or book that only an earlier group would make."""
    facts = fault.facts
    if "book" in facts and group.book is not None:
        return missing_book_fault(team, group.book) or fault
    on_new_book = "book" in facts and facts["book"] not in range(len(team.books))
    if rank is None or not (on_new_book or fault.cause == "no-room"):
        return fault
    meld = open_meld(team, rank)
    room = {"rank": rank, "room": room_in(rules, meld), "size": len(meld.cards) if meld else 0}
    if not on_new_book:
        return Fault("no-room", **facts | room)
    if room["room"] is None:
        return Fault("wild-after-finishing", card=facts["card"], rank=rank)
    if rules._lookups.limits.one_per_rank:
        return Fault("no-second-meld", card=facts["card"], **room)
    return Fault("left-over", card=facts["card"], **room, needed=SMALLEST_MELD)


def lay_group(rules: Rules, team: Team, group: Group, sealed: Container[int] = ()) -> Team | Fault:
    cards, lookups = group.cards, rules._lookups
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
    meld = open_meld(team, rank)
    joins_meld = meld is not None and group.book is None
    place = None if joins_meld else target_book(rules, team, group, rank)
    if place is not None:
        fault = book_fault(rules, team, place, cards, sealed)
        return fault or _grow_book(rules, team, place, cards, wilds)
    if meld is not None:
        if rank is THREE and lookups.threes_go_out:  # nothing is added to the last threes
            return three_fault(rules, cards[0])
        cards, wilds = meld.cards + cards, meld.wild_count + wilds
    size, most_wilds = len(cards), lookups.most_wilds
    clean = stays_clean(rules, team, rank, None) if wilds else None
    plainly_fits = SMALLEST_MELD <= size < len(most_wilds) and wilds <= most_wilds[size]
    if (clean or not plainly_fits) and (
        fault := shape_fault(lookups.limits, rank, size, wilds, clean)
    ):
        if meld is not None and fault.cause == "larger-than-book":
            return Fault("no-room", **fault.facts, room=room_in(rules, meld), size=len(meld.cards))
        return fault
    return _with_meld(lookups.limits, team, rank, cards, wilds, meld)


def target_rank(team: Team, group: Group) -> Rank | None:
    """The rank that a group is aimed at, or `None` for wilds aimed at no real book."""
    if group.book is None:
        return group.rank
    return team.books[group.book].rank if group.book < len(team.books) else group.rank


def target_book(rules: Rules, team: Team, group: Group, rank: Rank) -> int | None:
    """The index of the book that a group is aimed at, or `None` if it goes to a meld."""
    if group.book is not None:
        return group.book
    starts_meld = rules._lookups.limits.starts_meld_beside_book(len(group.cards))
    return None if starts_meld or open_meld(team, rank) is not None else newest_book(team, rank)


def open_meld(team: Team, rank: Rank) -> Meld | None:
    for meld in team.melds:
        if meld.rank is rank:
            return meld
    return None


def books_of_rank(team: Team, rank: Rank) -> list[int]:
    """Their indexes, oldest first."""
    return [place for place, book in enumerate(team.books) if book.rank is rank]


def newest_book(team: Team, rank: Rank) -> int | None:
    return max(books_of_rank(team, rank), default=None)


def repeated_ranks(rules: Rules, ranks: Iterable[Rank]) -> list[Rank]:
    """Given the ranks of a team's melds and books, those of which it has too many."""
    most = rules._lookups.limits.most_of_a_rank()
    return [rank for rank, count in Counter(ranks).items() if count > most]


def stays_clean(rules: Rules, team: Team, rank: Rank, place: int | None) -> Cleanness | None:
    """Why no wild may join the book at `place`, or for `None` the meld of this rank."""
    clean = rules._lookups.first_clean.get(rank)
    is_later = clean == "first" and place != min(books_of_rank(team, rank), default=None)
    return None if is_later else clean


def room_in(rules: Rules, meld: Meld | None) -> int | None:
    """How many more cards a meld can take in one group, or `None` for any number."""
    limits = rules._lookups.limits
    return (
        None if limits.books_grow else limits.short_of_book(0 if meld is None else len(meld.cards))
    )


def card_fault(rules: Rules, rank: Rank, cards: Sequence[Card]) -> Fault | None:
    """Why these cards could never go on a meld of this rank."""
    lookups, stray = rules._lookups, None
    for card in cards:
        if not card.is_wild:
            if card not in lookups.naturals:
                return _threes_fault(rules, rank, cards, card)
            if card.rank is not rank and stray is None:
                stray = card
    if rank is THREE and not lookups.threes_meld:
        return three_fault(rules, None)
    if stray is not None:
        return Fault("stray-card", card=stray, rank=rank)
    if rank is JOKER and not lookups.wilds_meld_alone:
        return Fault("wilds-alone", rank=rank)
    return None


def _threes_fault(rules: Rules, rank: Rank, cards: Sequence[Card], three: Card) -> Fault | None:
    """For cards with a `three` that is no natural. `last_threes` says when such a meld is laid."""
    only_black = rank is THREE and all(
        each.rank is THREE and not each.is_red_three for each in cards
    )
    if not (rules._lookups.threes_go_out and only_black and len(cards) >= SMALLEST_MELD):
        return three_fault(rules, three)
    if rules._lookups.limits.makes_book(len(cards)):
        return Fault(
            "threes-never-a-book", rank=rank, needed=rules.book_size - 1, actual=len(cards)
        )
    return None


def three_fault(rules: Rules, three: Card | None) -> Fault:
    """That this three cannot be melded here. `None` stands for wilds that are aimed at threes."""
    if THREE not in rules._lookups.meld_ranks:
        return Fault("three-melded", card=three, rank=THREE)
    is_red = three is not None and three.is_red_three
    return Fault("red-three-melded" if is_red else "threes-only-going-out", card=three, rank=THREE)


def missing_book_fault(team: Team, place: int) -> Fault | None:
    count = len(team.books)
    return None if place < count else Fault("no-such-book", book=place, book_count=count)


def book_fault(
    rules: Rules, team: Team, place: int, cards: Sequence[Card], sealed: Container[int] = ()
) -> Fault | None:
    """Why that book takes no such cards, however many they are."""
    if fault := missing_book_fault(team, place):
        return fault
    book, limits = team.books[place], rules._lookups.limits
    for card in cards:
        if not limits.book_takes(book.kind, wild=card.is_wild):
            facts = {"card": card, "rank": book.rank, "book": place}
            if len(cards) >= SMALLEST_MELD or limits.one_per_rank or open_meld(team, book.rank):
                return Fault("book-takes-no-wilds" if limits.books_grow else "book-full", **facts)
            return Fault(
                "too-few-beside-wildless-book" if limits.books_grow else "too-few-beside-book",
                **facts,
                needed=SMALLEST_MELD,
                actual=len(cards),
            )
    if place in sealed:
        return Fault("take-onto-book", card=cards[0], rank=book.rank, book=place)
    return None


def shape_fault(
    limits: MeldLimits, rank: Rank, size: int, wilds: int, clean: Cleanness | None = None
) -> Fault | None:
    """Why a meld or book of this rank cannot hold `size` cards, `wilds` of them wild."""
    if size < SMALLEST_MELD:
        return too_small(rank, size)
    if size > limits.book_size and not limits.books_grow:
        return Fault("larger-than-book", rank=rank, needed=limits.book_size, actual=size)
    if wilds and clean:
        return Fault(
            "first-book-clean" if clean == "first" else "clean-only",
            rank=rank,
            needed=0,
            actual=wilds,
        )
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
    rules: Rules, team: Team, place: int, cards: tuple[Card, ...], wilds: int
) -> Team | Fault:
    book, limits = team.books[place], rules._lookups.limits
    cards, clean = book.cards + cards, stays_clean(rules, team, book.rank, place)
    if fault := shape_fault(limits, book.rank, len(cards), book.wild_count + wilds, clean):
        return fault
    grown = build_book(book.rank, cards, book.wild_count + wilds)
    books = (*team.books[:place], grown, *team.books[place + 1 :])
    return build_team(team.seats, team.melds, books, team.red_threes)


def _with_meld(
    limits: MeldLimits,
    team: Team,
    rank: Rank,
    cards: tuple[Card, ...],
    wilds: int,
    old: Meld | None,
) -> Team:
    """The team with these cards in place of its `old` meld: as a meld, or as its newest book."""
    melds, books, place = [*team.melds], team.books, 0
    if old is None:
        while place < len(melds) and RANK_ORDER[melds[place].rank] < RANK_ORDER[rank]:
            place += 1
    else:
        while melds[place] is not old:
            place += 1
        del melds[place]
    if limits.makes_book(len(cards)):
        books = (*books, build_book(rank, cards, wilds))
    else:
        melds.insert(place, build_meld(rank, cards, wilds))
    return build_team(team.seats, tuple(melds), books, team.red_threes)
