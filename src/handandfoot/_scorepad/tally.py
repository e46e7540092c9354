"""What one team has at the end of a round played with real cards, and its score."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from attrs import field, fields, frozen

from handandfoot._base.arguments import require_int, require_type, wrong_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.frozen_mapping import FrozenMapping
from handandfoot._cards.card import FACES, JOKER, THREE, Card, Rank, Suit
from handandfoot._cards.deck import MOST_CARDS
from handandfoot._cards.notation import meld_name
from handandfoot._rules.options.card_values import value_key
from handandfoot._rules.options.declarations import RANK_KEYS
from handandfoot._rules.options.kinds import MOST_POINTS
from handandfoot._rules.rulebook.books import KindAndRank, books_to_go_out
from handandfoot._rules.rulebook.melding import card_fault, repeated_ranks, shape_fault
from handandfoot._rules.rulebook.rules import points_of
from handandfoot._rules.rulebook.scoring import score_counts
from handandfoot._rules.rulebook.stock import most_packs
from handandfoot._rules.ruleset import RuleSet
from handandfoot._scorepad.tally_notation import read_held, read_melds
from handandfoot._state.violations import ViolationCode
from handandfoot._table.melds import Book, BookKind, Meld, as_notation, book_kind
from handandfoot._table.scores import Score
from handandfoot._wording.refusals import violation_of
from handandfoot._wording.sentences import missing_books

_MOST_SUBTOTAL = MOST_CARDS * MOST_POINTS
_NO_BOOKS: Mapping[str, int] = {}
_CLEAN, _DIRTY, _WILD = BookKind
# Counted beside the keys of card_values.
_MELDED, _MELDED_WILD, _CLEAN_BOOK = "melded_card", "melded_wild", "clean_book"


class TallyError(HandAndFootError):
    """Knows the field and the team at fault, so that a file's reader can name the cell.

    For too many books of one rank, the field is that rank.
    """

    def __init__(self, message: str, field: str = "", team: int = 0) -> None:
        super().__init__(message)
        self.field = field
        self.team = team


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except HandAndFootError as error:
        raise TallyError(str(error), name) from None


def _to_melds(melds: Sequence[Meld | Book] | Meld | Book | str) -> str:
    return as_notation("melds", melds)


def _to_held(held: Meld | Book | str) -> str:
    return as_notation("held", held)


def _to_rank_books(books: Mapping[str, int]) -> Mapping[str, int]:
    if not isinstance(books, Mapping):
        raise wrong_type("rank_books", "a mapping", books)
    if not books:
        return FrozenMapping()
    counts: Counter[Rank] = Counter()
    with _blaming("rank_books"):
        for key, count in books.items():
            rank = Rank(key)
            if rank not in RANK_KEYS:
                raise HandAndFootError(f"rank_books takes the ranks 3 to A, not {rank}")
            counts[rank] += require_int(f"rank_books['{rank}']", count, 0, MOST_CARDS)
    return FrozenMapping((rank, counts[Rank(rank)]) for rank in RANK_KEYS if counts[Rank(rank)])


@frozen(repr=False)
class Tally:
    """What one team has at the end of a round played with real cards.

    Write down the cards, or give the counts and subtotals. If you give some of each they are
    added together, so enter each card only once.
    In the cards a rank alone will do (``K K K 2``), and so will a repeat (``Kx7``).

    :raises HandAndFootError: for bad notation, and for a negative count or subtotal.

    >>> hf.Tally(melds="Kx7 / 9 9 2", held="4 3R", dirty_books=1)
    Tally(melds='Kx7 / 9 9 2', held='4 3R', dirty_books=1)
    """

    melds: str = field(default="", converter=_to_melds)
    """The team's melds and books, split by ``/``. A group with enough cards counts as a book. A
    :class:`Meld`, a :class:`Book` or a list of them may be given, and is kept as text."""
    red_threes: int = 0
    """How many red threes it set aside."""
    held: str = field(default="", converter=_to_held)
    """The cards left in its members' hands, knees and feet. A three needs its colour:
    ``3R`` or ``3B``, or a suit."""
    went_out: bool = False
    """Whether one of its members went out."""
    extra: int = 0
    """Any other points, such as a bonus for a perfect cut. May be negative."""
    clean_books: int = field(default=0, kw_only=True)
    """Clean books, beyond those in :attr:`melds` and :attr:`rank_books`."""
    dirty_books: int = field(default=0, kw_only=True)
    """Dirty books, beyond those in :attr:`melds`."""
    wild_books: int = field(default=0, kw_only=True)
    """Wild books, beyond those in :attr:`melds`."""
    rank_books: Mapping[str, int] = field(default=_NO_BOOKS, kw_only=True, converter=_to_rank_books)
    """Clean books by rank, such as ``{"7": 1}``, for :attr:`RuleSet.rank_book_bonuses` and
    :attr:`RuleSet.rank_books_to_go_out`. Do not count them in :attr:`clean_books` too."""
    book_points: int = field(default=0, kw_only=True)
    """The values of the cards in the books that are given as counts, without the books' bonuses.
    They score only under :attr:`RuleSet.score_cards_in_books`."""
    meld_points: int = field(default=0, kw_only=True)
    """The values of melded cards, beyond those in :attr:`melds` and :attr:`book_points`."""
    held_points: int = field(default=0, kw_only=True)
    """The values of cards held, beyond those in :attr:`held`, as a positive number."""

    def __attrs_post_init__(self) -> None:
        require_type("went_out", self.went_out, bool)
        for name, read in (("melds", read_melds), ("held", read_held)):
            with _blaming(name):
                read(getattr(self, name))
        for name, (low, high) in _BOUNDS.items():
            value = getattr(self, name)
            if type(value) is not int or not low <= value <= high:
                with _blaming(name):
                    require_int(name, require_int(name, value, low), high=high)

    def __repr__(self) -> str:
        """Only the fields that were filled in."""
        filled = [name for name in TALLY_FIELDS if getattr(self, name)]
        return f"Tally({', '.join(f'{name}={getattr(self, name)!r}' for name in filled)})"


TALLY_FIELDS = tuple(entry.name for entry in fields(Tally))
_BOUNDS = {
    **dict.fromkeys(("red_threes", "clean_books", "dirty_books", "wild_books"), (0, MOST_CARDS)),
    **dict.fromkeys(("book_points", "meld_points", "held_points"), (0, _MOST_SUBTOTAL)),
    "extra": (-_MOST_SUBTOTAL, _MOST_SUBTOTAL),
}


def score_tally(rules: RuleSet, tally: Tally, round_number: int = 1) -> Score:
    """Score one team's round, line by line, exactly as a :class:`Game` would.

    `round_number` matters where the bonus or the books for going out differ from round to round.

    :raises HandAndFootError: if the rules have no such round, or the tally is impossible
        under them: an illegal meld, going out without the books, or more cards than
        the packs hold.

    >>> tally = hf.Tally(clean_books=2, dirty_books=1, meld_points=340, held_points=45)
    >>> hf.score_tally(hf.KITCHEN_TABLE, tally).total
    1595
    """
    require_type("rules", rules, RuleSet)
    require_type("tally", tally, Tally)
    require_int("round_number", round_number, 1, rules._lookups.last_round)
    require_enough_cards(rules, [tally])
    return score_within_packs(rules, tally, round_number)


def score_within_packs(rules: RuleSet, tally: Tally, round_number: int) -> Score:
    """`score_tally`, for a tally that has passed `require_enough_cards`."""
    with _blaming("melds"):
        table = _written_table(rules, tally.melds)
    books = table.books + _counted_books(rules, tally)
    _require_each_rank(rules, table, books)
    if tally.book_points and not books:
        raise TallyError("book_points is for the cards in books, and there are none", "book_points")
    if tally.red_threes and not rules._lookups.set_aside:
        raise TallyError(
            "these rules set no red threes aside: count them with the cards held", "red_threes"
        )
    if tally.went_out and (lacking := books_to_go_out(rules, round_number).missing(books)):
        raise TallyError(f"going out needs {missing_books(lacking)} under these rules", "went_out")
    return score_counts(
        rules,
        round_number,
        books=books,
        book_points=table.book_points + tally.book_points,
        meld_points=sum(table.melds.values()) + tally.meld_points,
        held_points=points_of(rules, read_held(tally.held).elements()) + tally.held_points,
        red_threes=tally.red_threes,
        has_opened=bool(books or table.melds or tally.meld_points),
        went_out=tally.went_out,
        extra=tally.extra,
    )


def require_enough_cards(rules: RuleSet, tallies: Sequence[Tally]) -> None:
    """Refuse tallies that together hold more cards than a game of the most players has."""
    lookups = rules._lookups
    supply = _supply(
        most_packs(rules),
        rules.jokers_per_pack,
        lookups.naturals,
        rules.book_size,
        lookups.threes_go_out,
    )
    used = dict.fromkeys(supply, 0)
    for tally in tallies:
        for _, key, count in _cards_used(rules, tally):
            used[key] += count
            if used[key] > supply[key]:
                raise TallyError(
                    f"that makes {used[key]:,} {_plural(key)}, and the packs hold at most "
                    f"{supply[key]:,}",
                    *_largest_claim(rules, tallies, key),
                )


def _largest_claim(rules: RuleSet, tallies: Sequence[Tally], key: str) -> tuple[str, int]:
    """The field and the team that use most of these cards: the likeliest to be a slip."""
    _, team, name = max(
        (count, team, name)
        for team, tally in enumerate(tallies)
        for name, each, count in _cards_used(rules, tally)
        if each == key
    )
    return name, team


@lru_cache(maxsize=16)
def _supply(
    packs: int, jokers: int, naturals: frozenset[Card], book_size: int, threes_go_out: bool
) -> Mapping[str, int]:
    supply: Counter[str] = Counter()
    for card in FACES:
        supply[value_key(card)] += packs * (jokers if card.rank is JOKER else 1)
    by_rank = [supply[key] for key in set(map(value_key, naturals))]
    supply[_MELDED_WILD] = supply["2"] + supply["joker"]
    supply[_MELDED] = sum(by_rank) + supply[_MELDED_WILD] + supply["black_three"] * threes_go_out
    supply[_CLEAN_BOOK] = sum(cards // book_size for cards in by_rank)
    return supply


def _plural(key: str) -> str:
    return f"{key.replace('_', ' ')}s" if "_" in key else Rank(key).plural


def _cards_used(rules: RuleSet, tally: Tally) -> Iterator[tuple[str, str, int]]:
    """Each field's claim on the packs: the field, the kind of card, and how many."""
    for group in read_melds(tally.melds):
        yield from (("melds", value_key(card), count) for card, count in group.items())
        yield "melds", _MELDED, group.total()
        yield "melds", _MELDED_WILD, sum(count for card, count in group.items() if card.is_wild)
    yield from (("held", value_key(card), count) for card, count in read_held(tally.held).items())
    yield "red_threes", "red_three", tally.red_threes
    for rank, count in tally.rank_books.items():
        yield rank, value_key(Card(Rank(rank), Suit.SPADES)), count * rules.book_size
        yield rank, _MELDED, count * rules.book_size
    for name in ("clean_books", "dirty_books", "wild_books"):
        yield name, _MELDED, getattr(tally, name) * rules.book_size
    yield "clean_books", _CLEAN_BOOK, tally.clean_books + sum(tally.rank_books.values())
    yield "dirty_books", _MELDED_WILD, tally.dirty_books
    yield "wild_books", _MELDED_WILD, tally.wild_books * rules.book_size


