"""The exact search for a legal meld, over counts of cards.

Ranks affect each other only through the wilds that they share, the opening's points,
the cards kept back and the books for going out. So a search works back from the last rank,
and tabulates what the ranks from each one on can still achieve. Those tables give a meld
without any backtracking. With what the earlier ranks can reach, they also say at once whether
there would still be a meld if one rank's cards were placed differently.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, product
from math import inf, prod
from typing import NamedTuple, TypeAlias

from handandfoot._rules.rulebook.books import BookCounts
from handandfoot._rules.rulebook.meld_limits import MeldLimits
from handandfoot._search.splits import NO_BOOKS, Counts, Site, Split, Splits, splits

Costs: TypeAlias = tuple[tuple[int, int], ...]
"""The spare wilds, and the spare cards in all, of each way. Later ones have more and fewer."""

_FREE: Costs = ((0, 0),)
_CACHE_SIZE = 8192


class Lot(NamedTuple):
    """One rank's part in the search."""

    site: Site
    placed: Counts  # must be laid
    spare: int  # naturals that may be laid too
    value: int  # of each natural

    def with_card(self, *, wild: bool, book: int | None = None) -> "Lot":
        """With a wild or one of its spare naturals placed, perhaps on one of `Site.books`."""
        site, placed, spare, value = self
        naturals, wilds = placed if book is None else site.books[book]
        more = (naturals, wilds + 1) if wild else (naturals + 1, wilds)
        if book is None:
            placed = more
        else:
            books = [*site.books[:book], more, *site.books[book + 1 :]]
            # Only the first is special. With the rest in order, like books share cached answers.
            site = site._replace(books=(books[0], *sorted(books[1:])))
        return Lot(site, placed, spare if wild else spare - 1, value)


class Use(NamedTuple):
    """One thing to do with a lot: the spare cards that it lays, and how."""

    naturals: int
    wilds: int
    books: BookCounts
    split: Split


class Goal(NamedTuple):
    """What lets a hand run down to its last card, or to none."""

    may_keep: tuple[int, ...]  # how many cards may stay in the hand
    books: BookCounts  # more than these are of no use
    books_suffice: Callable[[BookCounts], bool]  # which more books never make false
    own_books: Sequence[int]  # for each lot, clean books that then count for nothing else
    any_kind: bool = False  # only the number of books matters


class StayingIn:
    """Melds whose spare cards are worth `points`, and that leave `keep` of them in the hand.

    Wilds are spent in the order of `wild_values`, which must be highest first.
    """

    def __init__(
        self,
        limits: MeldLimits,
        lots: Sequence[Lot],
        wild_values: Sequence[int],
        points: int,
        keep: int,
    ) -> None:
        self._limits, self._lots, self._points = limits, lots, points
        self._wilds, self._keep = len(wild_values), max(0, keep)
        worth = [*accumulate(wild_values, initial=0)]
        # Before each lot, by the cards yet to keep and the wilds spent: the most points to come.
        after = [
            [most if self._wilds - spent >= short else -inf for spent, most in enumerate(worth)]
            for short in range(self._keep + 1)
        ]
        self._ahead = [after]
        for lot in reversed(lots):
            rows = [[-inf] * len(worth) for _ in after]
            for use in self._menu(lot):
                gain, left = use.naturals * lot.value, lot.spare - use.naturals
                for short, row in enumerate(rows):
                    for spent, more in enumerate(after[max(0, short - left)][use.wilds :]):
                        if gain + more > row[spent]:
                            row[spent] = gain + more
            self._ahead.insert(0, after := rows)

    def uses(self) -> list[Use] | None:
        """A use for each lot, with few wilds and then many naturals, if there is such a meld."""
        if self._ahead[0][self._keep][0] < self._points:
            return None
        chosen, state = [], (self._keep, 0, 0)
        for lot, ahead in zip(self._lots, self._ahead[1:], strict=True):
            use, state = next(
                (use, (short, spent, points))
                for use, short, spent, points in self._steps(lot, *state)
                if points + ahead[short][spent] >= self._points
            )
            chosen.append(use)
        return chosen

    def allows(self, index: int, lot: Lot) -> bool:
        """Whether there is such a meld with `lot` in place of the one at `index`."""
        ahead = self._ahead[index + 1]
        needed = self._points - (self._lots[index].spare - lot.spare) * lot.value
        return any(
            points + ahead[short][spent] >= needed
            for state, so_far in self._reached[index].items()
            for _, short, spent, points in self._steps(lot, *state, so_far)
        )

    @cached_property
    def _reached(self) -> list[dict[tuple[int, int], int]]:
        """Before each lot, by the cards yet to keep and the wilds spent: the most points so far."""
        tables = [{(self._keep, 0): 0}]
        for lot in self._lots[:-1]:
            table: dict[tuple[int, int], int] = {}
            for state, so_far in tables[-1].items():
                for _, short, spent, points in self._steps(lot, *state, so_far):
                    if points > table.get((short, spent), -1):
                        table[short, spent] = points
            tables.append(table)
        return tables

    def _steps(
        self, lot: Lot, short: int, spent: int, points: int
    ) -> Iterator[tuple[Use, int, int, int]]:
        for use in self._menu(lot):
            if spent + use.wilds > self._wilds:
                return
            still_short = max(0, short - lot.spare + use.naturals)
            yield use, still_short, spent + use.wilds, points + use.naturals * lot.value

    def _menu(self, lot: Lot) -> tuple[Use, ...]:
        return _uses(self._limits, lot, self._wilds, self._keep)


