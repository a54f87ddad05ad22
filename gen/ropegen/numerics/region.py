"""The parts of a call's tensors that an output is written to and computed from."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from ropegen.model.dtype import Array, DType
from ropegen.model.operator import Call
from ropegen.model.tensor import Shape, Tensor
from ropegen.numerics.blocks import Block
from ropegen.numerics.lazy import lazy_array

Arrays = Mapping[str, Array]  # a call's tensors, by name


class Region(NamedTuple):
    """A run of columns in every row of one tensor. Make it with `region_of`."""

    name: str  # of the tensor
    tensor: Tensor  # the region itself, as a view of that tensor's buffer
    start: int = 0  # its first column
    head_size: int = 0  # if set, the tensor's last axis is split into heads of this size, and each head is a row

    @property
    def shape(self) -> Shape:
        return self.tensor.shape

    @property
    def dtype(self) -> DType:
        return self.tensor.dtype

    @property
    def names(self) -> tuple[str, ...]:
        """The tensors that `read` looks at."""
        return (self.name,)

    def read(self, arrays: Arrays) -> Array:
        return self.within(arrays[self.name])

    def within(self, whole: Array) -> Array:
        """The region as a view of an array that has the whole tensor's shape."""
        if self.head_size:
            whole = whole.reshape(*self.shape[:-1], self.head_size)
        width = self.tensor.shape[-1]
        return whole if width == whole.shape[-1] else whole[..., self.start : self.start + width]

    def of(self, whole: Tensor) -> Tensor:
        """The same region of another view that has the whole tensor's shape."""
        if self.head_size:
            whole = _split_into_heads(whole, self.head_size)
        return whole._replace(shape=self.shape, offset=whole.offset + self.start * whole.strides[-1])

    def locate(self, place: int) -> list[int]:
        """The index in the whole tensor of the region's element number `place`, counted in C order."""
        index = [int(at) for at in np.unravel_index(place, self.shape)]
        column = self.start + index.pop()
        if self.head_size:
            column += index.pop() * self.head_size
        return [*index, column]


def region_of(call: Call, name: str, start: int = 0, stop: int | None = None, head_size: int | None = None) -> Region:
    """Columns `start` to `stop` of a tensor, or of each of its heads. It raises ValueError if there are no such."""
    tensor = call.tensors[name]
    if tensor is None or not tensor.shape:
        raise ValueError(f"{name} has no rows")
    if head_size is not None:
        tensor = _split_into_heads(tensor, head_size)
    width = tensor.shape[-1]
    if stop is None:
        stop = width
    if not 0 <= start <= stop <= width:
        raise ValueError(f"{name} has no columns {start} to {stop}")
    if stop - start < width:
        offset = tensor.offset + start * tensor.strides[-1]
        tensor = tensor._replace(shape=(*tensor.shape[:-1], stop - start), offset=offset)
    return Region(name, tensor, start, head_size or 0)


def _split_into_heads(tensor: Tensor, head_size: int) -> Tensor:
    if head_size <= 0 or tensor.shape[-1] % head_size:
        raise ValueError(f"a row of {tensor.shape[-1]} cannot be split into heads of {head_size}")
    step = tensor.strides[-1]
    return tensor._replace(
        shape=(*tensor.shape[:-1], tensor.shape[-1] // head_size, head_size),
        strides=(*tensor.strides[:-1], head_size * step, step),
    )


class Gathered(NamedTuple):
    """Elements of one tensor that the values of another choose, such as the rows of a cache at some positions."""

    name: str  # of the tensor that holds the elements
    indices: str  # the tensor that chooses them
    shape: Shape  # of the result
    dtype: DType
    gather: Callable[[Array, Array], Array]  # gets those two arrays, and only selects and rearranges
    row_axis: int | None = None  # the axis of the indices that is the result's first, if one is

    @property
    def names(self) -> tuple[str, ...]:
        """The tensors that `read` looks at."""
        return (self.name, self.indices)

    def read(self, arrays: Arrays) -> Array:
        return self.gather(np.asarray(arrays[self.name]), np.asarray(arrays[self.indices]))

    def read_lazily(self, arrays: Arrays) -> Array:
        """The same, but gathered a block at a time where `row_axis` allows it."""
        table, indices, axis = np.asarray(arrays[self.name]), np.asarray(arrays[self.indices]), self.row_axis
        if axis is None:
            return self.gather(table, indices)

        def rows(block: Block) -> Array:
            first, *others = block.slices or [slice(None)]
            chosen = indices.swapaxes(0, axis)[first].swapaxes(0, axis)
            return self.gather(table, chosen)[(slice(None), *others)]

        return lazy_array(self.shape, self.dtype, rows)

    def places(self, shape: Shape, indices: Array) -> list[Array]:
        """Where each element of the result comes from: its index on each axis of the tensor, which has this shape."""
        return [self.gather(np.broadcast_to(axis, shape), indices) for axis in np.indices(shape, np.int32, sparse=True)]


Source = Region | Gathered
