"""A read past a buffer changes no byte, so only unmapped memory can show it."""

import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hardware.rig import by_hand, case, gen, live, outcomes, verify
from helpers import CATALOG, write
from ropecheck.process.target import Target
from ropecheck.protocol.observation import NO_FENCE
from ropecheck.run.case_runner import MAX_FENCE_FAULTS, CaseRunner
from ropecheck.run.examiner import Policy
from ropegen.casefiles.paths import supported_paths
from ropegen.data.memory import place
from ropegen.errors import InputError
from ropegen.model.case import labels
from ropegen.selection import Selection
from standin.build import libraries

OVER_READER = """
    import ctypes

    def rotary_position_embedding(x, cos, sin, mode, out):
        ctypes.string_at(cos.ctypes.data + cos.nbytes, {by})
        first, second = x[..., :64].astype("f"), x[..., 64:].astype("f")
        out[..., :64] = first * cos[..., :64] - second * sin[..., :64]
        out[..., 64:] = second * cos[..., 64:] + first * sin[..., 64:]
"""


def fenced(tensor, tokens=3, chip="Ascend910B4"):
    return case(f"{tensor}-{tokens}", f"S: {tokens}, fence: {tensor}", "rpe", chip=chip)


@pytest.fixture(params=["aclnn", "driver", "by hand"])
def run(request, tmp_path):
    def run(cases):
        if request.param != "by hand":
            return live(request.param, cases)[0]
        gen(tmp_path / "bundles", cases)
        assert by_hand("bundles").returncode == 0
        return verify(tmp_path / "bundles", cases)[0]

    return run


def test_a_read_past_the_slack_names_its_tensor(machine, run):
    machine(bugs=["past-table by=32 tokens=3", "past-table by=33 tokens=4", "fault tokens=5"])
    results = run([fenced("cos", 3), fenced("x", 4), fenced("cos", 4), fenced("cos", 5), fenced("sin", 6)])
    assert outcomes(results) == ["pass", "pass", "memory", "crash", "pass"]
    assert "past the end of cos (1,024 bytes) by more than the 32 bytes" in results[2].message
    assert results[0].unchecked == ()


def test_a_device_that_cannot_fence_says_so(machine, run):
    machine(mapping=False, bugs="past-table by=33")
    (result,) = run([fenced("cos")])
    assert (result.outcome, result.unchecked) == ("pass", (NO_FENCE,))


def test_under_the_sanitizer_no_guard_band_hides_a_buffers_end(machine, kind, monkeypatch, tmp_path):
    machine(bugs="past-table by=33 tokens=4")
    monkeypatch.setenv("LD_PRELOAD", shutil.copy(libraries() / "empty.so", f"{tmp_path}/libmssanitizer_injection.so"))
    assert outcomes(live(kind, [fenced("x", 3), fenced("x", 4)])[0]) == ["pass", "memory"]


def test_950_leaves_no_slack(machine):
    soc = machine(soc="950", bugs="past-input by=1").soc.name
    assert outcomes(live("aclnn", [fenced("cos", chip=soc), fenced("x", chip=soc)])[0]) == ["pass", "memory"]


def test_a_python_target_meets_a_protected_page_until_its_path_has_failed_enough(tmp_path):
    file = write(tmp_path / "kernel.py", OVER_READER.format(by="32 if x.shape[1] == 2 else 33"))
    cases = [fenced("cos", 2), fenced("x"), *(fenced("cos", 3 + n) for n in range(MAX_FENCE_FAULTS + 1))]
    with Target(str(file), CATALOG) as target:
        runner = CaseRunner(target, Policy(CATALOG), 0)
        results = [runner.run(each)["results"][-1] for each in cases]
    assert outcomes(results) == ["pass", "pass", "memory", "memory", "memory", "pass"]
    assert NO_FENCE in results[-1].unchecked[0]


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(st.sampled_from(["x", "cos", "out"]), st.integers(1, 9), st.integers(1, 40), st.sampled_from([0, 32, 96]))
def test_the_arena_ends_with_the_tensor_and_its_slack(tensor, tokens, pairs, shift):
    fields = f"x: [1, {tokens}, 1, {2 * pairs}], cos: [1, {tokens}, 1, {2 * pairs}], shift: {shift}, fence: {tensor}"
    placement = place(case("any", fields, "rpe", chip="950").steps[0])
    slot = placement.slots[tensor]
    assert slot.start % 32 == 0 and placement.size % 512 == 0
    assert 0 <= placement.size - slot.start - 4 * tokens * pairs < 32
    assert all(other.end <= slot.begin for name, other in placement.slots.items() if name != tensor)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ("S: 3, fence: key, view: padded", "must be dense"),
        ("S: 0, fence: key", "must be dense"),
        ("S: 3, fence: key, repeat: 2", "only one call"),
        ("S: 3, fence: qeury", "query"),
    ],
)
def test_what_cannot_be_fenced(fields, words):
    with pytest.raises(InputError, match=words):
        case("wrong", fields)


def test_standard_fences_each_input_on_each_path():
    selection = Selection(chips=("a2",), ops=("all",), keyword="common-fenced/", catalog=CATALOG)
    (chip,) = selection.chosen_chips

    def key(call, name):
        named = labels(call)
        return call.op, named["dtype"], named["layout"], named["mode"], name

    found = {key(each.steps[0].call, each.steps[0].fence.tensor) for each in selection.cases()}
    calls = [path.plainest.call for op in selection.chosen_ops if chip.has(op) for path in supported_paths(op, chip)]
    wanted = {key(call, name) for call in calls for name in call.present if call.op.operands[name].role != "out"}
    assert wanted and wanted <= found
