"""How a call's memory reaches a Python function: as NumPy views, or as torch tensors on a device."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np

from ropecheck.protocol.backend import CannotStart, Job
from ropecheck.protocol.observation import CallAborted
from ropegen.data.memory import views
from ropegen.model.dtype import Array


class TensorAdapter:
    """Views of the shared arena itself."""

    kind: Any = np.ndarray
    restart_after_error = False  # whether an exception may leave a device in a bad state

    def __str__(self) -> str:
        return "NumPy"

    @contextmanager
    def tensors(self, job: Job, arena: Array) -> Iterator[Mapping[str, Any]]:
        """The call's tensors. When the block ends, the arena holds whatever was done to them."""
        with np.errstate(all="ignore"):
            yield views(job.step.call, job.placement.buffers(arena))

    def wait(self) -> None:
        """Until the work that the function queued is done."""

    def copy(self, tensor: Any) -> Any:
        return tensor.copy()


class TorchAdapter(TensorAdapter):
    """The whole arena goes to the device and back, so gaps and guard bands are checked there too."""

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
            raise CannotStart(f"it asks for torch tensors on {device!r}, which gave {error!r}") from None
        self.torch = torch
        self.kind = torch.Tensor

    def __str__(self) -> str:
        return f"torch {self.torch.__version__} on {self.device.type}"

    @contextmanager
    def tensors(self, job: Job, arena: Array) -> Iterator[Mapping[str, Any]]:
        host = self.torch.from_numpy(arena)
        try:
            memory = host.to(self.device)
        except RuntimeError as error:
            raise CallAborted("error", f"the inputs could not be put on the device: {error}", fatal=True) from None
        tensors = {}
        for name, tensor in job.step.call.present.items():
            start = job.placement.slots[tensor.buffer].start // tensor.dtype.itemsize
            typed = memory.view(getattr(self.torch, tensor.dtype.name))
            tensors[name] = typed.as_strided(tensor.shape, tensor.strides, start + tensor.offset)
        with self.torch.no_grad():
            yield tensors
        try:
            self.wait()  # a function that refused may have queued work first
            if memory is not host:
                host.copy_(memory)
        except RuntimeError as error:
            raise CallAborted(
                "error", f"the results could not be fetched from the device: {error}", fatal=True
            ) from None

    def wait(self) -> None:
        if self.restart_after_error:
            getattr(self.torch, self.device.type).synchronize()

    def copy(self, tensor: Any) -> Any:
        return tensor.clone()
