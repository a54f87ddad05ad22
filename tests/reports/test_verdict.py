"""Merging runs, the matrix and the verdict: green must mean tested."""

import itertools

import pytest

from reports.builders import (
    APPLY,
    CAVEAT,
    CHIPS,
    RPE,
    exit_status,
    failed,
    passed,
    refused,
    run_of,
    saved,
    skipped,
    target,
)
from ropereport.analysis.summary import Summary
from ropereport.formats.report_files import write_reports
from ropereport.model.records import RunError
from ropereport.storage.store import Run

ERROR = passed("error", outcome="error", status=None, message="out of memory")
WAIVED = failed("waived", outcome="waived", waiver={"set": "ours", "reason": "known", "link": ""})


def matrix(*runs):
    return {row.path: [cell.text for cell in row.cells] for row in Summary(runs).rows}


@pytest.mark.parametrize(
    ("results", "info", "status"),
    [
        ([passed(), refused(), skipped(), WAIVED], {}, 0),
        ([passed(), failed()], {}, 1),
        ([failed(outcome="crash", failure="crash")], {}, 1),
        ([failed(outcome="timeout", failure="timeout"), ERROR], {"complete": False}, 1),
        ([passed(), ERROR], {}, 3),
        ([passed()], {"complete": False}, 3),
        ([passed()], {"planned": 2}, 3),
        ([skipped()], {}, 3),
        ([], {}, 3),
        ([passed(), skipped(message="not run: ten crashes in a row", not_run=True)], {}, 3),
        ([passed()], {"shard": [1, 2]}, 3),
    ],
)
def test_exit_status(results, info, status):
    assert exit_status([run_of(results, **info)]) == status


def test_a_chip_with_only_skips_is_not_carried_by_the_others():
    assert exit_status([run_of([passed()]), run_of([skipped(chip="950")])]) == 3


def test_shards_are_whole_only_with_the_same_chip_cases_and_target():
    first = run_of([passed("a")], shard=[1, 2])
    assert exit_status([first], lone_shard=True) == 0
    assert exit_status([first, run_of([passed("b")], shard=[2, 2])]) == 0
    for other in (
        first,
        run_of([passed("b", "950")], shard=[2, 2]),
        run_of([passed("b")], shard=[2, 2], cases="other"),
        run_of([passed("b")], shard=[2, 2], target=target("reference")),
    ):
        verdict = Summary([first, other]).verdict
        assert verdict.status == 3
        assert "Shard 2 of 2 is missing for a2" in verdict.line


def test_a_shard_stands_alone_in_its_own_folder_but_not_in_a_merge(tmp_path):
    run = Run.load(saved(run_of([passed()], tmp_path / "run", shard=[1, 3])))
    assert "only shard 1 of 3" in write_reports([run], run.folder).verdict.line
    assert write_reports([run], run.folder).verdict.status == 0
    assert "Shards 2 and 3 of 3 are missing" in write_reports([run], tmp_path / "merged").verdict.line


def test_a_pass_never_replaces_a_failure_in_any_order():
    for runs in itertools.permutations([run_of([failed("a")]), run_of([passed("a")]), run_of([skipped("a")])]):
        summary = Summary(runs)
        assert summary.verdict.status == 1
        assert "disagree on 1 case" in summary.verdict.line
        assert summary.entries[0].result.message.endswith("disagree: fail and pass.")


def test_differing_settings_and_caveats_stand_beside_the_verdict():
    other = run_of([passed()], seed=7, tolerance="torch", target=target("reference", ["Only a model."]))
    summary = Summary([run_of([passed()]), other])
    for words in ("seeds differ: 0 and 7", "tolerances differ", "targets differ", CAVEAT, "Only a model.", "standard"):
        assert words in summary.verdict.line
    assert list(summary.merge.columns) == ["a2 (stand-in)", "a2 (reference)"]


def test_refusals_alone_do_not_read_as_support():
    bf16 = refused(traits={"dtype": "bfloat16"})
    rows = matrix(run_of([passed(), refused("null"), skipped(), WAIVED, bf16]))
    assert rows[APPLY, "bfloat16"] == ["1 rightly refused"]
    assert rows[APPLY, "float16"] == ["2 passed, 1 waived, 1 skipped"]
    assert "shows no support" in Summary([run_of([bf16])]).verdict.line


