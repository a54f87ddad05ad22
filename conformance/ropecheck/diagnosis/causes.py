"""Name the cause of wrong values, if one hypothesis alone explains them. A wrong cause is worse than none."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from math import prod

import numpy as np

from ropecheck.diagnosis import addresses, formulas, positions, precision, recomputed, summation
from ropecheck.diagnosis.proof import PROOF, Cause, fitting, sole_cause
from ropecheck.diagnosis.recomputed import RowSample
from ropecheck.diagnosis.sample import Hypothesis, ProductSample, constant, wiring_of
from ropecheck.judge.stray_writes import stray_writes
from ropecheck.judge.values import Values
from ropecheck.protocol.observation import Observation
from ropegen.data.memory import views
from ropegen.model.chip import Chip
from ropegen.numerics.expected import writable
from ropegen.numerics.two_products import TwoProducts
from ropereport.model.cause_names import CAUSES, SYMPTOMS

_SCANNED = 1 << 16  # elements of an input that are searched for a NaN of its own
_POISON = Cause("unwritten", "it still holds the poison")


def find_cause(seen: Observation, chip: Chip, outputs: list[Values]) -> Cause | None:
    found = [(values.name, _cause_of(seen, chip, values)) for values in outputs if values.count]
    named = [(name, cause) for name, cause in found if cause]
    if len(named) == len(found) and len({cause.name for _, cause in named}) == 1:
        return named[0][1]
    deep = [(name, cause) for name, cause in named if CAUSES[cause.name] not in SYMPTOMS]
    if len({cause.name for _, cause in deep}) == 1:
        name, cause = deep[0]
        return cause._replace(detail=", ".join(filter(None, (cause.detail, f"which explains only {name}"))))
    return _one_output(seen, outputs)


def _cause_of(seen: Observation, chip: Chip, values: Values) -> Cause | None:
    expected = values.expected
    arithmetic = chip.arithmetic(seen.step.call.op, expected.dtype)
    if isinstance(expected, TwoProducts):
        wiring = wiring_of(expected)
        if wiring:
            sample = ProductSample(seen, expected, wiring, values, arithmetic)
            return _explain_rotation(sample) if len(sample.places) else None
    return _explain_rows(RowSample(seen, values, arithmetic))


def _explain_rows(sample: RowSample) -> Cause | None:
    if not len(sample.results):
        return None
    if sample.untouched:
        return _POISON if _nothing_strayed(sample.seen) else None
    makers = (recomputed.other_formulas, recomputed.other_inputs, recomputed.ignored_matrix, summation.wrong_sums)
    found = fitting(chain.from_iterable(make(sample) for make in makers), sample.evidence)
    for special, general in (("axis", "lost-term"), ("narrow", "accumulator")):  # the first is a case of the second
        if special in found and found[special][0] >= PROOF:
            found.pop(general, None)
    return sole_cause(found)


def _explain_rotation(sample: ProductSample) -> Cause | None:
    """The plain hypotheses compete; the search through the table is for when none of them fits."""
    plain: list[Callable[[ProductSample], Iterable[Hypothesis]]] = [
        _unwritten,
        formulas.other_modes,
        formulas.signs,
        formulas.swapped_tables,
        formulas.table_columns,
        formulas.other_parts,
        addresses.misread_views,
        addresses.nearby_table_rows,
        addresses.table_rows_a_head_apart,
        positions.other_positions,
        precision.roundings,
    ]
    if _is_fresh(sample) and sample.untouched.all():
        return _POISON if _nothing_strayed(sample.seen) else _misplaced(sample)
    found = fitting(chain.from_iterable(make(sample) for make in plain), sample.evidence)
    if np.isnan(sample.results).all():
        if found.keys() - {"table-row"} == {"table-stride"} and _fails_past_table_row_0(sample):
            return Cause("table-stride", found["table-stride"][1].detail)
        return None if found.keys() - {"table-row"} else _stray_nan(sample)
    if "unwritten" in found and "rotated-part" in found:
        bits, hypothesis = found["rotated-part"]
        is_elsewhere = hypothesis.results is not None and bits >= PROOF
        del found["unwritten" if is_elsewhere else "rotated-part"]  # another width only leaves the same columns alone
    if "table-stride" in found and found["table-stride"][0] >= PROOF:  # in a short table, that is also another row
        found.pop("table-row", None)
    search = positions.any_positions if sample.gathered else addresses.any_table_rows
    return sole_cause(found or fitting(search(sample), sample.evidence))


def _fails_past_table_row_0(sample: ProductSample) -> bool:
    """Whether the bad rows of a dense call are just those that use another row of the table than its first."""
    if sample.gathered or not all(tensor.contiguous for tensor in sample.call.present.values()):
        return False
    rows = sample.tensor(sample.tables[0]).shape[:-1]
    later = np.arange(prod(rows)).reshape(rows) > 0
    return bool(((sample.bad_rows > 0) == later).all())


def _misplaced(sample: ProductSample) -> Cause | None:
    written_elsewhere = (each for each in addresses.misread_views(sample) if each.results is not None)
    return sole_cause(fitting(written_elsewhere, sample.evidence))


def _is_fresh(sample: ProductSample) -> bool:
    """Whether the output starts as poison, and not as an input."""
    starts = {(tensor.buffer, tensor.offset) for tensor in map(sample.tensor, sample.sources)}
    return (sample.output.buffer, sample.output.offset) not in starts


def _unwritten(sample: ProductSample) -> Iterator[Hypothesis]:
    for name in sample.values:
        unrotated = sample.factor(name, sample.columns)
        if np.array_equal(unrotated, sample.results, equal_nan=True) and _nothing_strayed(sample.seen):
            yield Hypothesis("unwritten", "it holds the input, unrotated", constant(unrotated))


def _nothing_strayed(seen: Observation) -> bool:
    """A result that was written to the wrong place is not an unwritten one."""
    return not stray_writes(seen, writable(seen.step.call))


def _stray_nan(sample: ProductSample) -> Cause | None:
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
    payloads = sample.bits(sample.output, sample.rows, sample.columns, sample.seen.after) % (1 << (dtype.precision - 2))
    leaked = poisoned and (abs(p * q) + abs(r * s) < dtype.largest).all() and (payloads.all() or (gaps and not fresh))
    return Cause("nan-leak", "every bad element is NaN, and no input is") if leaked else None


def _one_output(seen: Observation, outputs: list[Values]) -> Cause | None:
    """One output is wrong in every row, while another is right. In a view, the view is the likelier cause."""
    wrong = [values for values in outputs if values.count]
    right = {values.name for values in outputs if 0 not in values.shape} - {values.name for values in wrong}
    tensors = [seen.step.call.tensor(values.name) for values in outputs]
    plain = all(tensor.contiguous and not tensor.offset for tensor in tensors)
    if len(wrong) == 1 and right and plain and wrong[0].rows is not None and wrong[0].rows.all():
        return Cause("one-output", f"only {wrong[0].name}")
    return None
