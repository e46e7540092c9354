"""One team's cells for one round, as a `Tally`."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import counted, quote
from handandfoot._cards.card import THREE, Card, Rank, Suit
from handandfoot._cards.deck import MOST_CARDS
from handandfoot._files.hand_typed import read_answer
from handandfoot._rules.rulebook.rules import points_of
from handandfoot._rules.rulebook.scoring import book_bonus, going_out_bonus
from handandfoot._rules.rulebook.threes import cards_set_aside, red_three_points
from handandfoot._rules.ruleset import RuleSet
from handandfoot._score_sheets.grid import Cell
from handandfoot._score_sheets.labels import BOOKS, RANKS, SCORED
from handandfoot._scorepad.tally import Tally, TallyError, require_enough_cards
from handandfoot._scorepad.tally_notation import read_held
from handandfoot._table.melds import BookKind

_TICKS = ("x", "✓", "✔", "✔\ufe0f", "✅", "☑", "out")
_THREES = {"red_threes": Card(THREE, Suit.HEARTS), "black_threes": Card(THREE, Suit.SPADES)}
_SO_MANY_OF_A_RANK = re.compile(r"\b([2-9]|10) +([2-9JQKAjqka]|10)s\b")
_ONE_RANK_REPEATED = re.compile(r"([2-9])\1+")


def says_nothing(cell: Cell) -> bool:
    """Whether the cell is blank, or holds what a template starts with: 0 or no."""
    with suppress(HandAndFootError):
        return cell.is_blank or cell.number_if_any() == 0 or not read_answer(cell.text)
    return False


class TallyReader:
    """Adds up the cells. It knows which gave each field, so that a later fault names its cell."""

    def __init__(self, rules: RuleSet, number: int, lines: Sequence[tuple[str, Cell]]) -> None:
        self.notes: list[str] = []
        self.sources: dict[str, Cell] = {}
        self._rules, self._number = rules, number
        self._values: dict[str, Any] = {}
        self._shows_books = any(meaning in BOOKS or meaning == "melds" for meaning, _ in lines)
        for meaning, cell in lines:
            if meaning in SCORED and not says_nothing(cell):
                self._read(meaning, cell)
        self.tally = _as_tally(self._values)

    def _add(self, field: str, value: int | str, cell: Cell) -> None:
        if field in self._values:
            value = self._values[field] + (f" {value}" if isinstance(value, str) else value)
        with cell.blaming():
            _as_tally({field: value})  # alone, so that a fault is this cell's
        self._values[field] = value
        self.sources.setdefault(field, cell)

    def _read(self, meaning: str, cell: Cell) -> None:
        if meaning in BOOKS:
            self._books(meaning, cell)
        elif meaning in _THREES:
            self._threes(meaning, cell)
        elif meaning == "went_out":
            self._going_out(cell)
        elif meaning in ("melds", "held"):
            self._cards(meaning, cell)
        elif meaning in ("penalty", "held_points"):
            self._add("held_points", abs(cell.number()), cell)
        elif meaning == "card_count":  # it may be net of the cards held
            self._add(
                "meld_points" if cell.number() > 0 else "held_points", abs(cell.number()), cell
            )
        else:
            self._add(meaning, cell.number(), cell)

    def _books(self, field: str, cell: Cell) -> None:
        rank = Rank(field) if field in RANKS else None
        kind = BookKind.CLEAN if rank else BookKind(field.removesuffix("_books"))
        bonus = book_bonus(self._rules, kind, rank)
        if books := self._count(cell, cell.number(), lambda n: {field: n}, lambda n: n * bonus):
            self._add(field, books, cell)

    def _threes(self, field: str, cell: Cell) -> None:
        card, rules = _THREES[field], self._rules
        if card in cards_set_aside(rules):
            if threes := self._count(
                cell,
                cell.number(),
                lambda n: {field: n},
                lambda n: red_three_points(rules, n, has_opened=True),
            ):
                self._add(field, threes, cell)
            return
        value = points_of(rules, [card])
        if threes := self._count(
            cell,
            abs(cell.number()),
            lambda n: {"held": f"{card}x{n}"},
            lambda n: n * value,
            sign=-1,
        ):
            self._add("held", f"{card}x{threes}", cell)

    def _count(
        self,
        cell: Cell,
        figure: int,
        fields: Callable[[int], dict[str, Any]],
        worth: Callable[[int], int],
        sign: int = 1,
    ) -> int:
        """How many things `figure` stands for: it is their count, or the points they are worth.

        Points that no count is worth are added as they stand, and the count is then 0.
        """
        if not 0 < worth(1) <= abs(figure):
            return figure
        counts = takewhile(lambda n: worth(n) <= figure, range(1, MOST_CARDS))
        as_points = next((n for n in counts if worth(n) == figure), 0)
        if self._packs_hold(fields, figure):
            if as_points not in (0, figure):
                self.notes.append(cell.note(f"{figure:,} is read as a count, not as points"))
            return figure
        if as_points and self._packs_hold(fields, as_points):
            return as_points
        if figure > 0:
            self._note_points(cell, figure, f"these rules give {worth(1):,} for each")
        self._add("extra", sign * figure, cell)
        return 0

    def _packs_hold(self, fields: Callable[[int], dict[str, Any]], number: int) -> bool:
        try:
            require_enough_cards(self._rules, [_as_tally(fields(number))])
        except TallyError:
            return False
        return True

    def _going_out(self, cell: Cell) -> None:
        bonus = points = going_out_bonus(self._rules, self._number)
        figure = cell.number_if_any()
        if figure is not None and figure > 1:
            points = figure
        elif figure != 1 and cell.text.casefold() not in _TICKS:
            with cell.blaming():
                read_answer(cell.text)
        if points != bonus:
            self._note_points(cell, points, f"these rules give {bonus:,} for going out")
        if self._shows_books:  # or else the pad would find too few for going out
            self._add("went_out", True, cell)
            points -= bonus
        self._add("extra", points, cell)

    def _cards(self, field: str, cell: Cell) -> None:
        figure, text = cell.number_if_any(), cell.text
        if figure is not None and not (field == "held" and _is_cards(text)):
            if _ONE_RANK_REPEATED.fullmatch(text):
                self.notes.append(cell.note(f"{text} is read as points, not as cards"))
            if field == "held":
                self._add("held_points", abs(figure), cell)
            else:
                self._add("meld_points", figure, cell)
            return
        self._add(field, text, cell)
        if figure is not None and points_of(self._rules, read_held(text).elements()) != figure:
            self.notes.append(cell.note(f"{text} is read as one card, not as points or a count"))
        elif found := _SO_MANY_OF_A_RANK.search(text):
            rank = "3B" if found[2] == "3" else found[2].upper()
            self.notes.append(
                cell.note(
                    f"{quote(found[0])} is read as two cards, the second a spade: for "
                    f"{found[1]} of one rank, write {rank}x{found[1]}"
                )
            )

    def _note_points(self, cell: Cell, points: int, rule: str) -> None:
        self.notes.append(cell.note(f"this is read as {counted(points, 'point')}, though {rule}"))


def _is_cards(text: str) -> bool:
    with suppress(HandAndFootError):
        return bool(read_held(text))
    return False


def _as_tally(values: dict[str, Any]) -> Tally:
    return Tally(
        **{field: value for field, value in values.items() if field not in RANKS},
        rank_books={rank: books for rank, books in values.items() if rank in RANKS},
    )
