"""Inputs that users dumped from a model: .npy files, and raw little-endian ones."""

from __future__ import annotations

from pathlib import Path
from tokenize import TokenError

import numpy as np

from ropegen.errors import InputError
from ropegen.model.call import Shape, Tensor
from ropegen.model.dtype import BFLOAT16, Array


def _open(file: Path) -> Array:
    try:
        if file.exists() and not file.is_file():
            raise ValueError("it is not a regular file")
        if file.suffix.lower() == ".npy":
            return np.asarray(np.lib.format.open_memmap(file, "r"))
        return np.asarray(np.memmap(file, np.uint8, "r")) if file.stat().st_size else np.empty(0, np.uint8)
    except (OSError, ValueError, EOFError, TypeError, OverflowError, SyntaxError, TokenError) as error:
        raise InputError(f"cannot read the tensor file {file}: {getattr(error, 'strerror', None) or error}") from None


def stored_shape(file: Path) -> Shape | None:
    """The shape that a .npy file states. A raw file states none."""
    shape = _open(file).shape
    return shape if file.suffix.lower() == ".npy" else None


def stored_values(file: Path, tensor: Tensor) -> Array:
    """The file's elements, mapped but not read, with the tensor's shape and dtype. Nothing is ever converted."""
    stored, dtype = _open(file), tensor.dtype
    if file.suffix.lower() != ".npy":
        if stored.size != tensor.size * dtype.itemsize:
            raise InputError(f"{file} holds {stored.size:,} bytes, but {tensor} needs {tensor.size * dtype.itemsize:,}")
        return stored.view(dtype.numpy).reshape(tensor.shape)
    as_bits = dtype is BFLOAT16 and stored.dtype.str[1:] in ("V2", "u2", "i2")  # .npy has no name for bfloat16
    if not (stored.dtype == dtype.numpy or (as_bits and stored.dtype.isnative)):
        raise InputError(
            f"{file} holds {stored.dtype}, but the case says {dtype}; convert the file or change the dtype"
        )
    if [size for size in stored.shape if size != 1] != [size for size in tensor.shape if size != 1]:
        raise InputError(f"{file} has the shape {list(stored.shape)}, but the case says {list(tensor.shape)}")
    return stored.view(dtype.numpy).reshape(tensor.shape)
