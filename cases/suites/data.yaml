# Data recipes on every path. The other files use uniform values, with an independent one in each column of cos and sin.
defaults: {rules_decide: true, valid_only: true, B: 2, S: 5, N: 4, D: 64}
anchors:
  - &v1-paths {dtype: [float16, bfloat16, float32], layout: [BSND, SBND, BNSD, TND]}
  - &v2-paths {<<: *v1-paths, mode: [half, interleave, quarter]}
  - &rpe-paths {<<: *v1-paths, mode: [half, interleave, quarter, interleave-half]}
  - &recipes [normal, wide, rotation, cancel, ties, subnormal, overflow, nonfinite, zeros, index]
  - &tail-recipes [wide, subnormal, nonfinite, zeros]  # the unrotated tail must keep these bits too
  - &dtypes [float16, bfloat16, float32]
  - &extremes
    all-zero: {data: {constant: 0}}
    all-one: {data: constant}
    identity: {cos: {data: {constant: 1}}, sin: {data: {constant: 0}}}
    quarter-turn: {cos: {data: {constant: 0}}, sin: {data: {constant: 1}}}
    large: {data: {uniform: [-200, 200]}}
    small: {data: {uniform: [-0.001, 0.001]}}
    positive: {data: {uniform: [1, 2]}}
    finite-tables: {data: nonfinite, cos: {data: uniform}, sin: {data: uniform}}
    true-tables: {data: overflow, cos: {data: rotation}, sin: {data: rotation}}

cases:
  - {name: data, op: apply_v2, Nk: 2, matrix: {<<: *v2-paths, data: *recipes}}
  - {name: data, op: apply_v1, Nk: 2, matrix: {<<: *v1-paths, data: *recipes}}
  - {name: data, op: rpe, matrix: {<<: *rpe-paths, data: *recipes}}
  - {name: tail-data, op: apply_v2, D: 128, L: 64, matrix: {<<: *v2-paths, layout: [BSND, TND], data: *tail-recipes}}
  - {name: tail-data, op: apply_v1, D: 128, L: 64, matrix: {<<: *v1-paths, layout: [BSND, TND], data: *tail-recipes}}
  - {name: extreme-data, op: [apply_v2, apply_v1, rpe], matrix: {dtype: *dtypes, values: *extremes}}
  - name: unaligned-data  # padding lanes must not leak into the result
    op: [apply_v2, rpe]
    D: 20
    matrix: {dtype: *dtypes, mode: [half, interleave, quarter], data: [cancel, nonfinite, overflow]}
  - name: many-token-data
    op: [apply_v2, apply_v1, rpe]
    B: 1
    S: 2 * cores + 1
    N: 2
    D: 128
    matrix: {dtype: *dtypes, data: *recipes}
  - name: one-token-data
    op: [apply_v2, apply_v1, rpe]
    B: 1
    S: 1
    N: 16
    D: 128
    matrix: {dtype: *dtypes, data: *recipes}
  - name: data-in-batches  # with one batch, a shared table or a stride of 0 would change nothing
    op: [apply_v2, apply_v1, rpe]
    dtype: float32
    N: 2
    D: 64
    view: [transposed, expanded]
    repeat: 2
    matrix:
      data: *recipes
      tokens:
        cores-shared: {B: 2, S: "max(cores // 2, 2)", table: S}
        cores-batched: {B: 2, S: "max(cores // 2, 2)", table: BS}
        cores+1: {B: 1, S: cores + 1, table: S}
