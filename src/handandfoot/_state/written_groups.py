"""Groups as they were typed, and the cards in a hand that they stand for."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import quote
from handandfoot._cards.card import JOKER, Card, Rank
from handandfoot._cards.grammar import Named, exact_cards, read_cards, require_few
from handandfoot._cards.notation import rank_name
from handandfoot._cards.spelling import require_notation, split_words
from handandfoot._state.view import View
from handandfoot._table.groups import LAST_BOOK, Group, meld_rank

# The pieces of a group stand between commas, or these words. A piece may name where it goes.
_PAUSE = re.compile(r",(?! ?[cdhs]\b)|\band\b(?: a(?= [a-z]{3}))?", re.IGNORECASE)
_TO = re.compile(r"\b(?:to|on|onto)\b(?: (?:the|my|our)\b)?", re.IGNORECASE)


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


class Written(NamedTuple):
    """A group, or a piece of one, with any meld or book that was named for it."""

    cards: Sequence[Named]
    rank: Rank | None = None
    book: int | None = None

    @property
    def aim(self) -> Rank | None:
        """The rank of its meld, or `None` for wilds that name none."""
        naturals = (each.rank for each in self.cards if not each.faces[0].is_wild)
        return meld_rank(self.rank) if self.rank else next(naturals, None)


def parse_groups(text: str) -> tuple[Group, ...]:
    """Read groups split by `/`, in which every card has its suit."""
    return exact_groups(read_groups(text))


def exact_groups(groups: Sequence[Sequence[Written]]) -> tuple[Group, ...]:
    return tuple(Group(exact_cards(cards), rank, book) for cards, rank, book in map(joined, groups))


def read_groups(text: str) -> list[list[Written]]:
    """Each group, in the pieces that its commas make."""
    parts = " ".join(require_notation(text).split()).split("/")
    groups = [group for part in parts for group in _read_part(part)]
    require_few(each for group in groups for piece in group for each in piece.cards)
    return groups


def joined(pieces: Sequence[Written]) -> Written:
    """The pieces as one group."""
    if len(pieces) == 1:
        return pieces[0]
    rank = next((piece.rank for piece in pieces if piece.rank), None)
    book = next((piece.book for piece in pieces if piece.book is not None), None)
    return Written([*chain.from_iterable(piece.cards for piece in pieces)], rank, book)


def _read_part(part: str) -> Iterator[list[Written]]:
    """A label begins a group and a "to" ends one, so that each names one place at most."""
    group: list[Written] = []
    is_aimed = False
    for text in filter(str.strip, _PAUSE.split(part)):
        to = _TO.search(text)
        if group and (":" in text or (to and is_aimed)):
            yield group
            group = []
        is_aimed = ":" in text or (is_aimed and bool(group))
        group.append(_read_piece(f"{text[to.end() :]}:{text[: to.start()]}" if to else text))
        if to:
            yield group
            group = []
    if group or not _TO.search(part):
        yield group


def _read_piece(text: str) -> Written:
    *labels, cards = text.split(":")
    book = None
    if labels and (label := "".join(split_words(labels[0]))).startswith("BOOK"):
        digits = label.removeprefix("BOOK")
        if not (digits.isdecimal() and len(digits) <= len(str(LAST_BOOK))):
            raise HandAndFootError(f"{quote(labels[0].strip())} is not a book, such as 'book 0'")
        book = int(digits)
        del labels[0]
    if len(labels) > 1:
        raise HandAndFootError(f"{quote(text.strip())} names more than one meld")
    return Written(read_cards(cards), _read_meld_name(labels[0]) if labels else None, book)


def _read_meld_name(label: str) -> Rank:
    """A rank, or as players call its meld: "sevens", "7s" or "wilds"."""
    word = label.strip().lower()
    for rank in Rank:
        if word in (rank_name(rank), rank.plural) or (rank.isdigit() and word == f"{rank}s"):
            return rank
    return JOKER if word == "wilds" else Rank(label.strip())


def held_groups(
    groups: Sequence[Written], view: View, *, top: Card | None = None, to_meld: bool = True
) -> tuple[Group, ...]:
    """The groups, with open suits and counts settled from the hand and any `top` of the pile."""
    spare = Counter((*view.hand, top) if top else view.hand)
    if to_meld and Rank.THREE in view.rules._lookups.meld_ranks:
        spare = Counter(card for card in spare.elements() if not card.is_red_three)
    wanted = [[*_one_by_one(group.cards)] for group in groups]
    if top:
        _name_top_card(groups, wanted, top)
    spare.subtract(each.card for row in wanted for each in row if each.card and each.copies)
    picked: dict[tuple[int, int], list[Card]] = {}
    places = [(row, place) for row, named in enumerate(wanted) for place in range(len(named))]
    # A bare plural takes whatever the others leave.
    for row, place in sorted(places, key=lambda at: wanted[at[0]][at[1]].copies is None):
        picked[row, place] = _pick(wanted[row][place], spare, view)
    return tuple(
        Group([card for at in range(len(wanted[row])) for card in picked[row, at]], rank, book)
        for row, (_, rank, book) in enumerate(groups)
    )


def _one_by_one(named: Sequence[Named]) -> Iterator[Named]:
    for each in named:
        yield from [each] if each.copies is None else [Named(each.faces)] * each.copies


def _name_top_card(groups: Sequence[Written], wanted: Sequence[list[Named]], top: Card) -> None:
    """Let the first bare rank that can be the top card be it."""
    rows = [
        row
        for row, group in zip(wanted, groups, strict=True)
        if not top.is_wild or group.aim in (None, JOKER)
    ]
    if any(each.card is top for row in rows for each in row):
        return
    for row in rows:
        for place, each in enumerate(row):
            if top in each.faces and each.copies:
                row[place] = Named((top,))
                return


def _pick(wanted: Named, spare: Counter[Card], view: View) -> list[Card]:
    if wanted.card and wanted.copies:
        return [wanted.card]
    cards = [card for card in spare.elements() if card in wanted.faces]
    if not cards:
        raise RankNotHeld(wanted.rank, sum(card.rank is wanted.rank for card in view.hand))
    if len({card.is_red_three for card in cards}) > 1:
        raise WhichThree("you hold a red three and a black three: give the suit")
    spare.subtract(cards[: wanted.copies])
    return cards[: wanted.copies]
