"""The two built-in variants."""

from typing import Final

from handandfoot._rules.ruleset import RuleSet

KITCHEN_TABLE: Final[RuleSet] = RuleSet()
"""The default rules: no wild melds, and two clean and two dirty books to go out."""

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
"""Five packs, wild melds, and one book of each kind and a discard to go out."""

PRESETS: Final = {"kitchen-table": KITCHEN_TABLE, "classic": CLASSIC}
