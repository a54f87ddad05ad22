"""Hypotheses about a sum of many terms: which terms went into it, and how narrowly they were added."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from math import log2, prod

import numpy as np

from ropecheck.diagnosis.precision import Format
from ropecheck.diagnosis.proof import spread
from ropecheck.diagnosis.recomputed import Prediction, RowSample
from ropegen.model.dtype import BFLOAT16, FLOAT16, FLOAT32, Array, DType
from ropegen.numerics.sums import SumOfProducts

_MOST_PRODUCTS = 1 << 22  # that are held at one time
_SEARCHED_ELEMENTS = 16  # on which each set of terms is tried, before the best one is tried on all


def wrong_sums(sample: RowSample) -> Iterator[Prediction]:
    expected = sample.expected
    if not isinstance(expected, SumOfProducts) or not expected.length:
        return
    if expected.length * expected.width * len(sample.blocks) > _MOST_PRODUCTS:
        return
    rows = [np.multiply(*expected.terms(sample.inputs, row, np.float64)) for row in sample.blocks]
    products = np.hstack([row[:, columns] for row, columns in zip(rows, sample.bad, strict=True)])
    letters = sample.call.axes(expected.sources[0].name)[:-1]
    indices = dict(zip(letters, expected.term_indices, strict=False))
    yield from _unsummed_axes(products, indices)
    yield from _other_axes(sample, expected, letters)
    yield from _miscounted_terms(sample, expected, products, indices)
    yield from _roundings(sample, products)


def _unsummed_axes(products: Array, indices: dict[str, Array]) -> Iterator[Prediction]:
    if len(products) <= 2:  # then this is no other than a lost term
        return
    for letter, index in indices.items():
        if index.any():
            for kept in (0, int(index.max())):
                detail = f"{letter} was not summed, and only its index {kept} counts"
                yield Prediction("axis", detail, products[index == kept].sum(axis=0))


def _other_axes(sample: RowSample, expected: SumOfProducts, letters: list[str]) -> Iterator[Prediction]:
    """The tensors are taken to have their axes in another order, or one more axis is summed."""
    if expected.length * prod(expected.shape) > _MOST_PRODUCTS:
        return
    groups = expected.all_products(sample.inputs, np.float64)
    rows, width = prod(expected.shape[:-1]), expected.width
    inner = np.sum([group.reshape(rows, -1, width).sum(axis=1) for group in groups], axis=0)
    yield Prediction("axis", "neighbouring rows in memory were summed", sample.of_whole(inner.reshape(expected.shape)))
    outer = np.sum([group.reshape(-1, rows, width).sum(axis=0) for group in groups], axis=0)
    yield Prediction("axis", "the outermost axes in memory were summed", sample.of_whole(outer.reshape(expected.shape)))
    if any(group.ndim != len(expected.shape) for group in groups):
        return
    for count in range(1, len(letters) + 1):
        for axes in combinations(range(len(letters)), count):
            if all(expected.shape[axis] == 1 for axis in axes):
                continue
            parts = [_first_rows(group.sum(axis=axes, keepdims=True), expected) for group in groups]
            detail = f"the sum runs over {' and '.join(letters[axis] for axis in axes)}"
            yield Prediction("axis", detail, sample.of_whole(np.sum(parts, axis=0)))


def _first_rows(sums: Array, expected: SumOfProducts) -> Array:
    """In the output's shape: an axis that should have been summed keeps its first index."""
    return np.broadcast_to(sums[tuple(slice(size) for size in expected.shape)], expected.shape)


