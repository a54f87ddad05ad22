"""Hypotheses in which the kernel computed the right formula at the wrong addresses."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from math import log2, prod

import numpy as np

from ropecheck.diagnosis.formulas import table_choices
from ropecheck.diagnosis.sample import Hypothesis, Sample, addresses
from ropegen.model.call import Tensor, dense_strides
from ropegen.model.dtype import Array

_SEARCHED = 4096  # table rows, for each bad row

Misreading = Callable[[Tensor], Tensor]


def misread_views(sample: Sample) -> Iterator[Hypothesis]:
    """Each misreading of a view: on every tensor, on some, and when only reading or only writing."""
    call, output = sample.call, sample.expected.name
    if all(tensor.contiguous and not tensor.offset for tensor in call.present.values()):
        return
    reads = [sample.expected.input_names, sample.values, *table_choices(sample), ()]
    tried = set()
    for cause, how, misread in _misreadings(sample):
        wrong = {name: misread(call.tensor(name)) for name in (*sample.expected.input_names, output)}
        wrong = {name: tensor for name, tensor in wrong.items() if _reach(tensor) != _reach(call.tensor(name))}
        for names in reads:
            for written in dict.fromkeys((None, wrong.get(output))):
                read = {name: wrong[name] for name in names if name in wrong}
                key = (tuple((name, _reach(tensor)) for name, tensor in read.items()), written and _reach(written))
                if (read or written) and key not in tried:
                    tried.add(key)
                    if written and not _accounts_for(sample, read, written):
                        continue
                    acts = [f"{' and '.join(read)} read"] * bool(read) + [f"{output} written"] * bool(written)
                    results = written and sample.read(written, sample.rows, sample.columns, sample.seen.after)
                    yield Hypothesis(cause, f"{' and '.join(acts)} {how}", sample.wired(sample.wiring, read), results)


def _accounts_for(sample: Sample, read: Mapping[str, Tensor], written: Tensor) -> bool:
    """Whether each bad element is untouched, or holds what would land on it. Right rows elsewhere prove nothing."""
    left = addresses(sample.output, sample.rows, sample.columns) - written.offset
    index = np.zeros_like(sample.index)
    for axis in np.argsort(written.strides)[::-1]:
        index[:, axis] = np.clip(left // max(written.strides[axis], 1), 0, written.shape[axis] - 1)
        left = left - index[:, axis] * written.strides[axis]
    landed = sample.wired(sample.wiring, read, dict.fromkeys(sample.expected.input_names, index[:, :-1]), index[:, -1])
    return bool((sample.untouched | ((left == 0) & sample.near(landed, sample.results))).all())


def _reach(tensor: Tensor) -> tuple[int, ...]:
    """What decides its addresses."""
    return (tensor.offset, *(stride for size, stride in zip(tensor.shape, tensor.strides, strict=True) if size > 1))


def _misreadings(sample: Sample) -> Iterator[tuple[str, str, Misreading]]:
    yield "offset", "from the buffer's start", lambda t: t._replace(offset=0)
    yield "strides", "as if dense", lambda t: t._replace(strides=dense_strides(t.shape))
    yield (
        "strides",
        "as if dense from the buffer's start",
        lambda t: t._replace(strides=dense_strides(t.shape), offset=0),
    )
    letters = sample.call.axes(sample.expected.name)
    for axis in range(-len(letters), 0):
        for dense in (True, False):
            yield "strides", f"as if dense on {letters[axis]}", partial(_packed, axis, dense)
    for name, model in sample.call.present.items():
        yield "strides", f"with the strides of {name}", partial(_like, model)


def _packed(axis: int, dense: bool, tensor: Tensor) -> Tensor:
    """One stride worked out from the sizes: of a dense tensor, or from the next axis's real stride."""
    if -axis > len(tensor.shape):
        return tensor
    strides = list(tensor.strides)
    strides[axis] = (
        dense_strides(tensor.shape)[axis] if dense or axis == -1 else strides[axis + 1] * tensor.shape[axis + 1]
    )
    return tensor._replace(strides=tuple(strides))


