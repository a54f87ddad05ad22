"""The audit: its scores, its command, and that it can fail."""

import os
import random
import re
import tracemalloc

import pytest

from helpers import CATALOG, cases_of, one_case, write
from library.depth import CHIPS
from ropecheck.cli import main as cli
from ropecheck.judge.tolerances import standard_named
from ropecheck.judge.verdict import Criteria
from ropecheck.protocol import headroom
from ropecheck.tools.audit import kernels, scoring
from ropecheck.tools.audit.faults import FAULTS
from ropecheck.tools.audit.kernels import Trial
from ropecheck.tools.audit.permitted import PERMITTED, Permitted
from ropegen.selection import Selection

HUGE = {"stride-in-31-bits", "index-in-31-bits", "batch-gap-in-32-bits"}  # only full has such cases
WEAK = "{op: rpe, cases: [{name: plain, dtype: float16, S: 4, N: 2, D: 64}]}"

PLACES = [(op.short, chip) for op in CATALOG.operators for chip in CHIPS if CATALOG.chip(chip).has(op)]


def score(output):
    caught, shown = re.search(r"Caught (\d+) of (\d+) faults", output).groups()
    return int(caught) / int(shown)


def standard(op, chip):
    return list(Selection(chips=(chip,), suite="standard", ops=(op,), catalog=CATALOG).cases())


def survivors(cases, faults):
    shown = [fault for fault in faults if fault.name not in HUGE and fault.can_show(cases[0].op, cases[0].chip)]
    assert len(shown) > 10
    return [fault.name for fault, case_id in scoring.first_catches(shown, cases).items() if not case_id]


def false_alarms(cases):
    return [alarm for case in cases for alarm in scoring.try_permitted(case)[1]]


def test_each_fault_can_show_somewhere_and_80_only_outside_the_core():
    places = [(CATALOG.operator(op), CATALOG.chip(chip)) for op, chip in PLACES if chip in ("950", "a2", "310p")]
    beyond_the_core = [f for f in FAULTS.values() if not any(f.can_show(op, chip) for op, chip in places if op.core)]
    assert len(beyond_the_core) >= 80
    assert [fault.name for fault in beyond_the_core if not any(fault.can_show(*place) for place in places)] == []


@pytest.mark.parametrize(("op", "chip"), [("rpe_grad", "950"), ("cache_v2", "a2")])
def test_standard_catches_a_sample_of_faults_without_a_false_alarm(op, chip):
    cases, chance = standard(op, chip), random.Random(0)
    kinds = ("lost terms", "narrow accumulator", "wrong axis summed", "sections", "copied tails")
    assert survivors(cases, [fault for fault in FAULTS.values() if fault.kind in kinds]) == []
    assert false_alarms(chance.sample([case for case in cases if case.bytes <= scoring.SMALL_BYTES], 40)) == []


def test_smoke_catches_60_percent(capsys):
    assert cli.main(["audit", "--suite", "smoke", "--chip", "a2", "--op", "apply_v2", "--min-score", "60"]) == 0
    output = capsys.readouterr().out
    assert score(output) >= 0.6 and "False alarms: 0 in" in output and "Rules not reached" not in output


@pytest.mark.slow
def test_a_slice_of_the_standard_audit():
    """CI sets AUDIT_SLICE to the commit, so that each commit tries other operators, chips and cases."""
    chance = random.Random(os.environ.get("AUDIT_SLICE", ""))
    for op, chip in chance.sample(PLACES, 2):
        cases = standard(op, chip)
        assert survivors(cases, FAULTS.values()) == [], (op, chip)
        assert false_alarms(chance.sample([case for case in cases if case.bytes <= 1 << 22], 200)) == []


@pytest.mark.slow
@pytest.mark.parametrize(("op", "chip"), PLACES)
def test_standard_catches_all_but_the_huge_faults_on_every_operator_and_chip(op, chip):
    found = scoring.audit(standard(op, chip), FAULTS.values())
    assert {fault.name for fault in found.shown if fault not in found.caught} <= HUGE
    assert found.alarms == []


@pytest.mark.slow
@pytest.mark.parametrize("chip", ["a2", "950"])
@pytest.mark.parametrize("op", ["apply_v2", "apply_v1", "rpe"])
def test_full_catches_the_huge_faults(op, chip):
    cases = list(
        Selection(chips=(chip,), suite="full", ops=(op,), keyword="31-bits or distant", catalog=CATALOG).cases()
    )
    with headroom.large_case_lock():
        if 2.2 * max(case.bytes for case in cases) > headroom.available_memory():
            pytest.skip("too little memory")
        assert all(scoring.first_catches([FAULTS["stride-in-31-bits"], FAULTS["index-in-31-bits"]], cases).values())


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
        (["--min-score", "101"], "is not a percentage"),
        (["--min-score", "nan"], "is not a percentage"),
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
