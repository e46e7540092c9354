"""Laying cards one at a time."""

from __future__ import annotations

from collections.abc import Iterable, Sequence, Set
from functools import cached_property
from itertools import islice

from attrs import frozen

from handandfoot._base.arguments import require_int, require_type, wrong_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.filling import fill
from handandfoot._cards.card import Card, Rank
from handandfoot._cards.notation import as_card, meld_name
from handandfoot._engine.validator import check, judge, may_act
from handandfoot._rules.rulebook.faults import Fault
from handandfoot._rules.rulebook.melding import (
    lay_group,
    lay_groups,
    open_meld,
    room_in,
    target_rank,
)
from handandfoot._rules.rulebook.opening import opening_minimum
from handandfoot._rules.rulebook.rules import points_of
from handandfoot._rules.rulebook.seating import team_of
from handandfoot._rules.ruleset import RuleSet
from handandfoot._search.completion import (
    Placement,
    by_target,
    complete_lay,
    complete_take,
    split_rank,
    top_card,
)
from handandfoot._search.hands import shared_group
from handandfoot._search.splits import fill_sizes
from handandfoot._search.targets import Target, lay_targets, take_targets
from handandfoot._state.actions import Lay, TakePile
from handandfoot._state.game import DRAW, PLAY
from handandfoot._state.view import View
from handandfoot._state.violations import Violation, ViolationCode
from handandfoot._table.groups import Group, meld_rank
from handandfoot._table.seats import Team
from handandfoot._table.spots import Spot, Staged
from handandfoot._wording.refusals import CODE_OF

# Another split may pay for the pile, start the meld that a take needs, or make the needed books.
_DEPENDS_ON_THE_SPLIT = (
    ViolationCode.PILE_NEEDS_PAIR,
    ViolationCode.BOOK_CLOSED,
    ViolationCode.MUST_KEEP_TWO,
    ViolationCode.MUST_KEEP_ONE,
)


