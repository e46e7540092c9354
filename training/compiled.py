"""The library's own features, compiled with Numba, and the net's forward pass in floating point."""

import numpy as np
from numba import njit
from numpy import ndarray as Array

from handandfoot.bots._expert import features
from training.numba_extensions import adder

WIDTH = 32  # of a feature's row
HIDDEN = 16
OUTPUTS = 3  # those of a `Forecast`
MOST_FEATURES = 1 << 15
MOST_TOLD = 512  # of one position

_BUCKETS = 2 * MOST_FEATURES

compiled = njit(fastmath=True, error_model="numpy")
add_row, add_hidden = adder(WIDTH), adder(HIDDEN)


def new_index() -> tuple[Array, Array]:
    """A hash table of rows, and each row's key. Row 0 is no row: its place counts the others."""
    return np.zeros(_BUCKETS, np.uint16), np.zeros(MOST_FEATURES, np.int64)


@compiled
def find_rows(counts: Array, buckets: Array, keys: Array, told: Array, grow: bool) -> Array:
    """The rows of a position's features. A new one gets a row if `grow`, and otherwise row 0."""
    told[0] = 0
    features.tell_all(counts, told)
    rows = told[1 : told[0] + 1]
    for place, key in enumerate(rows):
        bucket = (key * 0x2545F4914F6CDD1D >> 40) & (_BUCKETS - 1)
        while buckets[bucket] and keys[buckets[bucket]] != key:
            bucket = (bucket + 1) & (_BUCKETS - 1)
        if grow and not buckets[bucket]:
            keys[0] += 1
            buckets[bucket], keys[keys[0]] = keys[0], key
        rows[place] = buckets[bucket]
    return rows


@compiled
def forward(
    rows: Array,
    table: Array,
    to_hidden: Array,
    to_output: Array,
    summed: Array,
    hidden: Array,
    output: Array,
) -> None:
    """As `Net` does, leaving each layer's figures in the last three arrays."""
    summed.fill(0)
    hidden.fill(0)
    for row in rows:
        add_row(summed, 0, table, row, 1)
    add_hidden(hidden, 0, to_hidden, WIDTH - 1, 1)
    for i in range(WIDTH - 1):
        add_hidden(hidden, 0, to_hidden, i, max(summed[i], 0))
    for k in range(OUTPUTS):
        total = to_output[HIDDEN, k]
        for j in range(HIDDEN):
            total += max(hidden[j], np.float32(0)) * to_output[j, k]
        output[k] = total
    output[0] += summed[WIDTH - 1]


@compiled
def layers() -> tuple[Array, Array, Array]:
    """Room for what `forward` leaves."""
    return np.zeros(WIDTH, np.float32), np.zeros(HIDDEN, np.float32), np.zeros(OUTPUTS, np.float32)


@compiled
def margins(
    flat: Array,
    count: int,
    buckets: Array,
    keys: Array,
    table: Array,
    to_hidden: Array,
    to_output: Array,
) -> Array:
    """The margin to come in each of `count` positions, whose counts lie end to end."""
    told, found, length = np.empty(MOST_TOLD, np.int64), np.empty(count), len(flat) // count
    summed, hidden, output = layers()
    for each in range(count):
        rows = find_rows(flat[each * length : (each + 1) * length], buckets, keys, told, False)
        forward(rows, table, to_hidden, to_output, summed, hidden, output)
        found[each] = output[0]
    return found


@compiled
def all_rows(flat: Array, count: int, buckets: Array, keys: Array) -> tuple[Array, Array]:
    """The rows of `count` positions end to end, and where each one's start and the last's end."""
    told, starts = np.empty(MOST_TOLD, np.int64), np.zeros(count + 1, np.int64)
    found, length = np.empty(count * MOST_TOLD, np.uint16), len(flat) // max(count, 1)
    for each in range(count):
        rows = find_rows(flat[each * length : (each + 1) * length], buckets, keys, told, True)
        starts[each + 1] = starts[each] + len(rows)
        for place, row in enumerate(rows):
            found[starts[each] + place] = row
    return found[: starts[-1]].copy(), starts
