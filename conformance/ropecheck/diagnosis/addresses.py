"""Hypotheses in which the kernel computed the right formula at the wrong addresses."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from math import log2, prod

import numpy as np

from ropecheck.diagnosis.formulas import table_choices
from ropecheck.diagnosis.sample import Hypothesis, ProductSample, addresses
from ropegen.model.dtype import Array
from ropegen.model.tensor import Tensor, dense_strides

SEARCHED = 4096  # table rows, for each bad row

Misreading = Callable[[Tensor], Tensor]


def misread_views(sample: ProductSample) -> Iterator[Hypothesis]:
    """Each misreading of a view: on every tensor, on some, and when only reading or only writing."""
    if all(tensor.contiguous and not tensor.offset for tensor in sample.call.present.values()):
        return
    output = sample.expected.region
    reads = [list(sample.sources), sample.values, *table_choices(sample), ()]
    tried = set()
    for cause, how, misread in _misreadings(sample):
        wrong = {name: sample.tensor(name, misread(sample.whole(name))) for name in sample.sources}
        wrong = {name: tensor for name, tensor in wrong.items() if _reach(tensor) != _reach(sample.tensor(name))}
        wrong_output = output.of(misread(sample.call.tensor(output.name)))
        writes = [None] if _reach(wrong_output) == _reach(sample.output) else [None, wrong_output]
        for names, written in product(reads, writes):
            read = {name: wrong[name] for name in names if name in wrong}
            key = (tuple((name, _reach(tensor)) for name, tensor in read.items()), written and _reach(written))
            if key in tried or not (read or written):
                continue
            tried.add(key)
            if written and not _accounts_for(sample, read, written):
                continue
            acts = []
            results = None
            if read:
                tensors = dict.fromkeys(sample.sources[name].name for name in read)
                acts.append(f"{' and '.join(tensors)} read")
            if written:
                acts.append(f"{output.name} written")
                results = sample.read(written, sample.rows, sample.columns, sample.seen.after)
            yield Hypothesis(cause, f"{' and '.join(acts)} {how}", sample.wired(sample.wiring, read), results)


def table_rows_a_head_apart(sample: ProductSample) -> Iterator[Hypothesis]:
    """Where only part of a head rotates, the tables are read as if their rows were as long as a head."""
    width, whole = sample.expected.width, sample.whole_width
    if width == whole or not sample.tables:
        return
    tensors, known = {}, np.ones(len(sample.places), bool)
    for name, columns, _ in sample.wiring:
        if name in sample.tables:
            table = sample.tensor(name)
            tensors[name] = table._replace(strides=dense_strides((*table.shape[:-1], whole)))
            at = addresses(tensors[name], *sample.locate(name, sample.rows, columns[sample.columns]))
            known &= at * table.dtype.itemsize < _end_of_guard(sample, table)
    if known.any() and (sample.gathered or not sample.bad_rows.flat[0]):
        detail = f"{whole} elements apart, where each has {width}"
        yield Hypothesis("table-stride", detail, sample.wired(sample.wiring, tensors), known=known)


def _end_of_guard(sample: ProductSample, tensor: Tensor) -> int:
    """In bytes from the buffer's start. What lies beyond is not known."""
    slot = sample.slots[tensor.buffer]
    return slot.end - slot.start


