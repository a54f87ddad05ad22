# Large calls of the operators outside the core, each of about 12 million elements.
defaults: {B: 3, S: 1301, N: 24, D: 128}
anchors:
  - &dtypes {dtype: [float16, bfloat16, float32]}
cases:
  - {name: matrix, op: rpe_v2, rotate: {}, matrix: *dtypes}
  - {name: sums, op: rpe_grad, matrix: {<<: *dtypes, mode: [half, interleave]}}
  - {name: sums, op: apply_grad, Nk: 4, matrix: *dtypes}
  - {name: whole-heads, op: cache_v1, Nk: 4, matrix: *dtypes}
  - {name: half-heads, op: cache_v2, Nk: 4, L: 64, neox: false, matrix: *dtypes}
  - {name: heads, op: interleave, N: 48, D: 64, matrix: *dtypes}
  - {name: slice, op: [partial, partial_grad], slice: [64, 128], matrix: *dtypes}
