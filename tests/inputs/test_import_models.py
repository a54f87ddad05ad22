"""`ropecheck import` on a model's config.json."""

import json

import pytest
from hypothesis import given

from inputs.support import QUICK, RANDOMS, command, load, mutated

GQA = {
    "model_type": "llama",
    "hidden_size": 4096,
    "num_attention_heads": 32,
    "num_key_value_heads": 4,
    "rope_theta": 5e5,
    "torch_dtype": "bfloat16",
}
LATENT = GQA | {"model_type": "deepseek_v3", "qk_nope_head_dim": 128, "qk_rope_head_dim": 64, "kv_lora_rank": 512}
CHATGLM = {"model_type": "chatglm", "num_attention_heads": 32, "kv_channels": 128, "multi_query_attention": True}
FALCON = {"model_type": "falcon", "hidden_size": 4544, "num_attention_heads": 71, "alibi": False}
OLD_CHATGLM = {"model_type": "chatglm", "hidden_size": 4096, "num_attention_heads": 32}
UNKNOWN = GQA | {"model_type": "novel"}
DIFFUSION = {"_class_name": "NovelTransformer2DModel", "num_attention_heads": 12, "attention_head_dim": 128}
INDEXED = LATENT | {"model_type": "deepseek_v32", "index_n_heads": 16, "index_head_dim": 128}
TWO_KINDS = {"layer_types": ["sliding_attention", "full_attention"]}


def convert(folder, config, *options):
    (folder / "config.json").write_text(json.dumps(config))
    return command("import", folder / "config.json", "--out", folder / "m.yaml", "--force", *options)


def calls(folder):
    return {
        case_id.removeprefix("apply_v2/m-"): case.steps[0].call for case_id, case in load(folder / "m.yaml").items()
    }


def summary(call):
    """Query heads, key heads, D, L and the mode."""
    query, key, cos, _ = (tensor.shape for tensor in call.tensors.values())
    return query[2], key[2], query[3], cos[3], call.attrs["rotaryMode"]


def test_prefill_and_decode_at_each_tensor_parallel_size(tmp_path):
    assert convert(tmp_path, GQA).status == 0
    found = calls(tmp_path)
    assert len(found) == 2 * 4 * 2
    assert [summary(found[f"decode/tp{n}-bfloat16"])[:2] for n in (1, 2, 4, 8)] == [(32, 4), (16, 2), (8, 1), (4, 1)]
    assert found["prefill/tp2-float16"].tensor("query").shape == (1, 512, 16, 128)
    assert found["decode/tp2-float16"].tensor("cos").shape == (16, 1, 1, 128)


def test_sizes_that_the_heads_do_not_allow_are_listed(tmp_path):
    done = convert(tmp_path, GQA | {"num_attention_heads": 24, "head_dim": 64}, "--tp", "5,6", "--tp", "12")
    assert "24 query heads do not divide among 5" in done.output and "4 key heads can be neither" in done.output
    assert {summary(call)[:2] for call in calls(tmp_path).values()} == {(2, 1)}
    assert convert(tmp_path, GQA, "--tp", "0").status == convert(tmp_path, GQA, "--tp", "5").status == 2


