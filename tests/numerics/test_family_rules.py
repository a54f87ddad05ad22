"""Both sides of the rules of the gradients and of the matrix, written out from the vendor's documents."""

import pytest

from numerics.by_definition import CATALOG, apply_grad, partial_grad, rpe_grad, with_matrix
from ropegen.model.derivation import derive

X, COS = (2, 5, 3, 64), (1, 5, 1, 64)
K = (2, 5, 1, 64)
PADDED = {"shape": X, "strides": (1200, 240, 80, 1)}
TABLE = (2, 5, 1, 16)

CALLS = [
    ("a2", rpe_grad(X, COS), "accept"),
    ("a2", rpe_grad(X, COS, x=None, dcos=(1, 1, 1, 0)), "accept"),
    ("a2", rpe_grad(X, COS, x=None, dcos=None), "reject 161001 (null)"),
    ("a2", rpe_grad(X, COS, dcos=(1, 1, 1, 0)), "reject 561002 (out-shape)"),
    ("a2", rpe_grad(X, COS, x=K), "reject 561002 (x-shape)"),
    ("a2", rpe_grad(X, COS, mode="quarter"), "reject 561002 (mode)"),
    ("950", rpe_grad(X, COS, mode="quarter"), "accept"),
    ("a2", rpe_grad(X, COS, dx=PADDED), "either 561002 (out-view)"),
    ("a2", rpe_grad((32, 2, 32, 4), (1, 2, 1, 4)), "accept"),
    ("a2", rpe_grad((41, 2, 25, 4), (1, 2, 1, 4)), "either 561002 (pattern)"),
    ("a2", rpe_grad((41, 2, 25, 4), (1, 2, 1, 4), x=None), "accept"),
    ("a2", rpe_grad((4, 5, 3, 4), (4, 5, 1, 4)), "accept"),
    ("a2", rpe_grad((5, 3, 5, 4), (5, 1, 5, 4)), "either 561002 (pattern)"),
    ("a2", rpe_grad((2, 40, 3, 64), (1, 1, 3, 64)), "accept"),  # the forward operator needs B·N ≤ 8·S
    ("950", rpe_grad((0, 5, 3, 64), COS), "either 561002 (empty)"),
    ("a2", with_matrix(X, COS), "accept"),
    ("950", with_matrix(X, COS), "reject 561002|161002|561103 (matrix-chip)"),
    ("950", with_matrix(X, COS, rotate=None), "accept"),
    ("a2", with_matrix(X, COS, rotate=(64, 32)), "reject 561002|561103 (matrix-shape)"),
    ("a2", with_matrix(X[1:], COS[1:]), "either 561002|561103 (matrix-rank)"),
    ("a3", with_matrix(X, COS, rotate={"shape": (64, 64), "strides": (1, 64)}), "either 561002|561103 (matrix-view)"),
    ("950", apply_grad(X, K, COS), "accept"),
    ("950", apply_grad(X, K, COS, mode=None), "accept"),
    ("950", apply_grad(X, K, COS, mode="interleave"), "reject 161002|561002 (mode)"),
    ("950", apply_grad(X, K, COS, layout=3), "reject 161002|561002 (layout)"),
    ("950", apply_grad(X, K, (1, 5, 1, 32)), "reject 161002|561002 (table-dim)"),
    ("950", apply_grad(X, K, (1, 5, 3, 64)), "reject 161002|561002 (table-heads)"),
    ("950", apply_grad(X, K, COS, key=None), "reject 161002|561002 (x-shape)"),
    ("950", apply_grad(X, K, COS, dk=X), "reject 161002|561002 (out-shape)"),
    ("950", apply_grad(X, (2, 5, 0, 64), COS), "reject 161002|561002 (empty)"),
    ("950", apply_grad(X, K, COS, dsin=None), "reject 161001 (null-grads)"),
    ("950", apply_grad(X, K, COS, query=None, key=None, dsin=None), "either 161001 (null-grads)"),
    ("950", apply_grad(X, K, COS, query=None, key=None, dsin=(0,)), "accept"),
    ("950", partial_grad((2, 5, 3, 19), TABLE, (3, 19)), "accept"),
    ("950", partial_grad(X, {"shape": TABLE, "dtype": "bfloat16"}, (0, 16)), "accept"),
    ("950", partial_grad(X, TABLE, (0, 16), sin={"shape": TABLE, "dtype": "float32"}), "reject 161002 (same-dtype)"),
    ("950", partial_grad(X, TABLE, (0, 16), mode=0), "reject 561002 (mode)"),
    ("950", partial_grad(X, TABLE, (50, 66)), "reject 561002 (slice)"),
    ("950", partial_grad(X, TABLE, (0, 16, 32)), "reject 561002 (slice)"),
    ("950", partial_grad(X, TABLE, (0, 18)), "reject 561002 (table-dim)"),
    ("950", partial_grad(X, (2, 5, 1, 15), (1, 16)), "reject 561002 (divisible)"),
    ("950", partial_grad((2, 5, 3, 1026), TABLE, (0, 16)), "reject 561002 (head-dim)"),
    ("950", partial_grad(X, (2, 5, 1, 0), (8, 8)), "accept"),
    ("950", partial_grad((2, 5, 0, 64), TABLE, (0, 16)), "accept"),
    ("950", partial_grad(PADDED, TABLE, (0, 16)), "either 561002 (out-view)"),
]


@pytest.mark.parametrize(("chip", "call", "wanted"), CALLS)
def test_expectation(chip, call, wanted):
    assert str(derive(call, CATALOG.chip(chip))) == wanted


def test_the_chips_of_each_operator():
    found = {
        name: sorted(chip.id for chip in CATALOG.chips.values() if chip.has(CATALOG.operator(name)))
        for name in ("rpe_v2", "rpe_grad", "apply_grad", "partial_grad")
    }
    three = ["950", "a2", "a3"]
    assert found == {"rpe_v2": three, "rpe_grad": three, "apply_grad": ["950"], "partial_grad": ["950"]}


def test_calls_without_a_defined_result_are_named():
    calls = {
        "slice is null": partial_grad(X, TABLE, None),
        "slice is []": partial_grad(X, TABLE, ()),
        "the output dx overlaps dy in the buffer dy": rpe_grad(X, COS, dx={"shape": X, "buffer": "dy"}),
    }
    assert [call.op.undefined(call) for call in calls.values()] == list(calls)
