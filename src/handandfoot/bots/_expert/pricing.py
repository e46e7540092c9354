"""The moves that are worth a look, and the round's final margin after each.

Where the round ends, that is counted. Anywhere else it is the points on the table, and the
net's forecast of those to come.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import sqrt
from operator import mul, sub
from typing import NamedTuple

from attrs import evolve

import handandfoot as hf
from handandfoot._rules.rulebook.going_out import goes_out
from handandfoot._rules.rulebook.packets import packet_earners
from handandfoot._rules.rulebook.pile import cards_taken
from handandfoot._rules.rulebook.rules import points_of
from handandfoot._rules.rulebook.scoring import pays_for_cards_held, score_team
from handandfoot._rules.rulebook.stock import has_run_out
from handandfoot.bots._expert import layout as at
from handandfoot.bots._expert.net import Forecaster
from handandfoot.bots._expert.position import Position, Prospect
from handandfoot.bots._last_turn import best_last_meld
from handandfoot.bots._melding import choose_meld
from handandfoot.bots._shedding import might_shed
from handandfoot.bots._situation import SET, Situation, cards_in
from handandfoot.bots._style import HEURISTIC

_MOST_STEPS_AHEAD = 20
_MOST_CARDS_TO_FOLLOW = 80  # with more, a search after each of the many melds takes too long
_OPENER = evolve(HEURISTIC, reach_the_foot=False, open_cheaply=False)


class Price(NamedTuple):
    """What the round is expected to come to."""

    margin: int
    scores: tuple[int, ...] | None = None
    """Each team's score, if the round is counted to its end."""
    prospect: Prospect | None = None
    """Otherwise, what the net was asked."""


