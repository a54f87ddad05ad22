"""How PyTorch users reach an operator. The operator's module states it, so the target needs to know none by name."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from ropegen.errors import InputError, unknown
from ropegen.model.call import Call, Tensor, Value, dense_strides
from ropegen.model.parameter import Attribute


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


class TorchRoute(NamedTuple):
    function: str  # in the module torch_npu. It returns the operands of the role `out`, in their order
    arguments: Callable[[Call, Mapping[str, Any], TorchBuild], TorchArguments]  # from the call's tensors by name
    # The way back: all parameters but those of the role `out`, or None if torch_npu calls another entry point.
    parameters: Callable[[TorchCall, TorchBuild], Parameters | None]
    signature: TorchSignature


def name_of(call: Call, attribute: Attribute) -> str:
    """torch_npu takes attributes by name, and replaces or refuses an unknown one."""
    value = call.attrs[attribute.name]
    if value not in attribute.labels:
        raise NotExpressible(f"torch_npu takes only a {attribute.field} that has a name")
    return attribute.labels[value]


def value_named(made: TorchCall, keyword: str, values: Mapping[str, Value]) -> Value:
    """The value that a keyword's word stands for. The first is the default, and torch_npu refuses other words."""
    word = made.arguments.get(keyword) or next(iter(values))
    if word not in values:
        raise InputError(unknown(keyword, word, values))
    return values[word]


def require_one_dtype(call: Call) -> None:
    if len({tensor.dtype for tensor in call.present.values()}) > 1:
        raise NotExpressible("torch_npu would cast all tensors to one dtype")


def cast_like(tensor: Tensor, other: Tensor) -> Tensor:
    """What torch_npu passes on, where it casts a tensor to another's dtype."""
    if tensor.dtype is other.dtype:
        return tensor
    return Tensor(f"{tensor.buffer}_cast_{tensor.offset}", other.dtype, tensor.shape, dense_strides(tensor.shape))
