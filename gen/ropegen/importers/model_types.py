"""What the code of each known type of model takes for granted, where its file is silent.

The facts are those of the transformers and diffusers libraries, and of the models' own published code. A name here
is a `model_type` without `_text`, or a diffusers class, in small letters.
"""

from __future__ import annotations

from typing import Any

# The parameter files of Meta's and Mistral's own code, which state no type.
PARAMS_JSON = "params.json"

_HALF = """
    afmoe apertus arcee aria bailing_moe bamba bitnet chameleon cwm dbrx deci deepseek diffllama doge dots1
    emu3_text_model eurobert exaone exaone4 exaone_moe falcon falcon_h1 flex_olmo gemma gemma2 gemma3 gemma3n gemma4
    glm4_moe glm4v_moe gpt_neox gpt_neox_japanese gpt_oss granite granitemoe granitemoehybrid granitemoeshared
    hunyuan_v1_dense hunyuan_v1_moe hy_v3 hyperclovax internlm internlm2 internlm3 jais2 jetmoe laguna lfm2 lfm2_moe
    llama mellum mimo mimo_v2_flash minicpm minicpm3 minimax minimax_m2 ministral ministral3 mistral mixtral
    mllama_text_model modernbert molmo2 nanochat nemotron nemotron-nas olmo olmo2 olmo3 olmoe openelm paddleocr_vl
    persimmon phi phi3 phi4_multimodal phimoe qwen qwen2 qwen2_5_omni qwen2_5_vl qwen2_moe qwen2_vl qwen3 qwen3_5
    qwen3_5_moe qwen3_moe qwen3_next qwen3_omni_moe qwen3_vl qwen3_vl_moe recurrent_gemma seed_oss smollm3 solar_open
    stablelm starcoder2 step3p5 step5 vaultgemma
    cogview4transformer2dmodel cosmostransformer3dmodel
"""
_INTERLEAVE = f"""
    chatglm codegen cohere cohere2 cohere2_moe deepseek_v2 deepseek_v3 deepseek_v32 deepseek_v4 ernie4_5 ernie4_5_moe
    ernie4_5_vl_moe glm glm4 glm4_moe_lite glm4v glm_moe_dsa glm_ocr gptj helium hy_v4 kimi_k2 llama4 longcat_flash
    mistral4 youtu {PARAMS_JSON}
    chromatransformer2dmodel cogvideoxtransformer3dmodel flux2transformer2dmodel fluxtransformer2dmodel
    hidreamimagetransformer2dmodel hunyuanvideo15transformer3dmodel hunyuanvideotransformer3dmodel
    lumina2transformer2dmodel qwenimagetransformer2dmodel skyreelsv2transformer3dmodel wanmodel wantransformer3dmodel
    wanvacetransformer3dmodel zimagetransformer2dmodel
"""
_WITHOUT_ROTATION = """
    bart bert bloom gpt2 gpt_bigcode gpt_neo jamba kimi_linear mamba mamba2 nemotron_h opt roberta t5 whisper zamba
    dittransformer2dmodel pixarttransformer2dmodel sd3transformer2dmodel unet2dconditionmodel
"""

# Types, with settings under the names that `model_settings` gives them.
_IMPLIED: list[tuple[str, dict[str, Any]]] = [
    (_HALF, {"mode": "half"}),
    (_INTERLEAVE, {"mode": "interleave"}),
    (_WITHOUT_ROTATION, {"rotates": False}),
    ("cogvideoxtransformer3dmodel", {"rotates": False}),
    ("granitemoehybrid", {"position_embedding_type": "nope"}),
    # Heads
    ("llama mistral", {"heads": 32, "hidden": 4096}),
    ("gemma2 gemma3", {"heads": 8}),
    ("falcon", {"multi_query": True}),
    ("dbrx deepseek_v4", {"key_heads": 1}),
    ("ernie4_5 gemma3n glm glm4 glm4v paddleocr_vl qwen3_5_moe qwen3_next starcoder2", {"key_heads": 2}),
    ("ernie4_5_moe ernie4_5_vl_moe gemma2 gemma3 gemma4 mellum mimo_v2_flash vaultgemma", {"key_heads": 4}),
    ("qwen2_5_omni qwen3_5 qwen3_moe qwen3_omni_moe smollm3", {"key_heads": 4}),
    ("bitnet", {"key_heads": 5}),
    ("bamba cwm emu3_text_model falcon_h1 glm4_moe glm4v_moe glm_ocr gpt_oss hy_v3 laguna lfm2", {"key_heads": 8}),
    ("lfm2_moe llama4 minimax minimax_m2 ministral ministral3 mistral mixtral mllama_text_model", {"key_heads": 8}),
    ("molmo2 phi4_multimodal phimoe qwen2_5_vl qwen2_vl seed_oss solar_open step3p5", {"key_heads": 8}),
    ("gemma jetmoe qwen2_moe qwen3_vl_moe", {"key_heads": 16}),
    ("mimo_v2_flash", {"sliding_key_heads_factor": 2}),
    # Columns
    ("gpt_oss", {"head_dim": 64}),
    ("afmoe cohere2_moe cwm ernie4_5 glm glm4 helium hy_v3 internlm3 jetmoe laguna llama4 mellum", {"head_dim": 128}),
    ("minimax_m2 ministral3 molmo2 paddleocr_vl qwen3 qwen3_vl seed_oss solar_open step3p5", {"head_dim": 128}),
    ("mimo_v2_flash", {"head_dim": 192, "fraction": 0.334}),
    ("gemma gemma2 gemma3 gemma3n gemma4 qwen3_5 qwen3_5_moe qwen3_next vaultgemma", {"head_dim": 256}),
    ("gemma4", {"global_head_dim": 512}),
    ("codegen gptj", {"rotary_dim": 64}),
    ("bamba chatglm glm glm4 glm4_moe glm4v_moe nemotron persimmon phi recurrent_gemma", {"fraction": 0.5}),
    ("gpt_neox qwen3_5 qwen3_5_moe qwen3_next stablelm", {"fraction": 0.25}),
    # Latent attention, and the indexer of sparse attention
    ("deepseek_v2 deepseek_v3 deepseek_v32", {"qk_rope_head_dim": 64, "qk_nope_head_dim": 128, "kv_lora_rank": 512}),
    ("deepseek_v32", {"indexer_mode": "half", "indexer_part": "first"}),
    ("glm_moe_dsa", {"indexer_mode": "interleave", "indexer_part": "first"}),
    ("deepseek_v4 hy_v4", {"indexer_mode": "interleave", "indexer_part": "last"}),
    # Positions on several axes
    ("paddleocr_vl qwen2_5_omni qwen2_5_vl qwen2_vl", {"mrope_section": [16, 24, 24], "mrope_interleaved": False}),
    ("glm4v glm4v_moe glm_ocr", {"mrope_section": [8, 12, 12], "mrope_interleaved": False}),
    ("qwen3_omni_moe qwen3_vl qwen3_vl_moe", {"mrope_section": [24, 20, 20], "mrope_interleaved": True}),
    ("qwen3_5 qwen3_5_moe", {"mrope_section": [11, 11, 10], "mrope_interleaved": True}),
]


def implied_by(model_type: str) -> dict[str, Any]:
    """Nothing, for a type that is not known."""
    name = model_type.lower().removesuffix("_text")
    implied: dict[str, Any] = {}
    for types, settings in _IMPLIED:
        if name in types.split():
            implied |= settings
    return implied
