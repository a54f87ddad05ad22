# The paths of the vendor's own A2 kernels of late 2025, with the tail cores, padded rows and whole loops of each.
# A kernel that was derived from them has the same edges. Smoke takes each path once in each dtype.
defaults: {rules_decide: true, valid_only: true, B: 1, S: 1, N: 1}
anchors:
  - &atlas [a2, a3]
  - &apply [apply_v2, apply_v1]
  - &dtypes [float16, bfloat16, float32]
  - &half-patterns  # each has a path of its own. A core takes `rows` rows, and the first few `extra` more
    11SD: {layout: BNSD, B: 2, N: 2, S: rows * cores + extra}
    1S1D: {B: 2, N: 2, S: rows * cores + extra}
    S11D: {layout: SBND, B: 2, N: 2, S: rows * cores + extra}
    BSND: {table: BSN, N: 2, S: rows * cores // 2 + extra}
    111D: {table: none, B: cores, N: rows + extra}
    B1SD: {layout: BNSD, table: BS, B: 2, N: 2, S: rows * cores + extra}

cases:
  # Old stock computes Apply only at D = L = 128 in BSND.
  - name: stock-path
    op: *apply
    suite: smoke
    chips: *atlas
    D: 128
    Nk: 1
    matrix:
      dtype: *dtypes
      path:
        one-token-each: {S: cores, N: 5}
        loops: {S: 2 * cores + 1, N: 5}
        copies-more-than-it-computes: {S: cores + 1, N: 92 if itemsize == 2 else 44, where: N + Nk <= max_heads}
  - name: stock-mixture
    op: *apply
    suite: smoke
    chips: [310p, a2, a3, kirin]
    B: 2
    S: 7
    N: 3
    Nk: 2
    D: 128
    matrix:
      dtype: *dtypes
      mix:
        query-tail: {view: query.tail, data: rotation, B: 1, S: 1, N: 8, Nk: 1}
        key-padded: {view: key.padded, data: cancel, S: cores + 1}
        cos-columns: {view: cos.columns, data: ties, N: 2, Nk: 5}
        sin-tokens: {view: sin.tokens, data: nonfinite}
        fused: {view: fused, data: wide, Nk: 1, S: 1}
        transposed: {view: transposed, data: subnormal, B: 3, S: 3, Nk: 3}
        offset: {view: offset, data: overflow, N: 17}
        many-tokens: {B: 1, S: cores * (fit + 1) + 1, N: 13}
  - name: stock-leftover-pass  # the UB that is left over holds one more token to copy, but none to compute
    op: *apply
    chips: *atlas
    N: 6
    Nk: 1
    D: 128
    matrix:
      dtype: *dtypes
      tokens:
        one-loop: {S: (fit + 1) * cores}
        one-more: {S: (fit + 1) * cores + 1}
        short-last-core: {S: (fit + 2) * cores - 1}
        three-loops: {S: (2 * fit + 2) * cores + 1}

  - name: stock-half-path
    op: rpe
    suite: smoke
    chips: *atlas
    D: 82
    matrix: {dtype: *dtypes, rows: [1], extra: [3], pattern: *half-patterns}
  - name: stock-half-loops  # the rows of one whole loop
    op: rpe
    chips: *atlas
    matrix: {dtype: [float16, bfloat16], D: [128, 126], rows: [31], extra: [0, 1], pattern: *half-patterns}
  - name: stock-half-loops-float32
    op: rpe
    chips: *atlas
    dtype: float32
    matrix: {D: [128, 126], rows: [47], extra: [0, 1], pattern: *half-patterns}
  - name: stock-half-repeats  # only narrow float32 rows make a loop pass the 8 bits of a repeat count
    op: rpe
    chips: *atlas
    dtype: float32
    matrix: {D: [16, 14], rows: [255, 257], extra: [0, 1], pattern: *half-patterns}

  # Interleave mode splits the tokens; if one does not fit the UB, the batches; and if one of those does not, the heads.
  - name: stock-interleave-path
    op: rpe
    suite: smoke
    chips: *atlas
    mode: interleave
    S: 2
    matrix:
      dtype: *dtypes
      D: [128, 126]
      split: {tokens: {B: 2, N: 3}, batches: {B: 9, N: 17}, heads: {N: 98}}
  - name: stock-interleave-split
    op: rpe
    mode: interleave
    matrix:
      dtype: *dtypes
      padding: [0, 2]
      S: [3, cores + 1]
      split:
        batches-whole-loops: {D: 64 - padding, N: 33, B: 8 if itemsize == 2 else 14}
        batches-and-a-tail: {D: 64 - padding, N: 33, B: 9 if itemsize == 2 else 15}
        batches-of-one-head: {D: 64 - padding, B: 300}
        heads-whole-loops: {D: 128 - padding, N: 138 if itemsize == 2 else 190}
        heads-and-a-tail: {D: 128 - padding, B: 2, N: 99}
  - name: stock-interleave-layouts
    op: rpe
    mode: interleave
    B: 9
    S: cores + 1
    N: 23
    matrix: {dtype: *dtypes, layout: [SBND, BNSD], D: [128, 126]}
  - name: stock-interleave-tokens  # two tokens in a loop
    op: rpe
    mode: interleave
    N: 31 if itemsize == 2 else 47
    matrix: {dtype: *dtypes, D: [128, 126], S: [2 * cores + 1, 3 * cores + 1]}
  - name: stock-interleave-widest  # one row fills the UB
    op: rpe
    chips: *atlas
    mode: interleave
    S: 2
    valid_only: false
    D: (8912 if itemsize == 2 else 12272) + extra
    matrix: {dtype: *dtypes, extra: [0, 2]}
  - name: stock-mixed-ranks
    op: rpe
    dtype: float16
    valid_only: false
    expect: reject
    matrix:
      mode: [half, interleave]
      fifth-axis:
        x: {x: [1, 2, 3, 32, 2], cos: [1, 2, 1, 32]}
        cos: {x: [1, 2, 3, 32], cos: [1, 2, 1, 32, 32], sin: [1, 2, 1, 32]}
        sin: {x: [1, 2, 3, 32], cos: [1, 2, 1, 32], sin: [1, 2, 1, 32, 32]}
        tables: {x: [1, 2, 3, 32], cos: [1, 2, 1, 32, 32]}
  - name: stock-empty-tables
    op: *apply
    dtype: float16
    valid_only: false
    expect: reject
    query: [2, 3, 2, 128]
    key: [2, 3, 1, 128]
    matrix: {cos: [[0, 3, 1, 128], [2, 0, 1, 128], [2, 3, 0, 128]]}

  - name: stock-half-path
    op: rpe_grad
    suite: smoke
    chips: *atlas
    B: 2
    S: 3
    N: 4
    matrix: {dtype: *dtypes, layout: [BSND, BNSD, SBND], D: [192, 34], variant: all}
  - name: stock-interleave-path
    op: rpe_grad
    suite: smoke
    chips: *atlas
    mode: interleave
    S: 2
    D: 128
    matrix: {dtype: *dtypes, split: {tokens: {N: 5}, heads: {N: 25}}, variant: all}
  - name: stock-interleave-split
    op: rpe_grad
    mode: interleave
    S: cores + 1
    matrix:
      dtype: *dtypes
      D: [128, 126]
      layout: [BSND, BNSD, SBND]
      split: {whole-loops: {B: 2, N: 20 if itemsize == 2 else 21}, a-tail: {B: 3, N: 23}}
  - name: stock-stride-16-bits  # the rows that share a row of cos span just under 2 MiB, and then 2 MiB
    op: rpe_grad
    suite: full
    dtype: float32
    B: cores + 1
    D: 576
    table: B
    matrix: {N: [911, 912], variant: all}

  - {name: stock-path, op: cache_v1, suite: smoke, chips: *atlas, T: 3, N: 3, Nk: 2, D: 96, matrix: {dtype: *dtypes}}
  - name: stock-path
    op: interleave
    suite: smoke
    chips: *atlas
    D: 64
    table: BS
    matrix:
      dtype: [float16, bfloat16]
      path: {fixed: {B: 32, N: 32, data: normal}, one-position: {B: 3, N: 7}, short: {B: 3, N: 2, S: 11}, long: {S: 515}}

  # The second batch starts 4 GiB after the first. Each takes 8 to 17 GiB of memory: leave them out with --max-bytes.
  - name: batch-gap
    op: rpe
    suite: full
    B: 2
    N: 32
    D: 128
    matrix:
      setting:
        interleave-at-32-bits: {mode: interleave, dtype: float16, S: 524288}
        interleave: {mode: interleave, dtype: float16, S: 524289}
        half: {dtype: float32, S: 262145}
        half-BNSD: {dtype: bfloat16, layout: BNSD, S: 524289}
  - {name: batch-gap, op: *apply, suite: full, dtype: bfloat16, B: 2, S: 524289, N: 32, Nk: 1, D: 128}
  - {name: batch-gap, op: apply_grad, suite: full, dtype: float16, B: 2, S: 524289, N: 32, Nk: 1, D: 128, variant: no-x}
  - name: batch-gap
    op: rpe_grad
    suite: full
    dtype: float16
    B: 2
    S: 524289
    N: 32
    D: 128
    x: null
    matrix: {mode: [half, interleave]}
  - {name: batch-gap, op: [partial, partial_grad], suite: full, dtype: float16, B: 2, S: 524289, N: 32, D: 128, L: 64, table: B}
  - {name: batch-gap, op: interleave, suite: full, dtype: float16, B: 2, S: 524289, N: 64, D: 64}
  - {name: batch-gap, op: cache_v1, suite: full, dtype: float16, T: 524291, N: 32, Nk: 1, D: 128}
