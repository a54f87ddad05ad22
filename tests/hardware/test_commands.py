"""The command line on a machine with CANN."""

import json

from hardware.rig import NULL, SOC, by_hand, driver_program
from helpers import CATALOG, results, ropecheck, write
from ropecheck.tools.doctor import PROBLEM, check_machine

CASES = f"""
    op: apply_v2
    cases:
      - {{name: plain, dtype: float16, S: 3, N: 2, D: 128}}
      - {{name: null-sin, dtype: float16, {NULL}}}
"""


def test_stored_results_merge_with_a_live_run(machine, tmp_path):
    cann = machine()
    write(tmp_path / "cases.yaml", CASES)
    cann.vendor("mine")
    bare = {"LD_LIBRARY_PATH": "", "ASCEND_OPP_PATH": ""}  # as after `docker exec`, which skips set_env.sh
    done = ropecheck("run", "cases.yaml", "--target", "aclnn:mine", "--out", "live", cwd=tmp_path, env=bare)
    assert done.returncode == 0 and "stand-in" in done.stdout.splitlines()[-1]
    assert ropecheck("gen", "cases.yaml", "--chip", "a2", "--out", "out", cwd=tmp_path).returncode == 0
    assert by_hand("--vendor", "mine", "out").returncode == 0
    assert ropecheck("verify", "out", "--chip", SOC, "--out", "stored", cwd=tmp_path).returncode == 0
    live, stored = (
        {(r["id"], r["soc"], r["outcome"], r.get("digest")) for r in results(tmp_path / run)}
        for run in ("live", "stored")
    )
    assert live == stored and len(live) == 2
    for run in ("live", "stored"):
        target = json.loads((tmp_path / run / "run.json").read_text())["target"]
        assert not target["hardware"] and target["details"]["SoC"] == SOC
        assert target["details"]["kernel of ApplyRotaryPosEmb in float16"].startswith(str(tmp_path / "mine"))


def test_shards_of_a_binary_notice_that_the_package_behind_it_has_changed(machine, tmp_path):
    package = machine().vendor("mine")
    write(tmp_path / "cases.yaml", CASES)
    options = ["--target", f"exec:{driver_program()} --vendor mine", "--chip", "a2"]
    for number in (1, 2):
        done = ropecheck("run", "cases.yaml", *options, "--shard", f"{number}/2", "--out", f"s{number}", cwd=tmp_path)
        assert done.returncode == 0
        for kernel in package.rglob("*.o"):
            kernel.write_text(kernel.read_text() + "slow\n")
    done = ropecheck("report", "s1", "s2", "--out", "merge", cwd=tmp_path)
    assert done.returncode == 3 and "different builds" in " ".join(done.stdout.split())


def test_a_broken_install_has_no_verdict_on_negative_cases(machine, tmp_path):
    machine(kernels=False)
    write(tmp_path / "cases.yaml", CASES)
    done = ropecheck("run", "cases.yaml", "--target", "aclnn", "-k", "null", cwd=tmp_path)
    assert done.returncode == 3 and "no kernel for this SoC" in " ".join(done.output.split())


def test_what_stops_a_run_from_starting(machine, tmp_path):
    machine()
    write(tmp_path / "cases.yaml", CASES)
    for words, env, status, cause in (
        (["aclnn"], {"ASCEND_HOME_PATH": str(tmp_path)}, 3, "no CANN was found"),
        (["driver:mien"], {}, 3, "there is no folder"),
        (["aclnn", "--chip", "950"], {}, 2, "contradicts the device"),
    ):
        done = ropecheck("run", "cases.yaml", "--target", *words, cwd=tmp_path, env=env)
        assert done.returncode == status and cause in done.stderr


def test_doctor(machine, tmp_path):
    machine(soc="310p", layout="8.3")
    done = ropecheck("doctor", cwd=tmp_path)
    assert done.returncode == 0 and done.stdout.count("computed right") == 3 * 2
    for words in ("8.3.RC1-stand-in", "libascendcl.so", "Ascend310P3", "aclsysGetVersionStr", "compiler", "Ready"):
        assert words in done.stdout
    done = ropecheck("doctor", cwd=tmp_path, env={"ASCEND_HOME_PATH": str(tmp_path)})
    assert done.returncode == 3 and "set_env.sh" in done.stdout


def test_doctor_names_each_problem(machine):
    machine(ops=["apply_v1", "rpe"], tiling=False, devices=2, dead=[1])
    problems = {
        found.subject: found.text for found in check_machine("", [0, 1], None, CATALOG) if found.mark == PROBLEM
    }
    assert "has no aclnnApplyRotaryPosEmbV2" in problems["aclnnApplyRotaryPosEmbV2 in float16"]
    assert "tiling library" in problems["aclnnRotaryPositionEmbedding in float32"]
    assert "npu-smi" in problems["device 1"]


SIZES = "{op: rpe, cases: [{name: a, dtype: float16, N: 2, D: 64, matrix: {S: {from: 1, to: 12}}}]}"


def test_two_devices_give_the_results_of_one(machine, tmp_path):
    cann = machine(devices=2, bugs="sign tokens=5")
    write(tmp_path / "cases.yaml", SIZES)
    found = []
    for devices in ("0-1", "1"):
        done = ropecheck("run", "cases.yaml", "--target", "aclnn", "--devices", devices, "--out", devices, cwd=tmp_path)
        assert done.returncode == 1
        found.append({r["id"]: (r["outcome"], r["digest"], r["message"]) for r in results(tmp_path / devices)})
        if devices == "0-1":
            assert sorted(process.device for process in cann.counters() if process.calls) == [0, 1]
    assert found[0] == found[1] and len(found[0]) == 12


def test_diff_finds_a_slower_kernel(machine, tmp_path):
    cann = machine()
    write(tmp_path / "cases.yaml", SIZES)
    for out, bugs in (("old", []), ("new", "slow tokens=7 by=2")):
        target = f"aclnn:{cann.vendor(f'{out}-build', bugs=bugs)}"
        done = ropecheck("run", "cases.yaml", "--target", target, "--kernel-time", "--out", out, cwd=tmp_path)
        assert done.returncode == 0
    done = ropecheck("diff", "old", "new", cwd=tmp_path)
    assert done.returncode == 1 and "Slower: 1 case" in done.stdout and "rpe/a/S7" in done.stdout


def test_a_device_that_stays_dead_ends_the_run(machine, tmp_path):
    machine(bugs="die tokens=5")
    write(tmp_path / "cases.yaml", SIZES)
    done = ropecheck("run", "cases.yaml", "--target", "aclnn", "--out", "run", cwd=tmp_path)
    assert done.returncode == 3 and [r["outcome"] for r in results(tmp_path / "run")] == ["pass"] * 4 + ["crash"]
