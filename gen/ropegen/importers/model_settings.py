"""The settings in a model's configuration, each under one name and with its source."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ropegen.errors import InputError
from ropegen.importers.drafts import shown, whole

Config = Mapping[str, Any]

# Settings that files spell in several ways.
_SPELLINGS = {
    "heads": "num_attention_heads n_head n_heads num_heads",
    "key_heads": "num_key_value_heads num_kv_heads n_head_kv n_kv_heads kv_n_heads num_attention_groups",
    "hidden": "hidden_size n_embd d_model dim",
    "head_dim": "head_dim kv_channels attention_head_dim",
    "fraction": "partial_rotary_factor rotary_pct rope_pct rotary_percentage rotary_emb_fraction",
    "interleaved": "rope_interleave rope_interleaved rotary_emb_interleaved rotary_interleaved",
    "neox": "is_neox_style rope_is_neox_style use_neox_rotary_style",
    "axes_dims": "axes_dims_rope rope_axes_dim axes_dims",
    "rotates": "use_rope use_rotary_positional_embeddings rotary rope",
    "sliding_heads": "swa_num_attention_heads num_sliding_attention_heads",
    "sliding_key_heads": "swa_num_key_value_heads",
    "sliding_head_dim": "swa_head_dim",
    "heads_by_layer": "num_attention_heads_per_layer num_query_heads",
    "key_heads_by_layer": "num_key_value_heads_per_layer",
    "fraction_by_layer": "partial_rotary_factors",
    "rotates_by_layer": "use_rope_layers no_rope_layers",  # in both, 1 means that the layer rotates
}
_SPELT_ONE_WAY = """
    alibi attention_k_eq_v attention_other_setting block_configs global_head_dim index_head_dim index_n_heads
    indexer_rope_interleave kv_lora_rank layer_types mla_use_nope mrope_interleaved mrope_section multi_query
    multi_query_attention multi_query_group_num n_heads_in_group new_decoder_architecture num_global_key_value_heads
    per_layer_config position_embedding_type position_encoding_2d qk_nope_head_dim qk_rope_head_dim rope_parameters
    rope_scaling rope_type rotary_dim
"""
_NAMES = {key: name for name, keys in _SPELLINGS.items() for key in keys.split()}
_NAMES |= {key: key for key in _SPELT_ONE_WAY.split()}

# A key with one of these words may change the calls, unless it is also harmless.
_MAY_CHANGE_CALLS = re.compile(
    r"head|layer|rope|rotary|nope|mla|gqa|mqa|neox|interleave|swa_|indexer|(^|_)(kv|qk)(_|$)|(query|attention)_group"
    r"|block_(config|type)|att(n|ention)_(type|kind|config|setting|pattern)"
)
_HARMLESS = re.compile(
    r"norm|drop|bias|theta|_base$|_scal(e|ing)|_eps|lm_head|moe|mlp|ffn|expert|dense|mamba|^linear_|mtp|nextn|cache"
    r"|vision|visual|audio|max_(seq|pos|window)|^(n|num)_(hidden_|single_)?layers?$|^(v|qk)_head_dim$|^index_topk$"
)


class Stated(NamedTuple):
    value: Any
    source: str  # such as a key of the file


@dataclass(frozen=True)
class ModelSettings:
    stated: Mapping[str, Stated] = field(default_factory=dict)
    conflicts: Mapping[str, str] = field(default_factory=dict)  # of two spellings, which matter only once they are read

    def __contains__(self, name: str) -> bool:
        return name in self.stated

    def __getitem__(self, name: str) -> Stated:
        if name not in self.stated:
            key = _SPELLINGS.get(name, name).split()[0]
            raise InputError(f"{key} is missing; take it from the model's code, and add it to a copy of the file")
        if name in self.conflicts:
            raise InputError(f"{self.conflicts[name]}, and nothing says which of them holds")
        return self.stated[name]

    def updated(self, **stated: Stated) -> ModelSettings:
        conflicts = {name: text for name, text in self.conflicts.items() if name not in stated}
        return ModelSettings({**self.stated, **stated}, conflicts)

    def with_keys(self, config: Config, place: str = "") -> ModelSettings:
        """These settings, and over them the keys of one object of the file. A null counts as absent."""
        found: dict[str, Stated] = {}
        conflicts: dict[str, str] = {}
        for key, value in config.items():
            name = _NAMES.get(key)
            if name is None or value is None:
                continue
            if name in found and found[name].value != value:
                first = found[name]
                conflicts[name] = f"{first.source} is {shown(first.value)}, but {place}{key} is {shown(value)}"
            found.setdefault(name, Stated(value, place + key))
        settings = self.updated(**found)
        return ModelSettings(settings.stated, {**settings.conflicts, **conflicts})

    def value(self, name: str) -> Any:
        return self[name].value if name in self.stated else None

    def count(self, name: str, least: int = 1) -> Stated:
        value, source = self[name]
        return Stated(whole(value, source, least), source)

    def flag(self, name: str) -> bool | None:
        value = self.value(name)
        if value not in (None, True, False):
            raise InputError(f"{self[name].source} must be true or false, not {shown(value)}")
        return None if value is None else bool(value)

    def section(self, name: str) -> Config:
        return section_of(self.value(name))

    def listed(self, name: str) -> list[Any]:
        value = self.value(name)
        if value is not None and not isinstance(value, list):
            raise InputError(f"{self[name].source} must be a list, not {shown(value)}")
        return value or []


def section_of(value: object) -> Config:
    return value if isinstance(value, dict) else {}


def keys_not_understood(config: Config, place: str = "") -> list[str]:
    """The keys, at any depth, that seem to be about heads, layers or the rotation and that nothing here reads."""
    found = []
    for key, value in config.items():
        if value is None or (key not in _NAMES and _HARMLESS.search(key.lower())):
            continue
        if key in _NAMES or key == "attn_config" or not _MAY_CHANGE_CALLS.search(key.lower()):
            parts = value if isinstance(value, list) else [value]
            for part in parts:
                found += keys_not_understood(section_of(part), f"{place}{key}.")
        else:
            found.append(place + key)
    return list(dict.fromkeys(found))
