"""Hypotheses in which the kernel computed another formula."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ropecheck.diagnosis.sample import Factors, Hypothesis, ProductSample, constant, wiring_of
from ropegen.model.case import labels
from ropegen.model.dtype import Array
from ropegen.model.operator import Call
from ropegen.model.tensor import Tensor
from ropegen.numerics.expected import Expected, expected_outputs, has_result
from ropegen.numerics.two_products import TwoProducts
from ropegen.numerics.wiring import Wiring, same


def with_other_attributes(call: Call, expected: Expected) -> Iterator[tuple[str, Expected]]:
    """What the same region must be if one attribute has another of its few values, each with the change in words."""
    for attribute in call.op.attributes:
        own = call.attrs[attribute.name]
        for value in attribute.choices:
            other = call._replace(attrs=call.attrs | {attribute.name: value})
            if value == own or not has_result(other):
                continue
            modes = labels(other)["mode"], labels(call)["mode"]
            change = f"{attribute.field} {attribute.label(value)} instead of {attribute.label(own)}"
            for each in expected_outputs(other):
                if each.region == expected.region:
                    yield change if modes[0] == modes[1] else f"{modes[0]} instead of {modes[1]}", each


def other_modes(sample: ProductSample) -> Iterator[Hypothesis]:
    """Another value of an attribute pairs other columns, or else picks other rows of a table."""
    for change, other in with_other_attributes(sample.call, sample.expected):
        if not isinstance(other, TwoProducts) or other.input_names != sample.expected.input_names:
            continue
        wiring = wiring_of(other)
        if wiring and not same(wiring, sample.wiring):
            yield Hypothesis("mode", change, sample.with_sources_of(other).wired(wiring))
            if sample.gathered:  # the tables may still be laid out for the mode that was asked for
                yield Hypothesis("mode", change, sample.wired(wiring))
        elif wiring and sample.gathered:
            yield Hypothesis("position", change, sample.with_sources_of(other).wired(wiring))


def signs(sample: ProductSample) -> Iterator[Hypothesis]:
    p, q, r, s = sample.factors
    first, second = (sample.wiring[place].name for place in (1, 3))
    yield Hypothesis("sign", f"the {second} term is negated", (p, q, -r, s))
    yield Hypothesis("sign", f"the {first} term is negated", (-p, q, r, s))
    yield Hypothesis("sign", "the result is negated", (-p, q, -r, s))


def swapped_tables(sample: ProductSample) -> Iterator[Hypothesis]:
    if len(sample.tables) == 2:
        others = dict(zip(sample.tables, reversed(sample.tables), strict=True))
        wiring = tuple(wire._replace(name=others.get(wire.name, wire.name)) for wire in sample.wiring)
        yield Hypothesis("swapped", "", sample.wired(wiring))


def table_columns(sample: ProductSample) -> Iterator[Hypothesis]:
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
            wiring = tuple(
                wire._replace(columns=source[wire.columns]) if wire.name in names else wire for wire in sample.wiring
            )
            yield Hypothesis("table-column", f"in {' and '.join(names)}, {detail}", sample.wired(wiring))
    p, q, r, s = sample.wiring
    if not np.array_equal(q.columns, s.columns):  # a gradient
        own = sample.wired((p, q, r, s._replace(columns=q.columns)))
        yield Hypothesis("table-column", f"each column takes its own {s.name}, and not its partner's", own)
        forward = [*own[:3], -own[3]]
        if not np.array_equal(own[3], sample.factors[3]):  # with true rotation tables, that is a wrong sign
            yield Hypothesis("mode", "the forward rotation instead of its gradient", forward)


def table_choices(sample: ProductSample) -> list[Sequence[str]]:
    """All tables together, and each alone."""
    return [sample.tables, *([name] for name in sample.tables)] if len(sample.tables) > 1 else [sample.tables]


def other_parts(sample: ProductSample) -> Iterator[Hypothesis]:
    """The rotation at another place in each row, or with the pairs of another width."""
    width, whole, start = sample.expected.width, sample.whole_width, sample.expected.region.start
    for other in dict.fromkeys((whole - width, 0, start - start % 2, start - start % 8, start - start % 16)):
        if other != start:
            shift = other - start
            moved = {name: _shifted(sample.tensor(name), shift) for name in sample.values}
            results = sample.read(_shifted(sample.output, shift), sample.rows, sample.columns, sample.seen.after)
            detail = f"the columns from {other} on instead of those from {start} on"
            if not start:
                detail = f"the last {width} columns instead of the first"
            yield Hypothesis("rotated-part", detail, sample.wired(sample.wiring, moved), results)
    power = 1 << (width - 1).bit_length()
    for other in dict.fromkeys((whole, power, width + -width % 32, width // 2, power // 2, 64, 128)):
        wiring = wiring_of(sample.expected, other) if other > 1 and (other <= max(whole, power, width + 31)) else None
        if wiring and not same(wiring, sample.wiring):
            factors = _best_of(sample, list(_at_width(sample, wiring, other)))
            detail = f"columns are paired as if the width were {other}, not {width}"
            yield Hypothesis("rotated-part", detail, factors, cost=2)


def _shifted(tensor: Tensor, columns: int) -> Tensor:
    return tensor._replace(offset=tensor.offset + columns * tensor.strides[-1])


def _at_width(sample: ProductSample, wiring: Wiring, width: int) -> Iterator[Factors]:
    """What an element may be. Beyond the kernel's width it stays, and a partner beyond the row may be padding."""
    p, q, r, s = sample.wired(wiring)
    past_row = (
        wiring[2].columns[np.minimum(sample.columns, width - 1)] >= sample.whole_width - sample.expected.region.start
    )
    untouched = [constant(sample.read(sample.output, sample.rows, sample.columns))]
    untouched += [constant(sample.factor(name, sample.columns)) for name in sample.values]
    for kept, partner in zip(untouched, (r, np.where(past_row, 0, r)), strict=False):
        yield _where(sample.columns < width, (p, q, partner, s), kept)
    own = sample.expected.width
    if width > own:  # only as many pairs as the tables hold
        yield _where(sample.columns < own // 2, (p, q, r, s), untouched[0])
        second = sample.columns - width // 2 + own // 2
        tables = [sample.factor(wiring[place].name, second) for place in (1, 3)]
        yield _where(sample.columns >= width // 2, (p, tables[0], r, tables[1]), (p, q, r, s))


def _best_of(sample: ProductSample, options: Sequence[Factors]) -> Factors:
    """For each element, the option that is nearest to what the kernel gave."""
    stacked: Array = np.array(options)
    sums = stacked[:, 0] * stacked[:, 1] + stacked[:, 2] * stacked[:, 3]
    equal = (sums == sample.results) | (np.isnan(sums) & np.isnan(sample.results))
    distance = np.where(equal, 0, abs(sums - sample.results))
    best = np.nan_to_num(distance, nan=np.inf, posinf=np.inf).argmin(axis=0)
    return list(stacked[best, :, np.arange(len(best))].T)


def _where(chosen: Array, factors: Factors, otherwise: Factors) -> Factors:
    return [np.where(chosen, a, b) for a, b in zip(factors, otherwise, strict=True)]
