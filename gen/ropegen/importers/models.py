"""What a model's configuration says of its rotary embedding. Each value has a source, and none is guessed."""

from __future__ import annotations

from typing import NamedTuple

from ropegen.errors import InputError
from ropegen.importers.drafts import real, shown, whole
from ropegen.importers.layers import RECORD_HINT, layers_of
from ropegen.importers.model_settings import Config, ModelSettings, Stated, keys_not_understood, section_of
from ropegen.importers.model_types import PARAMS_JSON, implied_by

_NESTED = ("text_config", "llm_config", "language_config", "thinker_config", "decoder")
_ROTARY_EMBEDDINGS = (None, "rope", "rotary", "rope_gpt_neox", "yarn", "mrope")
_LAYERS_WITHOUT_HEADS = ("linear_attention", "mamba", "conv", "recurrent")


class Model(NamedTuple):
    model_type: str
    settings: ModelSettings
    dtype: Stated | None
    decodes: bool  # whether it generates token by token, as a diffusion model does not
    unused_keys: list[str]


class Rotary(NamedTuple):
    """The rotary embedding of one kind of layer."""

    heads: Stated
    key_heads: Stated
    head_dim: Stated
    rotary_dim: Stated
    mode: Stated
    before: tuple[Stated, ...] = ()  # where the end of a row rotates: the columns of query and of key that precede it

    @property
    def values(self) -> tuple[object, ...]:
        parts = (self.heads, self.key_heads, self.head_dim, self.rotary_dim, self.mode, *self.before)
        return tuple(part.value for part in parts)


def read_settings(config: Config, mode: str | None) -> Model:
    """The language model's own keys over what its type implies. `mode` is the user's, and wins over both."""
    config, model_type, dtype = _language_model(config)
    implied = implied_by(model_type)
    source = f"the model type {model_type}" if model_type != PARAMS_JSON else "the code that reads such a params.json"
    settings = ModelSettings({name: Stated(value, source) for name, value in implied.items()})
    settings = settings.with_keys(section_of(config.get("attn_config")), "attn_config.").with_keys(config)
    if "num_key_value_heads" in config and config["num_key_value_heads"] is None and "key_heads" in implied:
        settings = settings.updated(key_heads=Stated(settings["heads"].value, "num_key_value_heads, which is null"))
    _check_rotates(settings)
    unused = keys_not_understood(config)
    known = bool(implied) and model_type != PARAMS_JSON
    if not known and "index_n_heads" in settings:
        unused.append("index_n_heads")
    if unused and not known:
        raise InputError(
            f"{_unknown(model_type)}, and these keys may change its calls in a way that is not understood: "
            f"{', '.join(unused[:8])}. Write the case file yourself, or {RECORD_HINT}"
        )
    if mode:
        settings = settings.updated(chosen_mode=Stated(mode, "--mode"))
    return Model(model_type, settings, dtype, "_class_name" not in config, unused)


def _unknown(model_type: str) -> str:
    if model_type in ("", PARAMS_JSON):
        return "the file states no model type"
    return f"the model type {shown(model_type)} is not known"


def _language_model(config: Config) -> tuple[Config, str, Stated | None]:
    """The innermost configuration, with the nearest type and dtype that are stated."""
    model_type, dtype = "", None
    while True:
        model_type = str(config.get("_class_name") or config.get("model_type") or model_type).strip()
        for key in ("torch_dtype", "dtype"):
            if config.get(key) not in (None, "", "auto"):
                dtype = Stated(config[key], key)
        nested = [config[key] for key in _NESTED if isinstance(config.get(key), dict)]
        if not nested:
            break
        config = nested[0]
    if not model_type and config.keys() >= {"dim", "n_heads"} and config.keys() & {"n_kv_heads", "multiple_of"}:
        model_type = PARAMS_JSON
    return config, model_type, dtype


def _check_rotates(settings: ModelSettings) -> None:
    denials = {
        "alibi": settings.flag("alibi"),
        "mla_use_nope": settings.flag("mla_use_nope"),
        "rotates": settings.flag("rotates") is False,
        "position_embedding_type": settings.value("position_embedding_type") not in _ROTARY_EMBEDDINGS,
        "qk_rope_head_dim": settings.value("qk_rope_head_dim") == 0 and "kv_lora_rank" in settings,
    }
    for name, denied in denials.items():
        if denied:
            raise InputError(f"{settings[name].source} means no rotation: this model makes no call to import")


def rotaries(model: Model) -> dict[str, Rotary]:
    """Each kind of layer that differs, by its name. Where all are alike, the name is empty."""
    found: dict[str, Rotary] = {}
    for kind, number, settings in layers_of(model.settings):
        if kind in _LAYERS_WITHOUT_HEADS or settings.flag("rotates") is False:
            continue
        rotary = _rotary(settings, model.model_type)
        if all(rotary.values != other.values for other in found.values()):
            name = kind if kind and kind not in found else f"layer{number}"
            found[name] = rotary
    if not found:
        raise InputError("no layer of this model rotates, so it makes no call to import")
    if len(found) == 1:
        return {"": next(iter(found.values()))}
    return found


