"""Every byte that is not an output must keep its value."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ropecheck.protocol.observation import WORKSPACE, Damage, Observation, digest_of_bits
from ropecheck.protocol.originals import Originals
from ropegen.data.memory import view
from ropegen.model.dtype import DTYPES, Array
from ropegen.model.operator import Call
from ropegen.model.tensor import Tensor
from ropegen.numerics.blocks import BLOCK, blocks, for_each

_DEVICE_BLOCK = 64  # bytes to which the device's allocator rounds up


def stray_writes(seen: Observation, outputs: Sequence[Tensor]) -> list[str]:
    """A sentence for each place that changed, though it is none of the `outputs`' elements."""
    found = [_band(damage) for damage in seen.reply.damage]
    found += seen.reply.memory_errors
    for name, digest in seen.reply.replaced:
        if digest != digest_of_bits(view(seen.step.call.tensor(name), seen.before)):
            found.append(f"the function returned a new array for {name}, and left other values in the caller's {name}")
    for name in seen.before:
        written = [tensor for tensor in outputs if tensor.buffer == name]
        if isinstance(seen.before, Originals) and seen.before.is_intact(name, written):
            continue
        try:
            found += _strays_in(seen, name, written)
        except MemoryError:
            if not isinstance(seen.before, Originals):
                raise
            found.append(f"the buffer {name} changed outside the outputs; the host has too little memory to say where")
    return found


def _strays_in(seen: Observation, buffer: str, written: list[Tensor]) -> list[str]:
    before, after = seen.before[buffer], seen.after[buffer]
    if after is before:
        return []
    tangled = written and seen.step.expect.kind == "reject"  # such outputs may overlap, or mix dtypes
    if tangled or _changed_outside(written, before, after):
        return list(_locate(seen.step.call, buffer, before != after, written))
    return []


def _changed_outside(outputs: list[Tensor], before: Array, after: Array) -> bool:
    """Whether more elements of a buffer changed than of the outputs in it, which must not overlap."""
    if sum(tensor.size * tensor.dtype.itemsize for tensor in outputs) == before.size:
        return False
    if not outputs and before.size <= BLOCK:
        return before.tobytes() != after.tobytes()  # quicker than NumPy for so few
    unit = outputs[0].dtype.bits if outputs else np.dtype(np.uint8)
    inside = 0
    for tensor in outputs:
        old, new = view(tensor, {tensor.buffer: before}), view(tensor, {tensor.buffer: after})
        inside += _changes(old.view(unit), new.view(unit))
    return _changes(before.view(unit), after.view(unit)) != inside


def _changes(before: Array, after: Array) -> int:
    if before.size <= 2 * BLOCK:
        return int(np.count_nonzero(before != after))
    if before.ndim == 1:
        before, after = before[:, None], after[:, None]
    parts = blocks(before.shape, 2 * BLOCK)
    return sum(for_each(lambda block: int(np.count_nonzero(before[block.slices] != after[block.slices])), parts))


def _locate(call: Call, buffer: str, changed: Array, written: list[Tensor]) -> Iterator[str]:
    """Share out the changed bytes of a buffer between its tensors and the gaps."""

    def bytes_of(tensor: Tensor) -> Array:
        item = tensor.dtype.itemsize
        strides = (*(stride * item for stride in tensor.strides), 1)
        return view(
            Tensor(buffer, DTYPES["bool"], (*tensor.shape, item), strides, tensor.offset * item), {buffer: changed}
        )

    for tensor in written:
        bytes_of(tensor)[...] = False
    for name, tensor in call.present.items():
        if tensor.buffer != buffer:
            continue
        elements = bytes_of(tensor).any(axis=-1)
        if elements.any():
            first = ", ".join(str(at) for at in np.unravel_index(elements.argmax(), elements.shape))
            what = f"the input {name}"
            if call.op.operands[name].written:
                what = f"the unrotated part of {name}" if written else name
            yield f"{what} changed: {np.count_nonzero(elements):,} of its elements, the first at {name}[{first}]"
            bytes_of(tensor)[...] = False
    count = np.count_nonzero(changed)
    if count:
        yield f"the buffer {buffer} changed in its stride gaps: {_bytes(count)}, from byte {changed.argmax():,} on"


def _band(damage: Damage) -> str:
    name, size, first, last, changed = damage
    what = "the workspace" if name == WORKSPACE else f"the buffer {name}"
    if first < 0:
        return f"{_bytes(changed)} changed before the start of {what}, from {-last:,} to {-first:,} bytes before it"
    text = f"{_bytes(changed)} changed past the end of {what} ({_bytes(size)}), "
    text += f"from {first - size + 1:,} to {last - size + 1:,} bytes past it"
    if last < size + -size % _DEVICE_BLOCK:
        text += ". That is within a device block's padding, but would hit the neighbour of a dense slice"
    return text


def _bytes(count: int | np.integer) -> str:
    return "1 byte" if count == 1 else f"{count:,} bytes"
