"""A bounded sample of one output's bad elements, and the test of a hypothesis against it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ropecheck.judge.values import Values
from ropecheck.protocol.observation import Observation
from ropegen.data.memory import Buffers, place
from ropegen.model.call import Tensor
from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import Array
from ropegen.numerics.bound import error_ratios
from ropegen.numerics.two_products import TwoProducts
from ropegen.numerics.wiring import Wiring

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


class Sample:
    def __init__(
        self, seen: Observation, expected: TwoProducts, wiring: Wiring, values: Values, arithmetic: Arithmetic
    ) -> None:
        assert values.rows is not None
        self.seen, self.expected, self.wiring, self.arithmetic = seen, expected, wiring, arithmetic
        self.call = seen.step.call
        self.output = self.call.tensor(expected.name)
        self.slots = place(seen.step).slots
        self.values = [name for name in expected.input_names if not self.call.op.operands[name].table]
        self.tables = [name for name in expected.input_names if self.call.op.operands[name].table]

        rows = _spread(np.flatnonzero(values.rows), ROWS)
        self._look_at((rows[:, None] * expected.width + np.arange(expected.width)).ravel(), values.shape)
        self._look_at(_spread(self.places[self.error_ratios > 1], ELEMENTS), values.shape)

    def _look_at(self, places: Array, shape: tuple[int, ...]) -> None:
        self.places = places
        self._gathered: dict[tuple[Tensor, bytes], Array] = {}  # most hypotheses share most of their factors
        self.index = np.stack(np.unravel_index(places, shape), axis=-1)
        self.rows, self.columns = self.index[:, :-1], self.index[:, -1]
        self.results = self.read(self.output, self.rows, self.columns, self.seen.after)
        own = (self.output, self.rows, self.columns)
        self.untouched = self.bits(*own) == self.bits(*own, self.seen.after)
        self.factors = self.wired(self.wiring)
        p, q, r, s = self.factors
        self.error_ratios = error_ratios(p, q, r, s, self.results, self.arithmetic)

    def bits(self, tensor: Tensor, rows: Array, columns: Array | int, memory: Buffers | None = None) -> Array:
        """Elements of any view, which broadcasts against the rows. Outside its buffer lies the guard bands' junk."""
        at = addresses(tensor, rows, columns)
        content = (memory or self.seen.before)[tensor.buffer]
        elements = content[: content.size - content.size % tensor.dtype.itemsize].view(tensor.dtype.bits)
        found = elements.take(at, mode="clip")
        if (outside := (at < 0) | (at >= elements.size)).any():
            found[outside] = np.full(2, self.slots[tensor.buffer].junk, np.uint16).view(found.dtype)[0]
        return found

    def read(self, tensor: Tensor, rows: Array, columns: Array | int, memory: Buffers | None = None) -> Array:
        return self.bits(tensor, rows, columns, memory).view(tensor.dtype.numpy).astype(np.float64)

    def wired(
        self,
        wiring: Wiring,
        tensors: Mapping[str, Tensor] = {},
        rows: Mapping[str, Array] = {},
        columns: Array | None = None,
    ) -> list[Array]:
        """The factors under another wiring, with some inputs read through other views or from other places."""
        columns = np.minimum(self.columns if columns is None else columns, len(wiring[0].columns) - 1)
        return [
            self._gather(tensors.get(name) or self.call.tensor(name), rows.get(name), source[columns]) * signs[columns]
            for name, source, signs in wiring
        ]

    def _gather(self, tensor: Tensor, rows: Array | None, columns: Array) -> Array:
        if rows is not None:
            return self.read(tensor, rows, columns)
        if (key := (tensor, columns.tobytes())) not in self._gathered:
            self._gathered[key] = self.read(tensor, self.rows, columns)
        return self._gathered[key]

    def near(self, factors: Factors, results: Array, arithmetic: Arithmetic | None = None) -> Array:
        """False only where the bound surely fails. It is much quicker than the bound itself."""
        p, q, r, s = factors
        dtype, inside, *_ = arithmetic or self.arithmetic
        a, b = p * q, r * s
        size, exact = abs(a) + abs(b), a + b
        slack = 2.1 * inside.roundoff * size + 1.1 * dtype.roundoff * abs(exact)
        slack += 2 * dtype.tiny * (2 + abs(p) + abs(q) + abs(r) + abs(s))
        return (abs(results - exact) <= slack) | ~(size < dtype.largest)

    def fits(self, factors: Factors, results: Array, arithmetic: Arithmetic | None = None) -> Array:
        p, q, r, s = factors
        return error_ratios(p, q, r, s, results, arithmetic or self.arithmetic) <= 1

    def evidence(self, hypothesis: Hypothesis) -> float | None:
        """None if the hypothesis misses a bad element; else the bits by which it beats a lucky guess.

        An element that errs by n bounds is hit by luck about once in n. NaN, extremes, repeats and what may be flushed
        prove nothing, and a round number proves no more than it has digits.
        """
        results = self.results if hypothesis.results is None else hypothesis.results
        tried = (hypothesis.factors, results, hypothesis.arithmetic)
        if not (self.near(*tried).all() and self.fits(*tried).all()):
            return None
        p, q, r, s = hypothesis.factors
        dtype = self.arithmetic.dtype
        telling = np.isfinite(p * q + r * s) & (abs(results) < dtype.largest) & (abs(results) >= dtype.tiny)
        _, distinct = np.unique(abs(results[telling]), return_index=True)
        bits = np.clip(np.log2(self.error_ratios[telling][distinct]), 1, dtype.precision - 2)
        return float(np.minimum(bits, _digits(results[telling][distinct])).sum()) - hypothesis.cost


def _digits(values: Array) -> Array:
    """The binary digits of each value, from its first 1 to its last."""
    significands = np.ldexp(np.frexp(abs(values))[0], 53).astype(np.int64)
    return 53 - np.log2(significands & -significands)


def addresses(tensor: Tensor, rows: Array, columns: Array | int) -> Array:
    """In elements from the buffer's start."""
    strides = [stride * (size > 1) for size, stride in zip(tensor.shape[:-1], tensor.strides, strict=False)]
    own_rows = rows[:, rows.shape[1] - len(strides) :]
    return own_rows @ np.array(strides, np.int64) + (tensor.offset + columns * tensor.strides[-1])


def constant(values: Array) -> list[Array]:
    """Factors whose result is just these values."""
    return [values, np.ones_like(values), np.zeros_like(values), np.zeros_like(values)]


def _spread(items: Array, count: int) -> Array:
    """At most `count` items, from the first to the last, at steps that no tiling shares."""
    if len(items) <= count:
        return items
    inner = (np.arange(1, count - 1) * 0.6180339887 % 1 * len(items)).astype(np.int64)
    return items[np.unique([0, *inner, len(items) - 1])]
