"""The short way to count gross errors gives what the exact test of every element gives."""

import numpy as np
import pytest

from helpers import one_case
from ropecheck.judge.values import check_values
from ropecheck.tools.audit.kernels import launches, right
from ropegen.data.memory import views
from ropegen.numerics.blocks import Block
from ropegen.numerics.expected import expected_outputs

WHOLE = Block((), 0)


@pytest.mark.parametrize("data", ["uniform", "cancel", "wide", "subnormal", "overflow", "nonfinite"])
@pytest.mark.parametrize(
    ("chip", "dtype"), [("310p", "float16"), ("a2", "float16"), ("a2", "bfloat16"), ("a2", "float32")]
)
def test_the_count_and_the_largest_ratio_are_exact(chip, dtype, data):
    case = one_case("apply_v2", f"dtype: {dtype}, S: 50, N: 8, Nk: 1, D: 128, data: {data}", chip)
    (launch,) = launches(case)
    arena = launch.before.copy()
    right(launch, arena)
    before, after = (views(launch.call, launch.placement.buffers(each)) for each in (launch.before, arena))
    expected = expected_outputs(launch.call)[0]
    arithmetic = case.chip.arithmetic(case.op, expected.dtype)
    chance = np.random.default_rng(0)
    with np.errstate(all="ignore"):
        results = after["query"].astype(np.float64)
        scaled = results * (1 + chance.normal(size=results.shape) * 2.0 ** chance.integers(-12, 2, results.shape))
        for wrong in (scaled, np.roll(results, 1), np.where(results > 0, np.nan, 0)):
            got = wrong.astype(expected.dtype.numpy)
            exact = expected.error_ratios(expected.load(before), WHOLE, got, arithmetic)
            values = check_values(expected, before, got, arithmetic)
            assert (values.count, values.error_ratio) == (np.count_nonzero(exact > 1), exact.max())
