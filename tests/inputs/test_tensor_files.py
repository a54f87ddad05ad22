"""Inputs from the user's own .npy and raw files."""

import json
import os
import shutil

import ml_dtypes
import numpy as np
import pytest

from helpers import write
from inputs.support import command, entry, load
from ropegen.data.inputs import generate
from ropegen.data.memory import views
from ropegen.errors import InputError

X = (np.arange(2 * 3 * 64).reshape(1, 2, 3, 64) % 16).astype(np.float16)
TABLE = np.full((1, 2, 1, 64), 0.5, np.float16)


def safetensors(x):
    header = json.dumps({"x": {"dtype": "F16", "shape": x.shape, "data_offsets": [0, x.nbytes]}}).encode()
    return len(header).to_bytes(8, "little") + header + x.tobytes()


def x_of(folder, fields):
    (case,) = load(write(folder / "a.yaml", entry(f"cos: [1, 2, 1, 64], {fields}", "rpe"))).values()
    return views(case.steps[0].call, generate(case.steps[0]))["x"]


@pytest.mark.parametrize(
    ("stored", "fields"),
    [
        (X, "dtype: fp16, x: {file: x.npy}"),
        (np.asfortranarray(X), "dtype: fp16, x: {file: x.npy}"),
        (X[0], "dtype: fp16, x: {file: x.npy, shape: [1, 2, 3, 64]}"),
        (X[0], "dtype: fp16, x: {file: x.npy, S: 2, N: 3, D: 64}"),
        (X, "dtype: fp16, x: {file: x.npy}, view: x.padded"),
        (X.astype(np.float32), "dtype: fp32, x: {file: x.npy}"),
        (X.astype(ml_dtypes.bfloat16), "dtype: bf16, x: {file: x.npy}"),
        (X.astype(ml_dtypes.bfloat16).view(np.int16), "dtype: bf16, x: {file: x.npy}"),
        (X.astype(np.float32), "dtype: bf16, x: {file: x.npy}"),
        (X, "x: {file: x.npy}"),
        (X, "x: {file: x.safetensors}"),
        (X, "dtype: fp16, x: {file: x.bin, shape: [1, 2, 3, 64]}"),
    ],
)
def test_a_file_gives_its_values(tmp_path, stored, fields):
    np.save(tmp_path / "x.npy", stored)
    stored.tofile(tmp_path / "x.bin")
    (tmp_path / "x.safetensors").write_bytes(safetensors(X))
    assert x_of(tmp_path, fields).astype(float).tolist() == X.tolist()


@pytest.mark.parametrize(
    ("make", "name", "cause"),
    [
        (lambda path: None, "x.npy", "No such file"),
        (os.mkfifo, "x.bin", "not a regular file"),
        (lambda path: path.write_bytes(b""), "x.bin", "holds 0 bytes"),
        (lambda path: path.write_bytes(X.tobytes()[:-2]), "x.bin", "holds 766 bytes"),
        (lambda path: path.write_bytes(X.tobytes()), "x.npy", "cannot read"),
        (lambda path: path.write_bytes(b"\x93NUMPY\x01\x00\x06\x00{'a':("), "x.npy", "cannot read"),
        (lambda path: np.save(path, np.array([{}], object)), "x.npy", "cannot read"),
        (
            lambda path: np.save(path, X.astype(np.float32) / 3),
            "x.npy",
            "not exact, such as 0.333333343 at [0, 0, 0, 1]",
        ),
        (lambda path: np.save(path, X.astype(np.float64)), "x.npy", "holds float64, but the case says float16"),
        (lambda path: path.write_bytes(X.tobytes()), "x.safetensors", "does not start as"),
        (lambda path: path.write_bytes(safetensors(X)[:-2]), "x.safetensors", "cut short"),
        (lambda path: path.write_bytes(safetensors(X).replace(b"[0,", b"{0,")), "x.safetensors", "cannot read"),
        (lambda path: path.write_bytes(X.tobytes()), "x.npz", "cannot read"),
        (lambda path: path.write_bytes(X.tobytes()), "x.pt", "cannot read"),
        (lambda path: np.save(path, X.astype(">f2")), "x.npy", "holds >f2"),
        (lambda path: np.save(path, X.swapaxes(1, 2)), "x.npy", "has the shape [1, 3, 2, 64]"),
    ],
)
def test_a_file_that_does_not_fit(tmp_path, make, name, cause):
    make(tmp_path / name)
    with pytest.raises(InputError, match=r"a\.yaml:3: ") as caught:
        x_of(tmp_path, f"dtype: fp16, x: {{file: {name}, shape: [1, 2, 3, 64]}}")
    assert cause in str(caught.value)


def test_a_narrower_dtype_is_never_inferred(tmp_path):
    np.save(tmp_path / "x.npy", X.astype(np.float32))
    assert x_of(tmp_path, "x: {file: x.npy}").dtype == np.float32


def test_a_pt_file_gives_tensors_and_runs_no_code(tmp_path):
    torch = pytest.importorskip("torch")
    x = torch.tensor(X).bfloat16().transpose(1, 2).contiguous().transpose(1, 2).requires_grad_()
    torch.save({"step": 3, "inputs": [x, x * 2]}, tmp_path / "call.pt")
    found = x_of(tmp_path, "x: {file: call.pt, key: inputs.0}")
    assert found.dtype == ml_dtypes.bfloat16 and found.astype(float).tolist() == X.tolist()
    values = torch.tensor(X).float()
    torch.save(torch.complex(values, -values).conj().imag, tmp_path / "lazy.pt")  # torch only notes the change of sign
    assert x_of(tmp_path, "x: {file: lazy.pt}").tolist() == X.tolist()
    torch.save({"x": x, "layer": torch.nn.Identity()}, tmp_path / "model.pt")
    with pytest.raises(InputError, match="holds more than tensors"):
        x_of(tmp_path, "x: {file: model.pt}")


def test_bundles_stand_without_the_files(tmp_path):
    fields = "dtype: fp16, x: {file: x.npy}, cos: {file: table.npy}, sin: {file: table.bin}"
    source = write(tmp_path / "dump/a.yaml", entry(fields, "rpe"))
    np.save(source.parent / "x.npy", X)
    np.save(source.parent / "table.npy", TABLE)
    TABLE.tofile(source.parent / "table.bin")
    assert command("gen", source, "--chip", "950", "--out", tmp_path / "out").status == 0
    shutil.rmtree(source.parent)
    bundle = tmp_path / "out/950/rpe__t"
    assert (bundle / "x.bin").read_bytes() == X.tobytes() and "dump" not in (bundle / "case.json").read_text()
    result = (X + np.concatenate([-X[..., 32:], X[..., :32]], axis=-1)) / 2
    (bundle / "status.txt").write_text("0")
    for status, values in ((0, result), (1, result + 1)):
        values.tofile(bundle / "result_out.bin")
        assert command("verify", bundle, "--again", "--out", tmp_path / f"run{status}").status == status
