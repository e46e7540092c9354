"""A shuffle that gives the same order on every platform and Python version.

The deal that a seed gives is a stable promise: nothing here may change its results.
"""

import hashlib
import struct
from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import TypeVar

from handandfoot._base.arguments import require_int
from handandfoot._base.errors import HandAndFootError

_T = TypeVar("_T")

SEED_BITS = 512
_WORDS_PER_BLOCK = 128
_WORD_VALUES = 2**32
_BLOCK = struct.Struct(f">{_WORDS_PER_BLOCK}I")


def require_seed(seed: object) -> int:
    checked = require_int("seed", seed)
    if checked.bit_length() > SEED_BITS:
        raise HandAndFootError(f"seed must fit in {SEED_BITS} bits")
    return int(checked)


def _random_words(seed: int, purpose: str) -> Iterator[int]:
    keys = (f"handandfoot/{seed}/{purpose}/{block}".encode() for block in count())
    return chain.from_iterable(
        _BLOCK.unpack(hashlib.shake_256(key).digest(_BLOCK.size)) for key in keys
    )


def shuffle(items: Iterable[_T], seed: int, purpose: str) -> tuple[_T, ...]:
    """Fisher-Yates. Each `purpose` draws its own stream from the seed."""
    order = list(items)
    words = _random_words(seed, purpose)
    for choices, word in zip(range(len(order), 1, -1), words, strict=False):
        # These few would favour the lowest indexes. The first test only spares the division.
        while word < choices and word < _WORD_VALUES % choices:
            word = next(words)
        chosen = word % choices
        order[choices - 1], order[chosen] = order[chosen], order[choices - 1]
    return tuple(order)
