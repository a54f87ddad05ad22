"""Whole numbers for the factors of long sums, so that every order of summation gives the very same result.

The terms of each sum are large and positive in its first half, and large and negative in its second. So no term is
zero, the partial sums outgrow a 16-bit accumulator, and the total is small enough to show a single lost term.
"""

from __future__ import annotations

from math import prod
from typing import NamedTuple

import numpy as np

from ropegen.data.draw import Draw
from ropegen.model.dtype import BFLOAT16, Array
from ropegen.model.tensor import Shape
from ropegen.numerics.expected import expected_outputs, has_result
from ropegen.numerics.matrix_rotation import MatrixRotation
from ropegen.numerics.sums import SumOfProducts

_MAGNITUDE = 1 << 23  # of all terms of one sum together: half of what float32 adds without error


class _Factor(NamedTuple):
    """The part that one tensor plays in a sum."""

    summed: list[int]  # its axes
    length: int  # of the whole sum, to which other tensors may add terms
    is_sign: bool  # it holds only 1 and -1, and the other factor holds the terms' sizes


def whole_numbers(draw: Draw) -> Array:
    tensor = draw.call.tensor(draw.name)
    stored = tuple(size if stride else 1 for size, stride in zip(tensor.shape, tensor.strides, strict=True))
    factor = _factor(draw)
    term, element = _coordinates(draw.index, stored, factor.summed)
    shared_sign = 1 - 2 * _scrambled(draw.seed, term, 2)  # it cancels in the product
    if factor.is_sign:
        return (shared_sign * (1 - 2 * _scrambled(draw.seed + 1, element, 2))).astype(np.float64)

    count = prod(stored[axis] for axis in factor.summed)
    largest_step = 160 if draw.dtype is BFLOAT16 else 1280  # one and a half times this fits the significand
    step = min(largest_step, max(1, _MAGNITUDE // factor.length))
    place = element * (count + 1) + term
    spread = max(1, step // 2)
    # Each term adds what the next one takes away, so the noise of a whole sum stays small.
    noise = _scrambled(draw.seed + 2, place + 1, spread) - _scrambled(draw.seed + 2, place, spread)
    return (shared_sign * (np.where(2 * term < count, step, -step) + noise)).astype(np.float64)


def _factor(draw: Draw) -> _Factor:
    rank = len(draw.call.tensor(draw.name).shape)
    outputs = expected_outputs(draw.call) if has_result(draw.call) else []
    for expected in outputs:
        if draw.name not in expected.input_names:
            continue
        if isinstance(expected, MatrixRotation):
            is_matrix = draw.role == "matrix"
            return _Factor([0 if is_matrix else rank - 1], expected.length, is_matrix)
        if isinstance(expected, SumOfProducts):
            padded = (1,) * (rank - len(expected.shape)) + expected.shape
            is_sign = all(products.sources[0].name != draw.name for products in expected.products)
            return _Factor([axis for axis in range(rank - 1) if padded[axis] == 1], max(1, expected.length), is_sign)
    return _Factor([], 1, is_sign=False)


def _coordinates(index: Array, shape: Shape, summed: list[int]) -> tuple[Array, Array]:
    """For elements given by their places: the number of the term in its sum, and the number of the sum."""
    term, element = np.zeros_like(index), np.zeros_like(index)
    for axis, size in enumerate(shape):
        at = index // prod(shape[axis + 1 :]) % size
        if axis in summed:
            term = term * size + at
        else:
            element = element * size + at
    return term, element


def _scrambled(seed: int, numbers: Array, count: int) -> Array:
    """A number from 0 to `count` - 1 for each of `numbers`, by the mixing function of SplitMix64."""
    bits = (numbers.astype(np.uint64) + np.uint64(seed % 2**64)) * np.uint64(0x9E3779B97F4A7C15)
    for shift, multiplier in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        bits = (bits ^ (bits >> np.uint64(shift))) * np.uint64(multiplier)
    return ((bits >> np.uint64(32)) * np.uint64(count) >> np.uint64(32)).astype(np.int64)
