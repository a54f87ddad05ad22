"""The driver by hand, the user's binary, and the results that they leave."""

import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hardware.rig import NULL, by_hand, case, gen, live, outcomes, verify
from helpers import CATALOG, write
from ropecheck.binaries.results import ANONYMOUS, parse_report, read_results
from ropecheck.process.target import Target
from ropecheck.protocol.cannot_start import CannotStart
from ropecheck.protocol.observation import CallAborted
from ropecheck.run.request import Request
from ropecheck.run.verification import verify as verify_folder
from ropegen.selection import Selection
from ropereport.storage.store import Run

PLAIN, REFUSED = case("plain"), case("null", NULL)


def a_sequence():
    cases = Selection(chips=(PLAIN.chip.name,), suite="smoke", catalog=CATALOG).cases()
    return next(each for each in cases if len(each.steps) > 1 and each.valid)


def test_a_fault_a_crash_and_a_hang_each_cost_one_bundle(machine, tmp_path):
    cann = machine(bugs=["fault tokens=5", "segfault tokens=6", "freeze tokens=7"])
    cases = [case("a", "S: 5"), case("b", "S: 6"), case("c", "S: 7"), REFUSED, PLAIN]
    gen(tmp_path / "out", cases)
    assert by_hand("--timeout", 1, "out").returncode == 0
    assert outcomes(verify(tmp_path / "out", cases)[0]) == ["crash", "crash", "timeout", "pass", "pass"]
    assert sorted(process.calls for process in cann.counters()) == [2, 2, 3, 4]  # each began with a control


def test_a_device_that_stays_dead_leaves_no_earlier_result(machine, tmp_path):
    machine()
    gen(tmp_path / "out", cases := [case("a", "S: 5"), REFUSED])
    by_hand("out")
    assert outcomes(verify(tmp_path / "out", cases)[0]) == ["pass", "pass"]
    machine(bugs="die tokens=5")
    done = by_hand("out")
    assert done.returncode == 3 and "stays dead" in done.stderr
    assert outcomes(verify(tmp_path / "out", cases)[0]) == ["crash", "error"]


def test_bundles_for_another_chip_are_not_judged(program, tmp_path):
    gen(tmp_path / "out", cases := [case("plain", chip="950")])
    by_hand("out")
    (result,), _ = verify(tmp_path / "out", cases)
    assert result.outcome == "error" and "is for 950, but was run on Ascend910B4" in result.message
    gen(tmp_path / "out", [PLAIN])
    done = by_hand("out")
    assert done.returncode == 2 and "several chips" in done.stderr


@pytest.mark.parametrize("words", [[], ["nowhere"], ["--device", "x", "."], ["--vendor", "", "."], ["--fast", "1"]])
def test_bad_usage(program, words):
    done = by_hand(*words)
    assert done.returncode == 2 and "--help" in done.stderr


def test_damaged_bundles_and_results_never_pass(program, tmp_path):
    cases = [case(name) for name in ("input", "call", "missing", "short", "status", "checksum", "synchronize", "whole")]
    folders = gen(tmp_path / "out", cases)
    (folders[0] / "key.bin").write_bytes(b"short")
    flat = folders[1] / "call.txt"
    flat.write_text(flat.read_text().replace("arena ", "arena 1\nx "))
    by_hand("out")
    (folders[2] / "result_key.bin").unlink()
    (folders[3] / "result_key.bin").write_bytes(bytes(8))
    (folders[4] / "status.txt").write_text("")
    shutil.copy(folders[5] / "result_key.bin", folders[5] / "key.bin")
    (folders[6] / "status.txt").write_text("161002")
    (folders[6] / "report.txt").write_text("phase synchronize\n")
    results, _ = verify(tmp_path / "out", cases)
    assert outcomes(results) == ["error"] * 6 + ["crash", "pass"]
    wanted = ["does not hold", "call.txt:8: the buffer lies outside", "no result_key.bin", "holds 8 bytes", "cannot be"]
    for result, words in zip(results, [*wanted, "checksum"], strict=False):
        assert words in result.message


def test_a_refusal_needs_its_controls(program, tmp_path):
    (folder,) = gen(tmp_path / "out", [REFUSED])
    by_hand(folder)
    assert outcomes(verify(folder, [REFUSED])[0]) == ["error"]
    by_hand(folder.parent)
    assert outcomes(verify(folder, [REFUSED])[0]) == ["pass"]


def test_results_of_two_builds_are_told_apart(machine, tmp_path):
    package = machine().vendor("mine")
    (folder,) = gen(tmp_path / "out", [PLAIN])
    by_hand("--vendor", package, "out")
    assert verify_folder(tmp_path / "out", Request(Selection(catalog=CATALOG), out=tmp_path / "one")) == 0
    by_hand(folder)
    assert verify_folder(tmp_path / "out", Request(Selection(catalog=CATALOG), out=tmp_path / "two")) == 3
    assert "different builds" in Run.load(tmp_path / "two").info["gaps"][0]


def test_a_sequence_needs_one_process(program, tmp_path):
    (folder,) = gen(tmp_path / "out", cases := [a_sequence()])
    by_hand("out")
    assert outcomes(verify(tmp_path / "out", cases)[0]) == ["pass"]
    by_hand(folder / "2")
    assert outcomes(verify(tmp_path / "out", cases)[0]) == ["skip"]
    assert outcomes(live(f"exec:{program}", cases)[0]) == ["skip"]


def test_a_binary_is_judged_by_its_files(tmp_path):
    script = """
        cd "$1"
        case $(grep '^id ' call.txt) in
            */silent*) echo no luck on $ROPECHECK_DEVICE; exit 0;;
            */signal*) kill -SEGV $$;;
            */wrapped*) exit 139;;
            */idle*) cp query.bin golden_query.bin;;
        esac
        echo 0 > status.txt
        for name in query key; do cp golden_$name.bin result_$name.bin; done
    """
    file = write(tmp_path / "my binary.sh", script)
    cases = [case(name) for name in ("plain", "silent", "signal", "wrapped", "idle")]
    results, description = live(f"exec:sh '{file}'", cases, device=2)
    assert outcomes(results) == ["pass", "error", "crash", "crash", "values"]
    assert "guard bands" in results[0].unchecked and "no luck on 2" in results[1].message
    assert str(file) in description.libraries
    assert (description.hardware, description.caveats) == (False, [ANONYMOUS])


def test_a_program_that_is_not_there(tmp_path):
    with pytest.raises(CannotStart, match="is not a program"):
        Target(f"exec:{tmp_path}/none", CATALOG)


def test_no_compiler(machine, monkeypatch, tmp_path):
    machine()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("CXX", "no-such-compiler")
    with pytest.raises(CannotStart, match="use --target aclnn"):
        Target("driver", CATALOG)


def test_no_report_makes_a_result_of_nothing(tmp_path):
    keys = st.sampled_from(["ended", "damage", "kernel_us", "phase", "guards", "text"])
    words = st.lists(st.sampled_from(["pass", "fail", "values", "key.bin", "1", "nan", "\xff"]), max_size=5)

    @settings(derandomize=True, max_examples=100, deadline=None, database=None)
    @given(st.lists(st.tuples(keys, words), max_size=3))
    def check(lines):
        report = parse_report("\n".join(" ".join([key, *rest]) for key, rest in lines).encode("latin-1"))
        with pytest.raises(CallAborted) as caught:
            read_results(tmp_path, report, PLAIN.steps[0])
        assert caught.value.outcome in ("error", "fail")

    (tmp_path / "status.txt").write_text("0")
    check()