class _Written(NamedTuple):
    books: list[KindAndRank]
    book_points: int
    melds: dict[Rank, int]
    """The points in each unfinished meld."""
    with_wilds: set[Rank]


def _written_table(rules: RuleSet, text: str) -> _Written:
    books: list[KindAndRank] = []
    book_points, melds, with_wilds = 0, {}, set()
    for group in read_melds(text):
        cards = list(group.elements())
        rank = next((card.rank for card in group if not card.is_wild), JOKER)
        wilds = sum(count for card, count in group.items() if card.is_wild)
        _require_meld(rules, rank, cards, wilds)
        if wilds:
            with_wilds.add(rank)
        if rules._lookups.limits.makes_book(len(cards)):
            books.append((book_kind(len(cards) - wilds, wilds), rank))
            book_points += points_of(rules, cards)
        elif rank in melds:
            raise HandAndFootError(f"a team has only one unfinished meld of {meld_name(rank)}")
        else:
            melds[rank] = points_of(rules, cards)
    return _Written(books, book_points, melds, with_wilds)


def _require_each_rank(rules: RuleSet, table: _Written, books: Sequence[KindAndRank]) -> None:
    """The rules on one rank's melds together. A counted clean book may be of any rank."""
    lookups = rules._lookups
    ranks = [*table.melds, *(rank for _, rank in books)]
    for rank in repeated_ranks(rules, filter(None, ranks)):
        is_written = rank in table.melds or any(rank is each for _, each in table.books)
        place = "melds" if is_written else "wild_books" if rank is JOKER else rank.value
        raise TallyError(f"these rules allow only one meld of {meld_name(rank)}", place)
    most = lookups.limits.most_of_a_rank() * len(lookups.natural_ranks)
    last_threes = lookups.threes_go_out and THREE in table.melds
    if len(ranks) - ranks.count(JOKER) - last_threes > most:
        place = "dirty_books" if (_DIRTY, None) in books else "clean_books"
        raise TallyError(f"these rules allow one meld of each rank, which is {most} in all", place)
    lacking = sorted(
        rank
        for rank in table.with_wilds & lookups.first_clean.keys()
        if (_CLEAN, rank) not in books
    )
    if len(lacking) > books.count((_CLEAN, None)):
        raise TallyError(
            f"wilds join {meld_name(lacking[-1])} only after a clean book of them", "melds"
        )


