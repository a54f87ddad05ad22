"""From one combination of fields to the calls that it means on a chip."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from ropegen.casefiles.fields import AXES, MAX_STEPS, Fields, Written, merged
from ropegen.casefiles.views import VIEWS
from ropegen.data.indices import check_indices
from ropegen.data.userfiles import stored_values
from ropegen.errors import InputError
from ropegen.model.call import LAYOUTS, Call, Shape, Tensor, Value, dense_strides
from ropegen.model.case import JUNK, Data, Step
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator
from ropegen.model.parameter import LAYOUT, Attribute, Operand
from ropegen.model.rule import ACCEPT, Codes, Expectation, derive, refusal
from ropegen.numerics.expected import has_result
from ropegen.syntax.expressions import FUNCTIONS, Expression

MAX_TENSOR_BYTES = 64 << 30

_UNIFORM = Data()
_DEFAULT_SIZES = {"B": "1", "S": "1", "N": "1", "T": "B * S"}
_SHAPING = frozenset(("shape", "layout", "table", *AXES))


class Sizes(dict[str, int]):
    """The sizes and symbols of one call, each worked out when it is first needed."""

    def __init__(self, op: Operator, fields: Fields, chip: Chip) -> None:
        self["1"] = 1
        self.op = op
        self.fields = fields
        self.chip = chip
        self.chip_matters = False
        self.pending: set[str] = set()

    def __missing__(self, name: str) -> int:
        expression = self.fields.get(name)
        if expression is None or (value := expression.constant) is None:
            if name in FUNCTIONS:
                raise KeyError(name)  # so that it is looked up among the functions next
            if name in self.pending:
                raise InputError(f"{name} is defined through itself")
            self.pending.add(name)
            value = expression(self) if expression else self._implied(name)
        self[name] = value
        return value

    def _implied(self, name: str) -> int:
        if name == "S" and "T" in self.fields:
            return self["T"] // max(1, self["B"])
        for attribute in self.op.attributes:
            implied = self._implied_by(attribute)
            if name in implied:
                return implied[name]
        if default := _DEFAULT_SIZES.get(name) or self.op.sizes.get(name):
            return Expression(default)(self)
        if name == "D" or "dtype" not in self.fields:
            missing = "D, or a shape for each tensor," if name == "D" else "dtype"
            raise InputError(f"{missing} is missing")
        if name == "itemsize":
            return int(self.fields["dtype"].itemsize)
        self.chip_matters = True
        symbol = self.op.symbols.get(name)
        return symbol(self, self.fields["dtype"], self.chip) if symbol else int(getattr(self.chip, name))

    def _implied_by(self, attribute: Attribute) -> Mapping[str, int]:
        """The sizes that follow from an attribute's written value. A value that is being worked out implies none."""
        if not attribute.to_sizes or attribute.field not in self.fields or attribute.field in self.pending:
            return {}
        return attribute.to_sizes(self.attribute(attribute))

    def attribute(self, attribute: Attribute) -> Value:
        if attribute.field not in self.fields:
            if not attribute.from_sizes:
                return attribute.default
            if "D" not in self.fields:
                raise InputError(f"{attribute.field} is missing; give it, or give D")
            return attribute.from_sizes(self)
        written = self.fields[attribute.field]
        if not isinstance(written, list | Expression):
            return written
        self.pending.add(attribute.field)
        value = tuple([entry(self) for entry in written]) if isinstance(written, list) else written(self)
        self.pending.discard(attribute.field)
        return value


