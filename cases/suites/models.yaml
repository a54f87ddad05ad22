# The heads of real models, named by their shapes: query heads, key heads, D, and L where it is smaller.
# Each is tried on one token, a batch of single tokens, and a prompt. Where a chip lacks the shape, it is left out.
defaults: {rules_decide: true, valid_only: true}
anchors:
  - &dtypes [float16, bfloat16, float32]
  - &phases
    decode: {B: 1, S: 1}
    batch: {B: 8, S: 1, layout: TND}
    prompt: {B: 1, S: 23}
  - &half
    q32-k8-d128: {N: 32, Nk: 8, D: 128}
    q64-k8-d128: {N: 64, Nk: 8, D: 128}
    q128-k8-d128: {N: 128, Nk: 8, D: 128}
    q32-k32-d128: {N: 32, Nk: 32, D: 128}
    q28-k4-d128: {N: 28, Nk: 4, D: 128}
    q32-k8-d64: {N: 32, Nk: 8, D: 64}
    q14-k2-d64: {N: 14, Nk: 2, D: 64}
    q71-k1-d64: {N: 71, Nk: 1, D: 64}
    q16-k16-d72: {N: 16, Nk: 16, D: 72}
    q16-k16-d80: {N: 16, Nk: 16, D: 80}
    q32-k32-d96: {N: 32, Nk: 32, D: 96}
    q16-k8-d256: {N: 16, Nk: 8, D: 256}
    q32-k32-d80-l32: {N: 32, Nk: 32, D: 80, L: 32}
    q24-k8-d128-l96: {N: 24, Nk: 8, D: 128, L: 96}
    q64-k64-d96-l24: {N: 64, Nk: 64, D: 96, L: 24}
  - &interleaved
    q128-k1-d64-of-192: {N: 128, Nk: 1, D: 64, view: query.tail}
    q32-k2-d128-l64: {N: 32, Nk: 2, D: 128, L: 64}
    q16-k16-d256-l64: {N: 16, Nk: 16, D: 256, L: 64}
    q24-k24-d128: {N: 24, Nk: 24, D: 128}
    q40-k40-d128: {N: 40, Nk: 40, D: 128}
  - &rpe
    n32-d128: {N: 32, D: 128, B: 2}
    n64-d128: {N: 64, D: 128}
    n28-d128: {N: 28, D: 128}
    n14-d64: {N: 14, D: 64}
    n71-d64: {N: 71, D: 64}
    n16-d72: {N: 16, D: 72}
    n16-d80: {N: 16, D: 80}
    n32-d96: {N: 32, D: 96}
    n16-d256: {N: 16, D: 256}
    n32-d128-interleave: {N: 32, D: 128, mode: interleave}
    n24-d128-interleave: {N: 24, D: 128, mode: interleave}
    n40-d128-interleave: {N: 40, D: 128, mode: interleave}
    n128-d64-of-192-interleave: {N: 128, D: 64, view: x.tail, mode: interleave}
    n128-d64-of-192-interleave-half: {N: 128, D: 64, view: x.tail, mode: interleave-half}

cases:
  - {name: model, op: [apply_v2, apply_v1], matrix: {shape: *half, dtype: *dtypes, phase: *phases}}
  - {name: interleaved-model, op: apply_v2, mode: interleave, matrix: {shape: *interleaved, dtype: *dtypes, phase: *phases}}
  - {name: model, op: rpe, matrix: {phase: *phases, shape: *rpe, dtype: *dtypes}}

  - name: long-prompt
    op: [apply_v2, apply_v1]
    suite: full
    data: rotation
    S: 2048
    matrix: {shape: *half, dtype: *dtypes}
  - name: long-interleaved-prompt
    op: apply_v2
    suite: full
    data: rotation
    mode: interleave
    S: 2048
    matrix: {shape: *interleaved, dtype: *dtypes}
  - {name: long-prompt, op: rpe, suite: full, data: rotation, S: 2048, matrix: {shape: *rpe, dtype: *dtypes, layout: [BSND, BNSD]}}
