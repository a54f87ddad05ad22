"""An operator of your own: out = x·gain + bias·factor, element by element.

export ROPECHECK_EXTEND=examples/scale_shift.py
ropecheck run examples/scale_shift.yaml --target reference
"""

import numpy as np

from ropegen.model.call import Call
from ropegen.model.dtype import Array
from ropegen.model.operator import Attribute, Factors, Formula, Operand, Operator
from ropegen.model.rule import Codes, Rule, needs
from ropegen.operators.common import INVALID_PARAMETER, tensor_rules

INVALID = Codes((INVALID_PARAMETER,))


def formulas(call: Call) -> list[Formula]:
    def factors(x: Array, gain: Array, bias: Array) -> Factors:
        return x, gain, bias, np.full_like(bias, call.attrs["factor"])

    return [Formula("out", ("x", "gain", "bias"), call.tensor("x").shape[-1], factors)]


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
        formulas=formulas,
    )
]
