"""A case as an explicit case file, which reads back to the same calls and bytes whatever --seed says."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import yaml

from ropegen.casefiles.entries import FORMAT
from ropegen.casefiles.fields import MAX_STEPS, grammar_of, write_spec
from ropegen.casefiles.matrix import slug
from ropegen.casefiles.spec import CallSpec, StatedExpectation, TensorSpec
from ropegen.model.case import Case, Data, Step
from ropegen.model.chip import Chip
from ropegen.model.derivation import derive
from ropegen.model.parameter import LAYOUT
from ropegen.model.tensor import LAYOUTS, Tensor, dense_strides


def write_case(path: Path, case: Case) -> None:
    """The id stays the same if it has no matrix values; else they join its name.

    Calls that do not fit in one sequence, such as those of other operators, become entries before it.
    """
    name = slug(case.id.partition("/")[2].replace("/", "-"))
    *earlier, last = _sequences(case.steps)
    op = last[0].call.op
    entries = []
    for number, steps in enumerate(earlier, 1):
        heading = {"name": f"before-{number}", "op": steps[0].call.op.name}
        entries.append(heading | _entry(steps, case.chip, path.parent))
    entries.append({"name": name} | _entry(last, case.chip, path.parent))
    content = {"format": FORMAT, "op": op.name, "cases": entries}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump(content, default_flow_style=None, sort_keys=False, width=120), "utf-8")


def _sequences(steps: Sequence[Step]) -> list[list[Step]]:
    sequences: list[list[Step]] = []
    for step in steps:
        if sequences and sequences[-1][0].call.op is step.call.op and len(sequences[-1]) < MAX_STEPS:
            sequences[-1].append(step)
        else:
            sequences.append([step])
    return sequences


def _entry(steps: Sequence[Step], chip: Chip, folder: Path) -> dict[str, object]:
    calls = tuple(explicit_spec(step, chip, folder) for step in steps)
    spec = calls[0] if len(calls) == 1 else CallSpec(sequence=tuple(replace(call, fence=None) for call in calls))
    if any(call.expect for call in calls):  # which would be wrong on other chips
        spec = replace(spec, chips=frozenset([chip.id]))
    return write_spec(grammar_of(steps[0].call.op), spec)


def explicit_spec(step: Step, chip: Chip, folder: Path) -> CallSpec:
    """The spec of exactly this call. The paths of its tensor files start at `folder`."""
    call = step.call
    attributes = {each.field: call.attrs[each.name] for each in call.op.attributes if not each.fixed}
    layout = attributes.pop(LAYOUT.field, LAYOUTS.get(call.layout))
    assert layout is None or isinstance(layout, int)
    usual_dtypes = {name: operand.dtype or call.dtype for name, operand in call.op.operands.items()}
    mixed = any(tensor.dtype is not usual_dtypes[name] for name, tensor in call.present.items())
    tensors: dict[str, TensorSpec | None] = dict.fromkeys(call.tensors)
    for name, tensor in call.present.items():
        tensors[name] = _tensor(name, tensor, mixed, _data(step.data.get(name, Data()), folder))
    return CallSpec(
        dtype=call.dtype,
        layout=layout,
        attributes=attributes,
        tensors=tensors,
        seed=step.seed,
        junk=None if step.junk == "nan" else step.junk,
        shift=step.shift or None,
        expect=_expect(step, chip),
        fence=step.fence.tensor if step.fence and call.can_fence(step.fence.tensor) else None,
    )


def _tensor(name: str, tensor: Tensor, with_dtype: bool, data: Data | None) -> TensorSpec:
    return TensorSpec(
        shape=tensor.shape,
        strides=None if tensor.strides == dense_strides(tensor.shape) else tensor.strides,
        offset=tensor.offset or None,
        buffer=None if tensor.buffer == name else tensor.buffer,
        dtype=tensor.dtype if with_dtype else None,
        format=None if tensor.format == "ND" else tensor.format,
        data=data,
        key=data.key if data and data.key else None,
    )


def _data(data: Data, folder: Path) -> Data | None:
    if data.file:
        return data._replace(file=Path(os.path.relpath(data.file, folder)))
    return None if data == Data() else data


def _expect(step: Step, chip: Chip) -> StatedExpectation | None:
    """Nothing where the rules say as much, but for a refusal, which must always be meant."""
    expect, derived = step.expect, derive(step.call, chip)
    if expect == derived and expect.kind != "reject":
        return None
    if expect.kind == "accept" or (expect.codes, expect.documented) == (derived.codes, derived.documented):
        return StatedExpectation(expect.kind)
    return StatedExpectation(expect.kind, expect.codes if expect.codes == expect.documented else ())
