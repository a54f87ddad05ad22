"""`ropecheck.record` around a model that runs on the real torch_npu."""

import subprocess
import sys
from importlib.util import find_spec

import pytest

import ropecheck
from hardware.rig import SOC, case, live, outcomes
from helpers import CATALOG, cases_of, write
from ropegen.errors import InputError
from ropegen.model.torch_route import TorchCall

MODEL = """
    import torch
    import torch_npu

    import ropecheck

    def ones(*shape, dtype=torch.bfloat16):
        return torch.ones(shape, dtype=dtype).to("npu")

    qkv, table = ones(1, 3, 6, 128), ones(1, 64, 1, 128)
    x, cos, sin = ones(2, 5, 3, 64).requires_grad_(), ones(1, 5, 1, 64), ones(1, 5, 1, 64)
    try:
        with ropecheck.record("model.yaml"):
            for step in (0, 2, 40):  # one case, though the tables move
                rows = table[:, step : step + 3]
                torch_npu.npu_apply_rotary_pos_emb(qkv[:, :, :4], qkv[:, :, 4:5], rows, rows)
            torch_npu.npu_rotary_mul(x, cos, sin, "interleave").backward(ones(2, 5, 3, 64))
            positions = torch.zeros(3, 4, dtype=torch.int64).to("npu")
            torch_npu.npu_mrope(positions, ones(4, 256), ones(4, 128), ones(9, 128), 128, mrope_section=[16, 24, 24])
            torch_npu.npu_rotary_mul(x, ones(1, 4, 1, 64), ones(1, 4, 1, 64))
    except RuntimeError as error:
        assert "561002" in str(error), error
"""


@pytest.mark.skipif(not find_spec("torch_npu"), reason="needs torch and torch_npu")
def test_a_torch_models_calls_become_cases_that_run(machine, tmp_path):
    machine(torch=True, ops="all")
    write(tmp_path / "model.py", MODEL)
    subprocess.run(["env", "TASK_QUEUE_ENABLE=0", sys.executable, "model.py"], check=True)
    cases = cases_of((tmp_path / "model.yaml").read_text(), SOC)
    assert [each.op.short for each in cases] == ["apply_v2", "rpe_v2", "rpe_grad", "cache_v2", "rpe_v2"]
    fused, forward, backward, served, _ = (each.steps[0].call for each in cases)
    query, key = fused.tensor("query"), fused.tensor("key")
    assert (query.buffer, query.strides, key.offset) == (key.buffer, (2304, 768, 128, 1), 512)
    assert (fused.dtype.name, fused.tensor("cos")) == ("bfloat16", fused.tensor("sin"))
    assert (forward.attrs["mode"], backward.attrs["mode"], backward.tensors["x"]) == (1, 1, None)
    assert {(16, 24, 24), 128} <= set(served.attrs.values())
    assert [each.valid for each in cases] == [True, True, True, True, False]
    assert outcomes(live("aclnn", cases)[0]) == ["pass"] * 5


def test_a_file_that_is_no_recording_is_kept(tmp_path):
    file = write(tmp_path / "mine.yaml", "op: rpe")
    with pytest.raises(FileExistsError, match="not a recording"), ropecheck.record(file):
        pass
    assert file.read_text() == "op: rpe"


def test_a_mode_that_torch_npu_refuses_is_not_taken_for_another():
    x = case("plain", op="rpe").steps[0].call.tensor("x")
    made = TorchCall({"grad": x, "input": x, "r1": x, "r2": x, "rotary_mode": "interleaved"}, ())
    with pytest.raises(InputError, match="interleaved"):
        CATALOG.operator("rpe_grad").torch.parameters(made, None)
