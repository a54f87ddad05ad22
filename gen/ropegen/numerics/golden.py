"""Goldens: the exact result, rounded once with ties to even."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from ropegen.model.dtype import Array, DType, dtype_named
from ropegen.model.operator import Factors, Formula
from ropegen.numerics.blocks import Block, for_each
from ropegen.numerics.floats import round_sum, wide_type
from ropegen.numerics.terms import Terms, pick


def golden(formula: Formula, arrays: Mapping[str, Array], out: Array | None = None) -> Array:
    """The whole output, dense, with the columns that the formula leaves alone."""
    original = arrays[formula.output]
    dtype = dtype_named(original.dtype.name)
    result = np.empty(original.shape, original.dtype) if out is None else out
    result.view(dtype.bits)[..., formula.width :] = original.view(dtype.bits)[..., formula.width :]
    terms = Terms(formula, arrays, wide_type(dtype))
    computed = terms.computed(result.view(dtype.bits))  # as bits, which copy quickest

    def write(block: Block) -> None:
        computed[block.slices] = _rounded(terms.factors(block), dtype).view(dtype.bits)

    for_each(write, terms.blocks)
    return result


def _rounded(factors: Factors, dtype: DType) -> Array:
    """Round the wide sum, and work out exactly those elements where its own rounding could matter."""
    p, q, r, s = factors
    total = p * q
    total += r * s
    result = total.astype(dtype.numpy)
    dropped = np.finfo(total.dtype).nmant + 1 - dtype.precision
    on_tie = total.view(f"i{total.itemsize}") & ((1 << dropped) - 1) == 1 << (dropped - 1)
    size = np.abs(total, out=total)
    ordinary = (size >= max(dtype.tiny, 2.0**-100)) & (size <= dtype.largest)  # no product left the wide type's range
    if (doubtful := np.flatnonzero(on_tie | ~ordinary)).size:
        p, q, r, s = pick(factors, total.shape, doubtful)
        result.reshape(-1)[doubtful] = round_sum(p * q, r * s, dtype)
    return result
