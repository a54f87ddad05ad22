"""Hold every element of an output against the bound."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import prod
from typing import NamedTuple

import numpy as np

from ropecheck.judge.bound import SURE, quick_errors, shares
from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import Array
from ropegen.model.operator import Formula
from ropegen.numerics.blocks import BLOCK, Block, in_spans
from ropegen.numerics.floats import round_sum, wide_type, widen
from ropegen.numerics.terms import Terms, pick


class Miss(NamedTuple):
    share: float
    place: int  # in C order
    got: float
    expected: float
    exact: float


@dataclass
class Values:
    """How one output fared."""

    name: str
    shape: tuple[int, ...]  # of its computed part
    share: float = 0.0  # of the worst element
    count: int = 0  # of bad elements
    worst: Miss | None = None
    rows: Array | None = None  # bad elements in each row, in the shape of the leading axes
    columns: Array | None = None  # bad elements in each column

    def __str__(self) -> str:
        assert self.worst
        share, place, got, expected, exact = self.worst
        index = ", ".join(str(at) for at in np.unravel_index(place, self.shape))
        text = f"{self.name}: {self.count:,} of {prod(self.shape):,} elements are outside the bound. "
        text += f"Worst: {self.name}[{index}] is {got:.9g}, expected {expected:.9g}"
        if not np.isfinite(share):
            return f"{text}, which no rounding explains"
        error = abs(got - exact)
        return f"{text}; its error of {error:.3g} is {share:,.4g} times the bound of {error / share:.3g}"


def check_values(formula: Formula, before: Mapping[str, Array], got: Array, arithmetic: Arithmetic) -> Values:
    terms = Terms(formula, before, wide_type(arithmetic.dtype))
    values = Values(formula.output, terms.shape)
    rows = np.zeros(prod(terms.shape[:-1]), np.min_scalar_type(formula.width))
    spans = in_spans(partial(_check_span, terms, terms.computed(got), arithmetic, rows), terms.blocks)
    values.share = max(span.share for span in spans)
    if failed := [span for span in spans if span.count]:
        values.count = sum(span.count for span in failed)
        values.worst = max(failed, key=lambda span: span.share).worst
        values.rows = rows.reshape(terms.shape[:-1])
        values.columns = np.sum([span.columns for span in failed if span.columns is not None], axis=0)
    return values


def _check_span(terms: Terms, got: Array, arithmetic: Arithmetic, rows: Array, span: Sequence[Block]) -> Values:
    found, width = Values(terms.formula.output, terms.shape), terms.formula.width
    for places, p, q, r, s, y in _doubtful(terms, got, arithmetic, span, found):
        share = shares(p, q, r, s, y, arithmetic)
        at = int(share.argmax())
        if share[at] > max(1, found.share):
            a, b = p[at : at + 1] * q[at], r[at : at + 1] * s[at]
            expected = round_sum(a, b, arithmetic.dtype).astype(np.float64)
            found.worst = Miss(float(share[at]), int(places[at]), float(y[at]), float(expected[0]), float((a + b)[0]))
        found.share = max(found.share, float(share[at]))
        if share[at] > 1:
            row, column = np.divmod(places[share > 1], width)
            found.count += len(row)
            found.columns = np.bincount(column, minlength=width) + (0 if found.columns is None else found.columns)
            rows[row[0] : row[-1] + 1] += np.bincount(row - row[0]).astype(rows.dtype)
    return found


def _doubtful(
    terms: Terms, got: Array, arithmetic: Arithmetic, span: Sequence[Block], found: Values
) -> Iterator[list[Array]]:
    """Batches of the places, factors and results that the quick test does not pass. It notes the others' share."""
    roundoff = arithmetic.dtype.roundoff
    batch: list[list[Array]] = []
    for block in span:
        factors, results = terms.factors(block), got[block.slices]
        errors = quick_errors(*factors, widen(results, terms.wide), arithmetic)
        if not (worst := errors.max()) <= SURE * roundoff:
            where = np.flatnonzero(~(errors <= SURE * roundoff))
            batch.append([block.start + where, *pick((*factors, results), errors.shape, where)])
            errors.reshape(-1)[where] = 0
            worst = errors.max()
        found.share = max(found.share, float(worst) / roundoff)
        if batch and (block is span[-1] or sum(len(part[0]) for part in batch) > BLOCK // 16):
            yield [np.concatenate(parts) for parts in zip(*batch, strict=True)]
            batch = []
