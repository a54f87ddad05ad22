"""An output's formula on real arrays, a block at a time."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ropegen.model.call import Call
from ropegen.model.dtype import COMPUTED, Array
from ropegen.model.operator import Factors, Formula
from ropegen.numerics.blocks import BLOCK, Block, blocks
from ropegen.numerics.floats import widen

_WIDEN_WHOLE = 8 * BLOCK  # a table up to this size is widened once, and not again for each head and batch


class Terms:
    """The factors p, q, r and s of p·q + r·s for each computed element of one output."""

    def __init__(self, formula: Formula, arrays: Mapping[str, Array], wide: Any) -> None:
        self.formula = formula
        self.wide = wide
        self.shape = (*arrays[formula.output].shape[:-1], formula.width)
        self.blocks = blocks(self.shape, BLOCK * 4 // np.dtype(wide).itemsize)
        self._inputs = [self._prepared(self.computed(arrays[name])) for name in formula.inputs]

    def computed(self, array: Array) -> Array:
        """The columns that the formula covers."""
        return array[..., : self.formula.width]

    def _prepared(self, array: Array) -> tuple[Array, bool]:
        array = array[(None,) * (len(self.shape) - array.ndim)]
        shared = array.shape != self.shape and array.size <= _WIDEN_WHOLE
        with np.errstate(invalid="ignore"):
            return (widen(array, self.wide) if shared else array), shared

    def factors(self, block: Block) -> Factors:
        """Widened arrays that broadcast to the block's shape, which the caller must not change."""
        parts = []
        for array, widened in self._inputs:
            index = [slice(None) if size == 1 else part for size, part in zip(array.shape, block.slices, strict=False)]
            parts.append(array[tuple(index)] if widened else widen(array[tuple(index)], self.wide))
        return self.formula.factors(*parts)


def pick(factors: Sequence[Array], shape: tuple[int, ...], where: Array) -> list[Array]:
    """The factors of some elements of a block, given by their places in C order, in float64."""
    index = np.unravel_index(where, shape)
    parts = (
        part.take(where) if part.shape == shape and part.flags.c_contiguous else np.broadcast_to(part, shape)[index]
        for part in factors
    )
    return [part.astype(np.float64) for part in parts]


def has_formula(call: Call) -> bool:
    """Whether a call that breaks a rule still has a result that can be judged."""
    dtypes = {tensor and tensor.dtype for tensor in call.tensors.values()}
    if len(dtypes) > 1 or not dtypes <= set(COMPUTED):
        return False
    try:
        for formula in call.op.formulas(call):
            output, *inputs = (call.tensor(name).shape for name in (formula.output, *formula.inputs))
            if np.broadcast_shapes(*(shape[:-1] for shape in inputs)) != output[:-1]:
                return False
            if min(shape[-1] for shape in (output, *inputs)) < formula.width:
                return False
            if formula.width:
                formula.factors(*(np.zeros((1, formula.width)) for _ in inputs))
    except (ValueError, LookupError):
        return False
    return True
