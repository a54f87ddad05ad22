"""The rows of an output that a fault strikes, read and written by address as a kernel would."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from math import prod
from typing import Any

import numpy as np

from ropecheck.tools.audit.kernels import Kernel, Launch, right
from ropecheck.tools.audit.triggers import tensor_name
from ropegen.model.call import Shape, Tensor
from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import Array
from ropegen.numerics.arithmetic import evaluate
from ropegen.numerics.expected import expected_outputs
from ropegen.numerics.floats import widen
from ropegen.numerics.two_products import Factors, TwoProducts

_MOST_ELEMENTS = 1 << 21  # that one mistake is made in: a huge region keeps only its first and last rows


class Grid:
    """The coordinates of an output's rows, as arrays that broadcast against each other."""

    def __init__(self, launch: Launch, tensor: Tensor) -> None:
        self.shape: Shape = tensor.shape[:-1]
        layout = launch.call.layout if len(launch.call.layout) == len(tensor.shape) else "BSND"[-len(tensor.shape) :]
        self.axes = layout[:-1].replace("T", "S")
        places = np.indices(self.shape, sparse=True)
        at: dict[str, Any] = {"B": 0, **dict(zip(self.axes, places, strict=True))}
        self.sizes = {"B": 1, **dict(zip(self.axes, self.shape, strict=True))}
        self.batch, self.position, self.head = at["B"], at["S"], at["N"]
        self.token = self.batch * self.sizes["S"] + self.position
        self.row: Any = sum(place * prod(self.shape[axis + 1 :]) for axis, place in enumerate(places))
        self.tokens, self.heads, self.rows = self.sizes["B"] * self.sizes["S"], self.sizes["N"], prod(self.shape)
        self.width, self.cores = tensor.shape[-1], launch.chip.cores
        self.share = -(-self.tokens // self.cores)  # the tokens of one core
        self.tile = max(1, launch.chip.ub // (5 * self.heads * self.width * tensor.dtype.itemsize))  # and of one loop


@dataclass(frozen=True)
class Work:
    launch: Launch
    arena: Array
    expected: TwoProducts
    grid: Grid
    index: tuple[Array, ...]  # of the rows
    tensors: Mapping[str, Tensor]  # as the kernel believes them to be

    @property
    def output(self) -> Tensor:
        return self.tensors[self.expected.name]

    @property
    def arithmetic(self) -> Arithmetic:
        return self.launch.chip.arithmetic(self.launch.call.op, self.output.dtype)

    def believing(self, name: str, **changes: object) -> Work:
        return replace(self, tensors={**self.tensors, name: self.tensors[name]._replace(**changes)})  # type: ignore[arg-type]

    def moved(self, axis: str, move: Callable[[Array], Array]) -> Work:
        """With other coordinates on one axis."""
        places = zip(self.grid.axes, self.index, strict=True)
        return replace(self, index=tuple(move(at) if letter == axis else at for letter, at in places))

    def addresses(self, name: str, width: int | None = None) -> Array:
        """In elements from the arena's start."""
        tensor = self.tensors[name]
        start = self.launch.placement.slots[tensor.buffer].start // tensor.dtype.itemsize + tensor.offset
        rows = np.full(len(self.index[0]), start)
        for at, size, stride in zip(self.index[::-1], tensor.shape[-2::-1], tensor.strides[-2::-1], strict=False):
            rows += at * (stride if size > 1 else 0)
        return rows[:, None] + np.arange(width or self.expected.width) * tensor.strides[-1]

    def held(self, name: str, width: int | None = None) -> Array:
        """What the rows held before the call."""
        dtype = self.tensors[name].dtype
        return self.launch.before.view(dtype.bits).take(self.addresses(name, width), mode="clip").view(dtype.numpy)

    def read(self, name: str, width: int | None = None) -> Array:
        return widen(self.held(name, width), np.float32)

    def inputs(self) -> list[Array]:
        """The rows of the value, cos and sin."""
        return [self.read(name) for name in self.expected.input_names]

    def factors(self) -> Factors:
        return self.expected.factors(*self.inputs())

    def sum(self, *factors: Array) -> Array:
        p, q, r, s = (np.asarray(factor, np.float32) for factor in factors)
        return evaluate(p, q, r, s, self.arithmetic)

    def rotated(self, *inputs: Array) -> Array:
        """The right result of the given inputs, or of its own."""
        return self.sum(*self.expected.factors(*(inputs or self.inputs())))

    def write(self, values: Array) -> None:
        dtype = self.output.dtype
        bits = np.asarray(values).astype(dtype.numpy).view(dtype.bits)
        self.arena.view(dtype.bits).put(self.addresses(self.expected.name, values.shape[-1]), bits, mode="clip")


Mistake = Callable[[Work], Array]  # gives the rows' first columns
Region = Callable[[Grid], object]


def wrong(mistake: Mistake, region: Region = lambda grid: True, output: str | None = None) -> Kernel:
    """A kernel that is right, but for one mistake in a region of every output, or of the one named."""

    def kernel(launch: Launch, arena: Array) -> int:
        call, status = launch.call, right(launch, arena)
        for expected in expected_outputs(call):
            if not isinstance(expected, TwoProducts):
                continue
            tensor = call.tensor(expected.name)
            if tensor.size and expected.width and (not output or tensor_name(call, output) in expected.input_names):
                grid = Grid(launch, tensor)
                index = np.nonzero(np.broadcast_to(np.asarray(region(grid)), grid.shape))
                if len(index[0]) > 2 * (kept := 1 + _MOST_ELEMENTS // (2 * grid.width)):
                    index = tuple(np.concatenate((at[:kept], at[-kept:])) for at in index)
                if len(index[0]):
                    work = Work(launch, arena, expected, grid, index, call.present)
                    work.write(mistake(work))
        return status

    return kernel
