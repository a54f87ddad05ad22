"""A model's calls: prefill and decode, at each tensor-parallel size."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ropegen.catalog import Catalog
from ropegen.errors import InputError
from ropegen.importers.drafts import Draft, Reading, shown, sizes
from ropegen.importers.layers import RECORD_HINT, with_rope_parameters
from ropegen.importers.model_settings import Config, ModelSettings, Stated
from ropegen.importers.models import Model, Rotary, indexer, read_settings, rotaries
from ropegen.importers.operators import fused_operator, operators_with_roles
from ropegen.model.dtype import COMPUTED, dtype_named
from ropegen.model.operator import Operator

TP_SIZES = (1, 2, 4, 8)

_PHASES = {"prefill": {"B": 1, "S": 512}, "decode": {"B": 16, "S": 1}}
_DIFFUSION_PHASES = {"step": {"B": 1, "S": 512}}
_INDEXER = "indexer"
_CACHE_ROLES = ("index", "value", "value", "cos_sin")


def read_model(catalog: Catalog, config: Config, name: str, tp_sizes: Sequence[int], mode: str | None) -> Reading:
    model = read_settings(config, mode)
    reading = Reading(f"the configuration of a model of type {shown(model.model_type)}")
    layers = rotaries(model)
    with reading.row(f"the {_INDEXER}"):
        of_indexer = indexer(model)
        if of_indexer:
            layers[_INDEXER] = of_indexer
    dtypes = _dtypes(model, reading.remarks)
    fused = fused_operator(catalog)
    phases = _PHASES if model.decodes else _DIFFUSION_PHASES
    for layer, rotary in layers.items():
        owner = f"{layer}: " if layer else ""
        reading.remarks += [owner + _description(rotary), *_sources(rotary)]
        ranks = {}
        rank_counts = [1] if layer == _INDEXER else tp_sizes  # each rank has the whole indexer
        for size in dict.fromkeys(rank_counts):
            with reading.row(f"{owner}tensor-parallel size {size}"):
                ranks[f"tp{size}"] = _shard(rotary, size)
        if not ranks:
            continue
        calls = [_fused_call(fused, rotary)]
        with reading.row(f"{owner}the calls with mrope_section"):
            calls += _cache_calls(catalog, with_rope_parameters(model.settings, layer), rotary, reading.remarks)
        for call in calls:
            for phase, tokens in phases.items():
                entry = {"name": "-".join(filter(None, (name, layer, phase))), **call, **tokens}
                entry["matrix"] = {"tp": ranks, "dtype": dtypes}
                reading.drafts.append(Draft(owner + phase, entry, []))
    if model.unused_keys:
        reading.remarks.append(f"Keys not used: {', '.join(model.unused_keys)}.")
    return reading


def _description(rotary: Rotary) -> str:
    heads, key_heads = rotary.heads.value, rotary.key_heads.value
    width, rotated = rotary.head_dim.value, rotary.rotary_dim.value
    part = "all" if rotated == width else f"the first {rotated}"
    if rotary.before and rotary.before[0].value:
        part, width = f"the last {rotated}", width + rotary.before[0].value
    return f"{heads} query heads and {key_heads} for key; {part} of a head's {width} columns rotate."


def _sources(rotary: Rotary) -> list[str]:
    values = {"query heads": rotary.heads, "key heads": rotary.key_heads, "D": rotary.head_dim, "L": rotary.rotary_dim}
    for tensor, before in zip(("query", "key"), rotary.before, strict=False):
        values[f"columns before those of {tensor}"] = before
    values["mode"] = rotary.mode
    return [f"  {_with_source(what, stated)}" for what, stated in values.items()]


def _with_source(what: str, stated: Stated) -> str:
    return f"{what}: {stated.value}, from {stated.source}"


def _shard(rotary: Rotary, ranks: int) -> dict[str, int]:
    """The heads on one rank. Key heads are replicated where there are fewer than ranks."""
    heads, key_heads = rotary.heads.value, rotary.key_heads.value
    if heads % ranks:
        raise InputError(f"{heads} query heads do not divide among {ranks} ranks")
    if key_heads % ranks and ranks % key_heads:
        raise InputError(f"{key_heads} key heads can be neither split nor replicated over {ranks} ranks")
    return {"N": heads // ranks, "Nk": max(1, key_heads // ranks)}


def _widths(rotary: Rotary) -> dict[str, int]:
    if rotary.rotary_dim.value == rotary.head_dim.value:
        return {"D": rotary.head_dim.value}
    return {"D": rotary.head_dim.value, "L": rotary.rotary_dim.value}


def _fused_call(op: Operator, rotary: Rotary) -> dict[str, Any]:
    fields: dict[str, Any] = {"op": op.name, "layout": "BSND", "mode": rotary.mode.value, **_widths(rotary)}
    for name, heads, before in zip(op.operands, ("N", "Nk"), rotary.before, strict=False):
        row = before.value + rotary.head_dim.value
        fields[name] = {"strides": [f"S * {heads} * {row}", f"{heads} * {row}", row, 1], "offset": before.value}
    return fields | {"data": "rotation"}


def _cache_calls(catalog: Catalog, settings: ModelSettings, rotary: Rotary, remarks: list[str]) -> list[dict[str, Any]]:
    """The call that takes positions and a cache, if the model gives its positions several axes."""
    if "mrope_section" not in settings:
        return []
    section = Stated(sizes(*settings["mrope_section"]), settings["mrope_section"].source)
    if "mrope_interleaved" not in settings:
        raise InputError(f"neither a key nor the model type says in which order the sections lie; {RECORD_HINT}")
    if 2 * sum(section.value) != rotary.rotary_dim.value:
        raise InputError(f"{section.source} is {section.value}, whose sum is not half of L, {rotary.rotary_dim.value}")
    if rotary.before or rotary.mode.value not in ("half", "interleave"):
        raise InputError("the operator with a cache rotates the start of each head, in half or interleave mode")
    interleaved = Stated(settings.flag("mrope_interleaved"), settings["mrope_interleaved"].source)
    wanted = {"section": section.value, "neox": rotary.mode.value == "half"}
    if interleaved.value:
        wanted["cache_mode"] = 1
    for op in sorted(operators_with_roles(catalog, _CACHE_ROLES), key=lambda op: len(op.signature)):
        if wanted.keys() <= {attribute.field for attribute in op.attributes if not attribute.fixed}:
            remarks += [
                f"  {_with_source('section', section)}",
                f"  {_with_source('sections interleave', interleaved)}",
            ]
            return [{"op": op.name, **wanted, **_widths(rotary), "data": "rotation"}]
    raise InputError("no operator takes positions and such a cache")


def _dtypes(model: Model, remarks: list[str]) -> list[str]:
    """The model's own, and float16, in which it is served on chips that lack bfloat16."""
    own = dtype_named(str(model.dtype.value).strip()) if model.dtype else None
    if model.dtype and own in COMPUTED:
        dtypes = list(dict.fromkeys([own.name, "float16"]))
        remarks.append(f"The dtype is {own.name}, from {model.dtype.source}. The cases are in {' and '.join(dtypes)}.")
        return dtypes
    remarks.append("The file states no dtype that a chip computes in. The cases are in bfloat16 and float16.")
    return ["bfloat16", "float16"]