def _miscounted_terms(
    sample: RowSample, expected: SumOfProducts, products: Array, indices: dict[str, Array]
) -> Iterator[Prediction]:
    """One index, or all from one index on, of the terms' own order, of an axis or of the tensors."""
    if len(products) < 2:
        return
    searched = spread(np.flatnonzero(np.isfinite(sample.exact - sample.results)), _SEARCHED_ELEMENTS)
    missing = (sample.exact - sample.results)[searched]
    orders = {"term": np.arange(len(products)), "tensor": expected.term_groups}
    orders |= {f"{letter} index": index for letter, index in indices.items()}
    for noun, index in orders.items():
        count = int(index.max()) + 1
        if count < 2 or not len(searched):
            continue
        each = np.zeros((count, len(searched)))
        np.add.at(each, index, products[:, searched])
        from_there_on = np.cumsum(each[::-1], axis=0)[::-1]
        before = np.cumsum(each, axis=0)
        cost = log2(4 * count)

        one = _nearest(each, missing)
        total = products[index == one].sum(axis=0)
        yield Prediction("lost-term", f"{noun} {one} of {count} is missing", sample.exact - total, cost)
        first = 1 + _nearest(from_there_on[1:], missing)
        detail = f"all from {noun} {first} on, of {count}, are missing"
        yield Prediction("lost-term", detail, products[index < first].sum(axis=0), cost)
        last = _nearest(before[:-1], missing)
        detail = f"all up to {noun} {last}, of {count}, are missing"
        yield Prediction("lost-term", detail, products[index > last].sum(axis=0), cost)
        one = _nearest(each, -missing)
        total = products[index == one].sum(axis=0)
        yield Prediction("extra-term", f"{noun} {one} of {count} was added twice", sample.exact + total, cost)


def _nearest(candidates: Array, wanted: Array) -> int:
    return int(np.nan_to_num(abs(candidates - wanted).sum(axis=1), nan=np.inf).argmin())


def _roundings(sample: RowSample, products: Array) -> Iterator[Prediction]:
    """Each is simulated, and must give the very bits."""
    dtype = sample.expected.dtype

    def rounded(cause: str, detail: str, sums: Array) -> Prediction:
        return Prediction(
            cause, detail, sums.astype(np.float32).astype(dtype.numpy).astype(np.float64), is_rounded=True
        )

    for narrow in (FLOAT16, BFLOAT16):
        terms = products.astype(np.float32).astype(narrow.numpy)
        if len(terms) > 1:
            for order, sums in _narrow_sums(terms).items():
                yield rounded("accumulator", f"the terms were added {order} in {narrow}", sums)
        yield rounded("narrow", f"the products in {narrow}", terms.astype(np.float64).sum(axis=0))
        if dtype is FLOAT32 and len(terms) > 1 and _may_be_narrow_sums(sample, products, narrow):
            yield rounded("accumulator", f"every sum is a number of {narrow}", sample.results)
    cut = Format(dtype.name, dtype.precision, dtype.max_exponent, truncates=True)
    yield rounded("truncation", f"the result is rounded toward zero in {dtype}", cut(sample.exact.astype(np.float32)))


def _narrow_sums(terms: Array) -> dict[str, Array]:
    """Each partial sum is rounded to the terms' own dtype."""
    pairs = halves = terms
    while len(pairs) > 1:
        half = len(pairs) // 2
        pairs = np.concatenate([pairs[0 : 2 * half : 2] + pairs[1 : 2 * half : 2], pairs[2 * half :]])
        halves = np.concatenate([halves[:half] + halves[half : 2 * half], halves[2 * half :]])
    in_order = np.add.accumulate(terms, axis=0, dtype=terms.dtype)[-1]
    return {"in order": in_order, "in pairs": pairs[0], "half upon half": halves[0]}


def _may_be_narrow_sums(sample: RowSample, products: Array, narrow: DType) -> bool:
    """Whatever the order: results that fit the narrow type, and err no more than its roundings usually do."""
    fit_the_type = np.array_equal(sample.results.astype(narrow.numpy).astype(np.float64), sample.results)
    usual_error = 4 * narrow.roundoff * abs(products).sum(axis=0)
    is_whole = (products == np.rint(products)).all()  # then a lost term looks the same
    return fit_the_type and not is_whole and bool((abs(sample.results - sample.exact) <= usual_error).all())
