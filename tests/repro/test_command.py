"""From a failing run to a folder whose own program fails on that kernel, and succeeds on a right one."""

import shlex
import shutil
import sys
from importlib.util import find_spec

import pytest

from helpers import ROOT, ropecheck, write
from inputs.support import command
from repro.support import NO_SHRINKING, alone, failing_run, report_of

# Each bug has a number of tokens, or a dtype, of its own.
KERNEL = """
    import os, time
    import numpy as np
    import kernel

    calls, remembered = 0, None

    def apply_rotary_pos_emb(query, key, cos, sin, layout, rotary_mode, chip):
        global calls, remembered
        tokens = query.shape[0] * query.shape[1]
        if sin is None:
            return
        kernel.apply_rotary_pos_emb(query, key, cos, sin, layout, rotary_mode, chip)
        if query.dtype != np.float32:
            if tokens > 48 and query.shape[2] > 8: query[-1, -1, -1] *= 2
            return
        calls += tokens == 4
        if tokens == 2: os.abort()
        if tokens == 3: cos[0, 0, 0, 0] += 1
        if tokens == 4 and calls % 3 == 0: query *= 2
        if tokens == 5: right = query.copy(), key.copy(); key[...] = 0; return right
        if tokens == 6 and key.shape[2] > 1: time.sleep(60)
        if tokens == 7: np.lib.stride_tricks.as_strided(sin, (sin.size + 64,), (4,)).sum()
        if tokens == 13: remembered = True

    def rotary_position_embedding(*arguments):
        x, cos, sin, mode, out = arguments
        y = kernel.rotate(x, cos, sin, kernel.MODES[mode])
        return np.where(np.isnan(y), 0, -y if remembered else y)
"""
CASES = """
    op: apply_v2
    defaults: {dtype: float32, N: 2, D: 64}
    cases:
      - {name: model, dtype: bfloat16, B: 2, S: 50, N: 16, Nk: 8, D: 128, view: fused}
      - {name: abort, S: 2}
      - {name: stray, S: 3}
      - {name: repeated, S: 4, repeat: 3}
      - {name: wrecked, S: 5}
      - {name: fenced, S: 7, fence: sin}
      - {name: accepted, S: 1, sin: null, expect: reject}
      - {name: nan, op: rpe, S: 9, data: nonfinite}
      - {name: earlier, matrix: {S: [12, 13]}}
      - {name: victim, op: rpe, S: 1, N: 1, D: 2}
"""


@pytest.fixture(scope="module")
def night(tmp_path_factory):
    folder = tmp_path_factory.mktemp("night")
    shutil.copy(ROOT / "examples/kernel.py", folder)
    write(folder / "mine.py", KERNEL)
    failing_run(folder, CASES, "mine.py", "--chip", "a2")
    return folder


@pytest.fixture
def folder(night, monkeypatch):
    monkeypatch.chdir(night)
    return night


def rerun_in(report):
    """The exit status of the README's own command."""
    (line,) = [line for line in (report / "README.md").read_text().splitlines() if line.startswith("    ropecheck run")]
    return ropecheck(*shlex.split(line)[1:], cwd=report).returncode


def test_a_model_sized_case_shrinks_to_49_tokens_and_9_heads(folder):
    report, (found,) = report_of(folder, "apply_v2/model")
    assert [found[key] for key in ("tokens", "N", "Nk", "D", "strided")] == [49, 9, 1, 64, "none"]
    status, output = alone(report, sys.executable, "repro.py")
    assert status == 1 and "FAIL: query[0, 48, 8, 0] is" in output
    assert alone(report, sys.executable, "repro.py", folder / "kernel.py") == (0, "PASS\n")
    readme = (report / "README.md").read_text()
    assert all(words in readme for words in ("smallest call", "[1,49,9,64]", "[2,50,16,128]", "Where:", "numpy: "))
    assert rerun_in(report) == 1
    assert command("verify", report / "bundle").status == 1


@pytest.mark.parametrize(
    ("case_id", "words"),
    [
        ("apply_v2/abort", "Aborted"),
        ("apply_v2/stray", "bytes changed"),
        ("apply_v2/repeated", "FAIL: query"),
        ("apply_v2/wrecked", "left other values in the caller's key"),
        ("apply_v2/fenced", "Segmentation fault"),
        ("apply_v2/accepted", "the status is 0"),
        ("rpe/nan", "FAIL: out"),
    ],
)
def test_each_kind_of_failure_shows_without_ropecheck(folder, case_id, words):
    report, _ = report_of(folder, case_id, *NO_SHRINKING)
    status, output = alone(report, sys.executable, "repro.py")
    assert status and words in output
    assert alone(report, sys.executable, "repro.py", folder / "kernel.py")[0] == 0


