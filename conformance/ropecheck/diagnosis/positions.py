"""Hypotheses in which the kernel picked other rows of a table than the positions say."""

from __future__ import annotations

from collections.abc import Iterator
from math import log2

import numpy as np

from ropecheck.diagnosis.addresses import SEARCHED, candidate_rows, search_rows
from ropecheck.diagnosis.sample import Factors, Hypothesis, ProductSample, element_of
from ropegen.model.dtype import Array
from ropegen.numerics.region import Gathered


def other_positions(sample: ProductSample) -> Iterator[Hypothesis]:
    if not sample.gathered:
        return
    source = next(iter(sample.gathered.values()))
    given, rows = sample.indices(source), sample.call.tensor(source.name).shape[0]
    slips = {
        "the token's number instead of its position": np.arange(given.shape[-1]),
        "position 0 for every token": np.zeros_like(given),
        "the position of the token before": np.roll(given, 1, axis=-1),
    }
    if rows > 2:  # of two rows, the wrong one is always next to the right one
        slips |= {"each position plus 1": given + 1, "each position less 1": given - 1}
    if given.ndim == 2:
        slips |= {f"row {at} of {source.indices} for every section": row for at, row in enumerate(given)}
    for detail, used in slips.items():
        indices = np.broadcast_to(used % rows, given.shape)
        yield Hypothesis("position", detail, _factors(sample, _picked_rows(sample, source, indices)))


def any_positions(sample: ProductSample) -> Iterator[Hypothesis]:
    """Search the table for the row that the kernel used in place of each right one."""
    source = next(iter(sample.gathered.values()))
    table, given = sample.call.tensor(source.name), sample.indices(source)
    if len(table.shape) != 2:
        return
    right = _picked_rows(sample, source, given)
    _, groups = np.unique(sample.places // sample.expected.width * table.shape[0] + right, return_inverse=True)
    used = right.copy()
    for number in range(groups.max() + 1):
        members = np.flatnonzero(groups == number)
        nearby = candidate_rows(table.shape[:1], right[members[:1]])
        candidates = np.concatenate([nearby, given.ravel()[:SEARCHED, None]])
        found = search_rows(sample, list(sample.gathered), candidates, members)
        if found is None:
            return
        used[members] = found[0]
    detail = f"row {used[0]} of {source.name} where {right[0]} belongs, for example"
    cost = (groups.max() + 1) * log2(min(table.shape[0], 2 * SEARCHED))
    yield Hypothesis("position", detail, _factors(sample, used), cost=cost)


def _picked_rows(sample: ProductSample, source: Gathered, indices: Array) -> Array:
    """For each element of the sample, the row of the table that these indices give it."""
    rows = source.places(sample.call.tensor(source.name).shape, indices)[0]
    return element_of(rows, sample.rows, sample.columns).astype(np.int64)


def _factors(sample: ProductSample, picked: Array) -> Factors:
    factors = list(sample.factors)
    for place, (name, columns, signs) in enumerate(sample.wiring):
        if name in sample.gathered:
            rows, own_columns = sample.locate(name, sample.rows, columns[sample.columns])
            rows = np.column_stack([picked, rows[:, 1:]])
            factors[place] = sample.read(sample.tensor(name), rows, own_columns) * signs[sample.columns]
    return factors
