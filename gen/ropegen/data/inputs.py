"""Fill an arena with a call's inputs, and with junk everywhere else."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ropegen.data.draw import Draw
from ropegen.data.indices import draw_indices
from ropegen.data.memory import Buffers, Placement, pieces, place, view
from ropegen.data.recipes import RECIPES
from ropegen.data.userfiles import stored_values
from ropegen.model.case import Step
from ropegen.model.dtype import Array
from ropegen.model.tensor import Shape, Tensor
from ropegen.numerics.blocks import BLOCK, Block, blocks, for_each
from ropegen.numerics.floats import round_once


def fill(step: Step, placement: Placement, arena: Array) -> Buffers:
    """Write every byte of `arena`, and return its buffers."""
    inputs = {name: step.call.tensor(name) for name in step.data}
    dense_bytes = {}  # of the buffers of dense inputs. In a small arena, looking for them costs more than it saves
    if placement.size > BLOCK:
        for tensor in inputs.values():
            if tensor.contiguous and not tensor.offset and tensor.extent % 2 == 0:
                dense_bytes[tensor.buffer] = tensor.extent
    for name, slot in placement.slots.items():
        has_no_gap = dense_bytes.get(name) == slot.size
        junk_parts = slot.bands if has_no_gap else [slice(slot.begin, slot.end)]
        for part in junk_parts:
            _fill_with_junk(arena[part].view(np.uint16), slot.junk)
    buffers = placement.buffers(arena)
    for name, tensor in inputs.items():
        _draw(step, name, tensor, buffers)
    return buffers


def generate(step: Step) -> Buffers:
    """A call's buffers, in memory of their own."""
    placement = place(step)
    return fill(step, placement, np.empty(placement.size, np.uint8))


def _fill_with_junk(words: Array, junk: int) -> None:
    if len(words) < 1 << 22:
        words.fill(junk)
    else:
        for_each(lambda part: words[part].fill(junk), list(pieces(len(words))))


def values_of(step: Step, name: str) -> Callable[[Block], Array]:
    """A function that gives each block of an input. Along an axis of stride 0, the input has one element."""
    source, tensor = step.data[name], step.call.tensor(name)
    dtype, shape = tensor.dtype, _distinct_shape(tensor)
    if source.file:
        stored = np.atleast_1d(stored_values(source, tensor))[tuple(map(slice, shape))]
        return lambda block: stored[block.slices]

    def drawn(block: Block) -> Array:
        draw = Draw(step.call, name, dtype, step.seed, block.start, block.shape_in(shape))
        if draw.role == "index":
            return draw_indices(draw, source).astype(dtype.numpy)
        if not dtype.precision:  # a type that is only ever refused
            return (draw.bits("value", 1) & 63).astype(dtype.numpy)
        values = RECIPES[source.recipe].make(draw, *source.args)
        return values if values.dtype == dtype.numpy else round_once(values, dtype)

    return drawn


def _distinct_shape(tensor: Tensor) -> Shape:
    """Its shape, with size 1 on each axis of stride 0."""
    if 0 not in tensor.strides:
        return tensor.shape or (1,)
    sizes = [size if stride else min(size, 1) for size, stride in zip(tensor.shape, tensor.strides, strict=True)]
    return tuple(sizes)


def _draw(step: Step, name: str, tensor: Tensor, buffers: Buffers) -> None:
    values, shape, bits = values_of(step, name), _distinct_shape(tensor), tensor.dtype.bits
    target = view(tensor, buffers).view(bits)
    if target.shape != shape:
        target = np.atleast_1d(target)[tuple(map(slice, shape))]

    def write(block: Block) -> None:
        target[block.slices] = values(block).view(bits)

    work = blocks(shape)
    overlapping = len(work) > 1 and not tensor._replace(shape=shape).nested  # then the rows' order matters
    for_each(write, work, threads=not overlapping)
