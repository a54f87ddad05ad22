"""The suites and the shipped waivers against the stand-in CANN, whose checks and kernels were written separately."""

from functools import cache

import pytest

import standin
from helpers import CATALOG, results, ropecheck
from library.depth import CHIPS, some
from ropecheck.judge.waiver_files import load_waivers
from ropecheck.process.target import Target
from ropecheck.run.examiner import Examiner, Policy
from ropegen.selection import Selection
from standin.operators import IN_OLD_STOCK

EITHER = dict(zip(CHIPS, ["accept", "mixed", "refuse", "accept", "refuse"], strict=True))
WAIVERS = {"contract": [], "stock": ["stock-cann"], "stock-2025": ["stock-cann-2025"]}


@cache
def sample(chip):
    """Small smoke cases, some for each operator and set of broken rules."""
    groups = {}
    for case in Selection(chips=(chip,), suite="smoke", ops=("all",), max_bytes=1 << 16, catalog=CATALOG).cases():
        groups.setdefault((case.op, case.steps[0].expect), []).append(case)
    return [case for group in groups.values() for case in some(group, 30 if group[0].valid else 3)]


@pytest.fixture
def examine(tmp_path, monkeypatch):
    def examine(chip, cases, behaviour="contract", bugs=()):
        cann = standin.install(tmp_path, soc=chip, either=EITHER[chip], ops="all", behaviour=behaviour, bugs=bugs)
        for name, value in cann.env.items():
            monkeypatch.setenv(name, value)
        with Target("aclnn", CATALOG, timeout=2) as target:
            examiner = Examiner(target, Policy(CATALOG, waivers=load_waivers(WAIVERS[behaviour], CATALOG)))
            found = [examiner.examine(case)[-1] for case in cases]
        assert cann.misuses() == []
        return found

    return examine


def not_passed(found):
    return [(result.id, result.message) for result in found if result.outcome not in ("pass", "waived")]


@pytest.mark.parametrize("chip", CHIPS)
def test_a_conforming_cann_passes(examine, chip):
    found = examine(chip, sample(chip))
    assert not_passed(found) == []
    assert {result.expected for result in found} == {"accept", "either", "reject"}


@pytest.mark.parametrize("chip", ["a2", "950"])
def test_stock_passes_only_by_its_waivers(examine, chip):
    found = examine(chip, sample(chip), "stock")
    assert not_passed(found) == []
    assert len({result.op for result in found if result.waiver}) >= 8


def test_old_stock_needs_both_sets(examine):
    found = examine("a2", [case for case in sample("a2") if case.op.short in IN_OLD_STOCK], "stock-2025")
    assert not_passed(found) == []
    assert {result.waiver["set"] for result in found if result.waiver} == {"stock-cann", "stock-cann-2025"}


@pytest.mark.parametrize(
    ("chip", "bug", "struck"),
    [
        ("a2", "lost-term", "rpe_grad"),
        ("950", "narrow-sum dtype=bfloat16", "apply_grad rpe_grad"),
        ("a2", "wrong-position", "cache_v1 cache_v2"),
        ("a2", "one-section", "cache_v1 cache_v2"),
        ("a2", "lost-tail", "cache_v1 cache_v2"),
        ("a2", "transposed-matrix", "rpe_v2"),
        ("950", "slice-at-zero", "partial partial_grad"),
        ("a2", "sign op=interleave", "interleave"),
    ],
)
def test_stocks_waivers_hide_no_planted_bug_from_smoke(examine, chip, bug, struck):
    selection = Selection(
        chips=(chip,), suite="smoke", ops=tuple(struck.split()), valid_only=True, max_bytes=1 << 18, catalog=CATALOG
    )
    cases = list(selection.cases())
    found = examine(chip, cases, "stock", bug)
    failed = [case for case, result in zip(cases, found, strict=True) if result.outcome == "fail"]
    assert {case.op.short for case in failed} == set(struck.split())


@pytest.mark.parametrize(
    ("behaviour", "given", "named"), [("stock", [], "stock-cann"), ("stock-2025", ["stock-cann"], "stock-cann-2025")]
)
def test_the_summary_names_the_set_that_is_missing(tmp_path, behaviour, given, named):
    cann = standin.install(tmp_path / "cann", soc="a2", behaviour=behaviour)
    selection = ["--suite", "smoke", "-k", "mistake or format"]
    arguments = ["run", "--target", "aclnn", "--out", "run", *selection, *(f"--waivers={name}" for name in given)]
    done = ropecheck(*arguments, cwd=tmp_path, env=cann.env)
    failures = sum(result["outcome"] == "fail" for result in results(tmp_path / "run"))
    summary = " ".join(done.stdout.split())
    assert done.returncode == 1
    assert f"explain {failures:,} of {failures:,} failures. To waive them, pass" in summary
    assert f"--waivers {named}." in summary
    assert {result.get("stock", named) for result in results(tmp_path / "run")} == {named}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("chip", "behaviour", "target"),
    [
        *((chip, "contract", target) for chip in CHIPS for target in ("aclnn", "driver")),
        *((chip, "stock", "aclnn") for chip in CHIPS),
        ("a2", "stock-2025", "aclnn"),
    ],
)
def test_standard_passes_with_every_operator(tmp_path, chip, behaviour, target):
    cann = standin.install(tmp_path / "cann", soc=chip, either=EITHER[chip], ops="all", behaviour=behaviour)
    ops = ",".join(IN_OLD_STOCK) if behaviour == "stock-2025" else "all"
    waivers = [f"--waivers={name}" for name in WAIVERS[behaviour]]
    arguments = ["run", "--target", target, "--op", ops, "--timeout", "10", "--out", "run", *waivers]
    done = ropecheck(*arguments, cwd=tmp_path, env=cann.env, timeout=3600)
    assert done.returncode == 0, done.output
    assert cann.misuses() == []
