"""Causes in sums, positions, matrices and slices. The kernels are written apart from the audit's faults."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diagnosis.model_source import ModelSource
from diagnosis.wrong_kernels import interleaved, rope
from helpers import CATALOG, one_case
from ropecheck.run.examiner import Examiner, Policy
from ropegen.data.memory import views


def turned(x):
    first, second = np.split(x, 2, axis=-1)
    return np.concatenate((-second, first), axis=-1)


def gradient(add_up=lambda terms: terms.sum(axis=(0, 2)), dx=lambda dy, cos, sin: dy * cos - turned(dy * sin)):
    """Half mode in BSND, with a table of positions."""

    def kernel(tensors):
        dy, cos, sin, x = (tensors[name].astype(np.float32) for name in ("dy", "cos", "sin", "x"))
        tensors["dx"][...] = dx(dy, cos, sin)
        tensors["dcos"][0, :, 0] = add_up(dy * x)
        tensors["dsin"][0, :, 0] = add_up(dy * turned(x))

    return kernel


def in_float16(terms):
    total = np.zeros_like(terms[0, :, 0], np.float16)
    for batch, head in np.ndindex(terms.shape[0], terms.shape[2]):
        total += terms[batch, :, head].astype(np.float16)
    return total


def with_cache(pick=lambda positions: positions, copies_the_tail=True):
    """Half mode, with heads of 128 of which 64 columns rotate. `pick` gives each token's row, or each pair's."""

    def kernel(tensors):
        rows = pick(tensors["positions"]).reshape(len(tensors["query"]), -1)
        cos, sin = (np.tile(tensors["cache"][rows, np.arange(32) + start], 2)[:, None] for start in (0, 32))
        for name in ("query", "key"):
            x, out = (tensors[each].reshape(len(rows), -1, 128) for each in (name, f"{name}_out"))
            out[..., :64] = rope(x[..., :64], cos, sin)
            if copies_the_tail:
                out[..., 64:] = x[..., 64:]

    return kernel


def transposed_matrix(tensors):
    x, cos, sin, matrix = (tensors[name].astype(np.float32) for name in ("x", "cos", "sin", "rotate"))
    tensors["out"][...] = x * cos + x @ matrix.T * sin


def slice_at_0(tensors):
    tensors["x"][..., :32] = interleaved(tensors["x"][..., :32], tensors["cos"], tensors["sin"])


GRAD = "rpe_grad", "dtype: float16, B: 3, S: 4, N: 5, D: 64"
EXACT_GRAD = "rpe_grad", "dtype: float16, B: 3, S: 4, N: 50, D: 64, data: exact-sum"
CACHE = "cache_v1", "dtype: float16, T: 6, N: 2, Nk: 1, D: 128, L: 64, P: 1000"
SECTIONS = "cache_v1", f"{CACHE[1]}, section: [8, 12, 12]"
TWO_ROWS = "cache_v1", "dtype: float16, T: 49, N: 1, D: 128, P: 2, section: [8, 12, 12]"

# The cause, words of its detail, the kernel, and a case that shows it.
FAMILY_BUGS = [
    ("lost-term", "N index 4 of 5", gradient(lambda terms: terms[:, :, :-1].sum(axis=(0, 2))), GRAD),
    ("lost-term", "term 149 of 150", gradient(lambda terms: terms.sum(axis=(0, 2)) - terms[-1, :, -1]), EXACT_GRAD),
    ("extra-term", "term 0 of 15", gradient(lambda terms: terms.sum(axis=(0, 2)) + terms[0, :, 0]), GRAD),
    ("axis", "B was not summed", gradient(lambda terms: terms[0].sum(axis=1)), GRAD),
    ("axis", "over B and S", gradient(lambda terms: terms.sum(axis=(0, 1))[0]), GRAD),
    ("accumulator", "in order in float16", gradient(in_float16), GRAD),
    ("accumulator", "in order in float16", gradient(in_float16), EXACT_GRAD),
    ("table-column", "its own sin", gradient(dx=lambda dy, cos, sin: dy * cos - turned(dy) * sin), GRAD),
    ("mode", "the forward rotation", gradient(dx=rope), GRAD),
    ("position", "the token's number", with_cache(lambda positions: np.arange(len(positions))), CACHE),
    ("position", "belongs", with_cache(lambda positions: positions // 3), CACHE),
    ("position", "row 0 of positions for every section", with_cache(lambda positions: positions[0]), SECTIONS),
    ("position", "row 0 of positions", with_cache(lambda positions: positions[0]), TWO_ROWS),
    ("unwritten", "poison", with_cache(copies_the_tail=False), CACHE),
    ("matrix", "transposed", transposed_matrix, ("rpe_v2", "dtype: float16, S: 4, N: 2, D: 64, rotate: {}")),
    ("rotated-part", "from 0 on", slice_at_0, ("partial", "dtype: float16, S: 4, N: 2, D: 128, slice: [64, 96]")),
]


def examined(kernel, op, fields):
    def launched(launch, arena):
        kernel(views(launch.call, launch.placement.buffers(arena)))
        return 0

    return Examiner(ModelSource(launched), Policy(CATALOG)).examine(one_case(op, fields, "a2"))[-1]


@pytest.mark.parametrize(("cause", "detail", "kernel", "case"), FAMILY_BUGS, ids=[bug[0] for bug in FAMILY_BUGS])
def test_each_cause_is_named(cause, detail, kernel, case):
    result = examined(kernel, *case)
    assert result.cause_key == cause and detail in result.message, result.message


@pytest.mark.parametrize(("kernel", "case"), [(gradient(), GRAD), (gradient(), EXACT_GRAD), (with_cache(), CACHE)])
def test_the_kernels_pass_without_their_bugs(kernel, case):
    assert examined(kernel, *case).outcome == "pass"


@settings(derandomize=True, database=None, deadline=None, max_examples=20)
@given(case=st.sampled_from([GRAD, EXACT_GRAD]), size=st.sampled_from([0.01, 0.3, 30]), seed=st.integers(0, 1000))
def test_noise_in_a_sum_is_unexplained(case, size, seed):
    noise = np.random.default_rng(seed).normal(0, size, (4, 64))
    result = examined(gradient(lambda terms: terms.sum(axis=(0, 2)) + noise), case[0], f"{case[1]}, seed: {seed}")
    assert result.cause_key == "unexplained" or result.outcome == "pass"
