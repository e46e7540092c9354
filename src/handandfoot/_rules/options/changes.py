"""`RuleSet`'s keywords, for type checkers. `python -m tests.regenerate` writes it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, TypedDict


class RuleChanges(TypedDict, total=False):
    """Any of the fields of a `RuleSet`, as `replace` takes them."""

    packs: int | None
    extra_packs: int
    jokers_per_pack: int
    hand_size: int
    knee_size: int
    foot_size: int
    redeal_start_card: bool
    packet_earned_by: Literal["empty-hand", "own-book", "team-book"]
    rounds: int | None
    target_score: int | None
    play_off_ties: bool
    adjustments: bool
    opening_minimums: Sequence[int] | int
    opening_thresholds: Sequence[int] | int
    draw_count: Sequence[int] | int
    draw_top_discard: bool
    reshuffles: int
    pile_take: Sequence[int | None] | int | None
    take_needs: Literal["pair", "pair-or-wild", "pair-or-meld", "playable"]
    take_onto: Literal["any", "new-meld", "new-rank"]
    take_wild_top: bool
    take_before_opening: bool
    take_needs_full_pile: bool
    wild_freezes_pile: bool
    draw_after_take: int
    book_size: int
    book_growth: Literal["closed", "naturals", "any", "same-kind"]
    melds_per_rank: Literal["one-open", "one"]
    wild_limit: Literal["up-to-naturals", "below-naturals", "half-of-naturals", "any"]
    max_wilds: int | None
    naturals_for_wilds: Sequence[int] | int
    first_book_clean: Collection[str]
    clean_only_ranks: Collection[str]
    wild_melds: bool
    discard_bans: Mapping[str, str | None]
    red_threes: Literal["set-aside", "held"]
    black_threes: Literal["dead", "going-out", "meldable"]
    clean_books_to_go_out: Sequence[int] | int
    dirty_books_to_go_out: Sequence[int] | int
    wild_books_to_go_out: Sequence[int] | int
    rank_books_to_go_out: Mapping[str, int | None]
    book_counts_as: Mapping[str, str | None]
    final_discard: Literal["optional", "required", "forbidden"]
    floating: bool
    partner_in_foot_to_go_out: bool
    partner_played_foot_to_go_out: bool
    partner_consent_to_go_out: bool
    card_values: Mapping[str, int | None]
    clean_book_bonus: int
    dirty_book_bonus: int
    wild_book_bonus: int
    rank_book_bonuses: Mapping[str, int | None]
    score_cards_in_books: bool
    going_out_bonus: Sequence[int] | int
    going_out_forgives_partners: bool
    red_three_bonus: int
    red_three_totals: Mapping[int, int | None] | Mapping[str, int | None]
    red_threes_need_opening: bool
    red_threes_need_books: Collection[str]