@pytest.mark.parametrize(
    ("config", "wanted"),
    [
        (GQA | {"head_dim": 64}, (32, 4, 64, 64, "half")),
        (GQA | {"head_dim": None, "num_key_value_heads": None}, (32, 32, 128, 128, "half")),
        (GQA | {"partial_rotary_factor": 0.75}, (32, 4, 128, 96, "half")),
        (GQA | {"rotary_pct": 0.25}, (32, 4, 128, 32, "half")),
        (GQA | {"rotary_dim": 48}, (32, 4, 128, 48, "half")),
        (
            GQA | {"partial_rotary_factor": 1, "rope_parameters": {"partial_rotary_factor": 0.5}},
            (32, 4, 128, 64, "half"),
        ),
        (GQA | {"rope_scaling": {"interleaved": True}}, (32, 4, 128, 128, "half")),
        (UNKNOWN | {"rope_interleaved": False}, (32, 4, 128, 128, "half")),
        (UNKNOWN | {"is_neox_style": False}, (32, 4, 128, 128, "interleave")),
        (GQA | {"model_type": "mixtral", "num_key_value_heads": None}, (32, 32, 128, 128, "half")),
        ({"model_type": "mixtral", "num_attention_heads": 32, "hidden_size": 4096}, (32, 8, 128, 128, "half")),
        (FALCON | {"num_kv_heads": 71, "num_key_value_heads": 1}, (71, 1, 64, 64, "half")),
        (OLD_CHATGLM | {"position_encoding_2d": True}, (32, 32, 128, 128, "quarter")),
        (OLD_CHATGLM | {"position_encoding_2d": False}, (32, 32, 128, 128, "half")),
        ({"dim": 5120, "n_heads": 40, "n_kv_heads": 8, "rope_theta": 1e6}, (40, 8, 128, 128, "interleave")),
        (DIFFUSION | {"_class_name": "FluxTransformer2DModel"}, (12, 12, 128, 128, "interleave")),
        (DIFFUSION | {"_class_name": "WanTransformer3DModel"}, (12, 12, 128, 128, "interleave")),
        (DIFFUSION | {"_class_name": "CogView4Transformer2DModel"}, (12, 12, 128, 128, "half")),
        (GQA | {"rope_interleaved": True}, (32, 4, 128, 128, "interleave")),
        (GQA | {"model_type": "cohere"}, (32, 4, 128, 128, "interleave")),
        (GQA | {"model_type": "glm4"}, (32, 4, 128, 64, "interleave")),
        (CHATGLM | {"multi_query_group_num": 2}, (32, 2, 128, 64, "interleave")),
        ({"model_type": "gptj", "n_head": 16, "n_embd": 4096, "rotary_dim": 64}, (16, 16, 256, 64, "interleave")),
        (FALCON | {"num_kv_heads": 71, "multi_query": True}, (71, 1, 64, 64, "half")),
        ({"num_attention_heads": 1, "thinker_config": {"text_config": GQA}}, (32, 4, 128, 128, "half")),
        ({"text_config": {"model_type": "gemma3_text", "hidden_size": 2560}}, (8, 4, 256, 256, "half")),
        (LATENT, (32, 1, 64, 64, "interleave")),
        (LATENT | {"rope_interleave": False}, (32, 1, 64, 64, "half")),
    ],
)
def test_each_spelling(tmp_path, config, wanted):
    assert convert(tmp_path, config, "--tp", "1").status == 0
    assert {summary(call) for call in calls(tmp_path).values()} == {wanted}


def test_latent_attention_rotates_the_end_of_each_row(tmp_path):
    convert(tmp_path, LATENT)
    query, key, *_ = calls(tmp_path)["prefill/tp4-bfloat16"].tensors.values()
    assert (query.strides[1:], query.offset, key.strides[1:], key.offset) == (
        (8 * 192, 192, 1),
        128,
        (576, 576, 1),
        512,
    )


def test_kinds_of_layer_that_differ_have_cases_of_their_own(tmp_path):
    layers = {"full_attention": {"partial_rotary_factor": 0.5}, "sliding_attention": {"rope_theta": 1e4}}
    convert(tmp_path, GQA | {"rope_parameters": layers})
    widths = {name.split("-")[0]: summary(call)[3] for name, call in calls(tmp_path).items()}
    assert widths == {"full_attention": 64, "sliding_attention": 128}


def test_single_layers_that_differ_have_cases_of_their_own(tmp_path):
    layers = {"full_attention": {"rope_type": "proportional", "partial_rotary_factor": 0.25}, "sliding_attention": {}}
    wider = {"01": {"head_dim": 512}, "02": {"head_dim": 512}}
    types = ["sliding_attention", "full_attention", "full_attention"]
    convert(tmp_path, GQA | {"rope_parameters": layers, "layer_types": types, "per_layer_config": wider})
    widths = {name.split("/")[0]: summary(call)[2:4] for name, call in calls(tmp_path).items() if "decode" in name}
    assert widths == {"sliding_attention-decode": (128, 128), "full_attention-decode": (512, 512)}


