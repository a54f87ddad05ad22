"""A call of one of torch_npu's functions, to the call of the operator that it makes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ropegen.errors import InputError, unknown
from ropegen.importers.calls import Spec, attribute_values
from ropegen.importers.drafts import shown
from ropegen.model.dtype import dtype_named
from ropegen.model.operator import Operator
from ropegen.model.parameter import Value
from ropegen.model.tensor import Tensor, dense_strides
from ropegen.model.torch_route import NotExpressible, TorchCall


class _NewestBuild:
    """A torch_npu and a CANN that have everything."""

    chip_id = ""

    def exports(self, entry_point: str) -> bool:
        return True

    def takes(self, function: str, keyword: str) -> bool:
        return True


def operator_call(
    op: Operator, given: Mapping[str, Spec | None], keywords: Mapping[Any, object]
) -> tuple[dict[str, Spec | None], dict[str, Value]]:
    """The operator's inputs and attributes, from the function's. Every gradient is taken to be needed."""
    assert op.torch
    route, signature = op.torch, op.torch.signature
    for name, value in keywords.items():
        if name not in signature.keywords:
            raise InputError(unknown(f"argument of {route.function}", str(name), signature.keywords))
        if isinstance(signature.keywords[name], str) and not isinstance(value, str):
            raise InputError(f"{name} must be a name, not {shown(value)}")
    tensors = {name: _as_tensor(name, spec) if spec else None for name, spec in given.items()}
    for name in signature.tensors:
        if not tensors[name] and name not in signature.optional:
            raise InputError(f"{name} is missing, and torch has no null tensor")
    made = TorchCall({**signature.keywords, **keywords, **tensors}, needing_grad=list(given))
    try:
        parameters = route.parameters(made, _NewestBuild())
    except (NotExpressible, TypeError) as error:
        raise InputError(f"{route.function} would not make this call: {error}") from None
    assert parameters is not None
    specs = {name: _as_spec(value, given) for name, value in parameters.items() if name in op.operands}
    attributes = {name: value for name, value in parameters.items() if name not in op.operands}
    return specs, attribute_values(op, attributes, [])


def _as_tensor(name: str, spec: Spec) -> Tensor:
    shape = tuple(spec["shape"])
    strides = tuple(spec["strides"] or dense_strides(shape))
    return Tensor(name, dtype_named(spec["dtype"]), shape, strides, spec["offset"], spec["format"])


def _as_spec(tensor: Tensor | Value, given: Mapping[str, Spec | None]) -> Spec | None:
    """torch_npu may have cast it, into a buffer whose name begins with the original's."""
    if not isinstance(tensor, Tensor):
        return None
    matching = [name for name in given if tensor.buffer.startswith(name)]
    original = given[max(matching, key=len)] or {}
    strides = None if tensor.strides == dense_strides(tensor.shape) else list(tensor.strides)
    return original | {"dtype": tensor.dtype.name, "strides": strides, "offset": tensor.offset}
