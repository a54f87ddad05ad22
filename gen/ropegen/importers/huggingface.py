"""A model's calls of the fused operator: prefill and decode, at each tensor-parallel size."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ropegen.errors import InputError
from ropegen.importers.drafts import Draft, Reading, shown
from ropegen.importers.models import Config, Rotary, rotaries, text_model
from ropegen.model.dtype import COMPUTED, dtype_named

TP_SIZES = (1, 2, 4, 8)

_OP = "aclnnApplyRotaryPosEmbV2"
_PHASES = {"prefill": {"B": 1, "S": 512}, "decode": {"B": 16, "S": 1}}


def read_model(config: Config, name: str, tp_sizes: Sequence[int]) -> Reading:
    config = text_model(config)
    reading = Reading(f"the Hugging Face configuration of a model of type {shown(config['model_type'])}")
    for layer, rotary in rotaries(config).items():
        owner = f"{layer}: " if layer else ""
        reading.remarks.append(owner + _description(rotary))
        ranks = {}
        for size in dict.fromkeys(tp_sizes):
            with reading.row(f"{owner}tensor-parallel size {size}"):
                ranks[f"tp{size}"] = _shard(rotary, size)
        for phase, tokens in _PHASES.items() if ranks else ():
            entry = {"name": "-".join(filter(None, (name, layer, phase))), "op": _OP, **_fields(rotary, tokens)}
            entry["matrix"] = {"tp": ranks, "dtype": _dtypes(config["dtype"])}
            reading.drafts.append(Draft(owner + phase, entry, []))
    return reading


def _description(rotary: Rotary) -> str:
    part = f"last {rotary.rotary_dim}" if rotary.before else f"first {rotary.rotary_dim}"
    width = rotary.head_dim + (rotary.before[0] if rotary.before else 0)
    turning = "all" if rotary.rotary_dim == width else f"the {part}"
    return f"{rotary.heads} query heads and {rotary.key_heads} for key; {turning} of a head's {width} columns rotate."


def _shard(rotary: Rotary, ranks: int) -> dict[str, int]:
    """The heads on one rank. Key heads are replicated where there are fewer than ranks."""
    if rotary.heads % ranks:
        raise InputError(f"{rotary.heads} query heads do not divide among {ranks} ranks")
    if rotary.key_heads % ranks and ranks % rotary.key_heads:
        raise InputError(f"{rotary.key_heads} key heads can be neither split nor replicated over {ranks} ranks")
    return {"N": rotary.heads // ranks, "Nk": max(1, rotary.key_heads // ranks)}


def _fields(rotary: Rotary, tokens: dict[str, int]) -> dict[str, Any]:
    mode = "interleave" if rotary.interleaved else "half"
    fields: dict[str, Any] = {"layout": "BSND", "mode": mode, **tokens, "D": rotary.head_dim}
    if rotary.rotary_dim != rotary.head_dim:
        fields["L"] = rotary.rotary_dim
    for name, heads, before in zip(("query", "key"), ("N", "Nk"), rotary.before or (), strict=False):
        row = before + rotary.head_dim
        fields[name] = {"strides": [f"S * {heads} * {row}", f"{heads} * {row}", row, 1], "offset": before}
    return fields | {"data": "rotation"}


def _dtypes(stated: object) -> list[str]:
    """The model's own, and float16, in which it is served on chips that lack bfloat16."""
    own = dtype_named("bfloat16" if stated in (None, "auto") else str(stated).strip())
    return list(dict.fromkeys([own.name if own in COMPUTED else "bfloat16", "float16"]))
