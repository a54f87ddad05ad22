"""A tensor is a view of a buffer. This one form serves dense, strided, fused and aliased tensors."""

from __future__ import annotations

from functools import lru_cache
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import as_strided

from ropegen.model.dtype import DType

Shape = tuple[int, ...]

LAYOUTS = {"BSND": 1, "SBND": 2, "BNSD": 3, "TND": 4}
FORMATS = {"ND": 2, "NCHW": 0, "NHWC": 1, "FRACTAL_NZ": 29, "NCL": 47}  # with their aclFormat

_OVERLAP_EFFORT: Any = 100_000  # candidate solutions that NumPy may try
_ORIGIN = np.zeros(8, np.uint8)


def round_up(number: int, multiple: int) -> int:
    return number + -number % multiple


@lru_cache(maxsize=4096)
def dense_strides(shape: Shape) -> Shape:
    strides, step = [], 1
    for size in reversed(shape):
        strides.append(step)
        step *= size or 1
    return tuple(reversed(strides))


@lru_cache(maxsize=4096)
def reach(shape: Shape, strides: Shape) -> int:
    """Elements from a view's first to its last."""
    if 0 in shape:
        return 0
    return 1 + sum((size - 1) * stride for size, stride in zip(shape, strides, strict=True))


class Tensor(NamedTuple):
    """A view of a named buffer. Strides and offset count elements."""

    buffer: str
    dtype: DType
    shape: Shape
    strides: Shape
    offset: int = 0
    format: str = "ND"

    @property
    def size(self) -> int:
        return prod(self.shape)

    @property
    def contiguous(self) -> bool:
        dense = dense_strides(self.shape)
        if self.strides == dense or 0 in self.shape:
            return True
        axes = zip(self.shape, self.strides, dense, strict=True)
        return all(size == 1 or stride == dense_stride for size, stride, dense_stride in axes)

    @property
    def extent(self) -> int:
        """Bytes from the buffer's start to the end of the last element."""
        return (self.offset + reach(self.shape, self.strides)) * self.dtype.itemsize

    @property
    def nested(self) -> bool:
        """Whether each axis steps over all those of smaller stride, which proves that no two elements coincide."""
        covered = 0
        for stride, size in sorted(zip(self.strides, self.shape, strict=True)):
            if size > 1 and stride <= covered:
                return 0 in self.shape
            covered += (size - 1) * stride
        return True

    def overlaps(self, other: Tensor) -> bool:
        """Whether the two share a byte. Strides too tangled to tell count as sharing."""
        if self.buffer != other.buffer or not self.size or not other.size:
            return False
        try:
            return np.shares_memory(self._addresses(), other._addresses(), max_work=_OVERLAP_EFFORT)
        except RuntimeError:
            return True

    def overlaps_itself(self) -> bool:
        if self.nested:
            return False
        # The indices of two elements first differ on some axis. So compare each axis's first slice with its others.
        for axis, size in enumerate(self.shape):
            first = self._replace(shape=self.shape[axis + 1 :], strides=self.strides[axis + 1 :])
            start = self.offset + self.strides[axis]
            others = self._replace(shape=(size - 1, *first.shape), strides=self.strides[axis:], offset=start)
            if first.overlaps(others):
                return True
        return False

    def _addresses(self) -> np.typing.NDArray[np.generic]:
        """An array with this view's addresses, which must never be read."""
        item = self.dtype.itemsize
        origin = as_strided(_ORIGIN.view(self.dtype.bits), (self.offset + 1,), (item,))[self.offset :]
        return as_strided(origin, self.shape, [stride * item for stride in self.strides])

    def __str__(self) -> str:
        text = f"{self.dtype.name}{list(self.shape)}"
        if not self.contiguous:
            text += f" strides {list(self.strides)}"
        if self.offset:
            text += f" offset {self.offset}"
        if self.format != "ND":
            text += f" {self.format}"
        return text.replace(", ", ",")
