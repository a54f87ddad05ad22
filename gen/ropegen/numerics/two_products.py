"""An output whose elements are each p·q + r·s, as in a rotation."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import prod
from typing import Any

import numpy as np

from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import BFLOAT16, COMPUTED, Array, DType
from ropegen.numerics import bound
from ropegen.numerics.arithmetic import evaluate
from ropegen.numerics.blocks import BLOCK, Block, part_of
from ropegen.numerics.expected import Expected, Inputs, Screened
from ropegen.numerics.floats import round_once, round_sum, widen
from ropegen.numerics.region import Arrays, Gathered, Region, Source

Factors = tuple[Array, Array, Array, Array]

_WIDEN_WHOLE = 8 * BLOCK  # a table up to this size is widened once, and not again for each head and batch
_BATCH = BLOCK // 16  # doubtful elements that are collected before the exact test
_NOTHING = np.empty(0, np.intp)


class TwoProducts(Expected):
    """`factors` gets the same rows of each source, widened, and returns (p, q, r, s).

    It only rearranges and negates, so that the arithmetic can be bounded. The sources have the region's width, and
    their leading axes broadcast to the region's. All have the region's dtype, unless `table_dtype` names another one
    for the sources of q and s.
    """

    def __init__(
        self,
        region: Region,
        sources: Sequence[Source],
        factors: Callable[..., Factors],
        table_dtype: DType | None = None,
    ) -> None:
        super().__init__(region, sources)
        self.factors = factors
        self.table_dtype = table_dtype or region.dtype
        # The narrowest type in which the products have all their digits.
        self._wide: Any = np.float32 if region.dtype.itemsize == self.table_dtype.itemsize == 2 else np.float64

    @property
    def model_is_quicker(self) -> bool:
        return self._wide is np.float64  # NumPy is slow to round to 16 bits, which the quick test need not do

    def is_defined(self) -> bool:
        dtypes = {self.dtype, self.table_dtype}
        if not dtypes <= set(COMPUTED):
            return False
        if any(source.dtype not in dtypes or source.shape[-1] != self.width for source in self.sources):
            return False
        if np.broadcast_shapes(*(source.shape for source in self.sources)) != self.shape:
            return False
        if self.width:
            self.factors(*(np.zeros((1, self.width)) for _ in self.sources))  # it raises ValueError at a bad width
        return True

    def load(self, arrays: Arrays) -> Inputs:
        inputs = []
        for source in self.sources:
            if isinstance(source, Gathered) and prod(source.shape) > BLOCK:
                array = source.read_lazily(arrays)
            else:
                array = source.read(arrays)
            if array.itemsize == 2 and array.size < prod(self.shape) and array.size <= _WIDEN_WHOLE:
                array = widen(np.asarray(array), np.float32)
            inputs.append(array)
        return inputs

    def block_factors(self, inputs: Inputs, block: Block, wide: Any) -> Factors:
        """Arrays of the type `wide` that broadcast to the block's shape. The caller must not change them."""
        parts = [part_of(array, block, len(self.shape)) for array in inputs]
        return self.factors(*[part if part.dtype == wide else widen(part, wide) for part in parts])

    def exact(self, inputs: Inputs, block: Block) -> Array:
        p, q, r, s = self.block_factors(inputs, block, np.float64)
        return p * q + r * s

    def golden(self, inputs: Inputs, block: Block) -> Array:
        """Round the wide sum, and work out exactly those elements where its own rounding could matter."""
        dtype = self.dtype
        factors = self.block_factors(inputs, block, self._wide)
        p, q, r, s = factors
        total = np.ascontiguousarray(p * q + r * s)
        if dtype is BFLOAT16 and self._wide is np.float64:
            result = round_once(total, dtype)
        else:
            result = total.astype(dtype.numpy)
        dropped = np.finfo(total.dtype).nmant + 1 - dtype.precision
        dropped_bits, half_a_step = (1 << dropped) - 1, 1 << (dropped - 1)
        on_tie = (total.view(f"i{total.itemsize}") & dropped_bits) == half_a_step
        size = np.abs(total, out=total)
        in_range = (size >= max(dtype.tiny, 2.0**-100)) & (size <= dtype.largest)  # and so are the products
        doubtful = np.flatnonzero(on_tie | ~in_range)
        if doubtful.size:
            p, q, r, s = _pick(factors, total.shape, doubtful)
            result.reshape(-1)[doubtful] = round_sum(p * q, r * s, dtype)
        return result

    def model(self, inputs: Inputs, block: Block, arithmetic: Arithmetic) -> Array:
        return evaluate(*self.block_factors(inputs, block, np.float32), arithmetic)

    def error_ratios(self, inputs: Inputs, block: Block, got: Array, arithmetic: Arithmetic) -> Array:
        arrays = np.broadcast_arrays(*self.block_factors(inputs, block, np.float64), widen(got, np.float64))
        p, q, r, s, y = map(np.ravel, arrays)
        return bound.error_ratios(p, q, r, s, y, arithmetic, self.table_dtype).reshape(got.shape)

    def interval(self, inputs: Inputs, block: Block, arithmetic: Arithmetic) -> tuple[Array, Array]:
        p, q, r, s = np.broadcast_arrays(*self.block_factors(inputs, block, np.float64))
        return bound.interval(p, q, r, s, arithmetic, self.table_dtype)

    def may_overflow(self, inputs: Inputs, block: Block, arithmetic: Arithmetic) -> Array:
        p, q, r, s = self.block_factors(inputs, block, np.float64)
        return np.maximum(abs(p * q), abs(r * s)) >= arithmetic.inside.overflow

    def _measure(self, inputs: Inputs, span: Sequence[Block], got: Array, arithmetic: Arithmetic) -> Iterator[Screened]:
        """A quick test passes nearly every right element. The rest get the exact test, many blocks at a time."""
        roundoff = self.dtype.roundoff
        batch: list[list[Array]] = []
        for block in span:
            factors, results = self.block_factors(inputs, block, self._wide), got[block.slices]
            errors = bound.quick_errors(*factors, widen(results, self._wide), arithmetic)
            largest = errors.max()
            if not largest <= bound.SURE * roundoff:  # a NaN is doubtful too
                is_doubtful = ~(errors <= bound.SURE * roundoff)
                if np.count_nonzero(is_doubtful) > _BATCH:
                    gross, screened = self._gross_errors(block, factors, results, errors / roundoff, arithmetic)
                    yield screened
                    is_doubtful &= ~gross
                    errors[gross] = 0
                doubtful = np.flatnonzero(is_doubtful)
                batch.append([block.start + doubtful, *_pick((*factors, results), errors.shape, doubtful)])
                errors.reshape(-1)[doubtful] = 0
                largest = errors.max()
            yield Screened(float(largest) / roundoff, _NOTHING, _NOTHING)
            if batch and (block is span[-1] or sum(len(part[0]) for part in batch) > _BATCH):
                yield from self._test_exactly(batch, arithmetic)
                batch = []

    def _gross_errors(
        self, block: Block, factors: Factors, results: Array, quick_ratios: Array, arithmetic: Arithmetic
    ) -> tuple[Array, Screened]:
        """The elements that fail without the exact test. Those that may have the largest ratio still get it."""
        gross = bound.surely_wrong(*factors, widen(results, self._wide), arithmetic, self.table_dtype)
        quick_ratios = np.where(gross, np.fmin(quick_ratios, np.inf), 0)  # no ratio is above its quick one
        probe = np.array([quick_ratios.argmax()])
        p, q, r, s, y = _pick((*factors, results), gross.shape, probe)
        (ratio,) = bound.error_ratios(p, q, r, s, y, arithmetic, self.table_dtype)
        if ratio < np.inf:
            gross &= quick_ratios < bound.SURE * ratio
        places = np.flatnonzero(gross)
        ratios = np.where(places == probe, ratio, np.nextafter(1, 2))  # of the others, only that they fail is known
        return gross, Screened(float(ratios.max(initial=0)), block.start + places, ratios)

    def _test_exactly(self, batch: list[list[Array]], arithmetic: Arithmetic) -> Iterator[Screened]:
        """Each part of the batch holds places, the four factors and results. Few at a time stay in the cache."""
        columns = batch[0] if len(batch) == 1 else [np.concatenate(parts) for parts in zip(*batch, strict=True)]
        for start in range(0, len(columns[0]), _BATCH):
            places, p, q, r, s, y = (column[start : start + _BATCH] for column in columns)
            ratios = bound.error_ratios(p, q, r, s, y, arithmetic, self.table_dtype)
            failing = ratios > 1
            yield Screened(float(ratios.max(initial=0)), places[failing], ratios[failing])


def _pick(arrays: Sequence[Array], shape: tuple[int, ...], places: Array) -> list[Array]:
    """Some elements of arrays that broadcast to `shape`, given by their places in C order, in float64."""
    if len(places) > prod(shape) // 8:  # then a dense copy is quicker than an index on every axis
        picked = [np.broadcast_to(array, shape).ravel().take(places) for array in arrays]
    else:
        index = np.unravel_index(places, shape)
        picked = [(array if array.shape == shape else np.broadcast_to(array, shape))[index] for array in arrays]
    return [widen(part, np.float64) for part in picked]
