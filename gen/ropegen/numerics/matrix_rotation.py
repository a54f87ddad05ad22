"""A sum of products in which a matrix chooses the partners: y = x·cos + (x @ matrix)·sin."""

from __future__ import annotations

from typing import Any

import numpy as np

from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import COMPUTED, FLOAT32, Array, DType
from ropegen.numerics.arithmetic import evaluate
from ropegen.numerics.blocks import BLOCK, Block, blocks, part_of
from ropegen.numerics.expected import Inputs
from ropegen.numerics.floats import widen
from ropegen.numerics.region import Arrays, Region, Source
from ropegen.numerics.sum_bound import FLOAT64_ROUNDOFF, BoundedSum, Extremes, Totals, growth

_ONE_THREAD = 1 << 18  # multiplications in one product of matrices


class MatrixRotation(BoundedSum):
    """x @ matrix is added up in float32, in any order, by an adder that may truncate. The rest is as in a rotation.

    A row of x that holds an Inf or NaN is not judged, because the matrix's zeros spread it.
    """

    def __init__(self, region: Region, x: Source, cos: Source, sin: Source, matrix: Source) -> None:
        super().__init__(region, (x, cos, sin, matrix))

    @property
    def length(self) -> int:
        return self.width + 1

    @property
    def blocks(self) -> list[Block]:
        return blocks(self.shape, BLOCK // 4)

    def is_defined(self) -> bool:
        x, cos, sin, matrix = self.sources
        if self.dtype not in COMPUTED or any(source.dtype is not self.dtype for source in self.sources):
            return False
        if matrix.shape != (self.width, self.width) or cos.shape[-1] != self.width or sin.shape[-1] != self.width:
            return False
        return x.shape == self.shape == np.broadcast_shapes(x.shape, cos.shape, sin.shape)

    def load(self, arrays: Arrays) -> Inputs:
        """The matrix is widened, and followed by the relative error that a chip may make in each of its columns."""
        x, cos, sin, matrix = super().load(arrays)
        matrix = widen(matrix, np.float64)
        terms = np.count_nonzero(matrix, axis=0)
        only_moves = (terms == 1) & (abs(matrix).sum(axis=0) == 1)
        column_errors = np.where(only_moves, 0, growth(2 * terms, FLOAT32.roundoff + FLOAT64_ROUNDOFF))
        return x, cos, sin, matrix, column_errors

    def operands(self, inputs: Inputs, block: Block, wide: Any) -> tuple[Array, Array, Array, Array]:
        """A block's rows of x, cos and sin, and the matrix."""
        x, cos, sin = (widen(part_of(array, block, len(self.shape)), wide) for array in inputs[:3])
        return x, cos, sin, inputs[3].astype(wide, copy=False)

    def totals(self, inputs: Inputs, block: Block, inside: DType) -> Totals:
        x, cos, sin, matrix = self.operands(inputs, block, np.float64)
        partner, partner_magnitude = _times(x, matrix), _times(abs(x), abs(matrix))
        partner_error = _partner_error(x, matrix, partner_magnitude, inputs[4])
        own, sin_size = x * cos, abs(sin)
        reach = abs(own) + sin_size * (abs(partner) + partner_error)
        drift = sin_size * partner_error + reach * growth(2, inside.roundoff + 2 * FLOAT64_ROUNDOFF)
        return Totals(own + partner * sin, abs(own) + sin_size * partner_magnitude, drift)

    def extremes(self, inputs: Inputs, block: Block, inside: DType) -> Extremes:
        x, cos, sin, matrix = self.operands(inputs, block, np.float64)
        tiny, own, sin_size = self.dtype.tiny, x * cos, abs(sin)
        partner, partner_magnitude = _times(x, matrix), _times(abs(x), abs(matrix))
        lost = _times(abs(x) * (abs(x) < tiny), abs(matrix)) + _times(abs(x), abs(matrix) * (abs(matrix) < tiny))
        lost += 2 * self.width * FLOAT32.tiny
        own_may_vanish = np.minimum(abs(x), abs(cos)) < tiny
        flushed = abs(own) * own_may_vanish + sin_size * np.where(sin_size < tiny, partner_magnitude, lost)
        flushed += 3 * inside.tiny

        partner_error = _partner_error(x, matrix, partner_magnitude, inputs[4]) + lost
        free = np.isinf(sin) & (abs(partner) <= partner_error)
        free |= ~np.isfinite(x).all(axis=-1, keepdims=True)
        free |= ~(partner_magnitude + partner_error < FLOAT32.overflow)  # the order decides what x @ matrix is
        terms = [np.where(np.isfinite(term), term, 0) for term in (own, partner * sin)]
        spread = np.where(np.isfinite(sin), sin_size * partner_error, 0)
        positive = np.maximum(terms[0], 0) + np.maximum(terms[1] + spread, 0)
        negative = np.maximum(-terms[0], 0) + np.maximum(spread - terms[1], 0)
        return Extremes(flushed, positive, negative, np.isinf(own) & own_may_vanish, free)

    def exact_terms(self, inputs: Inputs, block: Block, places: Array) -> Array:
        """A product of three factors is too long for float64, so each is given in two halves."""
        x, cos, sin, matrix = self.operands(inputs, block, np.float64)
        index = np.unravel_index(places, x.shape)
        *rows, columns = index
        own = (x * cos)[index]
        sines = np.broadcast_to(sin, x.shape)[index][:, np.newaxis]
        products = x[tuple(rows)] * matrix.T[columns]
        high = (products.view(np.int64) >> 29 << 29).view(np.float64)  # the first 24 of the 53 digits
        return np.column_stack([own, high * sines, (products - high) * sines])

    def model(self, inputs: Inputs, block: Block, arithmetic: Arithmetic) -> Array:
        x, cos, sin, matrix = self.operands(inputs, block, np.float32)
        return evaluate(x, cos, _times(x, matrix), sin, arithmetic)


def _times(values: Array, matrix: Array) -> Array:
    """values @ matrix, a few rows at a time. BLAS starts threads for a larger product, and they would fight ours."""
    rows = values.reshape(-1, len(matrix))
    group = max(1, _ONE_THREAD // matrix.size)
    grouped = len(rows) - len(rows) % group
    result = np.empty_like(rows)
    in_groups = (-1, group, len(matrix))
    np.matmul(rows[:grouped].reshape(in_groups), matrix, out=result[:grouped].reshape(in_groups))
    np.matmul(rows[grouped:], matrix, out=result[grouped:])
    return result.reshape(values.shape)


def _partner_error(x: Array, matrix: Array, magnitude: Array, column_errors: Array) -> Array:
    """The most that the chip's x @ matrix errs. Small whole numbers are added without error."""
    error: Array = magnitude * column_errors
    whole_rows = (x == np.rint(x)).all(axis=-1, keepdims=True)
    if whole_rows.any():
        whole_columns = (matrix == np.rint(matrix)).all(axis=0)
        error[whole_rows & whole_columns & (magnitude <= 2**FLOAT32.precision)] = 0
    return error
