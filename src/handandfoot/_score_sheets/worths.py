"""What the rules give for the things on a line, and whether its label says the same."""

from collections.abc import Collection

from handandfoot._base.phrases import quote
from handandfoot._cards.card import THREE, Card, Rank, Suit
from handandfoot._rules.rulebook.rules import points_of
from handandfoot._rules.rulebook.score_lines import Worth, score_lines
from handandfoot._rules.rulebook.scoring import book_bonus, going_out_bonus
from handandfoot._rules.rulebook.threes import red_three_points
from handandfoot._rules.ruleset import RuleSet
from handandfoot._score_sheets.asides import sets_in, worths_in
from handandfoot._score_sheets.grid import Cell
from handandfoot._score_sheets.labels import Label
from handandfoot._score_sheets.vocabulary import BOOKS, RANKS, THREES
from handandfoot._table.melds import BookKind

USE_RULES = "name your own rules with --rules (in Python, rules=)"

_RED_THREE, _BLACK_THREE = Card(THREE, Suit.HEARTS), Card(THREE, Suit.SPADES)


def held_three(rules: RuleSet, meaning: str) -> Card | None:
    """The card that this line counts, if it is a three that counts against its holder."""
    if meaning == "red_threes":
        return None if _RED_THREE in rules._lookups.set_aside else _RED_THREE
    return {"red_threes_held": _RED_THREE, "black_threes": _BLACK_THREE}.get(meaning)


def worth_of(rules: RuleSet, meaning: str, count: int) -> int:
    """The points, won or lost, for so many books or threes."""
    if card := held_three(rules, meaning):
        return count * points_of(rules, [card])
    if meaning == "red_threes":
        return red_three_points(rules, count)
    if meaning in RANKS:
        return count * book_bonus(rules, BookKind.CLEAN, Rank(meaning))
    return count * book_bonus(rules, BookKind(meaning.removesuffix("_books")), None)


def require_worth(rules: RuleSet, label: Label, cell: Cell) -> None:
    """Refuse a label such as "Clean books (300)" under rules that give 500."""
    meaning = label.meaning
    if meaning == "went_out":
        bonuses = {figures.going_out_bonus for figures in rules._lookups.rounds_played}
        _require_stated(label, cell, sorted(bonuses))
    elif held_three(rules, meaning):
        _require_stated(label, cell, [-worth_of(rules, meaning, 1)])
    elif meaning in BOOKS | THREES and (meaning != "wild_books" or rules._lookups.wilds_meld_alone):
        first = worth_of(rules, meaning, 1)
        _require_stated(label, cell, [(score_lines(rules, 1).get(meaning) or Worth(first)).each])
        for count, points in sets_in(label.aside):
            if points != (worth := worth_of(rules, meaning, count)):
                raise cell.fault(
                    f"{quote(label.text)} gives {points:,} for {count}, and these rules give "
                    f"{worth:,}: {USE_RULES}"
                )


def require_worth_in_round(rules: RuleSet, number: int, label: Label, cell: Cell) -> None:
    _require_stated(label, cell, [going_out_bonus(rules, number)])


def _require_stated(label: Label, cell: Cell, worths: Collection[int]) -> None:
    """A figure with no sign may be won or lost."""
    stated = worths_in(label.aside)
    meant = {int(each + str(points)) for sign, points in stated for each in sign or "+-"}
    if stated and meant.isdisjoint(worths):
        sign, points = stated[0]
        raise cell.fault(
            f"{quote(label.text)} says {sign}{points:,}, and these rules give "
            f"{next(iter(worths)):,}: {USE_RULES}"
        )
