"""The stream of fuzzed cases, and their case files."""

from collections import Counter
from itertools import islice

import pytest

from helpers import CATALOG, cases_of
from ropecheck.tools.fuzz.cases import Fuzzer
from ropegen.casefiles.writer import write_case
from ropegen.errors import InputError
from ropegen.model.case import labels
from ropegen.selection import Selection


def fuzzed(count, **selectors):
    return list(islice(Fuzzer(Selection(**selectors, catalog=CATALOG)), count))


def calls(case):
    """All that decides its bytes and its verdict."""
    return [
        (step.call, step.seed, dict(step.data), step.junk, step.shift, step.expect.kind, step.expect.codes)
        for step in case.steps
    ]


@pytest.fixture(scope="module")
def stream():
    return fuzzed(300, chips=("a2", "950"), seed=7)


def test_a_seed_repeats_and_another_differs(stream):
    again, other = (fuzzed(20, chips=("a2", "950"), seed=seed) for seed in (7, 8))
    assert again == stream[:20]
    assert sum(a.steps[0].call != b.steps[0].call for a, b in zip(again, other, strict=True)) >= 18


def test_cases_are_distinct_and_on_both_sides_of_the_rules(stream):
    assert len({case.id for case in stream}) == len(stream)
    assert len({str(case.steps[0].call) for case in stream}) > 0.98 * len(stream)
    kinds = Counter(step.expect.kind for case in stream for step in case.steps)
    assert kinds["accept"] > kinds["reject"] > 0.1 * len(stream)
    assert len({rule for case in stream for step in case.steps for rule in step.expect.rules}) >= 12
    assert any(len(case.steps) > 1 for case in stream)


def test_selectors_hold():
    chosen = {"ops": ("rpe",), "dtypes": ("bf16",), "layouts": ("BNSD",), "modes": ("interleave",)}
    for case in fuzzed(40, chips=("950",), valid_only=True, max_bytes=20_000, **chosen):
        assert (case.op.short, case.chip.id, case.valid, case.bytes <= 20_000) == ("rpe", "950", True, True)
        assert labels(case.steps[0].call) == {"dtype": "bfloat16", "layout": "BNSD", "mode": "interleave"}


def test_selectors_that_leave_no_valid_call_are_an_error():
    with pytest.raises(InputError, match="no valid call"):
        fuzzed(1, chips=("310p",), dtypes=("bf16",))


def test_every_case_reads_back_from_its_file_whatever_the_seed(stream, tmp_path):
    for case in stream:
        write_case(path := tmp_path / "case.yaml", case)
        (read,) = cases_of(path.read_text(), case.chip.id, seed=99)
        assert (read.id, calls(read)) == (case.id, calls(case)), path.read_text()
