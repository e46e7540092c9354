"""The options that have no effect, given the others."""

from collections.abc import Iterator

from handandfoot._base.causes import RuleCause
from handandfoot._rules.findings import Finding, finding
from handandfoot._rules.rulebook.rules import Rules

_Idle = tuple[RuleCause, tuple[str, ...], tuple[str, ...]]
"""A cause, the options that it leaves with no effect, and the options that are the reason."""

_ON_TAKING = ("take_needs", "take_onto", "take_needs_full_pile", "draw_after_take")
_ON_THE_TOP_CARD = ("take_wild_top", "take_before_opening", "wild_freezes_pile")
_ON_WILDS = ("wild_limit", "naturals_for_wilds", "dirty_book_bonus")
_ON_RED_THREES = ("red_three_bonus", "red_threes_need_opening", "red_threes_need_books")


def idle_findings(rules: Rules) -> dict[str, Finding]:
    """By the name of the option that has no effect. Of several reasons, the first is given."""
    found: dict[str, Finding] = {}
    for cause, names, reasons in _idle(rules):
        for name in names:
            found.setdefault(name, finding(cause, name, *reasons, option=name))
    return found


def _idle(rules: Rules) -> Iterator[_Idle]:
    if rules.packs is not None:
        yield "idle-with-fixed-packs", ("extra_packs",), ("packs",)
    if rules.rounds == 1:
        yield "idle-in-one-round", ("target_score",), ("rounds",)
    takes = {figures.pile_take for figures in rules._lookups.rounds_played}
    if takes == {0}:
        names = _ON_TAKING if rules.draw_top_discard else _ON_TAKING + _ON_THE_TOP_CARD
        yield "idle-without-takes", names, ("pile_take",)
    if takes <= {0, 1, None}:
        yield "idle-with-any-pile", ("take_needs_full_pile",), ("pile_take",)
    if rules.take_needs == "pair" and not rules.draw_top_discard:
        yield "idle-with-pairs", ("wild_freezes_pile",), ("take_needs",)
    if rules.max_wilds == 0:
        yield "idle-without-wilds", _ON_WILDS, ("max_wilds",)
    if not rules.wild_melds:
        yield "idle-without-wild-melds", ("wild_book_bonus",), ("wild_melds",)
    if rules.partner_played_foot_to_go_out:
        yield (
            "idle-with-played-foot",
            ("partner_in_foot_to_go_out",),
            ("partner_played_foot_to_go_out",),
        )
    if not rules._lookups.set_aside:
        yield "idle-with-held-threes", _ON_RED_THREES, ("red_threes",)
