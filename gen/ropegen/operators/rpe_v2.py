"""aclnnRotaryPositionEmbeddingV2: the first version, with an optional matrix that chooses each column's partner."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ropegen.model.operator import Call, TorchRoute
from ropegen.model.parameter import Operand
from ropegen.model.rule import INNER_NULL_POINTER, INVALID_PARAMETER, TILING_ERROR, Codes, Rule, needs
from ropegen.model.torch_route import NotExpressible, Parameters, TorchArguments, TorchBuild, TorchCall
from ropegen.numerics.expected import Expected
from ropegen.numerics.matrix_rotation import MatrixRotation
from ropegen.numerics.region import region_of
from ropegen.operators import rpe
from ropegen.operators.common import overlapping_output
from ropegen.operators.torch_arguments import require_one_dtype

_CODES = Codes((TILING_ERROR,), (INNER_NULL_POINTER,))

RULES = (
    *rpe.RULES,
    Rule(
        "matrix-chip",
        "rotate is null, as the chip takes no matrix",
        lambda f: f.call.tensors["rotate"] is None,
        Codes((TILING_ERROR,), (INVALID_PARAMETER, INNER_NULL_POINTER)),
        optional=True,
    ),
    Rule(
        "matrix-shape",
        "rotate is (D, D)",
        lambda f: f.call.tensor("rotate").shape == (f.x[-1], f.x[-1]),
        _CODES,
        needs("rotate matrix-chip rank"),
    ),
    Rule(
        "matrix-rank",
        "with a matrix, x has rank 4",
        lambda f: len(f.x) == 4,
        _CODES,
        needs("rotate matrix-chip rank"),
        either=True,
    ),
    Rule(
        "matrix-view",
        "rotate is contiguous",
        lambda f: f.call.tensor("rotate").contiguous,
        _CODES,
        needs("rotate matrix-chip"),
        either=True,
    ),
)


def _has_matrix(call: Call) -> bool:
    return call.tensors["rotate"] is not None


def _expected(call: Call) -> Sequence[Expected]:
    if not _has_matrix(call):
        return rpe.rotated(call)
    out, x, cos, sin, matrix = (region_of(call, name) for name in ("out", "x", "cos", "sin", "rotate"))
    return [MatrixRotation(out, x, cos, sin, matrix)]


def _torch_arguments(call: Call, tensors: Mapping[str, Any], build: TorchBuild) -> TorchArguments:
    if not build.takes(rpe.IN_TORCH, "rotate"):
        raise NotExpressible(f"this torch_npu calls {rpe.RPE.name} instead")
    require_one_dtype(call)
    keywords = {**rpe.torch_mode(call), "rotate": tensors.get("rotate")}
    return TorchArguments([tensors["x"], tensors["cos"], tensors["sin"]], keywords)


def _from_torch(made: TorchCall, build: TorchBuild) -> Parameters | None:
    if not (build.takes(rpe.IN_TORCH, "rotate") and build.exports(rpe.V2_NAME)):
        return None
    return {**rpe.inputs_from_torch(made), "rotate": made.arguments["rotate"]}


_ROTATE = Operand(
    "rotate", "matrix", optional=True, null_by_default=True, shape=lambda sizes, attrs: (sizes["D"], sizes["D"])
)
*_INPUTS, _OUT = rpe.RPE.parameters

OPERATORS = (
    replace(
        rpe.RPE,
        name=rpe.V2_NAME,
        short="rpe_v2",
        function="rotary_position_embedding_v2",
        parameters=(*_INPUTS, _ROTATE, _OUT),
        rules=RULES,
        expected=_expected,
        core=False,
        section="rpe_v2",
        base_section="rpe",
        chips={"a2": {}, "950": {"rules": ["matrix-chip"]}},
        variants={"plain": {}, "matrix": {"rotate": {}}},
        traits=lambda call: {"matrix": "yes" if _has_matrix(call) else "no"},
        undefined=lambda call: overlapping_output(call) if _has_matrix(call) else None,
        torch=TorchRoute(rpe.IN_TORCH, _torch_arguments, _from_torch, rpe.TORCH_SIGNATURE),
    ),
)
