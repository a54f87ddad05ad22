"""How PyTorch users reach an operator. The operator's module states it, so the target needs to know none by name."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from ropegen.model.parameter import Value
from ropegen.model.tensor import Tensor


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
    caveat: str = ""  # how the call may differ from the one that was asked for


class TorchCall(NamedTuple):
    """A call that a program made, with each of torch's tensors described as a Tensor."""

    arguments: Mapping[str, Any]  # by their names in torch_npu; one that this release lacks is absent
    needing_grad: Collection[str]


Parameters = Mapping[str, Tensor | Value]  # by their names in the C signature


class TorchSignature(NamedTuple):
    """The arguments of a function in the newest torch_npu."""

    tensors: tuple[str, ...]  # in their order
    keywords: Mapping[str, Any]  # the others, each with its default or None
    optional: tuple[str, ...] = ()  # tensors that may be None
