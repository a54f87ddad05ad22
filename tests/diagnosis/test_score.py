"""From kernels to findings. The audit's faults are scored in a seeded slice, or whole with `-m slow`."""

from random import Random

import pytest

from diagnosis import score
from diagnosis.wrong_kernels import rope, source
from helpers import CATALOG, cases_of
from ropecheck.run.examiner import Examiner, Policy
from ropereport.analysis.findings import find

CASES = """
    op: rpe
    cases:
      - name: grid
        matrix: {dtype: [float16, bfloat16, float32], S: [2, 5, 9], N: [1, 3], D: [16, 24, 64, 128]}
"""


def negated(x, cos, sin):
    return x, cos, -sin


def swapped(x, cos, sin):
    return x, sin, cos


def scaled(x, cos, sin):
    return x * 3, cos, sin


@pytest.mark.parametrize(("first", "second"), [(negated, swapped), (negated, scaled), (scaled, scaled)])
def test_two_bugs_whose_triggers_overlap_give_two_findings(first, second):
    def compute(*inputs):
        inputs = first(*inputs) if inputs[0].dtype.name == "bfloat16" else inputs
        return rope(*(second(*inputs) if inputs[0].shape[1] > 5 else inputs))

    examiner = Examiner(source(compute), Policy(CATALOG))
    findings = find([examiner.examine(case)[-1] for case in cases_of(CASES, "950")])
    assert len(findings) == 2
    assert {finding.text.partition(": ")[2] for finding in findings} == {"bfloat16", "when S is more than 5"}


def check_score(runs, least_causes, least_triggers):
    found = list(filter(None, (score.score(*run) for run in runs)))
    figures = score.figures(found)
    assert {each.name: each.wrong for each in found if each.wrong} == {}
    for name, floor in (("get their cause", least_causes), ("have their trigger named", least_triggers)):
        count, total = figures[name]
        assert count >= floor * total > 0, figures


def test_a_slice_of_the_score():
    """A small part of the cases often fits several triggers, and a few faults are a coarse sample."""
    check_score(score.runs("950", Random(0).sample(score.valid_faults(), 24), every=32, most=12), 0.75, 0.4)


@pytest.mark.slow
@pytest.mark.parametrize("chip", ["950", "a2"])
def test_the_score(chip):
    check_score(score.runs(chip, score.valid_faults()), 0.9, 0.75)
