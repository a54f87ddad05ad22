"""What a Hugging Face config.json says of a model's rotary embedding, in all its spellings."""

from __future__ import annotations

from typing import Any, NamedTuple

from ropegen.errors import InputError
from ropegen.importers.drafts import real, shown, whole

Config = dict[str, Any]

_NESTED = ("text_config", "llm_config", "language_config", "thinker_config", "decoder")
_HEADS = ("num_attention_heads", "n_head", "n_heads", "num_heads")
_KEY_HEADS = ("num_key_value_heads", "num_kv_heads", "n_head_kv", "n_kv_heads", "kv_n_heads")
_HIDDEN = ("hidden_size", "n_embd", "d_model")
_FRACTIONS = ("partial_rotary_factor", "rotary_pct", "rope_pct", "rotary_percentage", "rotary_emb_fraction")
_INTERLEAVED = ("rope_interleave", "rope_interleaved", "rotary_emb_interleaved", "rotary_interleaved")

# What the code of a model type takes for granted, where its file is silent.
_IMPLIED: dict[str, Config] = {
    "llama mistral": {"num_attention_heads": 32, "hidden_size": 4096},
    "mistral": {"num_key_value_heads": 8},
    "gemma gemma2 gemma3_text gemma3n_text gemma4_text qwen3_next qwen3_5_text qwen3_5_moe_text": {"head_dim": 256},
    "gemma2 gemma3_text": {"num_attention_heads": 8, "num_key_value_heads": 4},
    "qwen3 qwen3_vl_text glm glm4 llama4_text ernie4_5 helium seed_oss": {"head_dim": 128},
    "gpt_oss": {"head_dim": 64},
    "falcon": {"multi_query": True},
    "gptj codegen": {"rotary_dim": 64},
    "chatglm glm glm4 glm4_moe glm4v_moe_text phi persimmon nemotron bamba recurrent_gemma": {"usual_fraction": 0.5},
    "gpt_neox stablelm qwen3_next qwen3_5_text qwen3_5_moe_text": {"usual_fraction": 0.25},
    "chatglm glm glm4 glm4v glm4v_text glm_ocr_text gptj codegen cohere cohere2 cohere2_moe helium llama4_text "
    "ernie4_5 ernie4_5_moe ernie4_5_vl_moe_text": {"usually_interleaved": True},
    "minicpm3": {"usually_interleaved": False},
}
_SILENT_USERS = ("llama", "mistral", "falcon", "gptj", "codegen", "chatglm", "gemma", "gemma2", "gemma3_text")


class Rotary(NamedTuple):
    """The rotary embedding of one kind of layer."""

    heads: int
    key_heads: int
    head_dim: int
    rotary_dim: int
    interleaved: bool
    before: tuple[int, int] | None = None  # in latent attention, the columns of query and key that precede theirs


def text_model(config: Config) -> Config:
    """The language model's own keys, over what its type implies."""
    dtype, kind = None, ""
    while True:
        dtype = _first(config, ("dtype", "torch_dtype")) or dtype
        kind = str(config.get("model_type") or kind).strip().lower()
        if not isinstance(nested := _first(config, _NESTED), dict):
            break
        config = nested
    implied = {key: value for kinds, keys in _IMPLIED.items() if kind in kinds.split() for key, value in keys.items()}
    given = _given(_section(config, "attn_config") | config)
    rotary = any("rope" in key or "rotary" in key for key in given) or given.get("position_embedding_type") == "rotary"
    if _flag(given, ("alibi",)) or not (rotary or kind in _SILENT_USERS):
        raise InputError(
            f"nothing says that this model (type {shown(kind)}) uses a rotary embedding; "
            'if it does, add "rope_theta" to a copy of the file'
        )
    return implied | given | {"model_type": kind, "dtype": dtype}


