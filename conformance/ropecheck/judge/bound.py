"""The per-element bound: no less accurate than the chip's own arithmetic guarantees.

The functions take the factors of y = p·q + r·s. Those that take the result y give its error as a share of the bound.
"""

from __future__ import annotations

from itertools import product

import numpy as np

from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import Array, DType
from ropegen.numerics.floats import round_once

SURE = 1 - 2.0**-9  # a quick share below this is below 1, whatever the quick arithmetic rounded away


def quick_errors(p: Array, q: Array, r: Array, s: Array, y: Array, arithmetic: Arithmetic) -> Array:
    """The error in units of the dtype's roundoff times a size that is never above the bound's. Overwrites y.

    The arrays are of the dtype's wide type. An element passes if this is at most SURE roundoffs; any other, NaN
    included, needs `shares`.
    """
    a, b = p * q, r * s
    if arithmetic.inside is arithmetic.dtype:
        size = a + b
        y -= size
        np.abs(size, out=size)
        size += np.abs(a, out=a)
        size += np.abs(b, out=b)
    else:
        a += b
        y -= a
        size = a
    y /= size
    return np.abs(y, out=y)


def shares(p: Array, q: Array, r: Array, s: Array, y: Array, arithmetic: Arithmetic) -> Array:
    """In float64, where products are exact. Above 1 fails; a wrong NaN or Inf gives infinity."""
    found = _share(p * q, r * s, y, arithmetic)
    if (again := np.flatnonzero(found > 1)).size:
        p, q, r, s, y = (part[again] for part in (p, q, r, s, y))
        best = found[again]
        for a, b in list(product(_readings(p, q, arithmetic), _readings(r, s, arithmetic)))[1:]:
            share = _share(a, b, y, arithmetic)
            np.copyto(best, share, where=share <= 1)  # a failure keeps its distance from the exact result
        if arithmetic.may_saturate:
            best[~(np.isfinite(p) & np.isfinite(q) & np.isfinite(r) & np.isfinite(s))] = 0
        found[again] = best
    return found


def interval(p: Array, q: Array, r: Array, s: Array, arithmetic: Arithmetic) -> tuple[Array, Array]:
    """The least and the greatest result that passes. Both are NaN where an end of the range allows others too."""
    a, b = p * q, r * s
    exact, bound = a + b, _bound(a, b, arithmetic)
    plain = (abs(exact) - bound >= arithmetic.dtype.tiny) & (abs(exact) + bound < arithmetic.dtype.largest)
    for first, *others in (_readings(p, q, arithmetic), _readings(r, s, arithmetic)):
        for other in others:
            plain &= other == first
    exact[~plain] = np.nan
    return exact - bound, exact + bound


def _readings(p: Array, q: Array, arithmetic: Arithmetic) -> list[Array]:
    """The exact product, then what else the hardware may make of it where it underflows or overflows."""
    inside, exact = arithmetic.inside, p * q
    others = [_flushed(_flushed(p, arithmetic.dtype) * _flushed(q, arithmetic.dtype), inside)]
    overflows = np.isfinite(exact) & (abs(exact) >= inside.overflow)
    for limit in (np.inf, inside.largest) if arithmetic.may_saturate else (np.inf,):
        others.append(np.where(overflows, np.copysign(limit, exact), exact))
    return [exact, *(other for other in others if not np.array_equal(other, exact, equal_nan=True))]


def _flushed(values: Array, dtype: DType) -> Array:
    return np.where(abs(values) < dtype.tiny, 0.0, values)


def _rounding(size: Array, dtype: DType) -> Array:
    """The most that one rounding moves a value of this size: half a step if it is subnormal, nothing if it is zero."""
    return np.where((size < dtype.tiny) & (size > 0), dtype.tiny, size) * dtype.roundoff


def _bound(a: Array, b: Array, arithmetic: Arithmetic) -> Array:
    dtype, inside, size = arithmetic.dtype, arithmetic.inside, abs(a + b)
    drift = _rounding(abs(a), inside) + _rounding(abs(b), inside)  # of the sum, before it is rounded
    bound = drift + _rounding(size + drift, inside)
    return bound if inside is dtype else bound + _rounding(size + bound, dtype)


def _share(a: Array, b: Array, y: Array, arithmetic: Arithmetic) -> Array:
    dtype, exact = arithmetic.dtype, a + b
    share: Array = abs(y - exact) / _bound(a, b, arithmetic)
    share[(y == exact) | (np.isnan(y) & np.isnan(exact))] = 0
    share[np.isnan(share)] = np.inf
    at_an_end = (y == 0) | (abs(y) >= dtype.largest)
    if (suspects := np.flatnonzero((share > 1) & at_an_end)).size:
        share[suspects[_left_the_range(a[suspects], b[suspects], y[suspects], arithmetic)]] = 0
    return share


def _left_the_range(a: Array, b: Array, y: Array, arithmetic: Arithmetic) -> Array:
    """Whether y is what becomes of a sum that can really be subnormal, or can really overflow."""
    dtype, exact = arithmetic.dtype, a + b
    moved = _moved(a, arithmetic.inside) + _moved(b, arithmetic.inside)
    moved += np.where(moved > 0, abs(exact) * 2.0**-51, 0)  # what float64 itself loses here
    most = (abs(exact) + moved).astype(np.float32).astype(np.float64)  # a sum may pass through float32 first
    extreme = np.isinf(y) | ((abs(y) == dtype.largest) & arithmetic.may_saturate)
    overflowed = extreme & (most >= dtype.overflow) & (np.sign(y) == np.sign(exact))
    return overflowed | ((y == 0) & (abs(exact) - moved < dtype.tiny))


def _moved(product: Array, inside: DType) -> Array:
    """How far rounding moves a product. One that overflows has readings of its own."""
    distance = abs(round_once(product, inside).astype(np.float64) - product)
    return np.where(np.isfinite(distance), distance, 0)
