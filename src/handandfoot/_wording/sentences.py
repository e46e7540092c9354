"""Sentences as templates over facts. In ``{rank:meld}``, `meld` names the way to say it."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from string import Formatter

from handandfoot._base.json_data import Json
from handandfoot._base.phrases import counted, listed
from handandfoot._cards.card import Rank
from handandfoot._cards.notation import meld_name, rank_name
from handandfoot._table.groups import meld_rank
from handandfoot._table.melds import BookKind


def missing_books(places: Sequence[str], besides: Sequence[str] = ()) -> str:
    """Such as "2 more dirty books and 1 more clean book of sevens"."""

    def more(place: str, count: int) -> str:
        if place not in list(BookKind):
            return f"{counted(count, 'more clean book')} of {Rank(place).plural}"
        books = counted(count, f"more {place} book")
        if besides and place == BookKind.CLEAN:
            return f"{books} (not of {listed([Rank(rank).plural for rank in besides], 'or')})"
        return books

    return listed([more(place, count) for place, count in Counter(places).items()])


def _fit(room: int, size: int) -> str:
    if not size:
        return f"{room} cards fit in a meld"
    return "one more card fits in the meld" if room == 1 else f"{room} more cards fit in the meld"


def _black(words: str) -> str:
    """Of the threes, only black ones match the top of the pile."""
    return re.sub(r"three(?=s?$)", "black three", words)


def _number_of(count: int, rank: str, one: str = "1") -> str:
    return (
        f"{one} {rank_name(Rank(rank))}" if count == 1 else f"{count or 'no'} {Rank(rank).plural}"
    )


def _and_wilds(naturals: int, rank: str, wilds: int) -> str:
    parts = [_number_of(naturals, rank)] if naturals else []
    return listed([*parts, counted(wilds, "wild")] if wilds else parts)


def _your(count: int, rank: str) -> str:
    return (
        _number_of(1, rank, "your only") if count == 1 else f"one of your {_number_of(count, rank)}"
    )


# Each takes the fact, and then any facts named after it, as in `{actual:of rank}`.
_WAYS: Mapping[str, Callable[..., str]] = {
    "": lambda fact: f"{fact:,}" if isinstance(fact, int) else str(fact),
    "or-none": lambda count: str(count or "none"),
    "cards": lambda count: counted(count, "card"),
    "besides-top": lambda count: (
        f"{counted(count - 1, 'card') if count > 1 else 'no cards'} besides the top one"
    ),
    "books": lambda count: counted(count, "book"),
    "packs": lambda count: counted(count, "pack"),
    "quoted": repr,
    "wilds": lambda count: counted(count, "wild"),
    "most-wilds": lambda count: f"at most {counted(count, 'wild')}" if count else "no wilds",
    "fit": _fit,
    "match": lambda rank: _black(rank_name(Rank(rank))),
    "matches": lambda rank: _black(Rank(rank).plural),
    "matching": lambda count, rank: _black(_number_of(count, rank, "one")),
    "are": lambda count: "is" if count == 1 else "are",
    "of": lambda count, rank: _number_of(count, rank, "one"),
    "number-of": _number_of,
    "and-wilds": _and_wilds,
    "your": _your,
    "singular": lambda rank: rank_name(Rank(rank)),
    "plural": lambda rank: Rank(rank).plural,
    "meld": lambda rank: meld_name(meld_rank(rank)),
    "book": lambda rank: (
        "wild book" if rank == Rank.JOKER else f"clean book of {_black(Rank(rank).plural)}"
    ),
    "missing": missing_books,
}


class Sentence:
    """A cause's template, and every fact that the cause gives, with a value that can occur."""

    def __init__(self, template: str, /, **example: Json) -> None:
        self.template, self.example = template, example

    def write(self, facts: Mapping[str, Json]) -> str:
        return fill(self.template, facts)


def fill(template: str, facts: Mapping[str, Json], **more_ways: Callable[..., str]) -> str:
    text = []
    for words, name, way, _ in Formatter().parse(template):
        text.append(words)
        if name:
            how, *others = (way or "").split(" ")
            say = more_ways.get(how) or _WAYS[how]
            text.append(say(facts[name], *(facts[other] for other in others)))
    return "".join(text)
