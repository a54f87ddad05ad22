"""What a large call's buffers held before it, known without a second copy of them.

Fresh memory costs more than anything that is done with it. So the inputs are drawn straight into the target's memory,
and digests prove afterwards that it left them alone.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import xxhash

from ropecheck.protocol import headroom
from ropegen.data.inputs import fill, values_of
from ropegen.data.memory import Placement, pieces, view
from ropegen.model.case import Step
from ropegen.model.dtype import Array
from ropegen.model.operator import Call
from ropegen.model.tensor import Tensor
from ropegen.numerics.blocks import for_each
from ropegen.numerics.expected import writable
from ropegen.numerics.lazy import lazy_array

LARGE = 4 << 20  # bytes of an arena. Below this, a second copy is quicker
MOST_KEPT = 256 << 20  # bytes of inputs that are overwritten in place. Above this, they are drawn again

_PIECE = 2 << 20  # bytes under one digest


def is_large(step: Step, size: int) -> bool:
    """Whether a call gets `Originals`. Its inputs must be ones that can be drawn again, and its outputs well formed."""
    if size < LARGE or step.expect.kind == "reject" or any(data.file for data in step.data.values()):
        return False
    call = step.call
    return all(_stands_alone(call, name) for name in call.present if call.op.operands[name].written)


def _stands_alone(call: Call, name: str) -> bool:
    tensor = call.tensor(name)
    others = [other for other_name, other in call.present.items() if other_name != name]
    return bool(tensor.shape) and tensor.nested and not any(map(tensor.overlaps, others))


def host_memory(step: Step) -> int:
    """The bytes that ropecheck needs for a call, if it passes."""
    size = sum(step.call.buffer_bytes.values())
    return size + min(size, MOST_KEPT) if is_large(step, size) else 2 * size


class Originals(Mapping[str, Array]):
    """The buffers by name. Asking for one that the target changed draws it again, or raises MemoryError.

    A call that passes needs no buffer: `tensors` and `is_intact` are enough to judge it.
    """

    def __init__(self, step: Step, placement: Placement, shared: Array, private: Array) -> None:
        """Fill `shared`. Only those pages of `private` that are used take memory; the guard bands go there."""
        self._step, self._placement, self._private = step, placement, private
        self._live = fill(step, placement, shared)
        for slot in placement.slots.values():
            for band in slot.bands:
                private[band] = shared[band]
        self._copies = self._copy_overwritten_inputs()

        self._digests: dict[tuple[str, tuple[Tensor, ...]], list[int]] = {}
        self._intact: dict[tuple[str, tuple[Tensor, ...]], bool] = {}
        outputs = writable(step.call)
        for name, buffer in self._live.items():
            own = tuple(tensor for tensor in outputs if tensor.buffer == name)
            self._digests[name, own] = _digests(buffer, own)
            if own and step.expect.kind == "either":  # if the call is refused, even its outputs must stay as they are
                self._digests[name, ()] = _digests(buffer, ())

    def __iter__(self) -> Iterator[str]:
        return iter(self._live)

    def __len__(self) -> int:
        return len(self._live)

    def __getitem__(self, buffer: str) -> Array:
        if buffer not in self._copies:
            if self.is_intact(buffer, ()):
                return self._live[buffer]
            self._copies[buffer] = self._drawn_again(buffer)
        return self._copies[buffer]

    def is_intact(self, buffer: str, outputs: Sequence[Tensor]) -> bool:
        """Whether the digests prove that nothing in a buffer changed but these outputs."""
        key = buffer, tuple(outputs)
        if key not in self._intact:
            self._intact[key] = key in self._digests and self._digests[key] == _digests(self._live[buffer], outputs)
        return self._intact[key]

    def tensors(self) -> dict[str, Array]:
        """The inputs."""
        call, found = self._step.call, {}
        for name in self._step.data:
            tensor = call.tensor(name)
            is_at_hand = tensor.buffer in self._copies or self.is_intact(tensor.buffer, ())
            if not is_at_hand and _stands_alone(call, name):
                found[name] = lazy_array(tensor.shape, tensor.dtype, values_of(self._step, name))
            else:
                found[name] = view(tensor, self)
        return found

    def _copy_overwritten_inputs(self) -> dict[str, Array]:
        call = self._step.call
        names = {tensor.buffer for name, tensor in call.present.items() if call.op.operands[name].in_place}
        if sum(self._live[name].size for name in names) > MOST_KEPT:
            return {}
        copies = {name: buffer for name, buffer in self._placement.buffers(self._private).items() if name in names}
        pairs = [(copy[part], self._live[name][part]) for name, copy in copies.items() for part in pieces(copy.size)]
        for_each(lambda pair: np.copyto(*pair), pairs)
        return copies

    def _drawn_again(self, buffer: str) -> Array:
        slot, call = self._placement.slots[buffer], self._step.call
        if slot.size > headroom.available_memory() // 2:
            raise MemoryError(f"the host has no room for a second copy of the buffer {buffer}")
        own = {name: data for name, data in self._step.data.items() if call.tensor(name).buffer == buffer}
        return fill(self._step._replace(data=own), Placement({buffer: slot}, slot.end), self._private)[buffer]


def _digests(buffer: Array, excluded: Sequence[Tensor]) -> list[int]:
    """Of each piece of a buffer, with zeros in place of the excluded tensors, which do not overlap."""
    if sum(tensor.size * tensor.dtype.itemsize for tensor in excluded) == buffer.size:
        return []

    def digest(part: slice) -> int:
        piece = buffer[part].copy() if excluded else buffer[part]
        for tensor in excluded:
            _erase(tensor, piece, part.start)
        return xxhash.xxh3_64_intdigest(piece.data)

    return for_each(digest, list(pieces(buffer.size, _PIECE)))


def _erase(tensor: Tensor, piece: Array, start: int) -> None:
    """Zero the tensor's elements in a piece of its buffer that begins at byte `start`."""
    itemsize = tensor.dtype.itemsize
    first, end = tensor.offset * itemsize, tensor.extent
    if not tensor.size or end <= start or first >= start + piece.size:
        return
    if start <= first and end <= start + piece.size:
        moved = tensor._replace(offset=tensor.offset - start // itemsize)
        view(moved, {tensor.buffer: piece}).view(tensor.dtype.bits)[...] = 0
        return
    stride, axis = max((stride, axis) for axis, stride in enumerate(tensor.strides) if tensor.shape[axis] > 1)
    # Cut the outermost axis where the piece begins or ends. Only a slice that lies across that place is cut further.
    size, edge = tensor.shape[axis], start if first < start else start + piece.size
    across = min((edge - first) // (stride * itemsize), size - 1)
    for low, high in ((0, across), (across, across + 1), (across + 1, size)):
        shape = (*tensor.shape[:axis], high - low, *tensor.shape[axis + 1 :])
        _erase(tensor._replace(shape=shape, offset=tensor.offset + low * stride), piece, start)
