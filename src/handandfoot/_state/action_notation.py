"""Reading actions from their notation."""

import re
from collections import Counter
from typing import NamedTuple

from handandfoot._base.arguments import require_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote, suggestion
from handandfoot._cards.card import JOKER, THREE, TWO, Card, Rank
from handandfoot._cards.notation import rank_name, read_card_or_rank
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
from handandfoot._table.groups import LAST_BOOK, Group

_WITHOUT_CARDS: dict[str, Action] = {
    "draw": Draw(),
    "deal": Deal(),
    "ask": Ask(),
    "yes": Answer(True),
    "no": Answer(False),
}
_EXAMPLES = {"take": "take KD KS KH", "meld": "meld KS KH 2C", "discard": "discard 3S"}


class RankNotHeld(HandAndFootError):
    """A bare rank stands for no card that is left in the hand."""

    def __init__(self, rank: Rank, held: int) -> None:
        super().__init__(rank, held)
        self.rank, self.held = rank, held

    def __str__(self) -> str:
        if self.held:
            return f"you do not hold that many {self.rank.plural}"
        return f"you hold no {rank_name(self.rank)}"


class WhichThree(HandAndFootError):
    """A bare three could be a red one or a black one."""


class _Written(NamedTuple):
    """A group as it was typed, in which a bare rank may stand for a card."""

    cards: list[Card | Rank]
    rank: Rank | None
    book: int | None


def parse_action(text: str, view: View | None = None) -> Action:
    """Read an action as ``str(action)`` writes it, in any letter case.

    With a `view`, a bare rank may stand for a card (``meld K K K 2``): the suits
    are picked from that hand and, for a take, the top of the pile. Whether the
    action is legal is for :func:`check` to say.

    :raises HandAndFootError: if the text is not an action, or a bare rank is not held.

    >>> print(hf.parse_action("Meld ks, kh, 2♣ / q: joker"))
    meld KS KH 2C / Q: JK
    """
    if view is not None:
        require_type("view", view, View)
    first, *others = require_notation(text).split(maxsplit=1) or [""]
    verb, rest = "".join(split_words(first)).lower(), "".join(others)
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
        raise HandAndFootError(f"{verb!r} needs its cards, as in {_EXAMPLES[verb]!r}")
    groups = parse_groups(rest, view, verb)
    if verb == "discard":
        if len(groups) > 1 or len(groups[0].cards) > 1 or ":" in rest:
            raise HandAndFootError(f"'discard' takes one card, as in {_EXAMPLES[verb]!r}")
        return Discard(groups[0].cards[0])
    return TakePile(groups) if verb == "take" else Lay(groups)


def _read_adjustment(text: str) -> Adjust:
    figures = re.fullmatch(r"([0-9]{1,9})\s+([-+]?)\s*([0-9]{1,9})", text.replace("−", "-").strip())
    if figures is None:
        raise HandAndFootError("'adjust' needs a team and its points, as in 'adjust 1 +100'")
    return Adjust(int(figures[1]), int(figures[2] + figures[3]))


def parse_groups(text: str, view: View | None = None, verb: str = "meld") -> tuple[Group, ...]:
    """Read groups split by `/`."""
    written = [_read_group(part) for part in require_notation(text).split("/")]
    spare = Counter(view.hand if view else ())
    if view and verb == "take" and view.pile:
        spare[view.pile[0]] += 1
        _name_top_card(written, view.pile[0])
    if view and verb != "discard" and view.rules._lookups.threes_meld:
        spare = Counter(card for card in spare.elements() if not card.is_red_three)
    spare.subtract(card for group in written for card in group.cards if isinstance(card, Card))
    return tuple(
        Group([_pick(card, spare, view) for card in group.cards], group.rank, group.book)
        for group in written
    )


def _read_group(text: str) -> _Written:
    *labels, cards = text.split(":")
    book = rank = None
    if labels and (label := "".join(split_words(labels[0]))).startswith("BOOK"):
        digits = label.removeprefix("BOOK")
        if not (digits.isdecimal() and len(digits) <= len(str(LAST_BOOK))):
            raise HandAndFootError(f"{quote(labels[0].strip())} is not a book, such as 'book 0'")
        book = int(digits)
        del labels[0]
    if len(labels) > 1:
        raise HandAndFootError(f"{quote(text.strip())} names more than one meld")
    if labels:
        rank = Rank(labels[0])
    return _Written([read_card_or_rank(word) for word in split_words(cards)], rank, book)


def _name_top_card(written: list[_Written], top: Card) -> None:
    """Let the first bare rank that can be the top card be it."""
    if top.is_wild:
        written = [group for group in written if _is_wild_meld(group)]
    if any(top in group.cards for group in written):
        return
    for group in written:
        if top.rank in group.cards:
            group.cards[group.cards.index(top.rank)] = top
            return


def _is_wild_meld(group: _Written) -> bool:
    ranks = {card.rank if isinstance(card, Card) else card for card in group.cards}
    return ranks | {group.rank} <= {TWO, JOKER, None}


def _pick(wanted: Card | Rank, spare: Counter[Card], view: View | None) -> Card:
    if isinstance(wanted, Card):
        return wanted
    if view is None:
        raise HandAndFootError(f"'{wanted}' needs its suit, as in {wanted}S")
    cards = [card for card, count in spare.items() if card.rank is wanted and count > 0]
    if not cards:
        raise RankNotHeld(wanted, sum(card.rank is wanted for card in view.hand))
    if wanted is THREE and len({card.is_red_three for card in cards}) > 1:
        raise WhichThree("you hold a red three and a black three: give the suit")
    spare[cards[0]] -= 1
    return cards[0]
