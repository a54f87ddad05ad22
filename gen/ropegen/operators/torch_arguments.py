"""What the operators' routes through torch_npu have in common."""

from __future__ import annotations

from collections.abc import Mapping

from ropegen.errors import InputError, unknown
from ropegen.model.operator import Call
from ropegen.model.parameter import Attribute, Value
from ropegen.model.tensor import Tensor, dense_strides
from ropegen.model.torch_route import NotExpressible, TorchCall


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
