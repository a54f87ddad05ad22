"""A case as an explicit case file, which reads back to the same calls and bytes whatever --seed says."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import yaml

from ropegen.casefiles.entries import FORMAT
from ropegen.casefiles.matrix import slug
from ropegen.model.call import Tensor, Value, dense_strides
from ropegen.model.case import Case, Data, Step
from ropegen.model.chip import Chip
from ropegen.model.parameter import Attribute
from ropegen.model.rule import derive

Mapping = dict[str, Any]


def write_case(path: Path, case: Case) -> None:
    """The id stays the same if it has no matrix values; else they join its name."""
    entry: Mapping = {"name": slug(case.id.partition("/")[2].replace("/", "-"))}
    calls = [_call(step, case.chip, path.parent) for step in case.steps]
    if any("expect" in call for call in calls):  # which would be wrong on other chips
        entry["chips"] = case.chip.id
    entry |= calls[0] if len(calls) == 1 else {"sequence": calls}
    content = {"format": FORMAT, "op": case.op.name, "cases": [entry]}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump(content, default_flow_style=None, sort_keys=False, width=120), "utf-8")


def _call(step: Step, chip: Chip, folder: Path) -> Mapping:
    call = step.call
    fields: Mapping = {"dtype": call.dtype.name} if call.dtype else {}
    mixed = any(t.dtype is not (call.op.operands[name].dtype or call.dtype) for name, t in call.present.items())
    fields |= {"layout": call.layout} if call.layout else {}
    fields |= {each.field: _attribute(each, call.attrs[each.name]) for each in call.op.attributes if not each.fixed}
    for name, tensor in call.tensors.items():
        fields[name] = None
        if tensor:
            spec = _tensor(name, tensor) | _data(step.data.get(name, Data()), folder)
            if mixed:
                spec["dtype"] = tensor.dtype.name
            fields[name] = spec if len(spec) > 1 else spec["shape"]
    fields["seed"] = step.seed
    fields |= {"junk": step.junk} if step.junk != "nan" else {}
    fields |= {"shift": step.shift} if step.shift else {}
    return fields | _expect(step, chip)


def _attribute(attribute: Attribute, value: Value) -> Any:
    if isinstance(value, tuple):
        return list(value)
    if value is None or (not attribute.names and attribute.c_type != "string"):
        return value
    return attribute.labels.get(value, {"raw": value})


def _tensor(name: str, tensor: Tensor) -> Mapping:
    spec: Mapping = {"shape": list(tensor.shape)}
    spec |= {"strides": list(tensor.strides)} if tensor.strides != dense_strides(tensor.shape) else {}
    usual = {"offset": 0, "buffer": name, "format": "ND"}
    return spec | {key: getattr(tensor, key) for key, value in usual.items() if getattr(tensor, key) != value}


def _data(data: Data, folder: Path) -> Mapping:
    if data.file:
        return {"file": os.path.relpath(data.file, folder)}
    if data.args:
        return {"data": {data.recipe: list(data.args)}}
    return {} if data == Data() else {"data": data.recipe}


def _expect(step: Step, chip: Chip) -> Mapping:
    """Nothing where the rules say as much, but for a refusal, which must always be meant."""
    expect, derived = step.expect, derive(step.call, chip)
    if expect == derived and expect.kind != "reject":
        return {}
    if expect.kind == "accept" or (expect.codes, expect.documented) == (derived.codes, derived.documented):
        return {"expect": expect.kind}
    return {"expect": [expect.kind, *expect.codes] if expect.codes == expect.documented else expect.kind}
