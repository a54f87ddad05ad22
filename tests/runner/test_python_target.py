"""The ways in which a Python kernel can answer, and go wrong."""

import pytest

from helpers import CATALOG, ROOT, one_case, write
from ropecheck.process.target import Target
from ropecheck.run.examiner import Examiner, Policy

HEADER = f"""
import sys
import numpy as np
sys.path.insert(0, {str(ROOT / "examples")!r})
from kernel import MODES, rotate

def apply_rotary_pos_emb(query, key, cos, sin, layout, rotary_mode):
    q, k = (rotate(x, cos, sin, rotary_mode).astype(x.dtype) for x in (query, key))
    if query.shape[1] == 1: return q, k
    if query.shape[1] == 2: return q.astype(np.float32), k
    if query.shape[1] == 3: return q
    if query.shape[1] == 4: return q.ravel(), k
    if query.shape[1] == 5: return None
    if query.shape[1] == 6: raise KeyError("oops")
    query[...], key[...] = q, k
    if query.shape[1] == 7: return query, key
    if query.shape[1] == 8: cos[0, 0, 0, 3] = 7
    if query.shape[1] == 9: np.lib.stride_tricks.as_strided(key.view("u1"), (key.nbytes + 1,), (1,))[-1] = 0
    if query.shape[1] == 10: sys.exit(0)
    if query.shape[1] == 11: key[...] = 0; return q, k
    if query.shape[1] == 12: return q, k
    if query.shape[1] == 13: raise NotImplementedError
    if query.shape[1] == 14: raise MemoryError
    if query.shape[1] == 15: raise OSError(28, "No space left on device")
    if query.shape[1] == 16: cos[...] = 0; raise KeyError

def rotary_position_embedding(x, cos, sin, mode):
    return rotate(x, cos, sin, MODES[mode]).astype(x.dtype)
"""


@pytest.fixture(scope="module")
def examine(tmp_path_factory):
    with Target(str(write(tmp_path_factory.mktemp("kernel") / "mine.py", HEADER)), CATALOG) as target:
        examiner = Examiner(target, Policy(CATALOG))
        yield lambda op, fields: examiner.examine(one_case(op, f"dtype: fp16, N: 2, D: 64, {fields}"))[-1]


@pytest.mark.parametrize(
    ("tokens", "failure", "words"),
    [
        (2, "values", "returned float32[1, 2, 2, 64] for query"),
        (3, "values", "should return query, key"),
        (4, "values", "returned float16[512] for query"),
        (5, "values", "outside the bound"),
        (6, "exception", "KeyError: 'oops'"),
        (8, "memory", "the input cos changed: 1 of its elements, the first at cos[0, 0, 0, 3]"),
        (9, "memory", "1 byte changed past the end of the buffer key"),
        (10, "exception", "SystemExit"),
        (11, "memory", "left other values in the caller's key"),
        (13, "exception", "--supports"),
    ],
)
def test_each_wrong_answer_fails_with_its_reason(examine, tokens, failure, words):
    result = examine("apply_v2", f"S: {tokens}")
    assert (result.outcome, result.failure) == ("fail", failure)
    assert words in result.message


@pytest.mark.parametrize("tokens", [14, 15])
def test_a_limit_of_the_host_is_not_the_kernels_failure(examine, tokens):
    assert examine("apply_v2", f"S: {tokens}").outcome == "error"


def test_an_exception_hides_no_stray_write(examine):
    assert [examine("apply_v2", f"S: {tokens}").kinds for tokens in (13, 16)] == [
        ("exception",),
        ("exception", "memory"),
    ]


def test_a_function_may_update_in_place_and_return_copies(examine):
    result = examine("apply_v2", "S: 12, view: fused")
    assert (result.outcome, result.unchecked) == ("pass", ())


def test_returned_arrays_leave_the_in_place_update_unchecked(examine):
    returned, in_place = examine("apply_v1", "S: 1"), examine("apply_v2", "S: 7, view: fused")
    assert (returned.outcome, returned.unchecked) == ("pass", ("in-place update",))
    assert (in_place.outcome, in_place.unchecked) == ("pass", ())


@pytest.mark.parametrize(
    ("fields", "outcome"),
    [
        ("view: x.padded", "pass"),
        ("view: out.padded", "skip"),
        ("view: aliased", "skip"),
        ("out: null, expect: reject", "skip"),
        ("out: {S: 2}, expect: reject", "skip"),
    ],
)
def test_a_function_without_out_skips_the_cases_about_out(examine, fields, outcome):
    assert examine("rpe", fields).outcome == outcome
