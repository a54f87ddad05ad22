# Where kernels split their work: tokens around the core count, a core's later tiles, and counts that no tile divides.
# `fit` is the number of tokens that one core holds in its UB at a time.
defaults: {rules_decide: true, valid_only: true, B: 1, N: 2, D: 64}
anchors:
  - &v1-paths {dtype: [float16, bfloat16, float32], layout: [BSND, SBND, BNSD, TND]}
  - &v2-paths {<<: *v1-paths, mode: [half, interleave, quarter]}
  - &rpe-paths {<<: *v1-paths, mode: [half, interleave, quarter, interleave-half]}
  - &dtypes [float16, bfloat16, float32]
  - &classic [310p, a2, a3, kirin]
  - &around-cores  # with one core, the first few are no edges
    cores-1: {S: cores - 1, where: cores > 2}
    cores: {S: cores}
    cores+1: {S: cores + 1, where: cores > 2}
    2xcores-1: {S: 2 * cores - 1, where: cores > 2}
    2xcores: {S: 2 * cores}
    2xcores+1: {S: 2 * cores + 1}
  - &splits
    B-divides: {B: cores, S: 3, where: cores > 2}
    S-divides: {B: 4, S: cores}
    neither: {B: cores // 2 + 5, S: 5}
    decode: {B: cores + 5, S: 1}
  - &heads [{from: 4, to: 18}, 23, 24, 28, 31, 32, 33, 40, 47, 48, 49]

cases:
  - {name: cores, op: apply_v2, Nk: 1, matrix: {<<: *v2-paths, tokens: *around-cores}}
  - {name: cores, op: apply_v1, Nk: 1, matrix: {<<: *v1-paths, tokens: *around-cores}}
  - {name: cores, op: rpe, D: 32, matrix: {<<: *rpe-paths, tokens: *around-cores}}
  - {name: rows, op: rpe, N: 1, D: 96, matrix: {dtype: *dtypes, mode: [half, interleave], tokens: *around-cores}}
  - {name: split, op: apply_v2, Nk: 1, matrix: {<<: *v2-paths, batches: *splits}}
  - {name: split, op: apply_v1, Nk: 1, matrix: {<<: *v1-paths, batches: *splits}}
  - {name: split, op: rpe, D: 32, matrix: {<<: *rpe-paths, layout: [BSND, SBND, BNSD], batches: *splits}}
  - name: token-count  # a rewritten kernel has other edges
    op: [apply_v2, apply_v1, rpe]
    N: 1
    matrix: {dtype: *dtypes, S: [{from: 7, to: 9}, 15, 16, 17, 31, 32, 33, 40, 41, 63, 65, 127, 128, 129, 512, 1024, 1025]}

  - {name: heads, op: [apply_v2, apply_v1], S: 3, Nk: 1, matrix: {dtype: *dtypes, N: *heads}}
  - {name: key-heads, op: [apply_v2, apply_v1], layout: TND, S: 3, matrix: {dtype: *dtypes, Nk: *heads}}
  - {name: heads, op: rpe, S: 3, matrix: {dtype: *dtypes, mode: [half, interleave], N: *heads}}
  - {name: odd-heads, op: apply_v2, S: 2, matrix: {<<: *v2-paths, heads: &odd {37+11: {N: 37, Nk: 11}, 67+19: {N: 67, Nk: 19}}}}
  - {name: odd-heads, op: apply_v1, S: 2, matrix: {<<: *v1-paths, heads: *odd}}
  - {name: odd-heads, op: rpe, B: 2, S: 3, matrix: {<<: *rpe-paths, N: [37, 67]}}

  - name: tiles
    op: [apply_v2, apply_v1]
    chips: *classic
    matrix: {dtype: *dtypes, S: [cores * fit, cores * fit + 1, cores * (2 * fit + 1)]}
    pairwise:
      heads: {few: {N: 2, Nk: 1}, many: {N: 19, Nk: 4}}
      layout: [BSND, TND]
      width: {D64: {D: 64}, D128: {D: 128}, partial: {D: 128, L: 64}}
  - name: tiles-in-views
    op: [apply_v2, apply_v1]
    chips: *classic
    B: 2
    S: cores * (fit + 1) // 2 + 1
    matrix: {dtype: *dtypes}
    pairwise:
      view: [fused, window, transposed, expanded]
      shape: {D64: {N: 32, Nk: 8, layout: TND}, partial: {N: 7, Nk: 9, D: 128, L: 64}}
  # These are the largest cases of the suite, so each layout brings other features along.
  - name: tiles-950
    op: apply_v2
    chips: 950
    <<: &past-a-tile {B: 3, S: cores * (ub // (5 * N * L * itemsize) + 1) // 3 + 1, N: 13, Nk: 2}
    matrix:
      dtype: *dtypes
      mode: [half, interleave, quarter]
      setting: &apply-settings
        BSND: {}
        SBND-partial: {layout: SBND, D: 72, L: 56, table: S, view: query+key.transposed}
        BNSD-offset: {layout: BNSD, D: 128, N: 32, Nk: 8, table: S, view: offset}
        TND-fused: {layout: TND, D: 192, L: 160, N: 7, Nk: 1, view: [fused, cos+sin.padded]}
  - {name: tiles-950, op: apply_v1, chips: 950, <<: *past-a-tile, matrix: {dtype: *dtypes, setting: *apply-settings}}
  - name: tiles
    op: rpe
    B: 2
    S: cores * (ub // (5 * N * D * itemsize) + 1) // 2 + 1
    N: 11
    matrix:
      dtype: *dtypes
      mode: [half, interleave, quarter, interleave-half]
      setting:
        BSND: {}
        SBND-offset: {layout: SBND, N: 3, D: 128, view: offset}
        BNSD-transposed: {layout: BNSD, N: 8, D: 96, view: x.transposed}
        TND-padded: {layout: TND, N: 33, D: 32, view: padded}
  - name: tiles-in-pattern
    op: rpe
    chips: [a2, a3, 950]
    B: 2
    S: cores * (ub // (5 * N * D * itemsize) + 1) // 2 + 1
    matrix:
      dtype: *dtypes
      setting:
        BS1D: {table: BS, N: 17, D: 264, view: padded}
        BSND: {table: BSN, N: 4, D: 84}
  - name: third-tile
    op: [apply_v2, rpe]
    S: cores * (2 * ub // (5 * N * D * itemsize) + 2)
    N: 16
    D: 128
    matrix: {dtype: [bfloat16, float32], mode: [interleave, quarter]}
  - name: row-loops  # rows in one loop of the classic kernel, on every core
    op: rpe
    N: 1
    matrix:
      dtype: *dtypes
      loop:
        D64: {D: 64, N: 1, S: (63 if itemsize == 2 else 94) * cores}
        D64+1: {D: 64, S: (63 if itemsize == 2 else 94) * cores + 1}
        D128: {D: 128, S: (31 if itemsize == 2 else 47) * cores}
        D128+1: {D: 128, S: (31 if itemsize == 2 else 47) * cores + 1}
        D894: {D: 894, S: (4 if itemsize == 2 else 6) * cores}
        D894+1: {D: 894, S: (4 if itemsize == 2 else 6) * cores + 1}
  - name: row-loops-in-pattern
    op: rpe
    chips: *classic
    B: 2
    S: 50 * cores + 1
    matrix: {dtype: *dtypes, layout: [BSND, SBND, BNSD], table: [BS, BSN]}
  - name: fast-path
    op: rpe
    N: 32
    D: 128
    matrix: {dtype: *dtypes, S: [1, 16, 79, 80, 81, 96, 97, 120, 121]}
  - name: interleave-split
    op: rpe
    mode: interleave
    B: 2
    S: 3
    D: 128
    matrix: {dtype: *dtypes, layout: [BSND, BNSD], N: [38, 39, 54, 55, 69, 70, 95, 96, 97]}

  # Thousands of tokens, each with its own angles. One copy on 950 moves at most 4,095 blocks.
  - {name: thousands, op: apply_v2, S: 4099, N: 1, matrix: {<<: *v2-paths, layout: [BSND, TND], mode: [half]}}
  - {name: thousands, op: apply_v1, S: 4099, N: 1, matrix: {<<: *v1-paths, layout: [BSND, TND]}}
  - {name: thousands, op: rpe, S: 4099, N: 1, D: 32, matrix: {<<: *rpe-paths, layout: [BSND, TND]}}
  - {name: thousands-950, op: apply_v2, chips: 950, B: 2, S: 4099, Nk: 1, D: 8, L: 4, matrix: *v2-paths}
  - {name: copy-blocks, op: [apply_v2, apply_v1, rpe], N: 1, D: 16, matrix: {dtype: *dtypes, S: [4095, 4096, 4097]}}
  - name: thousands-in-views
    op: [apply_v2, apply_v1]
    B: 2
    S: 1031
    Nk: 1
    matrix:
      dtype: *dtypes
      mix:
        fused: {view: fused}
        padded: {view: padded, layout: TND}
        partial: {D: 128, L: 64}
        partial-fused: {D: 128, L: 64, view: [fused, packed], layout: TND}
  - name: thousands-in-views
    op: rpe
    B: 2
    S: 1031
    matrix: {dtype: *dtypes, mode: [half, interleave], view: [x.transposed, padded]}
