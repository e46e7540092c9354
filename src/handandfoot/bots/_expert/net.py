"""A small neural net in whole numbers, so that every platform gets the same answer.

A row of weights is packed into one long integer, so adding two rows is one addition.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import repeat
from struct import Struct
from typing import NamedTuple, Protocol

from handandfoot.bots._expert.features import (
    Feature,
    Told,
    tell_all,
    tell_hand,
    tell_rank,
    tell_table,
)
from handandfoot.bots._expert.layout import JOKERS, TWOS, Counts
from handandfoot.bots._expert.position import Position, Prospect

ONE = 512
"""What a weight of 1 is stored as."""


class Forecast(NamedTuple):
    """The points still to come in a round."""

    margin: int
    """For the team, less the average for the others."""
    doubt: int
    """How far that is wrong, on average."""
    points: int
    """For an average team."""


class Forecaster(Protocol):
    """A `Net`, or the one that training is making."""

    def margins(self, position: Position, prospects: Sequence[Prospect]) -> Sequence[int]:
        """The margin still to come after each of one position's prospects."""
        ...


class Lanes:
    """Packs so many signed numbers side by side. `code` is their `struct` format."""

    def __init__(self, count: int, code: str) -> None:
        self._struct = Struct(f"<{count}{code}")
        lowest = -1 << (8 * self._struct.size // count - 1)
        self._signs = int.from_bytes(self._struct.pack(*[lowest] * count), "little")

    def pack(self, numbers: Iterable[int]) -> int:
        return (int.from_bytes(self._struct.pack(*numbers), "little") ^ self._signs) - self._signs

    def unpack(self, packed: int) -> tuple[int, ...]:
        lanes = (packed + self._signs) ^ self._signs
        return self._struct.unpack(lanes.to_bytes(self._struct.size, "little"))


class _Layer:
    """Rows of weights: one for each input, and last the biases. A negative input counts as 0."""

    def __init__(self, rows: Sequence[Sequence[int]], one: int) -> None:
        self._lanes = Lanes(len(rows[0]), "q")
        *self._rows, biases = map(self._lanes.pack, rows)
        self._biases = biases * one

    def __call__(self, inputs: Sequence[int]) -> tuple[int, ...]:
        products = [x * row for x, row in zip(inputs, self._rows, strict=False) if x > 0]
        return self._lanes.unpack(sum(products, self._biases))


class Net:
    """Sums a row for each feature, and passes that through two layers.

    The last number of a row goes straight to the margin. `unit` is the points in an output of 1.
    """

    def __init__(
        self,
        rows: Mapping[Feature, Sequence[int]],
        hidden: Sequence[Sequence[int]],
        output: Sequence[Sequence[int]],
        unit: int,
    ) -> None:
        self._lanes = Lanes(len(hidden), "i")
        self._rows = {feature: self._lanes.pack(row) for feature, row in rows.items()}
        self._hidden, self._output = _Layer(hidden, ONE), _Layer(output, ONE**2)
        self._unit = unit

    def forecast(self, counts: Counts) -> Forecast:
        told: Told = []
        tell_all(counts, told)
        return self._from_sum(self._sum(told))

    def margins(self, position: Position, prospects: Sequence[Prospect]) -> list[int]:
        """The ranks that a prospect leaves alone are summed only once."""
        told: Told = []
        tell_table(position.counts, told)
        ranks = []
        for slot in range(JOKERS + 1):
            of_rank: Told = []
            tell_rank(position.counts, slot, of_rank)
            ranks.append(self._sum(of_rank))
        shared, margins = sum(ranks, self._sum(told)), []
        for _, counts, changed in prospects:
            if changed is None:
                margins.append(self.forecast(counts).margin)
                continue
            total, told = shared, []
            tell_hand(counts, told)
            for slot in {JOKERS if slot == TWOS else slot for slot in changed if slot <= JOKERS}:
                tell_rank(counts, slot, told)
                total -= ranks[slot]
            margins.append(self._from_sum(total + self._sum(told)).margin)
        return margins

    def _sum(self, told: Told) -> int:
        return sum(map(self._rows.get, told, repeat(0)))

    def _from_sum(self, total: int) -> Forecast:
        summed = self._lanes.unpack(total)
        margin, doubt, points = self._output(self._hidden(summed))
        margin += summed[-1] * ONE**2
        unit, one = self._unit, ONE**3
        return Forecast(margin * unit // one, doubt * unit // one, points * unit // one)
