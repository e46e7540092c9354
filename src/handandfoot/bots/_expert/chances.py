"""From the points that a round is expected to bring, to each team's chance of winning the game.

The final totals are taken to be normal. Only arithmetic and square roots are used, which every
platform rounds alike, so a position gets the same move everywhere.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import fsum, prod, sqrt

from attrs import evolve

import handandfoot as hf
from handandfoot._rules.rulebook.scoring import winners_after
from handandfoot.bots._expert.net import Forecast, Net
from handandfoot.bots._expert.position import Position
from handandfoot.bots._expert.pricing import Price, Pricer
from handandfoot.bots._expert.sides import Stakes

_DOUBT_TO_SPREAD = 1.25  # a normal figure's deviation, over its average distance from the mean
_LEAST_DOUBT = 50
_MOST_ROUNDS_AHEAD = 50
# Abramowitz and Stegun's formula 26.2.19, from the highest power down.
_TAIL = (0.000005383, 0.0000488906, 0.0000380036, 0.0032776263, 0.0211410061, 0.049867347, 1)


def _below(z: float) -> float:
    """The chance that a standard normal figure is below `z`."""
    tail = 0.0
    for coefficient in _TAIL:
        tail = tail * abs(z) + coefficient
    for _ in range(4):
        tail *= tail
    return 0.5 / tail if z < 0 else 1 - 0.5 / tail


_GRID = [(step / 2, _below(step / 2 + 0.25) - _below(step / 2 - 0.25)) for step in range(-9, 10)]


def _shares(totals: Sequence[float], spread: float) -> tuple[float, ...]:
    """Each team's chance of the highest total. `spread` is that of the gap between two."""
    if len(totals) == 2:
        z = (totals[0] - totals[1]) / spread
        return _below(z), _below(-z)
    scaled = [total * sqrt(2) / spread for total in totals]
    shares = [
        fsum(
            weight * prod(_below(own + z - other) for other in scaled[:team] + scaled[team + 1 :])
            for z, weight in _GRID
        )
        for team, own in enumerate(scaled)
    ]
    whole = fsum(shares)
    return tuple(share / whole for share in shares)


class Odds:
    """The chances that follow from the prices of one view."""

    def __init__(self, pricer: Pricer, net: Net) -> None:
        self._pricer, self._position, self._net = pricer, pricer.position, net
        self._view = view = pricer.view
        self._totals = [a + b for a, b in zip(view.totals, view.extra_points, strict=True)]

    @cached_property
    def _forecast(self) -> Forecast:
        return self._net.forecast(self._position.here().counts)

    def as_it_stands(self) -> Price:
        return Price(self._position.here().points + self._forecast.margin)

    def after(self, price: Price) -> tuple[float, ...]:
        """Each team's chance. Moves that leave the round going share one measure of doubt."""
        position = self._position
        if price.scores is not None:
            totals = [a + b for a, b in zip(self._totals, price.scores, strict=True)]
            return self._from_totals(totals, totals, self._pricer.hidden_spread)
        to_come, teams = self._forecast, len(position.sides)
        so_far = [a + side.points for a, side in zip(self._totals, position.sides, strict=True)]
        likely = [total + to_come.points - to_come.margin // teams for total in so_far]
        likely[position.place] += to_come.margin
        totals = likely.copy()
        totals[position.place] += price.margin - self.as_it_stands().margin
        return self._from_totals(totals, likely, _spread(to_come, teams))

    def between_rounds(self) -> tuple[float, ...]:
        view = self._view
        if view.winners:
            return tuple(
                (team in view.winners) / len(view.winners) for team in range(len(view.teams))
            )
        return self._from_totals(view.totals, view.totals, 1)

    def _from_totals(
        self, totals: Sequence[int], likely: Sequence[int], spread: float
    ) -> tuple[float, ...]:
        """`totals` are those after this round. The `likely` ones say how long the game goes on."""
        rules, number, variance = self._view.rules, self._view.round_number, spread * spread
        for ahead in range(_MOST_ROUNDS_AHEAD):
            if winners_after(rules, number + ahead, likely):
                break
            fresh = _fresh_round(self._position.stakes, self._net) or self._forecast
            likely = [total + fresh.points for total in likely]
            spread = _spread(fresh, len(totals))
            variance += spread * spread
        return _shares(totals, sqrt(variance))


def _spread(forecast: Forecast, teams: int) -> float:
    """Of the gap between two teams. A forecast's doubt is of the gap to the others' average."""
    return max(forecast.doubt, _LEAST_DOUBT) * _DOUBT_TO_SPREAD * sqrt(2 * (teams - 1) / teams)


@lru_cache(maxsize=32)
def _fresh_round(stakes: Stakes, net: Net) -> Forecast | None:
    """What the next round is expected to bring, going by one deal of it."""
    try:
        game = hf.new_game(stakes.rules, players=stakes.seats, teams=stakes.teams, seed=0)
    except hf.HandAndFootError:  # a position may seat more players than the packs can deal to
        return None
    views = [hf.view_for(game, seat) for seat in range(stakes.seats)]
    forecasts = [
        net.forecast(Position(evolve(view, round_number=stakes.round_number + 1), seat).here()[1])
        for seat, view in enumerate(views)
    ]
    return Forecast(*(sum(figures) // stakes.seats for figures in zip(*forecasts, strict=True)))
