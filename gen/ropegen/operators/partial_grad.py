"""aclnnInplacePartialRotaryMulGrad: overwrite a slice of dy's columns with the gradient of their rotation."""

from __future__ import annotations

from dataclasses import replace

from ropegen.model.operator import Call, Operator
from ropegen.model.rule import TILING_ERROR, Codes, Rule, needs
from ropegen.numerics.two_products import TwoProducts
from ropegen.operators import slicing
from ropegen.operators.common import tensor_rules
from ropegen.operators.rotation import BACKWARD

_CODES = Codes((TILING_ERROR,))
_NULL, _DTYPE, _SAME_DTYPE, _FORMAT = tensor_rules()


def _does_nothing(call: Call) -> bool:
    return slicing.is_empty_slice(call) or any(not tensor.size for tensor in call.present.values())


RULES = (
    _NULL,
    _DTYPE,
    replace(
        _SAME_DTYPE,
        text="cos and sin have one dtype",
        holds=lambda f: f.call.tensor("cos").dtype is f.call.tensor("sin").dtype,
        needs=needs("cos sin"),
    ),
    _FORMAT,
    *slicing.slice_rules("dy", _CODES, _does_nothing),
    Rule(
        "divisible",
        "end - start is even",
        lambda f: f.width % 2 == 0,
        _CODES,
        needs("slice"),
        either=lambda f: _does_nothing(f.call),
    ),
)


def _expected(call: Call) -> list[TwoProducts]:
    return [] if _does_nothing(call) else slicing.rotated_slice(call, "dy", BACKWARD)


OPERATORS = (
    Operator(
        name="aclnnInplacePartialRotaryMulGrad",
        short="partial_grad",
        function="inplace_partial_rotary_mul_grad",
        parameters=slicing.parameters("dy"),
        rules=RULES,
        expected=_expected,
        facts=slicing.SliceFacts,
        kernel="InplacePartialRotaryMulGrad",
        section="partial_grad",
        chips={"950": {}},
        sizes=slicing.SIZES,
        layouts=("BSND", "SBND", "BNSD"),
        table="BS",
        variants={"whole": {}, "middle": {"start": "D // 4", "L": "max(2, D // 4 * 2)"}},
        traits=slicing.slice_traits,
        undefined=slicing.missing_slice,
    ),
)
