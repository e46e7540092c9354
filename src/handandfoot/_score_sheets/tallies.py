"""One team's cells for one round, as a `Tally`."""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import counted, quote
from handandfoot._cards.card import FACES
from handandfoot._cards.deck import MOST_CARDS
from handandfoot._files.hand_typed import read_answer
from handandfoot._rules.rulebook.rules import points_of
from handandfoot._rules.rulebook.score_lines import score_lines, score_step
from handandfoot._rules.rulebook.scoring import going_out_bonus, pays_for_cards_held
from handandfoot._rules.rulebook.stock import most_packs
from handandfoot._rules.ruleset import RuleSet
from handandfoot._score_sheets.asides import worths_in
from handandfoot._score_sheets.entries import Line
from handandfoot._score_sheets.grid import Cell
from handandfoot._score_sheets.labels import Label
from handandfoot._score_sheets.vocabulary import BOOKS, RANKS, THREES
from handandfoot._score_sheets.worths import (
    USE_RULES,
    held_three,
    require_worth_in_round,
    worth_of,
)
from handandfoot._scorepad.tally import Tally, TallyError, require_enough_cards
from handandfoot._scorepad.tally_notation import read_held

_TICKS = ("x", "✓", "✔", "✔\ufe0f", "✅", "☑", "out")
_SO_MANY_OF_A_RANK = re.compile(r"\b([2-9]|10) +([2-9JQKAjqka]|10)s\b")
_RANKS_RUN_TOGETHER = re.compile("([2-9]|10)+")
_MOST_COUNTED = 9

_Field: TypeAlias = tuple[str, int | str]


class Tallied(NamedTuple):
    tally: Tally
    sources: dict[str, Cell]
    """The cell that gave each field, so that a later fault can name it."""


