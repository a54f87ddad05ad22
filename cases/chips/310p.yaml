id: 310p
product: Atlas inference
nicknames: [300I Duo, Atlas 300I Duo, Atlas 300I Pro, Ascend 310P, Ascend310P]
socs:  # with their AI core counts
  Ascend310P1: 10
  Ascend310P3: 8
  Ascend310P5: 8
  Ascend310P7: 8
ub: 262144
dtypes: [float16, float32]
overflow: saturate
kernels: ascend310p
operators:
  apply:
    rules: [empty, ub, head-count]
    inside: {float16: float16}
    limits:
      layouts: [BSND, TND]
      modes: half
      head_dims: [64, 128]
      max_head_dim: 128
      shared_batch: false
  rpe:
    rules: empty
    limits:
      max_head_dim: 128
      head_dim_step: 32
      patterns:  # in TND, B is 1 and S is T
        half:
          BNSD:
            cos: [11SD, B1SD, BNSD]
            when: B < 1000 and N < 1000 and B * N <= 8 * S
          BSND:
            cos: [1S1D, BS1D, BSND]
            when: B < 1000 and N < 1000 and (N - 1) * D * itemsize // 32 < 65535
          SBND:
            cos: [S11D, SB1D, SBND]
            when: B < 1000 and N < 1000 and (B * N - 1) * D * itemsize // 32 < 65535
          TND: {cos: [T1D, TND], when: N < 1000}
