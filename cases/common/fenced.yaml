# Reads past a buffer. One input at a time ends at unmapped memory, at sizes that no tile or power of two divides.
op: all
defaults: {rules_decide: true, valid_only: true, path: supported}

cases:
  - name: common-fenced
    B: 3
    S: 37
    N: 3
    matrix: {dtype: all, layout: all, mode: all, variant: all, fence: all}

  - name: common-fenced-size
    matrix:
      fence: all
      dtype: all
      size:
        one-row: {B: 1, S: 1, N: 1}
        tail-core: {B: 1, S: 2 * cores + 3, N: 1}
        many-heads: {B: 1, S: 3, N: 19}
        many-batches: {B: 53, S: 1, N: 1}
        tail-loop: {B: 1, S: 2003, N: 1}
        D44: {B: 1, S: 7, N: 3, D: 44}
        D96: {B: 1, S: 7, N: 3, D: 96}
        D140: {B: 1, S: 53, N: 1, D: 140}

  - name: common-fenced-full
    suite: full
    B: 1
    N: 1
    matrix:
      dtype: all
      layout: all
      mode: all
      variant: all
      fence: all
      size:
        one-row: {S: 1}
        tail-core: {S: 2 * cores + 3}
        D44: {S: 7, N: 3, D: 44}
