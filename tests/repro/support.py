"""From a failing run to a bug report's folder, and its program in a place where there is no ropecheck."""

import os
import shutil
import subprocess

from helpers import cases_of, results, ropecheck, write
from inputs.support import command
from ropegen.model.traits import traits

NO_SHRINKING = ("--time", "0.001")


def failing_run(folder, cases, *target):
    """The run's results by their ids."""
    write(folder / "cases.yaml", cases)
    done = ropecheck("run", "cases.yaml", "--out", "run", "--target", *target, cwd=folder)
    assert done.returncode == 1, done.output
    return {result["id"]: result for result in results(folder / "run")}


def report_of(folder, case_id, *options):
    """The new folder, and the traits of each call in its case file. The working folder must be the run's."""
    out = folder / case_id.replace("/", "-")
    done = command("repro", "run", case_id, "--out", out, *options)
    assert done.status == 0, done.output
    return out, [traits(step) for case in cases_of((out / "case.yaml").read_text(), "a2") for step in case.steps]


def alone(report, *words):
    """The exit status and the output of a command in a moved copy of the folder."""
    moved = shutil.copytree(report, report.with_name(f"{report.name}-moved"), dirs_exist_ok=True, symlinks=True)
    hidden = write(report.with_name("hidden") / "ropegen.py", "raise ImportError").parent
    write(hidden / "ropecheck.py", "raise ImportError")
    env = os.environ | {"PYTHONPATH": str(hidden)}
    done = subprocess.run(list(map(str, words)), cwd=moved, env=env, capture_output=True, text=True, timeout=100)
    return done.returncode, done.stdout + done.stderr
