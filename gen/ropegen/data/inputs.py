"""Fill an arena with a call's inputs, and with junk everywhere else."""

from __future__ import annotations

import numpy as np

from ropegen.data.draw import Draw
from ropegen.data.indices import draw_indices
from ropegen.data.memory import Buffers, Placement, pieces, place, view
from ropegen.data.recipes import RECIPES
from ropegen.data.userfiles import stored_values
from ropegen.model.call import Tensor
from ropegen.model.case import Step
from ropegen.model.dtype import Array
from ropegen.numerics.blocks import Block, blocks, for_each
from ropegen.numerics.floats import round_once


def fill(step: Step, placement: Placement, arena: Array) -> Buffers:
    """Write every byte of `arena`, and return its buffers."""
    inputs = {name: step.call.tensor(name) for name in step.data}
    dense = {t.buffer: t.extent for t in inputs.values() if t.contiguous and not t.offset and t.extent % 2 == 0}
    for name, slot in placement.slots.items():
        for part in slot.bands if dense.get(name) == slot.size else [slice(slot.begin, slot.end)]:
            _spread(arena[part].view(np.uint16), slot.junk)
    buffers = placement.buffers(arena)
    for name, tensor in inputs.items():
        _draw(step, name, tensor, buffers)
    return buffers


def generate(step: Step) -> Buffers:
    """A call's buffers, in memory of their own."""
    placement = place(step)
    return fill(step, placement, np.empty(placement.size, np.uint8))


def _spread(words: Array, junk: int) -> None:
    if len(words) < 1 << 22:
        words.fill(junk)
    else:
        for_each(lambda part: words[part].fill(junk), list(pieces(len(words))))


def _draw(step: Step, name: str, tensor: Tensor, buffers: Buffers) -> None:
    source, dtype = step.data[name], tensor.dtype
    distinct = tuple(slice(None) if stride else slice(1) for stride in tensor.strides)
    target = np.atleast_1d(view(tensor, buffers).view(dtype.bits)[(*distinct, ...)])
    stored = np.atleast_1d(stored_values(source, tensor)[(*distinct, ...)]) if source.file else None

    def write(block: Block) -> None:
        part = target[block.slices]
        draw = Draw(step.call, name, dtype, step.seed, block.start, part.shape)
        if stored is not None:
            values = stored[block.slices]
        elif draw.role == "index":
            values = draw_indices(draw, source).astype(dtype.numpy)
        elif not dtype.precision:  # a type that is only ever refused
            values = (draw.bits("value", 1) & 63).astype(dtype.numpy)
        elif (values := RECIPES[source.recipe].make(draw, *source.args)).dtype != dtype.numpy:
            values = round_once(values, dtype)
        part[...] = values.view(dtype.bits)

    work = blocks(target.shape)
    overlapping = len(work) > 1 and not tensor._replace(shape=target.shape).nested  # then the rows' order matters
    for_each(write, work, threads=not overlapping)
