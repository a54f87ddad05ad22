id: a2
product: Atlas A2
nicknames: [910B, Ascend 910B, Atlas 800T A2, Atlas 800I A2]  # the SoC Ascend910B, with no space, is an older chip
socs:  # with their vector core counts
  Ascend910B1: 48
  Ascend910B2: 48
  Ascend910B2C: 48
  Ascend910B3: 40
  Ascend910B4: 40
  Ascend910B4-1: 40
ub: 196608
dtypes: [float16, bfloat16, float32]
overflow: inf
kernels: ascend910b
operators:
  apply:
    rules: [empty, ub, head-count]
    inside: {float16: float16}
    ties_away: bfloat16
    limits:
      layouts: [BSND, TND]
      modes: half
      head_dims: [64, 128]
      max_head_dim: 128
      shared_batch: false
  rpe:
    rules: empty
    limits:
      max_head_dim: 895
      may_exceed: D == 896 or mode == 1
      patterns:  # in TND, B is 1 and S is T
        half:
          BNSD:
            cos: [11SD, B1SD, BNSD]
            when: >-
              B < 1000 and N < 1000 and
              (B * N <= 8 * S if D // 2 % (32 // itemsize) == 0 else D >= 80 or 2 * B * N <= (S + cores - 1) // cores)
          BSND: {cos: [1S1D, BS1D, BSND], when: B < 1000 and N < 1000}
          SBND: {cos: [S11D, SB1D, SBND], when: B < 1000 and N < 1000}
          TND: {cos: [T1D, TND], when: N < 1000}
        interleave:
          BNSD: {cos: 11SD, when: B * N < 1000}
          BSND: {cos: 1S1D, when: B * N < 1000}
          SBND: {cos: S11D, when: B * N < 1000}
          TND: {cos: T1D, when: N < 1000}
