"""torch tensors on the CPU, and torch_npu through a fake of it."""

import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

from hardware.rig import NULL, case, live, outcomes
from helpers import write

pytestmark = pytest.mark.skipif(not find_spec("torch"), reason="needs torch")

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


def test_torch_npu(machine, tmp_path, monkeypatch):
    cann = machine(soc="950")
    shutil.copy(Path(__file__).with_name("fake_torch_npu.py"), tmp_path / "torch_npu.py")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    odd = "query: [1, 1, 1, 7], key: [1, 1, 1, 7], cos: [1, 1, 1, 7], expect: reject"
    expected = [
        ("pass", "fused", FUSED),
        ("pass", "odd", odd),
        ("pass", "plain", "", "rpe"),
        ("values", "mode", "S: 3, mode: interleave", "rpe"),
        ("error", "stock", "", "rpe", "bfloat16"),
        ("skip", "no-status", "S: 3, expect: reject", "apply_v2", "int32"),
        ("skip", "null", NULL),
        ("skip", "layout", odd.replace("7", "128") + ", layout: 9"),
        ("skip", "v1", "", "apply_v1"),
        ("skip", "quarter", "S: 3, mode: quarter", "rpe"),
    ]
    cases = [case(*fields, chip=cann.soc.name) for _, *fields in expected]
    results, description = live(f"torch_npu:{cann.vendor('mine')}", cases)
    assert outcomes(results) == [outcome for outcome, *_ in expected]
    assert (results[1]["status"], description.soc, description.hardware) == (561002, cann.soc.name, False)
    (cann.state / "misuses").write_text("")  # the fake opens no device, so reading its overflow mode is one
