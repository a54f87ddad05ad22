"""aclnnInplacePartialRotaryMul: rotate a slice of x's columns in place, in neighbouring pairs."""

from __future__ import annotations

from dataclasses import replace

from ropegen.model.dtype import FLOAT32
from ropegen.model.operator import Call, Operator
from ropegen.model.rule import INVALID_PARAMETER, TILING_ERROR, Codes, Rule, needs
from ropegen.numerics.two_products import TwoProducts
from ropegen.operators import slicing
from ropegen.operators.common import tensor_rules
from ropegen.operators.rotation import MODES
from ropegen.syntax.yamlfile import Node

_CODES = Codes((INVALID_PARAMETER,), (TILING_ERROR,))
_NULL, _DTYPE, _SAME_DTYPE, _FORMAT = tensor_rules()
_PATTERNS = ("111D", "B11D", "1S1D", "11ND", "BS1D", "B1ND", "1SND", "BSND")


def _read_patterns(node: Node) -> tuple[str, ...]:
    listed = node.mapping(["patterns"], ["patterns"])["patterns"]
    return tuple(item.choice("pattern", _PATTERNS) for item in listed.items())


def _dtypes_go_together(facts: slicing.SliceFacts) -> bool:
    x, cos, sin = (tensor.dtype for tensor in facts.tensors)
    return cos is sin and cos in (x, FLOAT32)


def _is_documented_pattern(facts: slicing.SliceFacts) -> bool:
    sizes = {"1": 1, **dict(zip("BSN", facts.x[:3], strict=True))}
    return any(facts.cos[:3] == tuple(sizes[letter] for letter in pattern[:3]) for pattern in facts.limits)


RULES = (
    _NULL,
    _DTYPE,
    replace(
        _SAME_DTYPE,
        text="cos and sin both have x's dtype, or both float32",
        holds=_dtypes_go_together,
        needs=needs("x cos sin"),
    ),
    _FORMAT,
    *slicing.slice_rules("x", _CODES, slicing.is_empty_slice),
    Rule(
        "divisible",
        "D and end - start are even",
        lambda f: f.x[-1] % 2 == 0 and f.width % 2 == 0,
        _CODES,
        needs("slice"),
        either=lambda f: slicing.is_empty_slice(f.call),
    ),
    Rule(
        "pattern",
        "with x read as BSND, cos has one of the chip's documented patterns",
        _is_documented_pattern,
        _CODES,
        needs("broadcast"),
        either=True,
    ),
    Rule("empty", "x is not empty", lambda f: 0 not in f.x, _CODES, needs("x"), either=True),
)


def _expected(call: Call) -> list[TwoProducts]:
    return [] if slicing.is_empty_slice(call) else slicing.rotated_slice(call, "x", MODES)


_HALF_WIDTH = "D - D // 4 * 2"  # an even width, which is never 0
_LAST_HALF = {"L": _HALF_WIDTH, "start": "D - L"}
_FLOAT32_TABLES = {"cos": {"dtype": "float32"}, "sin": {"dtype": "float32"}}

OPERATORS = (
    Operator(
        name="aclnnInplacePartialRotaryMul",
        short="partial",
        function="inplace_partial_rotary_mul",
        parameters=slicing.parameters("x"),
        rules=RULES,
        expected=_expected,
        facts=slicing.SliceFacts,
        kernel="InplacePartialRotaryMul",
        section="partial",
        chips={
            "a2": {"limits": {"patterns": ["BS1D", "B11D"]}},
            "950": {"limits": {"patterns": ["BSND", "B1ND", "B11D", "111D"]}},
        },
        read_limits=_read_patterns,
        sizes=slicing.SIZES,
        layouts=("BSND",),
        table="BS",
        control={"S": 2, "N": 1, "D": 128},
        variants={
            "BS1D": {"table": "BS", **_LAST_HALF},
            "B11D": {"table": "B", "L": _HALF_WIDTH},
            "BSND": {"table": "BSN", **_LAST_HALF},
            "B1ND": {"table": "BN", "L": _HALF_WIDTH, "start": "(D - L) // 2"},
            "111D": {"table": "none"},
            "BS1D-float32-tables": {"table": "BS", **_LAST_HALF, **_FLOAT32_TABLES},
            "B11D-float32-tables": {"table": "B", **_LAST_HALF, **_FLOAT32_TABLES},
        },
        traits=slicing.slice_traits,
        undefined=slicing.missing_slice,
    ),
)
