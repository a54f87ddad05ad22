"""How PyTorch users reach an operator. The operator's module states it, so the target needs to know none by name."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from ropegen.model.call import Call


class NotExpressible(Exception):
    """torch_npu cannot make this very call. The message says why, and the case is skipped."""


class TorchBuild(Protocol):
    """What a route may ask about the installed torch_npu and CANN."""

    @property
    def chip_id(self) -> str: ...

    def exports(self, entry_point: str) -> bool:
        """Whether torch_npu would find this aclnn entry point."""

    def takes(self, function: str, keyword: str) -> bool:
        """Whether this function of torch_npu has the keyword."""


class TorchArguments(NamedTuple):
    positional: Sequence[Any]
    keywords: Mapping[str, Any]


class TorchRoute(NamedTuple):
    function: str  # in the module torch_npu. It returns the operands of the role `out`, in their order
    arguments: Callable[[Call, Mapping[str, Any], TorchBuild], TorchArguments]  # from the call's tensors by name
