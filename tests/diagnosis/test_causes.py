"""Each cause is named for a kernel that has it, and for no other."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.lib.stride_tricks import as_strided

from diagnosis.test_family_causes import FAMILY_BUGS
from diagnosis.wrong_kernels import dense, diagnosed, interleaved, moved, rope, truncated
from ropereport.model.cause_names import CAUSES

APPLY = {"op": "apply_v2", "Nk": 2}


def last_columns(x, cos, sin):
    width = cos.shape[-1]
    return np.concatenate((x[..., :-width].astype(np.float32), rope(x[..., -width:], cos, sin)), axis=-1)


def rows_128_apart(x, cos, sin):
    strides = [stride * 128 // cos.shape[-1] for stride in cos.strides[:-1]]
    cos, sin = (as_strided(table, table.shape, (*strides, table.itemsize)) for table in (cos, sin))
    width = cos.shape[-1]
    return np.concatenate((rope(x[..., :width], cos, sin), x[..., width:].astype(np.float32)), axis=-1)


def twice(table):
    return np.tile(table[..., :32], 2)


# The cause, words of its detail, the kernel, and the fields of a case that shows it.
BUGS = [
    ("mode", "interleave instead of half", interleaved, {}),
    ("sign", "the sin term", lambda x, cos, sin: rope(x, cos, -sin), {}),
    ("swapped", "", lambda x, cos, sin: rope(x, sin, cos), {}),
    ("unwritten", "poison", lambda x, cos, sin: None, {}),
    ("unwritten", "poison", lambda x, cos, sin: None, {"view": "x+out.stacked"}),
    ("unwritten", "unrotated", lambda x, cos, sin: None, APPLY),
    ("one-output", "only key", lambda x, cos, sin: rope(x, cos, sin) * (3 if x.shape[2] == 2 else 1), APPLY),
    ("table-row", "index 0 of B", lambda x, cos, sin: rope(x, cos[:1], sin[:1]), APPLY),
    ("table-row", "belongs", lambda x, cos, sin: rope(x, cos[:, ::-1], sin[:, ::-1]), {}),
    ("table-column", "first half", lambda x, cos, sin: rope(x, twice(cos), twice(sin)), {}),
    ("strides", "x read as if dense", lambda x, cos, sin: rope(dense(x), cos, sin), {"view": "x.padded"}),
    ("offset", "sin read from", lambda x, cos, sin: rope(x, cos, moved(sin, -48)), {"view": "sin.offset"}),
    ("rotated-part", "the last 32 columns", last_columns, APPLY | {"D": 128, "L": 32}),
    ("table-stride", "128 elements apart", rows_128_apart, APPLY | {"D": 128, "L": 64}),
    ("table-stride", "128 elements apart", rows_128_apart, APPLY | {"B": 1, "S": 2, "D": 128, "L": 32}),
    ("truncation", "toward zero in float16", truncated, {}),
    ("truncation", "toward zero in bfloat16", truncated, {"dtype": "bfloat16"}),
    ("narrow", "products in float16", lambda x, cos, sin: rope(x, cos, sin, np.float16), {}),
    ("narrow", "in float16", lambda x, cos, sin: rope(x, cos, sin, np.float16), {"dtype": "float32"}),
    ("nan-leak", "", lambda x, cos, sin: rope(x, cos, sin) + 0 * moved(x, 1), APPLY | {"view": "padded"}),
    ("nan-spread", "", lambda x, cos, sin: rope(x, cos, sin) + 0 * x[..., ::-1], APPLY | {"data": "nonfinite"}),
]


@pytest.mark.parametrize(("cause", "detail", "compute", "fields"), BUGS, ids=[bug[0] for bug in BUGS])
def test_each_cause_is_named(cause, detail, compute, fields):
    result = diagnosed(compute, **fields)
    (line,) = [line for line in result.message.splitlines() if line.startswith("Cause: ")]
    assert result.cause == CAUSES[cause]
    assert CAUSES[cause] in line
    assert detail in line


def test_every_cause_has_a_kernel():
    assert {bug[0] for bug in (*BUGS, *FAMILY_BUGS)} == CAUSES.keys()


def test_a_pass_has_no_diagnosis():
    result = diagnosed(rope)
    assert result.outcome == "pass"
    assert not (result.cause or result.region or result.map)


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(
    dtype=st.sampled_from(["float16", "bfloat16", "float32"]),
    view=st.sampled_from(["dense", "padded", "offset", "transposed", "fused", "stacked"]),
    data=st.sampled_from(["uniform", "rotation", "index", "constant"]),
    size=st.sampled_from([0.02, 0.1, 1]),
    seed=st.integers(0, 1000),
)
def test_noise_is_unexplained(dtype, view, data, size, seed):
    def noisy(x, cos, sin):
        return rope(x, cos, sin) * np.random.default_rng(seed).normal(1, size, x.shape) + size

    assert diagnosed(noisy, **APPLY, dtype=dtype, view=view, data=data, seed=seed).cause == "unexplained"


def test_two_mistakes_in_one_element_are_unexplained():
    assert diagnosed(lambda x, cos, sin: interleaved(x, sin, cos)).cause == "unexplained"


def test_right_rows_elsewhere_are_no_proof_of_an_ignored_offset():
    result = diagnosed(lambda x, cos, sin: rope(x, cos, sin) * (3 if x.shape[2] == 2 else 1), **APPLY, view="fused")
    assert result.cause == "unexplained"
