"""`ropecheck run` as users meet it: exit statuses, files, selectors and messages."""

import json
import os
import pty
import shlex
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from helpers import COMMAND, ROOT, results, ropecheck, write


def test_reference_passes_smoke_on_every_chip_and_says_what_that_means(tmp_path):
    done = ropecheck("run", "--target", "reference", "--suite", "smoke", cwd=tmp_path)
    (run,) = (tmp_path / "ropecheck-runs").iterdir()
    found = results(run)
    assert done.returncode == 0
    assert {result["chip"] for result in found} == {"310p", "950", "a2", "a3", "kirin"}
    assert {result["outcome"] for result in found} == {"pass"}
    assert json.loads((run / "run.json").read_text())["complete"]
    assert len(list(ElementTree.parse(run / "junit.xml").iter("testcase"))) >= len(found)
    for text in (done.stdout, (run / "matrix.md").read_text(), (run / "report.html").read_text()):
        assert "says nothing about hardware" in text
        assert "suite smoke" in text
    assert "rightly refused |" in (run / "matrix.md").read_text()  # bfloat16 on 310p
    assert "not on this chip" in done.stdout
    assert "\x1b" not in done.output


def test_the_right_example_passes_and_the_buggy_one_is_explained(tmp_path):
    selection = ("--suite", "smoke", "--chip", "950")
    assert ropecheck("run", "--target", ROOT / "examples/kernel.py", *selection, cwd=tmp_path).returncode == 0
    done = ropecheck("run", "--target", ROOT / "examples/buggy_kernel.py", *selection, "--out", "run", cwd=tmp_path)
    failures = [result for result in results(tmp_path / "run") if result["outcome"] == "fail"]
    assert done.returncode == 1
    assert {result["traits"]["dtype"] for result in failures} == {"bfloat16"}
    assert all(word in failures[0]["message"] for word in ("outside the bound", "Worst", "expected", "truncat"))
    rerun = next(line for line in done.stdout.splitlines() if "--id" in line)
    again = ropecheck(*shlex.split(rerun)[1:], "--out", "again", cwd=tmp_path)
    assert again.returncode == 1
    assert results(tmp_path / "again")[0]["message"] in [result["message"] for result in failures]


@pytest.mark.parametrize(
    ("more", "words"),
    [
        (("-k", "nothing-has-this"), "nothing is selected"),
        (("--id", "rpe/valid/float16-S9"), "no case has the id"),
        (("--dtype", "flot16"), "did you mean 'float16'"),
        (("--chip", "950"), "needs one --chip"),
        (("--chip", "Ascend910B"), "chip file"),
        (("--tolerance", "troch"), "did you mean 'torch'"),
        (("--resume", "--shard", "3/2"), "K from 1 to N"),
    ],
)
def test_bad_usage_exits_2_and_leaves_no_run(project, more, words):
    done = project.run(*more)
    assert (done.returncode, words in done.stderr) == (2, True), done.output
    assert not (project.folder / "run").exists()


def test_there_is_no_default_target(tmp_path):
    done = ropecheck("run", cwd=tmp_path)
    assert (done.returncode, "--target" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("import no_such_library", "no_such_library"),
        ("def broken(:", "SyntaxError"),
        ("x = 1", "defines none of the functions"),
        ("import os; os.abort()", "died of signal 6"),
    ],
)
def test_a_target_that_cannot_be_imported_exits_3(project, source, words):
    write(project.folder / "mine.py", source)
    done = project.run()
    assert (done.returncode, words in done.stderr) == (3, True), done.output


def test_refusing_everything_fails_even_on_negative_cases_alone(project):
    write(
        project.folder / "mine.py",
        "import ropecheck\ndef rotary_position_embedding(*_): raise ropecheck.AclnnError(161001)",
    )
    assert project.run("-k", "null-sin").returncode == 1
    assert project.outcomes()["null-sin"] == "skip"
    assert project.results()["control/float16"]["failure"] == "refused"
    assert project.run("--id", "rpe/control/float16", out="control").returncode == 1


def test_a_control_that_computes_wrongly_is_a_plain_failure(project):
    project.kernel("out[...] = -out")
    assert project.run("-k", "null-sin").returncode == 1
    assert project.outcomes() == {"control/float16": "fail", "null-sin": "pass"}


