"""An input that is too large to keep a copy of. Its values are drawn again whenever a part of it is read."""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import prod
from typing import Any

import numpy as np

from ropegen.data.inputs import values_of
from ropegen.model.call import Shape, dense_strides
from ropegen.model.case import Step
from ropegen.model.dtype import Array
from ropegen.numerics.blocks import Block, blocks, for_each


@dataclass(frozen=True)
class Redrawn:
    """It stands for an array, of which a region takes columns and a block takes rows. Any other use draws it whole.

    The tensor must not overlap itself or another one.
    """

    step: Step
    name: str
    columns: range

    @property
    def shape(self) -> Shape:
        return (*self._whole_shape[:-1], len(self.columns))

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return prod(self.shape)

    @property
    def dtype(self) -> np.dtype[Any]:
        return self.step.call.tensor(self.name).dtype.numpy

    @property
    def itemsize(self) -> int:
        return self.dtype.itemsize

    @property
    def _whole_shape(self) -> Shape:
        return self.step.call.tensor(self.name).shape

    def __getitem__(self, index: tuple[Any, ...]) -> Redrawn | Array:
        if len(index) == 2 and index[0] is Ellipsis:
            return replace(self, columns=self.columns[index[1]])
        if len(index) >= self.ndim or not all(isinstance(part, slice) for part in index):
            return np.asarray(self)[index]
        taken = [range(size)[part] for size, part in zip(self.shape, index, strict=False)]
        are_neighbours = all(len(part) == 1 for part in taken[:-1]) and all(part.step == 1 for part in taken)
        if not are_neighbours:
            return np.asarray(self)[index]
        start = sum(part.start * stride for part, stride in zip(taken, dense_strides(self._whole_shape), strict=False))
        return self._rows(Block(index, start))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        whole = np.empty(self.shape, self.dtype)
        for_each(lambda block: np.copyto(whole[block.slices], self._rows(block)), blocks(self._whole_shape))
        return whole

    def reshape(self, *shape: int) -> Array:
        return np.asarray(self).reshape(shape)

    def _rows(self, block: Block) -> Array:
        return values_of(self.step, self.name)(block)[..., self.columns.start : self.columns.stop]
