"""Kernels that answer a call wrongly, or that write where they must not."""

from __future__ import annotations

from collections.abc import Callable

from ropecheck.tools.audit.kernels import Kernel, Launch, PastTheFence, right
from ropegen.model.dtype import Array
from ropegen.model.tensor import Tensor


def status(code: int) -> Kernel:
    """Nothing is computed."""
    return lambda launch, arena: code


accepts = status(0)


def refuses(launch: Launch, arena: Array) -> int:
    """With the code of a bad shape."""
    return launch.call.op.rules[-1].codes.documented[0]


def scribbles(placeholder: str, place: Callable[[Tensor], int]) -> Kernel:
    """A right kernel that also changes one byte of a tensor's buffer."""

    def kernel(launch: Launch, arena: Array) -> int:
        code, tensor = right(launch, arena), launch.tensor(placeholder)
        if tensor:
            address = launch.placement.slots[tensor.buffer].start + place(tensor)
            if address >= len(arena):
                raise PastTheFence
            arena[address] ^= 0x40
        return code

    return kernel


def first_byte(tensor: Tensor) -> int:
    return tensor.offset * tensor.dtype.itemsize


def past_the_end(tensor: Tensor) -> int:
    return tensor.extent


def past_the_first_row(tensor: Tensor) -> int:
    return first_byte(tensor) + tensor.shape[-1] * tensor.dtype.itemsize