def test_a_kernel_for_one_dtype_is_held_to_no_other(project):
    project.cases("{op: rpe, defaults: {D: 64, dtype: fp32}, cases: [{name: a}, {name: b, sin: null, expect: reject}]}")
    project.kernel("assert x.dtype == np.float32")
    assert project.run().returncode == 0


def test_a_missing_operator_is_an_error_and_not_green(project):
    project.cases("{op: [rpe, apply_v2], cases: [{name: a, dtype: fp16, D: 64}]}")
    done = project.run()
    assert (done.returncode, "--op" in done.stdout) == (3, True)
    assert project.run("--op", "aclnnRotaryPositionEmbedding", out="narrow").returncode == 0


def test_only_skips_give_no_verdict(project):
    project.cases("{op: rpe, cases: [{name: a, dtype: fp16, D: 64, x: {format: NCHW}}]}")
    assert project.run().returncode == 3
    assert project.outcomes() == {"a": "skip"}


def test_selectors_look_at_the_call(project):
    project.cases("""
        op: rpe
        cases: [{name: a, D: 64, matrix: {dtype: [fp16, bf16], layout: [BSND, TND], mode: [0, 1], S: [1, 900]}}]
    """)
    project.run("--dtype", "fp16", "--layout", "4", "--mode", "INTERLEAVE", "--max-bytes", "64k")
    assert list(project.outcomes()) == ["a/float16-TND-interleave-S1"]


def test_exit_first_stops_with_a_failure(project):
    project.kernel("out[...] = 0")
    assert project.run("-x").returncode == 1
    assert list(project.outcomes().values()) == ["fail"]


def test_seed_changes_the_data_and_nothing_else_does(project):
    project.run()
    project.run("-k", "S4", out="one")
    project.run("-k", "S4", "--seed", "1", out="other")
    digests = [project.results(out)["valid/float16-S4"]["digest"] for out in ("run", "one", "other")]
    assert digests[0] == digests[1] != digests[2]


def test_waived_failures_stay_visible_and_stale_waivers_are_reported(project):
    project.kernel("if S == 4: out[...] = 0")
    write(
        project.folder / "known.yaml",
        """
        waivers:
          - {failure: values, when: S == 4, reason: four is broken, link: "https://example.org/4"}
          - {failure: values, when: S == 5, reason: five was broken, link: "https://example.org/5"}
        """,
    )
    done = project.run("--waivers", "known.yaml")
    assert done.returncode == 0
    assert project.results()["valid/float32-S4"]["waiver"]["reason"] == "four is broken"
    (stale,) = json.loads((project.folder / "run/run.json").read_text())["unused_waivers"]
    assert "five was broken" in stale


def test_a_terminal_gets_a_progress_bar(project):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm"}
    process = subprocess.Popen([*COMMAND, *project.arguments()], cwd=project.folder, stdout=theirs, env=environment)
    os.close(theirs)
    shown = b""
    with pytest.raises(OSError), os.fdopen(ours, "rb", 0) as terminal:  # Linux ends a terminal with EIO
        while True:
            shown += terminal.read(4096)
    assert (process.wait(), b"7/7" in shown) == (0, True)


def plain_pytest(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def test_plain_pytest_runs_the_same_cases(project):
    project.kernel("if S == 4: out[...] = 0")
    project.run()
    own = ["--ropecheck-target=mine.py", "--ropecheck-chip=a2", "--ropecheck-out=plain"]
    done = plain_pytest(project.folder, "cases.yaml", *own)
    assert (done.returncode, "2 failed, 5 passed" in done.stdout) == (1, True), done.stdout + done.stderr
    assert project.outcomes("plain") == project.outcomes()


def test_the_plugin_stays_out_of_other_projects(tmp_path):
    write(tmp_path / "test_mine.py", "import sys\ndef test_light(): assert 'ropegen' not in sys.modules")
    write(tmp_path / "cases.yaml", "not: ours")
    done = plain_pytest(tmp_path)
    assert (done.returncode, "1 passed" in done.stdout, "ropecheck" in done.stdout) == (0, True, False)
    assert not (tmp_path / "ropecheck-runs").exists()
