"""A call as the vendor's kits state it, to the entry that says the same."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

from ropegen.catalog import Catalog
from ropegen.errors import InputError, unknown
from ropegen.importers.drafts import real, shown, whole
from ropegen.importers.operators import core_twin, inputs_of
from ropegen.model.dtype import DType
from ropegen.model.operator import Operator
from ropegen.model.parameter import Attribute, Operand, Value

Spec = dict[str, Any]  # a tensor's long form, or the fields of an entry

_LEAST = -(2**53)  # of an attribute's whole numbers


def plain_name(name: str) -> str:
    """One spelling for `mode`, `rotary_mode` and `rotaryModeOptional`, or for `queryIn` and `queryRef`."""
    plain = name.strip().lower().replace("_", "")
    plain = plain.removesuffix("optional").removesuffix("ref").removeprefix("rotary")
    return plain.removesuffix("in") if name.strip().endswith(("In", "_in")) else plain  # but not the end of `sin`


def data_between(bounds: list[object], dtype: DType, operand: Operand, notes: list[str]) -> Any:
    """The recipe for values from the first bound to the second."""
    name = operand.name
    low, high = sorted(real(bound, f"the range of {name}") for bound in bounds)
    if operand.role == "index":
        notes.append(f"{name}: its values range over all rows of {operand.indexes}")
        return None
    if low == high or (math.isnan(low) and math.isnan(high)):
        return {"constant": low}
    if math.isnan(low) or math.isnan(high):
        notes.append(f"{name}: a range that ends in NaN became ordinary values with some NaN and Inf")
        return "nonfinite"
    if dtype.precision and max(-low, high) > dtype.largest:
        notes.append(f"{name}: the range from {low:g} to {high:g} was cut to what {dtype} holds")
        low, high = (min(max(bound, -dtype.largest), dtype.largest) for bound in (low, high))
    return None if (low, high) == (-1, 1) else {"uniform": [low, high]}


def attribute_values(op: Operator, given: Mapping[Any, object], notes: list[str]) -> dict[str, Value]:
    """The attributes by their fields, from a file's own names for them."""
    known = {}
    for each in op.attributes:
        known[plain_name(each.name)] = known[plain_name(each.field)] = each
    values: dict[str, Value] = {}
    for name, value in given.items():
        attribute = known.get(plain_name(str(name)))
        if attribute is None:
            raise InputError(unknown(f"attribute of {op}", str(name), [each.name for each in op.attributes]))
        if attribute.field in values:
            raise InputError(f"it gives the {attribute.field} twice")
        values[attribute.field] = _typed(attribute, value)
    for attribute in op.attributes:
        if attribute.field in values or attribute.fixed:
            continue
        if attribute.from_sizes:
            raise InputError(f"it gives no {attribute.name}, which has no default")
        notes.append(f"it gives no {attribute.name}, so {attribute.label(attribute.default)} was assumed")
    return values


def _typed(attribute: Attribute, value: object) -> Value:
    if value in (None, "null") and attribute.optional:
        return None
    if attribute.c_type == "array":
        entries = value if isinstance(value, list | tuple) else [value]
        return tuple(whole(entry, f"each entry of {attribute.name}", _LEAST) for entry in entries)
    if attribute.c_type == "bool":
        if value not in (True, False):
            raise InputError(f"{attribute.name} must be True or False, not {shown(value)}")
        return bool(value)
    if attribute.c_type == "double":
        return real(value, attribute.name)
    return value if isinstance(value, str) else whole(value, attribute.name, _LEAST)


def _written(attribute: Attribute, value: Value) -> Any:
    """By name where it has one. A wrong string stays wrong, as the operator would get it."""
    if isinstance(value, tuple):
        return list(value)
    if value in attribute.labels and attribute.c_type != "bool":
        return attribute.labels[value]
    return {"raw": value} if attribute.c_type == "string" and isinstance(value, str) else value


def call_entry(
    catalog: Catalog, op: Operator, tensors: dict[str, Spec | None], values: Mapping[str, Value], notes: list[str]
) -> Spec:
    """The fields of one call. What its tensors have in common is said once."""
    twin = core_twin(catalog, op, {name for name, spec in tensors.items() if spec is None})
    if twin is not op:
        notes.append(f"this is the same call as that of {op.name}; to go through that entry point, name it in `op`")
    op = twin
    tensors = {name: tensors[name] for name in op.operands if name in tensors}
    dtypes = [spec["dtype"] for name, spec in tensors.items() if spec and name in op.typed_by_call]
    if not dtypes:
        raise InputError("it has no tensors")
    entry: Spec = {"op": op.name, "dtype": dtypes[0]}
    entry |= {each.field: _written(each, values[each.field]) for each in op.attributes if each.field in values}
    drawn = [name for name in inputs_of(op) if op.operands[name].role != "index"]
    recipes = [spec.get("data") for name, spec in tensors.items() if spec and name in drawn]
    if recipes and recipes[0] and len(set(map(repr, recipes))) == 1:  # as text, because NaN is unequal to itself
        entry["data"] = recipes[0]
    for name, spec in tensors.items():
        if not _follows_its_model(op, name, tensors, entry):
            entry[name] = _shortened(op.operands[name], spec, entry) if spec else None
    return entry


def _shortened(operand: Operand, spec: Spec, entry: Spec) -> Any:
    """Without what the entry already says: often only the shape is left."""
    dtype = operand.dtype.name if operand.dtype else entry["dtype"]
    usual = {"dtype": dtype, "format": "ND", "offset": 0, "strides": None, "data": None}
    own = {key: value for key, value in spec.items() if key not in usual or value != usual[key]}
    if "data" in entry:
        own.pop("data", None)
    return own["shape"] if list(own) == ["shape"] else own


def _follows_its_model(op: Operator, name: str, tensors: dict[str, Spec | None], entry: Spec) -> bool:
    """Whether an output is just what a case file would make of it if it were not mentioned."""
    operand, spec = op.operands[name], tensors[name]
    model = tensors.get(operand.like)
    if operand.role != "out" or not spec or not model:
        return False
    return bool(_shortened(operand, spec, entry) == model["shape"] and model["dtype"] == entry["dtype"])
