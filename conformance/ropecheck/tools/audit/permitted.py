"""Kernels that the contract permits, however much they differ from the reference. Failing one is a false alarm."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from ropecheck.tools.audit.kernels import Kernel, Launch, reading, right
from ropecheck.tools.audit.terms import (
    Adder,
    Multiplier,
    Terms,
    in_order,
    in_pairs,
    in_parts,
    in_steps,
    multiplying,
    summing,
)
from ropegen.data.memory import views
from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import Array, DType
from ropegen.model.tensor import Tensor
from ropegen.numerics.arithmetic import evaluate
from ropegen.numerics.blocks import Block
from ropegen.numerics.expected import Expected, Inputs, Unjudged, expected_outputs
from ropegen.numerics.floats import round_once, round_sum, widen
from ropegen.numerics.golden import write_region
from ropegen.numerics.matrix_rotation import MatrixRotation
from ropegen.numerics.sums import SumOfProducts
from ropegen.numerics.two_products import Factors, TwoProducts

_MOST_TERMS = 1 << 24  # of one output row, which an order of summation holds in memory at once


class Permitted(NamedTuple):
    kernel: Kernel
    differs: Callable[[Launch], object]  # whether it may do anything but what the reference does


class Rotation(NamedTuple):
    """What a kernel knows when it works out p·q + r·s."""

    factors: Factors  # in float32
    arithmetic: Arithmetic
    table_dtype: DType

    @property
    def products(self) -> tuple[Array, Array]:
        """Exact."""
        p, q, r, s = self.factors
        return np.multiply(p, q, dtype=np.float64), np.multiply(r, s, dtype=np.float64)


Rotator = Callable[[Rotation], Array]  # gives the result in its dtype


def _rounded(values: Array, dtype: DType) -> Array:
    return widen(round_once(values, dtype), np.float64)


def _fused(which: int, rotation: Rotation) -> Array:
    products, (dtype, inside, *_) = rotation.products, rotation.arithmetic
    return round_sum(products[which], _rounded(products[1 - which], inside), inside).astype(dtype.numpy)


def _in_float64(rotation: Rotation) -> Array:
    return round_once(np.add(*rotation.products), rotation.arithmetic.dtype)


def _stepwise(rounded: Callable[[Array, DType], Array], rotation: Rotation) -> Array:
    dtype, inside, *_ = rotation.arithmetic
    a, b = (rounded(product, inside) for product in rotation.products)
    return rounded(rounded(a + b, inside), dtype).astype(dtype.numpy)


def _ties_away(values: Array, dtype: DType) -> Array:
    beyond = (values.view(np.uint64) | np.uint64(1)).view(np.float64)
    return _rounded(np.where(np.isfinite(values), beyond, values), dtype)


def _flushed(values: Array, dtype: DType) -> Array:
    return np.where(abs(values) < dtype.tiny, values * 0, values)


def _flushing(rotation: Rotation) -> Array:
    dtypes = (rotation.arithmetic.dtype, rotation.table_dtype, rotation.arithmetic.dtype, rotation.table_dtype)
    p, q, r, s = map(_flushed, rotation.factors, dtypes)
    flushed = rotation._replace(factors=(p, q, r, s))
    return _stepwise(lambda values, dtype: _flushed(_rounded(values, dtype), dtype), flushed)


def _other_bits(rotation: Rotation) -> Array:
    result, bits = evaluate(*rotation.factors, rotation.arithmetic), rotation.arithmetic.dtype.bits
    wide, raw = widen(result, np.float32), result.view(bits)
    raw[wide == 0] ^= bits.type(1 << (8 * bits.itemsize - 1))
    raw[np.isnan(wide)] = np.iinfo(bits).max
    return result


def _with(**changes: Any) -> Rotator:
    return lambda rotation: evaluate(*rotation.factors, rotation.arithmetic._replace(**changes))


def _outputs(launch: Launch, form: type[Expected]) -> list[Any]:
    if launch.derived.kind == "reject":
        return []
    return [expected for expected in expected_outputs(launch.call) if isinstance(expected, form)]


def _only_where(differs: Callable[[Launch], object], kernel: Kernel) -> Permitted:
    return Permitted(lambda launch, arena: kernel(launch, arena) if differs(launch) else right(launch, arena), differs)


def _rotating(rotator: Rotator, on: Callable[[Launch], object] = lambda launch: True) -> Permitted:
    def compute(expected: Expected, arithmetic: Arithmetic, inputs: Inputs, block: Block) -> Array:
        if not isinstance(expected, TwoProducts):
            return expected.model(inputs, block, arithmetic)
        return rotator(Rotation(expected.block_factors(inputs, block, np.float32), arithmetic, expected.table_dtype))

    def kernel(launch: Launch, arena: Array) -> int:
        call = launch.call
        before, after = (views(call, launch.placement.buffers(each)) for each in (launch.before, arena))
        for expected in expected_outputs(call):
            arithmetic = launch.chip.arithmetic(call.op, expected.dtype)
            write_region(expected, partial(compute, expected, arithmetic), before, after[expected.name])
        return 0

    return _only_where(lambda launch: on(launch) and _outputs(launch, TwoProducts), kernel)


def _adding(adder: Adder) -> Permitted:
    def differs(launch: Launch) -> bool:
        sums = _outputs(launch, SumOfProducts)
        return bool(sums) and all(each.length * each.width <= _MOST_TERMS for each in sums)

    return _only_where(differs, summing(adder))


def _by_size(terms: Terms) -> Array:
    """The negative terms come first, so the partial sums grow as far as they can."""
    return in_order(np.sort(terms.products, axis=0))


def _shuffled(terms: Terms) -> Array:
    return in_order(terms.products[np.random.default_rng(terms.count).permutation(terms.count)])


def _exactly(terms: Terms) -> Array:
    return round_once(np.multiply(terms.p, terms.q, dtype=np.float64).sum(axis=0), terms.expected.dtype)


def _multiplying(multiplier: Multiplier) -> Permitted:
    return _only_where(lambda launch: _outputs(launch, MatrixRotation), multiplying(multiplier))


def _toward_zero(values: Array) -> Array:
    nearest = values.astype(np.float32)
    too_far = np.isfinite(nearest) & (abs(nearest) > abs(values))
    return np.where(too_far, np.nextafter(nearest, np.float32(0)), nearest)


def _unjudged(launch: Launch) -> list[str]:
    if launch.derived.kind == "reject":
        return []
    names = [each.name for each in launch.call.op.expected(launch.call) if isinstance(each, Unjudged)]
    return [name for name in names if name in launch.call.present]


def _fills_unjudged_outputs(launch: Launch, arena: Array) -> int:
    status, outputs = right(launch, arena), views(launch.call, launch.placement.buffers(arena))
    for name in _unjudged(launch):
        outputs[name][...] = launch.number + 1
    return status


def _whole_blocks(launch: Launch, tensor: Tensor) -> int:
    return tensor.extent + -tensor.extent % 32


def _refusing(code: int, *kinds: str) -> Permitted:
    """Calls of these kinds get the first or the last of their codes: a documented one, or one that stock gives."""
    return _only_where(lambda launch: launch.derived.kind in kinds, lambda launch, _: launch.derived.codes[code])


REFERENCE = "the chip's own arithmetic"
FUSED = "fused cosine product"
IN_PAIRS = "sums in pairs"
PERMITTED = {
    REFERENCE: Permitted(right, lambda launch: True),
    FUSED: _rotating(partial(_fused, 0)),
    "fused sine product": _rotating(partial(_fused, 1)),
    "float64 inside": _rotating(_in_float64),
    "ties away from zero": _rotating(partial(_stepwise, _ties_away)),
    "ties to even": _rotating(_with(ties_away=False), lambda launch: launch.chip.support(launch.call.op).ties_away),
    "subnormals flushed": _rotating(_flushing),
    "the other zero and another NaN": _rotating(_other_bits),
    "saturating": _rotating(_with(overflow="saturate"), lambda launch: launch.chip.overflow == "unknown"),
    "overflowing": _rotating(_with(overflow="inf"), lambda launch: launch.chip.overflow == "saturate"),
    "sums in index order": _adding(lambda terms: in_order(terms.products)),
    "sums from the last term": _adding(lambda terms: in_order(terms.products[::-1])),
    IN_PAIRS: _adding(lambda terms: in_pairs(terms.products)),
    "sums split over the cores": _adding(lambda terms: in_order(in_parts(terms.products, terms.cores))),
    "sums in order of size": _adding(_by_size),
    "sums in random order": _adding(_shuffled),
    "sums in float64": _adding(_exactly),
    "a matrix product in steps of 16": _multiplying(in_steps(16, lambda total: total)),
    "a matrix product from the last column": _multiplying(
        lambda rows, matrix: rows[:, ::-1].copy() @ matrix[::-1].copy()
    ),
    "a matrix product whose adder truncates": _multiplying(in_steps(4, _toward_zero)),
    "anything in the outputs that have no meaning": _only_where(_unjudged, _fills_unjudged_outputs),
    "whole blocks of 32 bytes read": _only_where(lambda launch: launch.step.fence, reading(_whole_blocks)),
    "every optional call refused": _refusing(0, "either"),
    "stock's other codes": _refusing(-1, "either", "reject"),
}
