"""The shape of a rule set, and what each rule is in a save that lacks it."""

from collections.abc import Mapping, Sequence
from typing import get_args

from handandfoot._cards.card import NATURAL_RANKS
from handandfoot._json.objects import Document, Field, read_field, read_object, refuse_unknown
from handandfoot._json.shapes import COUNT, FLAG, POINTS, Shape, array, named, one_of, or_null
from handandfoot._rules.fields import (
    MOST_ROUNDS,
    BookGrowth,
    FinalDiscard,
    RedThrees,
    TakeNeeds,
    WildLimit,
)
from handandfoot._rules.ruleset import RuleSet


def _choice(literal: object) -> Shape[str]:
    choices = get_args(literal)
    return one_of(f"one of {', '.join(map(repr, choices))}", choices)


def _points_for(keys: Sequence[str], absent: Mapping[str, int]) -> Shape[Mapping[str, int]]:
    def read(data: object) -> Mapping[str, int]:
        given = read_object(data)
        refuse_unknown(given, keys)
        return {**absent, **{key: read_field(given, key, COUNT) for key in keys if key in given}}

    properties = dict.fromkeys(keys, COUNT.schema)
    return Shape(
        dict, read, {"type": "object", "properties": properties, "additionalProperties": False}
    )


BY_RANK = named(
    "ByRank", "Figures for some ranks.", _points_for([rank.value for rank in NATURAL_RANKS], {})
)
_BY_ROUND = named(
    "ByRound", "A figure for each round. The last one repeats.", array(COUNT, MOST_ROUNDS)
)
_CARD_VALUES = {
    **dict.fromkeys(("4", "5", "6", "7"), 5),
    **dict.fromkeys(("8", "9", "10", "J", "Q", "K"), 10),
    "A": 20,
    "2": 20,
    "joker": 50,
    "black_three": 5,
    "red_three": 100,
}

# Each default here is frozen with format 1, whatever RuleSet's own defaults become.
# A new rule gets the value under which games play as they did before it existed.
RULE_FIELDS = {
    "packs": Field(or_null(COUNT), None),
    "extra_packs": Field(COUNT, 1),
    "jokers_per_pack": Field(COUNT, 2),
    "hand_size": Field(COUNT, 11),
    "foot_size": Field(COUNT, 11),
    "redeal_start_card": Field(FLAG, False),
    "rounds": Field(or_null(COUNT), 4),
    "target_score": Field(or_null(COUNT), None),
    "opening_minimums": Field(array(COUNT, MOST_ROUNDS), (50, 90, 120, 150)),
    "opening_thresholds": Field(array(POINTS, MOST_ROUNDS), ()),
    "draw_count": Field(_BY_ROUND, (2,)),
    "reshuffles": Field(COUNT, 0),
    "pile_take": Field(array(or_null(COUNT), MOST_ROUNDS), (7,)),
    "take_needs": Field(_choice(TakeNeeds), "pair"),
    "take_wild_top": Field(FLAG, False),
    "take_before_opening": Field(FLAG, True),
    "take_needs_full_pile": Field(FLAG, False),
    "wild_freezes_pile": Field(FLAG, False),
    "book_size": Field(COUNT, 7),
    "book_growth": Field(_choice(BookGrowth), "closed"),
    "wild_limit": Field(_choice(WildLimit), "up-to-naturals"),
    "max_wilds": Field(or_null(COUNT), None),
    "wild_melds": Field(FLAG, False),
    "red_threes": Field(_choice(RedThrees), "set-aside"),
    "clean_books_to_go_out": Field(_BY_ROUND, (2,)),
    "dirty_books_to_go_out": Field(_BY_ROUND, (2,)),
    "wild_books_to_go_out": Field(_BY_ROUND, (0,)),
    "final_discard": Field(_choice(FinalDiscard), "optional"),
    "partner_in_foot_to_go_out": Field(FLAG, False),
    "partner_consent_to_go_out": Field(FLAG, False),
    "card_values": Field(_points_for(list(_CARD_VALUES), _CARD_VALUES), _CARD_VALUES),
    "clean_book_bonus": Field(COUNT, 500),
    "dirty_book_bonus": Field(COUNT, 300),
    "wild_book_bonus": Field(COUNT, 1500),
    "rank_book_bonuses": Field(BY_RANK, {}),
    "score_cards_in_books": Field(FLAG, True),
    "going_out_bonus": Field(_BY_ROUND, (100,)),
    "red_three_bonus": Field(COUNT, 100),
    "red_threes_need_opening": Field(FLAG, True),
}

RULE_SET = Document(
    RuleSet,
    "rule-set",
    "Every rule's value. Saves made before a rule existed lack its field.",
    RULE_FIELDS,
)
RULES = RULE_SET.nested("Rules")
