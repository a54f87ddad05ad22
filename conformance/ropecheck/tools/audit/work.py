"""The rows of a rotated output that a fault strikes, read and written by address as a kernel would."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from math import ceil, prod
from typing import Any

import numpy as np

from ropecheck.tools.audit.kernels import Kernel, Launch, right
from ropegen.data.memory import view
from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import Array
from ropegen.model.tensor import Shape, Tensor
from ropegen.numerics.arithmetic import evaluate
from ropegen.numerics.expected import expected_outputs
from ropegen.numerics.floats import widen
from ropegen.numerics.region import Gathered, Region, Source
from ropegen.numerics.two_products import Factors, TwoProducts

_MOST_ELEMENTS = 1 << 21  # that one mistake is made in: a huge region keeps only its first and last rows


class Grid:
    """The coordinates of an output's rows, as arrays that broadcast against each other."""

    def __init__(self, launch: Launch, region: Region) -> None:
        self.shape: Shape = region.shape[:-1]
        self.axes = _row_axes(launch, region)
        places = np.indices(self.shape, sparse=True)
        at: dict[str, Any] = {"B": 0, "S": 0, "N": 0, **dict(zip(self.axes, places, strict=True))}
        sizes = {"B": 1, "S": 1, "N": 1, **dict(zip(self.axes, self.shape, strict=True))}
        self.batch, self.position, self.head = at["B"], at["S"], at["N"]
        self.token = self.batch * sizes["S"] + self.position
        self.row: Any = sum(place * prod(self.shape[axis + 1 :]) for axis, place in enumerate(places))
        self.batches, self.tokens, self.heads = sizes["B"], sizes["B"] * sizes["S"], sizes["N"]
        self.rows = prod(self.shape)
        whole_row = region.head_size or launch.call.tensor(region.name).shape[-1]
        self.width = whole_row - region.start  # from the first rotated column to the end of the row
        self.itemsize, self.cores = region.dtype.itemsize, launch.chip.cores
        self.tokens_per_core = ceil(self.tokens / self.cores)
        self.tile = max(1, launch.chip.ub // (5 * self.heads * whole_row * self.itemsize))  # the tokens of one loop


def _row_axes(launch: Launch, region: Region) -> list[str]:
    """A letter for each axis but the last. Where the call has none, the axes are read as the last of BSN."""
    letters = [letter.replace("T", "S") for letter in launch.call.axes(region.name)[:-1]]
    if any(len(letter) > 1 for letter in letters):
        letters = [*letters, "B", "S", "N"][-len(letters) :]
    return [*letters, "N"] if region.head_size else letters


def last_row(grid: Grid) -> Array:
    return grid.row == grid.rows - 1


@dataclass(frozen=True)
class Work:
    launch: Launch
    arena: Array
    expected: TwoProducts
    grid: Grid
    index: tuple[Array, ...]  # of the rows
    tensors: Mapping[str, Tensor]  # as the kernel believes them to be

    @property
    def output(self) -> Region:
        return self.expected.region

    @property
    def value(self) -> Source:
        """What is rotated."""
        return self.expected.sources[0]

    @property
    def arithmetic(self) -> Arithmetic:
        return self.launch.chip.arithmetic(self.launch.call.op, self.output.dtype)

    def believing(self, name: str, **changes: Any) -> Work:
        return replace(self, tensors={**self.tensors, name: self.tensors[name]._replace(**changes)})

    def moved(self, axis: str, move: Callable[[Array], Array]) -> Work:
        """With other coordinates on one axis."""
        places = zip(self.grid.axes, self.index, strict=True)
        return replace(self, index=tuple(move(at) if letter == axis else at for letter, at in places))

    def addresses(self, source: Source, width: int | None = None) -> Array:
        """In elements from the arena's start."""
        whole = self.tensors[source.name]
        start = self.launch.placement.slots[whole.buffer].start // whole.dtype.itemsize
        if isinstance(source, Gathered):
            return start + self._gathered(source, whole)
        tensor = source.of(whole)
        rows = np.full(len(self.index[0]), start + tensor.offset)
        for at, size, stride in zip(self.index[::-1], tensor.shape[-2::-1], tensor.strides[-2::-1], strict=False):
            if size > 1:
                rows += at * stride
        return rows[:, None] + np.arange(width or self.expected.width) * tensor.strides[-1]

    def _gathered(self, source: Gathered, whole: Tensor) -> Array:
        """In elements from the buffer's start."""
        launch = self.launch
        indices = view(launch.call.tensor(source.indices), launch.placement.buffers(launch.before))
        own_axes = self.index[len(self.index) - len(source.shape) + 1 :]
        rows = tuple(np.clip(at, 0, size - 1) for at, size in zip(own_axes, source.shape, strict=False))
        places = source.places(whole.shape, indices)
        steps = [at[rows].astype(np.int64) * stride for at, stride in zip(places, whole.strides, strict=True)]
        addresses: Array = whole.offset + np.sum(steps, axis=0)
        return addresses

    def held(self, source: Source, width: int | None = None) -> Array:
        """What the rows held before the call."""
        dtype = self.tensors[source.name].dtype
        return self.launch.before.view(dtype.bits).take(self.addresses(source, width), mode="clip").view(dtype.numpy)

    def read(self, source: Source, width: int | None = None) -> Array:
        return widen(self.held(source, width), np.float32)

    def values(self) -> Array:
        return self.read(self.value)

    def tables(self) -> list[Array]:
        return [self.read(source) for source in self.expected.sources[1:]]

    def factors(self) -> Factors:
        return self.expected.factors(self.values(), *self.tables())

    def sum(self, *factors: Array) -> Array:
        p, q, r, s = (np.asarray(factor, np.float32) for factor in factors)
        return evaluate(p, q, r, s, self.arithmetic)

    def rotated(self, *inputs: Array) -> Array:
        """The right result of the given inputs, or of its own."""
        return self.sum(*(self.expected.factors(*inputs) if inputs else self.factors()))

    def write(self, values: Array) -> None:
        dtype = self.tensors[self.output.name].dtype
        bits = np.asarray(values).astype(dtype.numpy).view(dtype.bits)
        self.arena.view(dtype.bits).put(self.addresses(self.output, values.shape[-1]), bits, mode="clip")


Mistake = Callable[[Work], Array]  # gives the rows, from the first rotated column on
Rows = Callable[[Grid], object]  # says which rows it strikes


def wrong(mistake: Mistake, rows: Rows = lambda grid: True, output: str | None = None) -> Kernel:
    """A kernel that is right, but for one mistake in some rows of every rotation, or of that of one tensor."""

    def kernel(launch: Launch, arena: Array) -> int:
        status = right(launch, arena)
        for expected in expected_outputs(launch.call):
            if not isinstance(expected, TwoProducts) or 0 in expected.shape or len(expected.shape) < 2:
                continue
            if output and launch.name_of(output) not in expected.input_names:
                continue
            grid = Grid(launch, expected.region)
            index = _struck(grid, rows)
            if len(index[0]):
                work = Work(launch, arena, expected, grid, index, launch.call.present)
                work.write(mistake(work))
        return status

    return kernel


def _struck(grid: Grid, rows: Rows) -> tuple[Array, ...]:
    index = np.nonzero(np.broadcast_to(np.asarray(rows(grid)), grid.shape))
    kept = 1 + _MOST_ELEMENTS // (2 * grid.width)
    if len(index[0]) <= 2 * kept:
        return index
    return tuple(np.concatenate((at[:kept], at[-kept:])) for at in index)
