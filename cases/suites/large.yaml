# Large tensors: the shapes of a public benchmark of Apply, 555 million elements in all, and many tiles on every core.
defaults: {rules_decide: true, suite: full, valid_only: true}
anchors:
  - &dtypes [float16, bfloat16, float32]
  - &benchmark
    float16-BSND-half-16x512x16x128: {dtype: float16, layout: BSND, mode: half, B: 16, S: 512, N: 16, D: 128}
    float32-BSND-half-7x1021x31x64: {dtype: float32, layout: BSND, mode: half, B: 7, S: 1021, N: 31, D: 64}
    bfloat16-BSND-half-31x251x7x128: {dtype: bfloat16, layout: BSND, mode: half, B: 31, S: 251, N: 7, D: 128}
    float16-BNSD-half-15x511x16x128: {dtype: float16, layout: BNSD, mode: half, B: 15, S: 511, N: 16, D: 128}
    float32-BSND-interleave-8x2048x16x128: {dtype: float32, layout: BSND, mode: interleave, B: 8, S: 2048, N: 16, D: 128}
    bfloat16-BNSD-interleave-17x1021x15x64: {dtype: bfloat16, layout: BNSD, mode: interleave, B: 17, S: 1021, N: 15, D: 64}
    float16-BSND-half-13x511x13x128: {dtype: float16, layout: BSND, mode: half, B: 13, S: 511, N: 13, D: 128}
    float32-BSND-half-7x1009x7x128: {dtype: float32, layout: BSND, mode: half, B: 7, S: 1009, N: 7, D: 128}
    bfloat16-BNSD-half-257x17x17x128: {dtype: bfloat16, layout: BNSD, mode: half, B: 257, S: 17, N: 17, D: 128}
    float16-BSND-interleave-11x503x11x128: {dtype: float16, layout: BSND, mode: interleave, B: 11, S: 503, N: 11, D: 128}
    float32-BSND-half-19x1023x19x64: {dtype: float32, layout: BSND, mode: half, B: 19, S: 1023, N: 19, D: 64}
    bfloat16-BNSD-interleave-4001x3x3x64: {dtype: bfloat16, layout: BNSD, mode: interleave, B: 4001, S: 3, N: 3, D: 64}
    float16-BSND-half-1x500001x1x64: {dtype: float16, layout: BSND, mode: half, B: 1, S: 500001, N: 1, D: 64}
    float32-BSND-half-3x13x17x128: {dtype: float32, layout: BSND, mode: half, B: 3, S: 13, N: 17, D: 128}
    bfloat16-BNSD-half-509x4x4x128: {dtype: bfloat16, layout: BNSD, mode: half, B: 509, S: 4, N: 4, D: 128}
    float16-BSND-half-16x61x16x128: {dtype: float16, layout: BSND, mode: half, B: 16, S: 61, N: 16, D: 128}
    float32-BNSD-interleave-1023x31x31x64: {dtype: float32, layout: BNSD, mode: interleave, B: 1023, S: 31, N: 31, D: 64}
    bfloat16-BSND-half-8x255x8x128: {dtype: bfloat16, layout: BSND, mode: half, B: 8, S: 255, N: 8, D: 128}
    float16-BNSD-half-127x4x4x128: {dtype: float16, layout: BNSD, mode: half, B: 127, S: 4, N: 4, D: 128}
    float32-BSND-interleave-7x2047x7x128: {dtype: float32, layout: BSND, mode: interleave, B: 7, S: 2047, N: 7, D: 128}

cases:
  - {name: bulk, op: [apply_v2, rpe], table: S, matrix: {shape: *benchmark}}
  - {name: bulk-batched, op: apply_v2, table: BS, chips: [310p, a2, a3, kirin], matrix: {shape: *benchmark}, where: B > 1}
  - name: many-tiles
    op: [apply_v2, apply_v1]
    B: 3
    S: 2731
    N: 28
    Nk: 4
    D: 128
    repeat: 2
    matrix: {dtype: *dtypes, layout: [BSND, TND], L: [64, 128], view: [dense, fused]}
  - name: many-tiles-in-mode
    op: apply_v2
    B: 3
    S: 2731
    N: 14
    Nk: 2
    D: 96
    matrix: {dtype: *dtypes, layout: [BSND, SBND, BNSD, TND], mode: [half, interleave, quarter], L: [24, 96]}
  - name: many-tiles
    op: rpe
    B: 3
    S: 2731
    N: 14
    D: 96
    matrix:
      dtype: *dtypes
      layout: [BSND, SBND, BNSD, TND]
      mode: [half, interleave, quarter, interleave-half]
      tables: {shared: {}, full: {table: BSN, view: x.padded}}
  - name: much-data  # rare values, by the million
    op: [apply_v2, apply_v1, rpe]
    S: 4096
    N: 8
    D: 128
    matrix: {dtype: *dtypes, data: [wide, rotation, cancel, ties, subnormal, overflow, nonfinite]}
