"""The net in floating point, and how it learns: TD(λ) over replayed rounds, with Adam."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy import ndarray as Array

from handandfoot.bots._expert.features import Feature
from handandfoot.bots._expert.net import ONE
from handandfoot.bots._expert.position import Position, Prospect
from training.compiled import (
    HIDDEN,
    MOST_FEATURES,
    OUTPUTS,
    WIDTH,
    add_hidden,
    add_row,
    all_rows,
    compiled,
    forward,
    layers,
    margins,
    new_index,
)
from training.numba_extensions import feature_of

_SIDE_LESSONS = 0.04  # the weight of the doubt and the points, beside the margin
_DECAY = 0.02
_AVERAGING = 0.002
_RANDOM_ROWS = 400  # the first that are met; the rest start at nothing


class Path(NamedTuple):
    """One seat's positions through a round."""

    rows: Array
    starts: Array
    figures: Array
    """For each position, in units: the margin on the table, the average team's points there,
    what the seat knowingly gave up by its next moves, and its luck in the others' next draws.
    A last line is the round's end."""


class Notes(NamedTuple):
    """A `Path` as play leaves it: the positions' counts end to end, and the figures in points."""

    counts: bytes
    figures: Sequence[Sequence[float]]


class Player(NamedTuple):
    """A copy of what a `Learner` knows, small enough to send to another process."""

    unit: int
    arrays: Sequence[Array]

    def margins(self, position: Position, prospects: Sequence[Prospect]) -> list[int]:
        """As `Net.margins`."""
        flat = np.frombuffer(b"".join([prospect.counts for prospect in prospects]), np.intc)
        found = margins(flat, len(prospects), *self.arrays)
        return [round(margin * self.unit) for margin in found.tolist()]


class Learner:
    """Three tables of weights, laid out as `Net` takes them. Their running averages play."""

    def __init__(self, seed: int, unit: int) -> None:
        normal = np.random.default_rng(seed).normal
        self.unit = unit
        self._index = new_index()
        self._weights = [
            np.zeros((MOST_FEATURES, WIDTH), np.float32),
            normal(0, 0.2, (WIDTH, HIDDEN)).astype(np.float32),
            normal(0, 0.15, (HIDDEN + 1, OUTPUTS)).astype(np.float32),
        ]
        self._weights[0][1 : 1 + _RANDOM_ROWS, :-1] = normal(0, 0.015, (_RANDOM_ROWS, WIDTH - 1))
        self._averages = [table.copy() for table in self._weights]
        self._uses = np.zeros(MOST_FEATURES, np.int64)
        self._slopes, self._means, self._squares = (
            [np.zeros_like(table) for table in self._weights] for _ in range(3)
        )
        self._steps = self._positions = 0

    def player(self) -> Player:
        """The running averages, as they are now."""
        (buckets, keys), (rows, *layers) = self._index, self._averages
        arrays = (buckets, keys[: keys[0] + 1], rows[: keys[0] + 1], *layers)
        return Player(self.unit, [array.copy() for array in arrays])

    def path(self, notes: Notes) -> Path:
        """These positions, ready to learn from."""
        flat, figures = np.frombuffer(notes.counts, np.intc), np.array(notes.figures, np.float32)
        return Path(*all_rows(flat, len(figures) - 1, *self._index), figures / self.unit)

    def learn(self, paths: Sequence[Path], rate: float, trace: float) -> float:
        """One step on these paths, where `trace` is λ. Gives the mean square of the errors."""
        error = sum(
            _add_slopes(*path, *self._weights, *self._slopes, self._uses, trace) for path in paths
        )
        count = sum(len(path.starts) - 1 for path in paths)
        self._steps += 1
        self._positions += count
        rate *= min(1, self._steps / 200)
        averaging = max(_AVERAGING, 10 / (self._steps + 10))
        settings = np.float32([1 / count, rate, 1 / (1 - 0.999**self._steps), averaging])
        tables = zip(
            self._weights, self._averages, self._slopes, self._means, self._squares, strict=True
        )
        for used, arrays in zip((self._index[1][0] + 1, None, None), tables, strict=True):
            _adam(*(array[:used].reshape(-1) for array in arrays), *settings)
        return error / count * self.unit**2

    def whole_numbers(
        self, rarest: float = 0
    ) -> tuple[dict[Feature, list[int]], list[list[int]], list[list[int]]]:
        """The averages as `Net` takes them, without the features below a share of positions."""
        rows, hidden, output = (np.rint(table * ONE).astype(int) for table in self._averages)
        keys = self._index[1]
        common = np.flatnonzero(self._uses > rarest * self._positions)
        return (
            {feature_of(int(keys[row])): rows[row].tolist() for row in common},
            hidden.tolist(),
            output.tolist(),
        )


@compiled
def _adam(
    weights: Array,
    averages: Array,
    slopes: Array,
    means: Array,
    squares: Array,
    scale: float,
    rate: float,
    unbias: float,
    averaging: float,
) -> None:
    f = np.float32
    for i in range(len(weights)):
        slope = slopes[i] * scale + f(1e-15)  # subnormal numbers are slow
        slopes[i] = 0
        means[i] += f(0.1) * (slope - means[i])
        squares[i] += f(0.001) * (slope * slope - squares[i])
        step = means[i] / (np.sqrt(squares[i] * unbias) + f(2e-5))
        weights[i] -= rate * (step + f(_DECAY) * weights[i])
        averages[i] += averaging * (weights[i] - averages[i])


@compiled
def _add_slopes(
    rows: Array,
    starts: Array,
    figures: Array,
    table: Array,
    to_hidden: Array,
    to_output: Array,
    d_table: Array,
    d_hidden: Array,
    d_output: Array,
    uses: Array,
    trace: float,
) -> float:
    """Walks a path backwards, since each position's target rests on the next one's."""
    (summed, hidden, output), (back, middle, errors) = layers(), layers()
    target = outcome = figures[-1, 0]
    total = 0.0
    for at in range(len(starts) - 2, -1, -1):
        own = rows[starts[at] : starts[at + 1]]
        forward(own, table, to_hidden, to_output, summed, hidden, output)
        value = figures[at, 0] + output[0]
        target += figures[at, 2] - figures[at, 3]
        outcome += figures[at, 2]
        errors[0] = value - target
        errors[1] = _SIDE_LESSONS * (output[1] - abs(outcome - value))
        errors[2] = _SIDE_LESSONS * (output[2] - figures[-1, 1] + figures[at, 1])
        total += errors[0] ** 2
        target = value + trace * (target - value)

        middle.fill(0)
        for k in range(OUTPUTS):
            d_output[HIDDEN, k] += errors[k]
            for j in range(HIDDEN):
                if hidden[j] > 0:
                    d_output[j, k] += errors[k] * hidden[j]
                    middle[j] += errors[k] * to_output[j, k]
        back.fill(0)
        back[WIDTH - 1] = errors[0]
        add_hidden(d_hidden, WIDTH - 1, middle, 0, 1)
        for i in range(WIDTH - 1):
            if summed[i] > 0:
                add_hidden(d_hidden, i, middle, 0, summed[i])
                slope = np.float32(0)
                for j in range(HIDDEN):
                    slope += middle[j] * to_hidden[i, j]
                back[i] = slope
        for row in own:
            uses[row] += 1
            add_row(d_table, row, back, 0, 1)
    return total
