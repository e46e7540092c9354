"""The figures and tables on a rule sheet."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from handandfoot._base.errors import HandAndFootError
from handandfoot._base.phrases import counted, listed
from handandfoot._cards.card import NATURAL_RANKS, THREE, Rank
from handandfoot._rules.playable import require_table
from handandfoot._rules.rulebook.seating import FEWEST_PLAYERS, MOST_PLAYERS
from handandfoot._rules.ruleset import RuleSet

_ROUND_COLUMNS = {
    "opening_minimum": "Points to open",
    "draw_count": "Cards in a draw",
    "pile_take": "Cards from the pile",
    "clean_books_to_go_out": "Clean books to go out",
    "dirty_books_to_go_out": "Dirty books to go out",
    "wild_books_to_go_out": "Wild books to go out",
    "going_out_bonus": "Points for going out",
}
_BOOK_COLUMNS = [name for name in _ROUND_COLUMNS if "books" in name]
_SHORTEST_RUN = 3


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A Markdown table that also lines up as plain text. Figures go to the right."""
    body = list(rows)
    widths = [max(map(len, column)) for column in zip(header, *body, strict=True)]
    rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]
    lines = (
        [first.ljust(widths[0]), *map(str.rjust, others, widths[1:])]
        for first, *others in (header, rule, *body)
    )
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def player_counts(rules: RuleSet) -> list[int]:
    """The numbers of players that the packs allow."""
    counts = []
    for players in range(FEWEST_PLAYERS, MOST_PLAYERS + 1):
        try:
            require_table(rules, players)
        except HandAndFootError:
            continue
        counts.append(players)
    return counts


def spans(numbers: Sequence[int]) -> str:
    """Rising numbers, such as "2 to 6, 8 or 9"."""
    parts = []
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        parts += [_run(run)] if len(run) >= _SHORTEST_RUN else run
    return listed(parts, "or")


def each_round(rules: RuleSet, name: str) -> list[int | None]:
    """A field of `RoundRules`, for the rounds that are played until all figures repeat."""
    return [getattr(figures, name) for figures in rules._lookups.rounds_played]


def varies(rules: RuleSet, name: str) -> bool:
    if name == "opening_minimum" and rules.opening_thresholds:
        return False
    return len(set(each_round(rules, name))) > 1


def by_round(rules: RuleSet, name: str, noun: str) -> str:
    """The one figure for every round, such as "2 cards", or where to look it up."""
    if varies(rules, name):
        what = f"number of {noun}s" if noun else "bonus"
        return f"the round's {what} (see *Round by round*)"
    return counted(getattr(rules.for_round(1), name), noun) if noun else _cell(rules, name, 1)


def _cell(rules: RuleSet, name: str, round_number: int) -> str:
    figure = getattr(rules.for_round(round_number), name)
    if name == "pile_take" and not figure:
        return "all" if figure is None else "none"
    return f"{figure:,}"


def round_table(rules: RuleSet) -> Iterator[str]:
    """A table of the figures that change from round to round, if any do."""
    shown = {name for name in _ROUND_COLUMNS if varies(rules, name)}
    if shown.intersection(_BOOK_COLUMNS):  # the books are read together
        shown.update(name for name in _BOOK_COLUMNS if any(each_round(rules, name)))
    names = [name for name in _ROUND_COLUMNS if name in shown]
    if not names:
        return
    numbers = range(1, len(each_round(rules, names[0])) + 1)
    rows = [[f"{number:,}", *(_cell(rules, name, number) for name in names)] for number in numbers]
    while rows[-1][1:] == rows[-2][1:]:
        rows.pop()
    if len(rows) != rules._lookups.last_round:
        rows[-1][0] += " and later"
    yield table(["Round", *(_ROUND_COLUMNS[name] for name in names)], rows)


def opening_table(rules: RuleSet) -> str:
    steps = rules.opening_thresholds
    bands = [
        f"below {steps[0]:,}",
        *(f"{low:,} to {high - 1:,}" for low, high in pairwise(steps)),
        f"{steps[-1]:,} or more",
    ]
    minimums = (f"{minimum:,}" for minimum in rules.opening_minimums)
    return table(("The team's total", "Points to open"), zip(bands, minimums, strict=True))


def card_value_table(rules: RuleSet) -> str:
    values = rules.card_values
    rows = [("jokers", values["joker"])] if rules.jokers_per_pack else []
    rows.append(("twos", values["2"]))
    for value, ranks in groupby(reversed(NATURAL_RANKS), key=values.__getitem__):
        rows.append((_run(rank_names(sorted(ranks))), value))
    rows += [
        ("black threes", values["black_three"]),
        ("red threes still held", values["red_three"]),
    ]
    return table(("Cards", "Value"), ((name.capitalize(), f"{value:,}") for name, value in rows))


def rank_names(ranks: Iterable[str]) -> list[str]:
    """Such as "sevens". Only the black threes ever make a rank."""
    return ["black threes" if rank == THREE else Rank(rank).plural for rank in ranks]


def _run(names: Sequence[str]) -> str:
    return f"{names[0]} to {names[-1]}" if len(names) >= _SHORTEST_RUN else listed(names)
