"""The middle of a rule sheet: how a round is played."""

from collections.abc import Iterator

from handandfoot._base.phrases import counted, listed
from handandfoot._rules.ruleset import RuleSet
from handandfoot._table.melds import FEWEST_NATURALS, SMALLEST_MELD
from handandfoot._wording.rule_sheet.figures import by_round, opening_table, varies

_WILD_LIMITS = {
    "up-to-naturals": "no more wilds than naturals",
    "below-naturals": "fewer wilds than naturals",
    "half-of-naturals": "no more than one wild for every two naturals",
}
_LAST_CARD = {
    "optional": "You may meld your last card or discard it.",
    "required": "You must discard your last card, so always keep one when you meld.",
    "forbidden": "You must meld your last card, so meld everything or keep at least two cards. "
    "If you are forced to discard your last card, that is not going out.",
}


def play_sections(rules: RuleSet) -> dict[str, Iterator[str]]:
    return {
        "Your turn": _turn(rules),
        "Melding": _melding(rules),
        "Books": _books(rules),
        "Opening": _opening(rules),
        "Taking the pile": _pile(rules),
        "Red threes": _red_threes(rules),
        "The foot": _foot(),
        "Going out": _going_out(rules),
        "When the stock runs out": _empty_stock(rules),
    }


def _turn(rules: RuleSet) -> Iterator[str]:
    draw = by_round(rules, "draw_count", "card")
    yield (
        f"1. Draw {draw} from the stock, or take the pile.\n"
        "2. Meld as much as you like, or not at all.\n"
        "3. Discard any one card onto the pile."
    )


def _melding(rules: RuleSet) -> Iterator[str]:
    yield f"- A *meld* is {SMALLEST_MELD} or more cards of one rank, laid face up."
    if rules.max_wilds == 0:
        yield "- Wilds may not be mixed with naturals."
    else:
        limits = [f"at least {FEWEST_NATURALS} naturals"]
        if rules.wild_limit in _WILD_LIMITS:
            limits.append(_WILD_LIMITS[rules.wild_limit])
        if rules.max_wilds is not None:
            limits.append(f"at most {counted(rules.max_wilds, 'wild')}")
        yield f"- Wilds stand in for naturals, but the meld must always hold {listed(limits)}."
    if rules.wild_melds:
        yield "- Wilds alone, in any mix, make a *wild meld*."
    else:
        yield "- Wilds alone are not a meld."
    yield "- You may add cards to your own team's melds. Melded cards are never moved."
    yield "- A team has only one unfinished meld of a rank at a time."


def _books(rules: RuleSet) -> Iterator[str]:
    kinds = ["*clean* (no wilds)"]
    if rules.max_wilds != 0:
        kinds.append("*dirty* (naturals and wilds)")
    if rules.wild_melds:
        kinds.append("*wild* (only wilds)")
    yield f"- A meld of {rules.book_size} cards becomes a *book*. It is {listed(kinds, 'or')}."
    if rules.book_growth == "closed":
        yield f"- A book holds exactly {rules.book_size} cards, and takes no more."
    else:
        yield f"- The cards that finish a meld may carry it past {rules.book_size}."
        wild_books = " A wild book takes more wilds." if rules.wild_melds else ""
        if rules.book_growth == "naturals" or rules.max_wilds == 0:
            yield f"- A book of naturals takes more naturals, but no more wilds.{wild_books}"
        else:
            yield (
                "- A book takes more naturals, and wilds within the limits on a meld. "
                f"A wild turns a clean book dirty.{wild_books}"
            )
    yield "- Once a book is made, the team may start another meld of that rank."


def _opening(rules: RuleSet) -> Iterator[str]:
    if rules.opening_thresholds:
        needed = "the minimum for the team's total before the round"
    elif varies(rules, "opening_minimum"):
        needed = "the round's minimum (see *Round by round*)"
    elif minimum := rules.for_round(1).opening_minimum:
        needed = counted(minimum, "point")
    else:
        yield "- A team *opens* with its first meld of the round. There is no minimum."
        return
    yield f"- A team's first melds of a round, laid together by one player, must reach {needed}."
    yield "- Count only the values of the cards laid, and no bonuses."
    yield "- That *opens* for the whole team."
    if rules.opening_thresholds:
        yield opening_table(rules)


