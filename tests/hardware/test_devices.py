"""What goes wrong on a device, through ctypes and through the driver."""

import pytest

from hardware.rig import NULL, case, examine, live, outcomes
from helpers import CATALOG
from ropecheck.process.target import Target
from ropecheck.protocol.cannot_start import CannotStart


def test_a_fault_a_crash_and_a_hang_each_cost_one_case(machine, kind):
    machine(bugs=["fault tokens=5", "segfault tokens=6", "freeze tokens=7"])
    with Target(kind, CATALOG) as target:
        results = examine(target, [case("fault", "S: 5"), case("segfault", "S: 6"), case("null", NULL)])
        target.timeout = 0.5
        results += examine(target, [case("hang", "S: 7")])
        target.timeout = None
        results += examine(target, [case("plain")])
        assert target.restart_count == 3
    assert outcomes(results) == ["crash", "crash", "pass", "timeout", "pass"]
    assert "507015" in results[0].message and "synchronize: EZ9999" in results[0].message
    assert "Segmentation fault" in results[1].message


def test_what_leaves_the_process_usable(machine, kind):
    bugs = ["past-output tokens=5 by=6", "past-workspace tokens=6 by=3", "launch-error tokens=7", "refuse tokens=8"]
    cann = machine(bugs=bugs, memory=24 << 20)
    cases = [case(f"s{size}", f"S: {size}") for size in (5, 6, 7, 8, 20000, 9)]
    results, _ = live(kind, cases)
    assert outcomes(results) == ["memory", "memory", "refused", "refused", "error", "pass"]
    wanted = ["6 bytes changed past the end of the buffer key", "3 bytes changed past the end of the workspace"]
    wanted += ["in phase two: EZ9999", "in phase one: EZ9999", "out of device memory"]
    for result, words in zip(results, wanted, strict=False):
        assert words in result.message
    assert "launch failed" not in results[3].message
    assert len(cann.counters()) == 1


def test_no_memory_for_the_workspace_leaks_no_executor(machine, kind):
    cann = machine(memory=8 << 20)
    with Target(kind, CATALOG) as target:
        results = examine(target, [case("one-token", "S: 1")])  # the stand-in asks 16 MiB for it
    assert outcomes(results) == ["error"] and "out of device memory" in results[0].message
    assert [(process.executors, process.finalized) for process in cann.counters()] == [(0, 1)]


@pytest.mark.parametrize("rounds", [50, pytest.param(5000, marks=pytest.mark.slow)])
def test_calls_reuse_their_memory_and_leak_nothing(machine, kind, rounds):
    cann = machine()
    live(kind, [case("one-token", "S: 1"), case("null", NULL)] * rounds)
    (process,) = cann.counters()
    assert process.calls > 2 * rounds and process.allocations <= 4 and process.finalized


def test_kernel_time_comes_after_the_results(machine, kind):
    cann = machine(bugs="slow tokens=5 by=10")
    (plain, slow, null), _ = live(kind, [case("plain"), case("slow", "S: 5"), case("null", NULL)], timed_repeats=5)
    assert outcomes([plain, slow, null]) == ["pass"] * 3  # though each repeat rotates in place again
    # The stand-in's clock: 2 us and 1000 GB/s, with 1% of jitter.
    assert plain.timing["us"] == pytest.approx(2 + 3 * 6 * 256 / 1e6, rel=0.02)
    assert slow.timing["us"] == pytest.approx(20, rel=0.02)
    assert plain.timing["bytes"] == 3 * 256 * (2 * 4 + 2)
    assert null.timing is None
    assert cann.counters()[0].kernels == 3 * (1 + 3 + 5)  # with the control, and three warm-ups


def test_a_device_that_saturates_is_switched(machine, kind):
    machine(saturate=True, devices=2)
    _, description = live(kind, [], device=1)
    assert (description.saturates, description.details["overflow"]) == (False, "Inf and NaN")


@pytest.mark.parametrize(("options", "device", "words"), [({"devices": 0}, 0, "207004"), ({}, 3, "device 3")])
def test_no_device(machine, kind, options, device, words):
    machine(**options)
    with pytest.raises(CannotStart, match=words):
        Target(kind, CATALOG, device)


@pytest.mark.parametrize(("broken", "cause"), [("kernels", "no kernel for this SoC"), ("tiling", "tiling library")])
def test_a_broken_install_passes_no_negative_case(machine, kind, broken, cause):
    machine(**{broken: False})
    results, _ = live(kind, [case("null", NULL), case("plain")])
    assert outcomes(results) == ["error", "error"]
    assert cause in results[0].message


def test_an_absent_operator_is_an_error_and_an_absent_dtype_a_failure(machine, kind):
    machine(ops=["apply_v1", "rpe"], dtypes=["float32"])
    cases = [case("plain"), case("null", NULL), case("plain", op="apply_v1"), case("null", NULL, "apply_v1")]
    results, _ = live(kind, cases)
    assert outcomes(results) == ["error", "error", "refused", "pass"]
    assert "has no aclnnApplyRotaryPosEmbV2; narrow the run with --op" in results[0].message
