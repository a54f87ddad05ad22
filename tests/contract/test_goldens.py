"""Goldens and the reference model, against fractions and the vendor's formulas."""

from fractions import Fraction
from math import inf

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from contract import exact
from contract.making import NAMES, Trial, apply, rpe, same_bits
from ropegen.data.recipes import RECIPES
from ropegen.model.dtype import DTYPES
from ropegen.numerics import golden
from ropegen.numerics.floats import round_once, widen
from ropegen.operators.rotation import MODES


def goldens(trial):
    return golden.goldens(trial.call, trial.inputs)


def assert_exact(trial, mode, element=exact.golden, outputs=None):
    for name, found in (outputs or goldens(trial)).items():
        x = trial.inputs["x" if name == "out" else name]
        expected = exact.evaluate(element, x, trial.inputs["cos"], trial.inputs["sin"], mode)
        assert same_bits(*(unsigned_zeros(array) for array in (found, expected))), name


def unsigned_zeros(array):
    with np.errstate(invalid="ignore"):
        return np.where(array.astype(np.float32) == 0, np.zeros_like(array), array)


def golden_of(name, p, q, r, s):
    trial = Trial(rpe((1, 1, 2), (1, 1, 2), dtype=name))
    for tensor, values in {"x": (r, p), "cos": (0, q), "sin": (0, s)}.items():
        trial.inputs[tensor][0, 0] = np.array(values, np.float64)
        assert np.array_equal(trial.inputs[tensor][0, 0].astype(np.float64), values)
    return float(goldens(trial)["out"][0, 0, 1])


@pytest.mark.parametrize(
    ("name", "factors", "expected"),
    [
        ("bfloat16", (1.0625, 1.0625, 0, 0), 1.125),
        ("bfloat16", (1.0625, 1.0625, 2**-40, 2**-40), 1.125 + 2**-7),
        ("bfloat16", (1.0625, 1.0625, 2**-133, 2**-133), 1.125 + 2**-7),
        ("bfloat16", (1.0625, 1.1875, 0, 0), 1.265625),
        ("bfloat16", (1.0625, 1.1875, -(2**-40), 2**-40), 1.265625 - 2**-7),
        ("bfloat16", (2**100, 2**100, -(2**100), 2**100), 0),
        ("bfloat16", (2**-67, 2**-67, 2**-133, 2**-133), 2**-133),
        ("bfloat16", (2**-67, 2**-67, 0, 0), 0),
        ("float16", (1, 1, 2**-11, 1), 1),
        ("float16", (1 + 2**-5, 1 + 2**-6, 2**-24, 2**-24), 1 + 2**-5 + 2**-6 + 2**-10),
        ("float16", (1 + 2**-10, 1 - 2**-10, -1, 1), -(2**-20)),
        ("float16", (2**-24, 1.5, 0, 0), 2**-23),
        ("float16", (2**-24, 0.5, 2**-24, 2**-24), 2**-24),
        ("float16", (65504, 1, 16, 1), inf),
        ("float16", (1008, 65, -(2**-24), 2**-24), 65504),
        ("float32", (1 + 2**-12, 1 + 2**-12, 0, 0), 1 + 2**-11),
        ("float32", (1 + 2**-12, 1 + 2**-12, 2**-149, 2**-149), 1 + 2**-11 + 2**-23),
        ("float32", (2**-75, 2**-75, 2**-149, 2**-149), 2**-149),
        ("float32", (2**127, -2, 2**103, 1), -inf),
        ("float32", (2**127, -2, 2**104, 1), 2**104 - 2**128),
    ],
)
def test_hard_elements(name, factors, expected):
    assert golden_of(name, *map(float, factors)) == exact.golden(list(map(float, factors)), name) == expected


@pytest.mark.parametrize("name", NAMES)
@settings(derandomize=True, deadline=None, max_examples=15)
@given(seed=st.integers(0, 2**32), kept=st.integers(1, 24))
def test_any_bits(name, seed, kept):
    """Every exponent, with significands of `kept` bits: short ones make ties common."""
    trial, dtype = Trial(rpe((4, 1, 64), (4, 1, 64), dtype=name)), DTYPES[name]
    random, dropped = np.random.default_rng(seed), max(0, dtype.precision - kept)
    for array in trial.inputs.values():
        array.view(dtype.bits)[...] = random.integers(0, 256**dtype.itemsize, array.shape) >> dropped << dropped
    assert_exact(trial, "half")


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("recipe", RECIPES)
def test_every_recipe_in_every_mode(name, recipe):
    for number, mode in enumerate(exact.MODES):
        assert_exact(Trial(rpe((2, 2, 2, 40), (1, 2, 1, 40), dtype=name, mode=number), recipe=recipe), mode)


@pytest.mark.parametrize("mode", exact.MODES[:3])
@pytest.mark.parametrize(("layout", "order"), [(1, (0, 1, 2)), (2, (1, 0, 2)), (3, (0, 2, 1)), (4, (1, 2))])
def test_apply_with_partial_rotary_and_shared_tables(mode, layout, order):
    query, key, cos = ([sizes[axis] for axis in order] for sizes in ((2, 3, 4), (2, 3, 2), (1, 3, 1)))
    trial = Trial(apply((*query, 12), (*key, 12), (*cos, 8), layout=layout, mode=mode))
    assert trial.step.expect.kind == "accept"
    assert_exact(trial, mode)


