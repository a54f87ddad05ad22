"""Hypotheses in which the kernel computed another formula."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ropecheck.diagnosis.sample import Factors, Hypothesis, Sample, constant
from ropegen.model.dtype import Array
from ropegen.numerics.expected import expected_outputs
from ropegen.numerics.two_products import TwoProducts
from ropegen.numerics.wiring import Wiring, same, trace


def other_modes(sample: Sample) -> Iterator[Hypothesis]:
    """The formula that any other named value of any attribute gives."""
    call = sample.call
    for attribute in call.op.attributes:
        for label, value in attribute.names.items():
            try:
                others = expected_outputs(call._replace(attrs=call.attrs | {attribute.name: value}))
            except Exception:  # a user's operator need not have a formula for a value that it refuses
                continue
            for expected in others:
                if isinstance(expected, TwoProducts) and expected.region == sample.expected.region:
                    wiring = trace(expected)
                    if (
                        wiring
                        and {wire.name for wire in wiring} <= call.present.keys()
                        and not same(wiring, sample.wiring)
                    ):
                        asked = attribute.label(call.attrs[attribute.name])
                        yield Hypothesis("mode", f"{label} instead of {asked}", sample.wired(wiring))


def signs(sample: Sample) -> Iterator[Hypothesis]:
    p, q, r, s = sample.factors
    first, second = (sample.wiring[place].name for place in (1, 3))
    yield Hypothesis("sign", f"the {second} term is negated", (p, q, -r, s))
    yield Hypothesis("sign", f"the {first} term is negated", (-p, q, r, s))
    yield Hypothesis("sign", "the result is negated", (-p, q, -r, s))


def swapped_tables(sample: Sample) -> Iterator[Hypothesis]:
    if len(sample.tables) == 2:
        tensors = dict(zip(sample.tables, map(sample.call.tensor, reversed(sample.tables)), strict=True))
        yield Hypothesis("swapped", "", sample.wired(sample.wiring, tensors))


def table_columns(sample: Sample) -> Iterator[Hypothesis]:
    """Shortcuts that true rotation tables allow, since they hold each angle twice."""
    width = sample.expected.width
    columns = np.arange(width)
    partners = np.minimum(sample.wiring[0].columns, sample.wiring[2].columns)
    shortcuts = {
        "the first half serves for both": columns % max(1, width // 2),
        "both columns of a pair use the first one's": partners,
        "each of the first half serves two neighbours": columns // 2,
    }
    for detail, source in shortcuts.items():
        for names in table_choices(sample):
            wiring = tuple(w._replace(columns=source[w.columns]) if w.name in names else w for w in sample.wiring)
            yield Hypothesis("table-column", f"in {' and '.join(names)}, {detail}", sample.wired(wiring))


def table_choices(sample: Sample) -> list[Sequence[str]]:
    """All tables together, and each alone."""
    return [sample.tables, *([name] for name in sample.tables)] if len(sample.tables) > 1 else [sample.tables]


def other_parts(sample: Sample) -> Iterator[Hypothesis]:
    """The rotation at the end of each row, or with the pairs of another width."""
    width, whole = sample.expected.width, sample.output.shape[-1]
    if width < whole:
        moved = {
            name: (tensor := sample.call.tensor(name))._replace(
                offset=tensor.offset + (tensor.shape[-1] - width) * tensor.strides[-1]
            )
            for name in (*sample.values, sample.expected.name)
        }
        results = sample.read(moved[sample.expected.name], sample.rows, sample.columns, sample.seen.after)
        detail = f"the last {width} columns instead of the first"
        yield Hypothesis("rotated-part", detail, sample.wired(sample.wiring, moved), results)
    power = 1 << (width - 1).bit_length()
    for other in dict.fromkeys((whole, power, width + -width % 32, width // 2, power // 2, 64, 128)):
        wiring = trace(sample.expected, other) if other > 1 and (other <= max(whole, power, width + 31)) else None
        if wiring and not same(wiring, sample.wiring):
            factors = _best_of(sample, list(_at_width(sample, wiring, other)))
            detail = f"columns are paired as if the width were {other}, not {width}"
            yield Hypothesis("rotated-part", detail, factors, cost=2)


def _at_width(sample: Sample, wiring: Wiring, width: int) -> Iterator[Factors]:
    """What an element may be. Beyond the kernel's width it stays, and a partner beyond the row may be padding."""
    p, q, r, s = sample.wired(wiring)
    past_row = wiring[2].columns[np.minimum(sample.columns, width - 1)] >= sample.output.shape[-1]
    untouched = [constant(sample.read(sample.output, sample.rows, sample.columns))]
    untouched += [
        constant(sample.read(sample.call.tensor(name), sample.rows, sample.columns)) for name in sample.values
    ]
    for kept, partner in zip(untouched, (r, np.where(past_row, 0, r)), strict=False):
        yield _where(sample.columns < width, (p, q, partner, s), kept)
    if width > (own := sample.expected.width):  # only as many pairs as the tables hold
        yield _where(sample.columns < own // 2, (p, q, r, s), untouched[0])
        second = sample.columns - width // 2 + own // 2
        tables = [sample.read(sample.call.tensor(wiring[place].name), sample.rows, second) for place in (1, 3)]
        yield _where(sample.columns >= width // 2, (p, tables[0], r, tables[1]), (p, q, r, s))


def _best_of(sample: Sample, options: Sequence[Factors]) -> Factors:
    """For each element, the option that is nearest to what the kernel gave."""
    stacked: Array = np.array(options)
    sums = stacked[:, 0] * stacked[:, 1] + stacked[:, 2] * stacked[:, 3]
    equal = (sums == sample.results) | (np.isnan(sums) & np.isnan(sample.results))
    distance = np.where(equal, 0, abs(sums - sample.results))
    best = np.nan_to_num(distance, nan=np.inf, posinf=np.inf).argmin(axis=0)
    return list(stacked[best, :, np.arange(len(best))].T)


def _where(chosen: Array, factors: Factors, otherwise: Factors) -> Factors:
    return [np.where(chosen, a, b) for a, b in zip(factors, otherwise, strict=True)]
