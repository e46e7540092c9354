"""Melding: where a group goes, and what a meld may hold."""

from collections.abc import Sequence

from handandfoot._base.phrases import counted
from handandfoot._cards.card import JOKER, RANK_ORDER, THREE, Card, Rank
from handandfoot._cards.notation import meld_name
from handandfoot._rules.meld_limits import FEWEST_NATURALS, SMALLEST_MELD, MeldLimits
from handandfoot._rules.ruleset import RuleSet
from handandfoot._state.actions import Group
from handandfoot._state.builders import build_meld, build_team
from handandfoot._state.violations import Violation, ViolationCode
from handandfoot._table.melds import Book, Meld
from handandfoot._table.seats import Team

_CHECKING_ORDER = list(ViolationCode)


def lay_groups(rules: RuleSet, team: Team, groups: Sequence[Group]) -> Team | Violation:
    """The team's table after the groups are laid in order, or why they cannot be."""
    after = team
    for group in groups:
        laid = lay_group(rules, after, group)
        if isinstance(laid, Violation):
            return _first_fault(rules, team, groups)
        after = laid
    return after


def _first_fault(rules: RuleSet, team: Team, groups: Sequence[Group]) -> Violation:
    """Of the faults in several groups, the one whose code is checked first."""
    faults: list[Violation] = []
    spoiled = set()  # after a fault, nobody can say what that rank's meld would hold
    for group in groups:
        rank = target_rank(team, group)
        if rank is not None and rank in spoiled:
            faults.extend(filter(None, [card_fault(rules, rank, group.cards)]))
        elif isinstance(laid := lay_group(rules, team, group), Violation):
            faults.append(laid)
            spoiled.add(rank)
        else:
            team = laid
    return min(faults, key=lambda fault: _CHECKING_ORDER.index(fault.code))


def lay_group(rules: RuleSet, team: Team, group: Group) -> Team | Violation:
    cards = group.cards
    rank = group.rank if group.book is None else target_rank(team, group)
    if rank is None:
        return _no_such_book(team, group.book)
    if fault := card_fault(rules, rank, cards):
        return fault
    if group.rank is not rank and group.rank is not None:
        return _wrong_book(rank, group.rank)
    wilds = 0
    for card in cards:
        wilds += card.is_wild
    meld = open_meld(team, rank)
    place = target_book(team, group, rank, meld)
    if place is not None:
        return book_fault(rules, team, place, cards) or _grow_book(rules, team, place, cards, wilds)
    if meld is not None:
        cards, wilds = meld.cards + cards, meld.wild_count + wilds
    if fault := shape_fault(rules._limits, rank, len(cards), wilds):
        return fault
    return _with_meld(rules, team, rank, cards, wilds)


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


def room_in(rules: RuleSet, meld: Meld | None) -> int | None:
    """How many more cards a meld can take in one group, or `None` for any number."""
    if rules.book_growth != "closed":
        return None
    return rules.book_size - (len(meld.cards) if meld else 0)


def book_takes(limits: MeldLimits, rank: Rank, *, wild: bool) -> bool:
    """Whether a finished book of this rank takes a wild, or a natural."""
    if limits.book_growth == "naturals":
        return not wild or rank is JOKER
    return limits.book_growth == "any"


def card_fault(rules: RuleSet, rank: Rank, cards: Sequence[Card]) -> Violation | None:
    """Why these cards could never go on a meld of this rank."""
    stray = None
    for card in cards:
        if card.rank is THREE:
            return _three_melded(card)
        if card.rank is not rank and not card.is_wild and stray is None:
            stray = card
    if rank is THREE:
        return _three_melded(None)
    if stray is not None:
        return Violation(
            code=ViolationCode.MIXED_RANKS,
            message=f"{stray} does not belong in a meld of {meld_name(rank)}.",
            card=stray,
            rank=rank,
        )
    if rank is JOKER and not rules.wild_melds:
        return Violation(
            code=ViolationCode.WILD_MELD_NOT_ALLOWED,
            message="Wilds alone are not a meld in these rules: add them to a meld of naturals.",
            rank=rank,
        )
    return None


