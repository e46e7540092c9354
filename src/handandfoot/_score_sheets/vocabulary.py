"""The words of a score sheet, each with its meaning.

A meaning is a field of `Tally`, the rank of a bonus book, or another key of `_WORDS`.
"""

import re
from collections.abc import Collection
from functools import lru_cache

from handandfoot._files.table_words import RANK_WORDS, in_our_words
from handandfoot._rules.options.declarations import RANK_KEYS
from handandfoot._score_sheets.asides import without_asides

_WORDS = {
    "game": "game no, game number",
    "date": "table, table no, table number, week, session",
    "round": "hand, deal, rd, round no, round number",
    "team": "team name, teams, side",
    "clean_books": "clean, cleans, red, reds, natural, naturals",
    "dirty_books": "dirty, dirties, black, blacks, mixed",
    "wild_books": "wild, book of wilds, wild card books",
    "red_threes": "",
    "red_threes_held": "held red threes",
    "black_threes": "",
    "went_out": "out, going out, go out, out bonus, going out bonus",
    "melds": "",
    "held": "cards held",
    "book_points": "cards in books",
    "meld_points": "cards in melds",
    "held_points": "",
    "card_count": "card points, card values, card total, count, values",
    "penalty": "penalties, penalty points, negative, negatives, negative points, minus, deductions",
    "extra": "extra points, bonus, bonus points, book bonuses, base, cut, cut bonus, perfect cut, "
    "exact cut",
    "total": "total score, total points",
    "running_total": "running score, grand total, game total, cumulative, cumulative score, "
    "cumulative total, total so far, score so far, final, final score, final total",
    "difference": "diff, point difference, point diff, score difference, score diff, margin, "
    "spread, lead, gap, ahead, ahead by, behind, +/-, average, combined, sum",
    "minimum": "minimum meld, min meld, meld minimum, meld needed, opening minimum, to open, "
    "points to open",
    "notes": "note, comment, comments, remarks, dealer, winner",
    # What these mean depends on the labels beside them: see `Labels.settle`.
    "player": "players, name, names",
    "score": "scores, round score, round total, hand score, hand total",
    "subtotal": "sub total",
    "points": "",
}
MEANING_NAMES = [name.replace("_", " ") for name in _WORDS]
BOOK_RANKS = {word: rank.value for word, rank in RANK_WORDS.items() if rank in RANK_KEYS}
MEANINGS = {
    **{
        in_our_words(word): meaning
        for meaning, others in _WORDS.items()
        for word in filter(None, (meaning, *others.split(", ")))
    },
    **{
        label: rank
        for word, rank in BOOK_RANKS.items()
        for label in (f"{word} book", f"book of {word}", f"clean {word}")
    },
    **{word: BOOK_RANKS[word] for word in ("7s", "sevens", "5s", "fives")},
}

RANKS = frozenset(BOOK_RANKS.values())
BOOKS = RANKS | {"clean_books", "dirty_books", "wild_books"}
THREES = frozenset({"red_threes", "red_threes_held", "black_threes"})
MELDED = frozenset({"melds", "book_points", "meld_points", "card_count"})
FIGURES = frozenset({"book_points", "meld_points", "held_points", "card_count", "penalty", "extra"})
SCORED = BOOKS | THREES | FIGURES | {"went_out", "melds", "held"}
TOTALS = frozenset({"total", "running_total"})
SUMS = TOTALS | {"subtotal", "score", "points"}
REMARKS = frozenset({"notes", "date", "difference", "minimum", "subtotal"})
MAY_REPEAT = REMARKS | {"extra", "penalty", "running_total"}

TEXT_MARK = "'"
"""Before a cell, it says that this is a name and nothing else."""

LONGEST_LABEL = 80

_SPELT_OUT = {
    word: number
    for words in (
        "one two three four five six seven eight nine ten",
        "first second third fourth fifth sixth seventh eighth ninth tenth",
    )
    for number, word in enumerate(words.split(), 1)
}
_ROUND = re.compile(
    rf"(?:(?:round|hand|deal|rd|r) ?)?(?:([0-9]{{1,9}})(?:st|nd|rd|th)?|({'|'.join(_SPELT_OUT)}))"
    r"(?: (?:round|hand|deal))?"
)
_SUM_OF_A_ROUND = re.compile(
    rf"(?=.*(?:round|hand|deal|\br[d0-9]))(?:{_ROUND.pattern} (?P<sum>total|score|subtotal)"
    rf"|(?:total|score)(?: for| of| (?P<after>after))? {_ROUND.pattern})"
)


def is_whole(meanings: Collection[str]) -> bool:
    """Whether lines of these meanings can make up a round: its bonuses, and its melded cards."""
    has_bonuses = any(each in BOOKS or each in ("melds", "extra") for each in meanings)
    return has_bonuses and not MELDED.isdisjoint(meanings)


@lru_cache(maxsize=1024)
def words_of(label: str) -> str:
    """The label without its asides, as `MEANINGS` would have it."""
    bare = without_asides(label)
    if len(bare) > LONGEST_LABEL or label.startswith(TEXT_MARK):
        return ""
    words = in_our_words(bare)
    if not (found := _SUM_OF_A_ROUND.fullmatch(words)):
        return words
    if found["after"]:
        return "running total"
    return "subtotal" if found["sum"] == "subtotal" else "round total"


@lru_cache(maxsize=2048)
def round_named(label: str) -> int | None:
    """The number in ``2``, ``Round 2``, ``2nd hand`` or ``Round two (90)``."""
    if len(label) > LONGEST_LABEL:
        return None
    plain = re.sub(r"[.,]0+$", "", label)
    if re.match(r"\W*[-−]|.*[0-9]\.[0-9]", plain):
        return None
    found = _ROUND.fullmatch(words_of(plain))
    return found and (int(found[1]) if found[1] else _SPELT_OUT[found[2]])


def game_name(label: str) -> str:
    """``Game 2`` and ``2`` are one game."""
    return re.sub(r"(?i)^game\b[ #]*(?=.)", "", " ".join(label.split()))
