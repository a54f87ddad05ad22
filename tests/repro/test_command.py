"""From a failing run to a folder whose own program fails on that kernel, and succeeds on a right one."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec

import pytest

import standin
from helpers import ROOT, cases_of, ropecheck, write
from ropecheck.cli.main import main
from ropegen.model.case import traits

MODEL = "{op: apply_v2, cases: [{name: m, dtype: bfloat16, B: 2, S: 200, N: 32, Nk: 8, D: 128, view: fused}]}"
SMALL = "{op: OP, cases: [{name: m, dtype: float32, S: 6, N: 2, D: 64, FIELDS}]}"
KERNEL = """
    import os, time
    import numpy as np
    import kernel, ropecheck
    from kernel import apply_rotary_pos_emb as right

    calls = 0

    def apply_rotary_pos_emb(query, key, cos, sin, layout, rotary_mode, chip):
        global calls
        calls += 1
        if sin is not None or not ACCEPTS:
            right(query, key, cos, sin, layout, rotary_mode, chip)
        BUG

    def rotary_position_embedding(x, cos, sin, mode):
        y = kernel.rotate(x, cos, sin, kernel.MODES[mode])
        return np.where(np.isnan(y), 0, y)
"""


def small(fields="seed: 1", op="apply_v2"):
    return SMALL.replace("OP", op).replace("FIELDS", fields)


def package(folder, cases, *target, repro=()):
    """Run, shrink, and return the smallest case's traits. `repro` needs no process of its own."""
    write(folder / "cases.yaml", cases)
    assert ropecheck("run", "cases.yaml", "--out", "run", "--target", *target, cwd=folder).returncode == 1
    name = "rpe/m" if "rpe" in cases else "apply_v2/m"
    assert main(["repro", "run", name, "--out", "bug", *repro]) == 0
    (case,) = cases_of((folder / "bug/case.yaml").read_text(), "a2")
    return [traits(step) for step in case.steps]


def alone(folder, *words, env=None):
    """In another place, where ropecheck cannot be imported."""
    moved = shutil.copytree(folder / "bug", folder / "elsewhere", dirs_exist_ok=True)
    write(folder / "hidden/ropecheck.py", "raise ImportError")
    env = os.environ | {"PYTHONPATH": str(folder / "hidden")} | (env or {})
    done = subprocess.run(list(map(str, words)), cwd=moved, env=env, capture_output=True, text=True, timeout=100)
    return done.returncode, done.stdout + done.stderr


@pytest.fixture(autouse=True)
def in_its_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "examples/kernel.py", tmp_path)


def buggy(folder, bug):
    write(folder / "mine.py", KERNEL.replace("BUG", bug).replace("ACCEPTS", str(bug == "pass")))
    return "mine.py", "--chip", "a2"


def test_a_model_sized_case_shrinks_to_49_tokens_and_9_heads(tmp_path):
    target = buggy(tmp_path, "if query.shape[0] * query.shape[1] > 48 and query.shape[2] > 8: query[-1, -1, -1] *= 2")
    (found,) = package(tmp_path, MODEL, *target)
    assert [found[key] for key in ("tokens", "N", "Nk", "D", "strided")] == [49, 9, 1, 64, "none"]
    status, output = alone(tmp_path, sys.executable, "repro.py")
    assert status == 1 and "FAIL: query[0, 48, 8, 0] is" in output
    assert alone(tmp_path, sys.executable, "repro.py", tmp_path / "kernel.py") == (0, "PASS\n")
    readme = (tmp_path / "bug/README.md").read_text()
    assert all(words in readme for words in ("smallest call", "[1,49,9,64]", "[2,200,32,128]", "Where:", "numpy: "))
    (command,) = [line.split()[1:] for line in readme.splitlines() if line.startswith("    ropecheck run")]
    assert ropecheck(*command, cwd=tmp_path / "bug").returncode == 1
    assert ropecheck("verify", "bundle", cwd=tmp_path / "bug").returncode == 1


@pytest.mark.parametrize(
    ("bug", "cases", "words"),
    [
        ("if query.shape[1] > 2: os.abort()", small(), "Aborted"),
        ("if query.shape[1] > 2: cos[0, 0, 0, 0] += 1", small(), "bytes changed"),
        ("if calls % 3 == 0: query *= 2", small("repeat: 3"), "FAIL: query"),
        ("pass", small("sin: null, expect: reject"), "the status is 0"),
        ("return", small("data: nonfinite", "rpe"), "FAIL: out"),
    ],
)
def test_each_kind_of_failure_shows_without_ropecheck(tmp_path, bug, cases, words):
    if "repeat" in cases:
        cases = cases.replace("S: 6, N: 2", "S: 1, N: 1")  # each of its trials takes a process
    package(tmp_path, cases, *buggy(tmp_path, bug))
    status, output = alone(tmp_path, sys.executable, "repro.py")
    assert status and words in output
    assert alone(tmp_path, sys.executable, "repro.py", tmp_path / "kernel.py")[0] == 0


