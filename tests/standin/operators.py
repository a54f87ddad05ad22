"""The entry points that the stand-in has, and the kernels that serve them."""

from typing import NamedTuple


class OperatorType(NamedTuple):
    """An operator as a package's index lists it. Several entry points may share one."""

    name: str
    folder: str
    inputs: str
    outputs: str
    chips: str = "a2 a3 950"


class EntryPoint(NamedTuple):
    served_by: OperatorType
    v2: bool = False

    @property
    def symbol(self) -> str:
        return f"aclnn{self.served_by.name}{'V2' if self.v2 else ''}"

    @property
    def header(self) -> str:
        return f"aclnnop/aclnn_{self.served_by.folder}{'_v2' if self.v2 else ''}.h"


_APPLY = OperatorType(
    "ApplyRotaryPosEmb", "apply_rotary_pos_emb", "query key cos sin", "query key", "310p a2 a3 950 kirin"
)
_APPLY_GRAD = OperatorType(
    "ApplyRotaryPosEmbGrad", "apply_rotary_pos_emb_grad", "gq gk cos sin query key", "dq dk dcos dsin", "950"
)
_RPE = OperatorType("RotaryPositionEmbedding", "rotary_position_embedding", "x cos sin", "y", "310p a2 a3 950")
_RPE_GRAD = OperatorType(
    "RotaryPositionEmbeddingGrad", "rotary_position_embedding_grad", "dy cos sin x", "dx dcos dsin"
)
_CACHE = OperatorType(
    "RopeWithSinCosCache", "rope_with_sin_cos_cache", "positions queryIn keyIn cosSinCache", "queryOut keyOut"
)
_INTERLEAVE = OperatorType("InterleaveRope", "interleave_rope", "x cos sin", "y", "a2 a3")
_PARTIAL = OperatorType("InplacePartialRotaryMul", "inplace_partial_rotary_mul", "x cos sin", "x")
_PARTIAL_GRAD = OperatorType(
    "InplacePartialRotaryMulGrad", "inplace_partial_rotary_mul_grad", "dy cos sin", "dy", "950"
)

ENTRY_POINTS = {
    "apply_v1": EntryPoint(_APPLY),
    "apply_v2": EntryPoint(_APPLY, v2=True),
    "rpe": EntryPoint(_RPE),
    "rpe_v2": EntryPoint(_RPE, v2=True),
    "rpe_grad": EntryPoint(_RPE_GRAD),
    "cache_v1": EntryPoint(_CACHE),
    "cache_v2": EntryPoint(_CACHE, v2=True),
    "interleave": EntryPoint(_INTERLEAVE),
    "partial": EntryPoint(_PARTIAL),
    "apply_grad": EntryPoint(_APPLY_GRAD),
    "partial_grad": EntryPoint(_PARTIAL_GRAD),
}
CORE = ("apply_v1", "apply_v2", "rpe")
IN_OLD_STOCK = (*CORE, "rpe_grad", "cache_v1", "interleave")


def kernel_type(op: str, chip: str, behaviour: str) -> OperatorType | None:
    """What an entry point launches on a chip, if anything."""
    if op == "interleave" and chip == "950":
        return _RPE
    if behaviour == "stock-2025" and (op, chip) in (("rpe", "310p"), ("cache_v1", "950")):
        return None
    served_by = ENTRY_POINTS[op].served_by
    return served_by if chip in served_by.chips.split() else None


def table_dtypes(op_type: OperatorType, dtype: str) -> list[str]:
    """The dtypes of cos and sin that go with x's."""
    if op_type == _PARTIAL_GRAD:
        return ["float16", "bfloat16", "float32"]
    if op_type == _PARTIAL and dtype != "float32":
        return [dtype, "float32"]
    return [dtype]
