"""When a known failure counts as worse."""

from math import inf
from types import SimpleNamespace

import pytest

from ropereport.analysis.worse import how_worse


def failure(kinds, share=0.0):
    return SimpleNamespace(failure=kinds.split()[0], kinds=kinds.split(), share=share)


FIRST_RELEASE = SimpleNamespace(failure="values", kinds=(), share=2)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (failure("accepted"), failure("accepted memory"), "memory"),
        (failure("values", 2), failure("crash"), "crash"),
        (failure("values", 8), failure("values", 64.1), "from 8 times the bound to 64.1 times"),
        (failure("values", 2), failure("values", inf), "no rounding explains"),
        (FIRST_RELEASE, failure("values", 3000), "3,000 times"),
        (FIRST_RELEASE, failure("memory"), "memory"),
    ],
)
def test_a_new_kind_or_a_gross_error_is_worse(old, new, words):
    assert words in how_worse(old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (failure("values memory", 2), failure("memory", 0.9)),
        (failure("values", 1.1), failure("values", 64)),
        (failure("values", 8.1), failure("values", 1e9)),
        (FIRST_RELEASE, failure("values memory", 2)),  # it did not tell the other kinds
    ],
)
def test_noise_and_fewer_kinds_are_not(old, new):
    assert not how_worse(old, new)
