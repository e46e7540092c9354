"""Reading actions from their notation."""

import re
from functools import lru_cache
from typing import NamedTuple

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote, suggestion
from handandfoot._cards.spelling import require_notation, split_words
from handandfoot._state.actions import (
    Action,
    Adjust,
    Answer,
    Ask,
    Deal,
    Discard,
    Draw,
    DrawTop,
    Lay,
    TakePile,
)
from handandfoot._state.view import View
from handandfoot._state.written_groups import (
    Written,
    exact_groups,
    held_groups,
    joined,
    read_groups,
)

_WITHOUT_CARDS: dict[str, Action] = {
    "draw": Draw(),
    "deal": Deal(),
    "ask": Ask(),
    "yes": Answer(True),
    "no": Answer(False),
}
_EXAMPLES = {
    "take": "take KD KS KH",
    "meld": "meld KS KH 2C",
    "add": "add 2C to kings",
    "discard": "discard 3S",
}
_TAKING = re.compile(
    r"(?:take|pick ?up)\b(?: (?:the )?(?:discard )?pile\b)?(?: with\b)?", re.IGNORECASE
)
_ANOTHER_MOVE = re.compile(
    r"(?:[;,.\n]|\band|\bthen) *+(?:meld|add|discard|take|draw|ask)\b", re.IGNORECASE
)
_LONGEST_REMEMBERED = 20
_ARTICLE = re.compile(r"^a (?=[a-z]{3})", re.IGNORECASE)


class Said(NamedTuple):
    """An action with cards, before they are chosen. Each group is in its pieces."""

    verb: str
    groups: list[list[Written]]


def read_action(text: str) -> Action:
    """An action as ``str(action)`` writes it. A history repeats its short ones many times."""
    return (_remembered if len(text) <= _LONGEST_REMEMBERED else _read_exactly)(text)


def _read_exactly(text: str) -> Action:
    said = read_words(text)
    return literal_action(said, None) if isinstance(said, Said) else said


_remembered = lru_cache(maxsize=1024)(_read_exactly)


def read_words(text: str) -> Action | Said:
    """The action, or what was said of its cards. Only a take may name none."""
    text = require_notation(text).strip().rstrip(".!;")
    if _ANOTHER_MOVE.search(text):
        raise HandAndFootError(f"{quote(text)} is more than one move: give them one at a time")
    text = " ".join(text.split())
    if taking := _TAKING.match(text):
        text = f"take {text[taking.end() :]}"
    first, _, rest = text.partition(" ")
    verb = "".join(split_words(first)).lower()
    if verb == "adjust":
        return _read_adjustment(rest)
    if verb == "draw" and split_words(rest) == ["TOP"]:
        return DrawTop()
    if verb in _WITHOUT_CARDS:
        if split_words(rest):
            raise HandAndFootError(f"{verb!r} takes nothing after it, not {quote(rest)}")
        return _WITHOUT_CARDS[verb]
    if verb not in _EXAMPLES:
        verbs = [*_EXAMPLES, *_WITHOUT_CARDS, "draw top", "adjust"]
        raise HandAndFootError(
            f"{quote(first)} is not an action{suggestion(verb, verbs)}; "
            f"the actions are {', '.join(verbs)}"
        )
    if not split_words(rest):
        if verb == "take":
            return Said(verb, [])
        raise _needs_cards(verb)
    # After "meld" or "take", the A of "A joker" is an ace.
    return Said(verb, read_groups(_ARTICLE.sub("", rest) if verb in ("add", "discard") else rest))


def literal_action(said: Said, view: View | None) -> Action:
    """Only a `/` parts its groups, and a take's top card is among those named."""
    if not said.groups:
        raise _needs_cards(said.verb)
    written, discarding = [*map(joined, said.groups)], said.verb == "discard"
    if view is None:
        groups = exact_groups(said.groups)
    else:
        top = view.pile[0] if said.verb == "take" and view.pile else None
        groups = held_groups(written, view, top=top, to_meld=not discarding)
    if not discarding:
        return TakePile(groups) if said.verb == "take" else Lay(groups)
    if len(groups) > 1 or len(groups[0].cards) > 1 or written[0] != Written(written[0].cards):
        raise HandAndFootError(f"'discard' takes one card, as in {_EXAMPLES['discard']!r}")
    return Discard(groups[0].cards[0])


def _needs_cards(verb: str) -> HandAndFootError:
    return HandAndFootError(f"{verb!r} needs its cards, as in {_EXAMPLES[verb]!r}")


def _read_adjustment(text: str) -> Adjust:
    figures = re.fullmatch(r"([0-9]{1,9})\s+([-+]?)\s*([0-9]{1,9})", text.replace("−", "-").strip())
    if figures is None:
        raise HandAndFootError("'adjust' needs a team and its points, as in 'adjust 1 +100'")
    return Adjust(int(figures[1]), int(figures[2] + figures[3]))