class Plan:
    """The calls of one combination. Unless `chip_matters`, they serve every chip."""

    def __init__(self, op: Operator, fields: Fields, chip: Chip, seed: int) -> None:
        self.steps: list[tuple[Step, Written | None]] = []
        sizes = Sizes(op, fields, chip)
        scopes = [sizes]
        if "where" not in fields or fields["where"](sizes):
            scopes += [Sizes(op, merged(fields, change), chip) for change in fields.get("sequence", ())]
            self.steps = [(_step(scope, seed), scope.fields.get("expect")) for scope in scopes[1:] or scopes]
        if (repeat := fields.get("repeat", 1)) > 1:
            if repeat * len(self.steps) > MAX_STEPS:
                raise InputError(f"more than the limit of {MAX_STEPS} calls in one case")
            self.steps += [
                (step._replace(junk=JUNK[(JUNK.index(step.junk) + turn) % 2]), written)
                for turn in range(1, repeat)
                for step, written in self.steps
            ]
        self.chip_matters = any(scope.chip_matters for scope in scopes)

    def on(self, chip: Chip) -> tuple[Step, ...]:
        """The steps with their expectations on `chip`."""
        steps = []
        for step, written in self.steps:
            expect = derive(step.call, chip)
            if written:
                derived, expect = expect, _overridden(step.call, expect, written)
                if expect.kind != derived.kind or not set(expect.codes) <= set(derived.codes):
                    step = step._replace(overrules=derived)
            steps.append(step if expect is ACCEPT else step._replace(expect=expect))
        return tuple(steps)


def _overridden(call: Call, derived: Expectation, written: Written) -> Expectation:
    if written.kind != "reject" and derived.kind == "reject" and not has_result(call):
        raise InputError(
            f"`expect: {written.kind}` needs a call with a result, but this breaks {', '.join(derived.rules)}"
        )
    if written.kind == "accept":
        return Expectation("accept", derived.rules)
    if written.codes:
        return refusal(written.kind, derived.rules, [Codes(written.codes)])
    if derived.codes:
        return derived._replace(kind=written.kind)
    return refusal(written.kind, (), [rule.codes for rule in call.op.rules])


def _step(sizes: Sizes, seed: int) -> Step:
    op, fields = sizes.op, sizes.fields
    specs = {name: _spec(operand, fields) for name, operand in op.operands.items()}
    attrs = {attribute.name: sizes.attribute(attribute) for attribute in op.attributes}
    tensors: dict[str, Tensor | None] = {}
    for name, spec in specs.items():
        tensors[name] = None if spec is None else _tensor(op.operands[name], spec, sizes, attrs)
    call = Call(op, tensors, attrs, _layout(op, fields, specs))
    views = fields.get("view", ())
    for named in views:
        chosen = {n: t for n in named.tensors if (t := tensors[n]) and t.shape and "strides" not in (specs[n] or ())}
        if chosen:
            letters = max([op.shaped_as(name).axes for name in chosen], key=len) or call.layout
            tensors.update(zip(chosen, VIEWS[named.view].arrange(list(chosen.values()), letters), strict=True))
    placed = any(spec and ("strides" in spec or "buffer" in spec or "offset" in spec) for spec in specs.values())
    if views or placed:
        check_memory(call)
    check_defined(call)
    data = _data(call, specs, fields.get("data", _UNIFORM))
    view = "_".join([named.label for named in views]) or ("explicit" if placed else "dense")
    seed = (fields.get("seed", seed) + fields.get("draw", 0)) % (1 << 64)
    return Step(call, ACCEPT, seed, data, fields.get("junk", "nan"), fields.get("shift", 0), view)


def _data(call: Call, specs: dict[str, Fields | None], recipe: Data) -> dict[str, Data]:
    """Where each input gets its values. The case's recipe is not for row numbers."""
    data: dict[str, Data] = {}
    for name, spec in specs.items():
        role = call.op.operands[name].role
        if spec is None or role == "out":
            continue
        source = data[name] = spec.get("data", _UNIFORM if role == "index" else recipe)
        if source.file:
            stored_values(source.file, call.tensor(name))
        if role == "index":
            check_indices(call, name, source)
    return data


def _layout(op: Operator, fields: Fields, specs: dict[str, Fields | None]) -> str:
    """The letters of the axes. Explicit shapes have none, unless the case or the call names a layout."""
    shape = (specs[op.typed_by_call[0]] or {}).get("shape")
    if shape is None or "layout" in fields or LAYOUT in op.attributes or len(op.layouts) == 1:
        return LAYOUT.labels.get(fields.get("layout", LAYOUTS[op.layouts[0]]), "")
    return "TND" if len(shape) == 3 else ""