@frozen(init=False, repr=False, match_args=False)
class Draft:
    """A meld or pile take being put together, card by card. Nothing is played yet.

    A player at a screen moves one card at a time, but one card is seldom a legal meld. A draft
    holds the cards until they are, and its :attr:`action` then plays them. It never changes:
    :meth:`add` and :meth:`remove` return a new draft.

    ``Draft(view)`` starts a meld, and ``Draft(view, take_pile=True)`` a pile take
    with the top card placed. You can make one even out of turn, in the wrong phase or on a
    blocked pile: :attr:`can_finish` is then false, and :attr:`violation` says why.

    >>> game = hf.position(hf.CLASSIC, hands=["QS QH JK 5S", "9C"], phase="play")
    >>> draft = hf.Draft(hf.view_for(game, 0)).add("QS").add("QH")
    >>> draft.needed, draft.targets("JK"), draft.targets("5S")
    (30, (<Rank.QUEEN: 'Q'>,), ())
    >>> print(draft.add("JK", hf.Rank.QUEEN).action)
    meld QS QH JK
    """

    view: View
    """The view that the draft is made in."""
    take_pile: bool
    """Whether it is a pile take."""
    hand: tuple[Card, ...]
    """The cards not yet placed, sorted."""
    _placed: tuple[Placement, ...]
    _split: tuple[Group, ...]  # the groups given to `from_action`, until a card moves

    def __init__(self, view: View, *, take_pile: bool = False) -> None:
        require_type("view", view, View)
        taking = require_type("take_pile", take_pile, bool) and view.pile
        placed = (top_card(view),) if taking else ()
        fill(self, view=view, take_pile=take_pile, hand=view.hand, _placed=placed, _split=())

    @classmethod
    def from_action(cls, view: View, action: Lay | TakePile) -> Draft:
        """A draft with an action's cards placed, such as a hint's, for the player to change.

        A legal action keeps its own groups until a card is added or removed.

        :raises HandAndFootError: if a card is not in the hand.
        """
        if not isinstance(action, Lay | TakePile):
            raise wrong_type("action", "a Lay or a TakePile", action)
        draft = cls(view, take_pile=isinstance(action, TakePile))
        top, team = list(draft._placed), draft._team
        for group in action.groups:
            rank = target_rank(team, group)
            # A book that this action finishes has no place in the view.
            book = group.book if group.book in range(len(draft._team.books)) else None
            for card in group.cards:
                if top == [(card, rank, None)]:
                    top.clear()
                else:
                    draft = draft.add(card, rank, book=book)
            if isinstance(laid := lay_group(view.rules, team, group), Team):
                team = laid
        return draft._with(draft.hand, draft._placed, () if check(view, action) else action.groups)

    @classmethod
    def from_staged(cls, view: View, staged: Iterable[tuple[Card | str, Spot]]) -> Draft:
        """A draft with each card placed on its spot, as :class:`Controls` lists them.

        Before the player has drawn, the only way to meld is to take the pile, so staging any
        card starts a take. If `staged` leaves out the pile's top card, it is placed on its rank.

        :raises HandAndFootError: as :meth:`add` does.
        """
        cards = [(as_card(card), require_type("each spot", spot, Spot)) for card, spot in staged]
        draft = cls(view, take_pile=bool(cards) and require_type("view", view, View).phase is DRAW)
        for top in draft._placed:
            if named := [each for each in cards if (each[0], each[1].rank) == top[:2]]:
                cards.remove(named[0])
                draft = draft._with(draft.hand, [top._replace(book=named[0][1].book)])
        for card, spot in cards:
            draft = draft.add(card, spot.rank, book=spot.book)
        return draft

    def _with(
        self, hand: Sequence[Card], placed: Sequence[Placement], split: tuple[Group, ...] = ()
    ) -> Draft:
        draft = object.__new__(Draft)
        fill(
            draft,
            view=self.view,
            take_pile=self.take_pile,
            hand=tuple(hand),
            _placed=tuple(placed),
            _split=split,
        )
        return draft

    def add(
        self, card: Card | str, rank: Rank | str | None = None, *, book: int | None = None
    ) -> Draft:
        """A draft with one more card from the hand placed.

        A natural goes to its own rank. A wild goes to `rank`, or to the wild meld if
        none is named. Where books grow, `book` names one by its index in ``team.books``.
        A card that cannot go there is still placed, and :attr:`violation` says why not.

        :raises HandAndFootError: if the card is not in :attr:`hand`, or there is no such book.
        """
        card = as_card(card)
        if card not in self.hand:
            raise HandAndFootError(f"{card} is not among the cards left in the hand")
        if book is not None:
            books = self._team.books
            if require_int("book", book, 0) >= len(books):
                raise HandAndFootError(f"there is no such book: the team has {len(books)}")
            rank = books[book].rank if rank is None else rank
        placement = Placement(card, meld_rank(card.rank if rank is None else rank), book)
        hand = list(self.hand)
        hand.remove(card)
        return self._with(hand, (*self._placed, placement))

    def remove(
        self, card: Card | str, rank: Rank | str | None = None, *, book: int | None = None
    ) -> Draft:
        """A draft with a placed card back in the hand.

        If the card was placed twice, `rank` and `book` say which; otherwise it is the later.

        :raises HandAndFootError: if no such card was placed. The pile's top card stays.
        """
        card = as_card(card)
        named = None if rank is None else meld_rank(rank)
        if book is not None:
            require_int("book", book)
        placed = list(self._placed)
        for index in reversed(range(1 if self.take_pile and self.view.pile else 0, len(placed))):
            each = placed[index]
            if each.card is card and named in (None, each.rank) and book in (None, each.book):
                del placed[index]
                return self._with(sorted((*self.hand, card)), placed)
        where = f" on the {meld_name(named)}" if named else ""
        raise HandAndFootError(f"{card} has not been placed{where} from the hand")

    def targets(self, card: Card | str) -> tuple[Rank, ...]:
        """The ranks where `card` can go such that the draft can still be finished legally.

        No such rank is left out. ``Rank.JOKER`` stands for the meld of wilds alone. A card that
        is not in :attr:`hand` has no targets.

        :raises HandAndFootError: for bad notation.
        """
        card = as_card(card)
        if card not in self.hand or card.is_red_three:
            return ()
        ranks = self.view.rules._lookups.meld_ranks
        return tuple(rank for rank in ranks if (card.rank, rank, None) in self._targets)

    @cached_property
    def _targets(self) -> Set[Target]:
        """Where each card of the hand may go next."""
        if not self._in_turn:
            return frozenset()
        if self.take_pile:
            return take_targets(self.view, self._placed, self.hand)
        return lay_targets(self.view, self._team, self._placed, self.hand)

    @property
    def can_finish(self) -> bool:
        """Whether the draft is legal now, or would be with more cards from the hand."""
        return self._in_turn and self._finish(self.hand, kept=0) is not None

    @property
    def _in_turn(self) -> bool:
        return self.view.phase is (DRAW if self.take_pile else PLAY) and may_act(self.view)

    def _finish(self, spare: Sequence[Card], kept: int) -> tuple[Group, ...] | None:
        if self.take_pile:
            return complete_take(self.view, self._placed, spare, kept)
        return complete_lay(self.view, self._team, self._placed, spare, kept)

    @property
    def groups(self) -> tuple[Group, ...]:
        """The placed cards as groups.

        A rank may have enough cards to finish one meld and start another. The cards added first
        then finish the meld, unless that is illegal and another split is legal.
        """
        return self.action.groups

    @property
    def action(self) -> Lay | TakePile:
        """The action that lays :attr:`groups`. It is legal if there is no :attr:`violation`."""
        action, _ = self._settled
        return action

    @property
    def violation(self) -> Violation | None:
        """What :func:`check` says of :attr:`action`. An empty draft has a violation."""
        return None if self._legal_action else check(self.view, self.action)

    @property
    def _legal_action(self) -> Lay | TakePile | None:
        action, is_legal = self._settled
        return action if is_legal else None

    @cached_property
    def _settled(self) -> tuple[Lay | TakePile, bool]:
        """The action, and whether it is legal."""
        view, team, make = self.view, self._team, TakePile if self.take_pile else Lay
        if self._split:
            return make(self._split), True
        groups: list[Group] = []
        is_sound = True
        for rank, placed in by_target(self._placed).items():
            own = _in_order(view.rules, team, rank, placed)
            if lay_groups(view.rules, team, own) is None:
                split = split_rank(view.rules, team, rank, placed)
                own, is_sound = split or own, is_sound and bool(split)
            groups += own
        action = make(groups)
        if not is_sound:
            return action, False
        fault = judge(view, action, ...)
        if not isinstance(fault, Fault):
            return action, True
        if CODE_OF[fault.cause] in _DEPENDS_ON_THE_SPLIT and (
            other := self._finish((), kept=len(self.hand))
        ):
            return make(other), True
        return action, False

    @property
    def points(self) -> int:
        """The values of the placed cards."""
        return points_of(self.view.rules, [each.card for each in self._placed])

    @property
    def needed(self) -> int:
        """The points still needed to open: 0 once they are reached, or the team has opened."""
        return max(0, opening_minimum(self.view, self._team_number) - self.points)

    @property
    def _staged(self) -> Staged:
        return tuple((card, Spot(rank, book)) for card, rank, book in self._placed)

    @property
    def _team_number(self) -> int:
        view = self.view
        return team_of(view.turn if view.seat is None else view.seat, view.teams)

    @property
    def _team(self) -> Team:
        return self.view.teams[self._team_number]

    def __repr__(self) -> str:
        return f"<Draft: {self.action}>"


def _in_order(rules: RuleSet, team: Team, rank: Rank, placed: Sequence[Placement]) -> list[Group]:
    """One rank's cards as groups: those for named books, then each meld filled in turn."""
    aimed: dict[int | None, list[Card]] = {}
    for each in placed:
        aimed.setdefault(each.book, []).append(each.card)
    free = aimed.pop(None, [])
    groups = [Group(cards, rank, book) for book, cards in aimed.items()]
    room = room_in(rules, open_meld(team, rank))
    if room is None or len(free) <= room:
        return [*groups, shared_group(rank, *free)] if free else groups
    cards, sizes = iter(free), fill_sizes(rules._lookups.limits, room, len(free))
    return groups + [shared_group(rank, *islice(cards, size)) for size in sizes]
