"""A view sorted into what a player thinks about."""

from collections import Counter
from collections.abc import Sequence
from operator import sub

import handandfoot as hf
from handandfoot._base.arguments import require_type
from handandfoot._rulebook.books import BookCounts, books_of, books_to_go_out
from handandfoot._rulebook.melding import target_book
from handandfoot._rulebook.seating import team_of
from handandfoot._table.melds import SMALLEST_MELD

WILD_MELD = hf.Rank.JOKER
SET = SMALLEST_MELD

# The engine reports these only of groups that are sound in themselves.
_FAULTS_OF_THE_WHOLE = (
    hf.ViolationCode.BELOW_OPENING_MINIMUM,
    hf.ViolationCode.MUST_KEEP_TWO,
    hf.ViolationCode.MUST_DISCARD_LAST,
    hf.ViolationCode.MUST_KEEP_ONE,
)


def moves_of(view: hf.View) -> tuple[hf.Action, ...]:
    """The legal actions of a view that has some."""
    actions = hf.legal_actions(require_type("view", view, hf.View))
    if actions:
        return actions
    if view.phase is hf.Phase.GAME_OVER:
        reason = "the game is over"
    elif view.seat is None:
        reason = "this is a spectator's view"
    else:
        reason = f"this is seat {view.seat}'s view, and it is seat {view.turn}'s turn"
    raise hf.HandAndFootError(f"there is no move to choose: {reason}")


class Situation:
    """The mover's view, with the hand and the team's melds sorted by rank."""

    def __init__(self, view: hf.View) -> None:
        self.view = view
        self.rules = view.rules
        self.lookups = view.rules._lookups
        self.side = team_of(view.turn, view.teams)
        self.team = view.teams[self.side]
        self.in_foot = view._in_foot(view.turn)
        self.melds = {meld.rank: meld for meld in self.team.melds}
        self.naturals: dict[hf.Rank, list[hf.Card]] = {}
        self.wilds: list[hf.Card] = []
        self.threes: list[hf.Card] = []
        for card in view.hand:
            if card in self.lookups.naturals:
                self.naturals.setdefault(card.rank, []).append(card)
            else:
                (self.wilds if card.is_wild else self.threes).append(card)
        self.wilds.reverse()  # jokers go first: they cost the most to be caught with
        self._books_short: BookCounts | None = None

    @property
    def books_short(self) -> BookCounts:
        """The books still needed to go out. A figure below zero is a surplus."""
        if self._books_short is None:
            self._books_short = books_short(self.view, self.side)
        return self._books_short

    def room(self, rank: hf.Rank) -> int:
        """The cards that would make a book of this rank."""
        meld = self.melds.get(rank)
        return self.lookups.limits.short_of_book(len(meld.cards) if meld else 0)

    def grows_a_book(self, group: hf.Group) -> bool:
        """Whether this group, laid first, would join a finished book."""
        rank = group.rank or WILD_MELD
        return target_book(self.rules, self.team, group, rank) is not None

    def cards_left(self, lay: hf.Lay) -> int:
        return len(self.view.hand) - len(cards_in(lay.groups))

    def face_up(self) -> Counter[hf.Rank]:
        """How many naturals of each rank lie in the pile and on the table."""
        seen = Counter([card.rank for card in self.view.pile if card in self.lookups.naturals])
        for team in self.view.teams:
            for meld in team.melds:
                seen[meld.rank] += len(meld.cards) - meld.wild_count
            for book in team.books:
                seen[book.rank] += len(book.cards) - book.wild_count
        return seen

    def allows(self, action: hf.Action) -> bool:
        return hf.check(self.view, action) is None

    def fits(self, groups: Sequence[hf.Group]) -> bool:
        """Whether these groups could be part of a legal meld."""
        fault = hf.check(self.view, hf.Lay(groups))
        return fault is None or fault.code in _FAULTS_OF_THE_WHOLE


def books_short(view: hf.View, side: int) -> BookCounts:
    needs = books_to_go_out(view.rules, view.round_number)
    return BookCounts(*map(sub, needs.kinds, needs.sort(books_of(view.teams[side]))[0]))


def cards_in(groups: Sequence[hf.Group]) -> list[hf.Card]:
    return [card for group in groups for card in group.cards]


def wilds_in(cards: Sequence[hf.Card]) -> int:
    return sum(card.is_wild for card in cards)
