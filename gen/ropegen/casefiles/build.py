"""From a spec to the calls that it means on a chip."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

import xxhash

from ropegen.casefiles.fields import MAX_STEPS, spec_of
from ropegen.casefiles.sizes import Sizes
from ropegen.casefiles.spec import CallSpec, NamedView, StatedExpectation, TensorSpec, merged
from ropegen.casefiles.views import VIEWS
from ropegen.data.indices import check_indices, check_own_memory
from ropegen.data.userfiles import stored_dtype, stored_values
from ropegen.errors import InputError
from ropegen.model.case import JUNK, Data, Fence, Step
from ropegen.model.chip import Chip
from ropegen.model.derivation import derive
from ropegen.model.operator import Call, Operator
from ropegen.model.parameter import LAYOUT, Operand, Value
from ropegen.model.rule import ACCEPT, Codes, Expectation, refusal
from ropegen.model.tensor import Tensor, dense_strides
from ropegen.numerics.expected import expected_outputs, has_result

MAX_TENSOR_BYTES = 64 << 30

_UNIFORM = Data()
_PLAIN = TensorSpec()

TensorSpecs = Mapping[str, TensorSpec | None]


def seed_of(case_id: str, run_seed: int) -> int:
    """The seed of a case's data."""
    return xxhash.xxh64_intdigest(f"{run_seed}:{case_id}".encode())


def build(op: Operator, spec: CallSpec, chip: Chip, seed: int = 0) -> tuple[Step, ...]:
    """The calls with their expectations. There are none where the spec's `where` is false."""
    return CallPlan(op, spec, chip, seed).on(chip)


class CallPlan:
    """The calls of one spec, without their expectations. Unless `chip_matters`, they serve every chip."""

    def __init__(self, op: Operator, spec: CallSpec, chip: Chip, seed: int) -> None:
        self.steps: list[tuple[Step, StatedExpectation | None]] = []
        spec = _with_stored_dtypes(op, spec)
        sizes = Sizes(op, _with_variant(op, spec), chip)
        sizes_of_calls = [sizes]
        if spec.where is None or sizes.of(spec.where):
            if spec.sequence:
                sizes_of_calls = [Sizes(op, _with_variant(op, merged(spec, change)), chip) for change in spec.sequence]
            self.steps = [(_step(each, seed), each.spec.expect) for each in sizes_of_calls]
        if spec.repeat:
            self._repeat(spec.repeat)
        if spec.result and len(self.steps) > 1:
            raise InputError("a case with a `result` can make only one call")
        if spec.result:
            self.steps = [(_with_result(step, spec.result), stated) for step, stated in self.steps]
        self._fenced = spec.fence
        if spec.fence and self.steps:
            _check_fence([step.call for step, _ in self.steps], spec.fence)
        self.chip_matters = sizes.chip_matters or any(each.chip_matters for each in sizes_of_calls)

    def _repeat(self, times: int) -> None:
        """Each round has the other junk."""
        if times * len(self.steps) > MAX_STEPS:
            raise InputError(f"more than the limit of {MAX_STEPS} calls in one case")
        first_round = list(self.steps)
        for turn in range(1, times):
            for step, stated in first_round:
                junk = JUNK[(JUNK.index(step.junk) + turn) % len(JUNK)]
                self.steps.append((step._replace(junk=junk), stated))

    def on(self, chip: Chip) -> tuple[Step, ...]:
        """The steps with their expectations on `chip`."""
        steps = []
        for step, stated in self.steps:
            derived = derive(step.call, chip)
            expect = derived
            if stated:
                expect = _overridden(step.call, derived, stated)
                if expect.kind != derived.kind or not set(expect.codes) <= set(derived.codes):
                    step = step._replace(overrules=derived)
            if self._fenced and expect.kind != "reject":
                step = step._replace(fence=Fence(self._fenced, chip.slack))
            steps.append(step if expect is ACCEPT else step._replace(expect=expect))
        return tuple(steps)


