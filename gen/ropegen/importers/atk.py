"""The JSON files of ATK, the vendor's other test kit."""

from __future__ import annotations

from collections import Counter
from typing import Any

from ropegen.errors import InputError, unknown
from ropegen.importers.calls import Api, Spec, api_named, call_entry, data_between, plain_name
from ropegen.importers.drafts import Draft, Reading, real, shown, sizes
from ropegen.model.dtype import DType, dtype_named

_KINDS = ("tensor", "attr")


def read_atk(cases: list[Any]) -> Reading:
    reading = Reading("an ATK JSON file")
    names = Counter(str(case.get("name")) for case in cases if isinstance(case, dict))
    for place, case in enumerate(cases):
        number = case.get("id") if isinstance(case, dict) else None
        with reading.row(label := f"item {place + 1}" if number is None else f"id {shown(number)}"):
            if not isinstance(case, dict):
                raise InputError(f"a case is an object with aclnn_name and inputs, not {shown(case)}")
            name = case.get("name")
            if not name or names[str(name)] > 1:
                name = f"{name or 'case'}-{place + 1 if number is None else number}"
            notes: list[str] = []
            reading.drafts.append(Draft(label, {"name": str(name), **_entry(case, notes)}, notes))
    return reading


def _entry(case: dict[str, Any], notes: list[str]) -> Spec:
    if not case.get("aclnn_name"):
        raise InputError("it has no aclnn_name")
    api = api_named("aclnn" + str(case["aclnn_name"]).strip().removeprefix("aclnn"))
    inputs = case.get("inputs")
    if not isinstance(inputs, list) or not all(isinstance(each, dict) for each in inputs):
        raise InputError("its inputs must be a list of objects")
    given: dict[str, dict[str, Any]] = {kind: {} for kind in _KINDS}
    for each in inputs:
        kind, name = str(each.get("type")).strip().lower(), str(each.get("name"))
        if kind not in _KINDS:
            raise InputError(unknown("type of input", kind, _KINDS))
        if name in given[kind]:
            raise InputError(f"two inputs have the name {shown(name)}")
        given[kind][name] = each
    tensors = {name: _tensor(api, name, each, notes) for name, each in _matched(api, given["tensor"]).items()}
    attrs = {name: _only(each.get("range_values")) for name, each in given["attr"].items()}
    return call_entry(api, tensors, {name: value for name, value in attrs.items() if value != "default"}, notes)


def _matched(api: Api, given: dict[str, Any]) -> dict[str, Any]:
    """By name, or in the signature's order where the file has names of its own."""
    named = {plain_name(name): each for name, each in given.items()}
    if not named.keys() <= set(api.tensors):
        named = dict(zip(api.tensors, given.values(), strict=False))
    if len(named) < len(given) or not named.keys() >= set(api.inputs) - {api.extra}:
        raise InputError(f"its tensors are {shown(list(given))}, but the operator takes {', '.join(api.inputs)}")
    return {name: named[name] for name in api.tensors if name in named}


def _only(value: Any) -> Any:
    return value[0] if isinstance(value, list) and len(value) == 1 else value


def _tensor(api: Api, name: str, given: dict[str, Any], notes: list[str]) -> Spec | None:
    if "shape" not in given:
        raise InputError(f"{name} has no shape")
    values = _only(given.get("range_values"))
    if given["shape"] is None or values == "null":
        return None
    shape = sizes(given["shape"], f"the shape of {name}")
    if name == api.extra and (shape, values) == ([1], "default"):
        return None
    dtype = dtype_named(str(given.get("dtype")).strip())
    if given.get("outlier_values"):
        notes.append(f"{name}: the outliers {shown(given['outlier_values'])} were left out")
    data = _data(values, dtype, name, notes) if name in api.inputs else None
    return {"shape": shape, "dtype": dtype.name, "data": data}


def _data(values: Any, dtype: DType, name: str, notes: list[str]) -> Any:
    if values in (None, "default"):
        return None
    if isinstance(values, dict) and values.get("name") == "nd":
        mean, std = (_middle(values.get(key), f"the {key} of {name}") for key in ("mean", "std"))
        notes.append(f"{name}: the mean and the deviation are the middles of their ranges")
        return {"normal": [mean, std]}
    if isinstance(values, list) and len(values) != 2:
        raise InputError(f"the range of {name} must be [low, high] or one value, not {shown(values)}")
    return data_between(values if isinstance(values, list) else [values, values], dtype, name, notes)


def _middle(value: Any, what: str) -> float:
    ends = value if isinstance(value, list) and value else [value]
    return sum(real(end, what) for end in ends) / len(ends)
