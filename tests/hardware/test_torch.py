"""torch tensors on the CPU, and the real torch_npu wheel on the stand-in."""

import os
from importlib.util import find_spec

import pytest

from hardware.rig import NULL, case, examine, live, outcomes
from helpers import CATALOG, results, ropecheck, write
from ropecheck.process.target import Target
from ropecheck.protocol.cannot_start import CannotStart

pytestmark = pytest.mark.skipif(not find_spec("torch_npu"), reason="needs torch and torch_npu")

FUSED = (
    "query: {shape: [1, 3, 2, 128], strides: [1536, 512, 128, 1], buffer: qkv}, cos: [1, 3, 1, 128], "
    "key: {shape: [1, 3, 1, 128], strides: [1536, 512, 128, 1], offset: 256, buffer: qkv}"
)


def test_a_python_target_gets_torch_views(tmp_path):
    kernel = """
        import torch

        TORCH_DEVICE = "cpu"

        def apply_rotary_pos_emb(query, key, cos, sin, layout, rotary_mode):
            for x in (query, key):
                first, second = x.float().chunk(2, -1)
                x.copy_(x.float() * cos.float() + torch.cat((-second, first), -1) * sin.float())
            if query.shape[1] == 5:
                key.as_strided((1,), (1,), key.storage_offset() + key.numel()).zero_()
    """
    cases = [case("fused", FUSED, dtype="bfloat16"), case("plain", dtype="float32"), case("overrun", "S: 5")]
    results, description = live(str(write(tmp_path / "kernel.py", kernel)), cases)
    assert outcomes(results) == ["pass", "pass", "memory"]
    assert description.details["tensors"].endswith("on cpu")


@pytest.mark.parametrize("chip", ["a2", "950"])
def test_smoke_passes(machine, tmp_path, chip):
    package = machine(soc=chip, torch=True).vendor("mine", ops="all")
    hostile = {"TORCH_NPU_COMPACT_ERROR_OUTPUT": "1", "TASK_QUEUE_ENABLE": "2"}
    words = ["--target", f"torch_npu:{package}", "--suite", "smoke", "--out", "run"]
    done = ropecheck("run", *words, cwd=tmp_path, env=hostile, timeout=600)
    assert done.returncode == 0, done.output
    passed = [result for result in results(tmp_path / "run") if result["outcome"] == "pass"]
    assert {result["expected"] for result in passed} >= {"accept", "reject"}
    reached = {result["id"].split("/")[0] for result in passed}
    assert reached == {"apply_v2", "rpe", "rpe_v2", "rpe_grad", "cache_v2", "interleave"}


def test_faults_fail_and_other_calls_are_skipped(machine):
    cann = machine(soc="950", torch=True)
    bugs = ["sign tokens=5", "past-output tokens=6", "fault tokens=7"]
    package = cann.vendor("mine", dtypes=["float16"], bugs=bugs)
    odd = "query: [1, 1, 1, 7], key: [1, 1, 1, 7], cos: [1, 1, 1, 7], expect: reject"
    expected = [
        ("pass", "fused", FUSED),
        ("pass", "odd", odd),
        ("pass", "quarter", "S: 3, mode: quarter", "rpe"),
        ("values", "sign", "S: 5"),
        ("values", "sign", "S: 5", "rpe"),
        ("memory", "overrun", "S: 6"),
        ("error", "stock", "", "rpe", "bfloat16"),
        ("skip", "null", NULL),
        ("skip", "layout", odd.replace("7", "128") + ", layout: 9"),
        ("skip", "v1", "", "apply_v1"),
        ("crash", "fault", "S: 7"),
    ]
    cases = [case(*fields, chip=cann.soc.name) for _, *fields in expected]
    found, description = live(f"torch_npu:{package}", cases)
    assert outcomes(found) == [outcome for outcome, *_ in expected]
    assert (found[1].status, description.soc, description.hardware) == (161002, cann.soc.name, False)
    assert "507015" in found[-1].message


def test_the_kernel_is_timed_limited_and_proven_without_a_log(machine):
    cann = machine(torch=True, wording=False)
    package = cann.vendor("mine", bugs="slow tokens=5 by=10")
    with Target(f"torch_npu:{package}", CATALOG, timeout=77, timed_repeats=3) as target:
        plain, slow = examine(target, [case("plain"), case("slow", "S: 5")])
    assert outcomes([plain, slow]) == ["pass", "pass"]
    assert slow.timing["us"] == pytest.approx(10 * plain.timing["us"], rel=0.03)
    assert [process.kernel_limit_s for process in cann.counters()] == [78]


@pytest.mark.skipif(os.getuid() != 0, reason="only root can give a file away")
def test_a_package_of_another_user_stops_the_run(machine):
    package = machine(torch=True).vendor("mine")
    os.chown(package / "op_api/lib/libcust_opapi.so", 12345, -1)
    with pytest.raises(CannotStart, match="belongs to user 12345"):
        Target(f"torch_npu:{package}", CATALOG)
