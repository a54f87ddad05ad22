"""The edge of the bound, and of each allowance, element by element."""

from fractions import Fraction
from math import inf, nan

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from contract.exact import FORMATS, largest, nearest, tiny
from ropecheck.judge.values import check_values
from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import DTYPES
from ropegen.model.tensor import Tensor
from ropegen.numerics.region import Region
from ropegen.numerics.two_products import TwoProducts

KINDS = [("float16", "float16"), ("float16", "float32"), ("bfloat16", "float32"), ("float32", "float32")]


def judged(elements, name, inside, overflow="inf"):
    """Whether each (p, q, r, s, y) passes, by way of the quick test and then the exact one."""
    with np.errstate(all="ignore"):
        given = np.array(elements, np.float64)
        stored = given.astype(DTYPES[name].numpy)
        assert np.array_equal(stored.astype(np.float64), given, equal_nan=True)
    arrays = {letter: stored[:, [place]] for place, letter in enumerate("pqrsy")}
    y, *sources = (Region(letter, Tensor(letter, DTYPES[name], (len(stored), 1), (5, 1))) for letter in "ypqrs")
    expected = TwoProducts(y, sources, lambda *factors: factors)
    values = check_values(expected, arrays, arrays["y"], Arithmetic(DTYPES[name], DTYPES[inside], False, overflow))
    assert (values.error_ratio > 1) == bool(values.count)
    return [True] * len(elements) if values.rows is None else (values.rows == 0).tolist()


def exact_bound(a, b, name, inside):
    """Each rounding errs by its unit roundoff times what it rounds, or by half a subnormal step."""

    def rounding(size, name):
        return max(size, Fraction(tiny(name))) / 2 ** FORMATS[name][0] if size else 0

    bound = rounding(abs(a), inside) + rounding(abs(b), inside)
    for format in dict.fromkeys((inside, name)):
        bound += rounding(abs(a + b) + bound, format)
    return bound


def beside(value, name):
    """Five neighbouring values of the format, with `value` among them."""
    middle = nearest(value, name)
    step = 2.0 ** (np.frexp(max(abs(middle), tiny(name)))[1] - FORMATS[name][0])
    return [nearest(middle + count * step, name) for count in (-1, -0.5, 0, 0.5, 1)]


@pytest.mark.parametrize(("name", "inside"), KINDS)
@settings(derandomize=True, deadline=None, max_examples=20)
@given(seed=st.integers(0, 2**32), closeness=st.integers(0, 26), scale=st.floats(-1, 1))
def test_the_judge_agrees_with_fractions_just_inside_and_just_outside(name, inside, seed, closeness, scale):
    """Products of any size that is normal inside, half of which cancel to `closeness` bits."""
    random, elements, expected = np.random.default_rng(seed), [], []
    size = 2.0 ** round(scale * (FORMATS[name][1] - 4))
    for p, q, r, s, apart in random.uniform(1, 2, (40, 5)) * random.choice([-1, 1], (40, 5)):
        if apart > 0:
            r, s = -p, q * (1 + apart * 2.0**-closeness / 4)
        p, q, r, s = (nearest(float(value), name) for value in (p * size, q, r * size, s))
        a, b = Fraction(p) * Fraction(q), Fraction(r) * Fraction(s)
        bound = exact_bound(a, b, name, inside)
        for y in filter(None, beside(a + b - bound, name) + beside(a + b + bound, name)):  # zero has an allowance
            elements.append((p, q, r, s, y))
            expected.append(abs(Fraction(y) - a - b) <= bound)
    assert set(expected) == {True, False}
    assert judged(elements, name, inside) == expected


@pytest.mark.parametrize(
    ("name", "inside", "steps"),
    [("float16", "float16", 1), ("float16", "float32", 0), ("bfloat16", "float32", 0), ("float32", "float32", 1)],
)
def test_the_bound_by_hand(name, inside, steps):
    """1·1 + 0.5·1 = 1.5, where a step is 2u. The bound is 3u if the sum is rounded in the dtype, else 1.5u."""
    step = 2.0 ** (1 - FORMATS[name][0])
    found = judged([(1, 1, 0.5, 1, 1.5 + count * step) for count in range(-3, 4)], name, inside)
    assert found == [abs(count) <= steps for count in range(-3, 4)]


