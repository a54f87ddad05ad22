# The benchmark's inputs, but for the bulk shapes, which are in the built-in library. The release must read this too.
op: rpe
anchors:
  - &every
    dtype: [float16, bfloat16, float32]
    mode: [half, interleave, quarter, interleave-half]
  - &large {B: 3, S: 701, N: 20, D: 96, matrix: *every}
cases:
  - {name: small, B: 2, N: 3, D: 64, matrix: {<<: *every, S: {from: 1, to: 25}, layout: [BSND, BNSD]}}
  - {<<: *large, name: dense, table: BSN}
  - {<<: *large, name: broadcast, table: S, layout: BNSD}
  - {<<: *large, name: strided, table: BS, view: x.fused}
  - {name: size-1, B: 1, S: 4001, N: 32, D: 128, matrix: {dtype: [bfloat16, float32]}}
  - {name: size-10, B: 10, S: 4001, N: 32, D: 128, matrix: {dtype: [bfloat16, float32]}}
  - {name: size-10-in-place, op: apply_v2, B: 10, S: 4001, N: 96, Nk: 32, D: 128, L: 64, table: S, matrix: {dtype: [bfloat16]}}
  - {name: count-1, D: 64, dtype: float16, matrix: {S: {from: 1, to: 20}, N: {from: 1, to: 10}, draw: {from: 1, to: 10}}}
  - {name: count-3, D: 64, matrix: {dtype: [float16, bfloat16, float32], S: {from: 1, to: 20}, N: {from: 1, to: 10}, draw: {from: 1, to: 10}}}
  - {name: count-10, D: 64, dtype: float16, matrix: {S: {from: 1, to: 20}, N: {from: 1, to: 10}, draw: {from: 1, to: 100}}}
  - name: dozen
    op: [rpe, apply_v2]
    table: S
    matrix:
      shape:
        a: {dtype: float16, mode: half, B: 5, S: 2003, N: 24, D: 128}
        b: {dtype: bfloat16, mode: interleave, B: 3, S: 4099, N: 20, D: 128}
        c: {dtype: float32, mode: quarter, B: 9, S: 1511, N: 24, D: 96}
        d: {dtype: bfloat16, mode: half, B: 7, S: 1021, N: 32, D: 128, layout: BNSD}
        e: {dtype: float32, mode: half, B: 11, S: 2749, N: 16, D: 64, layout: SBND}
        f: {dtype: float16, mode: interleave, B: 2, S: 3001, N: 64, D: 80}
