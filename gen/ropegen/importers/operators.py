"""Which operator a foreign file means. It is found by what the operators' records say, and never by a name here."""

from __future__ import annotations

from collections.abc import Sequence

from ropegen.catalog import Catalog
from ropegen.errors import InputError
from ropegen.importers.drafts import shown
from ropegen.model.operator import Operator

FUSED_ROLES = ("value", "value", "cos", "sin")


def inputs_of(op: Operator) -> list[str]:
    return [name for name, operand in op.operands.items() if operand.role != "out"]


def outputs_of(op: Operator) -> list[str]:
    return [name for name, operand in op.operands.items() if operand.written]


def operators_with_roles(catalog: Catalog, roles: Sequence[str]) -> list[Operator]:
    """Those whose inputs have these roles, in this order."""
    return [op for op in catalog.operators if _input_roles(op) == list(roles)]


def _input_roles(op: Operator) -> list[str]:
    return [op.operands[name].role for name in inputs_of(op)]


def fused_operator(catalog: Catalog) -> Operator:
    """The core operator that rotates query and key in one call."""
    return _fullest([op for op in operators_with_roles(catalog, FUSED_ROLES) if op.core], "the fused operator")


def by_entry_point(catalog: Catalog, name: str) -> Operator:
    return _fullest([op for op in catalog.operators if name.lower() in (op.name.lower(), op.short)], name)


def by_kernel(catalog: Catalog, name: str) -> Operator:
    """From the operator type, with capitals or with underscores."""
    kernel = name.lower().replace("_", "")
    return _fullest([op for op in catalog.operators if op.kernel and op.kernel.lower() == kernel], name)


def by_torch_function(catalog: Catalog, name: str) -> Operator:
    """A function of torch_npu; or, for an operator that it lacks, one that has the name of a Python target's."""
    function = name.rpartition(".")[2]
    in_torch_npu = [op for op in catalog.operators if op.torch and op.torch.function == function]
    target_function = function.replace("_backward", "_grad")
    elsewhere = [op for op in catalog.operators if not op.torch and op.function == target_function]
    return _fullest(in_torch_npu or elsewhere, name)


def _fullest(operators: list[Operator], name: str) -> Operator:
    """Of the entry points to one kernel, the one with the most arguments can state any call."""
    if not operators:
        raise InputError(f"{shown(name)} is not an operator that ropecheck covers")
    return max(operators, key=lambda op: len(op.signature))


def core_twin(catalog: Catalog, op: Operator, absent: set[str]) -> Operator:
    """The core operator that makes the same call, if `op` only adds optional tensors to it and these are absent."""
    added = {name for name in absent if op.operands[name].optional}
    used = [part.name for part in op.signature if part.name not in added]
    for other in catalog.operators:
        if other.core and other.kernel == op.kernel and [part.name for part in other.signature] == used:
            return other
    return op
