"""A long run diagnoses a sample of its failures, and a message shows an element that helps."""

import re

from diagnosis.wrong_kernels import diagnosed, rope, source
from helpers import CATALOG, cases_of
from ropecheck.run.examiner import Examiner, Policy
from ropereport.analysis.findings import find

CASES = "{op: rpe, cases: [{name: a, S: 2, D: 16, matrix: {dtype: [float16, float32], N: {from: 1, to: 200}}}]}"


def test_a_sample_is_diagnosed_and_a_late_second_bug_is_still_found():
    def compute(x, cos, sin):
        return rope(x, sin, cos) if x.itemsize == 4 and x.shape[2] > 150 else rope(x, cos, -sin)

    examiner = Examiner(source(compute), Policy(CATALOG))
    results = [examiner.examine(case)[-1] for case in cases_of(CASES, "950")]
    assert all(result.failure == "values" for result in results)
    assert [result.cause_key for result in results[:100]] == ["sign" for _ in range(100)]
    passed_over = [result for result in results if result.cause_key == "not-diagnosed"]
    assert 200 < len(passed_over) < 300 and "alone" in passed_over[0].message
    assert {finding.cause for finding in find(results)} == {"a sign is wrong", "cos and sin are swapped"}


def test_a_gross_error_is_shown_where_it_is_large_and_not_where_the_products_cancel():
    result = diagnosed(lambda x, cos, sin: rope(x, cos, -sin), dtype="float32")
    got, expected = map(float, re.search(r"Worst: \S+\[.*?\] is (\S+), expected (\S+);", result.message).groups())
    assert abs(got - expected) > 1.9  # it is twice a product of two numbers within ±1
