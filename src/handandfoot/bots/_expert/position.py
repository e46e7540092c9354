"""A view as counts for the net: as it stands, or just after one of the seat's actions.

A draw is "about to draw" and a packet "about to be picked up", so no hidden card is needed.
"""

from array import array
from bisect import bisect_right
from collections.abc import Collection, Sequence
from operator import sub
from typing import NamedTuple

from attrs import evolve

import handandfoot as hf
from handandfoot._cards.card import RANK_ORDER
from handandfoot._rules.rulebook.melding import lay_groups, target_book
from handandfoot._rules.rulebook.opening import opening_minimum
from handandfoot._rules.rulebook.packets import must_earn_packet
from handandfoot._rules.rulebook.pile import cards_taken, is_frozen
from handandfoot._rules.rulebook.seating import clockwise_from, team_of
from handandfoot.bots._expert import layout as at
from handandfoot.bots._expert.features import STAGES
from handandfoot.bots._expert.sides import stakes_of

_PER_RESHUFFLE = 6  # the draws that a reshuffled pile is taken to add
_OWN_TEAM = slice(at.FIRST_TEAM, at.FIRST_TEAM + at.TEAM_LENGTH)


class Prospect(NamedTuple):
    """A position for the net."""

    points: int
    """The team's points on the table, less the average of the others'."""
    counts: "array[int]"
    changed: Collection[int] | None
    """The slots in which it differs from its `Position`, or `None` if it may differ anywhere."""