def test_a_failure_that_needs_an_earlier_call_gets_it(folder):
    report, (earlier, victim) = report_of(folder, "rpe/victim", *NO_SHRINKING)
    assert (earlier["tokens"], victim["D"]) == (13, 2)
    assert "1 of the run's earlier calls" in (report / "README.md").read_text()
    assert alone(report, sys.executable, "repro.py")[0] == 1
    assert alone(report, sys.executable, "repro.py", folder / "kernel.py")[0] == 0
    assert rerun_in(report) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cases", "case_id", "smallest"),
    [
        ("{name: hang, S: 6, N: 5}", "apply_v2/hang", [(6, 1)]),
        ("{name: e, matrix: {S: [{from: 9, to: 40}]}}, {name: late, op: rpe, S: 5}", "rpe/late", [(13, 1), (1, 1)]),
    ],
)
def test_a_hang_and_a_replay_shrink(night, tmp_path, monkeypatch, cases, case_id, smallest):
    monkeypatch.chdir(tmp_path)
    text = f"{{op: apply_v2, defaults: {{dtype: float32, N: 2, D: 64}}, cases: [{cases}]}}"
    failing_run(tmp_path, text, night / "mine.py", "--chip", "a2", "--timeout", "2")
    report, found = report_of(tmp_path, case_id, "--time", "10m")
    assert [(each["tokens"], each["N"]) for each in found] == smallest
    assert alone(report, sys.executable, "repro.py")[0] == 1


def test_what_cannot_be_shrunk_says_why(folder):
    done = command("repro", "run", "apply_v2/stray", "--out", "none", "--target", "kernel.py")
    assert done.status == 3 and "does not fail in that way now" in done.output and not (folder / "none").exists()
    for words, cause in (
        (["apply_v2/strai", "--out", "none"], "did you mean 'apply_v2/stray'"),
        (["apply_v2/stray", "--out", "none", "--chip", "950"], "nothing failed in run on those chips"),
        (["apply_v2/stray", "--out", "run"], "is not empty"),
    ):
        done = command("repro", "run", *words)
        assert done.status == 2 and cause in done.output


def test_shrinking_keeps_to_what_the_kernel_supports(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "mine.py", "def rotary_position_embedding(x, cos, sin, mode): return x * 2")
    write(tmp_path / "claim.yaml", "{calls: [{when: D % 32 == 0}], tables: rotation, inside: {float16: float16}}")
    cases = "{op: rpe, cases: [{name: m, dtype: float16, S: 6, D: 128}]}"
    (case_id,) = failing_run(tmp_path, cases, "mine.py", "--chip", "a2", "--supports", "claim.yaml")
    report, (found,) = report_of(tmp_path, case_id)
    assert (found["D"], found["data"]) == (32, "index+rotation")
    assert rerun_in(report) == 1


@pytest.mark.skipif(not find_spec("torch"), reason="needs torch")
def test_a_kernel_on_torch_tensors(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    kernel = """
        import torch
        TORCH_DEVICE = "cpu"
        def rotary_position_embedding(x, cos, sin, mode):
            first, second = x.chunk(2, -1)
            return x * cos + torch.cat((SIGN * second, first), -1) * sin
    """
    for name, sign in (("mine", "1"), ("right", "-1")):
        write(tmp_path / f"{name}.py", kernel.replace("SIGN", sign))
    failing_run(tmp_path, "{op: rpe, cases: [{name: m, dtype: float32, S: 6, D: 64}]}", "mine.py", "--chip", "a2")
    report, _ = report_of(tmp_path, "rpe/m", *NO_SHRINKING)
    assert [alone(report, sys.executable, "repro.py", tmp_path / name)[0] for name in ("mine.py", "right.py")] == [1, 0]


def test_a_binary_is_run_on_the_bundle(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    script = 'cd "$1"; echo 0 > status.txt; cp golden_query.bin result_query.bin; cp KEY result_key.bin'
    for name, key in (("wrong", "key.bin"), ("right", "golden_key.bin")):
        write(tmp_path / name, script.replace("KEY", key))
    failing_run(tmp_path, "{op: apply_v2, cases: [{name: m, dtype: float32, D: 64}]}", "exec:sh wrong", "--chip", "a2")
    report, _ = report_of(tmp_path, "apply_v2/m", *NO_SHRINKING)
    status, output = alone(report, sys.executable, "repro.py")
    assert status == 1 and "FAIL: key" in output
    assert alone(report, sys.executable, "repro.py", f"sh {tmp_path}/right")[0] == 0
