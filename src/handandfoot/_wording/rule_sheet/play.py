"""What a rule sheet says of a round's course, from a turn to its end."""

from collections.abc import Iterator

from handandfoot._base.phrases import counted, listed
from handandfoot._rules.ruleset import RuleSet
from handandfoot._table.melds import SMALLEST_MELD, BookKind
from handandfoot._wording.rule_sheet.figures import by_round, each_round, rank_names, varies
from handandfoot._wording.rule_sheet.pile import is_ever_taken, take_brings_cards

_BOOKS_NEEDED = {kind.value: f"{kind}_books_to_go_out" for kind in BookKind}
# The rule, and what follows from it for a player who cannot float.
_LAST_CARD = {
    "optional": ("You may meld your last card or discard it", ""),
    "required": (
        "You must discard your last card to go out",
        ", so in your foot always keep one when you meld",
    ),
    "forbidden": (
        "You must meld your last card to go out",
        ", so in your foot meld everything or keep at least two cards. "
        "A last card that you are forced to discard is not going out",
    ),
}
_FLOAT = "your turn ends, even with no discard, and you draw as usual next time."


def turn(rules: RuleSet) -> Iterator[str]:
    draw = f"Draw {by_round(rules, 'draw_count', 'card')} from the stock"
    if rules.draw_top_discard:
        draw += ", or one fewer and the top card of the pile"
    card = "one card that is not banned" if rules._lookups.bans_discards else "any one card"
    yield (
        f"1. {draw}{', or take the pile' if is_ever_taken(rules) else ''}.\n"
        "2. Meld as much as you like, or not at all.\n"
        f"3. Discard {card} onto the pile{', if you have one' if rules.floating else ''}."
    )


def red_threes(rules: RuleSet) -> Iterator[str]:
    if rules.red_threes == "held":
        yield "- A red three stays in your hand, like any other card."
    else:
        yield (
            "- Whenever a red three reaches your hand, at the deal or in any other way, "
            "set it aside for your team and draw another card from the stock."
        )
        yield "- If there is no card to draw, it is not replaced."


def packets(rules: RuleSet) -> Iterator[str]:
    if rules.packet_earned_by != "empty-hand":
        yield from _earning(rules)
        if not rules.knee_size:
            return
        yield "- Once you have your knee and your hand is used up, pick up your foot at once."
    elif rules.knee_size:
        yield (
            "- When your hand is used up, pick up your knee at once. "
            "When that is used up, pick up your foot."
        )
    else:
        yield "- When your hand is used up, pick up your foot at once."
    yield "- If you melded your last card, play on. If you discarded it, your turn is over."
    if take_brings_cards(rules):
        yield "- Cards that come with the pile join your hand first, and must be used up too."


def _first_packet(rules: RuleSet) -> str:
    return "knee" if rules.knee_size else "foot"


def _earning(rules: RuleSet) -> Iterator[str]:
    if rules.packet_earned_by == "own-book":
        when = "you complete a book yourself"
    else:
        when = "anyone on your team completes a book"
    yield (
        f"- Pick up your {_first_packet(rules)} as soon as {when}, and not before. "
        "It joins the cards in your hand."
    )
    if rules.floating:
        yield f"- Until then, if you play your last card, {_FLOAT}"
    else:
        yield "- Until then, a meld that completes no book must leave you a card to discard."
        yield from _what_is_kept(rules)
        yield "- If you discard your last card while you wait, draw as usual next time."


def _what_is_kept(rules: RuleSet) -> Iterator[str]:
    if take_brings_cards(rules):
        yield "- Cards that come with the pile count among those that you keep."


def going_out(rules: RuleSet) -> Iterator[str]:
    yield (
        "- You are *in your foot* once you have picked it up. "
        "You can then *go out* by playing your last card, which ends the round."
    )
    rule, what_follows = _LAST_CARD[rules.final_discard]
    yield f"- {rule}{'' if rules.floating else what_follows}."
    conditions = [*_books_needed(rules), *_partners(rules)]
    yield from conditions
    if rules.black_threes == "going-out":
        yield from _last_threes(rules)
    if rules.floating:
        yield (
            "- You never have to keep cards. In your foot, if you play your last card without "
            f"going out, you *float*: {_FLOAT}"
        )
        return
    if conditions:
        yield (
            "- In your foot, a meld that leaves you unable to go out must leave you two cards: "
            "one to discard and one to keep."
        )
    if conditions or what_follows:
        yield from _what_is_kept(rules)


def _last_threes(rules: RuleSet) -> Iterator[str]:
    most = rules.book_size - 1
    size = f"{SMALLEST_MELD} to {most}" if most > SMALLEST_MELD else str(most)
    leaving = {"optional": "one card or none", "required": "one card", "forbidden": "no card"}
    yield (
        f"- Once your team has opened and you may go out, you may meld {size} black threes, by "
        f"themselves and with no wild, if that leaves you {leaving[rules.final_discard]}. "
        "They score their values, and never make a book."
    )
    if rules.floating:
        yield "- If you then do not go out, they stay, and your team melds no more threes."


def _books_needed(rules: RuleSet) -> Iterator[str]:
    kinds = {kind: name for kind, name in _BOOKS_NEEDED.items() if any(each_round(rules, name))}
    if any(varies(rules, name) for name in kinds.values()):
        yield "- Your team needs at least the books listed for the round (see *Round by round*)."
    elif kinds:
        books = [by_round(rules, name, f"{kind} book") for kind, name in kinds.items()]
        yield f"- Your team needs at least {listed(books)}."
    for spare, place in rules.book_counts_as.items():
        if place in kinds:
            yield f"- A spare {spare} book may stand in for a {place} one, and scores as {spare}."
    if rules.wild_melds and kinds.keys() - {"wild"} and "wild" not in rules.book_counts_as:
        yield "- A wild book is neither clean nor dirty."
    if ranks := {rank: count for rank, count in rules.rank_books_to_go_out.items() if count}:
        books = [
            f"{counted(count, 'clean book')} of {name}"
            for name, count in zip(rank_names(ranks), ranks.values(), strict=True)
        ]
        yield f"- Your team {'also ' if kinds else ''}needs {listed(books)}."
        if kinds:
            yield (
                f"- A clean book of {listed(rank_names(ranks), 'or')} never counts as one of the "
                "other books needed, even when it is spare."
            )


def _partners(rules: RuleSet) -> Iterator[str]:
    if rules.partner_played_foot_to_go_out:
        yield (
            "- Each of your partners must have been in the foot during a turn of their own. "
            "Picking it up as the turn ends, or in another's turn, is not enough."
        )
    elif rules.partner_in_foot_to_go_out:
        yield "- Each of your partners must have picked up the foot."
    if rules.partner_consent_to_go_out:
        yield (
            "- If you have a partner, you need a yes in the same turn. Once you are in your foot "
            "you may ask once a turn, after drawing, and the next partner clockwise answers. "
            "A yes does not oblige you to go out."
        )


def empty_stock(rules: RuleSet) -> Iterator[str]:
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
    if rules.floating:
        yield "- The round also ends if a player has no card even after drawing."
        return
    yield "- The round also ends if a player in the foot is left with no card without going out."
    if rules.packet_earned_by != "empty-hand":
        yield (
            f"- It ends too if a player still waiting for the {_first_packet(rules)} has no card "
            f"even after drawing{' or taking the pile' if take_brings_cards(rules) else ''}."
        )