class Position:
    """What a seat sees, counted once so that each action is only a few changes."""

    def __init__(self, view: hf.View, seat: int) -> None:
        self.view, self.seat = view, seat
        self.stakes = stakes = stakes_of(view)
        self.sides = sides = [stakes.side(team) for team in view.teams]
        self.place = place = team_of(seat, sides)
        self.own, *rivals = sides[place:] + sides[:place]
        self.their_points = sum([side.points for side in rivals]) // len(rivals)
        self._points = self.own.points - self.their_points
        held = stakes.counted(view.hand)
        seen = zip(held, stakes.counted(view.pile), *[side.cards for side in sides], strict=True)
        self.unseen = list(map(sub, stakes.supply, map(sum, seen)))

        seats, sizes = len(view.hand_sizes), zip(view.knee_sizes, view.foot_sizes, strict=True)
        packets = [(knee > 0) + (foot > 0) for knee, foot in sizes]
        draws = self._draws(view.stock_size)
        danger = min(
            [side.counts[at.SHORT] + packets[each] for side in rivals for each in side.team.seats]
        )
        partners = [packets[each] for each in self.own.team.seats if each != seat]
        behind = 1 + min(sum(partners), 3) if partners else 0
        head = [at.PLAYS, seats - 1, at.NO_CARD, 1, draws, bisect_right(STAGES, draws // seats)]
        head += (min(danger, 3), behind, opening_minimum(view, place))
        # Once the seat to move has drawn, the next to draw will find one more card on the pile.
        covered = view.turn == seat or view.phase is not hf.Phase.DRAW
        counts = array("i", head + held + self.unseen + self._pile(view.pile, covered=covered))
        counts += stakes.counts + self.own.counts
        for side in rivals:
            counts += side.counts
        for each in clockwise_from(seat, seats):
            earning = packets[each] and must_earn_packet(view, each)
            counts.extend((view.hand_sizes[each], at.EARNING if earning else packets[each]))
        self.counts = counts

    def _draws(self, stock: int) -> int:
        draws = -(-max(stock, 0) // self.stakes.figures.draw_count)
        return draws + _PER_RESHUFFLE * self.view.reshuffles_left

    def _pile(self, pile: Sequence[hf.Card], *, covered: bool) -> list[int]:
        most, slots = self.stakes.figures.pile_take, self.stakes.slots
        reach = pile if most is None else pile[: max(0, most - covered)]
        # Unless the pile was taken since, a seat's discards lie a lap apart.
        lap, size = len(self.view.hand_sizes), len(pile)
        depths = [depth - covered for depth in (lap - 1, 2 * lap - 1, lap, 2 * lap)]
        let_go = [slots[pile[depth]] if depth < size else at.NO_CARD for depth in depths]
        return [size, len(reach), is_frozen(self.view), *let_go, *self.stakes.counted(reach)]

    def here(self) -> Prospect:
        """The position as it stands."""
        view, counts = self.view, self.counts[:]
        mover, seats = view.turn if view.asker is None else view.asker, counts[at.SEATS]
        drawing = view.phase is hf.Phase.DRAW
        counts[at.WAIT] = (self.seat - mover - (not drawing)) % seats
        if mover == self.seat:
            counts[at.STEP] = at.TO_DRAW if drawing else at.PLAYS
        else:
            counts[at.STEP] = at.WAITS if drawing else at.WATCHES
        if drawing and view.pile:
            counts[at.TOP] = self.stakes.slots[view.pile[0]]
            counts[at.TAKER] = (mover - self.seat) % seats
        return Prospect(self._points, counts, ())

    def after_draw(self, *, top: bool) -> Prospect:
        counts = self._with_pile_cards(1) if top else self.counts[:]
        counts[at.STEP] = at.DRAWS
        counts[at.DRAWS_LEFT] = self._draws(self.view.stock_size - self.stakes.figures.draw_count)
        return Prospect(self._points, counts, None if top else ())

    def after_discard(self, card: hf.Card) -> Prospect:
        counts, slot = self.counts[:], self.stakes.slots[card]
        counts[at.HELD + slot] -= 1
        counts[at.STEP], counts[at.TOP] = at.WAITS, slot
        return Prospect(self._points, counts, (slot,))

    def after_lay(self, groups: Sequence[hf.Group]) -> Prospect:
        stakes, team, counts = self.stakes, self.own.team, self.counts[:]
        group, rank = groups[0], groups[0].rank
        if len(groups) > 1 or rank is None or not counts[at.FIRST_TEAM + at.OPENED]:
            return self._laid(counts, team, groups)
        meld = at.FIRST_TEAM + RANK_ORDER[rank]
        size = counts[meld + at.MELD_SIZES] + len(group.cards)
        if stakes.rules._lookups.limits.makes_book(size) or (
            counts[meld + at.BOOKED] and target_book(stakes.rules, team, group, rank) is not None
        ):
            return self._laid(counts, team, groups)
        # Most steps only start or lengthen one meld, and this spares building the team's table.
        points, changed = self._points, {RANK_ORDER[rank]}
        counts[meld + at.MELD_SIZES] = size
        for card in group.cards:
            slot = stakes.slots[card]
            counts[at.HELD + slot] -= 1
            counts[meld + at.MELD_WILDS] += card.is_wild
            points += stakes.values[slot]
            changed.add(slot)
        return Prospect(points, counts, changed)

    def after_take(self, groups: Sequence[hf.Group]) -> Prospect:
        taken, team = self.view.pile[: cards_taken(self.view)], self.own.team
        counts = self._with_pile_cards(len(taken))
        if aside := [card for card in taken if card in self.stakes.rules._lookups.set_aside]:
            team = evolve(team, red_threes=(*team.red_threes, *aside))
            counts[at.HELD + at.RED_THREES] -= len(aside)
        return self._laid(counts, team, groups)

    def _with_pile_cards(self, count: int) -> "array[int]":
        counts, pile = self.counts[:], self.view.pile
        for card in pile[:count]:
            counts[at.HELD + self.stakes.slots[card]] += 1
        counts[at.PILE : at.VALUES] = array("i", self._pile(pile[count:], covered=True))
        return counts

    def _laid(self, counts: "array[int]", team: hf.Team, groups: Sequence[hf.Group]) -> Prospect:
        after = lay_groups(self.stakes.rules, team, groups)
        assert after is not None  # the action is legal
        side = self.stakes.side(after)
        counts[_OWN_TEAM] = side.counts
        for group in groups:
            for card in group.cards:
                counts[at.HELD + self.stakes.slots[card]] -= 1
        return Prospect(side.points - self.their_points, counts, None)
