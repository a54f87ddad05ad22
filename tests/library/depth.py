"""How much these tests check: a seeded slice, or with ROPECHECK_TEST_ALL=1 the whole."""

import os
import random
from functools import cache

from ropegen.selection import Selection

EVERYTHING = os.environ.get("ROPECHECK_TEST_ALL") == "1"
CHIPS = ("310p", "a2", "a3", "950", "kirin")


def some(items, count):
    items = list(items)
    return items if EVERYTHING or len(items) <= count else random.Random(0).sample(items, count)


@cache
def suite(name):
    """The built-in cases of each chip."""
    by_chip = {chip: [] for chip in CHIPS}
    for case in Selection(suite=name).cases():
        by_chip[case.chip.id].append(case)
    return by_chip
