# Counters that wrap: each axis around 8 and 16 bits, and addresses past 24 and 31 bits.
defaults: {rules_decide: true, valid_only: true, B: 1, S: 1, N: 1, D: 64}
anchors:
  - &v1-paths {dtype: [float16, bfloat16, float32], layout: [BSND, SBND, BNSD, TND]}
  - &v2-paths {<<: *v1-paths, mode: [half, interleave, quarter]}
  - &rpe-paths {<<: *v1-paths, mode: [half, interleave, quarter, interleave-half]}
  - &dtypes [float16, bfloat16, float32]
  - &all [apply_v2, apply_v1, rpe]
  - &past-8-bits {B: {B: 259, S: 2}, S: {B: 2, S: 258}, N: {S: 2, N: 257}}

cases:
  - {name: B-8-bits, op: *all, S: 2, table: BS, matrix: {dtype: *dtypes, B: [255, 256, 257]}}
  - {name: S-8-bits, op: *all, matrix: {dtype: *dtypes, layout: [BSND, TND], S: [255, 256, 257]}}
  - {name: N-8-bits, op: rpe, S: 3, matrix: {dtype: *dtypes, N: [255, 256, 257]}}
  - {name: N-8-bits, op: [apply_v2, apply_v1], Nk: 1, matrix: {dtype: *dtypes, N: [255, 256, 257]}}
  - {name: Nk-8-bits, op: [apply_v2, apply_v1], matrix: {dtype: *dtypes, Nk: [255, 256, 257]}}
  - {name: past-8-bits, op: apply_v2, matrix: {<<: *v2-paths, axis: *past-8-bits}, B: 3}
  - {name: past-8-bits, op: apply_v1, matrix: {<<: *v1-paths, axis: *past-8-bits}, B: 3}
  - {name: past-8-bits, op: rpe, D: 32, matrix: {<<: *rpe-paths, axis: *past-8-bits}, B: 3}

  # Narrow rows keep these cheap. The classic Apply kernels and 310p need wider ones, and get fewer cases.
  - name: past-16-bits
    op: apply_v2
    chips: 950
    D: 4
    matrix:
      dtype: *dtypes
      mode: [half, interleave, quarter]
      axis: {S: {S: 65537}, B: {B: 65537, layout: SBND}, N: {N: 65537, layout: BNSD}, T: {S: 65537, layout: TND}}
  - name: past-16-bits
    op: apply_v1
    chips: 950
    D: 4
    matrix:
      dtype: *dtypes
      axis: {S: {S: 65537, layout: BNSD}, B: {B: 65537}, N: {N: 65537, layout: SBND}, T: {S: 65537, layout: TND}}
  - name: past-16-bits
    op: rpe
    D: 4
    matrix:
      dtype: *dtypes
      mode: [half, interleave, quarter, interleave-half]
      axis: {S: {S: 65537}, B: {B: 65537}, N: {N: 65537}, T: {S: 65537, layout: TND}}
  - name: at-16-bits
    op: *all
    dtype: float16
    D: 2
    matrix:
      axis: {B-1: {B: 65535}, B: {B: 65536}, S-1: {S: 65535}, S: {S: 65536}, N-1: {N: 65535}, N: {N: 65536}}
  - name: wide-past-16-bits
    op: [apply_v2, apply_v1]
    chips: [310p, a2, a3, kirin]
    matrix: {dtype: *dtypes, axis: {B: {B: 65537}, S: {S: 65537}, T: {S: 65537, layout: TND}}}
  - name: wide-at-16-bits
    op: [apply_v2, apply_v1]
    chips: [310p, a2, a3, kirin]
    dtype: float16
    matrix: {axis: {B-1: {B: 65535}, B: {B: 65536}, S-1: {S: 65535}, S: {S: 65536}}}
  - name: wide-past-16-bits
    op: rpe
    chips: [310p, a2, a3]
    D: 32
    matrix:
      dtype: *dtypes
      axis: {B: {B: 65537}, S: {S: 65537}, N: {N: 65537}, T: {S: 65537, layout: TND}, SB: {S: 65537, layout: SBND}}
  - name: rows-past-16-bits  # though no axis is
    op: [apply_v2, apply_v1]
    chips: [310p, a2, a3, kirin]
    B: 3
    S: 701
    N: 32
    Nk: 1
    matrix: {dtype: *dtypes, layout: [BSND, TND]}
  - {name: rows-past-16-bits-950, op: apply_v2, chips: 950, B: 3, S: 701, N: 32, Nk: 1, D: 4, matrix: *v2-paths}
  - {name: rows-past-16-bits-950, op: apply_v1, chips: 950, B: 3, S: 701, N: 32, Nk: 1, D: 4, matrix: *v1-paths}
  - {name: rows-past-16-bits, op: rpe, B: 3, S: 701, N: 32, D: 4, matrix: *rpe-paths}
  - {name: wide-rows-past-16-bits, op: rpe, B: 3, S: 701, N: 32, D: 32, matrix: {dtype: *dtypes}}
  - {name: past-24-bits, op: rpe, dtype: float16, S: 4099, N: 32, D: 128}
  - {name: past-24-bits, op: [apply_v2, apply_v1], dtype: float16, S: 4099, N: 32, Nk: 1, D: 128}

  # Each of these takes 8 to 17 GiB of the host's memory. Leave them out with --max-bytes.
  - {name: past-31-bits, op: apply_v2, suite: full, dtype: float16, S: 524289, N: 32, Nk: 1, D: 128}
  - {name: past-31-bits, op: apply_v1, suite: full, dtype: float16, layout: TND, S: 524289, N: 32, Nk: 1, D: 128}
  - {name: past-31-bits, op: rpe, suite: full, dtype: float16, S: 524289, N: 32, D: 128}
  - {name: distant, op: [apply_v2, apply_v1], suite: full, dtype: float16, B: 2, S: 3, N: 2, matrix: {view: [query.distant, key.distant, cos.distant]}}
  - {name: distant, op: rpe, suite: full, dtype: float16, S: 2, N: 3, matrix: {view: [x.distant, sin.distant]}}
