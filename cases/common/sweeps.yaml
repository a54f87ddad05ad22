# The nightly sweeps of every operator: each count of tokens, heads and batches past the known edges, and every D.
op: all
defaults: {suite: full, rules_decide: true, valid_only: true, path: supported}

cases:
  - {name: common-every-token-count, B: 1, N: 4, matrix: {dtype: all, S: {from: 1, to: 200}}}
  - {name: common-every-head-count, B: 2, S: 9, matrix: {dtype: all, N: {from: 1, to: 130}}}
  - {name: common-every-batch-count, S: 3, N: 2, matrix: {B: {from: 2, to: 150}}}
  - {name: common-every-D, B: 2, S: 6, N: 3, matrix: {dtype: all, D: {from: 2, to: 1024, step: 2}}}
  - {name: common-many-tiles, B: 3, S: 1367, N: 14, repeat: 2, matrix: {dtype: all, variant: all, view: [dense, fused]}}
