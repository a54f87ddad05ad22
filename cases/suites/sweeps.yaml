# The nightly sweeps: every legal D, and every count of heads and tokens up to well past the known edges.
# With the standard suite they make 30,000 distinct valid calls on A2, A3 and 950.
defaults: {rules_decide: true, suite: full, valid_only: true, chips: [a2, a3, 950]}
anchors:
  - &dtypes [float16, bfloat16, float32]
  - &every-D {from: 2, to: 1024, step: 2}
  - &every-fourth-D {from: 4, to: 1024, step: 4}

cases:
  - name: every-D
    op: rpe
    B: 2
    S: 7
    N: 3
    matrix:
      dtype: *dtypes
      path:
        half: {}
        half-BS1D: {table: BS}
        half-TND: {layout: TND, table: BSN}
        interleave: {mode: interleave}
        interleave-SBND: {mode: interleave, layout: SBND}
      D: {from: 2, to: 894, step: 2}
  - name: largest-D
    op: rpe
    chips: 950
    B: 2
    S: 7
    N: 3
    pairwise: {D: {from: 896, to: 1024, step: 2}, dtype: *dtypes, mode: [half, interleave]}
  - {name: every-D-quarter, op: rpe, chips: 950, mode: quarter, S: 7, N: 3, matrix: {D: *every-fourth-D}, dtype: bfloat16}
  - {name: every-D-interleave-half, op: rpe, chips: 950, mode: interleave-half, S: 7, N: 3, matrix: {D: *every-D}, dtype: bfloat16}
  - name: every-D
    op: apply_v2
    chips: 950
    S: 7
    N: 3
    Nk: 2
    matrix:
      path: {half: {dtype: float32}, interleave: {dtype: bfloat16, mode: interleave}}
      D: *every-D
  - {name: every-D-quarter, op: apply_v2, chips: 950, mode: quarter, dtype: float16, S: 7, N: 3, matrix: {D: *every-fourth-D}}
  - {name: every-D, op: apply_v1, chips: 950, dtype: float16, S: 7, N: 3, matrix: {D: *every-D}}
  - {name: every-L, op: apply_v2, chips: 950, S: 7, N: 3, D: 256, matrix: {dtype: *dtypes, L: {from: 2, to: 254, step: 2}}}

  - name: every-token-count
    op: [apply_v2, apply_v1]
    N: 5
    Nk: 3
    matrix:
      dtype: *dtypes
      path: {BSND: {D: 128}, TND: {layout: TND, D: 64}, partial: {D: 128, L: 64}}
      S: {from: 1, to: 290}
  - name: every-token-count
    op: rpe
    B: 2
    N: 6
    D: 64
    matrix: {dtype: *dtypes, mode: [half, interleave], layout: [BSND, BNSD], S: {from: 2, to: 290}}
  - name: every-batch-count
    op: [apply_v2, apply_v1, rpe]
    S: 2
    N: 6
    D: 128
    table: BS
    matrix: {dtype: *dtypes, B: {from: 2, to: 150}}
  - name: every-head-count
    op: [apply_v2, apply_v1]
    chips: [310p, a2, a3, kirin, 950]
    where: N + Nk <= max_heads
    S: 12
    matrix:
      dtype: *dtypes
      path: {BSND: {D: 128, Nk: 1}, TND: {layout: TND, D: 64, Nk: 4}, partial: {D: 128, L: 64, Nk: 2}}
      N: {from: 1, to: 150}
  - name: every-key-head-count
    op: [apply_v2, apply_v1]
    S: 13
    N: 8
    D: 128
    matrix: {dtype: *dtypes, Nk: {from: 1, to: 68}}
  - name: every-head-count
    op: rpe
    B: 3
    S: 11
    matrix:
      dtype: *dtypes
      path:
        half: {D: 128}
        half-BSND: {D: 96, table: BSN}
        half-SB1D: {D: 24, table: BS, layout: SBND}
        interleave: {D: 128, mode: interleave}
        interleave-TND: {D: 20, mode: interleave, layout: TND}
      N: {from: 1, to: 240}
  - name: every-token-count-310p
    op: [apply_v2, apply_v1, rpe]
    chips: [310p, kirin]
    B: 2
    N: 5
    D: 128
    matrix: {dtype: [float16, float32], S: {from: 1, to: 64}}
