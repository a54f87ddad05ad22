"""The bound on two products: no less accurate than the chip's own arithmetic guarantees.

The functions take the factors of y = p·q + r·s. Those that take the result y give its error ratio: the error
divided by the bound.
"""

from __future__ import annotations

from itertools import product

import numpy as np

from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import Array, DType
from ropegen.numerics.floats import round_once

SURE = 1 - 2.0**-9  # a quick ratio below this is below 1, whatever the quick arithmetic rounded away


def quick_errors(p: Array, q: Array, r: Array, s: Array, y: Array, arithmetic: Arithmetic) -> Array:
    """The error in units of the dtype's roundoff times a size that is never above the bound's. Overwrites y.

    The arrays are of the dtype's wide type. An element passes if this is at most SURE roundoffs; any other, NaN
    included, needs `error_ratios`.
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


def surely_wrong(
    p: Array, q: Array, r: Array, s: Array, y: Array, arithmetic: Arithmetic, table_dtype: DType | None = None
) -> Array:
    """True only where the result errs by more than any rounding, flushing or overflow explains. It is quick."""
    dtype, inside = arithmetic.dtype, arithmetic.inside
    a, b = p * q, r * s
    size, exact = abs(a) + abs(b), a + b
    slack = 3 * inside.roundoff * size + 2 * dtype.roundoff * abs(exact)
    slack += 2 * max(dtype.tiny, (table_dtype or dtype).tiny) * (abs(p) + abs(r) + (2 + abs(q) + abs(s)))
    wrong: Array = ~(abs(y - exact) <= slack) & (size < dtype.largest / 2)
    return wrong


def error_ratios(
    p: Array, q: Array, r: Array, s: Array, y: Array, arithmetic: Arithmetic, table_dtype: DType | None = None
) -> Array:
    """Of flat arrays in float64, where products are exact. Above 1 fails; a wrong NaN or Inf gives infinity.

    `table_dtype` is the dtype of q and s, if it is not the output's.
    """
    a, b = p * q, r * s
    ratios = _ratios(a, b, y, arithmetic)
    if not (ratios > 1).any():
        return ratios
    unusual = _is_extreme(p, q, a, arithmetic, table_dtype) | _is_extreme(r, s, b, arithmetic, table_dtype)
    failing = np.flatnonzero((ratios > 1) & unusual)  # only these can be read in another way
    if not failing.size:
        return ratios
    p, q, r, s, y = (part[failing] for part in (p, q, r, s, y))
    best = ratios[failing]
    readings = list(product(_readings(p, q, arithmetic, table_dtype), _readings(r, s, arithmetic, table_dtype)))
    for a, b in readings[1:]:
        other = _ratios(a, b, y, arithmetic)
        np.copyto(best, other, where=other <= 1)  # a failure keeps its distance from the exact result
    if arithmetic.may_saturate:
        best[~(np.isfinite(p) & np.isfinite(q) & np.isfinite(r) & np.isfinite(s))] = 0
    ratios[failing] = best
    return ratios


def interval(
    p: Array, q: Array, r: Array, s: Array, arithmetic: Arithmetic, table_dtype: DType | None = None
) -> tuple[Array, Array]:
    """The least and the greatest result that passes. Both are NaN where an end of the range allows others too."""
    a, b = p * q, r * s
    exact, bound = a + b, _bound(a, b, arithmetic)
    plain = (abs(exact) - bound >= arithmetic.dtype.tiny) & (abs(exact) + bound < arithmetic.dtype.largest)
    for first, *others in (_readings(p, q, arithmetic, table_dtype), _readings(r, s, arithmetic, table_dtype)):
        for other in others:
            plain &= other == first
    exact[~plain] = np.nan
    return exact - bound, exact + bound


def _is_extreme(p: Array, q: Array, exact: Array, arithmetic: Arithmetic, table_dtype: DType | None) -> Array:
    """Whether a factor or their product is below the normal range, above it, or not finite."""
    size, inside = abs(exact), arithmetic.inside
    normal_factors = (abs(p) >= arithmetic.dtype.tiny) & (abs(q) >= (table_dtype or arithmetic.dtype).tiny)
    return ~(normal_factors & (size >= inside.tiny) & (size < inside.overflow))


def _readings(p: Array, q: Array, arithmetic: Arithmetic, table_dtype: DType | None) -> list[Array]:
    """The exact product, then what else the hardware may make of it where it underflows or overflows."""
    inside, exact = arithmetic.inside, p * q
    others = [_flushed(_flushed(p, arithmetic.dtype) * _flushed(q, table_dtype or arithmetic.dtype), inside)]
    overflows = np.isfinite(exact) & (abs(exact) >= inside.overflow)
    limits = [np.inf, inside.largest] if arithmetic.may_saturate else [np.inf]
    for limit in limits:
        others.append(np.where(overflows, np.copysign(limit, exact), exact))
    return [exact, *(other for other in others if not np.array_equal(other, exact, equal_nan=True))]


def _flushed(values: Array, dtype: DType) -> Array:
    return np.where(abs(values) < dtype.tiny, 0.0, values)


def rounding_error(size: Array, dtype: DType) -> Array:
    """The most that one rounding moves a value of this size: half a step if it is subnormal, nothing if it is zero."""
    error: Array = np.maximum(size, dtype.tiny)
    error *= dtype.roundoff
    error[size == 0] = 0
    return error


def _bound(a: Array, b: Array, arithmetic: Arithmetic) -> Array:
    dtype, inside, size = arithmetic.dtype, arithmetic.inside, abs(a + b)
    drift = rounding_error(abs(a), inside) + rounding_error(abs(b), inside)  # of the sum, before it is rounded
    bound = drift + rounding_error(size + drift, inside)
    return bound if inside is dtype else bound + rounding_error(size + bound, dtype)


def ratios_to(bound: Array, y: Array, exact: Array) -> Array:
    """The errors divided by the bound. A right NaN or Inf gives 0, and a wrong one infinity."""
    ratios: Array = abs(y - exact) / bound
    undefined = np.isnan(ratios)
    if undefined.any():
        ratios[undefined] = np.inf
        ratios[(y == exact) | (np.isnan(y) & np.isnan(exact))] = 0
    return ratios


def _ratios(a: Array, b: Array, y: Array, arithmetic: Arithmetic) -> Array:
    dtype, exact, bound = arithmetic.dtype, a + b, _bound(a, b, arithmetic)
    ratios = ratios_to(bound, y, exact)
    at_an_end = (y == 0) | (abs(y) >= dtype.largest)
    if not at_an_end.any():
        return ratios
    at_an_end &= (y != 0) | (abs(exact) < 2 * (bound + dtype.tiny))  # any other zero is far from a flushed result
    suspects = np.flatnonzero((ratios > 1) & at_an_end)
    if suspects.size:
        ratios[suspects[_left_the_range(a[suspects], b[suspects], y[suspects], arithmetic)]] = 0
    return ratios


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
