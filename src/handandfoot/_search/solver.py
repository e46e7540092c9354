"""The exact search for a legal meld, over counts of cards.

Ranks affect each other only through the wilds that they share, the opening's points,
the cards kept back and the books for going out. So a depth-first search takes one rank
at a time, drops a branch that cannot reach the points, and never retries a dead end.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from handandfoot._rules.rulebook.books import BookCounts
from handandfoot._rules.rulebook.keeping import ALWAYS_ENOUGH_TO_KEEP
from handandfoot._rules.rulebook.meld_limits import MeldLimits
from handandfoot._search.splits import NO_BOOKS, Counts, Site, Split, add_books, splits


class Lot(NamedTuple):
    """One rank's part in the search."""

    site: Site
    placed: Counts  # must be laid
    spare: int  # naturals that may be laid too
    value: int  # of each natural
    own_books: int = 0  # clean books that it must have, which then count for nothing else


class Use(NamedTuple):
    """One thing to do with a lot: the spare cards that it lays, and how."""

    naturals: int
    wilds: int
    books: BookCounts
    split: Split


class Goal(NamedTuple):
    """What the spare cards that are laid must achieve."""

    points: int
    may_keep: tuple[int, ...]  # how many cards may stay in the hand; 2 stands for any more
    books: BookCounts = NO_BOOKS  # more than these are of no use
    books_suffice: Callable[[BookCounts], bool] = lambda _: True


def solve(
    limits: MeldLimits, lots: Sequence[Lot], wild_values: Sequence[int], kept: int, goal: Goal
) -> list[Use] | None:
    """A use for each lot that meets the goal, or `None` if there is none.

    Wilds are spent in the order of `wild_values`, which must be highest first. `kept`
    counts the cards that stay in the hand whatever is chosen.
    """
    slack = max(0, ALWAYS_ENOUGH_TO_KEEP - kept)
    menus = [
        _uses(
            limits,
            lot.site,
            lot.placed,
            lot.spare,
            len(wild_values),
            slack,
            goal.books,
            lot.own_books,
        )
        for lot in lots
    ]
    if not all(menus):
        return None
    wild_points = [0]
    for value in wild_values:
        wild_points.append(wild_points[-1] + value)
    # The most that the lots from each index on could add.
    points_ahead, wilds_ahead = [0], [0]
    for lot, menu in zip(reversed(lots), reversed(menus), strict=True):
        points_ahead.insert(0, points_ahead[0] + lot.spare * lot.value)
        wilds_ahead.insert(0, wilds_ahead[0] + menu[-1].wilds)
    dead_ends: dict[tuple[int, int, int, BookCounts], int] = {}
    running_down = ALWAYS_ENOUGH_TO_KEEP not in goal.may_keep

    def visit(
        index: int, spent: int, kept: int, books: BookCounts, points: int
    ) -> list[Use] | None:
        most_spent = min(len(wild_values), spent + wilds_ahead[index])
        if points + points_ahead[index] + wild_points[most_spent] < goal.points:
            return None
        fewest_kept = min(ALWAYS_ENOUGH_TO_KEEP, kept + len(wild_values) - most_spent)
        if index == len(lots):
            return [] if fewest_kept in goal.may_keep and goal.books_suffice(books) else None
        if running_down and fewest_kept == ALWAYS_ENOUGH_TO_KEEP:
            return None
        key = (index, spent, min(ALWAYS_ENOUGH_TO_KEEP, kept), books)
        if dead_ends.get(key, -1) >= points:
            return None
        lot = lots[index]
        for use in menus[index]:
            if spent + use.wilds > len(wild_values):
                break
            rest = visit(
                index + 1,
                spent + use.wilds,
                kept + lot.spare - use.naturals,
                add_books(books, use.books, goal.books) if running_down else books,
                min(goal.points, points + use.naturals * lot.value),
            )
            if rest is not None:
                return [use, *rest]
        dead_ends[key] = points
        return None

    return visit(0, 0, kept, NO_BOOKS, 0)


@lru_cache(maxsize=8192)
def _uses(
    limits: MeldLimits,
    site: Site,
    placed: Counts,
    spare: int,
    spare_wilds: int,
    slack: int,
    wanted: BookCounts,
    own_books: int,
) -> tuple[Use, ...]:
    """What a lot can do, by rising wilds and then falling naturals.

    Laying fewer naturals is worth trying only until `slack` of them stay in the hand.
    """
    if not site.is_wild and limits.naturals_per_wild:  # wilds never outnumber naturals
        naturals = spare + placed[0] + site.meld[0] + sum(book[0] for book in site.books)
        spare_wilds = min(spare_wilds, naturals)
    if own_books:
        wanted = wanted._replace(clean=own_books)
    uses = []
    for wilds in range(spare_wilds + 1):
        for naturals in range(spare, -1, -1):
            ways = splits(limits, site, placed[0] + naturals, placed[1] + wilds, wanted)
            if own_books:
                ways = {
                    books._replace(clean=0): way
                    for books, way in ways.items()
                    if books.clean == own_books
                }
            uses += [Use(naturals, wilds, books, split) for books, split in ways.items()]
            if ways and spare - naturals >= slack:
                break
    return tuple(uses)