def test_two_socs_of_a_chip_are_two_columns():
    run = run_of([passed("a", soc="Ascend910B1"), failed("a", soc="Ascend910B4")])
    assert matrix(run)[APPLY, "float16", "BSND", "half"] == ["1 passed", "1 of 1 failed"]


def test_five_chips_merge_into_a_folder_that_loads_again(tmp_path):
    runs = [run_of([passed("a", chip), passed("b", chip, op=RPE)], tmp_path / chip) for chip in CHIPS[:3]]
    runs.append(run_of([passed("a", "950"), failed("b", chip="950", op=RPE)], tmp_path / "950"))
    kirin = [{"chip": "kirin", "soc": None, "lacks": [RPE]}]
    runs.append(run_of([passed("a", "kirin")], tmp_path / "kirin", columns=kirin, planned=2, stopped="interrupted"))
    loaded = [Run.load(saved(run)) for run in runs]
    write_reports(loaded, tmp_path / "night")

    text = (tmp_path / "night/matrix.md").read_text()
    assert f"| {RPE} | float16 | 1 passed | 1 passed | 1 passed | **1 of 1 failed** | not on this chip |" in text
    assert "is incomplete (interrupted): 1 of 2 results" in text
    night = Run.load(tmp_path / "night")
    assert night.parts == loaded
    assert not night.complete
    write_reports([night], tmp_path / "again")
    assert (tmp_path / "again/matrix.md").read_text() == text


def test_a_merge_never_overwrites_a_run(tmp_path):
    first = Run.load(saved(run_of([passed()], tmp_path)))
    with pytest.raises(RunError, match="holds a run"):
        write_reports([first, run_of([failed()])], tmp_path)
    assert Run.load(tmp_path) == first


def test_a_merge_that_lost_results_is_refused(tmp_path):
    write_reports([run_of([passed(), failed()])], tmp_path)
    path = tmp_path / "results.jsonl"
    path.write_text(path.read_text().splitlines()[0])
    with pytest.raises(RunError, match=r"holds 1 results, but run\.json lists 2"):
        Run.load(tmp_path)


def test_a_baseline_marks_failures_new_or_known():
    old = run_of([failed("same"), failed("other-kind", failure="memory"), passed("fresh")], seed=1)
    summary = Summary([run_of([failed("same"), failed("other-kind"), failed("fresh"), passed()])], old)
    assert [summary.novelty(entry) for entry in summary.entries] == ["known", "new", "new", ""]
    assert summary.diff.counts == "2 newly failing, 1 added, 1 still failing"
    assert summary.diff.outline()[-1] == "The seeds differ: 1 before, 0 now."


def test_a_waiver_is_unused_only_if_no_shard_used_it():
    shards = [run_of([passed(str(k))], shard=[k, 2], unused_waivers=["stale", f"only {k}"]) for k in (1, 2)]
    assert Summary(shards).notes == ["A waiver matched no failure: stale"]


def test_values_that_only_negative_cases_send_share_a_row():
    sent = [{"dtype": "int8"}, {"dtype": "bool"}, {"dtype": "bfloat16"}, {"mode": "mode:HALF"}]
    results = [passed(), *(refused(str(number), traits=traits) for number, traits in enumerate(sent))]
    rows = {row.path[1:]: row.cells[0].text for row in Summary([run_of(results)]).rows}
    assert [rows[path] for path in (("other",), ("bfloat16",), ("float16", "BSND", "other"))] == [
        "2 rightly refused",
        "1 rightly refused",
        "1 rightly refused",
    ]


def test_selections_that_differ_only_in_the_chip_read_as_one():
    texts = ["suite full; chip a2; op rpe", "suite full; chip 950; op rpe", "suite smoke; chip a3"]
    runs = [run_of([passed(chip=chip)], selection=text) for chip, text in zip(["a2", "950", "a3"], texts, strict=True)]
    assert "Selection: suite full; op rpe; chip a2, 950 and suite smoke; chip a3." in Summary(runs).verdict.line
