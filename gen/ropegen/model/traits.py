"""Traits: the words and numbers that tell one call from others, for waivers and findings."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import pairwise
from math import prod

from ropegen.model.case import COPY_BLOCK, Case, Step, labels
from ropegen.model.operator import Call
from ropegen.model.tensor import Tensor

Traits = dict[str, int | str]


def traits(step: Step) -> Traits:
    call, tensors = step.call, step.call.present
    found: Traits = {**labels(call), "view": step.view}
    found["strided"] = "+".join(name for name, tensor in tensors.items() if not tensor.contiguous) or "none"
    found["offset"] = "+".join(name for name, tensor in tensors.items() if tensor.offset) or "none"
    found |= _view_traits(tensors)
    if step.fence:
        found["fenced"] = step.fence.tensor
    recipes = [data.recipe for name, data in step.data.items() if call.op.operands[name].role != "index"]
    found["data"] = "+".join(dict.fromkeys(recipes))
    for name, operand in call.op.operands.items():
        if operand.optional:
            found[name] = "given" if name in tensors else "null"
    first = call.tensors[call.op.typed_by_call[0]]
    if first is not None and first.shape:
        found |= _size_traits(call, first, tensors)
        found |= call.op.traits(call)
    return found


def history(case: Case, step: Step) -> Traits:
    """The traits of a call that come from its place in its case."""
    found: Traits = {"calls": len(case.steps)}
    for earlier, later in pairwise(case.steps):
        if later is not step:
            continue
        if earlier.expect.kind == "reject":
            found["after"] = "a refusal"
        else:
            found["changed"] = "+".join(step.changes(earlier)) or "none"
    return found


def _size_traits(call: Call, first: Tensor, tensors: Mapping[str, Tensor]) -> Traits:
    """The sizes of the first tensor, and the axes on which the tables vary."""
    found: Traits = {"rows": prod(first.shape[:-1]), "D": first.shape[-1]}
    if len(call.layout) != len(first.shape):
        return found
    sizes = dict(zip(call.layout, first.shape, strict=True))
    found |= sizes
    found["tokens"] = sizes.get("B", 1) * sizes.get("S", 1) * sizes.get("T", 1)
    tables = [tensor for name, tensor in tensors.items() if call.op.operands[name].table]
    if tables and len(tables[0].shape) == len(first.shape):
        varying = {axis for axis, size in zip(call.layout, tables[0].shape, strict=True) if size != 1}
        found["table"] = "".join(axis for axis in "BSTN" if axis in varying) or "none"
    return found


def _view_traits(tensors: Mapping[str, Tensor]) -> Traits:
    """Which tensors lie in memory in each unusual way, and the largest stride. A dense call has none of these."""
    buffers = [tensor.buffer for tensor in tensors.values()]
    names_by_way: dict[str, list[str]] = {}
    largest_stride = 0
    for name, tensor in tensors.items():
        ways = ["shared"] if buffers.count(tensor.buffer) > 1 else []
        if not tensor.contiguous:
            strides = [stride for size, stride in zip(tensor.shape, tensor.strides, strict=True) if size > 1]
            largest_stride = max([largest_stride, *strides])
            ways += _ways_of_striding(tensor, strides)
        for way in ways:
            names_by_way.setdefault(way, []).append(name)
    found: Traits = {way: "+".join(names) for way, names in names_by_way.items()}
    if largest_stride:
        found["stride"] = largest_stride
    return found


def _ways_of_striding(tensor: Tensor, strides: list[int]) -> list[str]:
    """`strides` are those of its axes that are longer than 1."""
    ways = []
    if tensor.shape[-1] > 1 and tensor.strides[-1] != 1:
        ways.append("stepped")
    not_zero = [stride for stride in strides if stride]
    if not_zero != sorted(not_zero, reverse=True):
        ways.append("permuted")
    if 0 in strides:
        ways.append("expanded")
    if any(distance * tensor.dtype.itemsize % COPY_BLOCK for distance in (tensor.offset, *strides[:-1])):
        ways.append("unaligned")
    return ways
