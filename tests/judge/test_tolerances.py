"""Each standard on values worked out from its definition, on both sides of each threshold."""

import numpy as np
import pytest

from contract.making import NAMES, Trial, apply, rpe
from ropecheck.judge.tolerances import standard_named
from ropegen.errors import InputError

STANDARDS = ("cann", "mere", "torch", "rtol=1000,atol=1000")


def verdict(standard, name, golden, wrong, count=1, rows=2, chip="950"):
    """100 elements a row have one golden, and the last `count` are `wrong` instead."""
    trial = Trial(rpe((rows, 1, 100), (rows, 1, 100), dtype=name), chip)
    trial.inputs["x"][...], trial.inputs["cos"][...], trial.inputs["sin"][...] = golden, 1, 0
    out = trial.run().got["out"].reshape(-1)
    assert float(out[0]) == golden
    out[-count:] = wrong
    assert float(out[-1]) == wrong or np.isnan(wrong)
    return trial.verdict(standard=standard_named(standard))


@pytest.mark.parametrize(
    ("standard", "name", "golden", "inside", "outside", "count"),
    [
        # atol + rtol·|g|, missed by 3 elements in 200
        ("cann", "float16", 1, 1 + 4 * 2**-10, 1 + 5 * 2**-10, 3),
        ("cann", "float16", 0, 2**-9, 2**-9 + 2**-19, 3),
        ("cann", "bfloat16", -1, -1 - 4 * 2**-7, -1 - 5 * 2**-7, 3),
        ("cann", "bfloat16", 0, 2**-6, 2**-6 + 2**-13, 3),
        ("cann", "float32", 1, 1 + 2**-10 + 2**-16, 1 + 2**-10 + 2**-16 + 2**-23, 3),
        ("cann", "float32", 0, 2**-16, 2**-16 + 2**-39, 3),
        # the cap, where it is more than 32 ULP
        ("cann", "float16", 1, 1 + 102 * 2**-10, 1 + 103 * 2**-10, 1),
        ("cann", "bfloat16", 1, 2, 2 + 2**-6, 1),
        ("cann", "float32", 1, 1 + 83886 * 2**-23, 1 + 83887 * 2**-23, 1),
        # 32 ULP of the golden, where that is more than the cap
        ("cann", "float16", 1024, 1024 + 32, 1024 + 33, 1),
        ("cann", "float16", 1024, 1024 - 32, 1024 - 32.5, 1),
        ("cann", "bfloat16", 128, 128 + 32, 128 + 33, 1),
        ("cann", "float32", 2**23, 2**23 + 32, 2**23 + 33, 1),
        # MARE: 10·T, which the 1e-7 in the divisor just lets in
        ("mere", "float16", 1, 1 + 10 * 2**-10, 1 + 11 * 2**-10, 1),
        ("mere", "bfloat16", 1, 1 + 10 * 2**-7, 1 + 11 * 2**-7, 1),
        ("mere", "float32", 1, 1 + 10 * 2**-13, 1 + 10 * 2**-13 + 2**-23, 1),
        ("mere", "float32", 0, 2**-33, 9 * 2**-36, 1),  # 10·T·1e-7 is 8.39·2⁻³⁶
        # MERE: T
        ("mere", "float16", 1, 1 + 2 * 2**-10, 1 + 3 * 2**-10, 100),
        ("mere", "bfloat16", 1, 1 + 2 * 2**-7, 1 + 3 * 2**-7, 100),
        ("mere", "float32", 1, 1 + 2**-13, 1 + 2**-13 + 2**-23, 200),
        ("torch", "float16", 1000, 1001, 1001.5, 1),
        ("torch", "float16", 999, 999.5, 1000, 1),
        ("torch", "float16", 0, 167 * 2**-24, 168 * 2**-24, 1),
        ("torch", "bfloat16", 125, 127, 127.5, 1),
        ("torch", "bfloat16", 124.5, 126, 126.5, 1),
        ("torch", "bfloat16", 0, 167 * 2**-24, 168 * 2**-24, 1),
        ("torch", "float32", 10**7, 10**7 + 13, 10**7 + 14, 1),
        ("torch", "float32", 0, 10737 * 2**-30, 10738 * 2**-30, 1),
        ("rtol=0.25,atol=0.5", "float16", -2, -3, -3 - 2**-9, 1),
        ("rtol=0.25", "bfloat16", 2, 1.5, 1.5 - 2**-7, 1),
        ("atol=0", "float32", 1, 1, 1 + 2**-23, 1),
    ],
)
def test_thresholds(standard, name, golden, inside, outside, count):
    assert verdict(standard, name, golden, inside, count).outcome == "pass"
    failed = verdict(standard, name, golden, outside, count)
    assert failed.failure == "values"
    assert failed.message.endswith(f"is {outside:.9g}, expected {golden:.9g}")


