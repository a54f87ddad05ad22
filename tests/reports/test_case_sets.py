"""The index finds the cases that a test of each case finds, however many values a trait has."""

from random import Random

import pytest

from ropereport.analysis.case_sets import Index, positions_of
from ropereport.analysis.conditions import Condition


@pytest.mark.parametrize("largest", [1, 40, 256, 257, 100_000])
def test_a_condition_on_a_size_finds_exactly_its_cases(largest):
    random = Random(largest)
    calls = [{"S": random.randint(0, largest)} if number % 7 else {"D": 64} for number in range(3000)]
    index = Index((traits, [number]) for number, traits in enumerate(calls))
    sizes = index.sizes["S"]
    limits = [sizes[0], sizes[-1], *random.choices(sizes, k=10)]
    conditions = [Condition("S", relation, limit) for relation in ("at most", "more than", "is") for limit in limits]
    for divisor in (2, 3, 16):
        conditions += [Condition("S", "multiple of", divisor), Condition("S", "not multiple of", divisor)]
    for condition in conditions:
        wanted = [number for number, traits in enumerate(calls) if condition.holds(traits.get("S"))]
        assert positions_of(index.meeting(condition)) == wanted
