"""The files in which people save tensors: .npy, .npz, .safetensors and .pt. Any other file holds raw bytes."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from pathlib import Path
from tokenize import TokenError
from typing import Any
from zipfile import BadZipFile

import msgspec
import numpy as np

from ropegen.errors import InputError, unknown
from ropegen.model.dtype import BFLOAT16, Array, dtype_named

_MAX_HEADER_BYTES = 100 << 20  # of a .safetensors file, as its format says
_MAX_NESTING = 8  # of the lists and dicts in a .pt file
_SAFETENSORS_DTYPES = {
    "F16": "float16",
    "BF16": "bfloat16",
    "F32": "float32",
    "F64": "float64",
    "BOOL": "bool",
    "I8": "int8",
    "I16": "int16",
    "I32": "int32",
    "I64": "int64",
    "U8": "uint8",
}
_DAMAGE = (OSError, ValueError, EOFError, TypeError, OverflowError, SyntaxError, TokenError, BadZipFile)

Tensors = Mapping[str, Callable[[], Array]]  # by their keys. A file's only tensor may have the key ""


def is_raw(file: Path) -> bool:
    return file.suffix.lower() not in _READERS


def read_tensor(file: Path, key: str = "") -> Array:
    """One tensor of a file, mapped but not read where the format allows. A raw file gives its bytes."""
    try:
        if file.exists() and not file.is_file():
            raise ValueError("it is not a regular file")
        tensors = _READERS.get(file.suffix.lower(), _raw)(file)
        return _chosen(tensors, key)()
    except (*_DAMAGE, msgspec.DecodeError, InputError) as error:
        raise InputError(f"cannot read the tensor file {file}: {getattr(error, 'strerror', None) or error}") from None


def _chosen(tensors: Tensors, key: str) -> Callable[[], Array]:
    if key in tensors:
        return tensors[key]
    if not tensors:
        raise ValueError("it holds no tensor")
    if "" in tensors:
        raise ValueError("it holds one tensor, which has no name; remove `key`")
    if key:
        raise ValueError(unknown("key", key, tensors))
    if len(tensors) > 1:
        raise ValueError(
            f"it holds {len(tensors)} tensors; name one with `key`, such as {', '.join(list(tensors)[:8])}"
        )
    return next(iter(tensors.values()))


def mapped_bytes(file: Path) -> Array:
    return np.asarray(np.memmap(file, np.uint8, "r")) if file.stat().st_size else np.empty(0, np.uint8)


def _raw(file: Path) -> Tensors:
    return {"": lambda: mapped_bytes(file)}


def _npy(file: Path) -> Tensors:
    return {"": lambda: _named_bfloat16(np.asarray(np.lib.format.open_memmap(file, "r")))}


def _npz(file: Path) -> Tensors:
    def read(key: str) -> Array:
        with np.lib.npyio.NpzFile(file.open("rb"), own_fid=True) as archive:
            return _named_bfloat16(archive[key])

    with file.open("rb") as opened, np.lib.npyio.NpzFile(opened) as archive:
        return {key: partial(read, key) for key in archive.files}


def _named_bfloat16(array: Array) -> Array:
    """NumPy's files have no name for bfloat16, and keep it as two bytes of no type."""
    return array.view(BFLOAT16.numpy) if array.dtype.str[1:] == "V2" and not array.dtype.names else array


class _HeaderEntry(msgspec.Struct):
    dtype: str
    shape: tuple[int, ...]
    data_offsets: tuple[int, int]


def _safetensors(file: Path) -> Tensors:
    """Eight bytes give the length of a header in JSON, and the tensors' bytes follow that."""
    content = mapped_bytes(file)
    length = int.from_bytes(content[:8].tobytes(), "little")
    if not 0 < length <= min(content.size - 8, _MAX_HEADER_BYTES):
        raise ValueError("it does not start as a .safetensors file does")
    header = msgspec.json.decode(content[8 : 8 + length].tobytes(), type=dict[str, msgspec.Raw])
    data = content[8 + length :]

    def read(key: str) -> Array:
        entry = msgspec.json.decode(header[key], type=_HeaderEntry)
        start, end = entry.data_offsets
        if entry.dtype not in _SAFETENSORS_DTYPES:
            raise ValueError(f"{key} has the dtype {entry.dtype}, which no operator takes")
        if not 0 <= start <= end <= data.size or min(entry.shape, default=0) < 0:
            raise ValueError(f"{key} lies outside the file, which may have been cut short")
        return data[start:end].view(dtype_named(_SAFETENSORS_DTYPES[entry.dtype]).numpy).reshape(entry.shape)

    return {key: partial(read, key) for key in header if key != "__metadata__"}


def _pt(file: Path) -> Tensors:
    """It is loaded again only if its time or size has changed."""
    status = file.stat()
    return _loaded_pt(file, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=8)
def _loaded_pt(file: Path, changed_at: int, size: int) -> Tensors:
    """A tensor within lists and dicts has a key such as `inputs.0`."""
    try:
        import torch
    except ImportError:
        raise ValueError("a .pt file needs PyTorch. Install it, or save the tensor as .safetensors or .npy") from None
    except (RuntimeError, OSError) as error:  # as torch_npu causes where CANN is not set up
        raise ValueError(f"a .pt file needs PyTorch, which cannot be imported: {error}") from None
    try:
        content = torch.load(file, map_location="cpu", weights_only=True)
    except (pickle.UnpicklingError, RuntimeError, LookupError):
        raise ValueError(
            "it is damaged, or holds more than tensors. Loading other objects could run code, so save only CPU tensors"
        ) from None

    def read(tensor: Any) -> Array:
        dtype = dtype_named(str(tensor.dtype))  # NumPy takes no bfloat16 from torch, so the bits travel as integers
        plain = tensor.detach().resolve_neg().to_dense()
        return plain.view(getattr(torch, f"int{8 * dtype.itemsize}")).numpy().view(dtype.numpy)

    found: dict[str, Callable[[], Array]] = {}
    level, seen = [("", content)], set()
    for _ in range(_MAX_NESTING):
        inner = []
        for key, value in level:
            if isinstance(value, torch.Tensor):
                found[key] = partial(read, value)
            elif isinstance(value, dict | list | tuple) and id(value) not in seen:
                seen.add(id(value))
                items = value.items() if isinstance(value, dict) else enumerate(value)
                inner += [(f"{key}.{name}" if key else str(name), item) for name, item in items]
        level = inner
    return found


_READERS: dict[str, Callable[[Path], Tensors]] = {
    ".npy": _npy,
    ".npz": _npz,
    ".safetensors": _safetensors,
    ".pt": _pt,
    ".pth": _pt,
}
