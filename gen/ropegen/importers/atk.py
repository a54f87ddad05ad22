"""The JSON files of ATK, the vendor's other test kit."""

from __future__ import annotations

from collections import Counter
from typing import Any

from ropegen.catalog import Catalog
from ropegen.errors import InputError, unknown
from ropegen.importers.calls import Spec, attribute_values, call_entry, data_between, plain_name
from ropegen.importers.drafts import Draft, Reading, real, shown, sizes
from ropegen.importers.operators import by_entry_point, inputs_of
from ropegen.model.dtype import DType, dtype_named
from ropegen.model.operator import Operator
from ropegen.model.parameter import Operand

_KINDS = ("tensor", "attr", "attrs", "attr_tuple")
_ABSENT = (None, "null", "default")


def read_atk(catalog: Catalog, cases: list[Any]) -> Reading:
    reading = Reading("an ATK JSON file")
    names = Counter(str(case.get("name")) for case in cases if isinstance(case, dict))
    for place, case in enumerate(cases):
        number = case.get("id") if isinstance(case, dict) else None
        label = f"item {place + 1}" if number is None else f"id {shown(number)}"
        with reading.row(label):
            if not isinstance(case, dict):
                raise InputError(f"a case is an object with aclnn_name and inputs, not {shown(case)}")
            name = case.get("name")
            if not name or names[str(name)] > 1:
                name = f"{name or 'case'}-{place + 1 if number is None else number}"
            notes: list[str] = []
            reading.drafts.append(Draft(label, {"name": str(name), **_entry(catalog, case, notes)}, notes))
    return reading


def _entry(catalog: Catalog, case: dict[str, Any], notes: list[str]) -> Spec:
    if not case.get("aclnn_name"):
        raise InputError("it has no aclnn_name")
    op = by_entry_point(catalog, "aclnn" + str(case["aclnn_name"]).strip().removeprefix("aclnn"))
    inputs = case.get("inputs")
    if not isinstance(inputs, list):
        raise InputError("its inputs must be a list of objects")
    tensors: dict[str, Any] = {}
    attributes: dict[str, Any] = {}
    for each in map(_joined, inputs):
        kind, name = str(each.get("type")).strip().lower(), str(each.get("name"))
        if kind not in _KINDS:
            raise InputError(unknown("type of input", kind, _KINDS))
        if name in tensors or name in attributes:
            raise InputError(f"two inputs have the name {shown(name)}")
        if kind == "tensor":
            tensors[name] = each
        else:
            attributes[name] = _only(each.get("range_values")) if kind == "attr" else each.get("range_values")
    specs = {name: _tensor(op.operands[name], each, notes) for name, each in _matched(op, tensors).items()}
    stated = {name: value for name, value in attributes.items() if value != "default"}
    return call_entry(catalog, op, specs, attribute_values(op, stated, notes), notes)


def _joined(given: Any) -> dict[str, Any]:
    """One input. ATK writes an array as a list with an object for each of its entries."""
    if isinstance(given, dict):
        return given
    if not (isinstance(given, list) and given and all(isinstance(each, dict) for each in given)):
        raise InputError("its inputs must be a list of objects")
    if given[0].get("type") == "tensor":
        raise InputError("no operator takes a list of tensors")
    values = [_only(each.get("range_values")) for each in given]
    return {**given[0], "type": "attrs", "range_values": _only(values) if values[0] in _ABSENT else values}


def _matched(op: Operator, given: dict[str, Any]) -> dict[str, Any]:
    """By name, or in the signature's order where the file has names of its own."""
    names = {plain_name(name): name for name in op.operands}
    if all(plain_name(name) in names for name in given):
        matched = {names[plain_name(name)]: each for name, each in given.items()}
    else:
        matched = dict(zip(op.operands, given.values(), strict=False))
    required = [name for name in inputs_of(op) if not op.operands[name].optional]
    if len(matched) < len(given) or any(name not in matched for name in required):
        raise InputError(f"its tensors are {shown(list(given))}, but the operator takes {', '.join(inputs_of(op))}")
    return {name: matched.get(name) for name in op.operands if name in matched or name in inputs_of(op)}


def _only(value: Any) -> Any:
    return value[0] if isinstance(value, list) and len(value) == 1 else value


def _tensor(operand: Operand, given: dict[str, Any] | None, notes: list[str]) -> Spec | None:
    if given is None:
        return None
    if "shape" not in given:
        raise InputError(f"{operand.name} has no shape")
    values = _only(given.get("range_values"))
    if given["shape"] is None or values == "null":
        return None
    shape = sizes(given["shape"], f"the shape of {operand.name}")
    if operand.optional and (shape, values) == ([1], "default"):
        return None
    dtype = dtype_named(str(given.get("dtype")).strip())
    if given.get("outlier_values"):
        notes.append(f"{operand.name}: the outliers {shown(given['outlier_values'])} were left out")
    data = None if operand.role == "out" else _data(values, dtype, operand, notes)
    return {"shape": shape, "dtype": dtype.name, "data": data}


def _data(values: Any, dtype: DType, operand: Operand, notes: list[str]) -> Any:
    name = operand.name
    if values in (None, "default"):
        return None
    if isinstance(values, dict) and values.get("name") == "nd":
        mean, std = (_middle(values.get(key), f"the {key} of {name}") for key in ("mean", "std"))
        notes.append(f"{name}: the mean and the deviation are the middles of their ranges")
        return None if operand.role == "index" else {"normal": [mean, std]}
    if isinstance(values, list) and len(values) != 2:
        raise InputError(f"the range of {name} must be [low, high] or one value, not {shown(values)}")
    return data_between(values if isinstance(values, list) else [values, values], dtype, operand, notes)


def _middle(value: Any, what: str) -> float:
    ends = value if isinstance(value, list) and value else [value]
    return sum(real(end, what) for end in ends) / len(ends)
