"""Data recipes. They use only operations that IEEE 754 defines exactly, so their bytes are the same everywhere."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ropegen.data.angles import rotation_cache, rotation_matrix, rotation_table
from ropegen.data.draw import Draw
from ropegen.data.exact_sums import whole_numbers
from ropegen.model.dtype import FLOAT32, Array, DType
from ropegen.numerics.floats import round_once


class Recipe(NamedTuple):
    text: str
    make: Callable[..., Array]  # values in float64, or already in the dtype
    args: tuple[str, ...] = ()


@lru_cache(maxsize=64)
def _levels(dtype: DType, low: float, high: float) -> Array:
    """The bits of 65,536 evenly spaced values, from which a 16-bit draw picks."""
    return round_once(low + (np.arange(1 << 16) + 0.5) * 2.0**-16 * (high - low), dtype).view(np.uint16)


def _uniform(draw: Draw, low: float = -1.0, high: float = 1.0) -> Array:
    if draw.dtype.itemsize == 2:
        return _levels(draw.dtype, low, high).take(draw.bits("value", 2), mode="wrap").view(draw.dtype.numpy)
    if draw.dtype is FLOAT32 and (low, high) == (-1, 1):
        values = draw.bits("value", 4).view(np.int32).astype(np.float32)
        values *= np.float32(2.0**-31)
        return values
    return low + draw.unit("value") * (high - low)


def _ordinary(draw: Draw) -> Array:
    return draw.unit("value") * 2 - 1


def _scaled(draw: Draw, low: int, high: int) -> Array:
    """A full significand and any sign, with an exponent from `low` to `high`."""
    return draw.sign() * np.ldexp(1 + draw.unit("significand"), low + draw.below("exponent", high - low + 1))


def _normal(draw: Draw, mean: float = 0.0, std: float = 1.0) -> Array:
    """The sum of twelve uniform numbers has the mean 6 and the deviation 1, and needs no maths library."""
    total = np.sum([draw.bits(f"term{term}", 2) for term in range(12)], axis=0, dtype=np.int32)
    return mean + std * ((total + draw.bits("fraction", 2) * 2.0**-16) * 2.0**-16 - 6)


def _wide(draw: Draw) -> Array:
    reach = draw.dtype.max_exponent // 2
    return _scaled(draw, -reach, reach - 1)


def _rotation(draw: Draw) -> Array:
    if draw.role == "matrix":
        return rotation_matrix(draw)
    if draw.role == "cos_sin":
        return rotation_cache(draw)
    return 4 * _ordinary(draw) if draw.role == "value" else rotation_table(draw)


def _cancel(draw: Draw) -> Array:
    """Within a row all values are near one size, and so are cos and sin in a column. Half the sums then cancel."""
    if draw.role == "value":
        size = np.ldexp(1 + draw.rows.unit("size"), draw.rows.below("exponent", 6))
    elif draw.role == "cos_sin":
        size = 0.5 + draw.rows.unit("size") / 2
    else:
        size = 0.5 + draw.unit("size", shared=True) / 2
    closeness = 3 + draw.below("closeness", draw.dtype.precision)
    return draw.sign() * size * (1 + np.ldexp(_ordinary(draw), -closeness))


def _ties(draw: Draw) -> Array:
    """Full significands times quarters: the sum has a bit or two more than fit."""
    return _scaled(draw, 0, 0) if draw.role == "value" else draw.sign() * (1 + draw.below("quarters", 6)) / 4


def _subnormal(draw: Draw) -> Array:
    least = 1 - draw.dtype.max_exponent
    small = _scaled(draw, least - draw.dtype.precision + 1, least + draw.dtype.precision)
    chance_of_small = 0.75 if draw.role == "value" else 0.125
    return np.where(draw.unit("choice") < chance_of_small, small, 4 * _ordinary(draw))


def _overflow(draw: Draw) -> Array:
    return draw.dtype.largest * _ordinary(draw) if draw.role == "value" else 1.25 * _ordinary(draw)


def _nonfinite(draw: Draw) -> Array:
    choice = draw.below("choice", 96)
    return np.select([choice == 0, choice == 1, choice == 2], [np.nan, np.inf, -np.inf], _ordinary(draw))


def _zeros(draw: Draw) -> Array:
    return np.where(draw.unit("choice") < 0.5, draw.sign() * 0.0, _ordinary(draw))


def _index(draw: Draw) -> Array:
    if draw.role == "value":
        prime = 251 if draw.dtype.precision < 11 else 2039  # below which the dtype holds every whole number
        return 1.0 + draw.index % prime
    return (1 + draw.index % 61) / 64 if draw.role == "cos" else -(1 + draw.index % 59) / 64


def _exact_sum(draw: Draw) -> Array:
    return whole_numbers(draw) if draw.role in ("value", "matrix") else _ordinary(draw)


def _constant(draw: Draw, value: float = 1.0) -> Array:
    return np.full(draw.shape, value)


RECIPES = {
    "uniform": Recipe("uniform, by default from -1 to 1", _uniform, ("low", "high")),
    "normal": Recipe("bell-shaped out to six deviations, by default standard", _normal, ("mean", "std")),
    "wide": Recipe("exponents over half the dtype's range, so that no product overflows", _wide),
    "rotation": Recipe("true rotation tables, with base 10,000 and positions up to a million", _rotation),
    "cancel": Recipe("products that nearly cancel", _cancel),
    "ties": Recipe("results on and beside rounding ties", _ties),
    "subnormal": Recipe("values on both sides of the smallest normal number", _subnormal),
    "overflow": Recipe("values up to the largest, so that some products and sums overflow", _overflow),
    "nonfinite": Recipe("one NaN or Inf in 32 elements, which must not spread", _nonfinite),
    "zeros": Recipe("half of the elements are zeros, of both signs", _zeros),
    "index": Recipe("1, 2, 3 and so on, starting again after a prime count", _index),
    "exact-sum": Recipe("whole numbers whose partial sums are large, but exact in float32 in any order", _exact_sum),
    "constant": Recipe("one value everywhere, by default 1", _constant, ("value",)),
}
