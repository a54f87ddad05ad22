"""`reference`: a NumPy model of each chip's arithmetic and refusals."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from ropecheck.protocol.backend import Backend, CannotStart, Job, Setup, TargetInfo
from ropecheck.protocol.observation import Reply
from ropegen.data.memory import Buffers, views
from ropegen.model.call import Call
from ropegen.model.chip import Arithmetic, Chip
from ropegen.model.dtype import BFLOAT16, FLOAT32, Array, DType, preload
from ropegen.model.operator import Formula
from ropegen.model.rule import derive
from ropegen.numerics.blocks import for_each
from ropegen.numerics.floats import widen
from ropegen.numerics.terms import Terms


class Reference(Backend):
    def __init__(self, setup: Setup) -> None:
        if setup.argument:
            raise CannotStart("write it without a colon; --chip chooses the chip that it models")
        preload()
        caveat = "The target is ropecheck's own NumPy model: this says nothing about hardware."
        self.description = TargetInfo(any_chip=True, caveats=[caveat])

    def call(self, job: Job, arena: Array) -> Reply:
        return model(job.step.call, job.case.chip, job.placement.buffers(arena))


def model(call: Call, chip: Chip, buffers: Buffers) -> Reply:
    """Refuse what must be refused, and compute everything else."""
    expect = derive(call, chip)
    if expect.kind == "reject":
        return Reply(expect.documented[0], text=f"breaks {', '.join(expect.rules)}")
    arrays = views(call, buffers)
    for formula in call.op.formulas(call):
        output = call.tensor(formula.output)
        clobbered = [
            name for name in formula.inputs if call.tensor(name) != output and call.tensor(name).overlaps(output)
        ]
        inputs = arrays | {name: arrays[name].copy() for name in clobbered}
        _compute(formula, inputs, chip.arithmetic(call.op, output.dtype))
    return Reply(0)


def _compute(formula: Formula, arrays: Mapping[str, Array], arithmetic: Arithmetic) -> None:
    terms = Terms(formula, arrays, np.float32)
    output = terms.computed(arrays[formula.output])
    for_each(lambda block: np.copyto(output[block.slices], evaluate(*terms.factors(block), arithmetic)), terms.blocks)


def evaluate(p: Array, q: Array, r: Array, s: Array, arithmetic: Arithmetic) -> Array:
    """p·q + r·s from float32 factors, rounded wherever the chip rounds."""
    saturate = arithmetic.overflow == "saturate"

    def rounded(values: Array, dtype: DType) -> Array:
        if saturate:
            values = np.clip(values, np.float32(-dtype.largest), np.float32(dtype.largest))
        if dtype is BFLOAT16 and arithmetic.ties_away:
            values = np.where(np.isfinite(values), (values.view(np.uint32) | np.uint32(1)).view(np.float32), values)
        return values.astype(dtype.numpy, copy=False)

    a, b = rounded(p * q, arithmetic.inside), rounded(r * s, arithmetic.inside)
    if arithmetic.inside is not FLOAT32:
        a, b = widen(a, np.float32), widen(b, np.float32)
    return rounded(a + b, arithmetic.dtype)


BACKEND = Reference
