"""Hypotheses in which the kernel rounded where or how it must not. Each is simulated, so a small error is no proof."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from ropecheck.diagnosis.sample import Hypothesis, ProductSample, constant
from ropegen.model.dtype import BFLOAT16, FLOAT16, FLOAT32, Array

_SMALL = 2.0**-4  # of the products' size: no rounding errs by more


class Format(NamedTuple):
    name: str
    precision: int
    max_exponent: int
    truncates: bool = False

    def __call__(self, values: Array) -> Array:
        exponents = np.maximum(np.frexp(values)[1], 2 - self.max_exponent)
        step = np.ldexp(1.0, exponents - self.precision)
        rounded = (np.trunc if self.truncates else np.rint)(values / step) * step
        return np.where(abs(rounded) < 2.0 ** (self.max_exponent + 1), rounded, rounded * np.inf)


_SINGLE, *_NARROW = (Format(each.name, each.precision, each.max_exponent) for each in (FLOAT32, FLOAT16, BFLOAT16))
_NARROW.append(Format("tf32", FLOAT16.precision, FLOAT32.max_exponent))


def roundings(sample: ProductSample) -> Iterator[Hypothesis]:
    p, q, r, s = sample.factors
    a, b = p * q, r * s
    errors = abs(sample.results - a - b) / (abs(a) + abs(b))
    sizes = abs(np.array([p, q, r, s, a, b]))
    out_of_range = ((sizes > FLOAT16.largest) | (sizes < FLOAT16.tiny)).any(axis=0)
    if np.mean((errors > _SMALL) & ~out_of_range) > 0.5:
        return
    dtype, inside, *_ = sample.arithmetic
    exactly = sample.arithmetic._replace(inside=FLOAT32)
    cut = Format(dtype.name, dtype.precision, dtype.max_exponent, truncates=True)
    totals = [_SINGLE(_SINGLE(a) + _SINGLE(b)), a + b]
    if inside is dtype:
        nearest = cut._replace(truncates=False)
        totals += [cut(a) + cut(b), nearest(a) + nearest(b)]
    for total in totals:
        detail = f"the result is rounded toward zero in {dtype.name}"
        yield Hypothesis("truncation", detail, constant(cut(total)), arithmetic=exactly)
    formats = list(_NARROW)
    worst = np.nan_to_num(errors, posinf=0).max()
    if dtype is FLOAT32 and 0 < worst < _SMALL:
        fewest = int(-np.log2(worst))
        formats += [Format(f"{bits} bits", bits, dtype.max_exponent) for bits in range(fewest, fewest + 3)]
    for narrow in formats:
        if narrow.precision >= inside.precision:
            continue
        variants = [narrow]
        if narrow.name != dtype.name:
            variants.append(narrow._replace(truncates=True))
        for variant in variants:
            yield from (found._replace(arithmetic=exactly) for found in _narrowed(sample, variant))


def _narrowed(sample: ProductSample, narrow: Format) -> Iterator[Hypothesis]:
    """Every choice of the inputs, the products and the sum to hold in a narrow format."""
    exact, dtype = sample.factors, sample.arithmetic.dtype
    rounded = [narrow(factor) for factor in exact]
    groups = {
        "": (),
        "the tables": sample.tables,
        "the values": sample.values,
        "the inputs": list(sample.sources),
    }
    harmless = all(np.array_equal(a, b, equal_nan=True) for a, b in zip(exact, rounded, strict=True))
    if harmless:  # the narrow format holds the inputs exactly, so only the products and the sum can differ
        groups = {"": ()}
    for inputs, names in groups.items():
        p, q, r, s = (rounded[at] if wire.name in names else exact[at] for at, wire in enumerate(sample.wiring))
        a, b = p * q, r * s
        low_a, low_b, one = narrow(a), narrow(b), np.ones_like(a)
        products = [("", a, b), ("the products", low_a, low_b)]
        if not narrow.truncates:
            products += [("one product", low_a, b), ("one product", a, low_b)]
        sums = ("",) if narrow.precision == dtype.precision else ("", "the sum")  # that would be the final cast
        for (which, first, second), total in product(products, sums):
            held = " and ".join(filter(None, (inputs, which, total)))
            if held:
                factors = constant(narrow(_SINGLE(first + second))) if total else (first, one, second, one)
                yield Hypothesis("narrow", f"{held} in {narrow.name}", factors)