def _like(model: Tensor, tensor: Tensor) -> Tensor:
    alike = len(model.shape) == len(tensor.shape) and sum(a != b for a, b in zip(model.shape, tensor.shape)) <= 1  # noqa: B905
    return tensor._replace(strides=model.strides) if alike else tensor


def nearby_table_rows(sample: Sample) -> Iterator[Hypothesis]:
    """The simplest slips of a table's index. They may reach past its ends."""
    letters = sample.call.axes(sample.expected.name)
    for table in map(sample.call.tensor, sample.tables[:1]):
        for axis in range(-len(table.shape) + 1, 0):
            letter = letters[axis - 1]
            slips = {f"always index 0 of {letter}": (0, 0), f"one too far on {letter}": (1, 1)}
            slips[f"one too early on {letter}"] = (1, -1)
            for detail, (factor, step) in slips.items() if table.shape[axis - 1] > 1 else ():
                rows = sample.rows.copy()
                rows[:, axis] = rows[:, axis] * factor + step
                yield Hypothesis(
                    "table-row", detail, sample.wired(sample.wiring, rows=dict.fromkeys(sample.tables, rows))
                )


def any_table_rows(sample: Sample) -> Iterator[Hypothesis]:
    """Search the table, for each bad row, for the row that the kernel used."""
    _, starts = np.unique(sample.places // sample.expected.width, return_index=True)
    groups = np.split(np.arange(len(sample.places)), starts[1:])
    for names in table_choices(sample) if sample.tables else ():
        shape = sample.call.tensor(names[0]).shape[:-1]
        shape = (1,) * (sample.rows.shape[1] - len(shape)) + shape
        rows = sample.rows.copy()
        for group in groups if prod(shape) > 1 else ():
            if (found := _search(sample, names, shape, group)) is None:
                break
            rows[group] = found
        else:
            used, own = (np.minimum(row, np.array(shape) - 1).tolist() for row in (rows[0], sample.rows[0]))
            detail = f"row {used} of {' and '.join(names)} where {own} belongs, for example"
            cost = len(groups) * log2(min(prod(shape), _SEARCHED))
            yield Hypothesis(
                "table-row", detail, sample.wired(sample.wiring, rows=dict.fromkeys(names, rows)), cost=cost
            )


def _search(sample: Sample, names: Sequence[str], shape: tuple[int, ...], group: Array) -> Array | None:
    """A table row that gives all these elements of one output row."""
    rows = _candidates(shape, np.minimum(sample.rows[group[0]], np.array(shape) - 1))
    for element in group[np.argsort(-np.nan_to_num(sample.error_ratios[group], posinf=0))]:
        column = sample.columns[element]
        p, q, r, s = factors = [
            sample.read(sample.call.tensor(name), rows, source[column]) * signs[column]
            if name in names
            else own[element]
            for (name, source, signs), own in zip(sample.wiring, sample.factors, strict=True)
        ]
        result = sample.results[element]
        kept = sample.near(factors, result) & (np.isfinite(p * q + r * s) | ~np.isfinite(result))
        if len(rows := rows[kept]) <= 1:
            break
    return rows[0] if len(rows) else None


def _candidates(shape: tuple[int, ...], own: Array) -> Array:
    """Every row of a small table. Of a large one: its first rows, the neighbours, and those on the same axes."""
    total = prod(shape)
    places = np.arange(min(total, _SEARCHED))
    if total > _SEARCHED:
        at, reach = int(np.ravel_multi_index(tuple(own), shape)), _SEARCHED // 4
        steps = np.arange(-reach, reach)
        lines = [at + steps[abs(steps) < min(size, 64)] * prod(shape[axis + 1 :]) for axis, size in enumerate(shape)]
        halved = at % (1 << np.arange(32)), at >> np.arange(8)
        places = np.concatenate([places[:reach], at + steps, *lines, *halved]) % total
    return np.stack(np.unravel_index(places, shape), axis=-1)
