"""aclnnRotaryPositionEmbeddingGrad: the gradient of x and, if x is given, those of the two tables."""

from __future__ import annotations

from collections.abc import Mapping
from math import prod
from typing import Any

from ropegen.model.operator import Call, Operator, TorchRoute
from ropegen.model.parameter import Operand
from ropegen.model.rule import TILING_ERROR, Codes, Rule, needs
from ropegen.model.torch_route import NotExpressible, Parameters, TorchArguments, TorchBuild, TorchCall, TorchSignature
from ropegen.numerics.expected import Expected, Unjudged
from ropegen.numerics.region import region_of
from ropegen.numerics.two_products import TwoProducts
from ropegen.operators import rpe
from ropegen.operators.common import borrowed, outputs_are_contiguous, overlapping_output, tensor_rules
from ropegen.operators.rotation import BACKWARD, table_gradients
from ropegen.operators.torch_arguments import cast_like, require_one_dtype

_CODES = Codes((TILING_ERROR,))


def _outputs_have_their_shapes(facts: rpe.RpeFacts) -> bool:
    call = facts.call
    pairs = [("dx", "dy")]
    if call.tensors["x"] is not None:
        pairs += [("dcos", "cos"), ("dsin", "sin")]
    return all(call.tensor(output).shape == call.tensor(source).shape for output, source in pairs)


RULES = (
    *tensor_rules(),
    *borrowed(rpe.RULES, "mode rank table-shape table-dim broadcast divisible head-dim pattern", _CODES, {"x": "dy"}),
    Rule("x-shape", "x is null or has dy's shape", lambda f: f.call.tensor("x").shape == f.x, _CODES, needs("dy x")),
    Rule(
        "out-shape",
        "dx has dy's shape; if x is given, dcos and dsin have those of cos and sin",
        _outputs_have_their_shapes,
        _CODES,
        needs("null"),
    ),
    Rule("empty", "dy is not empty", lambda f: 0 not in f.x, _CODES, needs("dy"), either=True),
    Rule("out-view", "the outputs are contiguous", outputs_are_contiguous, _CODES, either=True),
)


def _expected(call: Call) -> list[Expected | Unjudged]:
    mode = rpe.MODE.label(call.attrs[rpe.MODE.name])
    dx, *inputs = (region_of(call, name) for name in ("dx", "dy", "cos", "sin"))
    return [TwoProducts(dx, inputs, BACKWARD[mode]), *table_gradients(call, mode, ("dy", "x"))]


def _traits(call: Call) -> dict[str, int | str]:
    """`terms` is the number of rows of dy that share a row of cos."""
    dy, cos = call.tensors["dy"], call.tensors["cos"]
    found: dict[str, int | str] = {"with_x": "no" if call.tensors["x"] is None else "yes"}
    if dy and cos and cos.size:
        found["terms"] = prod(dy.shape[:-1]) // prod(cos.shape[:-1])
    return found


# In half mode these limits replace those of the forward operator.
_SIZES = "B < 1000 and N < 1000 and (B * N <= 1024 or not with_x)"
_BATCHED = f"{_SIZES} and (B < S or varies_N or not varies_B)"
_A2_HALF = {"BNSD": {"when": _BATCHED}, "BSND": {"when": _BATCHED}, "SBND": {"when": _SIZES}}


_TORCH_SIGNATURE = TorchSignature(("grad", "input", "r1", "r2"), {"rotary_mode": "half"})


def _torch_arguments(call: Call, tensors: Mapping[str, Any], build: TorchBuild) -> TorchArguments:
    """torch_npu passes x on only if a table needs its gradient."""
    require_one_dtype(call)
    dy, cos, sin = tensors["dy"], tensors["cos"], tensors["sin"]
    if "x" not in tensors:
        return TorchArguments([dy, dy, cos, sin], rpe.torch_mode(call))
    if not cos.is_floating_point():
        raise NotExpressible("in torch, only a floating table can need a gradient")
    return TorchArguments([dy, tensors["x"], cos.detach().requires_grad_(), sin], rpe.torch_mode(call))


def _from_torch(made: TorchCall, build: TorchBuild) -> Parameters:
    found = {**rpe.inputs_from_torch(made), "dy": cast_like(made.arguments["grad"], made.arguments["input"])}
    if "r1" not in made.needing_grad and "r2" not in made.needing_grad:
        found["x"] = None
    return found


OPERATORS = (
    Operator(
        name="aclnnRotaryPositionEmbeddingGrad",
        short="rpe_grad",
        function="rotary_position_embedding_grad",
        parameters=(
            Operand("dy"),
            Operand("cos", "cos"),
            Operand("sin", "sin", like="cos"),
            Operand("x", like="dy", optional=True),
            rpe.MODE,
            Operand("dx", "out", like="dy"),
            Operand("dcos", "out", like="cos"),
            Operand("dsin", "out", like="cos"),
        ),
        rules=RULES,
        expected=_expected,
        facts=rpe.RpeFacts,
        kernel="RotaryPositionEmbeddingGrad",
        section="rpe_grad",
        base_section="rpe",
        chips={"a2": {"rules": [], "limits": {"patterns": {"half": _A2_HALF}}}, "950": {"rules": []}},
        read_limits=rpe.read_limits,
        variants={"with-x": {}, "no-x": {"x": None}},
        traits=_traits,
        undefined=overlapping_output,
        torch=TorchRoute("npu_rotary_mul_backward", _torch_arguments, _from_torch, _TORCH_SIGNATURE),
    ),
)
