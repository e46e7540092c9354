"""`RuleSet`'s keywords, for type checkers. `python -m tests.regenerate` writes it."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict


class RuleChanges(TypedDict, total=False):
    """Any of the fields of a `RuleSet`, as its constructor takes them."""

    packs: int | None
    extra_packs: int
    jokers_per_pack: int
    hand_size: int
    foot_size: int
    redeal_start_card: bool
    rounds: int | None
    target_score: int | None
    opening_minimums: Sequence[int] | int
    opening_thresholds: Sequence[int] | int
    draw_count: Sequence[int] | int
    reshuffles: int
    pile_take: Sequence[int | None] | int | None
    take_needs: Literal["pair", "pair-or-wild", "playable"]
    take_wild_top: bool
    take_before_opening: bool
    take_needs_full_pile: bool
    wild_freezes_pile: bool
    book_size: int
    book_growth: Literal["closed", "naturals", "any"]
    wild_limit: Literal["up-to-naturals", "below-naturals", "half-of-naturals", "any"]
    max_wilds: int | None
    wild_melds: bool
    red_threes: Literal["set-aside", "held"]
    clean_books_to_go_out: Sequence[int] | int
    dirty_books_to_go_out: Sequence[int] | int
    wild_books_to_go_out: Sequence[int] | int
    final_discard: Literal["optional", "required", "forbidden"]
    partner_in_foot_to_go_out: bool
    partner_consent_to_go_out: bool
    card_values: Mapping[str, int]
    clean_book_bonus: int
    dirty_book_bonus: int
    wild_book_bonus: int
    rank_book_bonuses: Mapping[str, int]
    score_cards_in_books: bool
    going_out_bonus: Sequence[int] | int
    red_three_bonus: int
    red_threes_need_opening: bool
