"""An array that is too large to keep, and whose rows are made whenever they are read."""

from __future__ import annotations

from collections.abc import Callable
from math import prod
from typing import Any, cast

import numpy as np

from ropegen.model.dtype import Array, DType
from ropegen.model.tensor import Shape, dense_strides
from ropegen.numerics.blocks import Block, blocks, for_each


def lazy_array(shape: Shape, dtype: DType, rows: Callable[[Block], Array]) -> Array:
    """It stands for an array, of which a region takes columns and a block takes rows. Any other use makes it whole."""
    return cast(Array, _LazyArray(shape, dtype.numpy, rows, range(shape[-1])))


class _LazyArray:
    def __init__(self, whole: Shape, dtype: np.dtype[Any], rows: Callable[[Block], Array], columns: range) -> None:
        self._whole, self._rows, self._columns = whole, rows, columns
        self.shape = (*whole[:-1], len(columns))
        self.ndim, self.size = len(whole), prod(self.shape)
        self.dtype, self.itemsize = dtype, dtype.itemsize

    def __getitem__(self, index: tuple[Any, ...]) -> _LazyArray | Array:
        if len(index) == 2 and index[0] is Ellipsis:
            return _LazyArray(self._whole, self.dtype, self._rows, self._columns[index[1]])
        block = self._block_of(index)
        return self._read(block) if block else np.asarray(self)[index]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        array = np.empty(self.shape, self.dtype)
        for_each(lambda block: np.copyto(array[block.slices], self._read(block)), blocks(self._whole))
        return array

    def reshape(self, *shape: int) -> Array:
        return np.asarray(self).reshape(shape)

    def _read(self, block: Block) -> Array:
        return self._rows(block)[..., self._columns.start : self._columns.stop]

    def _block_of(self, index: tuple[Any, ...]) -> Block | None:
        """The block that an index takes, if it takes whole rows that are neighbours."""
        if len(index) >= self.ndim or not all(isinstance(part, slice) for part in index):
            return None
        taken = [range(size)[part] for size, part in zip(self.shape, index, strict=False)]
        first_long = next((axis for axis, part in enumerate(taken) if len(part) > 1), len(taken))
        later_are_whole = all(len(taken[axis]) == self.shape[axis] for axis in range(first_long + 1, len(taken)))
        if not later_are_whole or any(part.step != 1 for part in taken):
            return None
        starts = zip(taken, dense_strides(self._whole), strict=False)
        return Block(index, sum(part.start * stride for part, stride in starts))
