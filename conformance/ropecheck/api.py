"""ropecheck in your own tests. A call is its operator's name and keyword arguments: arrays, None and attributes."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ropecheck.judge.tolerances import objection_to, standard_named
from ropecheck.judge.values import check_values
from ropecheck.targets.tensor_adapters import as_numpy
from ropegen.casefiles.build import check_defined
from ropegen.catalog import Catalog
from ropegen.data.indices import check_row_numbers
from ropegen.data.inputs import generate
from ropegen.data.memory import views
from ropegen.errors import InputError, unknown
from ropegen.model.case import Case, Step
from ropegen.model.chip import Chip
from ropegen.model.derivation import derive
from ropegen.model.dtype import Array, dtype_named
from ropegen.model.operator import Call, Operator
from ropegen.model.parameter import Attribute, CType, Value
from ropegen.model.rule import ACCEPT, Expectation
from ropegen.model.tensor import Tensor, dense_strides
from ropegen.numerics.expected import expected_outputs, has_result
from ropegen.numerics.golden import goldens
from ropegen.selection import Selection


def expectation(op: str, chip: str, **arguments: Any) -> Expectation:
    """Whether the chip must accept or reject the call, or may do either, with the rules and status codes."""
    catalog = Catalog.from_environment()
    call, _ = _call(catalog.operator(op), arguments)
    return derive(call, _chip(catalog, chip, call.op))


def golden(op: str, **arguments: Any) -> dict[str, Array]:
    """Each output's exact result, rounded once. The arguments are left as they are."""
    call, arrays = _computable(Catalog.from_environment().operator(op), arguments)
    return goldens(call, arrays)


def assert_conforms(op: str, chip: str, result: Any, *, tolerance: str = "bound", **arguments: Any) -> None:
    """Raise AssertionError unless `result` is right for the arguments as they were before the call.

    `result` is the output, or the outputs in order or by name.
    """
    __tracebackhide__ = True
    catalog = Catalog.from_environment()
    call, arrays = _computable(catalog.operator(op), arguments)
    on_chip = _chip(catalog, chip, call.op)
    standard = standard_named(tolerance)
    regions = expected_outputs(call)
    outputs = _outputs(call, arrays, result)
    objections = []
    for expected in regions:
        output, arithmetic = outputs[expected.name], on_chip.arithmetic(call.op, expected.dtype)
        values = check_values(expected, arrays, output, arithmetic)
        objections.append(objection_to(values, standard, arrays, output, arithmetic))
    for name, output in outputs.items():
        own = [expected.region for expected in regions if expected.name == name]
        if sum(region.tensor.size for region in own) < output.size:
            bits = call.tensor(name).dtype.bits
            changed = output.view(bits) != arrays[name].view(bits)
            for region in own:
                region.within(changed)[...] = False
            if changed.any():
                objections.append(f"the unrotated part of {name} changed")
    if any(objections):
        raise AssertionError("\n".join(filter(None, objections)) + _diagnosis(call, on_chip, arrays, outputs))


def _diagnosis(call: Call, chip: Chip, arrays: Mapping[str, Array], outputs: Mapping[str, Array]) -> str:
    """The lines on the cause and the region of wrong values, from dense copies of the arrays."""
    from ropecheck.diagnosis.explain import explain
    from ropecheck.judge.verdict import Criteria, judge_call
    from ropecheck.protocol.observation import Observation, Reply
    from ropecheck.run.examiner import result_of

    dense = {name: _dense_like(name, tensor) for name, tensor in call.present.items()}
    step = Step(call._replace(tensors=call.tensors | dense), ACCEPT, 0, {})
    before = {name: arrays[name].flatten().view(np.uint8) for name in dense}
    after = before | {name: output.flatten().view(np.uint8) for name, output in outputs.items()}
    verdict = judge_call(Observation(step, before, after, Reply(0)), chip, Criteria())
    verdict.message = ""
    result = result_of(Case("", chip, (step,)), verdict)
    explain(result, verdict, chip)
    return result.message


def _outputs(call: Call, arrays: Mapping[str, Array], result: Any) -> dict[str, Array]:
    """The judged outputs by name. A result in order may also hold those that are not judged."""
    regions = expected_outputs(call)
    names = list(dict.fromkeys(expected.name for expected in regions))
    if not isinstance(result, Mapping):
        given = result if isinstance(result, tuple | list) else [result]
        written = [name for name, operand in call.op.operands.items() if operand.written]
        if len(given) not in (len(names), len(written)):
            raise AssertionError(f"got {len(given)} outputs, expected {', '.join(names)}")
        result = dict(zip(written if len(given) == len(written) else names, given, strict=True))
    if not result.keys() >= set(names):
        raise AssertionError(f"got the outputs {', '.join(result)}, expected {', '.join(names)}")
    outputs = {name: as_numpy(result[name]) for name in names}
    for expected in regions:
        name, got, wanted = expected.name, outputs[expected.name], call.tensor(expected.name)
        if any(np.shares_memory(got, arrays[each]) for each in expected.input_names):
            raise InputError(f"the result {name} shares memory with an input: pass copies made before the call")
        if (got.shape, got.dtype) != (wanted.shape, wanted.dtype.numpy):
            raise AssertionError(f"{name} is {got.dtype}{list(got.shape)}, expected {wanted.dtype}{list(wanted.shape)}")
    return outputs


