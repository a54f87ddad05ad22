"""The audit: its scores, its command, and that it can fail."""

import re
import tracemalloc

import pytest

from helpers import cases_of, one_case, ropecheck, write
from library.depth import CHIPS, EVERYTHING, some, suite
from ropecheck.cli import main as cli
from ropecheck.judge.tolerances import standard_named
from ropecheck.judge.verdict import Criteria
from ropecheck.process import headroom
from ropecheck.tools.audit import kernels, scoring
from ropecheck.tools.audit.faults import FAULTS
from ropecheck.tools.audit.kernels import Trial
from ropecheck.tools.audit.permitted import PERMITTED, Permitted
from ropegen.selection import Selection

HUGE = {"stride-in-31-bits", "index-in-31-bits"}
WEAK = "{op: rpe, cases: [{name: plain, dtype: float16, S: 4, N: 2, D: 64}]}"

whole_only = pytest.mark.skipif(not EVERYTHING, reason="needs ROPECHECK_TEST_ALL=1")


def score(output):
    caught, shown = re.search(r"Caught (\d+) of (\d+) faults", output).groups()
    return int(caught) / int(shown)


def test_there_are_at_least_80_faults_and_each_can_show_somewhere():
    places = list(
        dict.fromkeys((case.op, case.chip) for chip in ("950", "a2", "310p") for case in suite("smoke")[chip])
    )
    assert len(FAULTS) >= 80
    assert [f.name for f in some(FAULTS.values(), 40) if not any(f.can_show(*place) for place in places)] == []


@pytest.mark.skipif(EVERYTHING, reason="the whole audit runs instead")
@pytest.mark.parametrize(("op", "chip"), [("apply_v2", "a2"), ("rpe", "950")])
def test_standard_catches_a_sample_of_faults_without_a_false_alarm(op, chip):
    cases = [case for case in suite("standard")[chip] if case.op.short == op]
    faults = [f for f in some(FAULTS.values(), 24) if f.name not in HUGE and f.can_show(cases[0].op, cases[0].chip)]
    assert len(faults) > 10
    assert [fault.name for fault, case_id in scoring.first_catches(faults, cases).items() if not case_id] == []
    small = [case for case in cases if case.bytes <= scoring.SMALL_BYTES]
    assert [alarm for case in some(small, 60) for alarm in scoring.try_permitted(case)[1]] == []


@pytest.mark.parametrize("chip", [*CHIPS, "all"] if EVERYTHING else ["a2"])
def test_smoke_catches_70_percent(tmp_path, chip):
    done = ropecheck("audit", "--suite", "smoke", "--chip", chip, "--min-score", "70", cwd=tmp_path)
    assert done.returncode == 0, done.output
    assert score(done.stdout) >= 0.7
    assert "False alarms: 0 in" in done.stdout
    assert "Rules not reached" not in done.stdout


@whole_only
def test_standard_catches_all_but_the_huge_faults_on_every_operator_and_chip():
    found = scoring.audit([case for cases in suite("standard").values() for case in cases], FAULTS.values())
    assert {fault.name for fault, places in found.catches.items() if not all(places.values())} == HUGE
    assert found.alarms == []


@whole_only
@pytest.mark.parametrize("chip", ["a2", "950"])
@pytest.mark.parametrize("op", ["apply_v2", "apply_v1", "rpe"])
def test_full_catches_the_huge_faults(op, chip):
    cases = list(Selection(chips=(chip,), suite="full", ops=(op,), keyword="31-bits or distant").cases())
    with headroom.large_case_lock():
        if 2.2 * max(case.bytes for case in cases) > headroom.available_memory():
            pytest.skip("too little memory")
        assert all(scoring.first_catches([FAULTS[name] for name in HUGE], cases).values())


def test_a_fault_on_a_large_case_needs_little_more_memory_than_its_buffers():
    trial = Trial.of(case := one_case("rpe", "dtype: fp16, S: 8192, N: 32, D: 128"))
    tracemalloc.start()
    try:
        assert trial.verdict(FAULTS["sine-negated"]).failure == "values"
        assert tracemalloc.get_traced_memory()[1] < 2.5 * case.bytes + 150e6
    finally:
        tracemalloc.stop()


def test_a_users_weak_file_scores_low_and_fails_only_when_asked(tmp_path, capsys):
    arguments = ["audit", str(write(tmp_path / "weak.yaml", WEAK)), "--chip", "310p"]
    assert cli.main([*arguments, "-v"]) == 0
    output = capsys.readouterr().out
    assert 0 < score(output) < 0.2
    assert "  sine-negated: rpe/plain\n" in output
    assert "  cos-read-densely (strides ignored)\n" in output
    assert "  null is never broken: rpe on 310p\n" in output
    assert cli.main([*arguments, "--min-score", "20%"]) == 1
    assert "below --min-score 20" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--min-score", "101"], "no percentage"),
        (["--min-score", "nan"], "no percentage"),
        (["missing.yaml"], "missing.yaml"),
        (["--suite", "smoke", "-k", "nothing-has-this"], "nothing is selected"),
    ],
)
def test_bad_usage_exits_with_2(capsys, arguments, words):
    with pytest.raises(SystemExit) as aborted:
        cli.main(["audit", *arguments])
    assert aborted.value.code == 2
    assert words in capsys.readouterr().err


def test_a_wrong_expectation_is_a_false_alarm_and_catches_nothing(tmp_path, capsys):
    file = write(tmp_path / "wrong.yaml", WEAK.replace("D: 64", "D: 64, expect: reject"))
    assert cli.main(["audit", str(file), "--chip", "310p"]) == 1
    output = capsys.readouterr().out
    assert "rpe/plain on 310p, with the chip's own arithmetic: returned 0" in output
    assert score(output) == 0


def test_a_forbidden_kernel_among_the_permitted_alarms(monkeypatch):
    case = one_case("rpe", "dtype: bfloat16, S: 8, N: 4, D: 64")
    assert scoring.try_permitted(case)[1] == []
    monkeypatch.setitem(PERMITTED, "truncating", Permitted(FAULTS["bf16-truncated"], lambda launch: True))
    assert [alarm.kernel for alarm in scoring.try_permitted(case)[1]] == ["truncating"]


def test_a_strict_judge_alarms_and_a_lax_one_misses(monkeypatch):
    cases = cases_of("{op: apply_v2, cases: [{name: a, dtype: bfloat16, S: 8, N: 4, D: 64}]}", "a2")
    fault = FAULTS["bf16-truncated"]
    assert scoring.first_catches([fault], cases) == {fault: "apply_v2/a"}
    monkeypatch.setattr(kernels, "Criteria", lambda: Criteria(standard_named("rtol=0,atol=0")))
    assert scoring.try_permitted(cases[0])[1]
    monkeypatch.setattr(kernels, "Criteria", lambda: Criteria(standard_named("rtol=0.01,atol=0.01")))
    assert scoring.first_catches([fault], cases) == {fault: None}