@pytest.mark.parametrize("rows", [2, 1500])
def test_shares_and_means_are_of_the_whole_output(rows):
    assert verdict("cann", "float16", 1, 1.0625, rows, rows).outcome == "pass"
    assert verdict("cann", "float16", 1, 1.0625, rows + 1, rows).message == (
        f"out fails the tolerance cann: {rows + 1:,} of {100 * rows:,} elements are outside 0.00195 + 0.00195·|g|. "
        f"Worst: out[{(99 * rows - 1) // 100}, 0, {(99 * rows - 1) % 100}] is 1.0625, expected 1"
    )
    assert verdict("mere", "float16", 1, 1 + 2**-8, 25 * rows, rows).outcome == "pass"
    assert "MERE" in verdict("mere", "float16", 1, 1 + 2**-8, 25 * rows + 1, rows).message


@pytest.mark.parametrize("standard", STANDARDS)
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("wrong", [np.nan, np.inf, -np.inf])
def test_one_nan_or_inf_fails_every_standard(standard, name, wrong):
    assert verdict(standard, name, 1, wrong).message.endswith(
        f"1 of 200 elements have a wrong NaN or Inf, or lack one. Worst: out[1, 0, 99] is {wrong}, expected 1"
    )


@pytest.mark.parametrize("standard", STANDARDS)
def test_the_bound_decides_on_nonfinite_goldens(standard):
    criteria = {"standard": standard_named(standard)}
    trial = Trial(rpe((8, 2, 64), (8, 1, 64)), recipe="nonfinite").run()
    assert trial.verdict(**criteria).outcome == "pass"
    out = trial.got["out"]
    for spoilt in (np.where(np.isnan(out), 0, out), np.where(np.isinf(out), -out, out), np.clip(out, -65504, 65504)):
        trial.run().got["out"][...] = spoilt
        assert "lack one" in trial.verdict(**criteria).message
    for chip in ("310p", "a2"):  # both products overflow in float16, though the golden is 0
        trial = Trial(apply((1, 1, 1, 64), (1, 1, 1, 64), (1, 1, 1, 64)), chip)
        for array in trial.inputs.values():
            array[...] = 300
        assert trial.run().verdict(**criteria).outcome == "pass"


@pytest.mark.parametrize("standard", STANDARDS)
def test_status_memory_and_empty_outputs(standard):
    criteria = {"standard": standard_named(standard)}
    trial = Trial(rpe((2, 2, 8), (2, 1, 8), dtype="bfloat16")).run()
    trial.got["x"][0, 0, 0] = 9
    assert trial.verdict(**criteria).failure == "memory"
    assert trial.untouched(561002).verdict(**criteria).failure == "refused"
    assert Trial(rpe((0, 2, 8), (0, 1, 8))).run().verdict(**criteria).outcome == "pass"


def test_a_pass_that_the_bound_would_fail_is_marked():
    assert [verdict("cann", "float16", 1, y).outside_bound for y in (1, 1 + 2**-9, 2)] == [False, True, False]
    assert not verdict("bound", "float16", 1, 1 + 2**-9).outside_bound


def test_names():
    assert standard_named("Bound") is None
    texts = ["CANN", "mixed", "MERE/MARE", "atol=1e-5, rtol=1e-3", "RTOL = 0.0009765625"]
    names = ["cann", "cann", "mere", "rtol=0.001,atol=1e-05", "rtol=0.0009765625,atol=0"]
    assert [standard_named(text).name for text in texts] == names
    assert [standard_named(name).name for name in names] == names


@pytest.mark.parametrize(
    "text", ["", "can", "1e-3", "rtol=", "rtol=-1", "rtol=nan", "atol=inf", "rtol=1,rtol=2", "tol=1", "rtol=1,5", "="]
)
def test_bad_names(text):
    with pytest.raises(InputError, match="tolerance"):
        standard_named(text)


def test_on_built_in_extreme_data_the_bound_may_pass_what_a_standard_fails():
    trial = Trial(rpe((1, 64, 8, 128), (1, 64, 1, 128), dtype="float32"), "a2", "overflow").run()
    cann = standard_named("cann")
    own = trial.verdict(standard=cann)
    assert (own.failure, own.within_bound) == ("values", True)
    built_in = trial.verdict(standard=cann, built_in=True)
    assert (built_in.outcome, built_in.by_bound) == ("pass", True)
    trial.got["out"][0, 0, 0] = 1
    wrong = trial.verdict(standard=cann, built_in=True)
    assert (wrong.failure, wrong.within_bound, wrong.by_bound) == ("values", False, False)


def test_on_ordinary_data_the_standards_word_stands():
    trial = Trial(rpe((1, 64, 8, 128), (1, 64, 1, 128), dtype="float32"), "a2").run()
    strict = trial.verdict(standard=standard_named("rtol=1e-9"), built_in=True)
    assert (strict.failure, strict.within_bound) == ("values", True)
