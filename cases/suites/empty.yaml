# Zero on each axis.
defaults: {dtype: float16, B: 2, S: 3, N: 4, D: 64}
cases:
  - name: empty
    op: [apply_v2, apply_v1]
    suite: smoke
    Nk: 2
    matrix: &apply
      axis: {B: {B: 0}, S: {S: 0}, N: {N: 0}, Nk: {Nk: 0}, heads: {N: 0, Nk: 0}}
  - name: empty
    op: rpe
    suite: smoke
    matrix: &rpe
      axis: {B: {B: 0}, S: {S: 0}, N: {N: 0}, D: {D: 0}}
