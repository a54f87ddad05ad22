"""An operator of your own: out = x·gain + bias·factor, element by element.

export ROPECHECK_EXTEND=examples/scale_shift.py
ropecheck run examples/scale_shift.yaml --target reference
"""

import numpy as np

from ropegen.model.dtype import Array
from ropegen.model.operator import Call, Operator
from ropegen.model.parameter import Attribute, Operand
from ropegen.model.rule import INVALID_PARAMETER, Codes, Rule, needs
from ropegen.numerics.region import region_of
from ropegen.numerics.two_products import Factors, TwoProducts
from ropegen.operators.common import tensor_rules

INVALID = Codes((INVALID_PARAMETER,))


def expected(call: Call) -> list[TwoProducts]:
    def factors(x: Array, gain: Array, bias: Array) -> Factors:
        return x, gain, bias, np.full_like(bias, call.attrs["factor"])

    inputs = [region_of(call, name) for name in ("x", "gain", "bias")]
    return [TwoProducts(region_of(call, "out"), inputs, factors)]


OPERATORS = [
    Operator(
        name="aclnnScaleShift",
        short="scale_shift",
        function="scale_shift",
        parameters=(
            Operand("x"),
            Operand("gain"),
            Operand("bias"),
            Attribute(name="factor", field="factor", default=1),
            Operand("out", "out", like="x"),
        ),
        rules=(
            *tensor_rules(),
            Rule("factor", "the factor is from -8 to 8", lambda f: abs(f.call.attrs["factor"]) <= 8, INVALID),
            Rule(
                "shape",
                "all four have one shape, with at least one axis",
                lambda f: len({t.shape for t in f.tensors}) == 1 and f.tensors[0].shape,
                INVALID,
                needs("x"),
            ),
        ),
        expected=expected,
    )
]
