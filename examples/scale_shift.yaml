op: scale_shift
defaults: {S: 5, N: 2, D: 24}
cases:
  - name: basic
    matrix:
      dtype: [float16, bfloat16, float32]
      factor: [1, -3]
      view: [dense, padded]
  - {name: large-factor, dtype: float16, factor: 9, expect: reject}
  - {name: short-bias, dtype: float16, bias: {D: 8}, expect: reject}
