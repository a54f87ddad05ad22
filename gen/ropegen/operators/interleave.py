"""aclnnInterleaveRope: rotate neighbouring columns of (B, N, S, 64), and write the results as two halves."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ropegen.model.dtype import DType, dtype_named
from ropegen.model.hardware import Hardware
from ropegen.model.operator import Call, Facts, Operator, TorchRoute
from ropegen.model.parameter import Operand
from ropegen.model.rule import INNER_NULL_POINTER, TILING_ERROR, Codes, Rule, needs
from ropegen.model.torch_route import Parameters, TorchArguments, TorchBuild, TorchCall, TorchSignature
from ropegen.numerics.region import region_of
from ropegen.numerics.two_products import TwoProducts
from ropegen.operators.common import broadcasts, outputs_are_contiguous, overlapping_output, tensor_rules
from ropegen.operators.rotation import MODES
from ropegen.syntax.yamlfile import Node

HEAD_DIM = 64

_MODE = "interleave-half"
_INPUTS = ("x", "cos", "sin")


class InterleaveLimits(NamedTuple):
    dtypes: frozenset[DType]
    general: bool  # a general rotation serves it, which takes strided inputs and may take other shapes


def _read_limits(node: Node) -> InterleaveLimits:
    keys = node.mapping(InterleaveLimits._fields, InterleaveLimits._fields)
    return InterleaveLimits(
        frozenset(item.parsed(dtype_named) for item in keys["dtypes"].items()), keys["general"].boolean()
    )


class InterleaveFacts(Facts):
    def __init__(self, call: Call, chip: Hardware, limits: InterleaveLimits) -> None:
        super().__init__(call, chip, limits)
        self.x, self.cos, self.sin, self.out = [tensor.shape if tensor else () for tensor in call.tensors.values()]

    def dtypes_are_legal(self) -> bool:
        return all(tensor.dtype in self.limits.dtypes and tensor.dtype in self.chip.dtypes for tensor in self.tensors)

    def views_are_plain(self) -> bool:
        if self.limits.general:
            return outputs_are_contiguous(self)
        return all(tensor.contiguous for tensor in self.tensors)


_rule = partial(Rule, codes=Codes((TILING_ERROR,), (INNER_NULL_POINTER,)))
_NULL, _DTYPE, _SAME_DTYPE, _FORMAT = tensor_rules(stock=(INNER_NULL_POINTER,))

RULES = (
    _NULL,
    replace(
        _DTYPE, text="each dtype is one that the chip has for this operator", holds=InterleaveFacts.dtypes_are_legal
    ),
    _SAME_DTYPE,
    _FORMAT,
    _rule("rank", "every tensor has rank 4", lambda f: all(len(tensor.shape) == 4 for tensor in f.tensors)),
    _rule("out-shape", "out has x's shape", lambda f: f.out == f.x, needs=needs("x out")),
    _rule("table-shape", "cos and sin have one shape", lambda f: f.cos == f.sin, needs=needs("cos sin")),
    _rule("table-dim", "cos's last size is D", lambda f: f.cos[3] == f.x[3], needs=needs("x cos rank")),
    _rule(
        "broadcast",
        "cos broadcasts to x on the leading axes",
        lambda f: broadcasts(f.cos[:-1], f.x[:-1]),
        needs=needs("x cos rank"),
    ),
    _rule(
        "head-dim",
        f"D = {HEAD_DIM}; some chips may accept another even D",
        lambda f: f.x[3] == HEAD_DIM,
        needs=needs("x rank"),
        either=lambda f: f.limits.general and f.x[3] % 2 == 0,
    ),
    _rule(
        "table-heads",
        "cos has N = 1; some chips may accept more",
        lambda f: f.cos[1] == 1,
        needs=needs("cos rank"),
        either=lambda f: f.limits.general,
    ),
    _rule(
        "pattern",
        "cos's B equals x's",
        lambda f: f.cos[0] == f.x[0],
        needs=needs("broadcast"),
        either=True,
        optional=True,
    ),
    _rule("empty", "x is not empty", lambda f: 0 not in f.x, needs=needs("x"), either=True),
    _rule(
        "out-view", "out is contiguous, and on some chips the inputs too", InterleaveFacts.views_are_plain, either=True
    ),
)


def _expected(call: Call) -> list[TwoProducts]:
    return [TwoProducts(region_of(call, "out"), [region_of(call, name) for name in _INPUTS], MODES[_MODE])]


_TORCH_SIGNATURE = TorchSignature(_INPUTS, {})


def _torch_arguments(call: Call, tensors: Mapping[str, Any], build: TorchBuild) -> TorchArguments:
    return TorchArguments([tensors[name] for name in _INPUTS], {})


def _from_torch(made: TorchCall, build: TorchBuild) -> Parameters:
    return {name: made.arguments[name] for name in _INPUTS}


OPERATORS = (
    Operator(
        name="aclnnInterleaveRope",
        short="interleave",
        function="interleave_rope",
        parameters=(
            Operand("x"),
            Operand("cos", "cos"),
            Operand("sin", "sin", like="cos"),
            Operand("out", "out", like="x"),
        ),
        rules=RULES,
        expected=_expected,
        facts=InterleaveFacts,
        kernel="InterleaveRope",
        other_kernels={"950": "RotaryPositionEmbedding"},
        section="interleave",
        chips={
            "a2": {"rules": ["pattern"], "limits": {"dtypes": ["float16", "bfloat16"], "general": False}},
            "950": {"limits": {"dtypes": ["float16", "bfloat16", "float32"], "general": True}},
        },
        read_limits=_read_limits,
        layouts=("BNSD",),
        table="BS",
        control={"S": 2, "N": 2, "D": HEAD_DIM},
        variants={"B1SD": {"table": "BS"}, "B11D": {"table": "B"}, "11SD": {"table": "S"}},
        mode=lambda call: _MODE,
        undefined=overlapping_output,
        torch=TorchRoute("npu_interleave_rope", _torch_arguments, _from_torch, _TORCH_SIGNATURE),
    ),
)
