# Three features at once, mostly for the operators outside the core, since the core's own files hold such cases.
op: [rpe_v2, rpe_grad, apply_grad, cache_v1, cache_v2, interleave, partial, partial_grad]
defaults: {rules_decide: true, valid_only: true, path: supported, B: 2, S: 5, N: 3}

cases:
  - name: crossing-cores  # each axis may be the one that the cores share out
    N: 2
    matrix:
      layout: all
      dtype: all
      count:
        batches: {B: cores, S: 2}
        positions: {B: 1, S: cores}
        one-idle: {B: 1, S: 2 * cores - 1}
  - {name: crossing-cores-padded, B: 1, S: cores + 1, D: 50, matrix: {dtype: all, mode: all}}
  - {name: crossing-equal-axes, S: 3, B: 3, table: BS, matrix: {dtype: all, layout: all}}
  - {name: crossing-shared-table, table: S, matrix: {layout: all}}
  - {name: crossing-usual-heads, B: 1, S: 3, N: 32, matrix: {mode: all, variant: all}}
  - {name: crossing-batches-of-heads, S: 16, N: 40, D: 64, matrix: {layout: all}}
  - {name: crossing-wide, matrix: {dtype: all, D: [894, 1024]}}

  - {name: crossing-view-and-table, table: BS, matrix: {layout: all, view: [each.padded]}}
  - {name: crossing-view-and-tokens, B: 1, S: 1031, N: 1, D: 64, matrix: {dtype: all, variant: all, view: [padded]}}
  - {name: crossing-fused-and-tokens, B: 1, S: 2 * cores + 1, view: fused, matrix: {variant: all}}
  - {name: crossing-far-view, op: rpe_v2, view: x.far, matrix: {variant: all}}
  - {name: crossing-view-and-width, D: 24, matrix: {dtype: all, view: [padded, transposed]}}

  - {name: crossing-second-tile, B: 1, S: 9 * cores, N: 32, dtype: bfloat16, matrix: {layout: all}}
  - {name: crossing-255-rows, B: 1, S: 255 * cores, N: 1, D: 64, matrix: {dtype: [float16, float32]}}
  - {name: crossing-255-rows, op: [apply_v2, apply_v1, rpe], B: 1, S: 255 * cores, N: 1, D: 64, dtype: float32}
  - {name: crossing-large-axes, op: [apply_v2, apply_v1, rpe], B: 17, S: 18, N: 17, D: 64, dtype: float16, layout: BSND}
  - {name: crossing-many-tokens, op: [apply_v2, apply_v1], B: 1, S: 131073, N: 1, D: 64, dtype: bfloat16}
  - {name: crossing-batches-and-positions, op: [apply_v2, apply_v1], B: 49, S: 50, N: 1, D: 64, dtype: float32, layout: BSND}
  - {name: crossing-256-heads, B: 1, S: cores, N: 256, D: 64, matrix: {variant: all}}
  - {name: crossing-repeat, B: 1, S: cores + 3, N: 2, dtype: float32, repeat: 3, matrix: {layout: all}}
  - {name: crossing-repeat-optional, repeat: 3, matrix: {each: [{format: NCHW}]}}

  - name: crossing-change
    op: [rpe_v2, rpe_grad]
    matrix:
      dtype: all
      what:
        mode: {sequence: [{mode: half}, {mode: interleave}, {mode: half}]}
        layout: {sequence: [{layout: BSND}, {layout: TND}, {layout: BNSD}, {layout: BSND}]}
  - {name: crossing-change, op: apply_grad, sequence: [{layout: BSND}, {layout: TND}, {layout: SBND}], matrix: {dtype: all}}
  - name: crossing-wrong-table
    op: [rpe_v2, rpe_grad, apply_grad, interleave, partial, partial_grad]
    valid_only: false
    expect: reject
    matrix:
      dtype: all
      mistake:
        longer-sin: {sin: {S: 6}}
        narrower-sin: {sin: {D: 16}}
        longer-tables: {cos: {S: 6}}
  - {name: crossing-wrong-sin, op: [rpe_v2, rpe_grad, apply_grad], valid_only: false, expect: reject, dtype: bfloat16, sin: {S: 6}, matrix: {layout: all, variant: all}}
  - {name: crossing-wrong-table-tnd, op: apply_grad, valid_only: false, expect: reject, layout: TND, cos: {S: 6}}
  - {name: crossing-wrong-width, op: [rpe_v2, rpe_grad], valid_only: false, expect: reject, mode: quarter, D: 62}

  - name: crossing-long-sum  # Atlas chips need not take these, but must be right if they do
    op: rpe_grad
    chips: [a2, a3]
    data: exact-sum
    table: none
    variant: with-x
    B: 1
    N: 1
    D: 8
    matrix: {dtype: all, S: [10007, 65537]}
  - name: crossing-sizes  # 950 may take other widths than 64
    op: interleave
    dtype: bfloat16
    matrix:
      size:
        three-large-axes: {B: 17, S: 18, N: 17}
        many-tokens: {B: 1, S: 131073, N: 1}
        many-batches: {B: 65537, S: 1, N: 1}
        D130: {D: 130}
        D50: {S: 256, D: 50}
        wide: {B: 1, S: 2 * cores + 1, N: 33, D: 640}
  - {name: crossing-too-wide, op: interleave, chips: [a2, a3], valid_only: false, expect: reject, D: 1056}
  - name: crossing-most-heads
    op: [cache_v1, cache_v2]
    B: 1
    S: cores + 1
    N: max_heads - 1
    Nk: 1
    matrix: {dtype: all}
  - {name: crossing-third-tile, op: [cache_v1, cache_v2], B: 1, S: 16 * cores, N: 32, Nk: 1, variant: interleave-plain}
  - {name: crossing-many-tokens, op: [cache_v1, cache_v2], B: 1, S: 131073, N: 1, Nk: 1, D: 32, dtype: bfloat16, variant: half-plain}
