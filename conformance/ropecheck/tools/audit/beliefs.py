"""Kernels that compute rightly what they wrongly take the call to be. These work for every form of output."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from ropecheck.tools.audit.kernels import Kernel, Launch, right
from ropegen.data.memory import views
from ropegen.model.case import labels
from ropegen.model.dtype import Array
from ropegen.model.operator import Call
from ropegen.model.parameter import Value
from ropegen.model.tensor import Tensor
from ropegen.numerics.expected import Expected, expected_outputs, has_result
from ropegen.numerics.golden import write_region

Belief = Callable[[Launch, dict[str, Array]], Call]  # may replace input arrays, and gives the call as it is understood


def believing(belief: Belief, form: type[Expected] | None = None) -> Kernel:
    """With `form`, the outputs of the other forms are right."""

    def kernel(launch: Launch, arena: Array) -> int:
        inputs = views(launch.call, launch.placement.buffers(launch.before))
        if any(not tensor.size for tensor in inputs.values()):
            return right(launch, arena)
        call = belief(launch, inputs)
        if form or not has_result(call):
            right(launch, arena)
        if not has_result(call):
            return 0
        outputs = views(launch.call, launch.placement.buffers(arena))
        for expected in expected_outputs(call):
            if form is None or isinstance(expected, form):
                model = partial(expected.model, arithmetic=launch.chip.arithmetic(call.op, expected.dtype))
                write_region(expected, model, inputs, outputs[expected.name])
        return 0

    return kernel


def changed_input(placeholder: str, change: Callable[[Array], Array]) -> Belief:
    def belief(launch: Launch, inputs: dict[str, Array]) -> Call:
        name = launch.name_of(placeholder)
        if name in inputs:
            _replace(launch, inputs, name, change(inputs[name]))
        return launch.call

    return belief


def misread_input(placeholder: str, changes: Callable[[Tensor], dict[str, Any]]) -> Belief:
    """It is read with other strides, another offset or another dtype."""

    def belief(launch: Launch, inputs: dict[str, Array]) -> Call:
        tensor = launch.tensor(placeholder)
        if tensor:
            _replace(launch, inputs, launch.name_of(placeholder), _read(launch, tensor._replace(**changes(tensor))))
        return launch.call

    return belief


def earlier_input(placeholder: str) -> Belief:
    def belief(launch: Launch, inputs: dict[str, Array]) -> Call:
        earlier = launch.previous and launch.previous.tensor(placeholder)
        if launch.previous and earlier:
            _replace(launch, inputs, launch.name_of(placeholder), _read(launch.previous, earlier))
        return launch.call

    return belief


def _read(launch: Launch, tensor: Tensor) -> Array:
    """By address, since a wrong view may reach outside its buffer."""
    start = launch.placement.slots[tensor.buffer].start // tensor.dtype.itemsize + tensor.offset
    places = np.indices(tensor.shape, sparse=True)
    addresses = start + sum(at * stride for at, stride in zip(places, tensor.strides, strict=True))
    return launch.before.view(tensor.dtype.bits).take(addresses, mode="clip").view(tensor.dtype.numpy)


def _replace(launch: Launch, inputs: dict[str, Array], name: str, values: Array) -> None:
    """Wrong row numbers are wrapped into their table."""
    indexed = launch.call.op.operands[name].indexes
    if indexed:
        values = values % len(inputs[indexed])
    inputs[name] = np.broadcast_to(values.astype(inputs[name].dtype), inputs[name].shape)


def changed_attribute(field: str, change: Callable[[Any], Value]) -> Belief:
    def belief(launch: Launch, inputs: dict[str, Array]) -> Call:
        call = launch.call
        names = [attribute.name for attribute in call.op.attributes if attribute.field == field]
        return call._replace(attrs=call.attrs | {name: change(call.attrs[name]) for name in names})

    return belief


def without(placeholder: str) -> Belief:
    """An optional tensor is taken to be null."""
    return lambda launch, _: launch.call._replace(tensors=launch.call.tensors | {launch.name_of(placeholder): None})


def other_mode(mode: str) -> Belief:
    return lambda launch, _: in_other_mode(launch.call, mode)


def in_other_mode(call: Call, mode: str) -> Call:
    """The call itself, if no value of one attribute gives that mode."""
    for attribute in call.op.attributes:
        for value in attribute.choices:
            other = call._replace(attrs=call.attrs | {attribute.name: value})
            if labels(other)["mode"] == mode:
                return other
    return call
