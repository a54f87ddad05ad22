"""A verdict is about one build, judged in one way."""

import pytest
from msgspec.structs import replace

from reports.builders import RPE, exit_status, failed, passed, run_of, skipped
from ropereport.analysis.diff import compare
from ropereport.analysis.merge import Merge
from ropereport.analysis.run_verdict import verdict_of
from ropereport.model.settings import Build, Fingerprint, Judging, RunSettings, SelectionRecord, target_kind


def run_with(results, shard=None, target="aclnn:/a/vendor", hashes=None, cann="8.5", label="", **judging):
    run = run_of(results, shard=shard)
    fingerprints = {result.column: Fingerprint(cann=cann, hashes=hashes or {}) for result in results}
    build = Build(
        target=target, kind=target_kind(target), package=":" in target, label=label, fingerprints=fingerprints
    )
    run.info["settings"] = RunSettings(SelectionRecord(digest="c0ffee", shard=shard), Judging(**judging), build)
    return run


@pytest.mark.parametrize(
    ("second", "status"),
    [
        ({"hashes": {"/a/vendor/k.o": "1"}}, 0),
        ({"hashes": {"/b/copy/k.o": "1"}, "target": "aclnn:/b/copy"}, 0),
        ({"hashes": {"/a/vendor/other.o": "2"}, "timeout": 5.0}, 0),
        ({"hashes": {"/a/vendor/k.o": "2"}}, 3),
        ({"hashes": {"/b/copy/k.o": "2"}, "target": "aclnn:/b/copy"}, 3),
        ({"target": "driver:/a/vendor"}, 3),
        ({"cann": "8.3"}, 3),
        ({"label": "tuesday"}, 3),
        ({"tolerance": "cann"}, 3),
        ({"strict_codes": True}, 3),
        ({"waivers_digest": "ab"}, 3),
        ({"kernel_time": True}, 3),
    ],
    ids=str,
)
def test_shards_pass_only_on_one_build_under_one_set_of_settings(second, status):
    first = run_with([passed("a")], (1, 2), hashes={"/a/vendor/k.o": "1"}, label="monday")
    assert exit_status([first, run_with([passed("b")], (2, 2), **second)]) == status


def test_builds_are_compared_for_each_chip():
    a2 = run_with([passed()], hashes={"/lib.so": "1"})
    verdict = verdict_of(Merge([a2, run_with([passed(chip="950")], hashes={"/lib.so": "2"}, cann="8.3")]))
    assert (verdict.status, verdict.warnings[0]) == (0, "The runs' CANN versions differ: 8.3 and 8.5.")
    verdict = verdict_of(Merge([a2, run_with([passed("other")], hashes={"/lib.so": "2"})]))
    assert verdict.status == 3 and "differ in lib.so" in verdict.line


def test_files_of_one_name_are_told_apart_by_their_folders():
    own = Fingerprint(hashes={"/x/a/__init__.py": "1", "/x/b/__init__.py": "2"})
    assert not own.changes(Fingerprint(hashes={"/y/a/__init__.py": "1", "/y/c/__init__.py": "3"}))
    assert own.changes(Fingerprint(hashes={"/y/a/__init__.py": "2", "/y/b/__init__.py": "1"})) == ["__init__.py"]


def test_one_chip_of_a_run_with_only_skips_gives_no_verdict():
    assert exit_status([run_of([passed(), skipped(chip="950")])]) == 3


def test_an_operator_that_a_package_lacks_vanishes_only_from_a_package():
    tonight = run_with([passed()])
    tonight.info["absent"] = [RPE]
    both = [passed(), passed("b", op=RPE)]
    assert not compare(run_with(both, target="aclnn"), tonight).regressed
    assert list(compare(run_with(both), tonight).changes) == ["vanished"]


def test_the_rerun_command_repeats_the_judging():
    settings = run_with([failed()], seed=3, strict_codes=True, waivers=("w.yaml",)).settings
    assert (
        " ".join(settings.rerun()) == "ropecheck run --target aclnn:/a/vendor --seed 3 --strict-codes --waivers w.yaml"
    )
    extended = replace(settings, selection=SelectionRecord(extensions={"chip.yaml": "1"}))
    assert extended.rerun()[:3] == ["env", "ROPECHECK_EXTEND=chip.yaml", "ropecheck"]
