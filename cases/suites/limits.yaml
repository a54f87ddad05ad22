# Both sides of each limit of capacity. The rules say which side a call is on, chip by chip.
defaults: {dtype: float16, B: 1}
cases:
  - name: ub
    op: [apply_v2, apply_v1]
    suite: smoke
    dtype: float32
    D: 128
    Nk: 2
    matrix:
      heads:
        most: {S: 2, N: max_heads - Nk}
        one-more-on-one-token: {S: 1, N: max_heads + 1 - Nk}
        one-more-on-many-tokens: {S: 49, N: max_heads + 1 - Nk}
  - {name: head-count, op: [apply_v2, apply_v1], suite: smoke, S: 1, D: 64, Nk: 8, matrix: {N: [247, 248]}}
  - {name: head-dim-limit, op: [apply_v2, apply_v1], suite: smoke, S: 3, N: 2, matrix: {D: [96, 256, 1024]}}
  - {name: head-dim-limit, op: rpe, suite: smoke, S: 3, N: 2, matrix: {D: [160, 896, 928, 1024]}}
  - {name: head-dim-past-limit, op: rpe, suite: smoke, S: 3, N: 2, D: 1056, expect: reject}
