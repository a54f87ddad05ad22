"""The search, against faults that are plain conditions on a call, whose smallest case is known."""

from math import inf, prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import one_case
from ropecheck.tools.repro.shrink import Shrinker
from ropegen.model.traits import traits

MODEL = "dtype: bf16, B: 4, S: 2048, N: 32, Nk: 8, D: 128"


def shrunk(case, fault):
    shrinker = Shrinker(case, lambda each: any(fault(traits(step)) for step in each.steps), inf)
    smallest = shrinker.run()
    assert shrinker.finished and [s.expect for s in smallest.steps] == [case.steps[-1].expect]
    return traits(smallest.steps[0])


@pytest.mark.parametrize(("chip", "least_dim"), [("a2", 64), ("950", 2)])
@pytest.mark.parametrize(
    "fields", [MODEL, f"{MODEL}, layout: TND, view: fused", MODEL.replace("4, S: 2048", "32, S: 5")]
)
def test_49_tokens_and_9_heads(chip, least_dim, fields):
    found = shrunk(one_case("apply_v2", fields, chip), lambda t: t["tokens"] > 48 and t["N"] > 8)
    assert [found[key] for key in ("tokens", "N", "Nk", "D", "strided")] == [49, 9, 1, least_dim, "none"]


@settings(derandomize=True, max_examples=8, deadline=None, database=None)
@given(st.integers(0, 8000), st.integers(0, 31), st.integers(0, 127), st.sampled_from(["BSND", "SBND", "BNSD", "TND"]))
def test_any_threshold_is_met_exactly(tokens, heads, dim, layout):
    case = one_case("rpe", f"dtype: fp32, B: 4, S: 2048, N: 32, D: 128, layout: {layout}")
    found = shrunk(case, lambda t: t["tokens"] > tokens and t["N"] > heads and t["D"] > dim)
    assert (found["tokens"], found["N"], found["D"]) == (tokens + 1, heads + 1, dim + 2 - dim % 2)


def test_a_fault_that_does_not_grow_with_the_size():
    found = shrunk(
        one_case("rpe", "dtype: fp16, S: 1000, N: 5, D: 250"), lambda t: t["D"] % 64 == 58 and t["S"] % 8 == 0
    )
    assert (found["S"], found["N"], found["D"]) == (8, 1, 58)


def test_only_the_view_and_the_data_that_it_needs_are_left():
    case = one_case("apply_v2", f"{MODEL}, L: 64, view: far, data: wide, junk: finite, shift: 512")
    found = shrunk(case, lambda t: "sin" in t["strided"] and t["partial"] == "yes")
    assert [found[key] for key in ("strided", "offset", "data", "D", "L")] == ["sin", "none", "index", 4, 2]
    assert shrunk(case, lambda t: t["data"] == "wide")["data"] == "wide"


def test_an_invalid_call_stays_invalid_for_the_same_rule():
    found = shrunk(one_case("apply_v2", "dtype: fp16, S: 300, N: 200, Nk: 9, D: 128", "a2"), lambda t: True)
    assert (found["tokens"], found["heads"], found["D"]) == (1, 192, 128)  # 191 heads may be accepted


def test_a_sequence_loses_the_calls_that_do_not_matter():
    case = one_case("rpe", "dtype: fp16, S: 9, D: 64, sequence: [{}, {dtype: fp32}, {mode: quarter}, {}]")
    assert shrunk(case, lambda t: t["mode"] == "quarter")["rows"] == 1


def test_it_stops_when_the_time_is_up():
    shrinker = Shrinker(case := one_case("apply_v2", MODEL), lambda each: True, deadline=0)
    assert prod(shrinker.run().steps[0].call.tensor("query").shape) == 4 * 2048 * 32 * 128
    assert (shrinker.smallest, shrinker.finished) == (case, False)