def book_fault(rules: RuleSet, team: Team, place: int, cards: Sequence[Card]) -> Violation | None:
    """Why that book takes no such cards, whatever it holds."""
    if place >= len(team.books):
        return _no_such_book(team, place)
    rank = team.books[place].rank
    for card in cards:
        if not book_takes(rules._limits, rank, wild=card.is_wild):
            what = "no more cards" if rules.book_growth == "closed" else "no wilds"
            too_few = f", and a new meld needs {SMALLEST_MELD} cards"
            return Violation(
                code=ViolationCode.BOOK_CLOSED,
                message=f"The book of {meld_name(rank)} takes {what}"
                f"{too_few if len(cards) < SMALLEST_MELD else ''}.",
                card=card,
                rank=rank,
            )
    return None


def shape_fault(limits: MeldLimits, rank: Rank, size: int, wilds: int) -> Violation | None:
    """Why a meld or book of this rank cannot hold `size` cards, `wilds` of them wild."""
    if size < SMALLEST_MELD:
        return too_small(rank, size)
    if size > limits.book_size and limits.book_growth == "closed":
        return Violation(
            code=ViolationCode.MELD_TOO_LARGE,
            message=f"A book holds {limits.book_size} cards; "
            f"that would put {size} in the meld of {meld_name(rank)}.",
            rank=rank,
            needed=limits.book_size,
            actual=size,
        )
    if wilds and rank is not JOKER and wilds > limits.most_wilds(size):
        return _too_many_wilds(limits, rank, size - wilds, wilds)
    return None


def too_small(rank: Rank | None, size: int) -> Violation:
    return Violation(
        code=ViolationCode.MELD_TOO_SMALL,
        message=f"A new meld needs at least {SMALLEST_MELD} cards; this has {size or 'none'}.",
        rank=rank,
        needed=SMALLEST_MELD,
        actual=size,
    )


def _too_many_wilds(limits: MeldLimits, rank: Rank, naturals: int, wilds: int) -> Violation:
    allowed = wilds
    while allowed and allowed > limits.most_wilds(naturals + allowed):
        allowed -= 1
    if naturals < FEWEST_NATURALS:
        message = f"A meld needs at least two {meld_name(rank)}; this has {naturals or 'none'}."
    else:
        most = f"at most {counted(allowed, 'wild')}" if allowed else "no wilds"
        message = f"A meld with {naturals} {meld_name(rank)} takes {most}; this has {wilds}."
    return Violation(
        code=ViolationCode.TOO_MANY_WILDS, message=message, rank=rank, needed=allowed, actual=wilds
    )


def _three_melded(card: Card | None) -> Violation:
    return Violation(
        code=ViolationCode.UNMELDABLE_CARD,
        message="Threes are never melded.",
        card=card,
        rank=THREE,
    )


def _wrong_book(rank: Rank, named: Rank) -> Violation:
    return Violation(
        code=ViolationCode.MIXED_RANKS,
        message=f"That is a book of {meld_name(rank)}, not of {meld_name(named)}.",
        rank=rank,
    )


def _no_such_book(team: Team, place: int | None) -> Violation:
    return Violation(
        code=ViolationCode.BOOK_CLOSED,
        message=f"There is no book {place}: your team has {counted(len(team.books), 'book')}, "
        "counted from 0.",
    )


def _grow_book(
    rules: RuleSet, team: Team, place: int, cards: tuple[Card, ...], wilds: int
) -> Team | Violation:
    book = team.books[place]
    cards = book.cards + cards
    if fault := shape_fault(rules._limits, book.rank, len(cards), book.wild_count + wilds):
        return fault
    grown = Book(rank=book.rank, cards=cards)
    books = (*team.books[:place], grown, *team.books[place + 1 :])
    return build_team(team.seats, team.melds, books, team.red_threes)


def _with_meld(rules: RuleSet, team: Team, rank: Rank, cards: tuple[Card, ...], wilds: int) -> Team:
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
    if len(cards) >= rules.book_size:
        books = (*books, Book(rank=rank, cards=cards))
    else:
        melds.insert(place, build_meld(rank, cards, wilds))
    return build_team(team.seats, tuple(melds), books, team.red_threes)
