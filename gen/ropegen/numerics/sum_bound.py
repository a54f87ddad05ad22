"""The bound on a sum of many terms, which holds for every order of summation, and the golden of such a sum."""

from __future__ import annotations

import math
from abc import abstractmethod
from typing import NamedTuple

import numpy as np

from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import FLOAT32, Array, DType
from ropegen.numerics.blocks import Block
from ropegen.numerics.bound import ratios_to, rounding_error
from ropegen.numerics.expected import Expected, Inputs
from ropegen.numerics.floats import round_once, round_sum, widen
from ropegen.numerics.region import Arrays

FLOAT64_ROUNDOFF = 2.0**-53


def growth(roundings: int | Array, roundoff: float) -> Array:
    """The largest relative error after this many roundings. It is γ(n) of the textbooks, but finite for any n."""
    return np.asarray(np.expm1(roundings * math.log1p(roundoff)))


class Totals(NamedTuple):
    """The sums of one block, in float64."""

    exact: Array
    magnitude: Array  # the sum of the terms' absolute values
    drift: Array  # the most that the chip's sum errs before the final cast; 0 where every order is exact


class Extremes(NamedTuple):
    """What the ends of the number range may do to the sums of one block."""

    flushed: Array  # the most that a sum moves if subnormal values count as zero
    positive: Array  # the largest that a partial sum of the finite terms can be
    negative: Array  # the same below zero, as an absolute value
    may_be_nan: Array  # whether an infinity meets a factor that may be zero
    free: Array  # whether any result passes


class BoundedSum(Expected):
    """What the forms that add many terms share. Each works out its totals, and this class judges by them."""

    @property
    @abstractmethod
    def length(self) -> int:
        """The number of terms in each sum."""

    @abstractmethod
    def totals(self, inputs: Inputs, block: Block, inside: DType) -> Totals:
        """`inside` is the format of the chip's products and partial sums."""

    @abstractmethod
    def extremes(self, inputs: Inputs, block: Block, inside: DType) -> Extremes:
        """It is asked only where the totals do not pass an element."""

    @abstractmethod
    def exact_terms(self, inputs: Inputs, block: Block, places: Array) -> Array:
        """For each of these elements of the block, a row of float64 values whose exact sum is its result."""

    def load(self, arrays: Arrays) -> Inputs:
        return [np.asarray(array) for array in super().load(arrays)]  # a sum's terms are no neighbours

    def exact(self, inputs: Inputs, block: Block) -> Array:
        return self.totals(inputs, block, FLOAT32).exact

    def golden(self, inputs: Inputs, block: Block) -> Array:
        """Round the float64 sum, and add again without error where its own error could change the result."""
        exact, magnitude, drift = self.totals(inputs, block, FLOAT32)
        result = round_once(exact, self.dtype)
        error = np.where(drift == 0, 0, magnitude * (2 * self.length * FLOAT64_ROUNDOFF))
        low, high = (widen(round_once(end, self.dtype), np.float32) for end in (exact - error, exact + error))
        doubtful = np.flatnonzero((low != high) & np.isfinite(magnitude))
        if doubtful.size:
            rows = self.exact_terms(inputs, block, doubtful).tolist()
            sums = [math.fsum(row) for row in rows]
            rests = [math.fsum([*row, -total]) for row, total in zip(rows, sums, strict=True)]
            result.flat[doubtful] = round_sum(np.array(sums), np.array(rests), self.dtype)
        return result

    def error_ratios(self, inputs: Inputs, block: Block, got: Array, arithmetic: Arithmetic) -> Array:
        totals, y = self.totals(inputs, block, arithmetic.inside), widen(got, np.float64)
        ratios = ratios_to(_bound(totals.exact, totals.drift, arithmetic), y, totals.exact)
        if ratios.max() > 1:
            extremes = self.extremes(inputs, block, arithmetic.inside)
            ratios[(ratios > 1) & _left_the_range(y, totals, extremes, self._growth(arithmetic), arithmetic)] = 0
        return ratios

    def interval(self, inputs: Inputs, block: Block, arithmetic: Arithmetic) -> tuple[Array, Array]:
        totals = self.totals(inputs, block, arithmetic.inside)
        extremes = self.extremes(inputs, block, arithmetic.inside)
        drift = totals.drift + extremes.flushed
        bound, size = _bound(totals.exact, drift, arithmetic), abs(totals.exact)
        plain = ((size - bound >= self.dtype.tiny) | (size <= bound)) & (size + bound < self.dtype.largest)
        plain &= ~(self._overflows(totals, arithmetic) | extremes.free)
        exact = np.where(plain, totals.exact, np.nan)
        return exact - bound, exact + bound

    def may_overflow(self, inputs: Inputs, block: Block, arithmetic: Arithmetic) -> Array:
        return self._overflows(self.totals(inputs, block, arithmetic.inside), arithmetic)

    def _overflows(self, totals: Totals, arithmetic: Arithmetic) -> Array:
        return ~(totals.magnitude * self._growth(arithmetic) < arithmetic.inside.overflow)

    def _growth(self, arithmetic: Arithmetic) -> float:
        """The factor by which roundings can enlarge a partial sum."""
        return 1 + float(growth(2 * self.length, arithmetic.inside.roundoff))


def _bound(exact: Array, drift: Array, arithmetic: Arithmetic) -> Array:
    """The drift, and then the final cast. An exact sum must be rounded to a nearest value."""
    dtype = arithmetic.dtype
    if arithmetic.inside is dtype:
        return drift
    bound: Array = drift + rounding_error(abs(exact) + drift, dtype)
    is_exact = drift == 0
    if is_exact.any():
        distance = abs(widen(round_once(exact[is_exact], dtype), np.float64) - exact[is_exact])
        bound[is_exact] = np.where(np.isfinite(distance), distance, bound[is_exact])
    return bound


def _left_the_range(y: Array, totals: Totals, extremes: Extremes, enlarged: float, arithmetic: Arithmetic) -> Array:
    """Whether y is what a sum can become in which something is subnormal, overflows or is not finite."""
    dtype, exact = arithmetic.dtype, totals.exact
    drift = totals.drift + extremes.flushed
    passes = extremes.free | (np.isfinite(exact) & (abs(y - exact) <= _bound(exact, drift, arithmetic)))
    passes |= (y == 0) & (abs(exact) - drift < dtype.tiny)

    # A partial sum that overflows stays infinite, or meets the other infinity.
    may_rise = extremes.positive * enlarged >= arithmetic.inside.overflow
    may_fall = extremes.negative * enlarged >= arithmetic.inside.overflow
    finite = np.isfinite(exact)
    highest = (y == np.inf) | ((y == dtype.largest) & arithmetic.may_saturate)
    lowest = (y == -np.inf) | ((y == -dtype.largest) & arithmetic.may_saturate)
    passes |= highest & finite & (may_rise | (exact + drift >= dtype.overflow))
    passes |= lowest & finite & (may_fall | (exact - drift <= -dtype.overflow))
    both_infinities = (may_rise | (exact == np.inf)) & (may_fall | (exact == -np.inf))
    passes |= np.isnan(y) & (both_infinities | extremes.may_be_nan)
    if arithmetic.may_saturate:  # a saturated partial sum is an ordinary number, and can end anywhere
        passes |= may_rise | may_fall | ~finite
    return passes
