"""The keywords of `RuleSet.replace`, for type checkers. A test keeps them in step."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from handandfoot._rules.fields import BookGrowth, FinalDiscard, RedThrees, TakeNeeds, WildLimit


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
    opening_minimums: int | Sequence[int]
    opening_thresholds: int | Sequence[int]
    draw_count: int | Sequence[int]
    reshuffles: int
    pile_take: int | Sequence[int | None] | None
    take_needs: TakeNeeds
    take_wild_top: bool
    take_before_opening: bool
    take_needs_full_pile: bool
    wild_freezes_pile: bool
    book_size: int
    book_growth: BookGrowth
    wild_limit: WildLimit
    max_wilds: int | None
    wild_melds: bool
    red_threes: RedThrees
    clean_books_to_go_out: int | Sequence[int]
    dirty_books_to_go_out: int | Sequence[int]
    wild_books_to_go_out: int | Sequence[int]
    final_discard: FinalDiscard
    partner_in_foot_to_go_out: bool
    partner_consent_to_go_out: bool
    card_values: Mapping[str, int]
    clean_book_bonus: int
    dirty_book_bonus: int
    wild_book_bonus: int
    rank_book_bonuses: Mapping[str, int]
    score_cards_in_books: bool
    going_out_bonus: int | Sequence[int]
    red_three_bonus: int
    red_threes_need_opening: bool
