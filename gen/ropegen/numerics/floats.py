"""Widening without error, and rounding exactly once."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np

from ropegen.model.dtype import BFLOAT16, FLOAT16, Array, DType


@cache
def _every_float16() -> Array:
    return np.arange(1 << 16, dtype=np.uint16).view(np.float16).astype(np.float32)


def widen(values: Array, wide: Any) -> Array:
    """A new contiguous array of the same values in float32 or float64."""
    if values.dtype == FLOAT16.numpy:  # NumPy's own cast is three times slower
        return _every_float16().take(values.view(np.uint16), mode="wrap").astype(wide, copy=False)
    if values.itemsize == 2:
        bits = values.view(np.uint16).astype(np.uint32, order="C")
        bits <<= np.uint32(16)
        return bits.view(np.float32).astype(wide, copy=False)
    return values.astype(wide, order="C")


def _to_odd(rounded: Array, error: Array) -> Array:
    """Turn a nearest rounding into the odd neighbour where it was inexact, so that a second rounding is right."""
    inexact = abs(error) > 0
    too_far = inexact & (np.signbit(error) != np.signbit(rounded))
    return (rounded.view(f"i{rounded.itemsize}") - too_far | inexact).view(rounded.dtype)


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
    return round_once(_to_odd(total, (a - (total - from_b)) + (b - from_b)), dtype)
