"""What a rule sheet says of melds, books and opening."""

from collections.abc import Iterator

from handandfoot._base.phrases import counted, listed
from handandfoot._rules.ruleset import RuleSet
from handandfoot._table.melds import FEWEST_NATURALS, SMALLEST_MELD
from handandfoot._wording.rule_sheet.figures import (
    each_round,
    opening_table,
    rank_names,
    varies,
)

_WILD_LIMITS = {
    "up-to-naturals": "no more wilds than naturals",
    "below-naturals": "fewer wilds than naturals",
    "half-of-naturals": "no more than one wild for every two naturals",
}
_GROWTH = {
    "naturals": "A book of naturals takes more naturals, but no more wilds.",
    "same-kind": "A clean book takes more naturals, but no wilds. "
    "A dirty book takes naturals, and wilds within the limits on a meld.",
    "any": "A book takes more naturals, and wilds within the limits on a meld. "
    "A wild turns a clean book dirty.",
}


def wilds_mix(rules: RuleSet) -> bool:
    """Whether any meld can hold both naturals and wilds."""
    return rules._lookups.limits.allows_dirty_books()


def melding(rules: RuleSet) -> Iterator[str]:
    yield f"- A *meld* is {SMALLEST_MELD} or more cards of one rank, laid face up."
    if wilds_mix(rules):
        yield f"- Wilds stand in for naturals, but {_wild_limit(rules)}."
        yield from _first_books(rules)
    else:
        yield "- Wilds may not be mixed with naturals."
    if rules.wild_melds:
        yield "- Wilds alone, in any mix, make a *wild meld*. They count as one rank."
    else:
        yield "- Wilds alone are not a meld."
    yield "- You may add cards to your own team's melds. Melded cards are never moved."
    yield "- A team has only one unfinished meld of a rank at a time."


def _wild_limit(rules: RuleSet) -> str:
    if rules.naturals_for_wilds:
        return f"a meld needs {listed(list(_naturals_by_wilds(rules)))}. It takes no further wild"
    limits = [f"at least {FEWEST_NATURALS} naturals"]
    if rules.wild_limit in _WILD_LIMITS:
        limits.append(_WILD_LIMITS[rules.wild_limit])
    if rules.max_wilds is not None:
        limits.append(f"at most {counted(rules.max_wilds, 'wild')}")
    return f"the meld must always hold {listed(limits)}"


def _naturals_by_wilds(rules: RuleSet) -> Iterator[str]:
    """The listed figures, as the other limits and the size of a book leave them."""
    limits = rules._lookups.limits
    for wilds in range(1, len(rules.naturals_for_wilds) + 1):
        naturals = limits.fewest_naturals(wilds)
        if naturals and (limits.books_grow or naturals + wilds <= rules.book_size):
            yield f"{naturals} naturals for {counted(wilds, 'wild')}"


def _first_books(rules: RuleSet) -> Iterator[str]:
    if rules.clean_only_ranks:
        ranks = listed(rank_names(rules.clean_only_ranks), "or")
        yield f"- No wild ever joins a meld or book of {ranks}."
    if first := [rank for rank in rules.first_book_clean if rank not in rules.clean_only_ranks]:
        ranks = listed(rank_names(first), "or")
        later = ", and none ever joins that book" if rules.book_growth == "any" else ""
        yield f"- No wild joins a meld of {ranks} until your team has a book of that rank{later}."


def books(rules: RuleSet) -> Iterator[str]:
    kinds = ["*clean* (no wilds)"]
    if wilds_mix(rules) or any(each_round(rules, "dirty_books_to_go_out")):
        kinds.append("*dirty* (naturals and wilds)")
    if rules.wild_melds:
        kinds.append("*wild* (only wilds)")
    yield f"- A meld of {rules.book_size} cards becomes a *book*. It is {listed(kinds, 'or')}."
    if rules.book_growth == "closed":
        yield f"- A book holds exactly {rules.book_size} cards, and takes no more."
    else:
        yield f"- The cards that finish a meld may carry it past {rules.book_size}."
        growth = _GROWTH[rules.book_growth if wilds_mix(rules) else "naturals"]
        yield f"- {growth}{' A wild book takes more wilds.' if rules.wild_melds else ''}"
    if rules.melds_per_rank == "one":
        yield "- Once a book is made, the team may not start that rank again in the round."
    else:
        yield "- Once a book is made, the team may start another meld of that rank."


def has_minimum(rules: RuleSet) -> bool:
    return bool(rules.opening_thresholds) or any(each_round(rules, "opening_minimum"))


def opening(rules: RuleSet) -> Iterator[str]:
    if not has_minimum(rules):
        yield "- A team *opens* with its first meld of the round. There is no minimum."
        return
    if rules.opening_thresholds:
        needed = "the minimum for the team's total before the round"
    elif varies(rules, "opening_minimum"):
        needed = "the round's minimum (see *Round by round*)"
    else:
        needed = counted(rules.for_round(1).opening_minimum, "point")
    yield f"- A team's first melds of a round, laid together by one player, must reach {needed}."
    yield "- Count only the values of the cards laid, and no bonuses."
    yield "- That *opens* for the whole team."
    if rules.opening_thresholds:
        yield opening_table(rules)