def block(group):
    return {"attention": {"n_heads_in_group": group, "no_op": group is None}}


@pytest.mark.parametrize(
    ("config", "wanted"),
    [
        (INDEXED, {(32, 1, 64, 64, "interleave"), (16, 1, 128, 64, "half")}),
        (INDEXED | {"model_type": "glm_moe_dsa"}, {(32, 1, 64, 64, "interleave"), (16, 1, 128, 64, "interleave")}),
        (
            GQA | {"swa_num_key_value_heads": 8, "swa_head_dim": 64},
            {(32, 4, 128, 128, "half"), (32, 8, 64, 64, "half")},
        ),
        (
            GQA | TWO_KINDS | {"model_type": "mimo_v2_flash"},
            {(32, 4, 192, 64, "half"), (32, 8, 192, 64, "half")},
        ),
        (
            GQA | TWO_KINDS | {"partial_rotary_factors": [1, 0.5], "attention_other_setting": {"n_heads": 64}},
            {(64, 4, 64, 64, "half"), (32, 4, 128, 64, "half")},
        ),
        (
            GQA | {"num_key_value_heads": None, "block_configs": [block(8), block(None), block(16)]},
            {(32, 4, 128, 128, "half"), (32, 2, 128, 128, "half")},
        ),
        (
            {"model_type": "openelm", "head_dim": 64, "num_query_heads": [12, 16], "num_kv_heads": [3, 4]},
            {(12, 3, 64, 64, "half"), (16, 4, 64, 64, "half")},
        ),
        (GQA | {"num_key_value_heads_per_layer": [2, 1], "no_rope_layers": [1, 0]}, {(32, 2, 128, 128, "half")}),
        (
            GQA | TWO_KINDS | {"global_head_dim": 256, "rope_parameters": {"full_attention": None}},
            {(32, 4, 128, 128, "half")},
        ),
    ],
)
def test_every_kind_of_layer_is_found_and_none_is_made_up(tmp_path, config, wanted):
    done = convert(tmp_path, config, "--tp", "1")
    assert {summary(call) for call in calls(tmp_path).values()} == wanted, done.output


@pytest.mark.parametrize(
    ("config", "op", "attributes", "width"),
    [
        ({"model_type": "qwen2_5_vl"}, "cache_v1", [(16, 24, 24), 128, True, 0], 128),
        (
            {"rope_scaling": {"mrope_section": [24, 20, 20], "mrope_interleaved": True}},
            "cache_v2",
            [(24, 20, 20), 128, True, 1],
            128,
        ),
        ({"model_type": "glm4v", "partial_rotary_factor": 0.5}, "cache_v1", [(8, 12, 12), 128, False, 0], 64),
    ],
)
def test_sections_become_calls_with_a_cache(tmp_path, config, op, attributes, width):
    convert(tmp_path, GQA | config, "--tp", "2")
    step = load(tmp_path / "m.yaml", "a2")[f"{op}/m-prefill/tp2-bfloat16"].steps[0]
    assert list(step.call.attrs.values()) == attributes and step.expect.kind == "accept"
    shapes = [step.call.tensor(name).shape for name in ("positions", "query", "key")]
    assert shapes == [(3, 512), (512, 16 * 128), (512, 2 * 128)] and step.call.tensor("cache").shape[1] == width


def test_the_order_of_sections_is_not_guessed(tmp_path):
    done = convert(tmp_path, GQA | {"rope_scaling": {"mrope_section": [16, 24, 24]}})
    assert "the calls with mrope_section: neither a key nor the model type says in which order" in done.output


def test_an_indexer_is_never_dropped_in_silence(tmp_path):
    done = convert(tmp_path, INDEXED | {"model_type": "deepseek_v3"})
    assert done.status == 0 and "the indexer: the model type 'deepseek_v3' does not say how it rotates" in done.output


@pytest.mark.parametrize("config", [UNKNOWN, DIFFUSION, DIFFUSION | {"rope_theta": 1e4}, LATENT | UNKNOWN])
def test_the_mode_of_an_unknown_model_comes_from_the_user(tmp_path, config):
    done = convert(tmp_path, config)
    assert done.status == 2 and "--mode" in done.output and "record" in done.output and "rope_theta" not in done.output
    done = convert(tmp_path, config, "--mode", "Interleave", "--tp", "1")
    assert "mode: interleave, from --mode" in done.output
    assert {summary(call)[4] for call in calls(tmp_path).values()} == {"interleave"}


