"""A call as the vendor's kits state it, to the entry that says the same."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from ropegen.catalog import operator_named
from ropegen.errors import InputError, unknown
from ropegen.importers.drafts import real, shown, whole
from ropegen.model.dtype import DType
from ropegen.model.operator import Attribute, Operator

Spec = dict[str, Any]  # a tensor's long form

# Entry points that make a covered call when their one extra tensor is absent.
_EXTENDED = {"aclnnrotarypositionembeddingv2": ("aclnnRotaryPositionEmbedding", "rotate")}


class Api(NamedTuple):
    op: Operator
    extra: str = ""  # a tensor between the inputs and the outputs, which must be absent

    @property
    def inputs(self) -> list[str]:
        names = [name for name, operand in self.op.operands.items() if operand.role != "out"]
        return [*names, self.extra] if self.extra else names

    @property
    def tensors(self) -> list[str]:
        """In the order of the C signature."""
        return list(dict.fromkeys([*self.inputs, *self.op.operands]))


def api_named(name: str) -> Api:
    covered, extra = _EXTENDED.get(name.lower(), (name, ""))
    try:
        return Api(operator_named(covered), extra)
    except InputError:
        raise InputError(f"{shown(name)} is not an operator that ropecheck covers") from None


def plain_name(name: str) -> str:
    """One spelling for `rotaryMode`, `rotary_mode` and `rotaryModeOptional`, or for `query` and `queryRef`."""
    return name.strip().lower().replace("_", "").removesuffix("optional").removesuffix("ref")


def data_between(bounds: list[object], dtype: DType, name: str, notes: list[str]) -> Any:
    """The recipe for values from the first bound to the second."""
    low, high = sorted(real(bound, f"the range of {name}") for bound in bounds)
    if low == high or (math.isnan(low) and math.isnan(high)):
        return {"constant": low}
    if math.isnan(low) or math.isnan(high):
        notes.append(f"{name}: a range that ends in NaN became ordinary values with some NaN and Inf")
        return "nonfinite"
    if dtype.precision and max(-low, high) > dtype.largest:
        notes.append(f"{name}: the range from {low:g} to {high:g} was cut to what {dtype} holds")
        low, high = (min(max(bound, -dtype.largest), dtype.largest) for bound in (low, high))
    return None if (low, high) == (-1, 1) else {"uniform": [low, high]}


def call_entry(api: Api, tensors: dict[str, Spec | None], attrs: Mapping[Any, object], notes: list[str]) -> Spec:
    """The fields of one call. What its tensors have in common is said once."""
    if tensors.pop(api.extra, None) is not None:
        raise InputError(f"it passes a `{api.extra}` tensor, which ropecheck does not cover")
    present = [spec for spec in tensors.values() if spec]
    if not present:
        raise InputError("it has no tensors")
    entry: Spec = {"op": api.op.name, "dtype": present[0]["dtype"], **_attributes(api.op, attrs, notes)}
    recipes = [spec.get("data") for name, spec in tensors.items() if spec and name in api.inputs]
    usual = {"dtype": entry["dtype"], "format": "ND", "offset": 0, "strides": None, "data": None}
    if recipes and recipes[0] and len(set(map(repr, recipes))) == 1:
        entry["data"] = recipes[0]
    for name, spec in tensors.items():
        own = {key: value for key, value in (spec or {}).items() if key not in usual or value != usual[key]}
        if "data" in entry:
            own.pop("data", None)
        entry[name] = own["shape"] if list(own) == ["shape"] else own or None
        model = tensors.get(api.op.operands[name].like)
        if name not in api.inputs and model and (entry[name], entry["dtype"]) == (model["shape"], model["dtype"]):
            del entry[name]
    return entry


def _attributes(op: Operator, attrs: Mapping[Any, object], notes: list[str]) -> Spec:
    known = {plain_name(name): each for each in op.attributes for name in (each.name, each.field)}
    fields: Spec = {}
    for name, value in attrs.items():
        if (attribute := known.get(plain_name(str(name)))) is None:
            raise InputError(unknown(f"attribute of {op}", str(name), [each.name for each in op.attributes]))
        if attribute.field in fields:
            raise InputError(f"it gives the {attribute.field} twice")
        fields[attribute.field] = _value(attribute, value)
    for each in op.attributes:
        if each.field not in fields and not each.fixed:
            notes.append(f"it gives no {each.name}, so {each.label(each.default)} was assumed")
    return {each.field: fields[each.field] for each in op.attributes if each.field in fields}


def _value(attribute: Attribute, value: object) -> Any:
    """By name where it has one. A wrong string stays wrong, as the operator would get it."""
    if not isinstance(value, str):
        number = whole(value, attribute.name, -(2**53))
        return attribute.labels.get(number, number)
    return {"raw": value} if isinstance(attribute.default, str) and value not in attribute.labels else value