STRIDED = {"shape": (3, 130, 5, 96), "strides": (1, 3 * 1000, 3 * 200, 3 * 2), "offset": 16}


@pytest.mark.parametrize(
    ("x", "cos", "mode"),
    [
        ((3, 130, 5, 96), (1, 130, 1, 96), 0),
        ((3, 130, 5, 96), (3, 1, 5, 96), 1),
        ((2, 2, 900, 96), (900, 96), 2),
        ((2, 2, 900, 96), (96,), 3),
        (STRIDED, STRIDED, 3),
        (STRIDED, {"shape": (3, 130, 1, 96), "strides": (0, 200, 0, 2)}, 2),
        ((2, 2200, 1, 1024), (1, 2200, 1, 1024), 0),  # a table too large to be widened whole
    ],
)
def test_many_blocks(x, cos, mode):
    """Sums of float16 products below 1 are exact in float64, which NumPy rounds once to float16."""
    trial = Trial(rpe(x, cos, mode=mode))
    x, cos, sin = (trial.inputs[name].astype(np.float64) for name in ("x", "cos", "sin"))
    own, partner = exact.rotated(x, exact.MODES[mode])
    a, b = own * cos, partner * sin
    assert goldens(trial)["out"].tobytes() == (a + b).astype(np.float16).tobytes()
    assert trial.run().got["out"].tobytes() == (a + b).astype(np.float32).astype(np.float16).tobytes()
    assert trial.verdict().outcome == "pass"


@pytest.mark.parametrize("offset", [0, 64, 70_000])
def test_the_reference_reads_before_it_writes_over_its_input(offset):
    x = (600, 4, 64)
    trial = Trial(rpe(x, (600, 1, 64), out={"shape": x, "buffer": "x", "offset": offset})).run()
    assert (trial.verdict().outcome, trial.status) == ("pass", 0)


@pytest.mark.parametrize(
    ("chip", "name", "arithmetic"),
    [
        ("a2", "float16", exact.Arithmetic("float16")),
        ("a2", "bfloat16", exact.Arithmetic("float32", ties="away")),
        ("a2", "float32", exact.Arithmetic("float32")),
        ("310p", "float16", exact.Arithmetic("float16", saturate=True)),
        ("310p", "float32", exact.Arithmetic("float32", saturate=True)),
        *[("950", name, exact.Arithmetic("float32")) for name in NAMES],
    ],
)
def test_the_reference_has_each_chip_s_arithmetic(chip, name, arithmetic):
    for recipe in ("uniform", "ties", "subnormal", "overflow", "nonfinite"):
        trial = Trial(apply((1, 4, 2, 128), (1, 4, 1, 128), (1, 4, 1, 64), dtype=name), chip, recipe).run()
        assert_exact(trial, "half", arithmetic, {each: trial.got[each] for each in ("query", "key")})


@pytest.mark.parametrize("name", NAMES)
def test_rounding_beside_ties(name):
    dtype, random = DTYPES[name], np.random.default_rng(0)
    top = int(np.array(dtype.largest).astype(dtype.numpy).view(dtype.bits))
    bits = np.array([0, 1, top - 1, *random.integers(0, top, 300)], dtype.bits)
    low, high = (each.view(dtype.numpy).astype(np.float64) for each in (bits, bits + dtype.bits.type(1)))
    ties = np.append((low + high) / 2, dtype.overflow)
    values = np.concatenate([ties, np.nextafter(ties, 0), np.nextafter(ties, inf), [1 + 2**-8 + 2**-30, 1e300, 1e-300]])
    with np.errstate(all="ignore"):
        found = round_once(np.append(values, -values), dtype).astype(np.float64).tolist()
    assert found == [exact.nearest(Fraction(value), name) for value in np.append(values, -values)]


def test_the_double_rounding_of_bfloat16():
    assert float(round_once(np.array([1 + 2**-8 + 2**-30]), DTYPES["bfloat16"])[0]) == 1.0078125


@pytest.mark.parametrize("name", NAMES[:2])
def test_widening_every_value(name):
    values = np.arange(1 << 16, dtype=np.uint16).view(DTYPES[name].numpy).reshape(256, 256).T
    assert same_bits(widen(values, np.float32), values.astype(np.float32))


@pytest.mark.parametrize("wide", [np.float32, np.float64])
@pytest.mark.parametrize("step", [1, 2, 4, 8])
@pytest.mark.parametrize("width", [2, 8, 64])
def test_a_partner_is_read_from_any_view_and_only_its_sign_bit_flips(wide, step, width):
    """The sign of a NaN reaches the digests of `reference`, which `diff` compares with those of earlier runs."""
    values = np.arange(40 * width * step, dtype=wide)
    values[::3] = np.nan
    x = values.reshape(40, -1)[:, ::step]
    for mode, distance in (("half", width // 2), ("interleave", 1)):
        _, _, partners, _ = MODES[mode](x, x, x)
        is_first = np.arange(width) // distance % 2 == 0
        columns = np.arange(width) + np.where(is_first, distance, -distance)
        assert np.array_equal(abs(partners), x[:, columns], equal_nan=True)
        assert (np.signbit(partners) == is_first).all()
