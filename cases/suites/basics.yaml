# Every dtype, layout and mode, on ordinary shapes.
defaults: {rules_decide: true, suite: smoke, B: 2, S: 5, N: 3, D: 128}
cases:
  - name: basic
    op: apply_v2
    Nk: 2
    matrix:
      dtype: [float16, bfloat16, float32]
      layout: [BSND, SBND, BNSD, TND]
      mode: [half, interleave, quarter]
  - name: basic
    op: apply_v1
    Nk: 2
    matrix:
      dtype: [float16, bfloat16, float32]
      layout: [BSND, SBND, BNSD, TND]
  - name: basic
    op: rpe
    matrix:
      dtype: [float16, bfloat16, float32]
      layout: [BSND, SBND, BNSD, TND]
      mode: [half, interleave, quarter, interleave-half]
