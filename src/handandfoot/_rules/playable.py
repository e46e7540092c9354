"""Checks across options: those that contradict, and packs too few for the game."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from handandfoot._base.arguments import require_int
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import counted
from handandfoot._rulebook.books import books_to_go_out
from handandfoot._rulebook.lookups import Rules
from handandfoot._rulebook.opening import highest_minimum
from handandfoot._rulebook.packets import packet_sizes
from handandfoot._rulebook.seating import FEWEST_PLAYERS, MOST_PLAYERS
from handandfoot._rulebook.stock import all_cards, cards_beyond_the_deal, pack_count
from handandfoot._rulebook.supply import books_can_be_made, meldable_points


class Conflict(NamedTuple):
    """Why some options cannot be played together."""

    options: tuple[str, ...]
    message: str


def require_playable(rules: Rules) -> None:
    """Refuse rules that no table could play. `require_table` judges a given table."""
    _refuse(conflicts(rules))


def conflicts(rules: Rules) -> Iterator[Conflict]:
    yield from _contradictions(rules)
    yield from _shortages(rules, pack_count(rules, MOST_PLAYERS))


def require_table(rules: Rules, players: int) -> None:
    """Refuse a table at which some deal could fail, or nobody could open or go out."""
    _require_cards(rules, require_int("players", players, FEWEST_PLAYERS, MOST_PLAYERS))


@lru_cache(maxsize=64)  # every new game and every loaded view asks
def _require_cards(rules: Rules, players: int) -> None:
    packs, cards = pack_count(rules, players), len(all_cards(rules, players))
    needed = players * sum(packet_sizes(rules)) + cards_beyond_the_deal(rules, players)
    if cards < needed:
        raise HandAndFootError(
            f"{players} players with hand_size {rules.hand_size} and foot_size {rules.foot_size} "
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
    if any(rules.dirty_books_to_go_out) and rules.max_wilds == 0:
        yield _needs("dirty_books_to_go_out", "max_wilds", " of at least 1: nobody could go out")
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
    rounds = range(1, len(rules._lookups.rounds_played) + 1)
    for books in dict.fromkeys(books_to_go_out(rules, number) for number in rounds):
        if not books_can_be_made(rules, books, packs):
            yield Conflict(
                ("packs", "book_size"),
                f"nobody could go out: packs={packs} is too few for "
                f"clean_books_to_go_out={books.clean}, dirty_books_to_go_out={books.dirty} and "
                f"wild_books_to_go_out={books.wild} with book_size={rules.book_size}",
            )
