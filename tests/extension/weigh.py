"""A made-up operator with a gather, a sum, an optional tensor and an array. Nothing in the package knows of it.

out[t, n] = x[t, n] · weights[ids[t]] + bias, and total is the sum over t and n of x² in the chosen columns.
"""

import numpy as np

from ropegen.model.dtype import INT64
from ropegen.model.operator import Operator
from ropegen.model.parameter import Attribute, Operand
from ropegen.model.rule import INVALID_PARAMETER, Codes, Rule, needs
from ropegen.numerics.region import Gathered, region_of
from ropegen.numerics.sums import Products, SumOfProducts
from ropegen.numerics.two_products import TwoProducts
from ropegen.operators.common import overlapping_output, tensor_rules

INVALID = Codes((INVALID_PARAMETER,))


def shapes_fit(facts):
    call = facts.call
    (tokens, _, width), (start, end) = call.tensor("x").shape, call.attrs["columns"]
    wanted = {"ids": (tokens,), "bias": (width,), "out": call.tensor("x").shape, "total": (1, 1, end - start)}
    wanted["weights"] = (*call.tensor("weights").shape[:1], width)
    return all(tensor.size and tensor.shape == wanted.get(name, tensor.shape) for name, tensor in call.present.items())


def columns_fit(facts):
    columns = facts.call.attrs["columns"]
    return len(columns) == 2 and 0 <= columns[0] < columns[1] <= facts.call.tensor("x").shape[2]


def factors(x, weights, bias=None):
    return x, weights, np.zeros_like(x) if bias is None else bias, np.ones_like(x)


def expected(call):
    x, table = region_of(call, "x"), call.tensor("weights")
    weights = Gathered("weights", "ids", (x.shape[0], 1, x.shape[2]), table.dtype, lambda rows, ids: rows[ids][:, None])
    bias = [region_of(call, "bias")] if call.tensors["bias"] else []
    chosen = region_of(call, "x", *call.attrs["columns"])
    return [
        TwoProducts(region_of(call, "out"), [x, weights, *bias], factors),
        SumOfProducts(region_of(call, "total"), Products([chosen], lambda values: (values, values))),
    ]


OPERATORS = [
    Operator(
        name="aclnnWeigh",
        short="weigh",
        function="weigh",
        parameters=(
            Operand("ids", "index", dtype=INT64, indexes="weights", axes="T", shape=lambda sizes, _: (sizes["T"],)),
            Operand("x"),
            Operand("weights", axes="PD", shape=lambda sizes, _: (sizes["P"], sizes["D"])),
            Operand("bias", optional=True, axes="D", shape=lambda sizes, _: (sizes["D"],)),
            Attribute("columns", "columns", (), c_type="array", from_sizes=lambda sizes: (sizes["D"] // 2, sizes["D"])),
            Operand("out", "out", like="x"),
            Operand("total", "out", shape=lambda _, attrs: (1, 1, max(0, attrs["columns"][-1] - attrs["columns"][0]))),
        ),
        rules=(
            *tensor_rules(),
            Rule("rank", "x has rank 3", lambda f: len(f.call.tensor("x").shape) == 3, INVALID, needs("x")),
            Rule("columns", "0 ≤ start < end ≤ D", columns_fit, INVALID, needs("rank")),
            Rule("shapes", "the shapes fit, and none is empty", shapes_fit, INVALID, needs("null columns")),
        ),
        expected=expected,
        sizes={"P": "7"},
        layouts=("TND",),
        variants={"with-bias": {}, "no-bias": {"bias": None}},
        undefined=overlapping_output,
    )
]
