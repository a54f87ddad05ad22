"""`reference`: a NumPy model of each chip's arithmetic and refusals."""

from __future__ import annotations

from functools import partial

from ropecheck.protocol.backend import Backend, Job, Setup, TargetInfo
from ropecheck.protocol.cannot_start import CannotStart
from ropecheck.protocol.observation import Reply
from ropecheck.targets.python import fenced
from ropegen.data.memory import Buffers, views
from ropegen.model.chip import Chip
from ropegen.model.derivation import derive
from ropegen.model.dtype import Array, preload
from ropegen.model.operator import Call
from ropegen.numerics.expected import Expected, expected_outputs
from ropegen.numerics.golden import write_region


class Reference(Backend):
    def __init__(self, setup: Setup) -> None:
        if setup.argument:
            raise CannotStart("write it without a colon; --chip chooses the chip that it models")
        preload()
        caveat = "The target is ropecheck's own NumPy model: this says nothing about hardware."
        operators = frozenset(op.name for op in setup.catalog.operators)
        self.description = TargetInfo(any_chip=True, operators=operators, caveats=[caveat])
        self.description.fences = True

    def call(self, job: Job, arena: Array) -> Reply:
        with fenced(job, arena) as memory:
            return model(job.step.call, job.case.chip, job.placement.buffers(memory))


def model(call: Call, chip: Chip, buffers: Buffers) -> Reply:
    """Refuse what must be refused, and compute everything else."""
    expect = derive(call, chip)
    if expect.kind == "reject":
        return Reply(expect.documented[0], text=f"breaks {', '.join(expect.rules)}")
    arrays, outputs = views(call, buffers), expected_outputs(call)
    inputs = arrays | {name: arrays[name].copy() for name in _overwritten_early(call, outputs)}
    for expected in outputs:
        arithmetic = chip.arithmetic(call.op, expected.dtype)
        write_region(expected, partial(expected.model, arithmetic=arithmetic), inputs, arrays[expected.name])
    return Reply(0)


def _overwritten_early(call: Call, outputs: list[Expected]) -> set[str]:
    """The inputs that a result may land on before they are read. A row that is its own input is safe."""
    names = set()
    for number, expected in enumerate(outputs):
        for source in expected.sources:
            written = [earlier.region.tensor for earlier in outputs[:number]]
            if source != expected.region:
                written.append(expected.region.tensor)
            names |= {name for name in source.names if any(map(call.tensor(name).overlaps, written))}
    return names


BACKEND = Reference