class TallyReader:
    """Reads cells under one set of rules."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules, self._step = rules, score_step(rules)
        self.scores_cards_in_books = "book_points" in score_lines(rules, 1)
        self._all_cards = most_packs(rules) * points_of(rules, FACES) * 2  # room for any jokers
        self._most: Callable[[str], int] = cache(self._most_in_the_packs)
        self._counts: Callable[[str], Mapping[int, int]] = cache(self._counts_by_worth)

    def read(self, number: int, lines: Sequence[Line], in_points: Collection[str]) -> Tallied:
        """Add up these scoring lines of round `number`. `in_points` is from `kept_in_points`."""
        values: dict[str, Any] = {}
        given: list[tuple[_Field, Cell]] = []
        shows_books = any(label.meaning in BOOKS or label.meaning == "melds" for label, _ in lines)
        for label, cell in self._unforgiven([line for line in lines if not line.cell.says_nothing]):
            if label.meaning in BOOKS or label.meaning in THREES:
                each = self._counted(label, cell)
            elif label.meaning == "went_out":
                bonus = self._going_out(label, cell, number)
                # With no books written down, the pad would find too few for going out.
                each = ("went_out", True) if shows_books else ("extra", bonus)
            elif label.meaning in ("melds", "held"):
                each = self._cards(label, cell, label.meaning in in_points)
            else:
                each = _signed(label.meaning, self._points(label, cell))
            given.append((each, cell))
        for (field, value), _ in given:
            more = f" {value}" if isinstance(value, str) else value
            values[field] = values[field] + more if field in values else value
        try:
            tally = _as_tally(values.items())
        except HandAndFootError as error:
            for each, cell in given:  # alone, to find whose fault it is
                with cell.blaming():
                    _as_tally([each])
            raise given[-1][1].fault(str(error)) from None
        return Tallied(tally, {field: cell for (field, _), cell in reversed(given)})

    def _unforgiven(self, lines: Sequence[Line]) -> Iterator[Line]:
        """The lines that score, where going out may forgive the cards held, and only those."""
        went_out = any(label.meaning == "went_out" for label, _ in lines)
        forgiven = not pays_for_cards_held(self.rules, went_out=went_out)
        for label, cell in lines:
            if forgiven and label.meaning == "penalty":
                settle = "leave it out; or write it under Extra, with a minus sign"
                raise cell.doubt("cards held, which going out forgives", "another penalty", settle)
            if forgiven and label.meaning == "card_count" and cell.number() < 0:
                yield Line(label._replace(meaning="extra"), cell)
            elif not (forgiven and self._is_held(label.meaning)):
                yield Line(label, cell)

    def _is_held(self, meaning: str) -> bool:
        return meaning in ("held", "held_points") or held_three(self.rules, meaning) is not None

    def _points(self, label: Label, cell: Cell) -> int:
        """A figure on a line of points, unless it is so small that it counts something."""
        figure = cell.number()
        if abs(figure) > _MOST_COUNTED:
            return figure
        worths = worths_in(label.aside)
        if len(worths) == 1 and label.meaning in ("extra", "penalty"):
            return figure * worths[0][1]
        if figure % self._step and not label.is_sure:
            meaning = label.meaning.replace("_", " ")
            settle = f"write the points; or, if these are points, {label.how_to_mean(meaning)}"
            raise cell.doubt(
                counted(abs(figure), "point"), f"a count of {quote(label.text)}", settle
            )
        return figure

    def _counted(self, label: Label, cell: Cell) -> _Field:
        """A figure on a line of books or threes is their count, or the points they are worth."""
        meaning, written = label.meaning, cell.number()
        is_held = held_three(self.rules, meaning) is not None
        figure, each = abs(written) if is_held else written, worth_of(self.rules, meaning, 1)
        as_count = self._field(meaning, figure)
        if not 0 < each <= abs(figure):
            return as_count
        count = self._counts(meaning).get(figure, 0)
        if 0 < figure <= self._most(meaning):
            if count not in (0, figure) and not label.is_sure:
                name = meaning.replace("_", " ") + " books" * (meaning in RANKS)
                settle = f"write {count} if it is points; or {label.how_to_mean(f'{name} (each)')}"
                raise cell.doubt("a count", f"the points for {count}", settle)
            return as_count
        if count:
            return self._field(meaning, count)
        if written < 0:  # points lost
            return "extra", written
        meant = "penalty" if is_held else "extra"
        raise cell.fault(
            f"{figure:,} is too many for a count, and as points it does not fit these rules, which "
            f"give {each:,} for each: {USE_RULES}; or, to score it as it stands, "
            f"{label.how_to_mean(meant)}"
        )

    def _field(self, meaning: str, count: int) -> _Field:
        card = held_three(self.rules, meaning)
        return ("held", f"{card}x{count}") if card else (meaning, count)

    def _counts_by_worth(self, meaning: str) -> Mapping[int, int]:
        counts = range(self._most(meaning), 0, -1)  # so the smallest of equal worth is kept
        return {worth_of(self.rules, meaning, count): count for count in counts}

    def _most_in_the_packs(self, meaning: str) -> int:
        def is_too_many(count: int) -> bool:
            with suppress(TallyError):
                require_enough_cards(self.rules, [_as_tally([self._field(meaning, count)])])
                return False
            return True

        return bisect_left(range(1, MOST_CARDS + 1), True, key=is_too_many)

    def _going_out(self, label: Label, cell: Cell, number: int) -> int:
        """The bonus, for a cell that says that the team went out."""
        require_worth_in_round(self.rules, number, label, cell)
        bonus, figure = going_out_bonus(self.rules, number), cell.figure
        if figure is not None and figure > 1:
            if figure != bonus:
                raise cell.fault(
                    f"the sheet has {figure:,} for going out, and these rules give {bonus:,}: "
                    f"{USE_RULES}; or, to score it as it stands, {label.how_to_mean('extra')}"
                )
        elif figure != 1 and cell.text.casefold() not in _TICKS:
            with cell.blaming():
                read_answer(cell.text)
        return bonus

    def _cards(self, label: Label, cell: Cell, in_points: bool) -> _Field:
        """Cards, or a figure that can only be their points."""
        field, figure, text = label.meaning, cell.figure, cell.text
        if figure is None:
            if found := _SO_MANY_OF_A_RANK.search(text):
                count, rank = found[1], "3B" if found[2] == "3" else found[2].upper()
                raise cell.doubt(
                    f"{count} cards of one rank",
                    "two cards, the second a spade",
                    f"write {rank}x{count}, or {count} {found[2].upper()}S",
                )
            return field, text
        if field == "held" and text in ("5", "10") and self._value_of(text) == figure:
            return field, text  # the card and the points come to the same
        points = "held_points" if field == "held" else "meld_points"
        can_be_points = figure % self._step == 0 and figure <= self._all_cards
        if _RANKS_RUN_TOGETHER.fullmatch(text):
            ranks = re.findall("10|.", text)
            is_one_rank = len(set(ranks)) == 1 and (field == "held" or len(ranks) > 2)
            if (is_one_rank and not in_points) or not can_be_points:
                cards = f"{ranks[0]}x{len(ranks)}" if is_one_rank else " ".join(ranks)
                settle = f"write cards as {cards}; or {label.how_to_mean(points.replace('_', ' '))}"
                raise cell.doubt("cards", "points", settle)
        elif 0 < abs(figure) <= _MOST_COUNTED and not can_be_points:
            settle = f"write the cards; or {label.how_to_mean(points.replace('_', ' '))}"
            raise cell.doubt("points", "a count of cards", settle)
        return points, abs(figure) if field == "held" else figure

    def _value_of(self, cards: str) -> int:
        return points_of(self.rules, read_held(cards).elements())


def kept_in_points(lines: Iterable[Line]) -> set[str]:
    """Of Melds and Held, those with no cards, and a figure such as 35 that is plainly points."""
    cells = [(label.meaning, cell) for label, cell in lines if label.meaning in ("melds", "held")]
    plain = {meaning for meaning, cell in cells if len(set(cell.text.replace("10", "T"))) > 1}
    return plain - {meaning for meaning, cell in cells if cell.figure is None}


def _signed(meaning: str, points: int) -> _Field:
    if meaning == "card_count":  # it may be net of the cards held
        return "meld_points" if points > 0 else "held_points", abs(points)
    return (
        ("held_points", abs(points)) if meaning in ("penalty", "held_points") else (meaning, points)
    )


def _as_tally(fields: Iterable[tuple[str, Any]]) -> Tally:
    values = dict(fields)
    by_rank = {rank: values.pop(rank) for rank in RANKS.intersection(values)}
    return Tally(**values, rank_books=by_rank)
