"""Diffs between two builds."""

import re

import pytest
from msgspec.structs import replace

from reports.builders import CAVEAT, CHIPS, RPE, break_where, failed, passed, population, refused, run_of, skipped
from ropereport.analysis.diff import compare
from ropereport.formats.changes import diff_text
from ropereport.formats.report_files import write_reports
from ropereport.storage.store import Run


def timed(us, noise_us):
    return passed("a", timing={"us": us, "noise_us": noise_us, "bytes": 4096})


@pytest.mark.parametrize(
    ("old", "new", "change", "regressed"),
    [
        (passed("a"), passed("a"), None, False),
        (failed("a"), failed("a"), None, False),
        (passed("a"), failed("a"), "newly failing", True),
        (None, failed("a"), "newly failing", True),
        (failed("a"), failed("a", failure="memory"), "newly failing", True),
        (failed("a", outcome="waived"), failed("a"), "newly failing", True),
        (failed("a", share=2.0), failed("a", share=900.0), "worse", True),
        (failed("a", share=2.0, outcome="waived"), failed("a", share=900.0, outcome="waived"), "worse", True),
        (failed("a"), failed("a", outcome="waived", failure="memory"), "worse", True),
        (failed("a", share=2.0), failed("a", share=20.0), None, False),
        (failed("a", kinds=("values", "memory")), failed("a", failure="memory", kinds=("memory",)), None, False),
        (failed("apply/control/float16"), None, "fixed", False),
        (failed("rpe/control/float16", op=RPE), None, "vanished", True),
        (timed(100, 1), passed("a"), "no longer tested", True),
        (failed("a"), passed("a"), "fixed", False),
        (failed("a"), failed("a", outcome="waived"), "newly waived", False),
        (refused("a"), refused("a", status=561002), "changed status", False),
        (passed("a", expected="either"), refused("a", expected="either"), "no longer computed", True),
        (passed("a"), skipped("a"), "no longer tested", True),
        (failed("a"), skipped("a"), "no longer tested", True),
        (None, passed("a", outcome="error"), "added", True),
        (passed("a"), None, "vanished", True),
        (None, passed("a"), "added", False),
        (passed("a", digest="01"), passed("a", digest="02"), "changed bits", False),
        (timed(100, 1), timed(110, 1), "slower", True),
        (timed(100, 1), timed(110, 4), None, False),
        (timed(100, 0), timed(102, 0), None, False),
        (timed(100, 1), timed(80, 1), "faster", False),
    ],
)
def test_each_kind_of_change(old, new, change, regressed):
    diff = compare(*(run_of([passed("steady"), *filter(None, [result])]) for result in (old, new)))
    assert (list(diff.changes), diff.regressed) == ([change] if change else [], regressed)
    assert diff_text(diff).splitlines()[-1].startswith("REGRESSED" if regressed else "NO REGRESSION")


def test_a_planted_regression_and_slowdown_are_found_between_two_nights(tmp_path):
    def night(name, plant):
        runs = [run_of([*population(50, chip), replace(timed(20, 0.2), chip=chip)]) for chip in CHIPS]
        plant(runs)
        write_reports(runs, tmp_path / name)
        return Run.load(tmp_path / name)

    def plant(runs):
        runs[3].results[7] = replace(runs[3].results[7], outcome="fail", failure="values", message="wrong\x1b[2J")
        runs[1].results[-1].timing["us"] = 30

    diff = compare(night("old", lambda runs: None), night("new", plant))
    broken = population(50)[7].id
    assert f"  950  {broken}: computed -> fail (values): wrong\\x1b[2J\n" in diff_text(diff)
    assert f"--chip 950 --id {broken}" in diff_text(diff)
    assert "  a2  a: 20.0 us -> 30.0 us (noise 0.4 us)" in diff_text(diff)
    assert CAVEAT in diff_text(diff)
    assert diff_text(diff).endswith("REGRESSED: 1 newly failing, 1 slower; 255 cases in both.")


def test_an_incomplete_new_run_is_never_clean():
    diff = compare(run_of([passed()]), run_of([passed()], complete=False))
    assert diff.regressed
    assert "is incomplete" in diff_text(diff)


def test_a_shard_may_be_compared_with_the_same_shard():
    assert not compare(run_of([passed()], shard=[1, 2]), run_of([passed()], shard=[1, 2])).regressed


def test_other_seeds_are_reported_and_their_bits_not_compared():
    diff = compare(run_of([passed(digest="01")]), run_of([passed(digest="02")], seed=5, tolerance="torch"))
    assert not diff.changes
    assert "The seeds differ: 0 before, 5 now.\nThe tolerances differ: bound before, torch now." in diff_text(diff)


def test_changes_are_grouped_by_finding():
    def night(*bugs):
        results = population(1200)
        for trait, value, fields in bugs:
            break_where(results, lambda traits, trait=trait, value=value: traits[trait] == value, **fields)
        return run_of(results)

    refusal = ("mode", "quarter", {"failure": "refused", "status": 161002})
    old, new = night(refusal), night(("D", 14, {"outcome": "crash", "failure": "crash"}), ("layout", "TND", {}))
    diff = compare(old, new)
    titles = [re.sub(r"\d+ cases", "N cases", group.title) for group in diff.groups("newly failing")]
    assert titles == ["Crash. N cases: when D is 14", "Wrong values. N cases: TND"]
    (fixed,) = diff.groups("fixed")
    assert fixed.title.startswith(f"Valid call refused with status 161002. {len(fixed.changes)} of ")
    for name, changes in diff.changes.items():
        assert sum(len(group.changes) for group in diff.groups(name)) == len(changes)
    lines = diff_text(diff, limit=4).splitlines()
    assert sum("-> fail" in line or "-> crash" in line for line in lines) == 4
    assert sum("Rerun the first" in line for line in lines) == 2


@pytest.mark.parametrize(
    ("case", "version", "digest", "change"),
    [
        ("apply/new", "0.2.0", "1", "added and failing"),
        ("apply/new", "0.2.0", "2", "newly failing"),
        ("apply/new", "0.1.0", "1", "newly failing"),
        ("apply/control/float16", "0.2.0", "1", "newly failing"),
    ],
)
def test_the_cases_of_a_new_release_are_no_regression_of_the_same_build(case, version, digest, change):
    old = run_of([passed("a"), failed("b")])
    new = run_of([passed("a"), failed("b"), failed(case)], versions={"ropecheck": version})
    old.info["target"]["libraries"], new.info["target"]["libraries"] = {"k.so": "1"}, {"k.so": digest}
    diff = compare(old, new)
    assert (list(diff.changes), diff.still_failing) == ([change], 1)
    assert diff.regressed == (change == "newly failing") and case in diff_text(diff)