def _spec(operand: Operand, fields: Fields) -> Fields | None:
    """What the case says of a tensor, with what it takes over from the tensor that it is like."""
    own: Fields | None = fields.get(operand.name, None if operand.null_by_default else {})
    model = fields.get(operand.like)
    if own is None or not model or not _SHAPING.isdisjoint(own):
        return own
    inherited = _SHAPING if operand.name in fields else _SHAPING | {"dtype"}
    return {key: value for key, value in model.items() if key in inherited} | own


def _tensor(operand: Operand, spec: Fields, sizes: Sizes, attrs: Mapping[str, Value]) -> Tensor:
    dtype = spec.get("dtype") or operand.dtype or sizes.fields.get("dtype")
    if dtype is None:
        raise InputError("dtype is missing")
    model = sizes.op.shaped_as(operand.name)
    if "shape" in spec:
        shape = tuple([size(sizes) for size in spec["shape"]])
    elif model.shape:
        shape = model.shape(_with_own_sizes(model, spec, sizes), attrs)
    else:
        shape = _shape(model, spec, sizes)
    if shape and min(shape) < 0:
        raise InputError(f"{operand.name} has a negative size: {list(shape)}")
    tensor = Tensor(operand.name, dtype, shape, dense_strides(shape))
    if shape and max(shape[0], 1) * tensor.strides[0] * dtype.itemsize > MAX_TENSOR_BYTES:
        raise InputError(f"{operand.name} {list(shape)} is larger than the limit of {MAX_TENSOR_BYTES >> 30} GiB")
    if not spec:
        return tensor
    strides = tuple([stride(sizes) for stride in spec["strides"]]) if "strides" in spec else tensor.strides
    offset = spec["offset"](sizes) if "offset" in spec else 0
    if len(strides) != len(shape):
        raise InputError(f"{operand.name} has {len(shape)} dimensions but {len(strides)} strides")
    if not all(0 <= number <= MAX_TENSOR_BYTES for number in (offset, *strides)):
        raise InputError(
            f"{operand.name}'s strides and offset must lie between 0 and the limit of {MAX_TENSOR_BYTES:,}"
        )
    return Tensor(spec.get("buffer", operand.name), dtype, shape, strides, offset, spec.get("format", "ND"))


def _with_own_sizes(operand: Operand, spec: Fields, sizes: Sizes) -> Sizes:
    """The sizes for a tensor with a shape of its own, with those that the case changes for it alone."""
    changed = {operand.sizes.get(axis, axis): Expression(str(spec[axis](sizes))) for axis in AXES if axis in spec}
    if not changed:
        return sizes
    sizes.chip_matters = True  # it may, through the copy
    return Sizes(sizes.op, sizes.fields | changed, sizes.chip)


def _shape(operand: Operand, spec: Fields, sizes: Sizes) -> Shape:
    fields = sizes.fields
    table: str = spec["table"] if "table" in spec else fields.get("table", sizes.op.table)
    layout: int = spec["layout"] if "layout" in spec else fields.get("layout", LAYOUTS[sizes.op.layouts[0]])
    names, axes = _size_names(operand, table), LAYOUT.labels.get(layout, "BSND")
    if not spec:
        return tuple([sizes[names[axis]] for axis in axes])

    def size(axis: str) -> int:
        if axis in spec:
            return int(spec[axis](sizes))
        return size("B") * size("S") if axis == "T" and ("B" in spec or "S" in spec) else sizes[names[axis]]

    return tuple(map(size, axes))


@cache
def _size_names(operand: Operand, table: str) -> dict[str, str]:
    """The size that each axis takes, which is "1" where a table does not vary."""
    varying = table + "D" if operand.table else "BSND"
    names = {axis: operand.sizes.get(axis, axis) if axis in varying else "1" for axis in "BSND"}
    return names | {"T": "T" if "S" in varying else "1"}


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
        for other in tensors if operand.in_place else ():
            if other != name and tensor.overlaps(tensors[other]):
                raise InputError(f"{name} is written in place but overlaps {other} in the buffer {tensor.buffer}")
