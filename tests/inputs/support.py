"""What the tests of users' files share."""

import contextlib
import io
import json
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from helpers import CATALOG, cases_of
from ropecheck.cli.main import main
from ropegen.errors import InputError
from ropegen.selection import Selection

QUICK = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))

WILD = [
    *(None, True, [], {}, [[]], [None], {"a": {}}, "", " ", "0", 0, -1, 1, 3, 7, 2**31, 2**63, 10**400, 1.5, 1e308),
    *(float("nan"), float("inf"), "１２", "²", "٣", "010", "no", "../x", "a\0b", "%s", "min", "D", "1 // 0", "旋转"),
    *([1, 2], [0, 0, 0, 0], [2, 1], ["nan", 1], [1] * 9, {"from": 1, "to": 3}, {"raw": 9}, {"shape": []}, "fused"),
]


def command(*arguments):
    """The command line within this process, which is quicker than `helpers.ropecheck`."""
    output = io.StringIO()
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
        try:
            status = main([str(each) for each in arguments])
        except SystemExit as leaving:
            status = leaving.code
    return SimpleNamespace(status=status, output=output.getvalue())


def entry(fields, op="apply_v2"):
    """A file of one entry, which stands on line 3."""
    return f"op: {op}\ncases:\n  - {{name: t, {fields}}}\n"


def refusal(text):
    with pytest.raises(InputError) as caught:
        cases_of(text)
    return str(caught.value)


def load(path, chip="950"):
    """A file's cases on one chip, by id."""
    return {case.id: case for case in Selection((str(path),), (chip,), catalog=CATALOG).cases()}


def _slots(tree):
    for key in list(tree) if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        if isinstance(tree[key], dict | list):
            yield from _slots(tree[key])


def mutated(random, original):
    """A copy of a tree with a few values replaced by wild ones, moved or removed."""
    tree = json.loads(json.dumps(original))
    for _ in range(random.randint(1, 3)):
        if not (slots := list(_slots(tree))):
            break
        (holder, key), (other, place) = random.choice(slots), random.choice(slots)
        value = json.loads(json.dumps(random.choice([other[place], *random.sample(WILD, 4)])))
        if random.random() < 0.15:
            del holder[key]
        else:
            holder[place if isinstance(holder, dict) and isinstance(place, str) and random.random() < 0.2 else key] = (
                value
            )
    return tree


RANDOMS = st.randoms(use_true_random=True)
