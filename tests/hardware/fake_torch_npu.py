"""Plays torch_npu on the CPU."""

import os
from pathlib import Path
from types import SimpleNamespace

import torch

__version__ = "fake"
npu = SimpleNamespace(get_device_name=lambda number: os.environ["STANDIN_SOC"].split(",")[0])

_device = torch.device
torch.device = lambda name: _device("cpu")
torch.library.define(
    "npu::npu_apply_rotary_pos_emb",
    "(Tensor query, Tensor key, Tensor cos, Tensor sin, str layout='BSND', str rotary_mode='half') -> (Tensor, Tensor)",
)


def _rotated(kernel, x, cos, sin):
    package = os.environ["ASCEND_CUSTOM_OPP_PATH"] if x.dtype != torch.bfloat16 else "built-in"
    print(f"[INFO] bin path is {Path(package, kernel)}_0.o.", flush=True)
    first, second = x.float().chunk(2, -1)
    return (x.float() * cos.float() + torch.cat((-second, first), -1) * sin.float()).to(x.dtype)


def npu_apply_rotary_pos_emb(query, key, cos, sin, layout="BSND", rotary_mode="half"):
    if query.shape[-1] % 2:
        raise RuntimeError("call aclnnApplyRotaryPosEmbV2 failed, error code is 561002 [PID: 161234]")
    if query.dtype == torch.int32:
        raise RuntimeError("a check of torch_npu's own [PID: 161234]")
    for tensor in (query, key):
        tensor.copy_(_rotated("ApplyRotaryPosEmb", tensor, cos, sin))
    return query, key


def npu_rotary_mul(x, cos, sin, rotary_mode="half"):
    return _rotated("RotaryPositionEmbedding", x, cos, sin)  # in the wrong mode, if it is not half
