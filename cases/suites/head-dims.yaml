# D and L: aligned to 32 bytes or not, around a register's 64 values, and up to each limit. sweeps.yaml has every D.
defaults: {rules_decide: true, valid_only: true, B: 2, S: 3, N: 2}
anchors:
  - &v1-paths {dtype: [float16, bfloat16, float32], layout: [BSND, SBND, BNSD, TND]}
  - &v2-paths {<<: *v1-paths, mode: [half, interleave, quarter]}
  - &rpe-paths {<<: *v1-paths, mode: [half, interleave, quarter, interleave-half]}
  - &dtypes [float16, bfloat16, float32]
  - &sweep [{from: 2, to: 68, step: 2}, 72, 80, 88, 96, 100, 112, 120, 124, 126, 128, 130, 132, 144, 160, 192,
            252, 254, 256, 258, 260, 320, 384, 510, 512, 514, 516, 640, 768, 892, 894, 896, 1000, 1020, 1022, 1024]
  - &edges [2, 4, 6, 36, 80, 96, 130, 192, 260, 1024]
  - &other-layouts [SBND, BNSD, TND]
  - &partial
    2-of-4: {D: 4, L: 2}
    4-of-64: {D: 64, L: 4}
    32-of-64: {D: 64, L: 32}
    32-of-80: {D: 80, L: 32}
    24-of-96: {D: 96, L: 24}
    96-of-128: {D: 128, L: 96}
    124-of-128: {D: 128, L: 124}
    6-of-130: {D: 130, L: 6}
    64-of-256: {D: 256, L: 64}
    516-of-1024: {D: 1024, L: 516}

cases:
  - {name: D, op: apply_v2, chips: 950, Nk: 1, matrix: {dtype: *dtypes, mode: [half, interleave, quarter], D: *sweep}}
  - {name: D, op: apply_v1, chips: 950, Nk: 1, matrix: {dtype: *dtypes, D: *sweep}}
  - {name: D, op: rpe, matrix: {dtype: *dtypes, mode: [half, interleave, quarter, interleave-half], D: *sweep}}
  - {name: D-in-layout, op: apply_v2, chips: 950, Nk: 1, matrix: {<<: *v2-paths, layout: *other-layouts, D: *edges}}
  - {name: D-in-layout, op: apply_v1, chips: 950, Nk: 1, matrix: {<<: *v1-paths, layout: *other-layouts, D: *edges}}
  - {name: D-in-layout, op: rpe, S: 5, matrix: {<<: *rpe-paths, layout: *other-layouts, D: *edges}}
  - name: D-in-pattern  # the classic kernel has one path for each table, aligned or not
    op: rpe
    B: 3
    S: 4
    matrix:
      dtype: *dtypes
      table: [BS, BN, BSN]
      D: [2, 14, 18, 30, 32, 34, 48, 80, 96, 894]
  - {name: partial, op: apply_v2, chips: 950, Nk: 1, matrix: {<<: *v2-paths, width: *partial}}
  - {name: partial, op: apply_v1, chips: 950, Nk: 1, matrix: {<<: *v1-paths, width: *partial}}
  - name: partial-heads
    op: [apply_v2, apply_v1]
    D: 128
    L: 64
    matrix: {dtype: *dtypes, layout: [BSND, TND], Nk: [1, 2, 8], N: [1, 8]}
  - name: D-on-many-cores
    op: [apply_v2, rpe]
    B: 1
    S: 2 * cores + 1
    matrix: {dtype: *dtypes, mode: [half, interleave, quarter], D: [6, 12, 72, 96, 260, 892]}
  - {name: D-on-many-cores, op: apply_v1, B: 1, S: 2 * cores + 1, matrix: {dtype: *dtypes, D: [6, 72, 96, 260, 892]}}
  - name: D-on-one-token
    op: [apply_v2, rpe]
    B: 1
    S: 1
    N: 3
    matrix: {dtype: *dtypes, mode: [half, interleave, quarter], D: [6, 12, 96, 260]}