class Pricer:
    """Prices the actions of the seat whose view this is."""

    def __init__(self, view: hf.View, net: Forecaster) -> None:
        assert view.seat is not None  # callers refuse a spectator
        self.view, self.net = view, net
        self.position = Position(view, view.seat)
        self.is_last_turn = has_run_out(view.stock_size, view.reshuffles_left)

    @cached_property
    def _now(self) -> Situation:
        return Situation(self.view)

    @cached_property
    def ending(self) -> hf.Lay | None:
        """The best meld with which to end the round in this turn, if it can or must end."""
        if self.is_last_turn:
            return best_last_meld(self._now)
        if self.view._in_foot(self.view.turn) and self._books_in_reach() and might_shed(self._now):
            return best_last_meld(self._now, going_out=True)
        return None

    def _books_in_reach(self) -> bool:
        """A quick count, which spares most turns the search for a way out."""
        counts, own = self.position.counts, self.position.own.counts
        if not own[at.SHORT]:
            return True
        size, gaps, clean = self.view.rules.book_size, list[int](), 0
        for slot in range(at.TWOS):
            if gathered := own[at.MELD_SIZES + slot] + counts[at.HELD + slot]:
                books, over = divmod(gathered, size)
                gaps += [0] * books + [size - over]
                clean += max(0, books - (own[at.MELD_WILDS + slot] > 0))
        gaps.append(size - own[at.MELD_SIZES + at.JOKERS])
        wilds = counts[at.HELD + at.TWOS] + counts[at.HELD + at.JOKERS]
        return clean >= own[at.CLEAN_SHORT] and sum(sorted(gaps)[: own[at.SHORT]]) <= wilds

    def candidates(self, listed: Sequence[hf.Action]) -> list[hf.Action]:
        """The listed actions, after any longer melds that small steps could lose the way to."""
        if self.view.phase is not hf.Phase.PLAY or not isinstance(listed[0], hf.Lay):
            return list(listed)
        longer = [lay for lay in self._longer_melds(listed) if lay and lay not in listed]
        return [*dict.fromkeys(lay for lay in longer if self._now.allows(lay)), *listed]

    def _longer_melds(self, listed: Sequence[hf.Action]) -> Iterator[hf.Lay | None]:
        yield self.ending
        if not self.position.own.team.has_opened:
            now = self._now
            yield choose_meld(now, _OPENER, [lay for lay in listed if isinstance(lay, hf.Lay)])
            sets = [cards[: now.room(rank)] for rank, cards in now.naturals.items()]
            yield hf.Lay([hf.Group(cards) for cards in sets if len(cards) >= SET])

    def prices(self, actions: Sequence[hf.Action]) -> list[Price]:
        """For legal actions in a round that is being played."""
        return self._priced([self._after(action) for action in actions])

    def _priced(self, outcomes: Sequence[Price | Prospect]) -> list[Price]:
        prospects = [each for each in outcomes if type(each) is Prospect]
        to_come = iter(self.net.margins(self.position, prospects) if prospects else ())
        return [
            each if isinstance(each, Price) else Price(each.points + next(to_come), None, each)
            for each in outcomes
        ]

    def _best(self, outcomes: Sequence[Price | Prospect]) -> Price:
        return max(self._priced(outcomes), key=lambda price: price.margin)

    def _after(self, action: hf.Action) -> Price | Prospect:
        if isinstance(action, hf.Discard):
            return self._discard(action.card)
        if isinstance(action, hf.Lay):
            return self._lay(action)
        if isinstance(action, hf.Draw | hf.DrawTop):
            return self.position.after_draw(top=isinstance(action, hf.DrawTop))
        if isinstance(action, hf.TakePile):
            return self._take(action)
        return self._ask() if isinstance(action, hf.Ask) else self.position.here()

    def _discard(self, card: hf.Card) -> Price | Prospect:
        view, team = self.view, self.position.own.team
        out = len(view.hand) == 1 and goes_out(view, team, by_discard=True)
        if out or self.is_last_turn:
            return self._counted(team, _without(view.hand, [card]), went_out=out)
        return self.position.after_discard(card)

    def _lay(self, lay: hf.Lay) -> Price | Prospect:
        if self.is_last_turn or (self._may_go_out(lay) and self._now.leads_out(lay)):
            return self._to_the_end(lay)
        return self.position.after_lay(lay.groups)

    def _may_go_out(self, lay: hf.Lay) -> bool:
        return len(lay.groups) > 1 or len(self.view.hand) - len(lay.groups[0].cards) <= 1

    def _take(self, take: hf.TakePile) -> Price | Prospect:
        view = self.view
        if view._in_foot(view.turn) and cards_taken(view) < SET:
            hand = sorted((*view.hand, *view.pile[: cards_taken(view)]))
            holding = Pricer(evolve(view, hand=tuple(hand), phase=hf.Phase.PLAY), self.net)
            if holding._now.leads_out(hf.Lay(take.groups)):
                return holding._to_the_end(hf.Lay(take.groups))
        return self.position.after_take(take.groups)

    def _to_the_end(self, lay: hf.Lay) -> Price:
        """A meld after which the round ends, with the rest of the turn played at its best."""
        view, team = self.view, self._now.after(lay.groups)
        assert team is not None  # the meld is legal
        hand = _without(view.hand, cards_in(lay.groups))
        if not hand and goes_out(view, team, by_discard=False):
            return self._counted(team, hand, went_out=True)
        if not hand or packet_earners(view, team):  # a packet comes, or the player floats
            return self._unseen_cards_follow(lay, team, hand)
        then = self._with(team, hand)
        prices = [then._discard(card) for card in dict.fromkeys(then._now.discards)]
        if lay is not self.ending and len(hand) <= _MOST_CARDS_TO_FOLLOW and (rest := then.ending):
            prices.append(then._to_the_end(rest))
        return then._best(prices)

    def _with(self, team: hf.Team, hand: tuple[hf.Card, ...]) -> "Pricer":
        """Later in the turn, when melds have left this table and hand."""
        view = self.view
        teams = [team if each.seats == team.seats else each for each in view.teams]
        sizes = [len(hand) if seat == view.seat else n for seat, n in enumerate(view.hand_sizes)]
        return Pricer(
            evolve(view, teams=tuple(teams), hand=hand, hand_sizes=tuple(sizes)), self.net
        )

    def by_end_of_turn(self, action: hf.Action, price: Price) -> Price:
        """A meld's price once the best moves have followed it, as far as the cards can be seen."""
        pricer = self
        for _ in range(_MOST_STEPS_AHEAD):
            if not isinstance(action, hf.Lay) or price.scores is not None:
                break
            team = pricer._now.after(action.groups)
            assert team is not None  # the meld is legal
            hand = _without(pricer.view.hand, cards_in(action.groups))
            if not hand or packet_earners(pricer.view, team):
                break
            pricer = pricer._with(team, hand)
            actions = pricer.candidates(hf.legal_actions(pricer.view))
            priced = zip(actions, pricer.prices(actions), strict=True)
            action, price = max(priced, key=lambda each: each[1].margin)
        return price

    def _unseen_cards_follow(self, lay: hf.Lay, team: hf.Team, hand: Sequence[hf.Card]) -> Price:
        """The packet costs no more in the hand than face down, so the count is the least."""
        counted = self._counted(team, hand, went_out=False)
        if self.view._in_foot(self.view.turn):
            return counted
        return self._best([counted, self.position.after_lay(lay.groups)])

    def _ask(self) -> Price:
        """Worth going out, if a yes would allow that. Otherwise it is worth the worst discard."""
        agreed = Pricer(evolve(self.view, asker=self.view.turn, answer=True), self.net)
        prices = agreed.prices([hf.Discard(card) for card in dict.fromkeys(self._now.discards)])
        if agreed.ending and agreed._now.leads_out(agreed.ending):
            prices.append(agreed._to_the_end(agreed.ending))
        best = max(prices, key=lambda price: (price.scores is not None, price.margin))
        return best if best.scores else min(prices, key=lambda price: price.margin)

    def _counted(self, team: hf.Team, hand: Sequence[hf.Card], *, went_out: bool) -> Price:
        view, position = self.view, self.position
        scores = [side.points for side in position.sides]
        own = score_team(view.rules, view.round_number, team, (), went_out=went_out, extra=0)
        scores[position.place] = own.total - points_of(view.rules, hand)
        scores = list(map(sub, scores, self._hidden_costs))
        if not pays_for_cards_held(view.rules, went_out=went_out):
            scores[position.place] = own.total
        ours = scores[position.place]
        return Price(ours - (sum(scores) - ours) // (len(scores) - 1), tuple(scores))

    @cached_property
    def _hidden_costs(self) -> list[int]:
        """What each team's hidden cards cost on average. Players do not keep dead threes."""
        view, unseen, values = self.view, self.position.unseen, self.position.stakes.values
        in_packet = sum(map(mul, unseen, values)) / (sum(unseen) or 1)
        live = unseen[: at.BLACK_THREES]
        in_hand = sum(map(mul, live, values)) / (sum(live) or 1)
        costs = []
        for team in view.teams:
            held = sum(view.hand_sizes[seat] for seat in team.seats if seat != view.seat)
            waiting = sum(view.knee_sizes[seat] + view.foot_sizes[seat] for seat in team.seats)
            costs.append(round(held * in_hand + waiting * in_packet))
        return costs

    @cached_property
    def hidden_spread(self) -> float:
        """How far the hidden cards may put out a counted gap between two teams."""
        view, unseen, values = self.view, self.position.unseen, self.position.stakes.values
        square = sum(map(mul, unseen, map(mul, values, values))) / (sum(unseen) or 1)
        hidden = sum((*view.hand_sizes, *view.knee_sizes, *view.foot_sizes)) - len(view.hand)
        return sqrt(1 + square * hidden * 2 / len(view.teams))


def _without(hand: Sequence[hf.Card], cards: Sequence[hf.Card]) -> tuple[hf.Card, ...]:
    left = list(hand)
    for card in cards:
        left.remove(card)
    return tuple(left)
