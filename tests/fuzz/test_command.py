"""`ropecheck fuzz` as users run it."""

import shlex

import pytest

import standin
from helpers import ROOT, results, ropecheck, write

WRONG_IN_FLOAT16 = f"""
    import sys
    sys.path.insert(0, {str(ROOT / "examples")!r})
    import kernel

    def rotary_position_embedding(x, cos, sin, mode, out, chip):
        kernel.rotary_position_embedding(x, cos, sin, mode, out, chip)
        if x.dtype.name == "float16":
            out *= -1
"""
FUZZ = ["fuzz", "--target", "mine.py", "--chip", "950", "--op", "rpe", "--seed", 5, "--out", "fuzz"]


def fuzzed(run):
    """Without the controls, which a run lists if they fail."""
    return [each for each in results(run) if "/fuzz-" in each["id"]]


def failures(run):
    return {each["id"]: (each["failure"], each["message"]) for each in fuzzed(run) if each["outcome"] == "fail"}


def test_failures_are_saved_and_fail_again_in_the_same_way(tmp_path):
    write(tmp_path / "mine.py", WRONG_IN_FLOAT16)
    done = ropecheck(*FUZZ, "--count", 30, cwd=tmp_path)
    found = failures(tmp_path / "fuzz")
    assert (done.returncode, len(fuzzed(tmp_path / "fuzz"))) == (1, 30)
    assert {f"rpe/{file.stem}" for file in (tmp_path / "fuzz/cases").iterdir()} == found.keys()
    assert len(found) > 3

    (printed,) = [shlex.split(line) for line in done.stdout.splitlines() if line.startswith("    ropecheck run")]
    the_rest = [word for name in found for word in ("--id", name)]
    assert ropecheck(*printed[1:], *the_rest, "--out", "again", cwd=tmp_path).returncode == 1
    assert failures(tmp_path / "again") == found


def test_it_stops_at_the_first_failure(tmp_path):
    write(tmp_path / "mine.py", WRONG_IN_FLOAT16)
    assert ropecheck(*FUZZ, "-x", cwd=tmp_path).returncode == 1
    assert list(failures(tmp_path / "fuzz")) == [fuzzed(tmp_path / "fuzz")[-1]["id"]]


def test_time_ends_a_run_that_has_no_count(tmp_path):
    done = ropecheck("fuzz", "--target", "reference", "--chip", "310p", "--time", 0.05, "--out", "fuzz", cwd=tmp_path)
    assert done.returncode == 0, done.output
    assert results(tmp_path / "fuzz")


@pytest.mark.parametrize(
    ("chip", "count"), [("a2", 200), *(pytest.param(chip, 20_000, marks=pytest.mark.slow) for chip in standin.CHIPS)]
)
def test_the_stand_in_agrees(tmp_path, chip, count):
    """Its checks were written apart from the rules."""
    cann = standin.install(tmp_path / "cann", soc=chip)
    arguments = ["--target", "aclnn", "--count", count, "--seed", standin.CHIPS.index(chip), "--out", "fuzz"]
    done = ropecheck("fuzz", *arguments, cwd=tmp_path, env=cann.env, timeout=1800)
    assert done.returncode == 0, done.output
    assert [each["outcome"] for each in results(tmp_path / "fuzz")] == ["pass"] * count
    assert cann.misuses() == []
