"""Crashes, hangs, signals and a full disk, with real processes."""

import json
import os
import resource
import signal
import subprocess
import time

import psutil
import pytest

from helpers import CATALOG, COMMAND, one_case
from ropecheck.process.target import Target
from ropecheck.protocol import headroom
from ropecheck.run.case_runner import CaseRunner
from ropecheck.run.examiner import Policy

STALL = """
    if S == 5 and x.dtype == np.float32 and os.path.exists("stall"):
        open("stalled.tmp", "w").write(str(os.getpid()))
        os.rename("stalled.tmp", "stalled")
        import ctypes; ctypes.PyDLL(None).sleep(600)  # with the interpreter's lock held
"""


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def info(project, out="run"):
    return json.loads((project.folder / out / "run.json").read_text())


def test_a_segfault_an_exit_and_a_loop_each_cost_one_case(project):
    project.kernel("""
        if x.dtype == np.float16 and S == 3: import ctypes; ctypes.string_at(0)
        if x.dtype == np.float16 and S == 4: print("giving up"); os._exit(0)
        while x.dtype == np.float16 and S == 5: pass
    """)
    assert project.run("--timeout", "1.5").returncode == 1
    assert list(project.outcomes().values()) == ["crash", "crash", "timeout", "pass", "pass", "pass", "pass"]
    assert "mine.py" in project.results()["valid/float16-S3"]["message"]
    assert "giving up" in project.results()["valid/float16-S4"]["message"]


def test_start_up_does_not_count_towards_the_timeout(project):
    with (project.folder / "mine.py").open("a") as kernel:
        kernel.write("time.sleep(1.5)\n")
    assert project.run("--timeout", "1").returncode == 0


def test_a_kill_by_the_host_is_an_error(project):
    project.kernel("if S == 4: os.kill(os.getpid(), signal.SIGKILL)")
    assert project.run("--dtype", "fp32").returncode == 3
    assert list(project.outcomes().values()) == ["pass", "error", "pass"]


def test_ten_crashes_in_a_row_leave_that_dtype_out(project):
    project.cases("{op: rpe, cases: [{name: a, D: 64, matrix: {S: {from: 3, to: 14}, dtype: [fp16, fp32]}}]}")
    project.kernel("if x.dtype == np.float16: os._exit(1)")
    assert project.run().returncode == 1
    found = list(project.results().values())
    assert [result["outcome"] for result in found[::2]] == ["crash"] * 10 + ["skip"] * 2
    assert found[-2]["message"].startswith("not run")
    assert {result["outcome"] for result in found[1::2]} == {"pass"}


@pytest.mark.parametrize(
    ("number", "workers"),
    [(signal.SIGKILL, 0), (signal.SIGKILL, 2), (signal.SIGINT, 0), (signal.SIGINT, 2), (signal.SIGTERM, 0)],
)
def test_a_killed_run_keeps_its_results_leaves_no_child_and_resumes(project, number, workers):
    project.kernel(STALL)
    (project.folder / "stall").touch()
    command = [*COMMAND, *project.arguments("-n", workers)]
    run = subprocess.Popen(
        command,
        cwd=project.folder,
        stdout=subprocess.DEVNULL,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell's background jobs ignore Ctrl-C
    )
    wait_for(lambda: (project.folder / "stalled").exists() and len(project.results()) >= 2)
    family = psutil.Process(run.pid).children(recursive=True)
    assert int((project.folder / "stalled").read_text()) in [child.pid for child in family]
    (os.killpg if number == signal.SIGINT else os.kill)(run.pid, number)  # a terminal's Ctrl-C reaches the group
    assert run.wait(60) == (-number if number == signal.SIGKILL else 3)
    wait_for(lambda: not any(map(alive, family)))

    so_far = project.results()
    assert not info(project)["complete"]
    report = project.command("report", "run", "--out", "merged")
    assert (report.returncode, "incomplete" in report.stdout) == (3, True)

    (project.folder / "stall").unlink()
    assert project.run("--resume").returncode == 0
    assert len((project.folder / "run/results.jsonl").read_text().splitlines()) == 7
    assert so_far.items() <= project.results().items()
    assert info(project)["complete"]


def test_a_full_disk_leaves_whole_results_that_resume(project):
    def small_disk():  # past this size every write fails, as it does on a full disk; the shared memory stays below it
        resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 21, 1 << 21))

    project.cases("{op: rpe, cases: [{name: %s, dtype: fp32, D: 2, matrix: {S: {from: 1, to: 60}}}]}" % ("n" * 50_000))
    command = [*COMMAND, *project.arguments()]
    done = subprocess.run(
        command, cwd=project.folder, capture_output=True, text=True, preexec_fn=small_disk, check=False
    )
    assert (done.returncode, "Traceback" in done.stderr) == (3, False), done.stderr
    assert 0 < len(project.results()) < 60
    assert not info(project)["complete"]
    assert project.run("--resume").returncode == 0
    assert len(project.results()) == 60


def test_an_earlier_run_is_never_overwritten_and_resumes_only_unchanged(project):
    project.run()
    before = (project.folder / "run/results.jsonl").read_text()

    def refused(*more):
        done = project.run(*more)
        assert (done.returncode, (project.folder / "run/results.jsonl").read_text()) == (2, before)
        return done.stderr

    assert "already holds a run" in refused()
    assert "the seed changed" in refused("--resume", "--seed", "1")
    assert "the cases changed" in refused("--resume", "--dtype", "fp16")
    project.kernel("S += 0")
    assert "the build changed" in refused("--resume")


def test_only_the_failures_are_run_again_with_their_seed(project):
    project.kernel("if S == 4: out[0] = 0")
    project.run("--seed", "5")
    assert project.run("--failed", "run", out="again").returncode == 1
    failures = {name: r["message"] for name, r in project.results().items() if r["outcome"] == "fail"}
    assert {name: r["message"] for name, r in project.results("again").items()} == failures


def test_evidence_of_a_race_is_judged_again_without_the_target(project):
    project.cases("{op: rpe, cases: [{name: a, dtype: fp32, D: 64, repeat: 2, matrix: {S: [3, 4, 5, 6, 7]}}]}")
    project.kernel("""
        global calls
        calls = globals().get("calls", 0) + 1
        if calls % 2 == 0:  # as right as the first, but other bits
            out[...] = x.astype(float) * cos + rotate(x, 0 * cos, 1 + 0 * sin, "half").astype(float) * sin
    """)
    assert project.run().returncode == 1
    kept = {name: result for name, result in project.results().items() if "evidence" in result}
    assert [result["failure"] for result in kept.values()] == ["nondeterministic"] * 3
    (project.folder / "mine.py").unlink()
    assert project.command("verify", "run/evidence", "--out", "again").returncode == 1
    assert {n: r["message"] for n, r in project.results("again").items()} == {n: r["message"] for n, r in kept.items()}


def test_a_case_too_large_for_the_host_is_an_error(monkeypatch):
    monkeypatch.setattr(headroom, "total_memory", lambda: 1 << 20)
    with Target("reference", CATALOG) as target:
        runner = CaseRunner(target, Policy(CATALOG), 0)
        small, large = (runner.run(one_case("rpe", f"dtype: fp32, D: 128, S: {S}"))["results"][0] for S in (100, 1000))
    assert small.outcome == "pass"  # it takes its turn
    assert (large.outcome, "--max-bytes" in large.message) == ("error", True)
