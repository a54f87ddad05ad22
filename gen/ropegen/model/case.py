"""A case on one chip: one or more calls in order, each with its data and its expectation."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import pairwise
from math import prod
from pathlib import Path
from typing import NamedTuple

from ropegen.model.chip import Chip
from ropegen.model.operator import Call, Operator
from ropegen.model.rule import Expectation
from ropegen.model.tensor import Tensor

SUITES = ("smoke", "standard", "full")  # each includes those before it
JUNK = ("nan", "finite")
CONTROL = "control"  # the name in the ids of control calls
_BLOCK = 32  # bytes: the unit of a kernel's copies


class Data(NamedTuple):
    """Where a tensor's values come from: a recipe with its arguments, or a file."""

    recipe: str = "uniform"
    args: tuple[float, ...] = ()
    file: Path | None = None
    key: str = ""  # of the tensor, in a file that holds several


class Fence(NamedTuple):
    """Unmapped memory after a dense tensor, at which a read past its end faults."""

    tensor: str
    slack: int  # bytes that a kernel may read after the tensor's last 32-byte block

    def room(self, size: int) -> int:
        """The bytes that stay mapped, from the start of a buffer of this size."""
        return size + -size % _BLOCK + self.slack


class Step(NamedTuple):
    """One call. Its bytes depend on nothing but this record."""

    call: Call
    expect: Expectation
    seed: int
    data: Mapping[str, Data]  # for each input
    junk: str = "nan"  # what fills gaps, guard bands and fresh outputs
    shift: int = 0  # bytes by which the buffers move, for a call at other addresses
    view: str = "dense"  # how the case file named its views
    overrules: Expectation | None = None  # what the rules say, where the case file says otherwise
    fence: Fence | None = None
    result: tuple[tuple[str, Data], ...] = ()  # of a call that has happened: the file of each output

    def repeats(self, other: Step) -> bool:
        """Whether the two must give the same bits."""
        return (self.call, self.seed, self.data) == (other.call, other.seed, other.data)

    def changes(self, earlier: Step) -> list[str]:
        """The aspects in which it differs from an earlier call, which a kernel may wrongly remember."""
        now, before = _aspects(self), _aspects(earlier)
        return [aspect for aspect in now if now[aspect] != before[aspect]]


class Case(NamedTuple):
    id: str
    chip: Chip
    steps: tuple[Step, ...]

    @property
    def op(self) -> Operator:
        return self.steps[0].call.op

    @property
    def is_control(self) -> bool:
        return self.id.startswith(f"{self.op.short}/{CONTROL}/")

    @property
    def valid(self) -> bool:
        return all(step.expect.kind == "accept" for step in self.steps)

    @property
    def bytes(self) -> int:
        """The buffers of its largest call."""
        return max(sum(step.call.buffer_bytes.values()) for step in self.steps)

    def __str__(self) -> str:
        return f"{self.id} on {self.chip.name}"


def labels(call: Call) -> dict[str, str]:
    """The dtype, the layout and each attribute by name, as selectors and matrices see them."""
    dtype = call.dtype
    found = {
        "dtype": dtype.name if dtype else "none",
        "layout": call.layout or "none",
        "mode": call.op.mode(call) if call.op.mode else "none",
    }
    for attribute in call.op.attributes:
        found[attribute.field] = attribute.label(call.attrs[attribute.name])
    return found


def _aspects(step: Step) -> dict[str, object]:
    tensors = step.call.present.values()
    found: dict[str, object] = {"data": (step.seed, step.data), "addresses": step.shift, **labels(step.call)}
    return found | {key: [getattr(tensor, key) for tensor in tensors] for key in ("shape", "strides", "offset")}


def history(case: Case, step: Step) -> dict[str, int | str]:
    """The traits of a call that come from its place in its case."""
    found: dict[str, int | str] = {"calls": len(case.steps)}
    for earlier, later in pairwise(case.steps):
        if later is step and earlier.expect.kind == "reject":
            found["after"] = "a refusal"
        elif later is step:
            found["changed"] = "+".join(step.changes(earlier)) or "none"
    return found


def _view_traits(tensors: Mapping[str, Tensor]) -> dict[str, int | str]:
    """Which tensors lie in memory in each unusual way, and the largest stride. A dense call has none of these."""
    ways: dict[str, list[str]] = {}
    buffers, largest = [tensor.buffer for tensor in tensors.values()], 0
    for name, tensor in tensors.items():
        holds = {"shared": buffers.count(tensor.buffer) > 1}
        if not tensor.contiguous:
            strides = [stride for size, stride in zip(tensor.shape, tensor.strides, strict=True) if size > 1]
            moving, largest = list(filter(None, strides)), max([largest, *strides])
            holds["stepped"] = tensor.shape[-1] > 1 and tensor.strides[-1] != 1
            holds["permuted"] = moving != sorted(moving, reverse=True)
            holds["expanded"] = 0 in strides
            holds["unaligned"] = any(step * tensor.dtype.itemsize % _BLOCK for step in (tensor.offset, *strides[:-1]))
        for way in filter(holds.get, holds):
            ways.setdefault(way, []).append(name)
    found: dict[str, int | str] = {way: "+".join(names) for way, names in ways.items()}
    return found | ({"stride": largest} if largest else {})


def traits(step: Step) -> dict[str, int | str]:
    """What tells this call from others, for waivers and findings."""
    call, tensors = step.call, step.call.present
    found: dict[str, int | str] = {**labels(call), "view": step.view}
    found["strided"] = "+".join(name for name, tensor in tensors.items() if not tensor.contiguous) or "none"
    found["offset"] = "+".join(name for name, tensor in tensors.items() if tensor.offset) or "none"
    found |= _view_traits(tensors)
    recipes = [data.recipe for name, data in step.data.items() if call.op.operands[name].role != "index"]
    if step.fence:
        found["fenced"] = step.fence.tensor
    found["data"] = "+".join(dict.fromkeys(recipes))
    for name, operand in call.op.operands.items():
        if operand.optional:
            found[name] = "given" if name in tensors else "null"
    first = call.tensors[call.op.typed_by_call[0]]
    if first is None or not first.shape:
        return found
    found |= {"rows": prod(first.shape[:-1]), "D": first.shape[-1]}
    if len(call.layout) == len(first.shape):
        sizes = dict(zip(call.layout, first.shape, strict=True))
        found |= {**sizes, "tokens": sizes.get("B", 1) * sizes.get("S", 1) * sizes.get("T", 1)}
        table = next((tensor for name, tensor in tensors.items() if call.op.operands[name].table), None)
        if table and len(table.shape) == len(first.shape):
            varying = {axis for axis, size in zip(call.layout, table.shape, strict=True) if size != 1}
            found["table"] = "".join(axis for axis in "BSTN" if axis in varying) or "none"
    return found | dict(call.op.traits(call))
