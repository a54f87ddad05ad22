"""An operator's own features meet fences, views and hard data in valid calls."""

import pytest

from helpers import CATALOG
from ropegen.casefiles.library import LIBRARY
from ropegen.selection import Selection


def valid_steps(op, chip):
    selection = Selection((str(LIBRARY / "common" / "features.yaml"),), (chip,), ops=(op,), catalog=CATALOG)
    return [step for case in selection.cases() if case.valid for step in case.steps]


@pytest.mark.parametrize(("op", "chip"), [("cache_v1", "950"), ("cache_v2", "a2")])
def test_sections_of_a_partial_head_meet_each_fence_and_view(op, chip):
    steps = [
        step
        for step in valid_steps(op, chip)
        if any(step.call.attrs["mropeSection"]) and step.call.tensor("cache").shape[1] < step.call.attrs["headSize"]
    ]
    inputs = {"positions", "query", "key", "cache"}
    assert {step.fence.tensor for step in steps if step.fence} == inputs
    assert {name for step in steps for name in inputs if not step.call.tensor(name).contiguous} == inputs
    assert {step.data["query"].recipe for step in steps} >= {"cancel", "subnormal", "nonfinite"}


@pytest.mark.parametrize(("op", "values"), [("partial", "x"), ("partial_grad", "dy")])
def test_a_late_slice_meets_each_large_axis(op, values):
    late = [step.call for step in valid_steps(op, "950") if step.call.attrs["partialSlice"][0] >= 256]
    for axis in range(3):
        assert max(call.tensor(values).shape[axis] for call in late) > CATALOG.chip("950").cores
