"""What a rule sheet says of bans on discards."""

from collections.abc import Iterator

from handandfoot._base.phrases import listed
from handandfoot._rules.options.card_values import CARD_TITLES
from handandfoot._rules.ruleset import RuleSet

_WHOSE_BOOK = {
    "until-own-book": "your team",
    "until-any-book": "some team",
    "until-all-books": "every team",
}


def discarding(rules: RuleSet) -> Iterator[str]:
    if rules._lookups.bans_discards:
        yield from _bans(rules)
        yield "- If every card in your hand is banned, you may discard any of them, even to go out."


def _bans(rules: RuleSet) -> Iterator[str]:
    bans = {CARD_TITLES[key].lower(): ban for key, ban in rules.discard_bans.items()}
    if never := [cards for cards, ban in bans.items() if ban == "always"]:
        yield f"- You may not discard {listed(never, 'or')}."
    for cards, ban in bans.items():
        if ban != "always":
            book = "wild book" if cards in ("twos", "jokers") else "clean book of them"
            yield f"- You may not discard {cards} unless {_WHOSE_BOOK[ban]} has a {book}."
