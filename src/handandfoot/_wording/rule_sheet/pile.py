"""What a rule sheet says of taking the pile, and of drawing its top card."""

from collections.abc import Iterator

from handandfoot._base.phrases import counted
from handandfoot._rules.ruleset import RuleSet
from handandfoot._table.melds import SMALLEST_MELD
from handandfoot._wording.rule_sheet.figures import by_round, each_round
from handandfoot._wording.rule_sheet.melds import has_minimum, wilds_mix

_PAIR = "two cards of its rank from your hand"
_NEED_NO_PAIR = ("playable", "pair-or-meld")  # to join an unfinished meld


def _sizes(rules: RuleSet) -> set[int | None]:
    """The cards in a take, in the rounds that have one."""
    return set(each_round(rules, "pile_take")) - {0}


def is_ever_taken(rules: RuleSet) -> bool:
    return bool(_sizes(rules))


def take_brings_cards(rules: RuleSet) -> bool:
    """Whether a take can put any card in the hand."""
    return is_ever_taken(rules) and (_sizes(rules) != {1} or rules.draw_after_take > 0)


def _blocking_cards(rules: RuleSet) -> str:
    three = "red three" if rules.black_threes == "meldable" else "three"
    return three if rules.take_wild_top else f"{three} or a wild"


def drawing_the_top(rules: RuleSet) -> Iterator[str]:
    if not rules.draw_top_discard:
        return
    yield (
        "- One card of your draw may be the top card of the pile. It goes into your hand, "
        "and you need not meld it. The rest of the draw comes from the stock."
    )
    bars = [f"if that card is a {_blocking_cards(rules)}"]
    if rules.wild_freezes_pile:
        bars.append("while a wild lies anywhere in the pile")
    if not rules.take_before_opening:
        bars.append("before your team has opened")
    yield f"- You cannot do this {', '.join(bars)}, or when the stock is empty."


def taking(rules: RuleSet) -> Iterator[str]:
    if not is_ever_taken(rules):
        yield "- The pile is never taken."
        return
    yield from _price(rules)
    yield from _cards_gained(rules)
    yield from _blocks(rules)
    if not rules.take_before_opening:
        yield "- You cannot take the pile until your team has opened."
    elif has_minimum(rules):
        buried = " The cards under the top do not." if _sizes(rules) != {1} else ""
        yield (
            "- You may open by taking the pile. The top card and any melds from your hand "
            f"count toward the minimum.{buried}"
        )
    else:
        yield "- You may open by taking the pile."


def _price(rules: RuleSet) -> Iterator[str]:
    if rules.take_needs == "pair-or-wild" and wilds_mix(rules):
        price = f"with {_PAIR}, or with one of them and a wild"
    elif rules.take_needs == "pair-or-meld" and rules.take_onto == "any":
        price = f"with {_PAIR}, or by itself on your team's unfinished meld of that rank"
    elif rules.take_needs != "playable":
        price = f"with {_PAIR}"
    elif rules.take_onto == "any":
        price = "in any legal way: on your team's cards of that rank, or in a new meld"
    else:
        price = "in any legal new meld"
    yield f"- To take the pile, meld its top card at once {price}."
    frozen = rules.wild_freezes_pile and rules.take_needs != "pair"
    if frozen:
        yield f"- While a wild lies anywhere in the pile, the top card needs {_PAIR}."
    if rules.take_wild_top:
        pair = "twos for a two, jokers for a joker" if rules.jokers_per_pack else "twos for a two"
        yield f"- A wild on top always needs its own pair ({pair}), and they go to the wild meld."
    if rules.take_needs not in _NEED_NO_PAIR or frozen or rules.take_wild_top:
        yield from _no_room(rules)


def _no_room(rules: RuleSet) -> Iterator[str]:
    fills_up = rules.book_growth == "closed" and rules.book_size > SMALLEST_MELD
    if not fills_up or rules.take_onto != "any":
        return
    start = "Where a pair is needed and" if rules.take_needs in _NEED_NO_PAIR else "If"
    # A wild that could never be melded here still pays, as it need only be held.
    or_wild = rules.take_needs == "pair-or-wild" and not wilds_mix(rules)
    yield (
        f"- {start} your team's unfinished meld has no room for the top card and both of yours, "
        f"you must still hold the two cards{' (or one of them and a wild)' if or_wild else ''}, "
        "but need meld only the top card and as many as fit."
    )


def _cards_gained(rules: RuleSet) -> Iterator[str]:
    if _sizes(rules) == {None}:
        yield "- The rest of the pile then goes into your hand."
    elif _sizes(rules) == {1}:
        yield "- You take only the top card."
    else:
        yield (
            f"- You take {by_round(rules, 'pile_take', 'card')} in all, counting the top one. "
            "The others go into your hand once the top card is melded."
        )
        if rules.take_needs_full_pile:
            yield "- A pile with fewer cards than that cannot be taken."
        else:
            yield "- A shorter pile is taken whole."
    if rules.draw_after_take:
        yield (
            f"- After taking the pile, draw {counted(rules.draw_after_take, 'card')} from the "
            "stock as well, unless you have just gone out."
        )


def _blocks(rules: RuleSet) -> Iterator[str]:
    if 0 in each_round(rules, "pile_take"):
        yield "- In some rounds the pile is never taken (see *Round by round*)."
    yield f"- A {_blocking_cards(rules)} on top blocks the pile."
    if rules.take_onto == "any":
        return
    books_block = rules.take_onto == "new-rank" or rules.melds_per_rank == "one"
    held = "a meld or a book" if books_block else "an unfinished meld"
    yield f"- You cannot take the pile while your team has {held} of the top card's rank."
    if not books_block and rules.book_growth != "closed":
        yield "- Nothing that you lay in taking the pile may join an older book of that rank."