def _require_meld(rules: RuleSet, rank: Rank, cards: Sequence[Card], wilds: int) -> None:
    lookups = rules._lookups
    always_clean = lookups.first_clean.get(rank) == "always"
    fault = card_fault(rules, rank, cards) or shape_fault(
        lookups.limits, rank, len(cards), wilds, "always" if always_clean else None
    )
    if fault is None:
        return
    violation = violation_of(fault)
    if violation.code is ViolationCode.MIXED_RANKS and violation.card:
        # The engine's own words would name a suit that nobody wrote.
        raise HandAndFootError(
            f"{violation.card.rank.plural} do not belong in a meld of {meld_name(rank)}: "
            "put / between melds"
        )
    raise HandAndFootError(violation.message)


def _counted_books(rules: RuleSet, tally: Tally) -> list[KindAndRank]:
    if tally.wild_books and not rules._lookups.wilds_meld_alone:
        raise TallyError("these rules have no wild books", "wild_books")
    if "3" in tally.rank_books and not rules._lookups.threes_meld:
        raise TallyError("these rules have no books of threes", "3")
    if tally.dirty_books and not rules._lookups.limits.allows_dirty_books():
        raise TallyError("these rules have no dirty books", "dirty_books")
    return [
        *[(_CLEAN, None)] * tally.clean_books,
        *[(_DIRTY, None)] * tally.dirty_books,
        *[(_WILD, JOKER)] * tally.wild_books,
        *[(_CLEAN, Rank(rank)) for rank, count in tally.rank_books.items() for _ in range(count)],
    ]
