"""Name the cause of wrong values, if one hypothesis alone explains them. A wrong cause is worse than none."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from ropecheck.diagnosis import addresses, formulas, precision
from ropecheck.diagnosis.sample import Hypothesis, Sample, constant
from ropecheck.judge.memory import stray_writes
from ropecheck.judge.values import Values
from ropecheck.protocol.observation import Observation
from ropegen.data.memory import views
from ropegen.model.chip import Chip
from ropegen.numerics.expected import writable
from ropegen.numerics.region import Region
from ropegen.numerics.two_products import TwoProducts
from ropegen.numerics.wiring import trace
from ropereport.causes import CAUSES, SYMPTOMS

PROOF = 18  # bits of evidence: luck gives them once in 260,000 tries
_SCANNED = 1 << 16  # elements of an input that are searched for a NaN of its own


class Cause(NamedTuple):
    name: str  # a key of CAUSES
    detail: str


def find_cause(seen: Observation, chip: Chip, outputs: list[Values]) -> Cause | None:
    found: dict[str, Cause | None] = {}
    for values in outputs:
        if values.count:
            sample = _sample(seen, chip, values)
            found[values.name] = _explain(sample) if sample and len(sample.places) else None
    named = {name: cause for name, cause in found.items() if cause}
    if len(named) == len(found) and len({cause.name for cause in named.values()}) == 1:
        return next(iter(named.values()))
    deep = {name: cause for name, cause in named.items() if CAUSES[cause.name] not in SYMPTOMS}
    if len({cause.name for cause in deep.values()}) == 1:
        name, cause = next(iter(deep.items()))
        return cause._replace(detail=", ".join(filter(None, (cause.detail, f"which explains only {name}"))))
    return _one_output(seen, outputs)


def _sample(seen: Observation, chip: Chip, values: Values) -> Sample | None:
    """The hypotheses are about two products of the tensors' first columns."""
    expected = values.expected
    if not isinstance(expected, TwoProducts):
        return None
    if any(
        not isinstance(part, Region) or part.start or part.head_size for part in (expected.region, *expected.sources)
    ):
        return None
    wiring = trace(expected)
    return (
        Sample(seen, expected, wiring, values, chip.arithmetic(seen.step.call.op, expected.dtype)) if wiring else None
    )


def _explain(sample: Sample) -> Cause | None:
    """The plain hypotheses compete; the search through the table is for when none of them fits."""
    plain: list[Callable[[Sample], Iterable[Hypothesis]]] = [
        _unwritten,
        formulas.other_modes,
        formulas.signs,
        formulas.swapped_tables,
        formulas.table_columns,
        formulas.other_parts,
        addresses.misread_views,
        addresses.nearby_table_rows,
        precision.roundings,
    ]
    if _is_fresh(sample) and sample.untouched.all():
        return Cause("unwritten", "it still holds the poison") if _nothing_strayed(sample) else _misplaced(sample)
    fitting = _fitting(sample, chain.from_iterable(make(sample) for make in plain))
    if np.isnan(sample.results).all():
        return None if fitting.keys() - {"table-row"} else _stray_nan(sample)
    if "unwritten" in fitting:  # another width fits too, but only by leaving the same columns alone
        fitting.pop("rotated-part", None)
    return _sole(fitting or _fitting(sample, addresses.any_table_rows(sample)))


def _misplaced(sample: Sample) -> Cause | None:
    return _sole(_fitting(sample, (each for each in addresses.misread_views(sample) if each.results is not None)))


def _fitting(sample: Sample, hypotheses: Iterable[Hypothesis]) -> dict[str, tuple[float, Hypothesis]]:
    """For each cause that fits, its first hypothesis that is proven, or else its best."""
    best: dict[str, tuple[float, Hypothesis]] = {}
    for hypothesis in hypotheses:
        known = best.get(hypothesis.cause, (-np.inf,))[0]
        if known < PROOF and (bits := sample.evidence(hypothesis)) is not None and bits > known:
            best[hypothesis.cause] = bits, hypothesis
    return best


def _sole(fitting: dict[str, tuple[float, Hypothesis]]) -> Cause | None:
    """The proven cause, unless another comes close to it."""
    most = max((bits for bits, _ in fitting.values()), default=0)
    rivals = [hypothesis for bits, hypothesis in fitting.values() if bits > 0 or most < 2 * PROOF]
    return Cause(rivals[0].cause, rivals[0].detail) if most >= PROOF and len(rivals) == 1 else None


def _is_fresh(sample: Sample) -> bool:
    """Whether the output starts as poison, and not as an input."""
    starts = {(tensor.buffer, tensor.offset) for tensor in map(sample.call.tensor, sample.expected.input_names)}
    return (sample.output.buffer, sample.output.offset) not in starts


def _unwritten(sample: Sample) -> Iterator[Hypothesis]:
    for name in sample.values:
        unrotated = sample.read(sample.call.tensor(name), sample.rows, sample.columns)
        if np.array_equal(unrotated, sample.results, equal_nan=True) and _nothing_strayed(sample):
            yield Hypothesis("unwritten", "it holds the input, unrotated", constant(unrotated))


def _nothing_strayed(sample: Sample) -> bool:
    """A result that was written to the wrong place is not an unwritten one."""
    return not stray_writes(sample.seen, writable(sample.call))


def _stray_nan(sample: Sample) -> Cause | None:
    """Where NaN that do not belong came from, if there is just one place that holds any."""
    p, q, r, s = sample.factors
    dtype, arrays = sample.output.dtype, views(sample.call, sample.seen.before)
    inputs = [sample.call.tensor(name) for name in sample.expected.input_names]
    gaps = any(tensor.offset or not tensor.contiguous for tensor in inputs)
    poisoned = sample.seen.step.junk == "nan"
    fresh = _is_fresh(sample)  # then its own poison may have been read and stored again
    if not all(np.isfinite(arrays[name].flat[:_SCANNED]).all() for name in sample.expected.input_names):
        spread = not ((gaps or fresh) and poisoned) and np.isfinite(p * q + r * s).any()
        return Cause("nan-spread", "every bad element is NaN") if spread else None
    # Arithmetic hands on a NaN's payload, or sets all its bits. One without any was made anew, or by a cast.
    payloads = sample.bits(sample.output, sample.rows, sample.columns, sample.seen.after) % (1 << dtype.precision - 2)
    leaked = poisoned and (abs(p * q) + abs(r * s) < dtype.largest).all() and (payloads.all() or (gaps and not fresh))
    return Cause("nan-leak", "every bad element is NaN, and no input is") if leaked else None


def _one_output(seen: Observation, outputs: list[Values]) -> Cause | None:
    """One output is wrong in every row, while another is right. In a view, the view is the likelier cause."""
    wrong = [values for values in outputs if values.count]
    right = [values for values in outputs if not values.count and 0 not in values.shape]
    tensors = [seen.step.call.tensor(values.name) for values in outputs]
    plain = all(tensor.contiguous and not tensor.offset for tensor in tensors)
    if len(wrong) == 1 and right and plain and wrong[0].rows is not None and wrong[0].rows.all():
        return Cause("one-output", f"only {wrong[0].name}")
    return None
