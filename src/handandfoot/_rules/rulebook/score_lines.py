"""What players write down after a round: the lines that these rules score, and their worths."""

from collections.abc import Iterator, Mapping
from math import gcd
from typing import NamedTuple

from handandfoot._base.frozen_mapping import FrozenMapping
from handandfoot._cards.card import FACES, JOKER
from handandfoot._rules.rulebook.books import books_to_go_out
from handandfoot._rules.rulebook.opening import minimum_for
from handandfoot._rules.rulebook.rules import Rules, points_of
from handandfoot._rules.rulebook.scoring import (
    book_bonus,
    going_out_bonus,
    pays_for_cards_held,
    ranks_scored_apart,
)
from handandfoot._table.melds import BookKind

_CLEAN, _DIRTY, _WILD = BookKind


class Worth(NamedTuple):
    """The points for the things that a line counts."""

    each: int
    sets: Mapping[int, int] = FrozenMapping()
    """For so many together, where that is not so many times `each`."""


def score_lines(rules: Rules, round_number: int) -> dict[str, Worth | None]:
    """All that a round's score depends on. A line with no worth holds points, not a count.

    A key is a field of a tally, or a rank whose clean books are counted apart.
    """
    return dict(_lines(rules, round_number))


def _lines(rules: Rules, round_number: int) -> Iterator[tuple[str, Worth | None]]:
    lookups = rules._lookups
    named = {*ranks_scored_apart(rules), *books_to_go_out(rules, round_number).ranks}
    for rank in lookups.natural_ranks:
        if rank in named:
            yield rank.value, Worth(book_bonus(rules, _CLEAN, rank))
    yield "clean_books", Worth(book_bonus(rules, _CLEAN, None))
    if lookups.limits.allows_dirty_books():
        yield "dirty_books", Worth(book_bonus(rules, _DIRTY, None))
    if lookups.wilds_meld_alone:
        yield "wild_books", Worth(book_bonus(rules, _WILD, JOKER))
    if lookups.set_aside and (rules.red_three_bonus or any(rules.red_three_totals.values())):
        yield "red_threes", Worth(rules.red_three_bonus, rules.red_three_totals)
        if rules.red_threes_need_opening and _opens_for_nothing(rules, round_number):
            yield "melds", None  # only the cards can show that the team opened
    bonus = going_out_bonus(rules, round_number)
    if bonus or not pays_for_cards_held(rules, went_out=True):
        yield "went_out", Worth(bonus)
    if rules.score_cards_in_books:
        yield "book_points", None
    yield "meld_points", None
    yield "held_points", None
    if rules.adjustments:
        yield "extra", None


def _opens_for_nothing(rules: Rules, round_number: int) -> bool:
    values = (points_of(rules, [card]) for card in FACES if not card.is_red_three)
    return 0 in minimums_by_total(rules, round_number).values() and 0 in values


def minimums_by_total(rules: Rules, round_number: int) -> dict[int | None, int]:
    """The round's opening minimums, each by the total that it starts at. The first has none."""
    if not rules.opening_thresholds:
        return {None: minimum_for(rules, round_number, 0)}
    return dict(zip((None, *rules.opening_thresholds), rules.opening_minimums, strict=True))


def score_step(rules: Rules) -> int:
    """A number that divides every score: 5, unless a card or a bonus has an odd worth."""
    rounds = range(1, len(rules._lookups.rounds_played) + 1)
    worths = [worth for number in rounds for _, worth in _lines(rules, number) if worth]
    bonuses = (points for worth in worths for points in (worth.each, *worth.sets.values()))
    return gcd(5, *rules._lookups.values.values(), *bonuses)
