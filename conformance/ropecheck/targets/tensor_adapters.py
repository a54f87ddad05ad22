"""How a call's memory reaches a Python function: as NumPy views, or as torch tensors on a device.

The programs that `repro` writes use a copy of this file, so it imports nothing of ropecheck's.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np

Memory = np.ndarray[Any, Any]  # bytes


class DeviceError(Exception):
    """The device failed outside the function under test."""


class View(NamedTuple):
    """Where a tensor lies in a call's memory."""

    dtype: str
    shape: tuple[int, ...]
    strides: tuple[int, ...]  # in elements
    start: int  # in bytes

    def of(self, memory: Memory) -> Memory:
        dtype = numpy_dtype(self.dtype)
        if 0 in self.shape:
            return np.empty(self.shape, dtype)
        strides = [stride * dtype.itemsize for stride in self.strides]
        return np.ndarray(self.shape, dtype, memory.data, self.start, strides)


@cache
def numpy_dtype(name: str) -> np.dtype[Any]:
    return np.dtype(import_module("ml_dtypes").bfloat16 if name == "bfloat16" else name)


def as_numpy(tensor: Any) -> Memory:
    """An array with the values of a torch tensor, or of anything that NumPy takes."""
    if not hasattr(tensor, "detach"):
        return np.asarray(tensor)
    integers = getattr(import_module("torch"), f"int{8 * tensor.element_size()}")  # NumPy takes no bfloat16 from torch
    bits = tensor.detach().cpu().view(integers).numpy()
    return bits.view(numpy_dtype(str(tensor.dtype).removeprefix("torch.")))


class TensorAdapter:
    """Views of the memory itself."""

    kind: Any = np.ndarray
    restart_after_error = False  # whether an exception may leave a device in a bad state
    memory_errors: tuple[type[BaseException], ...] = (MemoryError,)

    def __str__(self) -> str:
        return "NumPy"

    @contextmanager
    def tensors(self, views: Mapping[str, View], memory: Memory) -> Iterator[Mapping[str, Any]]:
        """The call's tensors. When the block ends, the memory holds whatever was done to them."""
        with np.errstate(all="ignore"):
            yield {name: view.of(memory) for name, view in views.items()}

    def wait(self) -> None:
        """Until the work that the function queued is done."""


class TorchAdapter(TensorAdapter):
    """The whole memory goes to the device and back, so gaps and guard bands are checked there too."""

    def __init__(self, device: str, number: int) -> None:
        try:
            import torch

            if device.startswith("npu"):
                import torch_npu  # noqa: F401 (it registers the device)
            self.device = torch.device(device if ":" in device or device == "cpu" else f"{device}:{number}")
            self.restart_after_error = self.device.type != "cpu"
            if self.restart_after_error:
                getattr(torch, self.device.type).set_device(self.device)
        except Exception as error:
            raise DeviceError(f"it asks for torch tensors on {device!r}, which gave {error!r}") from None
        self.torch = torch
        self.kind = torch.Tensor
        self.memory_errors = (MemoryError, torch.cuda.OutOfMemoryError)  # the one class for every kind of device

    def __str__(self) -> str:
        return f"torch {self.torch.__version__} on {self.device.type}"

    @contextmanager
    def tensors(self, views: Mapping[str, View], memory: Memory) -> Iterator[Mapping[str, Any]]:
        on_host = self.torch.from_numpy(memory)
        try:
            on_device = on_host.to(self.device)
        except RuntimeError as error:
            raise DeviceError(f"the inputs could not be put on the device: {error}") from None
        tensors = {}
        for name, view in views.items():
            typed = on_device.view(getattr(self.torch, view.dtype))
            tensors[name] = typed.as_strided(view.shape, view.strides, view.start // typed.element_size())
        with self.torch.no_grad():
            yield tensors
        try:
            self.wait()  # a function that refused may have queued work first
            if on_device is not on_host:
                on_host.copy_(on_device)
        except RuntimeError as error:
            raise DeviceError(f"the results could not be fetched from the device: {error}") from None

    def wait(self) -> None:
        if self.restart_after_error:
            getattr(self.torch, self.device.type).synchronize()
