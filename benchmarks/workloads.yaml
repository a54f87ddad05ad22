# The benchmark's inputs, but for the bulk shapes, which are in the built-in library.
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
  - {name: count-1, D: 64, dtype: float16, matrix: {S: {from: 1, to: 20}, N: {from: 1, to: 10}, draw: {from: 1, to: 10}}}
  - {name: count-10, D: 64, dtype: float16, matrix: {S: {from: 1, to: 20}, N: {from: 1, to: 10}, draw: {from: 1, to: 100}}}