def rotaries(config: Config) -> dict[str, Rotary]:
    """By kind of layer, or under the empty name where the kinds are alike; then the single layers that differ."""
    parameters = _section(config, "rope_scaling") | _section(config, "rope_parameters")
    kinds = {name: own for name, own in parameters.items() if isinstance(own, dict)} or {"": parameters}
    configs = {name: config | _given(own) for name, own in kinds.items()}
    found = {name: _rotary(own, name) for name, own in configs.items()}
    if len(set(found.values())) == 1:
        found = {"": next(iter(found.values()))}
    types = config["layer_types"] if isinstance(config.get("layer_types"), list) else []
    for key in (layers := _section(config, "per_layer_config")):
        number = whole(key, "a key of per_layer_config")
        usual = configs.get(str(types[number]) if number < len(types) else "") or configs.get("", config)
        if (rotary := _rotary(usual | _given(_section(layers, key)), "")) not in found.values():
            found[f"layer{number}"] = rotary
    return found


def _rotary(config: Config, layer: str) -> Rotary:
    heads = _count(config, _HEADS)
    interleaved = _flag(config, (*_INTERLEAVED, "usually_interleaved"))
    if config.get("qk_rope_head_dim"):
        width = _count(config, ("qk_rope_head_dim",))
        rest = max(0, whole(config.get("head_dim", 0), "head_dim") - width)
        query, key = (whole(config.get(name, rest), name) for name in ("qk_nope_head_dim", "kv_lora_rank"))
        return Rotary(heads, 1, width, width, interleaved is not False, (query, key))
    head_dim, key_heads = _head_dim(config, heads, layer), _key_heads(config, heads, layer)
    return Rotary(heads, key_heads, head_dim, _rotary_dim(config, head_dim), bool(interleaved))


def _head_dim(config: Config, heads: int, layer: str) -> int:
    names = ("global_head_dim",) * (layer == "full_attention") + ("head_dim", "kv_channels", "attention_head_dim")
    if _first(config, names) is not None:
        return _count(config, names)
    if (hidden := _count(config, _HIDDEN)) % heads:
        raise InputError(f"the hidden size {hidden} does not divide into {heads} heads; add head_dim")
    return hidden // heads


def _key_heads(config: Config, heads: int, layer: str) -> int:
    if _flag(config, ("multi_query_attention",)):
        return _count(config, ("multi_query_group_num",))
    if _flag(config, ("multi_query",)) and not _flag(config, ("new_decoder_architecture",)):
        return 1
    names = ("num_global_key_value_heads",) * (layer == "full_attention") + _KEY_HEADS
    return heads if _first(config, names) is None else _count(config, names)


def _rotary_dim(config: Config, head_dim: int) -> int:
    if config.get("rope_type") == "proportional":  # its tables span the head, with angles of zero at the end
        return head_dim
    if "rotary_dim" in config:
        return _count(config, ("rotary_dim",))
    name = next((name for name in (*_FRACTIONS, "usual_fraction") if name in config), "")
    fraction = real(config.get(name, 1), name)
    if not 1 <= head_dim * fraction <= head_dim:
        raise InputError(f"{name} must be above 0 and at most 1, not {fraction:g}")
    return int(head_dim * fraction)


def _given(config: Config) -> Config:
    """A null counts as absent."""
    return {key: value for key, value in config.items() if value is not None}


def _first(config: Config, names: tuple[str, ...]) -> Any:
    return next((config[name] for name in names if config.get(name) is not None), None)


def _section(config: Config, name: str) -> Config:
    return section if isinstance(section := config.get(name), dict) else {}


def _count(config: Config, names: tuple[str, ...]) -> int:
    """A size under any of its names."""
    if (name := next((name for name in names if name in config), None)) is None:
        raise InputError(f"{names[0]} is missing; add it to a copy of the file")
    return whole(config[name], name, 1)


def _flag(config: Config, names: tuple[str, ...]) -> bool | None:
    if (value := _first(config, names)) not in (None, True, False):
        raise InputError(f"{next(name for name in names if name in config)} must be true or false, not {shown(value)}")
    return None if value is None else bool(value)
