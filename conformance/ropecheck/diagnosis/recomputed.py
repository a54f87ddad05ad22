"""Hypotheses for any form of output: some bad rows are computed again, from a call that was misunderstood."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ropecheck.diagnosis.formulas import with_other_attributes
from ropecheck.diagnosis.proof import bits_of_evidence, spread
from ropecheck.judge.values import Values
from ropecheck.protocol.observation import Observation
from ropegen.data.memory import view, views
from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import Array
from ropegen.model.tensor import dense_strides
from ropegen.numerics.blocks import row_of
from ropegen.numerics.expected import Expected, expected_outputs, has_result
from ropegen.numerics.region import Arrays

_ROWS = 4


class Prediction(NamedTuple):
    cause: str  # a key of CAUSES
    detail: str
    values: Array  # for each bad element of the sample
    cost: float = 0.0  # the bits of evidence that choosing it from many has used up
    is_rounded: bool = False  # the values are the very results, and not exact ones that a kernel would round


class RowSample:
    """The bad elements of a few rows."""

    def __init__(self, seen: Observation, values: Values, arithmetic: Arithmetic) -> None:
        assert values.rows is not None
        expected = self.expected = values.expected
        self.seen, self.call, self.arithmetic = seen, seen.step.call, arithmetic
        self.arrays = views(self.call, seen.before)
        self.inputs = expected.load(self.arrays)
        rows = spread(np.flatnonzero(values.rows), _ROWS)
        self.blocks = [row_of(expected.shape, int(row) * expected.width) for row in rows]
        output = expected.region.within(view(self.call.tensor(expected.name), seen.after))
        ratios = [expected.error_ratios(self.inputs, row, output[row.slices], arithmetic) for row in self.blocks]
        self.bad = [np.flatnonzero(each > 1) for each in ratios]  # the columns, for each row

        self.error_ratios = self.of_rows(ratios)
        self.stored = self.of_whole(output)
        self.results = self.stored.astype(np.float64)
        self.exact = self.exact_of(expected, self.arrays)
        ends = [expected.interval(self.inputs, row, arithmetic) for row in self.blocks]
        self.leeway = np.nan_to_num(self.of_rows([high - low for low, high in ends]))

    def of_rows(self, rows: list[Array]) -> Array:
        """The bad elements, from an array for each row."""
        return np.concatenate([row.ravel()[columns] for row, columns in zip(rows, self.bad, strict=True)])

    def of_whole(self, region: Array) -> Array:
        return self.of_rows([region[row.slices] for row in self.blocks])

    def exact_of(self, expected: Expected, arrays: Arrays) -> Array:
        inputs = expected.load(arrays)
        return self.of_rows([expected.exact(inputs, row) for row in self.blocks])

    @property
    def untouched(self) -> bool:
        before, bits = self.of_whole(self.expected.region.read(self.arrays)), self.expected.dtype.bits
        return bool((before.view(bits) == self.stored.view(bits)).all())

    def near(self, values: Array) -> Array:
        """Whether a kernel whose exact results are these may give the sample's."""
        dtype = self.expected.dtype
        slack = self.leeway + 2 * dtype.roundoff * abs(values) + dtype.tiny
        both_out_of_range = ~(abs(values) < dtype.largest) & ~(abs(self.results) < dtype.largest)
        close: Array = np.where(np.isfinite(values), abs(self.results - values) <= slack, True) | both_out_of_range
        return close

    def evidence(self, prediction: Prediction) -> float | None:
        """None if the prediction misses a bad element; else the bits by which it beats a lucky guess."""
        values, dtype = prediction.values, self.expected.dtype
        telling, overflows = np.isfinite(values), 0
        if prediction.is_rounded:
            fits = (values == self.results) | np.isnan(values)
            overflows = int(np.sum(np.isinf(values) & (abs(self.exact) < dtype.largest)))  # a bit for each sign
        else:
            fits = self.near(values)
            telling &= ~self.near(self.exact)
        if not fits.all():
            return None
        return overflows + bits_of_evidence(self.results[telling], self.error_ratios[telling], dtype) - prediction.cost


def other_formulas(sample: RowSample) -> Iterator[Prediction]:
    call, expected = sample.call, sample.expected
    for change, other in with_other_attributes(call, expected):
        yield Prediction("mode", change, sample.exact_of(other, sample.arrays))
    yield Prediction("sign", "the result is negated", -sample.exact)
    for other in expected_outputs(call):
        if other.name != expected.name and (type(other), other.shape) == (type(expected), expected.shape):
            yield Prediction("swapped", f"{expected.name} holds {other.name}", sample.exact_of(other, sample.arrays))


def other_inputs(sample: RowSample) -> Iterator[Prediction]:
    for cause, detail, changes in _misread_inputs(sample):
        yield Prediction(cause, detail, sample.exact_of(sample.expected, {**sample.arrays, **changes}))


def _misread_inputs(sample: RowSample) -> Iterator[tuple[str, str, Arrays]]:
    operands, arrays = sample.call.op.operands, sample.arrays
    names = [name for name in sample.expected.input_names if operands[name].role != "index"]
    for name in names:
        tensor = sample.call.tensor(name)
        dense = tensor._replace(strides=dense_strides(tensor.shape))
        if not tensor.contiguous and dense.extent <= sample.seen.before[tensor.buffer].size:
            yield "strides", f"{name} read as if dense", {name: view(dense, sample.seen.before)}
        if tensor.offset:
            from_start = view(tensor._replace(offset=0), sample.seen.before)
            yield "offset", f"{name} read from the buffer's start", {name: from_start}
        if operands[name].role == "matrix":
            yield "matrix", f"{name} was transposed", {name: arrays[name].T}
        if operands[name].table:
            yield "sign", f"the {name} term is negated", {name: -arrays[name]}
    tables = [name for name in names if operands[name].table]
    if len(tables) == 2:
        yield "swapped", "", {tables[0]: arrays[tables[1]], tables[1]: arrays[tables[0]]}


def ignored_matrix(sample: RowSample) -> Iterator[Prediction]:
    for name, operand in sample.call.op.operands.items():
        if operand.role == "matrix" and operand.optional and name in sample.expected.input_names:
            call = sample.call._replace(tensors=sample.call.tensors | {name: None})
            if not has_result(call):
                continue
            for other in expected_outputs(call):
                if other.region == sample.expected.region:
                    yield Prediction("matrix", f"{name} was ignored", sample.exact_of(other, sample.arrays))