@dataclass(frozen=True)
class Sample:
    """One case on one chip, to parametrize a test over."""

    id: str
    op: str
    chip: str
    expect: Expectation
    _step: Step = field(repr=False)

    def arguments(self) -> dict[str, Any]:
        """Fresh arrays with their real strides, None for null tensors, and the attributes as the C call takes them."""
        call = self._step.call
        arrays = dict.fromkeys(call.tensors) | views(call, generate(self._step))
        return arrays | {each.field: call.attrs[each.name] for each in call.op.attributes}

    def __str__(self) -> str:
        return f"{self.id}[{self.chip}]"


def _names(given: str | int | Sequence[str | int]) -> tuple[str, ...]:
    """One name or several. A chip such as 950 may be given as a number."""
    return (str(given),) if isinstance(given, str | int) else tuple(map(str, given))


def cases(
    *paths: str | os.PathLike[str],
    chip: str | Sequence[str] = (),
    suite: str | None = None,
    op: str | Sequence[str] = (),
    dtype: str | Sequence[str] = (),
    layout: str | Sequence[str] = (),
    mode: str | Sequence[str] = (),
    max_bytes: int | None = None,
    keyword: str | None = None,
    valid_only: bool = False,
    seed: int = 0,
    supports: str | os.PathLike[str] | None = None,
) -> list[Sample]:
    """The built-in cases or those of `paths`, selected as on the command line. Arrays cannot express a sequence of
    calls or a format other than ND, so those cases are left out."""
    selection = Selection(
        paths=tuple(os.fspath(path) for path in paths),
        chips=_names(chip),
        suite=suite,
        ops=_names(op),
        dtypes=_names(dtype),
        layouts=_names(layout),
        modes=_names(mode),
        max_bytes=max_bytes,
        keyword=keyword,
        valid_only=valid_only,
        seed=seed,
        supports=None if supports is None else os.fspath(supports),
        catalog=Catalog.from_environment(),
    )
    return [
        Sample(case.id, case.op.name, case.chip.name, case.steps[0].expect, case.steps[0])
        for case in selection.cases()
        if len(case.steps) == 1 and all(tensor.format == "ND" for tensor in case.steps[0].call.present.values())
    ]


def _chip(catalog: Catalog, name: str, op: Operator) -> Chip:
    chip = catalog.chip(name)
    if not chip.has(op):
        raise InputError(f"the chip {chip.name} has no {op}")
    return chip


def _computable(op: Operator, arguments: Mapping[str, Any]) -> tuple[Call, dict[str, Array]]:
    call, arrays = _call(op, arguments)
    if not has_result(call):
        raise InputError(f"this call of {call.op} has no result: {call}. `expectation` names the rule that it breaks")
    return call, arrays


def _call(op: Operator, arguments: Mapping[str, Any]) -> tuple[Call, dict[str, Array]]:
    known = [*op.operands, *(attribute.field for attribute in op.attributes)]
    for key in arguments:
        if key not in known:
            raise InputError(unknown(f"argument of {op}", key, known))
    arrays = {key: as_numpy(arguments[key]) for key in op.operands if arguments.get(key) is not None}
    tensors: dict[str, Tensor | None] = dict.fromkeys(op.operands)
    origin = min((array.ctypes.data for array in arrays.values()), default=0) // 8 * 8
    tensors |= {key: _tensor(array, origin) for key, array in arrays.items()}
    for key, operand in op.operands.items():
        if key in arguments:
            continue
        model = tensors.get(operand.like)
        if operand.role == "out" and model:
            tensors[key] = _dense_like(key, model)
            arrays[key] = arrays[operand.like]  # only its shape and dtype are read
        elif not (operand.optional or (operand.role == "out" and operand.like)):
            raise InputError(f"{op} needs the argument {key}; pass None for a null tensor")
    for each in op.attributes:
        if each.from_sizes and each.field not in arguments:
            raise InputError(f"{op} needs the argument {each.field}")
    call = Call(
        op, tensors, {each.name: _value(each, arguments.get(each.field, each.default)) for each in op.attributes}
    )
    check_defined(call)
    for key, array in arrays.items():
        if op.operands[key].role == "index":
            check_row_numbers(call, key, array)
    return call, arrays


def _dense_like(buffer: str, model: Tensor) -> Tensor:
    return Tensor(buffer, model.dtype, model.shape, dense_strides(model.shape))


def _tensor(array: Array, origin: int) -> Tensor:
    """All of a process's arrays are views of one buffer, its memory, so the rules can see which ones overlap."""
    strides = tuple(stride // array.itemsize for stride in array.strides)
    return Tensor(
        "memory", dtype_named(array.dtype.name), array.shape, strides, (array.ctypes.data - origin) // array.itemsize
    )


def _value(attribute: Attribute, given: Any) -> Value:
    """A number may be given by its name. A string is passed as it stands, since its spelling is part of the call."""
    if given is None and attribute.optional:
        return None
    if isinstance(given, str) and attribute.names and attribute.c_type != "string":
        if given not in attribute.names:
            raise InputError(unknown(attribute.field, given, attribute.names))
        return attribute.names[given]
    what, convert = _ATTRIBUTE_TYPES[attribute.c_type]
    try:
        return convert(given)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"{attribute.field} takes {what}, not {given!r}") from None


def _whole(given: Any) -> int:
    if int(given) != given:
        raise ValueError(given)
    return int(given)


def _flag(given: Any) -> bool:
    if given not in (True, False):
        raise ValueError(given)
    return bool(given)


_ATTRIBUTE_TYPES: dict[CType, tuple[str, Callable[[Any], Value]]] = {
    "int": ("a whole number", _whole),
    "double": ("a number", float),
    "string": ("a string", str),
    "bool": ("True or False", _flag),
    "array": ("a list of whole numbers", lambda given: tuple(map(_whole, given))),
}
