"""What each label on a sheet means, by its words, its aside and the labels beside it."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from handandfoot._base.arguments import require_type, wrong_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import listed, quote, suggestion
from handandfoot._files.hand_typed import plain_name
from handandfoot._score_sheets.asides import Sign, aside_of, says_running, sign_in
from handandfoot._score_sheets.grid import TRY_BLANK, Cell
from handandfoot._score_sheets.vocabulary import (
    BOOK_RANKS,
    BOOKS,
    FIGURES,
    LONGEST_LABEL,
    MEANING_NAMES,
    MEANINGS,
    MELDED,
    SCORED,
    SUMS,
    THREES,
    is_whole,
    words_of,
)

_MOST_NAMED = 30
_ALREADY_AGAINST = {"red_threes_held", "black_threes", "held", "held_points", "penalty"}
_TURNED = {
    "red_threes": "red_threes_held",
    **dict.fromkeys(("card_count", "points", "extra"), "penalty"),
}
_A_PART = re.compile("(book|base|meld|bonus|card)( only)?")
# The words with which a label leaves no doubt about what its figures are.
_SURE_WORDS = {
    **dict.fromkeys(BOOKS | THREES, "each"),
    **dict.fromkeys(FIGURES, "point|extra"),
    "score": "round|hand",
    "running_total": "running|grand|game|cumulative|far|date",
}


class Label(NamedTuple):
    text: str
    meaning: str
    aside: str = ""
    is_sure: bool = False
    """Whether it says what its figures are: counts, points, the round's score or the game's."""
    doubt: str = ""
    """What else its aside may make of it."""
    must_add_up: bool = False
    """Whether only the sheet's sums can show that this is its meaning."""

    def how_to_mean(self, *meanings: str) -> str:
        """Advice on settling a doubt."""
        text = self.text if len(self.text) <= LONGEST_LABEL else "LABEL"
        flags = [f"--column {f'{text}={meaning}'!r}" for meaning in meanings]
        return f"use {listed(flags, 'or')} (in Python, columns=)"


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
            for word, rank in BOOK_RANKS.items()
            if rank in bonus_ranks and word.endswith("s")
        }

    def label(self, text: str) -> Label | None:
        usual = usual_label(text)
        if self._given and (given := self._given.get(_key(text))):
            if given.meaning == "notes" and usual and usual.meaning == "date":
                return usual  # it is not scored either, and may still name a game
            own = _labelled(text, given.meaning, "")
            is_sure = given.is_sure or own.is_sure or given.meaning in FIGURES | {"melds"}
            return Label(text, given.meaning, given.aside or own.aside, is_sure)
        if usual is None and self._plurals and (rank := self._plurals.get(words_of(text))):
            return _labelled(text, rank, "")
        return usual

    def meaning(self, text: str) -> str | None:
        label = self.label(text)
        return label.meaning if label else None

    def settle(self, texts: Iterable[str], kind: str) -> dict[str, Label]:
        """What each label means among these others, in order. `kind` is "column" or "line"."""
        found = {text: self.label(text) for text in texts}
        labels = {text: label for text, label in found.items() if label}
        if unknown := [text for text in found if text not in labels]:
            raise HandAndFootError(_unknown(unknown, kind))
        meanings = list(dict.fromkeys(label.meaning for label in labels.values()))
        return {text: _among(meanings, label) for text, label in labels.items()}


def team_or_not(cell: Cell, reading: str) -> HandAndFootError:
    """The refusal of a heading that stands among the teams' names, and may be none."""
    settle = f"head a team's column {quote(f'{cell.text} total')}; or, to leave it out, "
    advice = Label(cell.text, "").how_to_mean("notes")
    return cell.doubt("a team", reading, f"{settle}{advice}. {TRY_BLANK}")


def _among(meanings: Sequence[str], label: Label) -> Label:
    lines, sums = SCORED.intersection(meanings), SUMS.intersection(meanings) - {"subtotal"}
    has_total = bool(sums & {"total", "score"})
    points_are_cards = bool(lines) and (has_total or (len(sums) > 1 and not lines & MELDED))
    match label.meaning:
        case "player":
            return label._replace(meaning="notes" if "team" in meanings else "team")
        case "points" if points_are_cards:
            return label._replace(meaning="card_count", must_add_up=True)
        case "points":
            return label._replace(meaning="total", must_add_up=not is_whole(lines))
        case "score":
            return label._replace(meaning="total")
        case "total" if "score" in sums or ("points" in sums and not points_are_cards):
            return label._replace(meaning="running_total", is_sure=True)
        case "subtotal" if not (sums or is_whole(lines)):
            is_last = SCORED.isdisjoint(meanings[meanings.index("subtotal") :])
            return label._replace(meaning="running_total") if is_last else label
    return label


def usual_meaning(text: str) -> str | None:
    label = usual_label(text)
    return label.meaning if label else None


@lru_cache(maxsize=1024)
def usual_label(text: str) -> Label | None:
    words, aside = words_of(text), words_of(aside_of(text))
    # An aside may complete its label, as in "Red (3s)" or "Total (game)".
    joined = [words_of(f"{words} {aside}"), words_of(f"{aside} {words}")] if words and aside else []
    for reading in [*joined, words]:
        if meaning := MEANINGS.get(reading):
            return _labelled(text, meaning, reading)
    return None


def _labelled(text: str, meaning: str, words: str) -> Label:
    """The label whose words have this meaning, as its aside leaves it."""
    aside, doubt = aside_of(text), ""
    is_sum = meaning in SUMS - {"points"}
    if meaning in SUMS and says_running(aside):
        meaning = "running_total"
    elif is_sum and meaning != "subtotal" and _A_PART.fullmatch(words_of(aside)):
        doubt = "one part of the score"
    elif meaning == "clean_books" and aside.endswith("s") and words_of(aside) in BOOK_RANKS:
        meaning = BOOK_RANKS[words_of(aside)]
    elif meaning in (SCORED | SUMS) - _ALREADY_AGAINST and sign_in(aside) is not Sign.KEPT:
        if meaning in _TURNED and sign_in(aside) is Sign.TURNED:
            meaning = _TURNED[meaning]
        elif not (is_sum and aside in ("hand", "hand and foot")):
            doubt = "points that count against the team"
    is_sure = meaning in _SURE_WORDS and re.search(_SURE_WORDS[meaning], f"{words} {aside}")
    return Label(text, meaning, aside, bool(is_sure), doubt)


def _key(label: str) -> str:
    return plain_name(label).rstrip("?:#")


def _require_meaning(word: str) -> Label:
    if label := usual_label(require_type("each meaning", word, str)):
        return label
    raise HandAndFootError(
        f"a column cannot mean {quote(word)}{_nearest(word)}: "
        f"the meanings are {listed([*MEANING_NAMES, '7 books (or another rank)'])}"
    )


def _nearest(label: str) -> str:
    if rank := BOOK_RANKS.get(words_of(label)):
        return f" (did you mean '{rank} books'?)"
    return suggestion(label.casefold(), MEANING_NAMES)


def _unknown(labels: Collection[str], kind: str) -> str:
    names = [quote(label) + _nearest(label) for label in [*labels][:_MOST_NAMED]]
    if len(labels) > _MOST_NAMED:
        names.append(f"{len(labels) - _MOST_NAMED:,} more")
    return (
        f"unknown {kind}{'s' * (len(labels) > 1)} {listed(names)}. Give each a meaning, such as "
        "notes, extra or card count, with --column LABEL=MEANING (in Python, columns=). "
        + TRY_BLANK
    )
