"""Finding the earlier calls that a failure needs."""

from math import inf

from hypothesis import given, settings
from hypothesis import strategies as st

from ropecheck.tools.repro.replay import needed_calls


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(st.sets(st.integers(0, 4999), min_size=1, max_size=3))
def test_exactly_the_needed_calls_are_found_in_few_trials(culprits):
    trials = []

    def fails(calls):
        trials.append(len(calls))
        return culprits <= set(calls)

    assert needed_calls(range(5000), fails, inf) == sorted(culprits)
    assert len(trials) <= 6 + 30 * len(culprits)


def test_a_failure_that_never_comes():
    assert needed_calls(range(100), lambda calls: False, inf) is None


def test_the_deadline_ends_only_the_shrinking():
    assert needed_calls(range(20), lambda calls: 3 in calls, deadline=0) == list(range(20))
