"""Calls, steps and observations made directly, without case files or a target's process."""

import numpy as np

from helpers import CATALOG
from ropecheck.judge.verdict import Criteria, judge_call
from ropecheck.protocol.observation import Observation, Reply, guard_damage
from ropecheck.targets.reference import model
from ropegen.data.inputs import fill
from ropegen.data.memory import place, views
from ropegen.model.case import Data, Step
from ropegen.model.derivation import derive
from ropegen.model.dtype import DTYPES
from ropegen.model.operator import Call
from ropegen.model.tensor import Tensor, dense_strides

CHIPS = ("310p", "a2", "a3", "950", "kirin")
NAMES = ("float16", "bfloat16", "float32")
SAME = object()


def tensor(buffer, dtype, shape, strides=None, offset=0, format="ND"):
    return Tensor(buffer, DTYPES[dtype], tuple(shape), tuple(strides or dense_strides(tuple(shape))), offset, format)


def _call(op, dtype, attrs, layout, **given):
    """Each tensor is None, a shape, or keywords for `tensor`."""
    specs = {name: {"shape": spec} if isinstance(spec, tuple) else spec for name, spec in given.items()}
    tensors = {name: spec and tensor(**{"buffer": name, "dtype": dtype, **spec}) for name, spec in specs.items()}
    return Call(CATALOG.operator(op), tensors, attrs, layout)


def apply(query, key, cos, sin=SAME, dtype="float16", layout=1, mode="half", op="apply_v2"):
    letters = {1: "BSND", 2: "SBND", 3: "BNSD", 4: "TND"}.get(layout, "")
    attrs = {"layout": layout, "rotaryMode": mode}
    return _call(op, dtype, attrs, letters, query=query, key=key, cos=cos, sin=cos if sin is SAME else sin)


def rpe(x, cos, sin=SAME, out=SAME, dtype="float16", mode=0):
    if out is SAME:
        out = x["shape"] if isinstance(x, dict) else x
    return _call("rpe", dtype, {"mode": mode}, "", x=x, cos=cos, sin=cos if sin is SAME else sin, out=out)


def step_of(call, chip="950", recipe="uniform", seed=1, **fields):
    data = {name: Data(recipe) for name in call.present if call.op.operands[name].role != "out"}
    return Step(call, derive(call, CATALOG.chip(chip)), seed, data, **fields)


class Trial:
    """One call's memory. A test changes `inputs` at will, then `run`s the model, spoils `got`, and asks the verdict."""

    def __init__(self, call, chip="950", recipe="uniform", **fields):
        self.call, self.chip, self.step = call, CATALOG.chip(chip), step_of(call, chip, recipe, **fields)
        self.placement = place(self.step)
        self.before = np.empty(self.placement.size, np.uint8)
        self.inputs = views(call, fill(self.step, self.placement, self.before))

    def untouched(self, status=0):
        self.after, self.status = self.before.copy(), status
        self.buffers = self.placement.buffers(self.after)
        self.got = views(self.call, self.buffers)
        return self

    def run(self):
        self.untouched()
        self.status = model(self.call, self.chip, self.buffers).status
        return self

    def seen(self):
        reply = Reply(self.status, damage=guard_damage(self.placement, self.before, self.after))
        return Observation(self.step, self.placement.buffers(self.before), self.buffers, reply)

    def verdict(self, **criteria):
        return judge_call(self.seen(), self.chip, Criteria(**criteria))


def same_bits(one, other):
    """Any NaN stands for any other."""
    unsigned = f"u{one.itemsize}"
    with np.errstate(invalid="ignore"):
        both_nan = np.isnan(one.astype(np.float32)) & np.isnan(other.astype(np.float32))
    return one.shape == other.shape and bool(((one.view(unsigned) == other.view(unsigned)) | both_nan).all())
