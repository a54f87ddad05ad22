# Path edges, tables, views, data, sequences and model shapes, crossed in pairs with each other and with dtype, layout
# and mode. A row that a chip rejected would take its pairs with it, so each entry holds only what its chips compute.
defaults:
  rules_decide: true
  valid_only: true
  exclude: {edge: [one, cores], view: [transposed, expanded]}  # with one position, these views may be dense
anchors:
  - &dtypes [float16, bfloat16, float32]
  - &layouts [BSND, SBND, BNSD, TND]
  - &data [uniform, normal, wide, rotation, cancel, ties, subnormal, overflow, nonfinite, zeros, index]
  - &state
    once: {}
    twice: {repeat: 2}
    moved: {sequence: [{}, {shift: 4096, draw: 1}]}
  - &edges
    one: {B: 1, S: 1}
    few: {B: 2, S: 3}
    cores-1: {B: 1, S: "max(cores - 1, 4)"}
    cores: {B: cores, S: 1}
    cores+1: {B: 1, S: cores + 1}
    2xcores+1: {B: 1, S: 2 * cores + 1}
    next-tile: {B: 2, S: cores * (ub // (20 * N * D) + 1) // 2 + 1}
  - &apply-views [dense, query.tail, key.padded, cos.tokens, sin.columns, fused, transposed, offset, expanded, window]
  - &rpe-views [dense, x.tail, x.heads, cos.tokens, sin.columns, transposed, offset, expanded, window]
  - &apply
    edge: *edges
    view: *apply-views
    data: *data
    state: *state
    model:
      q8-k1-d128: {N: 8, Nk: 1, D: 128}
      q14-k2-d64: {N: 14, Nk: 2, D: 64}
      q4-k4-d128: {N: 4, Nk: 4, D: 128}
      q8-k2-d128-l64: {N: 8, Nk: 2, D: 128, L: 64}
    layout: [BSND, TND]
  - &apply-950
    edge: *edges
    view: *apply-views
    data: *data
    state: *state
    model:
      q8-k1-d128: {N: 8, Nk: 1, D: 128}
      q14-k2-d64: {N: 14, Nk: 2, D: 64}
      q4-k4-d72: {N: 4, Nk: 4, D: 72}
      q8-k2-d96-l24: {N: 8, Nk: 2, D: 96, L: 24}
      q2-k1-d256-l64: {N: 2, Nk: 1, D: 256, L: 64}
    tables: {batched: {table: BS}, shared: {table: S}}
    dtype: *dtypes
    layout: *layouts
  - &rpe
    edge: *edges
    view: *rpe-views
    data: *data
    state: *state
    model: {n8-d128: {N: 8, D: 128}, n14-d64: {N: 14, D: 64}, n4-d96: {N: 4, D: 96}}
    table: [S, BS, BSN]
    layout: *layouts
  - &rpe-models {n8-d128: {N: 8, D: 128}, n14-d64: {N: 14, D: 64}, n4-d72: {N: 4, D: 72}, n2-d256: {N: 2, D: 256}}

cases:
  - {name: crossed, op: [apply_v2, apply_v1], chips: [a2, a3], pairwise: {<<: *apply, dtype: *dtypes}}
  - {name: crossed-310p, op: [apply_v2, apply_v1], chips: [310p, kirin], pairwise: {<<: *apply, dtype: [float16, float32]}}
  - {name: crossed-950, op: apply_v2, chips: 950, pairwise: {<<: *apply-950, mode: [half, interleave, quarter]}}
  - {name: crossed-950, op: apply_v1, chips: 950, pairwise: *apply-950}

  - {name: crossed-310p, op: rpe, chips: 310p, pairwise: {<<: *rpe, dtype: [float16, float32]}}
  - name: crossed
    op: rpe
    chips: [a2, a3]
    matrix: {mode: [half, interleave]}
    pairwise: {<<: *rpe, model: *rpe-models, dtype: *dtypes}
  - name: crossed-950
    op: rpe
    chips: 950
    pairwise:
      <<: *rpe
      model: *rpe-models
      table: [none, B, S, N, BS, BN, SN, BSN]
      dtype: *dtypes
      mode: [half, interleave, quarter, interleave-half]
