"""Checks across options: those that contradict, and packs too few for the game."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from handandfoot._base.arguments import require_int
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import counted, listed
from handandfoot._cards.deck import MOST_PACKS
from handandfoot._rules.options.declarations import DECLARATIONS
from handandfoot._rules.rulebook.books import books_to_go_out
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

_BEAR_ON_BOOKS = (
    "melds_per_rank",
    "rank_books_to_go_out",
    "first_book_clean",
    "naturals_for_wilds",
    "book_counts_as",
)


class Conflict(NamedTuple):
    """Why some options cannot be played together."""

    options: tuple[str, ...]
    message: str


def require_playable(rules: Rules) -> None:
    """Refuse rules that no table could play. `require_table` judges a given table."""
    _refuse(conflicts(rules))


def conflicts(rules: Rules) -> Iterator[Conflict]:
    yield from _contradictions(rules)
    yield from _shortages(rules, most_packs(rules))


def require_table(rules: Rules, players: int) -> None:
    """Refuse a table at which some deal could fail, or nobody could open or go out."""
    _require_cards(rules, require_int("players", players, FEWEST_PLAYERS, MOST_PLAYERS))


def require_seating(rules: Rules, players: int, teams: int | None) -> tuple[tuple[int, ...], ...]:
    """The seats of each team, at a table that passes `require_table`."""
    require_table(rules, players)
    count = usual_teams(players) if teams is None else require_int("teams", teams, 2, players)
    if not (seats := team_seats(players, count)):
        raise HandAndFootError(f"{players} players cannot form {count} equal teams")
    return seats


@lru_cache(maxsize=64)  # every new game and every loaded view asks
def _require_cards(rules: Rules, players: int) -> None:
    packs = pack_count(rules, players)
    if packs > MOST_PACKS:
        raise HandAndFootError(
            f"{players} players with extra_packs {rules.extra_packs} need {packs} packs, "
            f"and the limit is {MOST_PACKS}"
        )
    cards, knee = len(all_cards(rules, players)), rules.knee_size
    needed = players * sum(packet_sizes(rules)) + cards_beyond_the_deal(rules, players)
    if cards < needed:
        raise HandAndFootError(
            f"{players} players with hand_size {rules.hand_size}"
            f"{f', knee_size {knee}' if knee else ''} and foot_size {rules.foot_size} "
            f"need {needed:,} cards, but with packs={packs} there are {cards:,}"
        )
    _refuse(_shortages(rules, packs))


def _refuse(found: Iterator[Conflict]) -> None:
    if conflict := next(found, None):
        raise HandAndFootError(conflict.message)


def _needs(option: str, other: str, rest: str) -> Conflict:
    return Conflict((option, other), f"{option} needs {other}{rest}")


def _contradictions(rules: Rules) -> Iterator[Conflict]:
    if rules.take_wild_top and not rules.wild_melds:
        yield _needs("take_wild_top", "wild_melds", ": the top card goes to a wild meld")
    if any(rules.wild_books_to_go_out) and not rules.wild_melds:
        yield _needs("wild_books_to_go_out", "wild_melds", ": nobody could go out")
    if "wild" in rules.book_counts_as and not rules.wild_melds:
        yield _needs("book_counts_as", "wild_melds", ": there would be no wild book to count")
    if any(lower > higher for lower, higher in pairwise(rules.naturals_for_wilds)):
        yield Conflict(("naturals_for_wilds",), "naturals_for_wilds must never fall")
    if any(rules.dirty_books_to_go_out) and "dirty" not in rules.book_counts_as.values():
        if rules.max_wilds == 0:
            yield _needs(
                "dirty_books_to_go_out", "max_wilds", " of at least 1: nobody could go out"
            )
        elif not rules._lookups.limits.allows_dirty_books():
            rest = " to start below book_size: nobody could go out"
            yield _needs("dirty_books_to_go_out", "naturals_for_wilds", rest)
    if rules.melds_per_rank == "one":
        rest = '="one-open" for two books of a rank: nobody could go out'
        if max(rules.wild_books_to_go_out) > 1:
            yield _needs("wild_books_to_go_out", "melds_per_rank", rest)
        if max(rules.rank_books_to_go_out.values(), default=0) > 1:
            yield _needs("rank_books_to_go_out", "melds_per_rank", rest)
    for option in ("rank_book_bonuses", "rank_books_to_go_out", "first_book_clean"):
        if "3" in getattr(rules, option) and not rules._lookups.threes_meld:
            yield _needs(option, "black_threes", '="meldable" to name the rank 3')
    if rules.red_three_totals and not rules._lookups.set_aside:
        yield _needs("red_three_totals", "red_threes", '="set-aside": held ones make no set')
    if rules.draw_top_discard and min(each.draw_count for each in rules._lookups.rounds_played) < 2:
        yield _needs("draw_top_discard", "draw_count", " of at least 2: play could go on for ever")
    if rules.rounds is None and rules.target_score is None:
        yield Conflict(("rounds",), "rounds=None needs a target_score: the game could never end")
    thresholds, minimums = rules.opening_thresholds, rules.opening_minimums
    if thresholds and len(minimums) != len(thresholds) + 1:
        yield Conflict(
            ("opening_thresholds",),
            f"opening_thresholds has {counted(len(thresholds), 'figure')}, so opening_minimums "
            f"needs {len(thresholds) + 1}, not {len(minimums)}",
        )
    if any(lower >= higher for lower, higher in pairwise(thresholds)):
        yield Conflict(
            ("opening_thresholds",), "opening_thresholds must rise from each figure to the next"
        )


def _shortages(rules: Rules, packs: int) -> Iterator[Conflict]:
    minimum, points = highest_minimum(rules), meldable_points(rules, packs)
    if minimum > points:
        yield Conflict(
            ("packs", "opening_minimums", "card_values"),
            f"nobody could open: opening_minimums asks for {minimum:,} points, but with "
            f"packs={packs} the card_values of all that can be melded make {points:,}",
        )
    if rules._lookups.earns_packets and not any_book_can_be_made(rules, packs):
        yield Conflict(
            ("packet_earned_by", "packs", "book_size"),
            f"nobody could go out: packet_earned_by needs a book, and packs={packs} is too few "
            f"for one with book_size={rules.book_size}",
        )
    rounds = range(1, len(rules._lookups.rounds_played) + 1)
    for needs in dict.fromkeys(books_to_go_out(rules, number) for number in rounds):
        if not books_can_be_made(rules, needs, packs):
            others = [
                name
                for name in _BEAR_ON_BOOKS
                if getattr(rules, name) != DECLARATIONS[name].default
            ]
            given = [f"{name}={getattr(rules, name)!r}" for name in ("book_size", *others)]
            clean, dirty, wild = needs.kinds
            could_ever = books_can_be_made(rules, needs, MOST_PACKS)
            cause = f"packs={packs} is too few for" if could_ever else "no packs could make"
            yield Conflict(
                (*others, "packs", "book_size"),
                f"nobody could go out: {cause} "
                f"clean_books_to_go_out={clean}, dirty_books_to_go_out={dirty} and "
                f"wild_books_to_go_out={wild} with {listed(given)}",
            )