def _with_stored_dtypes(op: Operator, spec: CallSpec) -> CallSpec:
    """Where the case states no dtype, each file's own counts, and the first of them is the call's."""
    if spec.dtype:
        return spec
    tensors, dtypes = dict(spec.tensors), []
    for name in op.typed_by_call:
        own = tensors.get(name)
        if not (own and own.data and own.data.file):
            continue
        dtype = own.dtype or stored_dtype(own.data)
        if dtype:
            tensors[name] = replace(own, dtype=dtype)
            dtypes.append(dtype)
    return replace(spec, dtype=dtypes[0], tensors=tensors) if dtypes else spec


def _with_result(step: Step, result: tuple[tuple[str, Data], ...]) -> Step:
    """A saved result can be judged only whole, and only against the very inputs that gave it."""
    call = step.call
    for name, source in step.data.items():
        if not source.file:
            raise InputError(f"{name} has no file, so it would be drawn at random, and `result` cannot be of that")
    for name, source in result:
        if name not in call.present:
            raise InputError(f"`result` names {name}, which is null")
        stored_values(source, call.tensor(name))
    outputs = expected_outputs(call) if has_result(call) else []
    for expected in outputs:
        if expected.name not in dict(result):
            raise InputError(f"`result` lacks the output {expected.name}")
    return step._replace(result=result)


def _check_fence(calls: list[Call], name: str) -> None:
    if len(calls) > 1:
        raise InputError("a case with a fence can make only one call, since a fault there ends the process")
    if not calls[0].can_fence(name):
        raise InputError(f"to be fenced, {name} must be dense, hold an element, and end where its buffer ends")


def _with_variant(op: Operator, spec: CallSpec) -> CallSpec:
    return merged(_variant(op, spec.variant), spec) if spec.variant else spec


@cache
def _variant(op: Operator, name: str) -> CallSpec:
    return spec_of(op, op.variants[name])


def _overridden(call: Call, derived: Expectation, stated: StatedExpectation) -> Expectation:
    if stated.kind != "reject" and derived.kind == "reject" and not has_result(call):
        raise InputError(
            f"`expect: {stated.kind}` needs a call with a result, but this breaks {', '.join(derived.rules)}"
        )
    if stated.kind == "accept":
        return Expectation("accept", derived.rules)
    if stated.codes:
        return refusal(stated.kind, derived.rules, [Codes(stated.codes)])
    if derived.codes:
        return derived._replace(kind=stated.kind)
    return refusal(stated.kind, (), [rule.codes for rule in call.op.rules])


def _step(sizes: Sizes, seed: int) -> Step:
    op, spec = sizes.op, sizes.spec
    specs = {name: _tensor_spec(operand, spec) for name, operand in op.operands.items()}
    attrs = {attribute.name: sizes.attribute(attribute) for attribute in op.attributes}
    tensors: dict[str, Tensor | None] = {}
    for name, own in specs.items():
        tensors[name] = None if own is None else _tensor(op.operands[name], own, sizes, attrs)
    call = Call(op, tensors, attrs, _layout(sizes, specs))
    views = spec.views or ()
    for view in views:
        tensors.update(_viewed(call, view, specs))
    placed = any(own and own.is_placed for own in specs.values())
    if views or placed:
        check_memory(call)
    check_defined(call)
    if spec.seed is not None:
        seed = spec.seed
    return Step(
        call,
        ACCEPT,
        seed=(seed + (spec.draw or 0)) % (1 << 64),
        data=_data(call, specs, spec.data or _UNIFORM),
        junk=spec.junk or "nan",
        shift=spec.shift or 0,
        view="_".join([view.label for view in views]) or ("explicit" if placed else "dense"),
    )


def _viewed(call: Call, named: NamedView, specs: TensorSpecs) -> dict[str, Tensor]:
    """The tensors that the view changes. One with strides of its own keeps them."""
    view = VIEWS[named.view]
    names = named.tensors or [name for name, operand in call.op.operands.items() if operand.role in view.roles]
    chosen = {}
    for name in names:
        tensor, own = call.tensors[name], specs[name]
        if tensor and own and tensor.shape and own.strides is None:
            chosen[name] = tensor
    if not chosen:
        return {}
    letters = max([call.op.shaped_as(name).axes for name in chosen], key=len) or call.layout
    return dict(zip(chosen, view.arrange(list(chosen.values()), letters), strict=True))