class RunningDown:
    """Melds whose spare cards are worth `points`, and that meet the `goal`.

    `kept` counts the cards that stay in the hand whatever is chosen.

    Books multiply the states, so a set of states is the bits of one number. A state's bit
    has a digit each for its clean, dirty and wild books, the wilds spent and the naturals left.
    The digits have room for any sum, so a use moves every state at once, by a shift.
    """

    def __init__(
        self,
        limits: MeldLimits,
        lots: Sequence[Lot],
        wild_values: Sequence[int],
        points: int,
        kept: int,
        goal: Goal,
    ) -> None:
        self._limits, self._lots, self._goal, self._wilds = limits, lots, goal, len(wild_values)
        self._surplus = sum([lot.spare * lot.value for lot in lots]) + sum(wild_values) - points
        self._may_leave_one = not kept and 1 in goal.may_keep

        most = most_books(limits, lots, self._wilds + 1)  # `allows` may be asked about one more
        clean, dirty, wild = goal.books
        self._digits = (
            BookCounts(most + 1, 1, 1)
            if goal.any_kind
            else BookCounts(
                *(min(most, n) + 1 for n in (clean * len(lots), dirty * len(lots), wild))
            )
        )
        self._per_wild = prod(self._digits)
        self._per_natural = self._per_wild * (2 * self._wilds + 1)
        affordable = (1 << self._per_wild * (self._wilds + 1)) - 1
        self._possible = affordable | affordable << self._per_natural

        # Before each lot, the states from which the goal can be met.
        enough, all_spent = self._enough_books(), self._wilds * self._per_wild
        after = enough << all_spent if kept in goal.may_keep and self._surplus >= 0 else 0
        if self._may_leave_one:
            after |= enough << all_spent + self._per_natural
            if wild_values and wild_values[-1] <= self._surplus:
                after |= enough << all_spent - self._per_wild
        self._ahead = [after]
        for index in reversed(range(len(lots))):
            before = 0
            for _, shift in self._menu(index, lots[index]):
                before |= after >> shift
            self._ahead.insert(0, after := before & self._possible)

    def uses(self) -> list[Use] | None:
        """As `StayingIn.uses`."""
        if not self._ahead[0] & 1:
            return None
        chosen, state = [], 0
        for index, ahead in enumerate(self._ahead[1:]):
            use, state = next(
                (use, state + shift)
                for use, shift in self._menu(index, self._lots[index])
                if ahead >> state + shift & 1
            )
            chosen.append(use)
        return chosen

    def allows(self, index: int, lot: Lot) -> bool:
        """As `StayingIn.allows`."""
        reached, ahead = self._reached[index], self._ahead[index + 1]
        return bool(reached and ahead) and any(
            ahead >> shift & reached for _, shift in self._menu(index, lot)
        )

    @cached_property
    def _reached(self) -> list[int]:
        """Before each lot, the states that the earlier ones can lead to."""
        tables = [1]
        for index, lot in enumerate(self._lots[:-1]):
            after = 0
            for _, shift in self._menu(index, lot):
                after |= tables[-1] << shift
            tables.append(after & self._possible)
        return tables

    def _enough_books(self) -> int:
        digits, states = self._digits, 0
        for wild, dirty in product(range(digits.wild), range(digits.dirty)):
            fewest = self._fewest_clean(dirty, wild)
            states |= (1 << digits.clean) - (1 << fewest) << self._shift(BookCounts(0, dirty, wild))
        return states

    def _fewest_clean(self, dirty: int, wild: int) -> int:
        return bisect_left(
            range(self._digits.clean),
            True,
            key=lambda clean: self._goal.books_suffice(BookCounts(clean, dirty, wild)),
        )

    def _shift(self, books: BookCounts) -> int:
        if self._goal.any_kind:
            return sum(books)
        return books.clean + self._digits.clean * (books.dirty + self._digits.dirty * books.wild)

    def _menu(self, index: int, lot: Lot) -> Iterator[tuple[Use, int]]:
        """By rising wilds and then falling naturals, each use with its shift."""
        own = self._goal.own_books[index]
        wanted = self._goal.books._replace(clean=own) if own else self._goal.books
        may_leave = self._may_leave_one and lot.spare and lot.value <= self._surplus
        for wilds in range(_most_wilds(self._limits, lot, self._wilds) + 1):
            for left in range(2 if may_leave else 1):
                naturals = lot.spare - left
                shift = wilds * self._per_wild + left * self._per_natural
                for books, split in _ways(self._limits, lot, naturals, wilds, wanted).items():
                    if not own or books.clean == own:
                        counted = books._replace(clean=0) if own else books
                        yield Use(naturals, wilds, counted, split), shift + self._shift(counted)