@pytest.mark.parametrize(
    "key", ["n_local_heads", "num_query_groups", "hybrid_layer_pattern", "rope_dim", "index_n_heads", "gqa_ratio"]
)
def test_an_unknown_model_with_a_key_that_is_not_understood_is_refused(tmp_path, key):
    done = convert(tmp_path, UNKNOWN | {key: 2, "layer_norm_eps": 1e-5, "num_hidden_layers": 4}, "--mode", "half")
    assert done.status == 2 and f"understood: {key}. " in done.output


def test_every_value_is_printed_with_its_source(tmp_path):
    output = convert(tmp_path, GQA | {"rope_parameters": {"rotary_pct": 0.5}, "rope_dim": 2}).output
    for line in (
        "query heads: 32, from num_attention_heads",
        "key heads: 4, from num_key_value_heads",
        "D: 128, from hidden_size, divided by the heads",
        "L: 64, from D, times rope_parameters.rotary_pct",
        "mode: half, from the model type llama",
        "The dtype is bfloat16, from torch_dtype.",
        "Keys not used: rope_dim.",
    ):
        assert line in output and line in (tmp_path / "m.yaml").read_text()


def listed(folder, case):
    return command("list", folder / "m.yaml", "--id", f"apply_v2/m-{case}").output.splitlines()[0]


def test_list_says_which_rule_stops_a_model(tmp_path):
    convert(tmp_path, GQA | {"num_attention_heads": 128, "num_key_value_heads": 8, "head_dim": 128})
    assert "a2 a3: reject 161002|561002 (ub)" in listed(tmp_path, "prefill/tp1-bfloat16")  # 136 heads, and 76 fit
    assert "310p kirin: reject 161002 (dtype); 950 a2 a3: accept" in listed(tmp_path, "prefill/tp2-bfloat16")


def test_list_answers_even_if_every_chip_rejects(tmp_path):
    done = convert(tmp_path, GQA | {"head_dim": 2048, "rotary_dim": 64}, "--tp", "8")
    assert done.status == 0 and "no chip must accept (4)" in done.output
    assert listed(tmp_path, "decode/tp8-float16").count("310p 950 a2 a3 kirin: reject 161002|561002 (head-dim)  # D is")


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ({"model_type": "gpt2", "n_head": 12, "n_embd": 768}, "the model type gpt2 means no rotation"),
        (FALCON | {"alibi": True}, "alibi means no rotation"),
        (LATENT | {"mla_use_nope": True}, "mla_use_nope means no rotation"),
        (GQA | {"position_embedding_type": "nope"}, "position_embedding_type means no rotation"),
        (GQA | {"no_rope_layers": [0, 0]}, "no layer of this model rotates"),
        (GQA | {"head_dim": 64, "kv_channels": 128}, "head_dim is 64, but kv_channels is 128"),
        ({"rope_interleave": True}, "num_attention_heads is missing"),
        (GQA | {"num_attention_heads": 33}, "add head_dim"),
        (GQA | {"num_key_value_heads": [4, 8]}, "num_key_value_heads must be a number"),
        (GQA | {"rotary_pct": 25}, "at most 1"),
        (GQA | {"rope_interleave": "false"}, "true or false"),
    ],
)
def test_a_configuration_that_does_not_tell(tmp_path, config, cause):
    done = convert(tmp_path, config)
    assert done.status == 2 and "config.json: " in done.output and cause in done.output


@QUICK
@given(RANDOMS)
def test_wild_configurations_give_a_file_that_loads_or_a_message(tmp_path, random):
    config = {"text_config": random.choice([GQA, LATENT]) | {"rope_parameters": {"a": {"partial_rotary_factor": 0.5}}}}
    done = convert(tmp_path, mutated(random, config), "--tp", "2")
    assert calls(tmp_path) if done.status == 0 else done.status == 2 and "config.json" in done.output
