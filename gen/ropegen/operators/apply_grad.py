"""aclnnApplyRotaryPosEmbGrad: the gradients of query and key and, if those are given, of the tables that they share."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from math import prod

from ropegen.model.hardware import Hardware
from ropegen.model.operator import Call, Operator
from ropegen.model.parameter import LAYOUT, Operand
from ropegen.model.rule import INVALID_PARAMETER, NULL_POINTER, TILING_ERROR, Codes, Rule, needs
from ropegen.numerics.expected import Expected, Unjudged
from ropegen.numerics.region import region_of
from ropegen.numerics.two_products import TwoProducts
from ropegen.operators import apply
from ropegen.operators.common import borrowed, empty_tensors, outputs_are_contiguous, overlapping_output, tensor_rules
from ropegen.operators.rotation import BACKWARD, table_gradients

MODE = replace(apply.MODE, optional=True)

_CODES = Codes((INVALID_PARAMETER,), (TILING_ERROR,))
_PAIRS = (("gq", "query"), ("gk", "key"))


def _mode(call: Call) -> str:
    """A null mode means half."""
    mode = call.attrs[MODE.name]
    return "half" if mode is None else str(mode)


def _has_forward_inputs(call: Call) -> bool:
    return call.tensors["query"] is not None or call.tensors["key"] is not None


class _GradFacts(apply.ApplyFacts):
    """The forward operator's rules see gq as `query` and gk as `key`."""

    def __init__(self, call: Call, chip: Hardware, limits: apply.ApplyLimits) -> None:
        super().__init__(call, chip, limits)
        self.mode = _mode(call)
        self.shapes = {name: tensor.shape for name, tensor in call.present.items()}

    def ranks_suit_layout(self) -> bool:
        return all(len(self.shapes[name]) == len(self.axes) for name in ("gq", "gk", "cos") if name in self.shapes)

    def forward_inputs_fit(self) -> bool:
        if not _has_forward_inputs(self.call):
            return True
        return all(self.shapes.get(forward) == self.shapes[gradient] for gradient, forward in _PAIRS)

    def outputs_have_their_shapes(self) -> bool:
        pairs = [("dq", "gq"), ("dk", "gk")]
        if _has_forward_inputs(self.call):
            pairs += [("dcos", "cos"), ("dsin", "sin")]
        return all(self.shapes[output] == self.shapes[source] for output, source in pairs if output in self.shapes)

    def no_input_is_empty(self) -> bool:
        return all(0 not in shape for name, shape in self.shapes.items() if not self.call.op.operands[name].written)


_rule = partial(Rule, codes=_CODES)
_forward = partial(borrowed, apply.RULES, codes=_CODES, names={"query": "gq", "key": "gk"})

RULES = (
    *tensor_rules(),
    Rule(
        "null-grads",
        "dcos and dsin are not null; without query and key they may be",
        lambda f: "dcos" in f.shapes and "dsin" in f.shapes,
        Codes((NULL_POINTER,)),
        either=lambda f: not _has_forward_inputs(f.call),
    ),
    *_forward("layout mode"),
    _rule(
        "rank",
        "the inputs have rank 3 in layout 4, else 4",
        _GradFacts.ranks_suit_layout,
        needs=needs("layout"),
        why=_GradFacts.wrong_rank,
    ),
    *_forward("key-tokens key-dim table-shape table-heads table-tokens head-dim divisible"),
    _rule("table-dim", "L = D", lambda f: f.cos[-1] == f.query[-1], needs=needs("gq cos rank")),
    _rule(
        "x-shape",
        "query and key are both null, or have the shapes of gq and gk",
        _GradFacts.forward_inputs_fit,
        needs=needs("gq gk"),
    ),
    _rule(
        "out-shape",
        "dq and dk have the shapes of gq and gk; with query and key, dcos and dsin have those of cos and sin",
        _GradFacts.outputs_have_their_shapes,
        needs=needs("null"),
    ),
    _rule("empty", "no input is empty", _GradFacts.no_input_is_empty, why=empty_tensors),
    _rule("out-view", "the outputs are contiguous", outputs_are_contiguous, either=True),
)


def _expected(call: Call) -> list[Expected | Unjudged]:
    mode, cos, sin = _mode(call), region_of(call, "cos"), region_of(call, "sin")
    dq = TwoProducts(region_of(call, "dq"), (region_of(call, "gq"), cos, sin), BACKWARD[mode])
    dk = TwoProducts(region_of(call, "dk"), (region_of(call, "gk"), cos, sin), BACKWARD[mode])
    return [dq, dk, *table_gradients(call, mode, *_PAIRS)]


def _traits(call: Call) -> dict[str, int | str]:
    """`terms` is the number of rows of gq and gk that share a row of cos."""
    found = {name: value for name, value in apply.head_traits(call).items() if name in ("Nk", "heads")}
    found["with_x"] = "yes" if _has_forward_inputs(call) else "no"
    gq, gk, cos = (call.tensors[name] for name in ("gq", "gk", "cos"))
    if gq and gk and cos and cos.size:
        found["terms"] = (prod(gq.shape[:-1]) + prod(gk.shape[:-1])) // prod(cos.shape[:-1])
    return found


OPERATORS = (
    Operator(
        name="aclnnApplyRotaryPosEmbGrad",
        short="apply_grad",
        function="apply_rotary_pos_emb_grad",
        parameters=(
            Operand("gq"),
            Operand("gk", sizes={"N": "Nk"}),
            Operand("cos", "cos"),
            Operand("sin", "sin", like="cos"),
            Operand("query", like="gq", optional=True),
            Operand("key", like="gk", optional=True),
            MODE,
            LAYOUT,
            Operand("dq", "out", like="gq"),
            Operand("dk", "out", like="gk"),
            Operand("dcos", "out", like="cos", optional=True),
            Operand("dsin", "out", like="cos", optional=True),
        ),
        rules=RULES,
        expected=_expected,
        facts=_GradFacts,
        kernel="ApplyRotaryPosEmbGrad",
        section="apply_grad",
        base_section="apply",
        chips={"950": {"rules": ["divisible"], "limits": {"layouts": ["BSND", "SBND", "TND"], "modes": "half"}}},
        read_limits=apply.read_limits,
        sizes={"Nk": "N"},
        table="BS",
        variants={"with-x": {}, "no-x": {"query": None, "key": None}},
        traits=_traits,
        undefined=overlapping_output,
    ),
)
