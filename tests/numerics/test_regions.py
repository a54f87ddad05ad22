"""Outputs that are made of several regions, with heads in their rows and a gathered table."""

from dataclasses import replace

import numpy as np
import pytest

from contract.making import Trial, tensor
from numerics.by_definition import CATALOG, partial_grad, rpe_grad
from ropecheck.judge.tolerances import standard_named
from ropegen.model.operator import Call
from ropegen.model.parameter import Operand
from ropegen.numerics.copies import Copy
from ropegen.numerics.expected import has_result
from ropegen.numerics.golden import goldens
from ropegen.numerics.region import Gathered, region_of
from ropegen.numerics.two_products import TwoProducts


def expected(call):
    """Of each head of 6, the first 4 columns are x·table[row] + x·x, and the others are copied."""
    x, out = (region_of(call, name, stop=4, head_size=6) for name in ("x", "out"))
    table = Gathered("table", "rows", (3, 1, 4), x.dtype, lambda table, rows: table[rows][:, None])
    tail = [region_of(call, name, start=4, head_size=6) for name in ("out", "x")]
    return [TwoProducts(out, (x, table), lambda x, table: (x, table, x, x)), Copy(*tail)]


OPERANDS = (Operand("x"), Operand("table"), Operand("rows", "index", indexes="table"), Operand("out", "out"))
OPERATOR = replace(
    CATALOG.operator("rpe"), parameters=OPERANDS, rules=(), expected=expected, facts=lambda *_: None, section=""
)


def call_with(width=12):
    tensors = [
        tensor("x", "float16", (3, width), (40, 2)),
        tensor("table", "float16", (5, 4)),
        tensor("rows", "int64", (3,)),
        tensor("out", "float16", (3, width)),
    ]
    return Call(OPERATOR, {each.buffer: each for each in tensors}, {})


def test_the_golden_gathers_and_copies():
    trial = Trial(call_with()).run()
    x, table, rows = (trial.inputs[name].astype(np.float64) for name in ("x", "table", "rows"))
    wanted = x.copy()
    for start in (0, 6):
        part = x[:, start : start + 4]
        wanted[:, start : start + 4] = part * table[rows.astype(int)] + part * part
    assert np.array_equal(goldens(trial.call, trial.inputs)["out"], wanted.astype(np.float16))
    assert trial.verdict().outcome == "pass"


@pytest.mark.parametrize("tolerance", ["bound", "rtol=1,atol=1"])
def test_a_tail_must_be_copied_bit_for_bit_under_any_tolerance(tolerance):
    trial = Trial(call_with())
    trial.inputs["x"][1, 11] = -0.0
    trial.run().got["out"][1, 11] = 0.0
    message = trial.verdict(standard=standard_named(tolerance)).message
    assert message.startswith("out: 1 of 12 elements that must be copied from x differ. First: out[1, 11] is 0")


def test_an_element_is_named_by_its_index_in_the_whole_tensor():
    trial = Trial(call_with()).run()
    trial.got["out"][2, 9] = 9
    assert "Worst: out[2, 9] is 9," in trial.verdict().message


def test_a_row_that_holds_no_whole_heads_has_no_result():
    assert has_result(call_with(18))
    assert not has_result(call_with(16))


@pytest.mark.parametrize(("column", "failure"), [(2, "memory"), (3, "values"), (6, "values"), (7, "memory")])
def test_the_columns_on_both_sides_of_a_slice_keep_their_bits(column, failure):
    trial = Trial(partial_grad((1, 2, 2, 10), (1, 2, 1, 4), (3, 7))).run()
    trial.got["dy"][0, 1, 1, column] = 9
    verdict = trial.verdict()
    assert verdict.failure == failure
    assert f"dy[0, 1, 1, {column}]" in verdict.message


@pytest.mark.parametrize("shape", [(1, 3, 1, 8), (1, 1, 1, 0), (5,), ()])
def test_without_x_the_gradients_of_the_tables_may_hold_anything(shape):
    spec = {"shape": shape}
    trial = Trial(rpe_grad((2, 3, 2, 8), (1, 3, 1, 8), x=None, dcos=spec, dsin=spec)).run()
    digest = trial.verdict().digest
    trial.got["dcos"][...] = 5
    assert (trial.verdict().outcome, trial.verdict().digest) == ("pass", digest)
    assert list(goldens(trial.call, trial.inputs)) == ["dx"]
