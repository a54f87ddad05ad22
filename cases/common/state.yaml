# Stale state and races in every operator: calls in one process that differ in one thing, and repeats.
op: all
defaults: {rules_decide: true, valid_only: true, path: supported, B: 2, S: 4, N: 3}
anchors:
  - &kernels {dtype: all, mode: all, variant: all}
  - &tour [{}, {draw: 1}, {draw: 1, shift: 2048}, {draw: 1, shift: 2048, view: offset}, {}, {view: padded}, {}, {S: 5}]

cases:
  - name: common-change
    matrix:
      dtype: all
      what:
        addresses: {sequence: [{}, {shift: 512}, {shift: 65536}, {}]}
        data: {sequence: [{}, {draw: 1}, {}]}
        strides: {sequence: [{}, {view: padded}, {view: ragged}, {}]}
        offset: {sequence: [{}, {view: offset}, {view: ragged}, {view: unaligned}]}
        tokens: {sequence: [{}, {S: cores + 1}, {S: 3}, {B: 1, S: 6}, {B: 2, S: 3}]}
        heads: {sequence: [{}, {N: 5}, {N: 2}]}
        same-size: {sequence: [{S: 6, N: 2}, {S: 3, N: 4}, {S: 6, N: 2}]}
  - {name: common-change-D, sequence: [{}, {D: 256}, {}, {D: 64}], matrix: {dtype: all, variant: all}}
  - name: common-change-dtype
    matrix:
      variant: all
      between:
        float32: {sequence: [{dtype: float16}, {dtype: float32}, {dtype: float16}]}
        bfloat16: {sequence: [{dtype: float16}, {dtype: bfloat16}, {dtype: float16}]}
  - {name: common-changes, sequence: *tour, matrix: *kernels}
  - name: common-refusal-between
    valid_only: false
    sequence: [{}, {dtype: int32, expect: reject}, {}]
    matrix: {dtype: all, variant: all}
  - {name: common-repeat, S: cores + 3, N: 2, repeat: 3, matrix: *kernels}
  - {name: common-repeat-on-ties, data: ties, repeat: 4, matrix: {dtype: all, view: [dense, ragged]}}
  - {name: common-repeat-often, repeat: 20, matrix: {dtype: all}}
  - {name: common-repeat-large, B: 1, S: 1031, N: 2, repeat: 3, matrix: {dtype: all}}

  - {name: common-changes-on-path, suite: full, N: 2, sequence: *tour, matrix: {<<: *kernels, layout: all}}
  - {name: common-repeat-very-often, suite: full, repeat: 200, matrix: {dtype: all}}
