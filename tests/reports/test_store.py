"""Run folders: writing, surviving a kill or a full disk, and refusing damage."""

import json
import signal
import subprocess
import sys

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reports.builders import failed, passed, run_of, saved
from ropereport.model.records import RunError, rerun_command
from ropereport.storage.store import Run, RunWriter, load_runs


def line_of(result):
    return json.dumps(msgspec.to_builtins(result), separators=(",", ":"))


def child(folder, body):
    """Run `body` in a process that has a writer on `folder`, and a result to write."""
    info = run_of([passed()], complete=False, planned=1000).info
    start = "import os, pathlib, resource, sys\nfrom ropereport.storage.store import Result, RunWriter\n"
    start += f"writer = RunWriter(pathlib.Path(sys.argv[1]), {info!r})\nresult = {passed()!r}\n"
    return subprocess.run([sys.executable, "-c", start + body, folder], capture_output=True, text=True)


def test_a_run_reads_back_from_its_folder_or_its_info_file(tmp_path):
    run = run_of([passed("名字", share=0.0), failed(message="two\nlines\u2028\ud800")], tmp_path)
    saved(run)
    assert Run.load(tmp_path) == Run.load(tmp_path / "run.json") == run


def test_empty_optional_keys_are_left_out_and_an_infinite_error_is_strict_json(tmp_path):
    saved(run_of([failed(unchecked=(), undocumented=False, cause="", share=float("inf"))], tmp_path))
    assert (tmp_path / "results.jsonl").read_text() == line_of(failed(infinite_error=True)) + "\n"
    assert Run.load(tmp_path).results == [failed(share=float("inf"))]


def test_results_survive_a_kill(tmp_path):
    aborted = child(tmp_path, "writer.add(result)\nos.kill(os.getpid(), 9)")
    assert aborted.returncode == -signal.SIGKILL
    run = Run.load(tmp_path)
    assert (run.results, run.complete) == ([passed()], False)


def test_a_write_that_does_not_fit_raises_and_leaves_whole_lines(tmp_path):
    aborted = child(tmp_path, "resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))\nwhile 1: writer.add(result)")
    assert "OSError" in aborted.stderr
    line = line_of(passed()) + "\n"
    assert (tmp_path / "results.jsonl").read_text() == line * (1000 // len(line))


def test_resuming_keeps_only_the_earlier_results_given(tmp_path):
    run = run_of([passed("a"), failed("b")], tmp_path)
    writer = RunWriter(saved(run), run.info, earlier=[passed("a")])
    writer.add(passed("b"))
    writer.close()
    assert Run.load(tmp_path).results == [passed("a"), passed("b")]


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.integers(0, 800))
def test_an_incomplete_run_cut_anywhere_keeps_its_whole_lines(tmp_path_factory, length):
    results = [passed(name) for name in "abc"]
    path = saved(run_of(results, tmp_path_factory.mktemp("cut"), complete=False)) / "results.jsonl"
    kept = path.read_bytes()[:length]
    path.write_bytes(kept)
    assert Run.load(path.parent).results == results[: kept.count(b"\n")]


def test_fewer_distinct_results_than_planned_is_incomplete(tmp_path):
    run = Run.load(saved(run_of([passed("a"), passed("a")], tmp_path)))
    assert not run.complete


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"id": "torn', "not JSON"),
        ("\x00\x00\x00", "not JSON"),
        ("[" * 100_000, "not JSON"),
        (f"{line_of(passed())},{line_of(passed())}", "not JSON"),
        ("[]", "Expected `object`"),
        ('{"id": "x"}', "`op`"),
        (line_of(passed(outcome="fine")), "'fine'.*outcome"),
        (line_of(passed(status="0")), "int.*status"),
        (line_of(passed(traits={"D": [1]})), "traits"),
        (line_of(passed(timing={"us": 1})), "noise_us.*timing"),
    ],
    ids=range(10),
)
def test_damage_is_named_by_file_line_and_cause(tmp_path, line, cause):
    saved(run_of([passed()], tmp_path))
    with (tmp_path / "results.jsonl").open("a") as file:
        file.write(line)
    with pytest.raises(RunError, match=rf"results\.jsonl:2: .*{cause}"):
        Run.load(tmp_path)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 2}', "format 2.*Upgrade"),
        ("[]", "not a ropecheck run"),
        ('{"format": 1}', "missing"),
        ("\n{", ":2:"),
    ],
)
def test_a_bad_info_file_is_refused(tmp_path, text, cause):
    (tmp_path / "run.json").write_text(text)
    with pytest.raises(RunError, match=rf"run\.json.*{cause}"):
        Run.load(tmp_path)


def test_a_folder_without_a_run_is_refused(tmp_path):
    with pytest.raises(RunError, match=r"run\.json: No such file"):
        Run.load(tmp_path)


def test_the_rerun_command_names_the_soc_and_quotes_the_id():
    command = rerun_command(run_of([]).info, passed("a b", soc="Ascend910B4"))
    assert command == "ropecheck run --target stand-in --chip Ascend910B4 --id 'a b'"


def test_runs_that_are_read_together_are_whole_and_share_no_failure(tmp_path):
    old = [passed("same"), passed("bits", digest="a"), passed("breaks"), failed("known"), passed("same", "950")]
    new = [failed("known"), failed("breaks"), passed("bits", digest="b"), passed("same"), passed("added")]
    for name, results in (("old", old), ("new", new)):
        saved(run_of(results, tmp_path / name))
    first, second = load_runs([tmp_path / "old", tmp_path / "new"])
    assert (first.results, second.results) == (old, new)
    second.results[0].outcome = "waived"
    assert first.results == old
