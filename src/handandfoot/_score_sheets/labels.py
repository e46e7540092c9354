"""What the labels on a sheet mean.

A meaning is a field of `Tally`, the rank of a bonus book, or another key of `_WORDS`.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from handandfoot._base.arguments import require_type, wrong_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import listed, quote, suggestion
from handandfoot._files.hand_typed import plain_name
from handandfoot._files.table_words import RANK_WORDS, in_our_words
from handandfoot._rules.options.declarations import RANK_KEYS

_WORDS = {
    "game": "game no, game number",
    "round": "hand, deal, rd, round no, round number",
    "team": "team name, teams, side",
    "clean_books": "clean, cleans, red, reds, natural, naturals",
    "dirty_books": "dirty, dirties, black, blacks, mixed",
    "wild_books": "wild, book of wilds, wild card books",
    "red_threes": "",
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
    "running_total": "final, final score, final total, grand total, game total, cumulative",
    "subtotal": "sub total",
    "notes": "note, comment, comments, remarks, date, dealer, winner, minimum, minimum meld",
    # What these mean depends on the labels beside them: see `Labels.settle`.
    "player": "players, name, names",
    "score": "scores, round score, round total, hand score, hand total",
    "points": "",
}
_NAMES = [name.replace("_", " ") for name in _WORDS]
_BOOK_RANKS = {word: rank.value for word, rank in RANK_WORDS.items() if rank in RANK_KEYS}
_MEANINGS = {
    **{
        in_our_words(word): meaning
        for meaning, others in _WORDS.items()
        for word in filter(None, (meaning, *others.split(", ")))
    },
    **{
        label: rank
        for word, rank in _BOOK_RANKS.items()
        for label in (f"{word} book", f"book of {word}", f"clean {word}")
    },
    **{word: _BOOK_RANKS[word] for word in ("7s", "sevens", "5s", "fives")},
}

RANKS = frozenset(_BOOK_RANKS.values())
BOOKS = RANKS | {"clean_books", "dirty_books", "wild_books"}
FIGURES = frozenset({"book_points", "meld_points", "held_points", "card_count", "penalty", "extra"})
SCORED = BOOKS | FIGURES | {"red_threes", "black_threes", "went_out", "melds", "held"}
TOTALS = frozenset({"total", "running_total"})
SUMS = TOTALS | {"subtotal", "score", "points"}
MAY_REPEAT = frozenset({"extra", "penalty", "notes", "subtotal", "running_total"})

_LONGEST_LABEL = 80
_MOST_NAMED = 30
_ASIDE = re.compile(r"\(.*?\)")  # as in "Clean books (500)"
_NUMBERED_SUM = re.compile(r"^(round|hand) [0-9]+ (?=total|score|subtotal)")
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


class Labels:
    """The usual words, under the meanings that the user gave.

    A plural such as "Aces" means books only for the `bonus_ranks`: it might be cards held.
    """

    def __init__(self, given: Mapping[str, str], bonus_ranks: Collection[str]) -> None:
        if not isinstance(given, Mapping):
            raise wrong_type("columns", "a mapping", given)
        self._given = {
            _key(require_type("each label", label, str)): _require_meaning(meaning)
            for label, meaning in given.items()
        }
        self._plurals = {
            word: rank
            for word, rank in _BOOK_RANKS.items()
            if rank in bonus_ranks and word.endswith("s")
        }

    def meaning(self, label: str) -> str | None:
        given = self._given.get(_key(label)) if self._given else None
        return given or usual_meaning(label) or self._plurals.get(_words(label))

    def settle(self, labels: Iterable[str], kind: str, notes: list[str]) -> dict[str, str]:
        """The meaning of each label among these others. `kind` is "column" or "line"."""
        found = {label: self.meaning(label) for label in labels}
        meanings = {label: meaning for label, meaning in found.items() if meaning}
        if unknown := [label for label in found if label not in meanings]:
            raise HandAndFootError(_unknown(unknown, kind))
        present = set(meanings.values())
        points = "card_count" if present & SCORED else "total"
        if points == "card_count" and "points" in present and not present & {"total", "score"}:
            notes.append(f"the {kind} of points is read as the card count, not the round's total")
        has_score = "score" in present or ("points" in present and points == "total")
        settled = {
            "player": "notes" if "team" in present else "team",
            "points": points,
            "score": "total",
            "total": "running_total" if has_score else "total",
        }
        return {label: settled.get(meaning, meaning) for label, meaning in meanings.items()}


def usual_meaning(label: str) -> str | None:
    return _MEANINGS.get(_NUMBERED_SUM.sub("round ", _words(label)))


def round_named(label: str) -> int | None:
    """The number in ``2``, ``Round 2``, ``2nd hand`` or ``Round two (90)``."""
    plain = re.sub(r"[.,]0+$", "", label)
    if re.match(r"\W*[-−]|.*[0-9]\.[0-9]", plain) or not (found := _ROUND.fullmatch(_words(plain))):
        return None
    return int(found[1]) if found[1] else _SPELT_OUT[found[2]]


def game_name(label: str) -> str:
    """``Game 2`` and ``2`` are one game."""
    return re.sub(r"(?i)^game\b[ #]*(?=.)", "", " ".join(label.split()))


@lru_cache(maxsize=1024)
def _words(label: str) -> str:
    return "" if len(label) > _LONGEST_LABEL else in_our_words(_ASIDE.sub(" ", label))


def _key(label: str) -> str:
    return plain_name(label).rstrip("?:#")


def _require_meaning(word: str) -> str:
    if meaning := usual_meaning(require_type("each meaning", word, str)):
        return meaning
    raise HandAndFootError(
        f"a column cannot mean {quote(word)}{_nearest(word)}: "
        f"the meanings are {listed([*_NAMES, '7 books (or another rank)'])}"
    )


def _nearest(label: str) -> str:
    if rank := _BOOK_RANKS.get(_words(label)):
        return f" (did you mean '{rank} books'?)"
    return suggestion(label.casefold(), _NAMES)


def _unknown(labels: Collection[str], kind: str) -> str:
    names = [quote(label) + _nearest(label) for label in [*labels][:_MOST_NAMED]]
    if len(labels) > _MOST_NAMED:
        names.append(f"{len(labels) - _MOST_NAMED:,} more")
    return (
        f"unknown {kind}{'s' * (len(labels) > 1)} {listed(names)}. Give each a meaning, such as "
        "notes, extra or card count, with --column LABEL=MEANING (in Python, columns=)"
    )
