"""Where a call's buffers lie in one arena, with guard bands of junk around each."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import prod
from typing import NamedTuple

import numpy as np

from ropegen.model.case import Step
from ropegen.model.dtype import FLOAT16, Array
from ropegen.model.operator import Call
from ropegen.model.tensor import Tensor, reach

ALIGNMENT = 512
_LEAST_GUARD, _MOST_GUARD = 4096, 1 << 20

Buffers = Mapping[str, Array]  # bytes, by the buffer's name


class Slot(NamedTuple):
    """One buffer. From `begin` to `end`, everything but its own `size` bytes is guard band."""

    begin: int
    start: int
    size: int
    room: int  # the bytes to allocate: at least `size`, and enough for a kernel that wrongly accepts the call
    end: int
    junk: int  # the 16-bit word that fills its gaps and bands

    @property
    def bands(self) -> tuple[slice, slice]:
        return slice(self.begin, self.start), slice(self.start + self.size, self.end)


class Placement(NamedTuple):
    slots: dict[str, Slot]
    size: int  # of the arena
    fenced: str = ""  # the buffer with which the arena ends, where unmapped memory should follow

    def buffers(self, arena: Array) -> dict[str, Array]:
        return {name: arena[slot.start : slot.start + slot.size] for name, slot in self.slots.items()}


def place(step: Step) -> Placement:
    tensors = list(step.call.present.values())
    least_room = _room_for_any_reading(tensors) if step.expect.kind == "reject" else 0
    sizes = step.call.buffer_bytes
    numbers = {name: number for number, name in enumerate(sizes)}
    fenced = step.call.tensor(step.fence.tensor).buffer if step.fence else ""
    if fenced:
        sizes[fenced] = sizes.pop(fenced)  # it comes last
    slots: dict[str, Slot] = {}
    position = 0
    for name, size in sizes.items():
        members = [tensor for tensor in tensors if tensor.buffer == name]
        guard = _aligned(min(max(_LEAST_GUARD, *map(_longest_step, members)), _MOST_GUARD))
        start = position + guard
        if not slots:  # the first buffer moves, and the others follow
            start += step.shift
        room = max(size, 32)
        if least_room:
            room = max(room, least_room + max(tensor.offset * tensor.dtype.itemsize for tensor in members))
        end = start + _aligned(room) + guard
        if step.fence and name == fenced:
            end = _aligned(start + step.fence.room(size))
            start = end - step.fence.room(size)
        slots[name] = Slot(position, start, size, room, end, _junk(step.junk, members[0], numbers[name]))
        position = end
    return Placement(slots, position, fenced)


def _aligned(size: int) -> int:
    return size + -size % ALIGNMENT


@lru_cache(maxsize=4096)
def _longest_step(tensor: Tensor) -> int:
    """One slice too many on any axis lands within this many bytes of the end."""
    steps = [stride for size, stride in zip(tensor.shape, tensor.strides, strict=True) if size > 1]
    return max(steps, default=0) * tensor.dtype.itemsize


def _room_for_any_reading(tensors: list[Tensor]) -> int:
    """Bytes for the largest size on every axis in the widest dtype, dense or with any tensor's strides."""
    count = 0
    for tensor in tensors:
        shapes = [other.shape for other in tensors if len(other.shape) == len(tensor.shape)]
        largest = tuple(max(1, *sizes) for sizes in zip(*shapes, strict=True))
        count = max(count, prod(largest), reach(largest, tensor.strides))
    most = max((max(tensor.size, reach(tensor.shape, tensor.strides)) for tensor in tensors), default=0)
    count = min(count, max(4 * most, 1 << 22))  # very different shapes must not ask for too much
    return count * max((tensor.dtype.itemsize for tensor in tensors), default=0)


def _junk(kind: str, tensor: Tensor, number: int) -> int:
    """A signalling NaN, which any arithmetic changes, or a large finite value. Each buffer has its own."""
    if kind == "finite":
        return 0x5B35 + number
    return (0x7D35 if tensor.dtype is FLOAT16 else 0x7FA5) + number


def view(tensor: Tensor, buffers: Buffers) -> Array:
    if not tensor.size:
        return np.empty(tensor.shape, tensor.dtype.numpy)
    item = tensor.dtype.itemsize
    strides = [stride * item for stride in tensor.strides]
    return np.ndarray(tensor.shape, tensor.dtype.numpy, buffers[tensor.buffer].data, tensor.offset * item, strides)


def views(call: Call, buffers: Buffers) -> dict[str, Array]:
    """Every tensor that is not null, with its real strides."""
    return {name: view(tensor, buffers) for name, tensor in call.present.items()}


def pieces(size: int, piece: int = 1 << 20) -> Iterator[slice]:
    """A run of bytes, cut up so that threads can share it."""
    return (slice(at, min(at + piece, size)) for at in range(0, size, piece))