def _accounts_for(sample: ProductSample, read: Mapping[str, Tensor], written: Tensor) -> bool:
    """Whether each bad element is untouched, or holds what would land on it. Right rows elsewhere prove nothing."""
    left = addresses(sample.output, sample.rows, sample.columns) - written.offset
    index = np.zeros_like(sample.index)
    for axis in np.argsort(written.strides)[::-1]:
        index[:, axis] = np.clip(left // max(written.strides[axis], 1), 0, written.shape[axis] - 1)
        left = left - index[:, axis] * written.strides[axis]
    landed = sample.wired(sample.wiring, read, dict.fromkeys(sample.sources, index[:, :-1]), index[:, -1])
    return bool((sample.untouched | ((left == 0) & sample.near(landed, sample.results))).all())


def _reach(tensor: Tensor) -> tuple[int, ...]:
    """What decides its addresses."""
    return (tensor.offset, *(stride for size, stride in zip(tensor.shape, tensor.strides, strict=True) if size > 1))


def _misreadings(sample: ProductSample) -> Iterator[tuple[str, str, Misreading]]:
    yield "offset", "from the buffer's start", _from_start
    yield "strides", "as if dense", _as_dense
    yield "strides", "as if dense from the buffer's start", lambda tensor: _from_start(_as_dense(tensor))
    letters = sample.call.axes(sample.expected.name)
    for axis in range(-len(letters), 0):
        for dense in (True, False):
            yield "strides", f"as if dense on {letters[axis]}", partial(_packed, axis, dense)
    for name, model in sample.call.present.items():
        yield "strides", f"with the strides of {name}", partial(_like, model)


def _from_start(tensor: Tensor) -> Tensor:
    return tensor._replace(offset=0)


def _as_dense(tensor: Tensor) -> Tensor:
    return tensor._replace(strides=dense_strides(tensor.shape))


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
    if len(model.shape) != len(tensor.shape):
        return tensor
    differing = sum(a != b for a, b in zip(model.shape, tensor.shape, strict=True))
    return tensor._replace(strides=model.strides) if differing <= 1 else tensor


def nearby_table_rows(sample: ProductSample) -> Iterator[Hypothesis]:
    """The simplest slips of a table's index. They may reach past its ends."""
    if sample.gathered or not sample.tables:
        return
    table = sample.tensor(sample.tables[0])
    for axis in range(-len(table.shape) + 1, 0):
        if table.shape[axis - 1] <= 1:
            continue
        letter, own = sample.letters[axis - 1], sample.rows[:, axis]
        slips = {
            f"always index 0 of {letter}": np.zeros_like(own),
            f"one too far on {letter}": own + 1,
            f"one too early on {letter}": own - 1,
        }
        for detail, used in slips.items():
            rows = sample.rows.copy()
            rows[:, axis] = used
            yield Hypothesis("table-row", detail, sample.wired(sample.wiring, rows=dict.fromkeys(sample.tables, rows)))


def any_table_rows(sample: ProductSample) -> Iterator[Hypothesis]:
    """Search the table, for each bad row, for the row that the kernel used."""
    if not sample.tables:
        return
    _, starts = np.unique(sample.places // sample.expected.width, return_index=True)
    groups = np.split(np.arange(len(sample.places)), starts[1:])
    for names in table_choices(sample):
        shape = sample.tensor(names[0]).shape[:-1]
        shape = (1,) * (sample.rows.shape[1] - len(shape)) + shape
        rows = sample.rows.copy()
        searched = groups if prod(shape) > 1 else []  # a table of one row leaves no choice
        for group in searched:
            own_row = np.minimum(sample.rows[group[0]], np.array(shape) - 1)
            found = search_rows(sample, names, candidate_rows(shape, own_row), group)
            if found is None:
                break
            rows[group] = found
        else:
            used, own = (np.minimum(row, np.array(shape) - 1).tolist() for row in (rows[0], sample.rows[0]))
            detail = f"row {used} of {' and '.join(names)} where {own} belongs, for example"
            cost = len(groups) * log2(min(prod(shape), SEARCHED))
            yield Hypothesis(
                "table-row", detail, sample.wired(sample.wiring, rows=dict.fromkeys(names, rows)), cost=cost
            )


def search_rows(sample: ProductSample, names: Sequence[str], rows: Array, group: Array) -> Array | None:
    """The one of these rows of the named tables that gives all the sample's elements in `group`."""
    for element in group[np.argsort(-np.nan_to_num(sample.error_ratios[group], posinf=0))]:
        column, factors = sample.columns[[element]], []
        for (name, columns, signs), own in zip(sample.wiring, sample.factors, strict=True):
            if name in names:
                _, table_column = sample.locate(name, sample.rows[[element]], columns[column])
                factors.append(sample.read(sample.tensor(name), rows, table_column) * signs[column])
            else:
                factors.append(own[element])
        (p, q, r, s), result = factors, sample.results[element]
        rows = rows[sample.near(factors, result) & (np.isfinite(p * q + r * s) | ~np.isfinite(result))]
        if len(rows) <= 1:
            break
    return rows[0] if len(rows) else None


def candidate_rows(shape: tuple[int, ...], own: Array) -> Array:
    """Every row of a small table. Of a large one: its first rows, the neighbours, and those on the same axes."""
    total = prod(shape)
    places = np.arange(min(total, SEARCHED))
    if total > SEARCHED:
        at, reach = int(np.ravel_multi_index(tuple(own), shape)), SEARCHED // 4
        steps = np.arange(-reach, reach)
        lines = [at + steps[abs(steps) < min(size, 64)] * prod(shape[axis + 1 :]) for axis, size in enumerate(shape)]
        halved = at % (1 << np.arange(32)), at >> np.arange(8)
        places = np.concatenate([places[:reach], at + steps, *lines, *halved]) % total
    return np.stack(np.unravel_index(places, shape), axis=-1)