def test_a_hang_shrinks(tmp_path):
    target = buggy(tmp_path, "if query.shape[1] > 5 and key.shape[2] > 1: time.sleep(60)")
    (found,) = package(tmp_path, small(), *target, "--timeout", "0.3")
    assert (found["S"], found["N"], found["Nk"]) == (6, 1, 2)
    status, output = alone(tmp_path, sys.executable, "repro.py")
    assert status == 1 and "Timeout" in output


@pytest.mark.skipif(not find_spec("torch"), reason="needs torch")
def test_a_kernel_on_torch_tensors(tmp_path):
    kernel = """
        import torch
        TORCH_DEVICE = "cpu"
        def rotary_position_embedding(x, cos, sin, mode):
            first, second = x.chunk(2, -1)
            return x * cos + torch.cat((SIGN * second, first), -1) * sin
    """
    for name, sign in (("mine", "1"), ("right", "-1")):
        write(tmp_path / f"{name}.py", kernel.replace("SIGN", sign))
    package(tmp_path, small(op="rpe"), "mine.py", "--chip", "a2", repro=["--time", "0.001"])
    assert [alone(tmp_path, sys.executable, "repro.py", tmp_path / name)[0] for name in ("mine.py", "right.py")] == [
        1,
        0,
    ]


@pytest.mark.parametrize(
    ("bug", "cases", "words"),
    [
        ("sign tokens>48 heads>8", MODEL, "FAIL: query[0, 0, 0, 0] is"),
        ("past-workspace", small().replace("S: 6", "S: 1"), "wrote past"),
        ("stale-offset", small("sequence: [{}, {view: offset}]").replace("S: 6, N: 2", "S: 1, N: 1"), "FAIL"),
    ],
)
def test_a_vendors_kernel_gets_a_cpp_program(tmp_path, monkeypatch, bug, cases, words):
    cann = standin.install(tmp_path / "cann", layout="8.5" if "tokens" in bug else "8.3")
    for name, value in cann.env.items():
        monkeypatch.setenv(name, value)
    found = package(tmp_path, cases, f"aclnn:{cann.vendor('new build', bugs=bug)}")
    if "tokens" in bug:
        assert [(each["tokens"], each["heads"]) for each in found] == [(49, 9)]
    assert "stand-in" in (tmp_path / "bug/README.md").read_text()
    status, output = alone(tmp_path, "sh", "run.sh")
    assert status == 1 and words in output
    status, output = alone(tmp_path, "sh", "run.sh", "")
    assert status == 0 and output.count("PASS") == 1
    assert cann.misuses() == []


def test_a_binary_is_run_on_the_bundle(tmp_path):
    script = 'cd "$1"; echo 0 > status.txt; cp golden_query.bin result_query.bin; cp KEY result_key.bin'
    for name, key in (("wrong", "key.bin"), ("right", "golden_key.bin")):
        write(tmp_path / name, script.replace("KEY", key))
    package(tmp_path, small(), f"exec:sh {tmp_path}/wrong", "--chip", "a2")
    assert alone(tmp_path, sys.executable, "repro.py")[0] == 1
    assert alone(tmp_path, sys.executable, "repro.py", f"sh {tmp_path}/right")[0] == 0


def test_what_cannot_be_shrunk_says_why(tmp_path, capsys):
    write(tmp_path / "cases.yaml", small())
    ropecheck("run", "cases.yaml", "--out", "run", "--target", *buggy(tmp_path, "key *= 2"), cwd=tmp_path)
    assert main(["repro", "run", "apply_v2/m", "--out", "bug", "--target", "kernel.py"]) == 3
    assert "does not fail in that way now" in capsys.readouterr().out and not (tmp_path / "bug").exists()
    (tmp_path / "cases.yaml").unlink()
    for words, cause in (
        (["apply_v2/n", "--out", "bug"], "did you mean 'apply_v2/m'"),
        (["apply_v2/m", "--out", "bug", "--chip", "950"], "nothing failed in run on those chips"),
        (["apply_v2/m", "--out", "run"], "is not empty"),
        (["apply_v2/m", "--out", "bug"], "from the folder in which the run was started"),
    ):
        with pytest.raises(SystemExit, match="2"):
            main(["repro", "run", *words])
        assert cause in capsys.readouterr().err
