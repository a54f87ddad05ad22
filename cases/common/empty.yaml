# Zero on each axis of every operator. The rules say whether it must be refused, may be, or is valid.
op: all
defaults: {rules_decide: true, path: supported, B: 2, S: 7, N: 5}
anchors:
  - &axes {axis: {B: {B: 0}, S: {S: 0}, N: {N: 0}, D: {D: 0}}}

cases:
  - {name: common-empty, matrix: {dtype: all, <<: *axes}}
  - {name: common-empty-in-kernel, N: 2, matrix: {mode: all, variant: all, axis: {S: {S: 0}, N: {N: 0}}}}
