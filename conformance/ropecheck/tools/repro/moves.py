"""The ways to make a case simpler. Each changes all calls of a sequence alike, and keeps their expectations."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from ropegen.casefiles.build import check_memory
from ropegen.casefiles.views import VIEWS
from ropegen.errors import InputError
from ropegen.model.case import Case, Data, Step
from ropegen.model.chip import Chip
from ropegen.model.derivation import derive
from ropegen.model.operator import Call
from ropegen.model.parameter import Operand, Value
from ropegen.model.tensor import Shape, Tensor, dense_strides
from ropegen.numerics.expected import has_result

_PLAIN_DATA = (Data("index"), Data())  # the easiest to read first
_DRAWN_ROLES = ("value", "cos", "sin", "cos_sin", "matrix")  # row numbers stay as they are
_PLAIN_VIEWS = ("offset", "padded", "heads", "prefix", "transposed", "columns")

Change = Callable[[Step], Step]


class Dimension(NamedTuple):
    """An axis that has one size in several tensors."""

    axis: str
    size: int
    tensors: tuple[str, ...]

    def resized(self, case: Case, size: int) -> Case | None:
        def resize(call: Call, name: str, tensor: Tensor) -> Tensor:
            shape = list(tensor.shape)
            for place, axis in enumerate(_axes(call, name)):
                if (axis, shape[place]) == (self.axis, self.size):
                    shape[place] = size
            return _reshaped(tensor, tuple(shape))

        return _applied(case, _of_tensors(self.tensors, resize))


def dimensions(case: Case) -> list[Dimension]:
    """The longest first. Each comes for all tensors that have it, for their values and tables, and for each alone."""
    owners: dict[tuple[str, int], dict[str, Operand]] = {}
    for step in case.steps:
        for name, tensor in step.call.present.items():
            for axis, size in zip(_axes(step.call, name), tensor.shape, strict=True):
                owners.setdefault((axis, size), {})[name] = step.call.op.operands[name]
    found = []
    for (axis, size), operands in sorted(owners.items(), key=lambda item: -item[0][1]):
        tables = tuple(name for name, operand in operands.items() if operand.table)
        values = tuple(name for name in operands if name not in tables)
        groups = [tuple(operands), values, tables]
        for name, operand in operands.items():
            if operand.like not in operands:  # a tensor that is like another changes with it
                groups.append((name, *(other for other in operands if operands[other].like == name)))
                groups.append((name,))
        found += [Dimension(axis, size, group) for group in dict.fromkeys(groups) if group and size > 1]
    return found


def shorter_sequences(case: Case, keep_last_call: bool) -> Iterator[Case]:
    """Each call alone, each two neighbours, the first half, and then the sequence without each of its calls."""
    steps = case.steps
    shorter = [*((step,) for step in steps), *pairwise(steps), steps[: len(steps) // 2]]
    shorter += [steps[:at] + steps[at + 1 :] for at in reversed(range(len(steps)))]
    for each in shorter:
        if 0 < len(each) < len(steps) and (each[-1] is steps[-1] or not keep_last_call):
            yield case._replace(steps=each)


def simplifications(case: Case) -> Iterator[Case]:
    """Cases with plainer views, addresses, data or arguments. The largest changes come first."""
    names = tuple(dict.fromkeys(name for step in case.steps for name in step.call.tensors))
    views: list[Change] = [
        _of_tensors(names, _dense),
        *(_of_tensors((name,), change) for name in names for change in (_dense, _unshared, _unshifted)),
        *(_of_tensors((name,), partial(_compact, view)) for name in names for view in _PLAIN_VIEWS),
    ]
    changes: list[Change] = [
        *(partial(_with_other_views, change) for change in views),
        lambda step: step._replace(shift=0),
        lambda step: step._replace(fence=None),
        lambda step: step._replace(junk="nan"),
        *(partial(_plainer_data, data, roles) for data in _PLAIN_DATA for roles in (_DRAWN_ROLES, ("value",))),
        _one_batch,
        _half_as_wide,
    ]
    yield from filter(None, (_applied(case, change) for change in changes))


def _applied(case: Case, change: Change) -> Case | None:
    """Nothing, if the change does nothing, or gives a call that cannot take the place of the old one."""
    steps = tuple(map(change, case.steps))
    if steps == case.steps:
        return None
    if all(_can_replace(old, new, case.chip) for old, new in zip(case.steps, steps, strict=True)):
        return case._replace(steps=steps)
    return None


def _can_replace(old: Step, new: Step, chip: Chip) -> bool:
    call = new.call
    try:
        check_memory(call)
    except InputError:
        return False
    if derive(call, chip) != derive(old.call, chip) or call.op.undefined(call):
        return False
    if new.fence and not call.can_fence(new.fence.tensor):
        return False
    from_files = [name for name, data in new.data.items() if data.file]
    indexed = [call.op.operands[name].indexes for name in from_files]  # a file's row numbers must stay within them
    for name in (*from_files, *indexed):
        if name in call.present and call.tensor(name).shape != old.call.tensor(name).shape:
            return False
    return new.expect.kind == "reject" or has_result(call)


def _of_tensors(names: tuple[str, ...], change: Callable[[Call, str, Tensor], Tensor]) -> Change:
    def changed(step: Step) -> Step:
        call = step.call
        new = {name: change(call, name, tensor) for name, tensor in call.present.items() if name in names}
        return step._replace(call=call._replace(tensors=call.tensors | new))

    return changed


def _axes(call: Call, name: str) -> list[str]:
    """The letters of a tensor's axes; without them, places counted from the end, as broadcasting aligns them."""
    in_layout = [tensor for other, tensor in call.present.items() if not call.op.shaped_as(other).shape]
    if all(len(tensor.shape) == len(call.layout) for tensor in in_layout):
        return call.axes(name)
    return [str(place) for place in range(-len(call.tensor(name).shape), 0)]


