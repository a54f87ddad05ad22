"""A chip's own arithmetic, done in NumPy's float32."""

from __future__ import annotations

import numpy as np

from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import BFLOAT16, FLOAT32, Array, DType
from ropegen.numerics.floats import widen


def cast(values: Array, dtype: DType, arithmetic: Arithmetic) -> Array:
    """float32 values in `dtype`, with the chip's rules for overflow and for ties."""
    if arithmetic.overflow == "saturate":
        values = np.clip(values, np.float32(-dtype.largest), np.float32(dtype.largest))
    if dtype is BFLOAT16 and arithmetic.ties_away:
        past_any_tie = (values.view(np.uint32) | np.uint32(1)).view(np.float32)
        values = np.where(np.isfinite(values), past_any_tie, values)
    return values.astype(dtype.numpy, copy=False)


def held_inside(values: Array, arithmetic: Arithmetic) -> Array:
    """float32 values after the chip has stored them as an intermediate result."""
    stored = cast(values, arithmetic.inside, arithmetic)
    return stored if arithmetic.inside is FLOAT32 else widen(stored, np.float32)


def evaluate(p: Array, q: Array, r: Array, s: Array, arithmetic: Arithmetic) -> Array:
    """p·q + r·s from float32 factors, rounded wherever the chip rounds."""
    total = held_inside(p * q, arithmetic) + held_inside(r * s, arithmetic)
    return cast(total, arithmetic.dtype, arithmetic)