def most_books(limits: MeldLimits, lots: Sequence[Lot], wilds: int) -> int:
    """No meld leaves the team more books than this."""
    cards = wilds + sum([sum(lot.site.meld) + sum(lot.placed) + lot.spare for lot in lots])
    return sum([len(lot.site.books) for lot in lots]) + cards // limits.book_size


@lru_cache(maxsize=_CACHE_SIZE)
def cheapest(limits: MeldLimits, lot: Lot, spare_wilds: int) -> Costs:
    """What a lot must add to lay the cards that are placed."""
    found, fewest = [], lot.spare + spare_wilds + 1
    for wilds in range(_most_wilds(limits, lot, spare_wilds) + 1):
        if wilds >= fewest:
            break
        for naturals in range(min(_most_naturals(limits, lot, wilds) + 1, fewest - wilds)):
            if _ways(limits, lot, naturals, wilds, NO_BOOKS):
                found.append((wilds, fewest := wilds + naturals))
                break
    return tuple(found)


def together(first: Costs, second: Costs, spare_wilds: int) -> Costs:
    """What two lots must add between them."""
    if second == _FREE:
        return first
    found: list[tuple[int, int]] = []
    for wilds, cards in sorted((a + c, b + d) for (a, b), (c, d) in product(first, second)):
        if wilds <= spare_wilds and not (found and found[-1][1] <= cards):
            found.append((wilds, cards))
    return tuple(found)


@lru_cache(maxsize=_CACHE_SIZE)
def _uses(limits: MeldLimits, lot: Lot, spare_wilds: int, keep: int) -> tuple[Use, ...]:
    """What a lot can do, by rising wilds and then falling naturals, whatever its books.

    Laying fewer naturals is worth trying only until `keep` of them stay in the hand.
    """
    uses = []
    for wilds in range(_most_wilds(limits, lot, spare_wilds) + 1):
        for naturals in range(_most_naturals(limits, lot, wilds), -1, -1):
            if ways := _ways(limits, lot, naturals, wilds, NO_BOOKS):
                uses.append(Use(naturals, wilds, NO_BOOKS, ways[NO_BOOKS]))
                if lot.spare - naturals >= keep:
                    break
    return tuple(uses)


def _ways(limits: MeldLimits, lot: Lot, naturals: int, wilds: int, wanted: BookCounts) -> Splits:
    return splits(limits, lot.site, lot.placed[0] + naturals, lot.placed[1] + wilds, wanted)


def _most_naturals(limits: MeldLimits, lot: Lot, wilds: int) -> int:
    """Where books grow, whatever is laid takes more naturals: if all cannot go, fewer cannot."""
    hopeless = limits.books_grow and not _ways(limits, lot, lot.spare, wilds, NO_BOOKS)
    return 0 if hopeless else lot.spare


def _most_wilds(limits: MeldLimits, lot: Lot, spare_wilds: int) -> int:
    site = lot.site
    if site.is_wild or not limits.naturals_per_wild:
        return spare_wilds
    naturals = lot.spare + lot.placed[0] + site.meld[0] + sum([book[0] for book in site.books])
    return min(spare_wilds, naturals)  # wilds never outnumber naturals
