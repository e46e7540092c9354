"""Checks across options: those that contradict, and packs too few for the game."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import TypeGuard

from handandfoot._base.arguments import require_int
from handandfoot._base.errors import HandAndFootError
from handandfoot._cards.deck import MOST_PACKS
from handandfoot._rules.findings import Finding, finding
from handandfoot._rules.options.declarations import DECLARATIONS
from handandfoot._rules.rulebook.books import books_to_go_out
from handandfoot._rules.rulebook.discarding import bans_without_a_book
from handandfoot._rules.rulebook.opening import highest_minimum
from handandfoot._rules.rulebook.packets import packet_sizes
from handandfoot._rules.rulebook.rules import Rules
from handandfoot._rules.rulebook.seating import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    team_seats,
    usual_teams,
)
from handandfoot._rules.rulebook.stock import (
    all_cards,
    cards_beyond_the_deal,
    most_packs,
    pack_count,
)
from handandfoot._rules.rulebook.supply import (
    any_book_can_be_made,
    books_can_be_made,
    meldable_points,
)
from handandfoot._table.melds import SMALLEST_MELD

_ASK_FOR_BOOKS = ("clean_books_to_go_out", "dirty_books_to_go_out", "wild_books_to_go_out")
_NAME_RANKS = (
    "rank_book_bonuses",
    "rank_books_to_go_out",
    "first_book_clean",
    "clean_only_ranks",
    "red_threes_need_books",
)
_BEAR_ON_BOOKS = (
    "melds_per_rank",
    "rank_books_to_go_out",
    "first_book_clean",
    "clean_only_ranks",
    "naturals_for_wilds",
    "book_counts_as",
)


def require_playable(rules: Rules) -> None:
    """Refuse rules that no number of players could play. `require_table` judges one number."""
    _refuse(conflicts(rules))


def require_table(rules: Rules, players: int) -> None:
    """Refuse so many players that some deal could fail, or nobody could open or go out."""
    _require_cards(rules, require_int("players", players, FEWEST_PLAYERS, MOST_PLAYERS))


def require_seating(rules: Rules, players: int, teams: int | None) -> tuple[tuple[int, ...], ...]:
    """The seats of each team, for a number of players that passes `require_table`."""
    require_table(rules, players)
    count = usual_teams(players) if teams is None else require_int("teams", teams, 2, players)
    _refuse(seating_conflicts(players, count))
    return team_seats(players, count) or ()


@lru_cache(maxsize=64)  # every new game and every loaded view asks
def _require_cards(rules: Rules, players: int) -> None:
    _refuse(conflicts(rules, players))


def _refuse(found: Iterator[Finding]) -> None:
    if first := next(found, None):
        # The one import that points up: a constructor must say why it refuses.
        from handandfoot._wording.rule_problems import for_programmers

        raise HandAndFootError(for_programmers(first))


def seating_conflicts(players: object, teams: object) -> Iterator[Finding]:
    if not is_between(players, FEWEST_PLAYERS, MOST_PLAYERS):
        yield finding("bad-player-count", low=FEWEST_PLAYERS, high=MOST_PLAYERS)
    elif teams is not None and not is_between(teams, 2, players):
        yield finding("bad-team-count", low=2, high=players)
    elif isinstance(teams, int) and not team_seats(players, teams):
        yield finding("unequal-teams", players=players, teams=teams)


def is_between(value: object, low: int, high: int) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool) and low <= value <= high


def conflicts(rules: Rules, players: int | None = None) -> Iterator[Finding]:
    """Why these rules cannot be played by so many, or for `None` by any number."""
    yield from _contradictions(rules)
    packs = most_packs(rules)
    if players is not None:
        yield from _deal_shortages(rules, players)
        packs = min(packs, pack_count(rules, players))
    yield from _opening_shortages(rules, packs)
    if unmakeable := [*_unmakeable_books(rules)]:
        yield from unmakeable  # counting could only say the same, less clearly
    else:
        yield from _book_shortages(rules, packs)


def _contradictions(rules: Rules) -> Iterator[Finding]:
    lookups = rules._lookups
    if rules.take_wild_top and not rules.wild_melds:
        yield finding("wild-top-needs-wild-melds", "take_wild_top", "wild_melds")
    if "wild" in rules.book_counts_as and not rules.wild_melds:
        yield finding("spare-book-needs-wild-melds", "book_counts_as", "wild_melds")
    if any(lower > higher for lower, higher in pairwise(rules.naturals_for_wilds)):
        yield finding("naturals-fall", "naturals_for_wilds")
    for option in _NAME_RANKS:
        if "3" in getattr(rules, option) and not lookups.threes_meld:
            yield finding("threes-make-no-book", option, "black_threes", option=option)
    if lookups.threes_go_out and lookups.limits.makes_book(SMALLEST_MELD):
        yield finding("last-threes-need-larger-books", "black_threes", "book_size")
    for key in bans_without_a_book(rules):
        yield finding("ban-awaits-no-book", "discard_bans", option="discard_bans", entry=key)
    if rules.red_three_totals and not lookups.set_aside:
        yield finding("held-threes-make-no-set", "red_three_totals", "red_threes")
    if rules.draw_top_discard and min(each.draw_count for each in lookups.rounds_played) < 2:
        yield finding("draw-top-needs-two", "draw_top_discard", "draw_count")
    if rules.rounds is None and rules.target_score is None:
        yield finding("game-never-ends", "rounds", "target_score")
    thresholds, minimums = rules.opening_thresholds, rules.opening_minimums
    if thresholds and len(minimums) != len(thresholds) + 1:
        counts = {"thresholds": len(thresholds), "needed": len(thresholds) + 1}
        options = ("opening_thresholds", "opening_minimums")
        yield finding("thresholds-miscounted", *options, **counts, actual=len(minimums))
    if any(lower >= higher for lower, higher in pairwise(thresholds)):
        yield finding("thresholds-must-rise", "opening_thresholds")


def _unmakeable_books(rules: Rules) -> Iterator[Finding]:
    if any(rules.wild_books_to_go_out) and not rules.wild_melds:
        yield finding("wild-books-need-wild-melds", "wild_books_to_go_out", "wild_melds")
    if any(rules.dirty_books_to_go_out) and "dirty" not in rules.book_counts_as.values():
        if rules.max_wilds == 0:
            yield finding("dirty-books-need-wilds", "dirty_books_to_go_out", "max_wilds")
        elif not rules._lookups.limits.allows_dirty_books():
            options = ("dirty_books_to_go_out", "naturals_for_wilds", "book_size")
            yield finding("no-room-for-a-wild", *options)
    most_of_a_rank = {
        "wild_books_to_go_out": max(rules.wild_books_to_go_out),
        "rank_books_to_go_out": max(rules.rank_books_to_go_out.values(), default=0),
    }
    for option, books in most_of_a_rank.items():
        if books > 1 and rules.melds_per_rank == "one":
            yield finding("one-book-of-a-rank", option, "melds_per_rank", option=option)


def _packs_options(rules: Rules) -> tuple[str, ...]:
    return ("packs",) if rules.packs else ("packs", "extra_packs")


def _deal_shortages(rules: Rules, players: int) -> Iterator[Finding]:
    packs = pack_count(rules, players)
    if packs > MOST_PACKS:
        yield finding(
            "too-many-packs", "extra_packs", players=players, packs=packs, high=MOST_PACKS
        )
        return
    cards = len(all_cards(rules, players))
    needed = players * sum(packet_sizes(rules)) + cards_beyond_the_deal(rules, players)
    if cards < needed:
        sizes = [name for name in ("hand_size", "knee_size", "foot_size") if getattr(rules, name)]
        facts = {"players": players, "packs": packs, "needed": needed, "actual": cards}
        yield finding("too-few-cards-to-deal", *sizes, *_packs_options(rules), **facts, names=sizes)


def _opening_shortages(rules: Rules, packs: int) -> Iterator[Finding]:
    minimum, points = highest_minimum(rules), meldable_points(rules, packs)
    if minimum > points:
        options = ("opening_minimums", "card_values", *_packs_options(rules))
        yield finding("nobody-could-open", *options, packs=packs, needed=minimum, actual=points)


def _book_shortages(rules: Rules, packs: int) -> Iterator[Finding]:
    supply = ("book_size", *_packs_options(rules))
    if rules._lookups.earns_packets and not any_book_can_be_made(rules, packs):
        yield finding("no-book-for-a-packet", "packet_earned_by", *supply, packs=packs)
    rounds = range(1, len(rules._lookups.rounds_played) + 1)
    for needs in dict.fromkeys(books_to_go_out(rules, number) for number in rounds):
        if not books_can_be_made(rules, needs, packs):
            names = [
                *(
                    each
                    for each in _BEAR_ON_BOOKS
                    if getattr(rules, each) != DECLARATIONS[each].default
                ),
                *(each for each, count in zip(_ASK_FOR_BOOKS, needs.kinds, strict=True) if count),
                "book_size",
            ]
            if books_can_be_made(rules, needs, MOST_PACKS):
                yield finding(
                    "too-few-packs-for-books", *names, *supply[1:], names=names, packs=packs
                )
            else:
                yield finding("books-out-of-reach", *names, names=names)
            return
