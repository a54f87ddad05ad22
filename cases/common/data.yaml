# Every data recipe in every dtype, mode and variant of every operator.
op: all
defaults: {rules_decide: true, valid_only: true, path: supported, B: 2, S: 7, N: 5}
anchors:
  - &kernels {dtype: all, mode: all, variant: all}
  - &hard [rotation, cancel, ties, subnormal, overflow, nonfinite]
  - &recipes [normal, wide, rotation, cancel, ties, subnormal, overflow, nonfinite, zeros, index]

cases:
  - {name: common-data, matrix: {<<: *kernels, data: *hard}}
  - name: common-other-data
    matrix:
      dtype: all
      data: [normal, wide, zeros, index, {constant: 0}, constant, {uniform: [-20, 20]}, {uniform: [-0.001, 0.001]}]
  - {name: common-data-of-many-tokens, B: 1, S: 2 * cores + 5, N: 2, matrix: {dtype: all, data: [cancel, ties, nonfinite]}}
  - {name: common-data-of-one-token, B: 1, S: 1, N: 11, matrix: {dtype: all, data: [cancel, ties, nonfinite]}}

  - {name: common-data-on-path, suite: full, S: 6, matrix: {<<: *kernels, layout: all, data: *recipes}}
  - {name: common-much-data, suite: full, B: 1, S: 2048, N: 8, matrix: {dtype: all, data: *hard}}