def _pile(rules: RuleSet) -> Iterator[str]:
    yield from _price_of_the_pile(rules)
    size = rules.for_round(1).pile_take
    whole = size is None and not varies(rules, "pile_take")
    if whole:
        yield "- The rest of the pile then goes into your hand."
    elif size == 1 and not varies(rules, "pile_take"):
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
    if rules.take_wild_top:
        pair = "twos for a two, jokers for a joker" if rules.jokers_per_pack else "twos for a two"
        yield "- A three on top blocks the pile."
        yield f"- A wild on top always needs its own pair ({pair}), and they go to the wild meld."
    else:
        yield "- A three or a wild on top blocks the pile."
    if rules.take_before_opening:
        yield (
            "- You may open by taking the pile. The top card and any melds from your hand "
            "count toward the minimum. The cards under the top do not."
        )
    else:
        yield "- You cannot take the pile until your team has opened."


def _price_of_the_pile(rules: RuleSet) -> Iterator[str]:
    pair = "two cards of its rank from your hand"
    match rules.take_needs:
        case "playable":
            price = "in any legal way: on your team's cards of that rank, or in a new meld"
        case "pair-or-wild" if rules.max_wilds != 0:
            price = f"with {pair}, or with one of them and a wild"
        case _:
            price = f"with {pair}"
    yield f"- To take the pile, meld its top card at once {price}."
    frozen = rules.wild_freezes_pile and rules.take_needs != "pair"
    if frozen:
        yield f"- While a wild lies anywhere in the pile, the top card needs {pair}."
    needs_cards = rules.take_needs != "playable" or frozen or rules.take_wild_top
    if needs_cards and rules.book_growth == "closed" and rules.book_size > SMALLEST_MELD:
        yield (
            "- If your team's unfinished meld has no room for all three, you must still hold "
            "the two cards, but need meld only the top card and as many as fit."
        )


def _red_threes(rules: RuleSet) -> Iterator[str]:
    if rules.red_threes == "held":
        yield "- A red three stays in your hand like a black three, and may be discarded."
    else:
        yield (
            "- Whenever a red three reaches your hand, from the deal, the stock, the pile or "
            "your foot, set it aside for your team and draw another card from the stock."
        )
        yield "- If there is no card to draw, it is not replaced."


def _foot() -> Iterator[str]:
    yield "- When your hand is used up, pick up your foot at once."
    yield "- If you melded your last card, play on. If you discarded it, your turn is over."
    yield "- If you take the pile, its cards join your hand first, and must be used up too."


def _going_out(rules: RuleSet) -> Iterator[str]:
    yield "- You *go out* by playing the last card of your foot. That ends the round."
    yield f"- {_LAST_CARD[rules.final_discard]}"
    conditions = list(_conditions(rules))
    yield from conditions
    if conditions:
        yield (
            "- In your foot, a meld that leaves you unable to go out must leave you two cards: "
            "one to discard and one to keep. Cards that come from the pile count."
        )


def _conditions(rules: RuleSet) -> Iterator[str]:
    names = {kind: f"{kind}_books_to_go_out" for kind in ("clean", "dirty", "wild")}
    first = {kind: getattr(rules.for_round(1), name) for kind, name in names.items()}
    books = [counted(count, f"{kind} book") for kind, count in first.items() if count]
    neither = " A wild book is neither clean nor dirty." if rules.wild_melds else ""
    if any(varies(rules, name) for name in names.values()):
        yield f"- Your team needs at least the round's books (see *Round by round*).{neither}"
    elif books:
        yield f"- Your team needs at least {listed(books)}.{neither}"
    if rules.partner_in_foot_to_go_out:
        yield "- Each of your partners must have picked up the foot."
    if rules.partner_consent_to_go_out:
        yield (
            "- If you have a partner, you need a yes in the same turn. Once you are in your foot "
            "you may ask once a turn, after drawing, and the next partner clockwise answers. "
            "A yes does not oblige you to go out."
        )


def _empty_stock(rules: RuleSet) -> Iterator[str]:
    if rules.reshuffles:
        times = "once" if rules.reshuffles == 1 else f"up to {rules.reshuffles} times"
        yield (
            "- When a card is needed and the stock is empty, shuffle all of the pile but its top "
            f"card into a new stock. Do this {times} a round."
        )
        yield (
            "- With nothing under the top card, draw what there is, even nothing. "
            "That does not count as a reshuffle."
        )
        empty = "Once the stock is empty and no reshuffle is left"
    else:
        yield "- If the stock is short, draw what is left. The pile is not reshuffled."
        empty = "Once the stock is empty"
    yield f"- {empty}, the round ends with that turn. The player may still go out in it."
    yield "- The round also ends if a player in the foot is left with no card without going out."