def _data(call: Call, specs: TensorSpecs, recipe: Data) -> dict[str, Data]:
    """Where each input gets its values. The case's recipe is not for row numbers."""
    data: dict[str, Data] = {}
    for name, own in specs.items():
        role = call.op.operands[name].role
        if own is None or role == "out":
            continue
        source = own.data or (_UNIFORM if role == "index" else recipe)
        data[name] = source
        if source.file:
            stored_values(source, call.tensor(name))
        if role == "index":
            check_indices(call, name, source)
    return data


def _layout(sizes: Sizes, specs: TensorSpecs) -> str:
    """The letters of the axes. Explicit shapes have none, unless the case or the operator names a layout."""
    op = sizes.op
    shape = (specs[op.typed_by_call[0]] or _PLAIN).shape
    if shape is None or sizes.spec.layout is not None or op.takes_layout or len(op.layouts) == 1:
        return LAYOUT.labels.get(sizes.layout, "")
    return "TND" if len(shape) == 3 else ""


def _tensor_spec(operand: Operand, spec: CallSpec) -> TensorSpec | None:
    """What the case says of a tensor, with what it takes over from the tensor that it is like."""
    own = spec.tensors.get(operand.name, None if operand.null_by_default else _PLAIN)
    model = spec.tensors.get(operand.like)
    if own is None or model is None or own.has_own_shape:
        return own
    taken: dict[str, Any] = {"shape": model.shape, "sizes": model.sizes, "layout": model.layout, "table": model.table}
    if operand.name not in spec.tensors:
        taken["dtype"] = model.dtype
    return replace(own, **taken)


def _tensor(operand: Operand, own: TensorSpec, sizes: Sizes, attrs: Mapping[str, Value]) -> Tensor:
    name = operand.name
    dtype = own.dtype or operand.dtype or sizes.spec.dtype
    if dtype is None:
        raise InputError("dtype is missing")
    shape = sizes.shape(sizes.op.shaped_as(name), own, attrs)
    if shape and min(shape) < 0:
        raise InputError(f"{name} has a negative size: {list(shape)}")
    strides = dense_strides(shape)
    if shape and max(shape[0], 1) * strides[0] * dtype.itemsize > MAX_TENSOR_BYTES:
        raise InputError(f"{name} {list(shape)} is larger than the limit of {MAX_TENSOR_BYTES >> 30} GiB")
    if own is _PLAIN:
        return Tensor(name, dtype, shape, strides)
    if own.strides is not None:
        strides = tuple([sizes.of(stride) for stride in own.strides])
    offset = sizes.of(own.offset or 0)
    if len(strides) != len(shape):
        raise InputError(f"{name} has {len(shape)} dimensions but {len(strides)} strides")
    if not all(0 <= number <= MAX_TENSOR_BYTES for number in (offset, *strides)):
        raise InputError(f"{name}'s strides and offset must lie between 0 and the limit of {MAX_TENSOR_BYTES:,}")
    return Tensor(own.buffer or name, dtype, shape, strides, offset, own.format or "ND")


def check_defined(call: Call) -> None:
    reason = call.op.undefined(call)
    if reason:
        raise InputError(f"{reason}; such a call has no defined result, so it is never sent")


def check_memory(call: Call) -> None:
    """Refuse views that are too large, or that overlap so that the call has no defined result."""
    tensors = call.present
    for name, tensor in tensors.items():
        operand = call.op.operands[name]
        if tensor.extent > MAX_TENSOR_BYTES:
            raise InputError(f"{name}'s buffer is larger than the limit of {MAX_TENSOR_BYTES >> 30} GiB")
        if operand.written and tensor.overlaps_itself():
            raise InputError(f"{name} is written but overlaps itself: strides {list(tensor.strides)}")
        if operand.role == "index":
            check_own_memory(call, name)
        if not operand.in_place:
            continue
        for other in tensors:
            if other != name and tensor.overlaps(tensors[other]):
                raise InputError(f"{name} is written in place but overlaps {other} in the buffer {tensor.buffer}")
