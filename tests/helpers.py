"""What tests of any area use: the command line as users run it, and cases from YAML text."""

import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

from ropegen.casefiles.entries import read_entries
from ropegen.catalog import catalog_of
from ropegen.syntax import yamlfile

ROOT = Path(__file__).parents[1]
CATALOG = catalog_of()  # the built-in operators and chips
COMMAND = [sys.executable, "-m", "ropecheck"]


def ropecheck(*arguments, cwd, env=None, timeout=120):
    """Run the command line. Whatever happens, users never see a traceback of ours."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        capture_output=True,
        text=True,
        timeout=timeout,
        check=False,
    )
    done.output = done.stdout + done.stderr
    assert "Traceback" not in done.stderr, done.output
    return done


def results(run):
    """The lines of a run folder's results.jsonl."""
    return [json.loads(line) for line in (Path(run) / "results.jsonl").read_text().splitlines()]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text), "utf-8")
    return path


def cases_of(text, chip="all", seed=0):
    """The cases of a case file's text."""
    entries = read_entries(yamlfile.parse(textwrap.dedent(text), Path("cases.yaml")), CATALOG)
    return [case for entry in entries for case in entry.cases(CATALOG.chips_named([chip]), seed)]


def one_case(op, fields, chip="950"):
    """The case of one entry, given as the inside of a YAML mapping: "dtype: fp16, S: 3, D: 64"."""
    (case,) = cases_of(f"{{op: {op}, cases: [{{name: test, {fields}}}]}}", chip)
    return case