def _reshaped(tensor: Tensor, shape: Shape) -> Tensor:
    """A dense tensor stays dense, and a view keeps its strides."""
    dense = tensor.strides == dense_strides(tensor.shape)
    return tensor._replace(shape=shape, strides=dense_strides(shape) if dense else tensor.strides)


def _dense(call: Call, name: str, tensor: Tensor) -> Tensor:
    return tensor._replace(buffer=name, strides=dense_strides(tensor.shape), offset=0)


def _unshared(call: Call, name: str, tensor: Tensor) -> Tensor:
    return tensor._replace(buffer=name)


def _unshifted(call: Call, name: str, tensor: Tensor) -> Tensor:
    return tensor._replace(offset=0)


def _compact(view: str, call: Call, name: str, tensor: Tensor) -> Tensor:
    """A named view in its place, if that takes less memory."""
    (arranged,) = VIEWS[view].arrange([_dense(call, name, tensor)], call.layout)
    return arranged if arranged.extent < tensor.extent else tensor


def _with_other_views(change: Change, step: Step) -> Step:
    """The name of the views changes too, since waivers and --supports go by it."""
    changed = change(step)
    if changed == step:
        return step
    is_dense = all(tensor == _dense(changed.call, name, tensor) for name, tensor in changed.call.present.items())
    return changed._replace(view="dense" if is_dense else "explicit")


def _plainer_data(plain: Data, roles: tuple[str, ...], step: Step) -> Step:
    as_plain = _PLAIN_DATA[: _PLAIN_DATA.index(plain)]
    replaced = {}
    for name, data in step.data.items():
        if data not in as_plain and step.call.op.operands[name].role in roles:
            replaced[name] = plain
    return step._replace(data={**step.data, **replaced})


def _one_batch(step: Step) -> Step:
    """The same number of tokens, in one batch."""
    call = step.call
    names = tuple(name for name in call.present if {"B", "S"} <= set(_axes(call, name)))
    if not names:
        return step
    first = dict(zip(_axes(call, names[0]), call.tensor(names[0]).shape, strict=True))
    batches, positions = first["B"], first["S"]

    def merge(call: Call, name: str, tensor: Tensor) -> Tensor:
        sizes = dict(zip(_axes(call, name), tensor.shape, strict=True))
        if sizes["S"] == positions and (positions > 1 or sizes["B"] > 1):
            sizes["S"] = batches * positions
        sizes["B"] = 1
        return _reshaped(tensor, tuple(sizes.values()))

    return _of_tensors(names, merge)(step) if batches > 1 else step


def _half_as_wide(step: Step) -> Step:
    """Where attributes count columns, as a head size or a slice does, they must shrink together with the rows."""
    call = step.call
    halved: dict[str, Value] = {}
    for attribute in call.op.attributes:
        value = call.attrs[attribute.name]
        if isinstance(value, tuple):
            halved[attribute.name] = tuple(entry // 2 for entry in value)
        elif attribute.from_sizes and type(value) is int:
            halved[attribute.name] = value // 2
    if not halved:
        return step

    def halve(call: Call, name: str, tensor: Tensor) -> Tensor:
        return _reshaped(tensor, (*tensor.shape[:-1], (tensor.shape[-1] + 1) // 2)) if tensor.shape else tensor

    names = tuple(name for name, operand in call.op.operands.items() if operand.role != "index")
    return _of_tensors(names, halve)(step._replace(call=call._replace(attrs=call.attrs | halved)))
