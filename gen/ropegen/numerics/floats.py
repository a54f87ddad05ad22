"""Widening without error, and rounding exactly once."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np

from ropegen.model.dtype import BFLOAT16, FLOAT16, Array, DType

_WORTH_SHIFTING = 1 << 15  # elements; for fewer, one look-up in a table is quicker than six steps


@cache
def _every_float16() -> Array:
    return np.arange(1 << 16, dtype=np.uint16).view(np.float16).astype(np.float32)


def _widen_float16(values: Array) -> Array:
    """NumPy's own cast is slow. Shifting the bits into place is much faster, but only right for finite values."""
    if values.size >= _WORTH_SHIFTING:
        bits = values.view(np.int16).astype(np.int32, order="C")
        bits <<= np.int32(13)
        bits &= np.int32(~0x70000000)  # the copies of the sign bit
        single = bits.view(np.float32)
        single *= np.float32(2.0**112)  # the difference between the two exponent biases
        if single.min() >= -FLOAT16.largest and single.max() <= FLOAT16.largest:
            return single
    return _every_float16().take(values.view(np.uint16), mode="wrap")


def widen(values: Array, wide: Any) -> Array:
    """A new contiguous array of the same values in float32 or float64."""
    if values.dtype == FLOAT16.numpy:
        return _widen_float16(values).astype(wide, copy=False)
    if values.itemsize == 2:
        bits = values.view(np.uint16).astype(np.uint32, order="C")
        bits <<= np.uint32(16)
        return bits.view(np.float32).astype(wide, copy=False)
    return values.astype(wide, order="C")


def _to_odd(rounded: Array, error: Array) -> Array:
    """Turn a nearest rounding into the odd neighbour where it was inexact, so that a second rounding is right."""
    inexact = abs(error) > 0
    too_far = inexact & (np.signbit(error) != np.signbit(rounded))
    towards_zero = rounded.view(f"i{rounded.itemsize}") - too_far  # one step back where it was rounded outwards
    odd: Array = towards_zero | inexact  # the last bit is set where it was inexact
    return odd.view(rounded.dtype)


def round_once(values: Array, dtype: DType) -> Array:
    """float64 to `dtype`, ties to even, with one NaN on every platform."""
    undefined = np.isnan(values)
    if undefined.any():
        values = np.where(undefined, np.nan, values)
    if dtype is BFLOAT16:  # its own cast goes through float32, and so rounds twice
        single = values.astype(np.float32)
        values = _to_odd(single, values - single)
    return values.astype(dtype.numpy)


def round_sum(a: Array, b: Array, dtype: DType) -> Array:
    """The exact sum of two float64 arrays, rounded once to `dtype`."""
    total = a + b
    from_b = total - a
    error = (a - (total - from_b)) + (b - from_b)  # exactly, by Knuth's TwoSum
    return round_once(_to_odd(total, error), dtype)