@pytest.mark.parametrize(("name", "inside"), KINDS)
@pytest.mark.parametrize("overflow", ["inf", "saturate", "unknown"])
def test_allowances_go_only_to_elements_that_need_them(name, inside, overflow):
    low, top, u = tiny(name), largest(name), 2.0 ** -FORMATS[name][0]
    step, saturates, products_overflow = 2 * u * low, overflow != "inf", inside == name or name == "bfloat16"
    table = {
        "a subnormal input flushed": ((low / 2, 1024, 0, 1, 0), True),
        "and the other product kept": ((low / 2, 1024, low, 64, 64 * low), True),
        "but not the other product lost": ((low / 2, 1024, low, 64, 512 * low), False),
        "nor anything between": ((low / 2, 1024, 0, 1, 256 * low), False),
        "a normal input flushed": ((low, 1024, 0, 1, 0), False),
        "a subnormal result flushed": ((2 * low, 1, -1.5 * low, 1, 0), True),
        "flushed before it is rounded up": ((low, 1, -low, low, 0), True),
        "the smallest normal result flushed": ((low, 1, 0, 1, 0), False),
        "the same, as a difference": ((4 * low, 1, -3 * low, 1, 0), False),
        "a small product flushed": ((low, 0.5, low, 2, 2 * low), products_overflow),
        "a normal product flushed": ((low, 1, low, 2, 2 * low), False),
        "a subnormal result four steps off": ((low, 0.5, 0, 1, low / 2 + 4 * step), False),
        "a step where all is zero": ((0, 1, 0, 1, step), False),
        "a sum that overflows": ((top, 1, top, 1, inf), True),
        "with the wrong sign": ((top, 1, top, 1, -inf), False),
        "as NaN": ((top, 1, top, 1, nan), False),
        "as zero": ((top, 2, top, 1, 0), False),
        "saturated": ((top, 1, top, 1, top), saturates),
        "saturated with the wrong sign": ((top, 1, top, 1, -top), False),
        "Inf for the largest value itself": ((top, 1, 0, 1, inf), False),
        "Inf for a sum that just fits": ((top, 0.5, top, 0.5, inf), False),
        "the largest value with no overflow": ((top, 0.5, 0, 1, top), False),
        "a product overflows, exactly": ((top, 2, -top, 1.5, top / 2), True),
        "both products overflow": ((top, 2, -top, 2, nan), products_overflow),
        "one does": ((top, 2, -top, 1, inf), products_overflow),
        "which gives no NaN": ((top, 2, -top, 1, nan), False),
        "and saturates": ((top, 2, -top, 1, 0), saturates and products_overflow and name != "bfloat16"),
        "NaN for a number": ((1, 1, 1, 1, nan), False),
        "Inf for a number": ((1, 1, 1, 1, inf), False),
        "NaN from NaN": ((nan, 1, 1, 1, nan), True),
        "NaN from Inf": ((inf, 0, 1, 1, nan), True),
        "Inf from Inf": ((inf, -1, 1, 1, -inf), True),
        "a number for NaN": ((nan, 0, 1, 1, 1), saturates),
        "Inf for NaN": ((inf, 1, -inf, 1, inf), saturates),
        "NaN for Inf": ((inf, 1, 1, 1, nan), saturates),
        "the wrong Inf": ((inf, 1, 1, 1, -inf), saturates),
        "the largest value for Inf": ((inf, 1, 1, 1, top), saturates),
    }
    found = judged([element for element, _ in table.values()], name, inside, overflow)
    assert dict(zip(table, found, strict=True)) == {what: passes for what, (_, passes) in table.items()}


@pytest.mark.parametrize(("name", "p", "q"), [("float16", 1008, 65), ("float32", 18631 * 2.0**103, 1801)])
def test_the_smallest_product_that_overflows(name, p, q):
    assert p * q == DTYPES[name].overflow
    assert judged([(p, q, -p, 1, inf), (p, q - 1, -p, 1, inf)], name, name) == [True, False]
