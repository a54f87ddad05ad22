# The gradient's own rules, the edges of its kernels, and its sums. cases/common has what suits every operator.
op: rpe_grad
defaults: {rules_decide: true, dtype: float16, B: 2, S: 5, N: 3, D: 64}
anchors:
  - &a2 [a2, a3]
  - &dtypes [float16, bfloat16, float32]
  - &modes [half, interleave, quarter, interleave-half]
  - &patterns [none, B, S, N, BS, BN, SN, BSN]  # the axes along which cos varies; the others are summed
  - &mistakes
    x-B-less: {x: {B: B - 1}}
    x-S-more: {x: {S: S + 1}}
    x-N-one: {x: {N: 1}}
    x-D-less: {x: {D: D // 2}}
    dx-S-less: {dx: {S: S - 1}}
    dx-N-more: {dx: {N: N + 1}}
    dcos-not-summed: {dcos: {table: BSN}}
    dcos-S-one: {dcos: {table: none}}
    dsin-S-more: {dsin: {S: S + 1}}
    dsin-empty: {dsin: [1, 1, 1, 0]}
    tables-S-more: {cos: {S: S + 1}}
    tables-N-less: {cos: {N: N - 1}}
    tables-D-one: {cos: {D: 1}}
    sin-S-less: {sin: {S: S - 1}, dsin: {S: S - 1}}
    null-dcos-without-x: {x: null, dcos: null}
    null-dsin-without-x: {x: null, dsin: null}
    odd-D: {D: 63}

cases:
  - {name: basic, suite: smoke, matrix: {dtype: all, layout: all, mode: all, variant: all}, exclude: {layout: [SBND, BNSD], variant: no-x}}
  - {name: basic-sum, suite: smoke, data: exact-sum, N: 33, matrix: {dtype: *dtypes, mode: [half, interleave]}}
  - {name: basic-feature, suite: smoke, matrix: {feature: {many-tokens: {S: cores + 1}, strided: {view: padded}, out-view: {view: dx.padded}, empty: {B: 0}, one-row: {table: none}, NCHW: {dy: {format: NCHW}}}}}
  - {name: basic-pattern, suite: smoke, layout: TND, table: N}
  - {name: mistake, suite: smoke, expect: reject, matrix: {mistake: *mistakes}}
  - name: wrong-call
    suite: smoke
    expect: reject
    matrix:
      mistake:
        null-dy: {dy: null}
        dtype: {dtype: int32}
        mixed-dtypes: {dcos: {dtype: float32}}
        format: {x: {format: FRACTAL_NZ}}
        mode-minus-1: {mode: -1}
        mode-4: {mode: 4}
        rank-2: {dy: [5, 64], cos: [5, 64]}
        rank-5: {dy: [2, 3, 5, 4, 64], cos: [1, 1, 5, 1, 64]}
        head-dim: {D: 1026}
  - name: mistake-on-path
    expect: reject
    matrix: {mistake: *mistakes, dtype: [bfloat16, float32], mode: [half, interleave]}
  - {name: other-mode, expect: reject, matrix: {mode: [256, 257, 4294967296, 4294967297], variant: all}}
  - {name: divisible-quarter, chips: 950, mode: quarter, expect: reject, matrix: {D: [2, 6, 130], variant: all}}
  - name: head-dim
    B: 1
    S: 2
    N: 2
    valid_only: true
    matrix: {dtype: [bfloat16, float32], mode: [half, interleave], D: [894, 896, 1022, 1024]}
  - {name: head-dim-past, chips: *a2, B: 1, S: 2, N: 2, D: 898, expect: reject, matrix: {dtype: *dtypes}}
  - {name: head-dim-past-950, chips: 950, B: 1, S: 2, N: 2, D: 1028, expect: reject, matrix: {dtype: *dtypes, mode: *modes}}
  - name: pattern-limit  # on a2 and a3, the second of each pair may be refused
    D: 4
    matrix:
      variant: all
      edge:
        B999: {B: 999, S: 2, N: 1}
        B1000: {B: 1000, S: 2, N: 1}
        N999: {B: 1, S: 2, N: 999}
        N1000: {B: 1, S: 2, N: 1000}
        BN1024: {B: 32, S: 2, N: 32}
        BN1025: {B: 41, S: 2, N: 25}
        B-below-S: {B: 4, S: 5, N: 4, table: BS}
        B-equal-S: {B: 5, S: 5, N: 4, table: BS}
        interleave-BN999: {B: 27, S: 2, N: 37, mode: interleave}
        interleave-BN1000: {B: 25, S: 2, N: 40, mode: interleave}
  - name: unjudged-grads  # without x, dcos and dsin must be tensors, but any will do
    x: null
    valid_only: true
    matrix:
      dtype: *dtypes
      mode: [half, interleave]
      grads: {empty: {dcos: [1, 1, 1, 0], dsin: [1, 1, 1, 0]}, one-element: {dcos: [1], dsin: [1]}}
  - name: empty-sum  # if it is accepted, dcos and dsin must be zeros
    valid_only: true
    matrix: {dtype: *dtypes, mode: [half, interleave], axis: {B: {B: 0}, N: {N: 0}, S: {S: 0, table: none}}}

  # Which axes are summed. B, S and N differ, and then are equal, so that the wrong axis gives the right shape.
  - name: pattern
    valid_only: true
    matrix: {mode: *modes, table: *patterns}
    pairwise: {dtype: *dtypes, data: [uniform, exact-sum], sizes: {distinct: {}, equal: {B: 3, S: 3, N: 3}}}
  - {name: pattern-in-layout, valid_only: true, data: exact-sum, D: 20, matrix: {layout: [SBND, BNSD, TND], table: [S, BS, BSN]}, pairwise: {dtype: *dtypes, mode: [half, interleave]}}

  # The bound loosens as a sum grows, so the long ones have exact data.
  - name: sum-length
    valid_only: true
    data: exact-sum
    B: 1
    S: 2
    D: 16
    matrix: {N: [2, 3, 4, 7, 8, 9, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257, 511, 513, 999]}
    pairwise: {dtype: *dtypes, mode: [half, interleave]}
  - name: sum-of-batches
    valid_only: true
    data: exact-sum
    S: 3
    D: 16
    matrix: {terms: {257x1: {B: 257, N: 1}, 31x32: {B: 31, N: 32}, 9x17: {B: 9, N: 17}}, layout: [BSND, SBND, BNSD], dtype: *dtypes}
  - name: long-sum  # 950 may share one sum out between its cores
    chips: 950
    data: exact-sum
    table: none
    D: 8
    matrix: {dtype: *dtypes}
    pairwise:
      terms: {1025: {B: 1, S: 205, N: 5}, 2049: {B: 3, S: 683, N: 1}, 4097: {B: 17, S: 1, N: 241}, cores: {B: 1, S: 64 * cores + 1, N: 2}, 65537: {B: 1, S: 65537, N: 1}}
      mode: *modes
    exclude: {terms: 65537, mode: [interleave, quarter]}
  - {name: sum-data, valid_only: true, B: 2, S: 2, N: 24, D: 32, matrix: {dtype: *dtypes, data: [uniform, normal, cancel, ties, wide, subnormal, overflow, nonfinite, zeros, {uniform: [1, 2]}]}}
  - {name: sum-in-views, valid_only: true, data: exact-sum, N: 9, matrix: {view: [dy.transposed, x.padded, dy+x.window, dy.expanded, dy.broadcast], dtype: *dtypes}}
  - name: sum-repeats  # a sum that cores add up in the order of their arrival gives other bits
    valid_only: true
    repeat: 3
    D: 16
    matrix: {dtype: *dtypes, terms: {heads: {B: 2, S: 2, N: 4 * cores + 1}, rows: {B: 2, S: cores + 1, N: 3, table: none}}}
  - name: sum-state  # a sum must start from zero, whatever the call before it left in the workspace
    valid_only: true
    matrix:
      dtype: *dtypes
      mode: [half, interleave]
      what:
        x: {sequence: [{}, {x: null}, {draw: 1}, {}]}
        terms: {sequence: [{N: 40}, {N: 1}, {N: 40, draw: 1}]}
        pattern: {sequence: [{table: S}, {table: BSN}, {table: BS}, {table: S}]}

  # Where the vendor's kernels change path.
  - {name: half-paths, chips: *a2, matrix: {dtype: *dtypes, variant: all, layout: [BSND, BNSD], D: [48, 80], table: [S, BS]}}
  - {name: cores, valid_only: true, B: 1, N: 2, D: 32, matrix: {S: [cores - 1, cores, cores + 1], mode: [half, interleave], variant: all, dtype: *dtypes}}
  - name: half-loops  # the rows of one loop, on every core
    chips: *a2
    B: 1
    N: 1
    D: 128
    matrix:
      dtype: [bfloat16, float32]
      loop:
        with-x: {S: (27 if itemsize == 2 else 28) * cores}
        with-x+1: {S: (27 if itemsize == 2 else 28) * cores + 1}
        no-x: {x: null, S: (38 if itemsize == 2 else 49) * cores}
        no-x+1: {x: null, S: (38 if itemsize == 2 else 49) * cores + 1}
  - name: interleave-split
    chips: *a2
    mode: interleave
    B: 1
    S: 2
    D: 128
    data: exact-sum
    matrix: {dtype: *dtypes, layout: [BSND, BNSD], N: [20, 21, 22, 23], variant: all}
  - {name: interleave-split-batches, chips: *a2, mode: interleave, B: 2, S: 3, D: 128, matrix: {dtype: *dtypes, layout: [BSND, SBND, BNSD], N: [10, 11, 23]}}
  - {name: interleave-loops, chips: *a2, mode: interleave, B: 1, N: 5, D: 128, matrix: {dtype: [float16, float32], S: [4 * cores, 4 * cores + 1], variant: all}}
  - {name: widths, valid_only: true, B: 1, S: 3, matrix: {D: [2, 4, 6, 14, 16, 18, 34, 62, 66, 126, 130, 192, 258, 520], mode: *modes, dtype: *dtypes}}
  - name: tiles
    chips: 950
    B: 2
    S: cores * (ub // (7 * N * D * itemsize) + 1) // 2 + 1
    N: 5
    matrix:
      setting:
        half: {dtype: bfloat16}
        interleave-dense: {mode: interleave, table: BSN}
        quarter-no-x: {dtype: float32, mode: quarter, x: null}
        interleave-half-heads: {dtype: float32, mode: interleave-half, table: N, data: exact-sum}
  - name: crossed
    valid_only: true
    pairwise: &crossed
      dtype: *dtypes
      layout: [BSND, SBND, BNSD, TND]
      mode: *modes
      table: [S, BS, BSN, N]
      tokens: {one: {B: 1, S: 1}, few: {B: 2, S: 7}, batches: {B: 9, S: 10}, cores: {B: 1, S: cores + 2}}
      N: [1, 2, 5, 17]
      D: [8, 20, 64, 128]
      view: [dense, offset, dy.padded, dy.transposed, x.window, cos.padded, sin.columns, dy.expanded]
      data: [uniform, exact-sum, cancel]

  - {name: crossed-fully, suite: full, valid_only: true, matrix: {dtype: *dtypes, mode: *modes, variant: all}, pairwise: {layout: [BSND, SBND, BNSD, TND], table: *patterns, S: [1, 7, cores + 2, 261], N: [1, 2, 5, 17, 40], D: [8, 20, 64, 128, 264], view: [dense, offset, dy.padded, dy.transposed, cos.padded, sin.columns], data: [uniform, exact-sum, cancel]}}
  - {name: every-width, suite: full, valid_only: true, B: 1, S: 3, matrix: {D: {from: 2, to: 1024, step: 2}, mode: [half, interleave], dtype: [float16, float32]}}
  - {name: every-length, suite: full, valid_only: true, data: exact-sum, B: 1, S: 2, D: 32, matrix: {N: {from: 1, to: 300}, mode: [half, interleave], dtype: [bfloat16, float32]}}
  - {name: very-long-sum, suite: full, chips: 950, data: exact-sum, table: none, B: 3, N: 7, matrix: {dtype: *dtypes, size: {million: {S: 50021, D: 16}, eight-million: {S: 399001, D: 2}}}}
  - {name: training, suite: full, valid_only: true, B: 2, S: 4096, N: 32, D: 128, matrix: {dtype: *dtypes, mode: [half, interleave], data: [uniform, exact-sum]}}
