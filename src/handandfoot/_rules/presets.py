"""The built-in variants."""

from typing import Final

from handandfoot._rules.ruleset import RuleSet

KITCHEN_TABLE: Final[RuleSet] = RuleSet()
"""The default rules, a home game. Going out needs two clean books and two dirty ones, and wilds
alone make no meld."""

CLASSIC: Final[RuleSet] = RuleSet(
    packs=5,
    redeal_start_card=True,
    wild_limit="below-naturals",
    wild_melds=True,
    take_wild_top=True,
    clean_books_to_go_out=1,
    dirty_books_to_go_out=1,
    final_discard="required",
    score_cards_in_books=False,
    red_threes_need_opening=False,
)
"""A game with five packs, in which wilds alone may make a meld. Going out needs a clean book, a
dirty book and a final discard."""

HAND_KNEE_AND_FOOT: Final[RuleSet] = RuleSet(
    extra_packs=2,
    hand_size=15,
    knee_size=13,
    packet_earned_by="team-book",
    opening_thresholds=(15_000, 30_000, 50_000),
    pile_take=None,
    wild_limit="below-naturals",
    wild_melds=True,
    first_book_clean=("5", "7"),
    clean_books_to_go_out=1,
    dirty_books_to_go_out=1,
    wild_books_to_go_out=1,
    rank_books_to_go_out={"5": 1, "7": 1},
    card_values={"red_three": 500, "black_three": 100},
    wild_book_bonus=2500,
    rank_book_bonuses={"5": 3000, "7": 5000},
    going_out_bonus=200,
    red_three_totals={7: 1000},
    red_threes_need_opening=False,
)
"""A longer game, in which each player is also dealt a knee, picked up when the team makes its first
book. The pile is taken whole. Going out needs five books: sevens, fives, wilds, a clean one and a
dirty one."""

PRESETS: Final = {
    "kitchen-table": KITCHEN_TABLE,
    "classic": CLASSIC,
    "hand-knee-and-foot": HAND_KNEE_AND_FOOT,
}
