"""`verify CASE.yaml`: a call that has already happened, judged from the files that the user saved."""

import json

import ml_dtypes
import numpy as np
import pytest

import helpers
import ropecheck
from helpers import results, write
from inputs.support import command

RANDOM = np.random.default_rng(5)
X, COS, SIN = (RANDOM.uniform(-1, 1, (1, 6, heads, 64)).astype(ml_dtypes.bfloat16) for heads in (4, 1, 1))
INPUTS = "x: {file: dump.safetensors, key: x}, cos: {file: dump.safetensors, key: cos}, sin: {file: sin.npy}"


def rotated(sign):
    x, cos, sin = (each.astype(np.float32) for each in (X, COS, SIN))
    return (x * cos + sign * np.concatenate([-x[..., 32:], x[..., :32]], -1) * sin).astype(X.dtype)


@pytest.fixture
def verify(tmp_path):
    header = {
        "__metadata__": {"format": "pt"},
        "x": {"dtype": "BF16", "shape": X.shape, "data_offsets": [0, X.nbytes]},
        "cos": {"dtype": "BF16", "shape": COS.shape, "data_offsets": [X.nbytes, X.nbytes + COS.nbytes]},
    }
    text = json.dumps(header).encode()
    (tmp_path / "dump.safetensors").write_bytes(len(text).to_bytes(8, "little") + text + X.tobytes() + COS.tobytes())
    np.save(tmp_path / "sin.npy", SIN)
    np.savez(tmp_path / "y.npz", right=rotated(1), wrong=rotated(-1), wide=rotated(1).astype(np.float32))

    def run(fields, *options):
        file = write(tmp_path / "incident.yaml", f"op: rpe\ncases:\n  - {{name: layer-12, {fields}}}\n")
        return command("verify", file, "--out", tmp_path / "run", *(options or ["--chip", "a2"]))

    return run


@pytest.mark.parametrize(("key", "dtype"), [("right", ""), ("wide", "dtype: bfloat16, ")])
def test_a_right_result_passes(verify, key, dtype):
    done = verify(f"{dtype}{INPUTS}, result: {{out: {{file: y.npz, key: {key}}}}}")
    assert done.status == 0 and "guard bands" in done.output


def test_a_wrong_result_is_diagnosed(verify, tmp_path):
    assert verify(f"{INPUTS}, result: {{out: {{file: y.npz, key: wrong}}}}").status == 1
    (result,) = results(tmp_path / "run")
    assert (result["cause_key"], result["traits"]["dtype"]) == ("sign", "bfloat16")
    again = ["run", "--failed", "run", "--target", "reference", "--out", "live"]  # it makes the same call
    assert helpers.ropecheck(*again, cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (INPUTS, "has no `result`"),
        (INPUTS.replace("{file: sin.npy}", "{}") + ", result: {out: {file: y.npz, key: right}}", "sin has no file"),
        (INPUTS + ", result: {}", "names no output"),
        (INPUTS + ", result: {x: sin.npy}", "unknown"),
        (INPUTS + ", result: {out: sin.npy}", "has the shape [1, 6, 1, 64]"),
        (INPUTS + ", result: {out: y.npz}", "name one with `key`"),
        (INPUTS + ", result: {out: {file: y.npz, key: rigth}}", "did you mean 'right'"),
        (INPUTS + ", repeat: 2, result: {out: {file: y.npz, key: right}}", "one call"),
    ],
)
def test_what_cannot_be_judged_is_bad_usage(verify, fields, cause):
    done = verify(fields)
    assert done.status == 2 and cause in done.output and "incident.yaml" in done.output


def test_a_result_is_judged_by_the_arithmetic_that_its_kernel_claims(verify, tmp_path):
    np.save(tmp_path / "narrow.npy", X * COS + np.concatenate([-X[..., 32:], X[..., :32]], -1) * SIN)
    claim = write(tmp_path / "claim.yaml", "inside: {bfloat16: bfloat16}")
    fields = f"{INPUTS}, result: {{out: narrow.npy}}"
    assert verify(fields).status == 1
    assert verify(fields, "--chip", "a2", "--supports", claim, "--force").status == 0


def test_it_needs_one_chip(verify):
    done = verify(f"{INPUTS}, result: {{out: {{file: y.npz, key: right}}}}", "--chip", "all")
    assert done.status == 2 and "one --chip" in done.output


def test_assert_conforms_names_the_cause():
    with pytest.raises(AssertionError, match="Cause: a sign is wrong"):
        ropecheck.assert_conforms("rpe", "a2", rotated(-1), x=X, cos=COS, sin=SIN)
