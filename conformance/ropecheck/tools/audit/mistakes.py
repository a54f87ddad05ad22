"""What a fault does: wrong values for some rows, stray writes, and wrong answers to a call."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ropecheck.tools.audit.kernels import Kernel, Launch, right
from ropecheck.tools.audit.triggers import tensor_name
from ropecheck.tools.audit.work import Mistake, Work
from ropegen.model.call import Shape, Tensor, dense_strides
from ropegen.model.dtype import Array, DType
from ropegen.numerics.floats import widen
from ropegen.operators.rotation import MODES, divisor

Change = Callable[[Array], Array]


def unwritten(work: Work) -> Array:
    return work.held(work.expected.name)


def negated_sine(work: Work) -> Array:
    p, q, r, s = work.factors()
    return work.sum(p, q, -r, s)


def swapped_tables(work: Work) -> Array:
    x, cos, sin = work.inputs()
    return work.rotated(x, sin, cos)


def rotated_twice(work: Work) -> Array:
    x, cos, sin = work.inputs()
    return work.rotated(widen(work.rotated(x, cos, sin), np.float32), cos, sin)


def reads_own_result(work: Work) -> Array:
    """The second half is worked out from a first half that is already overwritten."""
    x, cos, sin = work.inputs()
    result, half = work.rotated(x, cos, sin), x.shape[-1] // 2
    x[:, :half] = widen(result[:, :half], np.float32)
    result[:, half:] = work.rotated(x, cos, sin)[:, half:]
    return result


def in_mode(mode: str) -> Mistake:
    return lambda work: (
        work.rotated() if work.expected.width % divisor(mode) else work.sum(*MODES[mode](*work.inputs()))
    )


def results(change: Change) -> Mistake:
    return lambda work: change(widen(work.rotated(), np.float32))


def values(change: Change) -> Mistake:
    return lambda work: work.rotated(change(work.inputs()[0]), *work.inputs()[1:])


def tables(change: Change) -> Mistake:
    return lambda work: work.rotated(work.inputs()[0], *map(change, work.inputs()[1:]))


def in_columns(mistake: Mistake, chosen: Callable[[Array, int], Array]) -> Mistake:
    """The mistake in the columns chosen by their number and the width."""
    return lambda work: np.where(
        chosen(np.arange(work.expected.width), work.expected.width),
        mistake(work).astype(work.output.dtype.numpy),
        work.rotated(),
    )


def table_row(axis: str, move: Change) -> Mistake:
    return lambda work: work.rotated(work.inputs()[0], *work.moved(axis, move).inputs()[1:])


def previous_tile(work: Work) -> Array:
    return table_row("S", lambda at: np.maximum(at - work.grid.tile, 0))(work)


def misread(name: str, belief: Callable[[Tensor], dict[str, object]]) -> Mistake:
    """One input is read with other strides or another offset."""

    def mistake(work: Work) -> Array:
        own = tensor_name(work.launch.call, name)
        return work.believing(own, **belief(work.tensors[own])).rotated()

    return mistake


def restrided(name: str, strides: Callable[[Tensor], Shape] = lambda tensor: dense_strides(tensor.shape)) -> Mistake:
    return misread(name, lambda tensor: {"strides": strides(tensor)})


def written_densely(work: Work) -> Array:
    result = work.rotated()
    work.write(unwritten(work))
    dense = work.believing(work.expected.name, strides=dense_strides(work.output.shape))
    dense.write(result)
    return work.arena.view(result.dtype).take(work.addresses(work.expected.name))


def split_at(width: Callable[[Work], int]) -> Mistake:
    """Columns are paired as if the rotated part had another width."""

    def mistake(work: Work) -> Array:
        x, cos, sin = work.inputs()
        wider = work.read(work.expected.input_names[0], width(work))
        return work.sum(x, cos, work.expected.factors(wider, cos, sin)[2][:, : x.shape[-1]], sin)

    return mistake


def rotates_the_end(work: Work) -> Array:
    row, width = work.read(work.expected.input_names[0], work.grid.width), work.expected.width
    row[:, -width:] = widen(work.rotated(row[:, -width:], *work.inputs()[1:]), np.float32)
    return row


def tail(change: Change) -> Mistake:
    """The columns that must keep their bits do not."""

    def mistake(work: Work) -> Array:
        rest = work.read(work.expected.input_names[0], work.grid.width)[:, work.expected.width :]
        return np.hstack([widen(work.rotated(), np.float32), change(rest)])

    return mistake


def padded_store(work: Work) -> Array:
    """Each row is stored as whole blocks of 32 bytes. Later rows then overwrite what lands on them."""
    result = work.rotated()
    spare = -result.shape[-1] % (32 // result.itemsize)
    work.write(np.zeros((len(result), result.shape[-1] + spare), np.float32))
    return result


def keeping_bits(count: int) -> Change:
    """Truncate float32 values to this many bits of significand."""
    return lambda array: (array.view(np.uint32) & np.uint32(0xFFFFFFFF << 24 - count & 0xFFFFFFFF)).view(np.float32)


def truncated(work: Work) -> Array:
    p, q, r, s = work.factors()
    return keeping_bits(work.output.dtype.precision)(p * q + r * s)


def products_in(dtype: DType) -> Mistake:
    def mistake(work: Work) -> Array:
        p, q, r, s = work.factors()
        return widen((p * q).astype(dtype.numpy), np.float32) + widen((r * s).astype(dtype.numpy), np.float32)

    return mistake


def off_by(ulps: int) -> Mistake:
    def mistake(work: Work) -> Array:
        result, bits = work.rotated(), work.output.dtype.bits
        return (result.view(bits) + bits.type(ulps)).view(result.dtype)

    return mistake


def flushed_early(work: Work) -> Array:
    result = widen(work.rotated(), np.float32)
    return np.where(abs(result) < 4 * work.output.dtype.tiny, 0, result)


def clamped(work: Work) -> Array:
    return np.clip(widen(work.rotated(), np.float32), -work.output.dtype.largest, work.output.dtype.largest)


def masks_by_zero(work: Work) -> Array:
    """The element after each row is masked by multiplying it with 0."""
    return (
        widen(work.rotated(), np.float32) + 0 * work.read(work.expected.input_names[0], work.expected.width + 1)[:, -1:]
    )


def as_before(*kept: str) -> Mistake:
    """The inputs are read with these properties of the call before."""

    def mistake(work: Work) -> Array:
        assert work.launch.previous
        for name, tensor in work.launch.previous.call.present.items():
            work = work.believing(name, **{key: getattr(tensor, key) for key in kept})
        return work.rotated()

    return mistake


def earlier_tables(work: Work) -> Array:
    assert work.launch.previous
    return work.rotated(work.inputs()[0], *replace(work, launch=work.launch.previous).inputs()[1:])


def earlier_mode(work: Work) -> Array:
    assert work.launch.previous
    return in_mode(str(work.launch.previous.traits["mode"]))(work)


def answers(status: int) -> Kernel:
    """Nothing is computed."""
    return lambda launch, arena: status


def refuses(launch: Launch, arena: Array) -> int:
    """With the code of a bad shape."""
    return launch.call.op.rules[-1].codes.documented[0]


def scribbles(name: str | None, place: Callable[[Tensor], int]) -> Kernel:
    """A right kernel that also changes one byte of a tensor's buffer, by default of the last output's."""

    def kernel(launch: Launch, arena: Array) -> int:
        call, status = launch.call, right(launch, arena)
        written = [each for each, operand in call.op.operands.items() if operand.written]
        if tensor := call.tensors.get(tensor_name(call, name or written[-1])):
            arena[launch.placement.slots[tensor.buffer].start + place(tensor)] ^= 0x40
        return status

    return kernel
