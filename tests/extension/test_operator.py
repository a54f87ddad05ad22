"""An operator that is one module and one case file, outside the package, goes through every command."""

import subprocess
from pathlib import Path

import pytest

import standin
from hardware.rig import driver_program
from helpers import results, ropecheck, write
from inputs.support import command
from standin.build import SOURCES, libraries

HERE = Path(__file__).parent
CASES = HERE / "weigh.yaml"
KERNEL = """
    import ropecheck

    def weigh(ids, x, weights, bias, columns, out, total):
        start, end = columns
        if start >= end:
            raise ropecheck.AclnnError(161002)
        out[...] = x * weights[ids][:, None] + (0 if bias is None else bias)
        total[...] = (x[:TOKENS, :, start:end] ** 2).sum((0, 1))
"""


@pytest.fixture(autouse=True)
def extended(tmp_path, monkeypatch):
    monkeypatch.setenv("ROPECHECK_EXTEND", str(HERE / "weigh.py"))
    monkeypatch.chdir(tmp_path)


def test_list_shows_its_own_cases_and_the_common_ones():
    own = command("list", CASES, "--chip", "a2", "-v")
    assert own.status == 0 and "6 cases: 5 valid, 1 to refuse" in own.output and "bias null" in own.output
    assert "weigh/common-view/float16-ids.padded" in command("list", "--op", "weigh", "--chip", "a2").output


def test_a_wrong_kernel_is_found_and_reproduced_without_ropecheck(tmp_path):
    write(tmp_path / "kernel.py", KERNEL.replace("TOKENS", "256"))
    done = ropecheck("run", CASES, "--target", "kernel.py", "--chip", "a2", "--out", "run", cwd=tmp_path)
    outcomes = {result["id"]: result["outcome"] for result in results(tmp_path / "run")}
    assert (done.returncode, outcomes.pop("weigh/long-sum"), list(outcomes.values())) == (1, "fail", ["pass"] * 5)
    assert ropecheck("repro", "run", "weigh/long-sum", "--out", "bug", cwd=tmp_path).returncode == 0
    assert "[257, " in (tmp_path / "bug/case.yaml").read_text()


def test_the_reference_passes_fuzzed_calls_and_the_common_cases(tmp_path):
    target = ("--target", "reference", "--op", "weigh", "--chip", "a2")
    assert ropecheck("fuzz", *target, "--count", 100, "--out", "fuzz", cwd=tmp_path).returncode == 0
    assert {result["expected"] for result in results(tmp_path / "fuzz")} >= {"accept", "reject"}
    assert ropecheck("run", *target, "--max-bytes", "20K", "--out", "run", cwd=tmp_path).returncode == 0
    assert len(results(tmp_path / "run")) > 100


def test_the_audit_scores_its_cases(tmp_path):
    done = ropecheck("audit", CASES, "--chip", "a2", "-v", cwd=tmp_path)
    assert done.returncode == 0, done.output
    for fault in ("nothing-written", "last-term-lost", "token-number-as-position"):
        assert f"  {fault}: weigh/" in done.stdout


def test_the_driver_runs_its_bundles_and_verify_judges_them(tmp_path, monkeypatch):
    cann = standin.install(tmp_path / "cann")
    library = cann.home / "lib64/libopapi_transformer.so"
    flags = ["-std=c++17", "-shared", "-fPIC", f"-I{SOURCES}", f"-I{SOURCES / 'include'}", f"-L{libraries()}"]
    subprocess.run(["g++", *flags, HERE / "weigh.cpp", "-lnnopbase", "-lacl_rt", "-o", library], check=True)
    for name, value in cann.env.items():
        monkeypatch.setenv(name, value)
    for target in ("aclnn", "driver"):
        done = ropecheck("run", CASES, "--target", target, "--out", target, cwd=tmp_path)
        assert done.returncode == 0 and len(results(tmp_path / target)) == 6, done.output

    assert command("gen", CASES, "--chip", "a2", "--out", "bundles").status == 0
    flat = (tmp_path / "bundles/a2/weigh__basic__no-bias-columns3x8/call.txt").read_text()
    assert "null bias\narray columns 2 3 8\n" in flat
    subprocess.run([driver_program(), "bundles/a2"], check=True, capture_output=True)
    assert command("verify", "bundles").status == 0
    assert cann.misuses() == []
