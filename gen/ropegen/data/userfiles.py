"""Tensors that users saved from a model, held against what their case says of them."""

from __future__ import annotations

import numpy as np

from ropegen.data.tensor_formats import is_raw, read_tensor
from ropegen.errors import InputError
from ropegen.model.case import Data
from ropegen.model.dtype import BFLOAT16, DTYPES, FLOAT16, FLOAT32, Array, DType
from ropegen.model.tensor import Shape, Tensor


def stored_shape(source: Data) -> Shape | None:
    """The shape that the file states. A raw file states none."""
    assert source.file
    stored = read_tensor(source.file, source.key)
    return None if is_raw(source.file) else stored.shape


def stored_dtype(source: Data) -> DType | None:
    """The dtype that the file states. Values that would fit a narrower one do not make it that."""
    assert source.file
    return None if is_raw(source.file) else DTYPES.get(read_tensor(source.file, source.key).dtype.name)


def stored_values(source: Data, tensor: Tensor) -> Array:
    """The file's elements, with the tensor's shape and dtype. No value is ever rounded."""
    assert source.file
    stored, dtype = read_tensor(source.file, source.key), tensor.dtype
    name = f"{source.key} in {source.file}" if source.key else str(source.file)
    if is_raw(source.file):
        if stored.size != tensor.size * dtype.itemsize:
            raise InputError(f"{name} holds {stored.size:,} bytes, but {tensor} needs {tensor.size * dtype.itemsize:,}")
        return stored.view(dtype.numpy).reshape(tensor.shape)
    if [size for size in stored.shape if size != 1] != [size for size in tensor.shape if size != 1]:
        raise InputError(f"{name} has the shape {list(stored.shape)}, but the case says {list(tensor.shape)}")
    if stored.dtype == FLOAT32.numpy and dtype in (FLOAT16, BFLOAT16):
        return _narrowed(stored, dtype, name).reshape(tensor.shape)
    as_bits = dtype is BFLOAT16 and stored.dtype in (np.uint16, np.int16)
    if stored.dtype != dtype.numpy and not as_bits:
        raise InputError(
            f"{name} holds {stored.dtype}, but the case says {dtype}; convert the file or change the dtype"
        )
    return stored.view(dtype.numpy).reshape(tensor.shape)


def _narrowed(stored: Array, dtype: DType, name: str) -> Array:
    """People save bfloat16 as float32, since NumPy lacks it."""
    with np.errstate(all="ignore"):
        narrow = stored.astype(dtype.numpy)
        inexact = (narrow.astype(np.float32) != stored) & ~np.isnan(stored)
    if inexact.any():
        index = tuple(int(at) for at in np.unravel_index(inexact.argmax(), stored.shape))
        raise InputError(
            f"{name} holds float32, but the case says {dtype}, in which {np.count_nonzero(inexact):,} of its values "
            f"are not exact, such as {stored[index]:.9g} at {list(index)}. Save the tensor that the kernel was given"
        )
    return narrow
