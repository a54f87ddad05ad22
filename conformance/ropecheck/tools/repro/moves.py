"""The ways to make a case simpler. Each changes all calls of a sequence alike, and keeps their expectations."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from ropegen.casefiles.build import check_memory
from ropegen.casefiles.views import VIEWS
from ropegen.errors import InputError
from ropegen.model.call import Call, Shape, Tensor, dense_strides
from ropegen.model.case import Case, Data, Step
from ropegen.model.rule import derive
from ropegen.numerics.expected import has_result

_PLAIN_DATA = (Data("index"), Data())  # the easiest to read first
_PLAIN_VIEWS = ("offset", "padded", "heads", "prefix", "transposed", "columns")

Change = Callable[[Step], Step]


class Dimension(NamedTuple):
    """An axis that has one size in several tensors."""

    axis: str
    size: int
    tensors: tuple[str, ...]

    def resized(self, case: Case, size: int) -> Case | None:
        def resize(call: Call, name: str, tensor: Tensor) -> Tensor:
            pairs = zip(_axes(call, name), tensor.shape, strict=True)
            return _reshaped(tensor, tuple(size if pair == (self.axis, self.size) else pair[1] for pair in pairs))

        return _applied(case, _of_tensors(self.tensors, resize))


def dimensions(case: Case) -> list[Dimension]:
    """The longest first. Each comes for all tensors that have it, for their values and tables, and for each alone."""
    owners: dict[tuple[str, int], dict[str, None]] = {}
    for step in case.steps:
        for name, tensor in step.call.present.items():
            for axis, size in zip(_axes(step.call, name), tensor.shape, strict=True):
                owners.setdefault((axis, size), {})[name] = None
    found = []
    for (axis, size), names in sorted(owners.items(), key=lambda item: -item[0][1]):
        tables = tuple(name for name in names if case.op.operands[name].table)
        groups = (tuple(names), tuple(name for name in names if name not in tables), tables, *zip(names))
        found += [Dimension(axis, size, group) for group in dict.fromkeys(groups) if group and size > 1]
    return found


def simplifications(case: Case) -> Iterator[Case]:
    """Cases with fewer calls, or plainer views, addresses or data. The boldest come first."""
    steps = case.steps
    if len(steps) > 1:
        shorter = [*zip(steps), *pairwise(steps), steps[: len(steps) // 2]]
        shorter += [steps[:at] + steps[at + 1 :] for at in reversed(range(len(steps)))]
        yield from (case._replace(steps=each) for each in shorter if len(each) < len(steps))
    names = tuple(case.op.operands)
    changes: list[Change] = [
        _of_tensors(names, _dense),
        *(_of_tensors((name,), change) for name in names for change in (_dense, _unshared, _unshifted)),
        *(_of_tensors((name,), partial(_compact, view)) for name in names for view in _PLAIN_VIEWS),
        lambda step: step._replace(shift=0),
        lambda step: step._replace(junk="nan"),
        *(partial(_plainer_data, data) for data in _PLAIN_DATA),
        _one_batch,
    ]
    yield from filter(None, (_applied(case, change) for change in changes))


def _applied(case: Case, change: Change) -> Case | None:
    """Nothing, if the change does nothing, or gives a call with another expectation or none."""
    steps = tuple(map(change, case.steps))
    for old, new in zip(case.steps, steps, strict=True):
        try:
            check_memory(new.call)
        except InputError:
            return None
        from_files = [name for name, data in new.data.items() if data.file]
        if (
            derive(new.call, case.chip) != derive(old.call, case.chip)
            or not (new.expect.kind == "reject" or has_result(new.call))
            or any(new.call.tensor(name).shape != old.call.tensor(name).shape for name in from_files)
        ):
            return None
    return None if steps == case.steps else case._replace(steps=steps)


def _of_tensors(names: tuple[str, ...], change: Callable[[Call, str, Tensor], Tensor]) -> Change:
    def changed(step: Step) -> Step:
        call = step.call
        new = {name: change(call, name, tensor) for name, tensor in call.present.items() if name in names}
        return step._replace(call=call._replace(tensors=call.tensors | new))

    return changed


def _axes(call: Call, name: str) -> list[str]:
    """The layout's letters; without them, places counted from the end, as broadcasting aligns them."""
    if all(len(tensor.shape) == len(call.layout) for tensor in call.present.values()):
        return list(call.layout)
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


def _plainer_data(plain: Data, step: Step) -> Step:
    already = _PLAIN_DATA[: _PLAIN_DATA.index(plain)]
    return step._replace(data={name: data if data in already else plain for name, data in step.data.items()})


def _one_batch(step: Step) -> Step:
    """The same number of tokens, in one batch."""
    present = step.call.present
    if not present or not {"B", "S"} <= set(axes := _axes(step.call, first := next(iter(present)))):
        return step
    batches, positions = (present[first].shape[axes.index(axis)] for axis in "BS")

    def merge(call: Call, name: str, tensor: Tensor) -> Tensor:
        sizes = dict(zip(axes, tensor.shape, strict=True))
        varies = sizes["S"] == positions and (positions > 1 or sizes["B"] > 1)
        return _reshaped(tensor, tuple((sizes | {"B": 1, "S": batches * positions if varies else sizes["S"]}).values()))

    return _of_tensors(tuple(present), merge)(step) if batches > 1 else step
