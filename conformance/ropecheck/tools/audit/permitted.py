"""Kernels that the contract permits, however much they differ from the reference. Failing one is a false alarm."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from ropecheck.tools.audit.kernels import Kernel, Launch, right
from ropegen.data.memory import views
from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import Array, DType
from ropegen.numerics.arithmetic import evaluate
from ropegen.numerics.blocks import Block
from ropegen.numerics.expected import Expected, Inputs, expected_outputs
from ropegen.numerics.floats import round_once, round_sum, widen
from ropegen.numerics.golden import write_region
from ropegen.numerics.two_products import Factors, TwoProducts

Sum = Callable[[Factors, Arithmetic], Array]  # from float32 factors to the dtype


class Permitted(NamedTuple):
    kernel: Kernel
    differs: Callable[[Launch], object]  # whether it may do anything but what the reference does


def _products(factors: Factors) -> tuple[Array, Array]:
    """Exact."""
    p, q, r, s = factors
    return np.multiply(p, q, dtype=np.float64), np.multiply(r, s, dtype=np.float64)


def _rounded(values: Array, dtype: DType) -> Array:
    return widen(round_once(values, dtype), np.float64)


def _fused(which: int, factors: Factors, arithmetic: Arithmetic) -> Array:
    products, inside = _products(factors), arithmetic.inside
    return round_sum(products[which], _rounded(products[1 - which], inside), inside).astype(arithmetic.dtype.numpy)


def _in_float64(factors: Factors, arithmetic: Arithmetic) -> Array:
    return round_once(np.add(*_products(factors)), arithmetic.dtype)


def _stepwise(rounded: Callable[[Array, DType], Array], factors: Factors, arithmetic: Arithmetic) -> Array:
    a, b = (rounded(product, arithmetic.inside) for product in _products(factors))
    return rounded(rounded(a + b, arithmetic.inside), arithmetic.dtype).astype(arithmetic.dtype.numpy)


def _ties_away(values: Array, dtype: DType) -> Array:
    beyond = (values.view(np.uint64) | np.uint64(1)).view(np.float64)
    return _rounded(np.where(np.isfinite(values), beyond, values), dtype)


def _flushed(values: Array, dtype: DType) -> Array:
    return np.where(abs(values) < dtype.tiny, values * 0, values)


def _flushing(factors: Factors, arithmetic: Arithmetic) -> Array:
    p, q, r, s = (_flushed(factor, arithmetic.dtype) for factor in factors)
    return _stepwise(lambda values, dtype: _flushed(_rounded(values, dtype), dtype), (p, q, r, s), arithmetic)


def _other_bits(factors: Factors, arithmetic: Arithmetic) -> Array:
    result, bits = evaluate(*factors, arithmetic), arithmetic.dtype.bits
    wide, raw = widen(result, np.float32), result.view(bits)
    raw[wide == 0] ^= bits.type(1 << 8 * bits.itemsize - 1)
    raw[np.isnan(wide)] = np.iinfo(bits).max
    return result


def _with(**changes: object) -> Sum:
    return lambda factors, arithmetic: evaluate(*factors, arithmetic._replace(**changes))  # type: ignore[arg-type]


def _computing(total: Sum, differs: Callable[[Launch], object] = lambda launch: True) -> Permitted:
    def kernel(launch: Launch, arena: Array) -> int:
        if launch.derived.kind == "reject":
            return right(launch, arena)
        call = launch.call
        before, after = (views(call, launch.placement.buffers(each)) for each in (launch.before, arena))
        for expected in expected_outputs(call):
            arithmetic = launch.chip.arithmetic(call.op, expected.dtype)
            write_region(expected, partial(_compute, total, expected, arithmetic), before, after[expected.name])
        return 0

    return Permitted(kernel, lambda launch: launch.derived.kind != "reject" and differs(launch))


def _compute(total: Sum, expected: Expected, arithmetic: Arithmetic, inputs: Inputs, block: Block) -> Array:
    if isinstance(expected, TwoProducts):
        return total(expected.block_factors(inputs, block, np.float32), arithmetic)
    return expected.model(inputs, block, arithmetic)


def _refusing(code: int, kinds: str) -> Permitted:
    """Calls of these kinds get the first or the last of their codes: a documented one, or one that stock gives."""

    def refused(launch: Launch) -> bool:
        return launch.derived.kind in kinds.split()

    return Permitted(
        lambda launch, arena: launch.derived.codes[code] if refused(launch) else right(launch, arena), refused
    )


REFERENCE = "the chip's own arithmetic"
PERMITTED = {
    REFERENCE: Permitted(right, lambda launch: True),
    "fused cosine product": _computing(partial(_fused, 0)),
    "fused sine product": _computing(partial(_fused, 1)),
    "float64 inside": _computing(_in_float64),
    "ties away from zero": _computing(partial(_stepwise, _ties_away)),
    "ties to even": _computing(_with(ties_away=False), lambda launch: launch.chip.support(launch.call.op).ties_away),
    "subnormals flushed": _computing(_flushing),
    "the other zero and another NaN": _computing(_other_bits),
    "saturating": _computing(_with(overflow="saturate"), lambda launch: launch.chip.overflow == "unknown"),
    "overflowing": _computing(_with(overflow="inf"), lambda launch: launch.chip.overflow == "saturate"),
    "every optional call refused": _refusing(0, "either"),
    "stock's other codes": _refusing(-1, "either reject"),
}
