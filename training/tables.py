"""The rules and tables that self-play is drawn from."""

from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from typing import Any, NamedTuple

import handandfoot as hf


class Table(NamedTuple):
    """What a game is played under."""

    rules: hf.RuleSet
    players: int = 4
    teams: int = 2


PRESETS = ("kitchen-table", "classic")
EXAMPLES = ("cutthroat", "lucky-sevens", "race-to-8500", "short-pile", "thirteen-card", "vegas")
SEATINGS = ((4, 2), (2, 2), (3, 3), (6, 3), (6, 2), (4, 4), (5, 5))
_SEATING_WEIGHTS = (9, 4, 3, 2, 1, 1, 0.3)
_named_rules = cache(hf.named_rules)

HOUSE_RULES: Mapping[str, Sequence[Any]] = {
    "extra_packs": (0, 1, 2),
    "hand_size": (11, 13, 15),
    "foot_size": (11, 13, 15),
    "pile_take": (3, 5, 7, 8),
    "take_needs": ("pair", "pair-or-wild"),
    "take_before_opening": (True, False),
    "wild_limit": ("up-to-naturals", "below-naturals", "half-of-naturals"),
    "max_wilds": (2, 3),
    "wild_melds": (True,),
    "book_growth": ("closed", "naturals", "any"),
    "red_threes": ("set-aside", "held"),
    "clean_books_to_go_out": (1, 2, 3),
    "dirty_books_to_go_out": (1, 2, 3),
    "final_discard": ("optional", "required", "forbidden"),
    "partner_in_foot_to_go_out": (True,),
    "score_cards_in_books": (True, False),
    "going_out_bonus": (100, 200, 500),
    "card_values": ({"red_three": 300}, {"red_three": 500}, {"black_three": 100}),
}
"""Common changes, of which a household makes a few."""

UNMET_RULES: Mapping[str, Sequence[Any]] = {
    "hand_size": (12, 14),
    "foot_size": (12, 14),
    "pile_take": (4, 6),
    "packs": (5, 6),
    "redeal_start_card": (True, False),
    "opening_minimums": ((50, 50, 90, 90), (60, 90, 120, 150), (90, 120, 150, 180)),
    "take_needs_full_pile": (True,),
    "wild_freezes_pile": (True,),
    "book_growth": ("same-kind",),
    "reshuffles": (1,),
    "partner_consent_to_go_out": (True,),
    "clean_book_bonus": (400, 600, 700),
    "dirty_book_bonus": (200, 250),
    "going_out_bonus": (0, 300),
    "red_three_bonus": (50, 200),
    "red_threes_need_opening": (True, False),
    "card_values": ({"8": 5, "9": 5}, {"A": 15}, {"black_three": 0}, {"black_three": 10}),
}
"""Ordinary changes that training never makes, kept to measure the player by."""


def presets(random: Random) -> Table:
    """The two presets that most people play, in two pairs."""
    return Table(random.choice((hf.KITCHEN_TABLE, hf.CLASSIC)))


def hand_knee_and_foot(random: Random) -> Table:
    """That preset, in two pairs."""
    return Table(hf.HAND_KNEE_AND_FOOT)


def households(random: Random) -> Table:
    """A preset or an example file with up to three common changes, at a table of two to six."""
    return _changed(random, common=random.choice((0, 0, 1, 2, 3)), unmet=0)


def strangers(random: Random) -> Table:
    """A household with one to three more changes of a kind that training never makes."""
    return _changed(random, common=random.randrange(4), unmet=random.randint(1, 3))


def _changed(random: Random, common: int, unmet: int) -> Table:
    named = _named_rules()
    while True:
        base = named[random.choice(PRESETS * 2 + EXAMPLES)]
        changes = {
            name: random.choice(choices[name])
            for choices, count in ((HOUSE_RULES, common), (UNMET_RULES, unmet))
            for name in random.sample(sorted(choices), count)
        }
        [(players, teams)] = random.choices(SEATINGS, _SEATING_WEIGHTS)
        try:
            rules = base.replace(**changes)
            hf.new_game(rules, players=players, teams=teams, seed=0)
        except hf.HandAndFootError:
            continue
        return Table(rules, players, teams)
