# Tokens, heads, views and data varied together, on paths that the ids pick: for faults that need several conditions.
op: all
defaults: {rules_decide: true, valid_only: true, path: supported}
anchors:
  - &axes
    tokens:
      1x1: {B: 1, S: 1}
      1x7: {B: 1, S: 7}
      3x1: {B: 3, S: 1}
      2x9: {B: 2, S: 9}
      1xcores: {B: 1, S: cores}
      1xcores+1: {B: 1, S: cores + 1}
      cores+1x2: {B: cores + 1, S: 2}
      2xcores+3: {B: 2, S: cores + 3}
      1x261: {B: 1, S: 261}
    view: [dense, offset, padded, tail, unaligned, columns, window, transposed, expanded, fused]
    data: [uniform, rotation, cancel, ties, wide, nonfinite]
    N: [1, 2, 3, 5, 8, 9, 17, 33]
    dtype: all

cases:
  - {name: common-mixture, pairwise: *axes}
  - {name: common-mixture-in-kernel, suite: full, matrix: {mode: all, variant: all}, pairwise: *axes}
