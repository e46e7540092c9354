"""Checks across fields: options that contradict, and packs too few for the game."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from handandfoot._base.arguments import require_int
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import counted
from handandfoot._cards.card import NATURAL_RANKS
from handandfoot._cards.deck import Deck

if TYPE_CHECKING:
    from handandfoot._rules.ruleset import RoundRules, RuleSet

FEWEST_PLAYERS = 2
MOST_PLAYERS = 6
_SUITS = 4


def pack_count(rules: RuleSet, players: int) -> int:
    return players + rules.extra_packs if rules.packs is None else rules.packs


def all_cards(rules: RuleSet, players: int) -> Deck:
    return Deck.standard(pack_count(rules, players), rules.jokers_per_pack)


def require_playable(rules: RuleSet) -> None:
    """Refuse rules that no table could play. `require_table` judges a given table."""
    _require_agreement(rules)
    _require_enough_to_meld(rules, pack_count(rules, MOST_PLAYERS))


def require_table(rules: RuleSet, players: int) -> None:
    """Refuse a table at which some deal could fail, or nobody could open or go out."""
    require_int("players", players, FEWEST_PLAYERS, MOST_PLAYERS)
    packs = pack_count(rules, players)
    cards = packs * (52 + rules.jokers_per_pack)
    red_threes = 2 * packs if rules.red_threes == "set-aside" else 0
    spare = red_threes + 2  # their replacements, the start card, and a stock
    if rules.redeal_start_card:
        wilds_and_threes = packs * (2 * _SUITS + rules.jokers_per_pack)
        spare = max(spare, wilds_and_threes + 1)
    needed = players * (rules.hand_size + rules.foot_size) + spare
    if cards < needed:
        raise HandAndFootError(
            f"{players} players with hand_size {rules.hand_size} and foot_size {rules.foot_size} "
            f"need {needed:,} cards, but with packs={packs} there are {cards:,}"
        )
    _require_enough_to_meld(rules, packs)


def _require_agreement(rules: RuleSet) -> None:
    if rules.take_wild_top and not rules.wild_melds:
        raise HandAndFootError("take_wild_top needs wild_melds: the top card goes to a wild meld")
    if any(rules.wild_books_to_go_out) and not rules.wild_melds:
        raise HandAndFootError("wild_books_to_go_out needs wild_melds: nobody could go out")
    if any(rules.dirty_books_to_go_out) and rules.max_wilds == 0:
        raise HandAndFootError(
            "dirty_books_to_go_out needs max_wilds of at least 1: nobody could go out"
        )
    if rules.rounds is None and rules.target_score is None:
        raise HandAndFootError("rounds=None needs a target_score: the game could never end")
    thresholds, minimums = rules.opening_thresholds, rules.opening_minimums
    if thresholds and len(minimums) != len(thresholds) + 1:
        raise HandAndFootError(
            f"opening_thresholds has {counted(len(thresholds), 'figure')}, so opening_minimums "
            f"needs {len(thresholds) + 1}, not {len(minimums)}"
        )
    if any(lower >= higher for lower, higher in pairwise(thresholds)):
        raise HandAndFootError("opening_thresholds must rise from each figure to the next")


def _require_enough_to_meld(rules: RuleSet, packs: int) -> None:
    played = rules._rounds[: rules.rounds]
    if rules.opening_thresholds:
        minimum = max(rules.opening_minimums)
    else:
        minimum = max(figures.opening_minimum for figures in played)
    points = _meldable_points(rules, packs)
    if minimum > points:
        raise HandAndFootError(
            f"nobody could open: opening_minimums asks for {minimum:,} points, but with "
            f"packs={packs} the card_values of all that can be melded make {points:,}"
        )
    for figures in played:
        if not _books_can_be_made(rules, figures, packs):
            raise HandAndFootError(
                f"nobody could go out: packs={packs} is too few for "
                f"clean_books_to_go_out={figures.clean_books_to_go_out}, "
                f"dirty_books_to_go_out={figures.dirty_books_to_go_out} and "
                f"wild_books_to_go_out={figures.wild_books_to_go_out} "
                f"with book_size={rules.book_size}"
            )


def _meldable_points(rules: RuleSet, packs: int) -> int:
    values = rules.card_values
    points = _SUITS * sum(values[rank] for rank in NATURAL_RANKS)
    if rules.wild_melds or rules.max_wilds != 0:
        points += _SUITS * values["2"] + rules.jokers_per_pack * values["joker"]
    return packs * points


def _books_can_be_made(rules: RuleSet, figures: RoundRules, packs: int) -> bool:
    """False only where counting cards shows that the books are out of reach."""
    clean, dirty = figures.clean_books_to_go_out, figures.dirty_books_to_go_out
    size, ranks, per_rank = rules.book_size, len(NATURAL_RANKS), _SUITS * packs
    naturals = ranks * per_rank - clean * size
    wilds = packs * (_SUITS + rules.jokers_per_pack) - figures.wild_books_to_go_out * size
    naturals_per_dirty = size - rules._limits.most_wilds(size)
    wilds_per_dirty = max(1, size - per_rank)
    return (
        clean <= ranks * (per_rank // size)
        and clean + dirty <= ranks * (per_rank // naturals_per_dirty)
        and dirty * naturals_per_dirty <= naturals
        and dirty * wilds_per_dirty <= wilds
        and dirty * size <= naturals + wilds
    )
