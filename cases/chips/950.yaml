id: 950
product: Ascend 950PR, 950DT
nicknames: [950PR, 950DT, Ascend 950, Ascend950, Ascend 950PR, Ascend 950DT, Ascend910_95, A5]
socs:  # with their vector core counts
  Ascend950PR_957*: 56
  Ascend950PR_958*: 64
  Ascend950PR_959*: 72
  Ascend950PR_95A*: 72
  Ascend950PR_950[xy]: 16
  Ascend950PR_950z: 8
  Ascend950DT_957*: 56
  Ascend950DT_958*: 64
  Ascend950DT_959*: 72
  Ascend950DT_95A*: 72
  Ascend950DT_950[xy]: 16
  Ascend950DT_950z: 8
ub: 253952
slack: 0
dtypes: [float16, bfloat16, float32]
overflow: inf
kernels: [ascend950, ascend910_95]
operators:
  apply:
    rules: [divisible, half-empty]
    limits:
      layouts: [BSND, SBND, BNSD, TND]
      modes: [half, interleave, quarter]
      head_dims: []
      max_head_dim: 1024
      shared_batch: true
  rpe:
    limits:
      max_head_dim: 1024
      patterns:
        half: &any-broadcast  # at rank 4 the layout then makes no difference
          BSND: {cos: [111D, B11D, 1S1D, 11ND, BS1D, B1ND, 1SND, BSND]}
          TND: {cos: [T1D, TND]}
        interleave: *any-broadcast
        quarter: *any-broadcast
        interleave-half: *any-broadcast
