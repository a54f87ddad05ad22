# A case file of your own:  ropecheck list examples/my_model.yaml
op: aclnnApplyRotaryPosEmbV2
defaults: {mode: half, N: 32, Nk: 8, D: 128}
cases:
  - name: decode
    S: 1
    matrix:
      dtype: [float16, bfloat16]
      B: [1, cores, cores + 1]
  - name: prefill
    layout: TND
    T: 512
    view: fused  # query and key are slices of one QKV buffer
    data: rotation
    matrix:
      dtype: [float16, bfloat16]
