"""What a real machine does that could stop, slow or mislead a first run."""

import json
import shutil

import pytest

from hardware.rig import by_hand, case, examine, gen, live, outcomes, verify
from helpers import CATALOG, ropecheck, write
from ropecheck.cann.environment import environment
from ropecheck.judge.controls import likely_cause
from ropecheck.judge.verdict import Verdict
from ropecheck.process.target import Target
from ropecheck.protocol.backend import SIMULATOR, TargetInfo
from ropecheck.run.evidence import CallLog
from standin.build import libraries

PLAIN = case("plain")


def test_the_devices_timeout_follows_each_case(machine, kind):
    cann = machine()
    limits = []
    with Target(kind, CATALOG) as target:
        for target.timeout in (50, 5000, 20):
            examine(target, [PLAIN])
            limits.append(cann.counters()[0].kernel_limit_s)
    assert limits == [51, 1091, 21]


def test_neither_canns_start_nor_a_known_kernel_is_logged(machine, kind):
    cann = machine()
    cases = [case(f"s{size}", f"S: {size}", op) for op in ("apply_v2", "apply_v1") for size in range(3, 20)]
    _, description = live(kind, cases)
    assert description.details["kernel of ApplyRotaryPosEmb in float16"].endswith(".o")
    assert 0 < cann.counters()[0].log_lines < 10


def test_the_script_completes_the_environment_and_changes_nothing(machine, monkeypatch, tmp_path):
    cann = machine()
    script = """
        echo welcome
        export LD_LIBRARY_PATH=/plugins:/second:$LD_LIBRARY_PATH ASCEND_AICPU_PATH='/two words' ASCEND_OPP_PATH=/theirs
    """
    write(cann.home / "set_env.sh", script)
    own = {"ASCEND_OPP_PATH": "/mine", "ASCEND_MODULE_LOG_LEVEL": "GE=1", "ASCEND_COREDUMP_SIGNAL": "all"}
    for name, value in {**own, "LD_LIBRARY_PATH": "/simulator:/second", "ASCEND_CUSTOM_OPP_PATH": "/other"}.items():
        monkeypatch.setenv(name, value)
    package = cann.vendor("mine")
    found = environment(str(package))
    assert own.items() <= found.items()
    assert found["ASCEND_AICPU_PATH"] == "/two words"
    assert found["ASCEND_CUSTOM_OPP_PATH"] == f"{package}:/other"
    paths = ["/simulator", "/second", f"{package}/op_api/lib", "/plugins", f"{cann.home}/lib64"]
    assert found["LD_LIBRARY_PATH"].split(":")[:5] == paths

    write(cann.home / "set_env.sh", "exit 1")
    assert f"{cann.home}/lib64" in environment("")["LD_LIBRARY_PATH"]


def test_a_simulator_is_no_hardware(machine, kind, monkeypatch, tmp_path):
    cann = machine(layout="8.3")
    (info,) = cann.home.glob("*-linux/ascend_toolkit_install.info")
    info.write_text("version=8.3.RC1\n")  # now nothing says that it is a stand-in
    assert live(kind, [])[1].hardware
    monkeypatch.setenv("LD_PRELOAD", shutil.copy(libraries() / "empty.so", f"{tmp_path}/libruntime_camodel.so"))
    descriptions = [live(kind, [])[1]]
    if kind == "driver":
        gen(tmp_path / "out", [PLAIN])
        by_hand("out")
        descriptions.append(verify(tmp_path / "out", [PLAIN])[1])
    for description in descriptions:
        assert (description.hardware, description.caveats) == (False, [SIMULATOR])


def test_a_finding_of_the_sanitizer_is_a_memory_failure(tmp_path):
    script = """
        cd "$1"
        case $(grep '^id ' call.txt) in
            */read*) echo '====== ERROR: illegal read of size 32' >&2;;
            */bounds*) echo '====== WARNING: out of bounds of size 256';;
            */unused*) echo '====== WARNING: Unused memory of 64 bytes';;
            */dead*) echo '====== ERROR: illegal write of size 2'; exit;;
        esac
        echo 0 > status.txt
        for name in query key; do cp golden_$name.bin result_$name.bin; done
    """
    cases = [case(name) for name in ("read", "plain", "bounds", "unused", "dead")]
    found, _ = live(f"exec:sh {write(tmp_path / 'sanitized.sh', script)}", cases)
    assert outcomes(found) == ["memory", "pass", "memory", "pass", "memory"]
    assert "illegal read of size 32" in found[0].message


@pytest.mark.parametrize("words", ["Do not find tiling func of X!", "The tiling function does not exist"])
def test_a_missing_tiling_is_known_whatever_the_status(words):
    assert "tiling" in likely_cause(Verdict(PLAIN.steps[0], message=f"refused with 561103: {words}", status=561103))


def test_trust_gives_a_verdict_with_a_caveat(machine, tmp_path):
    package = machine(wording=False).vendor("mine", dtypes=["float16"])
    for index in package.rglob("binary_info_config.json"):
        index.write_text("{}")
    cases = "{op: rpe, cases: [{name: a, dtype: bfloat16, N: 2, D: 64}]}"
    write(tmp_path / "cases.yaml", cases)
    words = ["run", "cases.yaml", "--target", "aclnn:mine"]
    assert ropecheck(*words, "--out", "doubted", cwd=tmp_path).returncode == 3
    assert ropecheck(*words, "--trust-package", "--out", "trusted", cwd=tmp_path).returncode == 0
    info = json.loads((tmp_path / "trusted/run.json").read_text())
    assert "--trust-package" in info["rerun"] and "unproven" in info["target"]["caveats"][-1]


def test_evidence_has_names_that_github_takes():
    folder, files = CallLog(PLAIN._replace(id="apply_v2/bad/mode:7")).files(0, TargetInfo())
    assert folder.endswith("apply_v2__bad__mode%3A7") and files and not any(":" in name for name in files)
