"""A view sorted into what a player thinks about."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from attrs import evolve

import handandfoot as hf
from handandfoot._base.arguments import require_type
from handandfoot._rules.rulebook.books import books_of, books_to_go_out
from handandfoot._rules.rulebook.discarding import books_that_lift_bans, discardable
from handandfoot._rules.rulebook.going_out import goes_out
from handandfoot._rules.rulebook.melding import lay_groups
from handandfoot._rules.rulebook.scoring import book_bonus, books_that_save_red_threes
from handandfoot._rules.rulebook.seating import team_of
from handandfoot._rules.rulebook.stock import has_run_out
from handandfoot._table.melds import SMALLEST_MELD

WILD_MELD = hf.Rank.JOKER
SET = SMALLEST_MELD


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
        self.threes: list[hf.Card] = []  # only those that are no naturals
        for card in view.hand:
            if card in self.lookups.naturals:
                self.naturals.setdefault(card.rank, []).append(card)
            else:
                (self.wilds if card.is_wild else self.threes).append(card)
        self.wilds.reverse()  # jokers go first: they cost the most to be caught with

    @cached_property
    def books_short(self) -> Counter[str]:
        """The books still needed to go out, by kind, or by rank where the rules name one."""
        return Counter(books_missing(self.view, self.team))

    @cached_property
    def awaited(self) -> set[hf.Rank]:
        """The ranks whose book would lift a ban on discards, or save the team's red threes."""
        saving = books_that_save_red_threes(self.rules, books_of(self.team))
        return books_that_lift_bans(self.view, self.team).union(saving)

    @cached_property
    def discards(self) -> Sequence[hf.Card]:
        """The cards of the hand that may be discarded."""
        return discardable(self.view, self.team, self.view.hand)

    def holding(self, hand: Sequence[hf.Card]) -> "Situation":
        """The same table, with only these cards to think about."""
        return (
            self
            if len(hand) == len(self.view.hand)
            else Situation(evolve(self.view, hand=tuple(hand)))
        )

    @cached_property
    def prized(self) -> frozenset[hf.Rank]:
        """The ranks whose clean book is still needed or awaited, or pays more than any other."""
        usual = book_bonus(self.rules, hf.BookKind.CLEAN, None)
        return frozenset(
            rank
            for rank in self.lookups.natural_ranks
            if self.books_short[rank]
            or rank in self.awaited
            or book_bonus(self.rules, hf.BookKind.CLEAN, rank) > usual
        )

    @property
    def is_last_turn(self) -> bool:
        """Whether the stock has run out, so that the round ends with this turn."""
        return has_run_out(self.view.stock_size, self.view.reshuffles_left)

    def room(self, rank: hf.Rank) -> int:
        """The cards that would make a book of this rank."""
        meld = self.melds.get(rank)
        return self.lookups.limits.short_of_book(len(meld.cards) if meld else 0)

    def cards_left(self, lay: hf.Lay) -> int:
        return len(self.view.hand) - len(cards_in(lay.groups))

    def on_table(self) -> Counter[hf.Rank]:
        """How many naturals of each rank lie in any team's melds and books."""
        seen = Counter[hf.Rank]()
        for team in self.view.teams:
            for meld in team.melds:
                seen[meld.rank] += len(meld.cards) - meld.wild_count
            for book in team.books:
                seen[book.rank] += len(book.cards) - book.wild_count
        return seen

    def in_pile(self) -> Counter[hf.Rank]:
        return Counter([card.rank for card in self.view.pile if card in self.lookups.naturals])

    def allows(self, action: hf.Action) -> bool:
        return hf.check(self.view, action) is None

    def after(self, groups: Sequence[hf.Group]) -> hf.Team | None:
        """The team's table with these groups laid, or `None` if they do not fit it."""
        return lay_groups(self.rules, self.team, groups)

    def leads_out(self, lay: hf.Lay) -> bool:
        """Whether this meld goes out, or leaves only the discard that does."""
        left = self.cards_left(lay)
        team = self.after(lay.groups) if self.in_foot and left <= 1 else None
        return team is not None and goes_out(self.view, team, by_discard=bool(left))

    def is_spent(self, card: hf.Card) -> bool:
        """Whether the team has a book of this natural's rank, and can never meld it again."""
        return (
            self.lookups.has_exceptions
            and card.rank not in self.melds
            and self.after([hf.Group([card] * SET)]) is None
        )


def books_missing(view: hf.View, team: hf.Team) -> tuple[str, ...]:
    return books_to_go_out(view.rules, view.round_number).missing(books_of(team))


def cards_in(groups: Sequence[hf.Group]) -> list[hf.Card]:
    return [card for group in groups for card in group.cards]


def wilds_in(cards: Sequence[hf.Card]) -> int:
    return sum(card.is_wild for card in cards)
