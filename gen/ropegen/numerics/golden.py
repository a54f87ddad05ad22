"""Whole outputs: their goldens, and what a chip's own arithmetic makes of them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import numpy as np

from ropegen.model.dtype import Array
from ropegen.model.operator import Call
from ropegen.numerics.blocks import Block, for_each
from ropegen.numerics.expected import Expected, Inputs, expected_outputs
from ropegen.numerics.region import Arrays


def goldens(call: Call, arrays: Arrays) -> dict[str, Array]:
    """Each judged output, whole and dense: the exact result rounded once, and the bits that must stay as they are."""
    results: dict[str, Array] = {}
    for expected in expected_outputs(call):
        if expected.name not in results:
            original = arrays[expected.name]
            is_overwritten = expected.region.tensor.size == original.size
            results[expected.name] = np.empty(original.shape, original.dtype) if is_overwritten else original.copy()
        write_region(expected, expected.golden, arrays, results[expected.name])
    return results


def write_region(expected: Expected, compute: Callable[[Inputs, Block], Array], arrays: Arrays, output: Array) -> None:
    """Fill the region of the whole tensor `output` with what `compute` gives for each block."""
    bits = expected.region.within(output).view(expected.dtype.bits)  # bits copy quickest
    for_each(partial(_store, compute, expected.load(arrays), bits), expected.blocks)


def _store(compute: Callable[[Inputs, Block], Array], inputs: Inputs, bits: Array, block: Block) -> None:
    bits[block.slices] = compute(inputs, block).view(bits.dtype)
