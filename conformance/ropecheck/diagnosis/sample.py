"""A bounded sample of the bad elements of one rotation, and the test of a hypothesis against it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from copy import copy
from typing import NamedTuple

import numpy as np

from ropecheck.diagnosis.proof import bits_of_evidence, spread
from ropecheck.diagnosis.regions import row_axes
from ropecheck.judge.values import Values
from ropecheck.protocol.observation import Observation
from ropegen.data.memory import Buffers, place, view
from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import Array
from ropegen.model.tensor import Tensor
from ropegen.numerics.bound import error_ratios, surely_wrong
from ropegen.numerics.region import Gathered, Region
from ropegen.numerics.two_products import TwoProducts
from ropegen.numerics.wiring import Wiring, trace

ROWS = 16
ELEMENTS = 192

Factors = Sequence[Array]


class Hypothesis(NamedTuple):
    cause: str  # a key of CAUSES
    detail: str
    factors: Factors  # what the kernel would have computed, for each element of the sample
    results: Array | None = None  # where it would have put that, if not in the output's own elements
    arithmetic: Arithmetic | None = None  # if not the chip's
    cost: float = 0.0  # the bits of evidence that choosing it from many has used up
    known: Array | None = None  # the elements that it says anything about, if not all


def wiring_of(expected: TwoProducts, width: int | None = None) -> Wiring | None:
    return trace(expected, width, _source_names(expected))


def _source_names(expected: TwoProducts) -> tuple[str, ...]:
    """Those of their tensors. Where one tensor gives several sources, they are numbered."""
    names = [source.name for source in expected.sources]
    return tuple(name if names.count(name) == 1 else f"{name} (part {at})" for at, name in enumerate(names))


class ProductSample:
    """Sources go by the names in the wiring."""

    def __init__(
        self, seen: Observation, expected: TwoProducts, wiring: Wiring, values: Values, arithmetic: Arithmetic
    ) -> None:
        assert values.rows is not None
        self.seen, self.expected, self.wiring, self.arithmetic = seen, expected, wiring, arithmetic
        self.call = seen.step.call
        self.bad_rows = values.rows
        self.output = expected.region.tensor
        self.letters = [*row_axes(self.call, expected.region), "D"]
        self.whole_width = expected.region.head_size or self.call.tensor(expected.name).shape[-1]
        self.slots = place(seen.step).slots
        self.sources = dict(zip(_source_names(expected), expected.sources, strict=True))
        self.gathered = {name: source for name, source in self.sources.items() if isinstance(source, Gathered)}
        self.picks = self._picks()
        operands = self.call.op.operands
        self.tables = [
            name for name, each in self.sources.items() if name in self.gathered or operands[each.name].table
        ]
        self.values = [name for name in self.sources if name not in self.tables]

        rows = spread(np.flatnonzero(values.rows), ROWS)
        self._look_at((rows[:, None] * expected.width + np.arange(expected.width)).ravel())
        self._look_at(spread(self.places[self.error_ratios > 1], ELEMENTS))

    def _look_at(self, places: Array) -> None:
        self.places = places
        self._factors_read: dict[tuple[str, Tensor, bytes], Array] = {}  # most hypotheses share most of their factors
        self.index = np.stack(np.unravel_index(places, self.expected.shape), axis=-1)
        self.rows, self.columns = self.index[:, :-1], self.index[:, -1]
        self.results = self.read(self.output, self.rows, self.columns, self.seen.after)
        own = (self.output, self.rows, self.columns)
        self.untouched = self.bits(*own) == self.bits(*own, self.seen.after)
        self.factors = self.wired(self.wiring)
        self.error_ratios = self._ratios(self.factors, self.results, self.arithmetic)

    def with_sources_of(self, other: TwoProducts) -> ProductSample:
        """The same elements, with tables that are gathered as another call would gather them."""
        twin = copy(self)
        twin.sources = dict(zip(self.sources, other.sources, strict=True))
        twin.gathered = {name: source for name, source in twin.sources.items() if isinstance(source, Gathered)}
        twin.picks, twin._factors_read = twin._picks(), {}
        return twin

    def whole(self, name: str) -> Tensor:
        """The tensor that a source is part of."""
        return self.call.tensor(self.sources[name].name)

    def tensor(self, name: str, whole: Tensor | None = None) -> Tensor:
        """What a source is read through, in its own tensor or in another view of it."""
        source, whole = self.sources[name], whole or self.whole(name)
        return source.of(whole) if isinstance(source, Region) else whole

    def indices(self, source: Gathered) -> Array:
        return view(self.call.tensor(source.indices), self.seen.before)

    def _picks(self) -> dict[str, list[Array]]:
        """For each gathered source, where in its table each of its elements lies."""
        return {name: each.places(self.whole(name).shape, self.indices(each)) for name, each in self.gathered.items()}

    def bits(self, tensor: Tensor, rows: Array, columns: Array | int, memory: Buffers | None = None) -> Array:
        """Elements of any view, which broadcasts against the rows. Outside its buffer lies the guard bands' junk."""
        at = addresses(tensor, rows, columns)
        content = (memory or self.seen.before)[tensor.buffer]
        elements = content[: content.size - content.size % tensor.dtype.itemsize].view(tensor.dtype.bits)
        found = elements.take(at, mode="clip")
        outside = (at < 0) | (at >= elements.size)
        if outside.any():
            found[outside] = np.full(2, self.slots[tensor.buffer].junk, np.uint16).view(found.dtype)[0]
        return found

    def read(self, tensor: Tensor, rows: Array, columns: Array | int, memory: Buffers | None = None) -> Array:
        return self.bits(tensor, rows, columns, memory).view(tensor.dtype.numpy).astype(np.float64)

    def locate(self, name: str, rows: Array, columns: Array) -> tuple[Array, Array]:
        """The rows and columns of `tensor(name)` that hold these elements of the source."""
        if name not in self.gathered:
            return rows, columns
        *table_rows, table_columns = (element_of(axis, rows, columns) for axis in self.picks[name])
        return np.stack(table_rows, axis=-1), table_columns

    def wired(
        self,
        wiring: Wiring,
        tensors: Mapping[str, Tensor] = {},
        rows: Mapping[str, Array] = {},
        columns: Array | None = None,
    ) -> list[Array]:
        """The factors under another wiring, with some sources read through other views or from other places."""
        columns = np.minimum(self.columns if columns is None else columns, len(wiring[0].columns) - 1)
        return [
            self.factor(name, source[columns], tensors.get(name), rows.get(name)) * signs[columns]
            for name, source, signs in wiring
        ]

    def factor(self, name: str, columns: Array, tensor: Tensor | None = None, rows: Array | None = None) -> Array:
        tensor = tensor or self.tensor(name)
        if rows is not None:
            return self.read(tensor, *self.locate(name, rows, columns))
        key = (name, tensor, columns.tobytes())
        if key not in self._factors_read:
            self._factors_read[key] = self.read(tensor, *self.locate(name, self.rows, columns))
        return self._factors_read[key]

    def near(self, factors: Factors, results: Array, arithmetic: Arithmetic | None = None) -> Array:
        """False only where the bound surely fails. It is much quicker than the bound itself."""
        p, q, r, s = factors
        return ~surely_wrong(p, q, r, s, results, arithmetic or self.arithmetic)

    def _ratios(self, factors: Factors, results: Array, arithmetic: Arithmetic) -> Array:
        p, q, r, s = factors
        return error_ratios(p, q, r, s, results, arithmetic, self.expected.table_dtype)

    def evidence(self, hypothesis: Hypothesis) -> float | None:
        """None if the hypothesis misses a bad element; else the bits by which it beats a lucky guess."""
        known = slice(None) if hypothesis.known is None else hypothesis.known
        results = (self.results if hypothesis.results is None else hypothesis.results)[known]
        p, q, r, s = factors = [factor[known] for factor in hypothesis.factors]
        arithmetic = hypothesis.arithmetic or self.arithmetic
        if not self.near(factors, results, arithmetic).all() or (self._ratios(factors, results, arithmetic) > 1).any():
            return None
        finite = np.isfinite(p * q + r * s)
        bits = bits_of_evidence(results[finite], self.error_ratios[known][finite], self.arithmetic.dtype)
        return bits - hypothesis.cost


def addresses(tensor: Tensor, rows: Array, columns: Array | int) -> Array:
    """In elements from the buffer's start."""
    strides = [stride if size > 1 else 0 for size, stride in zip(tensor.shape[:-1], tensor.strides, strict=False)]
    own_rows = rows[:, rows.shape[1] - len(strides) :]
    found: Array = own_rows @ np.array(strides, np.int64) + (tensor.offset + columns * tensor.strides[-1])
    return found


def element_of(array: Array, rows: Array, columns: Array) -> Array:
    """Elements of an array that broadcasts against the rows."""
    index = [*rows.T[rows.shape[1] - array.ndim + 1 :], columns]
    return array[tuple(np.clip(at, 0, size - 1) for at, size in zip(index, array.shape, strict=True))]


def constant(values: Array) -> list[Array]:
    """Factors whose result is just these values."""
    return [values, np.ones_like(values), np.zeros_like(values), np.zeros_like(values)]
