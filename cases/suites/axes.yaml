# Axis mix-ups: B, S and N all different, all equal and each of them 1, under every pattern of table.
defaults: {rules_decide: true, valid_only: true, D: 64}
anchors:
  - &v1-paths {dtype: [float16, bfloat16, float32], layout: [BSND, SBND, BNSD, TND]}
  - &v2-paths {<<: *v1-paths, mode: [half, interleave, quarter]}
  - &rpe-paths {<<: *v1-paths, mode: [half, interleave, quarter, interleave-half]}
  - &apply-shapes
    rising: {B: 2, S: 3, N: 5, Nk: 7}
    falling: {B: 7, S: 5, N: 3, Nk: 2}
    equal: {B: 3, S: 3, N: 3, Nk: 3}
    one-batch: {B: 1, S: 5, N: 4, Nk: 2}
    one-position: {B: 7, S: 1, N: 4, Nk: 2}
    one-head: {B: 2, S: 5, N: 1, Nk: 1}
    one-query-head: {B: 3, S: 2, N: 1, Nk: 4}
    one-key-head: {B: 4, S: 4, N: 8, Nk: 1}
    one-token: {B: 1, S: 1, N: 6, Nk: 3}
    one-row: {B: 1, S: 1, N: 1, Nk: 1}
    like-D: {B: 1, S: 64, N: 2, Nk: 2}
  - &shared-shapes
    rising: {B: 2, S: 3, N: 5, Nk: 7}
    equal: {B: 3, S: 3, N: 3, Nk: 3}
    one-position: {B: 7, S: 1, N: 4, Nk: 2}
    one-head: {B: 2, S: 5, N: 1, Nk: 1}
  # RPE takes no layout, so these patterns over every order of sizes are all layouts at once.
  - &patterns
    111D: {table: none}
    B11D: {table: B, where: B > 1}
    1S1D: {table: S, where: S > 1}
    11ND: {table: N, where: N > 1}
    BS1D: {table: BS, where: B > 1 and S > 1}
    B1ND: {table: BN, where: B > 1 and N > 1}
    1SND: {table: SN, where: S > 1 and N > 1}
    BSND: {table: BSN, where: B > 1 and S > 1 and N > 1}
  - &rpe-modes {dtype: [float16, bfloat16, float32], mode: [half, interleave, quarter, interleave-half]}

cases:
  - {name: axes, op: apply_v2, matrix: {<<: *v2-paths, shape: *apply-shapes}}
  - {name: axes, op: apply_v1, matrix: {<<: *v1-paths, shape: *apply-shapes}}
  - {name: shared-table, op: apply_v2, table: S, matrix: {<<: *v2-paths, layout: [BSND, SBND, BNSD], shape: *shared-shapes}}
  - {name: shared-table, op: apply_v1, table: S, matrix: {<<: *v1-paths, layout: [BSND, SBND, BNSD], shape: *shared-shapes}}
  - name: shared-table-support  # the classic chips must refuse one table for several batches
    op: [apply_v2, apply_v1]
    valid_only: false
    table: S
    B: 4
    N: 2
    matrix: {dtype: [float16, float32], S: [1, 6]}

  - name: broadcast
    op: rpe
    matrix:
      <<: *rpe-modes
      shape:
        2x3x5: {B: 2, S: 3, N: 5}
        5x3x2: {B: 5, S: 3, N: 2}
        3x3x3: {B: 3, S: 3, N: 3}
        1x5x3: {B: 1, S: 5, N: 3}
        5x1x3: {B: 5, S: 1, N: 3}
        3x5x1: {B: 3, S: 5, N: 1}
        1x1x3: {B: 1, S: 1, N: 3}
        1x3x1: {B: 1, S: 3, N: 1}
        3x1x1: {B: 3, S: 1, N: 1}
        1x1x1: {B: 1, S: 1, N: 1}
      pattern: *patterns
  - name: broadcast-wider
    op: rpe
    matrix:
      <<: *rpe-modes
      shape:
        unaligned: {B: 3, S: 4, N: 2, D: 84}
        many-batches: {B: cores + 1, S: 2, N: 3, D: 32}
        many-positions: {B: 2, S: cores + 2, N: 3, D: 128}
        many-heads: {B: 2, S: 3, N: cores + 3, D: 96}
      pattern: *patterns
  - name: broadcast-tnd
    op: rpe
    layout: TND
    matrix:
      <<: *rpe-modes
      shape:
        T1D: {S: 7, N: 3}
        TND: {S: 7, N: 3, table: SN}
        1ND: {S: 7, N: 3, table: N}
        11D: {S: 7, N: 3, table: none}
        equal: {S: 4, N: 4}
        one-token: {S: 1, N: 3}
        one-token-of-heads: {S: 1, N: 3, table: N}
        one-head: {S: 7, N: 1}
        one-row: {S: 1, N: 1}
        many-tokens: {S: 2 * cores + 3, N: 2, D: 32, table: SN}
        unaligned: {S: 5, N: 3, D: 20, table: SN}
  - name: lower-rank-table
    op: rpe
    x: [2, 5, 3, 64]
    matrix: {<<: *rpe-modes, cos: [[64], [3, 64], [5, 1, 64], [5, 3, 64]]}
  - {name: lower-rank-table-tnd, op: rpe, suite: smoke, dtype: float16, x: [5, 3, 64], matrix: {cos: [[64], [3, 64]]}}
