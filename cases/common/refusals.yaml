# One thing wrong with one tensor, for each tensor of every operator. Where the operator allows it, the call is valid.
op: all
defaults: {rules_decide: true, path: supported, B: 3, S: 7, N: 6}
anchors:
  - &sizes [{B: B + 1}, {B: B - 1}, {S: S + 1}, {S: S - 1}, {N: N + 1}, {N: N - 1}, {D: D + 32}, {D: D - 32}]

cases:
  - {name: common-null, matrix: {dtype: all, each: [null]}}
  - {name: common-format, matrix: {each: [{format: FRACTAL_NZ}, {format: NCHW}]}}
  - {name: common-integer-tensor, matrix: {each: [{dtype: int16}, {dtype: int32}]}}
  - {name: common-mixed-with-float32, matrix: {dtype: [float16, bfloat16], each: [{dtype: float32}]}}
  - {name: common-mixed-with-float16, matrix: {dtype: [bfloat16, float32], each: [{dtype: float16}]}}
  - {name: common-size, matrix: {each: *sizes}}
  - {name: common-size-in-kernel, S: 9, matrix: {mode: all, variant: all, each: [{S: S + 1}]}}
  - {name: common-rank, matrix: {each: [[], [7], [1, B, S, N, D]]}}
  - name: common-dtype
    matrix:
      wrong:
        float64: {sequence: {dtype: float64}}
        int8: {sequence: {dtype: int8}}
        int16: {sequence: {dtype: int16}}
        int32: {sequence: {dtype: int32}}

  - {name: common-size-in-dtype, suite: full, S: 11, matrix: {dtype: all, mode: all, variant: all, each: *sizes}}
