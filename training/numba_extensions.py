"""What Numba must be taught, to compile the library's features and to add rows quickly."""

# Numba calls these functions with its own types, and compares their signatures.
# ruff: noqa: ANN001, ANN202

import inspect
from bisect import bisect_right
from collections.abc import Callable
from zlib import crc32

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, overload, overload_method, register_jitable

from handandfoot.bots._expert import features

_BITS, _MOST_COUNTS = 6, 5
_FUNCTIONS = [each for each in vars(features).values() if inspect.isfunction(each)]
_TEXTS = {c for each in _FUNCTIONS for c in each.__code__.co_consts if isinstance(c, str)}
# A name's number depends on no other name, so a save outlasts the adding of a feature.
_NUMBERS = {name: crc32(name.encode()) >> 4 for name in _TEXTS}
_NAMES = {number: name for name, number in _NUMBERS.items()}
assert len(_NAMES) == len(_NUMBERS)

for _function in _FUNCTIONS:
    register_jitable(_nrt=False)(_function)


@overload(bisect_right)
def _bisect_right(edges, figure):
    def count(edges, figure):
        passed = 0
        for edge in edges:
            passed += edge <= figure
        return passed

    return count


@overload_method(types.Array, "append", prefer_literal=True, jit_options={"_nrt": False})
def _append(told, feature):
    """Compiled code tells a feature as one number, into an array that starts with their count."""
    name, size = _NUMBERS[feature[0].literal_value], len(feature) - 1

    def append(told, feature):
        counts, key = (*feature[1:], 0, 0, 0, 0), name * 8 + size
        for count in (counts[0] + 0, counts[1] + 0, counts[2] + 0, counts[3] + 0, counts[4] + 0):
            key = (key << _BITS) + count
        told[0] += 1
        told[told[0]] = key

    return append


def feature_of(key: int) -> features.Feature:
    """The feature that compiled code tells as `key`."""
    name, size = divmod(key >> _BITS * _MOST_COUNTS, 8)
    counts = [key >> _BITS * place & (1 << _BITS) - 1 for place in reversed(range(_MOST_COUNTS))]
    return (_NAMES[name], *counts[:size])


def adder(width: int) -> Callable[..., None]:
    """Makes `add(target, i, source, j, factor)`, which does `target[i] += factor * source[j]`.

    It is one vector operation, which Numba does not find for rows so short.
    """
    vector = ir.VectorType(ir.FloatType(), width)

    def build(context, builder, signature, arguments):
        def row(place):
            array = context.make_array(signature.args[place])(context, builder, arguments[place])
            return builder.gep(
                builder.bitcast(array.data, vector.as_pointer()), [arguments[place + 1]]
            )

        factor = builder.insert_element(vector(None), arguments[4], ir.IntType(32)(0))
        factors = builder.shuffle_vector(factor, factor, ir.VectorType(ir.IntType(32), width)(None))
        scaled = builder.fmul(builder.load(row(2), align=4), factors)
        builder.store(builder.fadd(builder.load(row(0), align=4), scaled), row(0), align=4)

    @intrinsic
    def add(typing, target, i, source, j, factor):
        return types.void(target, types.intp, source, types.intp, types.float32), build

    return add
