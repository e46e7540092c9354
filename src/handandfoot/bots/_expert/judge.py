"""The expert's opinion of one view: its moves in order, and what any other move loses."""

from collections.abc import Sequence
from functools import cached_property
from math import inf
from statistics import fmean
from typing import NamedTuple

from attrs import evolve

import handandfoot as hf
from handandfoot.bots._ending import gives_consent
from handandfoot.bots._expert.chances import Odds
from handandfoot.bots._expert.learned import knowledge_of
from handandfoot.bots._expert.pricing import Price, Pricer
from handandfoot.bots._situation import Situation
from handandfoot.bots._style import HEURISTIC
from handandfoot.bots._turn import choose

Choice = hf.Draw | hf.DrawTop | hf.TakePile | hf.Lay | hf.Discard
"""The actions that can be a mistake."""

# The partner who asks has seen more, so the answer is no only where going out loses the game.
_TRUSTING = evolve(HEURISTIC, time_going_out=False)


class Option(NamedTuple):
    """A move and its price."""

    action: hf.Action
    price: Price


class Judge:
    """For the view of a seat, in any phase. `usual` is `HeuristicBot`'s move, if that is known."""

    def __init__(self, view: hf.View, usual: hf.Action | None = None) -> None:
        self.view, self._usual = view, usual
        net, self._least_gain, self.least_mistake, self._percent_true = knowledge_of(view)
        self._pricer = Pricer(view, net)
        self._odds = Odds(self._pricer, net)
        self.team = self._pricer.position.place
        self._is_scored = view.phase in (hf.Phase.ROUND_OVER, hf.Phase.GAME_OVER)

    @cached_property
    def options(self) -> list[Option]:
        """The seat's moves, the best first: by the chance of winning, and then by points."""
        view, listed = self.view, hf.legal_actions(self.view)
        if listed and view.phase is hf.Phase.CONSENT:
            assert view.asker is not None  # somebody has asked
            consent = gives_consent(Situation(view), _TRUSTING, view.asker)
            listed = (hf.Answer(consent), hf.Answer(not consent))
        actions = self._pricer.candidates(listed) if listed else []
        usual = None
        if len(actions) > 1 and self._is_estimated():
            usual = self._usual or choose(view, HEURISTIC)
        if usual and usual not in actions:
            actions.append(usual)
        options = sorted(self.priced(actions), key=lambda option: -option.price.margin)
        # Chances rise with points, unless some of the moves end the round and others do not.
        if len({option.price.scores is None for option in options}) > 1:
            options.sort(key=lambda option: -self.chances(option.price)[self.team])
        return self._preferring(usual, options) if usual else options

    def _is_estimated(self) -> bool:
        return self.view.phase is not hf.Phase.CONSENT and not self._pricer.is_last_turn

    def _preferring(self, usual: hf.Action, options: list[Option]) -> list[Option]:
        """The usual move goes first, level with any above it, unless the best clearly gains."""
        index = [option.action for option in options].index(usual)
        if any(option.price.scores for option in options[: index + 1]):
            return options
        if self._lasting_gap(options[0], options[index], self._least_gain) >= self._least_gain:
            return options
        price = options[index].price
        level = [Option(option.action, price) for option in options[:index]]
        return [options[index], *level, *options[index + 1 :]]

    def priced(self, actions: Sequence[hf.Action]) -> list[Option]:
        if self._is_scored:
            return [Option(action, self._scored()) for action in actions]
        return list(map(Option, actions, self._pricer.prices(actions)))

    def _scored(self) -> Price:
        scores = [score.total for score in self.view.results[-1].scores]
        return Price(round(scores.pop(self.team) - fmean(scores)))

    @property
    def price(self) -> Price:
        """What the position is worth: for the seat to move, what its best move is."""
        if self._is_scored:
            return self._scored()
        return self.options[0].price if self.options else self._odds.as_it_stands()

    def chances(self, price: Price) -> tuple[float, ...]:
        """Each team's chance of winning the game."""
        return self._odds.between_rounds() if self._is_scored else self._odds.after(price)

    def loss(self, action: hf.Action) -> int:
        """The points that a legal action gives up beside the best, if it gives up chances too."""
        listed = [option for option in self.options if option.action == action]
        [played] = listed or self.priced([action])
        gap = self._lasting_gap(best := self.options[0], played, self.least_mistake or inf)
        is_counted = best.price.scores and played.price.scores
        return gap if is_counted else gap * self._percent_true // 100

    def _lasting_gap(self, best: Option, other: Option, least: float) -> int:
        """The order of a turn's melds seldom matters, so a wide gap must last to the turn's end."""
        gap = self._gap(best.price, other.price)
        if gap < least:
            return gap
        ends = [self._pricer.by_end_of_turn(*option) for option in (best, other)]
        return min(gap, self._gap(*ends))

    def _gap(self, best: Price, played: Price) -> int:
        if played.margin >= best.margin:
            return 0
        if (best.scores is None) != (played.scores is None):
            ours = [self.chances(price)[self.team] for price in (best, played)]
            if ours[1] > ours[0]:
                return 0
        return best.margin - played.margin

    def is_mistake(self, loss: int) -> bool:
        return self.least_mistake is not None and loss >= self.least_mistake
