"""The settings of each layer of a model. Files have several ways to say that layers differ."""

from __future__ import annotations

from collections.abc import Iterator

from ropegen.errors import InputError
from ropegen.importers.drafts import whole
from ropegen.importers.model_settings import ModelSettings, Stated, section_of

RECORD_HINT = "capture the model's real calls with `ropecheck.record`"

_FULL, _SLIDING = "full_attention", "sliding_attention"


def with_rope_parameters(settings: ModelSettings, kind: str = "") -> ModelSettings:
    """With the keys of `rope_scaling` and `rope_parameters`, which may have a section for each kind of layer."""
    for key in ("rope_scaling", "rope_parameters"):
        parameters = settings.section(key)
        settings = settings.with_keys(parameters, f"{key}.")
        settings = settings.with_keys(section_of(parameters.get(kind)), f"{key}.{kind}.")
        if kind in parameters and parameters[kind] is None:
            settings = settings.updated(rotates=Stated(False, f"{key}.{kind}"))
    return settings


def layers_of(settings: ModelSettings) -> Iterator[tuple[str, int, ModelSettings]]:
    """The kind, number and settings of each layer; or, where the file does not list its layers, of each kind."""
    by_layer = [name for name in settings.stated if name.endswith("_by_layer")]
    if "heads_by_layer" in settings and isinstance(settings.value("key_heads"), list):
        settings = settings.updated(key_heads_by_layer=settings["key_heads"])
        by_layer.append("key_heads_by_layer")
    types = [str(each) for each in settings.listed("layer_types")]
    count = max(len(settings.listed(name)) for name in ("layer_types", "block_configs", *by_layer))
    sections = settings.section("per_layer_config")
    own = {whole(key, "a key of per_layer_config"): section_of(section) for key, section in sections.items()}
    kinds = _kinds(settings)
    if not types and (count or own) and len(kinds) > 1:
        raise InputError(f"layer_types is missing, so the kind of each layer is not known; {RECORD_HINT}")
    names_other_kinds = bool(types) and kinds != [""] and set(kinds).isdisjoint(types)
    if not count or names_other_kinds:
        for kind in kinds:
            yield kind, 0, _of_kind(settings, kind)
    for number in sorted({*range(count), *own}):
        kind = types[number] if number < len(types) else ""
        layer = _with_block(_of_kind(settings, kind), number)
        for name in by_layer:
            if number < len(settings.listed(name)):
                item = Stated(settings.listed(name)[number], f"{settings[name].source}[{number}]")
                layer = layer.updated(**{name.removesuffix("_by_layer"): item})
        yield kind, number, layer.with_keys(own.get(number, {}), f"per_layer_config.{number}.")


def _kinds(settings: ModelSettings) -> list[str]:
    """The kinds of layer that have settings of their own."""
    parameters = {**settings.section("rope_scaling"), **settings.section("rope_parameters")}
    kinds = [name for name, section in parameters.items() if isinstance(section, dict)]
    own = ("attention_other_setting", "global_head_dim", "num_global_key_value_heads")
    if not kinds and any(name in own or name.startswith("sliding_") for name in settings.stated):
        return [_FULL, _SLIDING]
    return kinds or [""]


def _of_kind(settings: ModelSettings, kind: str) -> ModelSettings:
    settings = with_rope_parameters(settings, kind)
    other = settings.section("attention_other_setting")
    if kind == other.get("attention_type", _SLIDING):
        settings = settings.with_keys(other, "attention_other_setting.")
    own: dict[str, str] = {}
    if kind == _FULL:
        own["head_dim"] = "global_head_dim"
        if settings.flag("attention_k_eq_v") is not False:
            own["key_heads"] = "num_global_key_value_heads"
    if kind == _SLIDING:
        own = {name: f"sliding_{name}" for name in ("heads", "key_heads", "head_dim")}
        if "sliding_key_heads_factor" in settings:
            usual, factor = settings.count("key_heads"), settings["sliding_key_heads_factor"]
            source = f"{usual.source}, times {factor.value} in {factor.source}"
            settings = settings.updated(key_heads=Stated(usual.value * factor.value, source))
    return settings.updated(**{name: settings[key] for name, key in own.items() if key in settings})


def _with_block(settings: ModelSettings, number: int) -> ModelSettings:
    """With what `block_configs` says of one layer's attention."""
    blocks = settings.listed("block_configs")
    if number >= len(blocks):
        return settings
    place = f"block_configs[{number}].attention"
    attention = section_of(section_of(blocks[number]).get("attention"))
    if not attention:
        raise InputError(f"{place} is missing, so the heads of that layer are not known; {RECORD_HINT}")
    if attention.get("no_op") or attention.get("replace_with_linear"):
        return settings.updated(rotates=Stated(False, place))
    return settings.with_keys(attention, f"{place}.")
