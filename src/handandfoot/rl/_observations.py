"""One seat's view and draft as numbers, in the blocks that `_bounds` lays out.

Few steps change the pile, or what the teams have on the table. So those figures are kept,
and an observation is a copy of them with the rest written in.
"""

from array import array
from collections.abc import Mapping, Sequence
from operator import add

import handandfoot as hf
from handandfoot._engine.progress import table_score
from handandfoot._rules.rulebook.books import BookNeeds, books_of, books_to_go_out
from handandfoot._rules.rulebook.going_out import partners_fault, team_may_go_out
from handandfoot._rules.rulebook.opening import opening_minimum
from handandfoot._rules.rulebook.pile import cards_taken
from handandfoot._rules.rulebook.seating import clockwise_from, team_of
from handandfoot.rl._kinds import (
    KIND_NUMBER,
    KINDS,
    MELD_RANKS,
    NATURALS,
    RANK_OF,
    WILDS,
    count_kinds,
)

PHASES = ("draw", "play", "consent")

_RANK_NUMBER = {rank: number for number, rank in enumerate(MELD_RANKS)}
# The draft is in the order of the "place" actions: naturals, twos by rank, jokers by rank.
_WILDS_START = {RANK_OF[wild]: len(NATURALS) + n * len(MELD_RANKS) for n, wild in enumerate(WILDS)}


class _TeamFigures:
    """A team's part of the blocks that tell of every team, as `hf.progress` would give it."""

    def __init__(self, view: hf.View, number: int, needs: BookNeeds) -> None:
        self.team = team = view.teams[number]
        counted, _ = needs.sort(books_of(team))
        self.has_books = counted.covers(needs.kinds) and not needs.missing(books_of(team))
        cards = [*team.red_threes]
        melds, books = [0] * 2 * len(MELD_RANKS), [0] * 2 * len(MELD_RANKS)
        for meld in team.melds:
            start = 2 * _RANK_NUMBER[meld.rank]
            melds[start : start + 2] = len(meld.cards) - meld.wild_count, meld.wild_count
            cards += meld.cards
        for book in team.books:
            books[2 * _RANK_NUMBER[book.rank] + (book.wild_count > 0)] += 1
            cards += book.cards
        self.kinds = count_kinds(cards)
        parts = {
            "melds": melds,
            "books": books,
            "red_threes": [len(team.red_threes)],
            "books_counted": [*counted],
            "opening_minimums": [opening_minimum(view, number)],
            "scores": [table_score(view, number)],
            "totals": [view.totals[number]],
        }
        self.parts = {name: array("f", part) for name, part in parts.items()}

    def may_go_out(self, view: hf.View) -> bool:
        """As `team_may_go_out`, without counting the books again where no partner objects."""
        if not self.has_books:
            return False
        for seat in self.team.seats:
            if partners_fault(view, self.team, seat):
                return team_may_go_out(view, self.team)
        return True


class Observer:
    """Makes the observations of one table."""

    def __init__(self, layout: Mapping[str, slice]) -> None:
        self._start: dict[str, int] = {name: place.start for name, place in layout.items()}
        self._zeros = array("f", [0] * max(place.stop for place in layout.values()))
        self._has_slots = layout["book_slots"].stop > layout["book_slots"].start
        self._piles = slice(layout["pile_top"].start, layout["pile"].stop)
        self._standing: object = None

    def figures_of(self, draft: hf.Draft) -> "array[float]":
        view, start = draft.view, self._start
        seat, seats, teams = view.seat or 0, len(view.hand_sizes), len(view.teams)
        self._catch_up(view)
        own = team_of(seat, view.teams)
        if own not in self._tables:
            self._tables[own] = self._table_for(own, view)
        figures = self._tables[own][:]
        figures[self._piles] = self._pile_figures

        first = start["hand"]
        for card in draft.hand:
            figures[first + KIND_NUMBER[card]] += 1
        for name, sizes in (
            ("hand_sizes", view.hand_sizes),
            ("knee_sizes", view.knee_sizes),
            ("foot_sizes", view.foot_sizes),
        ):
            figures[start[name] : start[name] + seats] = array("f", sizes[seat:] + sizes[:seat])
        for other in view.unplayed_feet:
            figures[start["unplayed_feet"] + (other - seat) % seats] = 1
        figures[start["turn"] + (view.turn - seat) % seats] = 1
        if view.phase in PHASES:
            figures[start["phase"] + PHASES.index(view.phase)] = 1
        if view.asker is not None:
            figures[start["asker"] + (view.asker - seat) % seats] = 1
        if view.answer is not None:
            figures[start["answer"] + (not view.answer)] = 1
        for number, team in self._teams.items():
            figures[start["may_go_out"] + (number - own) % teams] = team.may_go_out(view)
        figures[start["stock_size"]] = view.stock_size
        figures[start["reshuffles_left"]] = view.reshuffles_left
        figures[start["taking"]] = draft.take_pile
        if not view.teams[own].has_opened:
            figures[start["needed"]] = draft.needed
        if draft._placed:
            self._write_draft(figures, draft.groups)
        return figures

    def _catch_up(self, view: hf.View) -> None:
        standing = view.round_number, view.totals, view.extra_points
        if standing != self._standing:
            self._standing, self._needs = standing, books_to_go_out(view.rules, view.round_number)
            self._teams: dict[int, _TeamFigures] = {}
            self._pile: Sequence[hf.Card] | None = None
        for number, team in enumerate(view.teams):
            if number not in self._teams or self._teams[number].team is not team:
                self._teams[number] = _TeamFigures(view, number, self._needs)
                self._tables: dict[int, array[float]] = {}  # by the team that they are shown to
        if view.pile is not self._pile:
            self._pile = pile = view.pile
            top, taken = count_kinds(pile[:1]), count_kinds(pile[: cards_taken(view)])
            self._pile_figures = array("f", top + taken + count_kinds(pile))

    def _table_for(self, own: int, view: hf.View) -> "array[float]":
        figures, start = self._zeros[:], self._start
        table = [0] * len(KINDS)
        for place, number in enumerate(clockwise_from(own, len(view.teams))):
            team = self._teams[number]
            table = [*map(add, table, team.kinds)]
            for name, part in team.parts.items():
                first = start[name] + place * len(part)
                figures[first : first + len(part)] = part
        for name, block in (
            ("table", table),
            ("books_to_go_out", self._needs.kinds),
            ("book_slots", _slots(view.teams[own]) if self._has_slots else ()),
        ):
            figures[start[name] : start[name] + len(block)] = array("f", block)
        for rank, count in self._needs.ranks.items():
            figures[start["rank_books_to_go_out"] + _RANK_NUMBER[rank]] = count
        figures[start["round_number"]] = view.round_number
        return figures

    def _write_draft(self, figures: "array[float]", groups: Sequence[hf.Group]) -> None:
        first, slots = self._start["draft"], self._start["book_slots"]
        for group in groups:
            for card in group.cards:
                if not card.is_wild:
                    figures[first + _RANK_NUMBER[card.rank]] += 1
                elif group.rank:
                    figures[first + _WILDS_START[card.rank] + _RANK_NUMBER[group.rank]] += 1
                if group.book is not None:
                    figures[slots + 3 * group.book + 1 + card.is_wild] += 1


def _slots(team: hf.Team) -> list[int]:
    """Each book's rank, from 1, its naturals and its wilds."""
    figures: list[int] = []
    for book in team.books:
        figures += _RANK_NUMBER[book.rank] + 1, len(book.cards) - book.wild_count, book.wild_count
    return figures
