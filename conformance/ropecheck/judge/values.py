"""Hold every element of an output against the bound."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import prod
from typing import NamedTuple

import numpy as np

from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import Array
from ropegen.model.tensor import Shape
from ropegen.numerics.blocks import Block, in_spans, row_of
from ropegen.numerics.copies import Copy
from ropegen.numerics.expected import Expected, Inputs
from ropegen.numerics.region import Arrays

_GROSS = 16  # times the bound: no way of rounding errs so much, unless its products cancel
_SEARCHED = 1 << 12  # elements around the worst one, among which a more telling one is looked for


class Miss(NamedTuple):
    error_ratio: float
    place: int  # in the region, in C order
    got: float
    golden: float
    exact: float


@dataclass
class Values:
    """How one region of one output fared."""

    expected: Expected
    error_ratio: float = 0.0  # of the worst element
    count: int = 0  # of bad elements
    worst: Miss | None = None
    rows: Array | None = None  # bad elements in each row, in the shape of the region's leading axes
    columns: Array | None = None  # bad elements in each column

    @property
    def name(self) -> str:
        return self.expected.name

    @property
    def shape(self) -> Shape:
        return self.expected.shape

    def __str__(self) -> str:
        assert self.worst
        ratio, place, got, golden, exact = self.worst
        amount = f"{self.name}: {self.count:,} of {prod(self.shape):,} elements"
        element = f"{self.name}{self.expected.region.locate(place)} is {got:.9g}, expected {golden:.9g}"
        if isinstance(self.expected, Copy):
            return f"{amount} that must be copied from {self.expected.sources[0].name} differ. First: {element}"
        text = f"{amount} are outside the bound. Worst: {element}"
        if not np.isfinite(ratio):
            return f"{text}, which no rounding explains"
        error = abs(got - exact)
        return f"{text}; its error of {error:.3g} is {ratio:,.4g} times the bound of {error / ratio:.3g}"


@dataclass
class _SpanTally:
    """How the blocks of one thread fared."""

    columns: Array
    error_ratio: float = 0.0
    worst_place: int = 0


def check_values(expected: Expected, before: Arrays, output: Array, arithmetic: Arithmetic) -> Values:
    """`output` is the whole tensor after the call."""
    inputs, got = expected.load(before), expected.region.within(output)
    rows = np.zeros(prod(expected.shape[:-1]), np.min_scalar_type(expected.width))
    tallies = in_spans(partial(_check_span, expected, inputs, got, arithmetic, rows), expected.blocks)
    worst = max(tallies, key=lambda tally: tally.error_ratio)
    values = Values(expected, worst.error_ratio)
    if worst.error_ratio > 1:
        columns = np.sum([tally.columns for tally in tallies], axis=0)
        values.count, values.rows, values.columns = int(columns.sum()), rows.reshape(expected.shape[:-1]), columns
        values.worst = _worst_miss(expected, inputs, got, arithmetic, worst)
    return values


def _check_span(
    expected: Expected, inputs: Inputs, got: Array, arithmetic: Arithmetic, rows: Array, span: Sequence[Block]
) -> _SpanTally:
    tally = _SpanTally(np.zeros(expected.width, np.int64))
    for largest, places, ratios in expected.screen(inputs, span, got, arithmetic):
        if places.size:
            if largest > tally.error_ratio:
                tally.worst_place = int(places[ratios.argmax()])
            row, column = np.divmod(places, expected.width)
            tally.columns += np.bincount(column, minlength=expected.width)
            rows[row[0] : row[-1] + 1] += np.bincount(row - row[0]).astype(rows.dtype)
        tally.error_ratio = max(tally.error_ratio, largest)
    return tally


def _worst_miss(expected: Expected, inputs: Inputs, got: Array, arithmetic: Arithmetic, worst: _SpanTally) -> Miss:
    """The largest ratio lies where the bound is nearly 0. Of a gross error, the largest difference tells more."""
    ratio, place = worst.error_ratio, worst.worst_place
    with np.errstate(all="ignore"):
        if ratio > _GROSS and np.isfinite(got[np.unravel_index(place, got.shape)]) and not isinstance(expected, Copy):
            block = _rows_around(expected.shape, place)
            results = got[block.slices]
            errors = abs(results.astype(np.float64) - expected.exact(inputs, block))
            largest = block.start + int(np.nan_to_num(errors, posinf=0).argmax())
            row = row_of(expected.shape, largest)
            own_ratio = expected.error_ratios(inputs, row, got[row.slices], arithmetic).flat[largest - row.start]
            if own_ratio > _GROSS:
                ratio, place = float(own_ratio), largest
        row = row_of(expected.shape, place)
        figures = got[row.slices], expected.golden(inputs, row), expected.exact(inputs, row)
        result, golden, exact = (float(each.flat[place - row.start]) for each in figures)
    return Miss(ratio, place, result, golden, exact)


def _rows_around(shape: Shape, place: int) -> Block:
    row = row_of(shape, place)
    if prod(shape) <= _SEARCHED:
        return Block((), 0)
    if len(shape) < 2:
        return row
    *outer, own = row.slices
    return Block((*outer, slice(own.start, own.start + max(1, _SEARCHED // shape[-1]))), row.start)
