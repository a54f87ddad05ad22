"""The standard suite and the shipped waivers against the stand-in CANN, whose checks were written separately."""

import pytest

import standin
from helpers import results, ropecheck
from library.depth import CHIPS, EVERYTHING, some, suite
from ropecheck.judge.waiver_files import load_waivers
from ropecheck.process.target import Target
from ropecheck.run.examiner import Examiner, Policy
from ropegen.catalog import Catalog

EITHER = dict(zip(CHIPS, ["accept", "mixed", "refuse", "accept", "refuse"], strict=True))


def sample(chip):
    """Small cases, some for each operator and set of broken rules."""
    cases = suite("standard")[chip]
    if EVERYTHING:
        return cases
    groups = {}
    for case in cases:
        if case.bytes < 1 << 16:
            groups.setdefault((case.op, case.steps[0].expect), []).append(case)
    return [case for group in groups.values() for case in some(group, 40 if group[0].valid else 3)]


@pytest.fixture
def examine(tmp_path, monkeypatch):
    def examine(chip, waivers=(), **options):
        cann = standin.install(tmp_path / "cann", soc=chip, either=EITHER[chip], **options)
        for name, value in cann.env.items():
            monkeypatch.setenv(name, value)
        with Target("aclnn") as target:
            examiner = Examiner(target, Policy(waivers=load_waivers(waivers, Catalog.from_environment())))
            found = [examiner.examine(case)[-1] for case in sample(chip)]
        assert cann.misuses() == []
        return found

    return examine


@pytest.mark.parametrize("chip", CHIPS)
def test_a_conforming_cann_passes(examine, chip):
    found = examine(chip)
    assert [(result["id"], result["message"]) for result in found if result["outcome"] != "pass"] == []
    assert {result["expected"] for result in found} == {"accept", "either", "reject"}


@pytest.mark.parametrize("chip", CHIPS if EVERYTHING else ["a2", "950"])
def test_stock_passes_only_by_its_waivers(examine, chip):
    found = examine(chip, ["stock-cann"], behaviour="stock")
    assert {result["outcome"] for result in found} == {"pass", "waived"}


@pytest.mark.parametrize("chip", ["a2", "a3"] if EVERYTHING else ["a2"])
def test_old_stock_needs_both_sets(examine, chip):
    found = examine(chip, ["stock-cann-2025"], behaviour="stock-2025")
    assert {result["outcome"] for result in found} == {"pass", "waived"}
    assert {result["waiver"]["set"] for result in found if "waiver" in result} == {"stock-cann", "stock-cann-2025"}


@pytest.mark.parametrize(
    ("behaviour", "given", "named"), [("stock", [], "stock-cann"), ("stock-2025", ["stock-cann"], "stock-cann-2025")]
)
def test_the_summary_names_the_set_that_is_missing(tmp_path, behaviour, given, named):
    cann = standin.install(tmp_path / "cann", soc="a2", behaviour=behaviour)
    selection = [] if EVERYTHING else ["--suite", "smoke", "-k", "mistake or format"]
    arguments = ["run", "--target", "aclnn", "--out", "run", *selection, *(f"--waivers={name}" for name in given)]
    done = ropecheck(*arguments, cwd=tmp_path, env=cann.env, timeout=1800)
    failures = sum(result["outcome"] == "fail" for result in results(tmp_path / "run"))
    summary = " ".join(done.stdout.split())
    assert done.returncode == 1
    assert f"explain {failures:,} of {failures:,} failures. To waive them, pass" in summary
    assert f"--waivers {named}." in summary
    assert {result.get("stock", named) for result in results(tmp_path / "run")} == {named}
