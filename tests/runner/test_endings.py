"""How a binary's ending counts, and how long a first call may take."""

import pytest

from helpers import CATALOG, one_case, write
from ropecheck.judge.waiver_files import load_waivers
from ropecheck.process import target as targets
from ropecheck.process.target import Target
from ropecheck.run.case_runner import CaseRunner
from ropecheck.run.examiner import Examiner, Policy

BINARY = """
    cd "$1"
    case $(grep '^id' call.txt) in *control*) echo 0 > status.txt; cp golden_out.bin result_out.bin; exit 0;; esac
    echo "some output"
    . "$(dirname "$0")/ending.sh"
"""
RIGHT, WRONG = (f"echo 0 > status.txt; cp {file}.bin result_out.bin;" for file in ("golden_out", "x"))
REFUSED = "echo 161001 > status.txt;"


@pytest.fixture(scope="module")
def ending_with(tmp_path_factory):
    folder = tmp_path_factory.mktemp("binary")
    with Target(f"exec:sh {write(folder / 'binary.sh', BINARY)}", CATALOG) as target:
        examiner = Examiner(target, Policy(CATALOG))

        def examine(lines):
            write(folder / "ending.sh", lines)
            null = ", sin: null, expect: reject" if lines.startswith(REFUSED) else ""
            return examiner.examine(one_case("rpe", f"dtype: fp16, D: 64{null}"))[-1]

        yield examine


@pytest.mark.parametrize(
    ("lines", "outcome", "kinds"),
    [
        (f"{RIGHT} exit 0", "pass", ()),
        (f"{RIGHT} exit 1", "crash", ("crash",)),
        (f"{RIGHT} kill -ABRT $$", "crash", ("crash",)),
        (f"{WRONG} exit 139", "crash", ("crash", "values")),
        (f"{RIGHT} kill -KILL $$", "error", ()),
        (f"{REFUSED} exit 1", "pass", ()),
        (f"{REFUSED} kill -SEGV $$", "crash", ("crash",)),
        (f"{REFUSED} exit 134", "crash", ("crash",)),
    ],
)
def test_a_bad_ending_is_a_crash_whatever_the_files_say(ending_with, lines, outcome, kinds):
    result = ending_with(lines)
    assert (result.outcome, result.kinds) == (outcome, kinds)
    if outcome == "crash":
        assert "Its last output:\nsome output" in result.message and "\0" not in result.message


def test_a_waived_crash_neither_counts_nor_resets_the_ten_in_a_row(tmp_path):
    write(tmp_path / "ending.sh", f"{RIGHT} exit 1")
    waivers = write(tmp_path / "w.yaml", "waivers: [{when: S == 1, failure: [crash], reason: known, link: none}]")
    waived, other = (one_case("rpe", f"dtype: fp16, S: {tokens}, D: 64") for tokens in (1, 2))
    with Target(f"exec:sh {write(tmp_path / 'binary.sh', BINARY)}", CATALOG) as target:
        runner = CaseRunner(target, Policy(CATALOG, waivers=load_waivers([str(waivers)], CATALOG)), seed=0)
        cases = [waived] * 11 + [other] * 9 + [waived, other, other]
        outcomes = [runner.run(case)["results"][-1].outcome for case in cases]
    assert outcomes == ["waived"] * 11 + ["crash"] * 9 + ["waived", "crash", "skip"]


def test_the_first_call_of_each_operator_and_dtype_gets_longer():
    half, single, refused = (
        one_case("rpe", f"D: 64, {fields}")
        for fields in ("dtype: fp16", "dtype: fp32", "dtype: fp32, sin: null, expect: reject")
    )
    with Target("reference", CATALOG) as target:

        def limits():
            return [target.time_limit(case.steps[0], 0) for case in (half, single)]

        assert limits() == [targets.START_SECONDS] * 2
        list(target.observe(half))
        list(target.observe(refused))  # it loads no kernel
        assert limits() == [30, targets.START_SECONDS]
        target.timeout = 2
        assert limits() == [2, 2]