def _rotary(settings: ModelSettings, model_type: str) -> Rotary:
    mode, heads = _mode(settings, model_type), settings.count("heads")
    if settings.value("qk_rope_head_dim"):
        width = settings.count("qk_rope_head_dim")
        before = (_columns_before(settings, "qk_nope_head_dim"), _columns_before(settings, "kv_lora_rank"))
        return Rotary(heads, Stated(1, "latent attention"), width, width, mode, before)
    head_dim = _head_dim(settings, heads)
    return Rotary(heads, _key_heads(settings, heads), head_dim, _rotary_dim(settings, head_dim), mode)


def indexer(model: Model) -> Rotary | None:
    """The heads with which sparse attention chooses its tokens."""
    settings = model.settings
    if "index_n_heads" not in settings:
        return None
    if "indexer_mode" not in settings:
        raise InputError(f"the model type {shown(model.model_type)} does not say how it rotates; {RECORD_HINT}")
    mode = _mode_flag(settings, "indexer_rope_interleave") or settings["indexer_mode"]
    heads, key_heads = settings.count("index_n_heads"), Stated(1, settings["indexer_mode"].source)
    head_dim, width = settings.count("index_head_dim"), settings.count("qk_rope_head_dim")
    if settings.value("indexer_part") == "first":
        return Rotary(heads, key_heads, head_dim, width, mode)
    before = Stated(head_dim.value - width.value, f"{head_dim.source} less {width.source}")
    return Rotary(heads, key_heads, width, width, mode, (before, before))


def _mode(settings: ModelSettings, model_type: str) -> Stated:
    if "chosen_mode" in settings:
        return settings["chosen_mode"]
    if "position_encoding_2d" in settings:  # each half of a head turns in half mode, with positions of its own
        return Stated("quarter" if settings.flag("position_encoding_2d") else "half", "position_encoding_2d")
    from_key = _mode_flag(settings, "interleaved") or _mode_flag(settings, "neox", "half", "interleave")
    if from_key:
        return from_key
    if "mode" in settings:
        return settings["mode"]
    raise InputError(
        f"{_unknown(model_type)}, and no key says whether it uses a rotary embedding, or in which mode. "
        f"Look that up in the model's code and give it with --mode, or {RECORD_HINT}"
    )


def _mode_flag(
    settings: ModelSettings, name: str, if_true: str = "interleave", if_false: str = "half"
) -> Stated | None:
    if name not in settings:
        return None
    return Stated(if_true if settings.flag(name) else if_false, settings[name].source)


def _columns_before(settings: ModelSettings, name: str) -> Stated:
    if name in settings or "head_dim" not in settings:
        return settings.count(name, least=0)
    head_dim, width = settings.count("head_dim"), settings.count("qk_rope_head_dim")
    return Stated(max(0, head_dim.value - width.value), f"{head_dim.source} less {width.source}")


def _head_dim(settings: ModelSettings, heads: Stated) -> Stated:
    if "head_dim" in settings:
        return settings.count("head_dim")
    hidden = settings.count("hidden")
    if hidden.value % heads.value:
        raise InputError(
            f"the hidden size {hidden.value} does not divide into {heads.value} heads; "
            "take the size of a head from the model's code, and add head_dim to a copy of the file"
        )
    return Stated(hidden.value // heads.value, f"{hidden.source}, divided by the heads")


def _key_heads(settings: ModelSettings, heads: Stated) -> Stated:
    if "n_heads_in_group" in settings:
        group = settings.count("n_heads_in_group")
        if heads.value % group.value:
            raise InputError(f"{group.source} is {group.value}, which does not divide {heads.value} heads")
        return Stated(heads.value // group.value, f"the heads, divided by {group.source}")
    if settings.flag("multi_query_attention"):
        return settings.count("multi_query_group_num")
    if settings.flag("multi_query") and not settings.flag("new_decoder_architecture"):
        return Stated(1, settings["multi_query"].source)
    if "key_heads" in settings:
        return settings.count("key_heads")
    return Stated(heads.value, "the query heads, since no key gives another number")


def _rotary_dim(settings: ModelSettings, head_dim: Stated) -> Stated:
    if settings.value("rope_type") == "proportional":  # its tables span the head, with angles of zero at the end
        return Stated(head_dim.value, settings["rope_type"].source)
    if "position_encoding_2d" in settings:
        return Stated(head_dim.value, "position_encoding_2d")
    if "rotary_dim" in settings:
        return settings.count("rotary_dim")
    if "axes_dims" in settings:
        source = settings["axes_dims"].source
        return Stated(sum(whole(size, source) for size in settings.listed("axes_dims")), f"the sum of {source}")
    if "fraction" not in settings:
        return Stated(head_dim.value, "D, since no key gives a part of it")
    value, source = settings["fraction"]
    fraction = real(value, source)
    if not 1 <= head_dim.value * fraction <= head_dim.value:
        raise InputError(f"{source} must be above 0 and at most 1, not {fraction:g}")
    return Stated(int(head_dim.value * fraction), f"D, times {source}")
