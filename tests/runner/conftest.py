import textwrap

import pytest

from helpers import ROOT, results, ropecheck, write
from runner import in_process

CASES = """
    op: rpe
    defaults: {B: 2, N: 3, D: 64}
    cases:
      - {name: valid, matrix: {dtype: [float16, float32], S: [3, 4, 5]}}
      - {name: null-sin, dtype: float16, sin: null, expect: reject}
"""
KERNEL = """
import os, signal, sys, time
import numpy as np
import ropecheck
sys.path.insert(0, {examples!r})
from kernel import MODES, rotate

def rotary_position_embedding(x, cos, sin, mode, out):
    if sin is None:
        raise ropecheck.AclnnError(161001)
    out[...] = rotate(x, cos, sin, MODES[mode])
    S = x.shape[1]
{body}
"""


class Project:
    """A user's folder with a case file and a kernel, which is right but for the lines that a test adds to its end."""

    def __init__(self, folder):
        self.folder = folder
        self.cases(CASES)
        self.kernel()

    def cases(self, text):
        write(self.folder / "cases.yaml", text)

    def kernel(self, body="pass"):
        indented = textwrap.indent(textwrap.dedent(body), "    ")
        (self.folder / "mine.py").write_text(KERNEL.format(examples=str(ROOT / "examples"), body=indented))

    def arguments(self, *more, out="run"):
        return ["run", "cases.yaml", "--target", "mine.py", "--chip", "a2", "--out", out, *map(str, more)]

    def run(self, *more, out="run", env=None):
        return self.command(*self.arguments(*more, out=out), env=env)

    def command(self, *arguments, env=None):
        return ropecheck(*arguments, cwd=self.folder, env=env)

    def results(self, out="run"):
        return {result["id"].removeprefix("rpe/"): result for result in results(self.folder / out)}

    def outcomes(self, out="run"):
        return {name: result["outcome"] for name, result in self.results(out).items()}


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """Commands in this process, in a folder with the case file c.yaml and the waivers w.yaml."""
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "c.yaml", in_process.CASES)
    write(tmp_path / "w.yaml", in_process.WAIVERS)
    return in_process.Commands(monkeypatch)
