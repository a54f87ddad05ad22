# Without a matrix this is the first version behind another entry point, and the one that new torch_npu calls.
# With one, the cube unit works out x @ rotate. The recipe `rotation` gives the matrix of the mode; others a dense one.
op: rpe_v2
defaults: {rules_decide: true, dtype: float16, B: 2, S: 5, N: 3, D: 64}
anchors:
  - &a2 [a2, a3]
  - &dtypes [float16, bfloat16, float32]
  - &layouts [BSND, SBND, BNSD, TND]
  - &modes [half, interleave, quarter, interleave-half]
  - &mistakes
    out-S-more: {out: {S: S + 1}}
    out-N-less: {out: {N: N - 1}}
    tables-S-more: {cos: {S: S + 1}}
    tables-N-less: {cos: {N: N - 1}}
    tables-D-one: {cos: {D: 1}}
    sin-S-less: {sin: {S: S - 1}}
    odd-D: {D: 63}
    head-dim: {D: 1026}
    mode-minus-1: {mode: -1}
    mode-4: {mode: 4}
    rank-2: {x: [5, 64], cos: [5, 64]}
    rank-5: {x: [2, 3, 5, 4, 64], cos: [1, 1, 5, 1, 64]}
    null-x: {x: null}
    dtype: {dtype: int32}
    mixed-dtypes: {out: {dtype: int16}}
    format: {x: {format: FRACTAL_NZ}}
  - &wrong-matrices
    narrow: {rotate: [64, 32]}
    short: {rotate: [32, 64]}
    small: {rotate: [32, 32]}
    large: {rotate: [128, 128]}
    flat: {rotate: [4096]}
    rank-3: {rotate: [1, 64, 64]}
    empty: {rotate: [0, 0]}

cases:
  - {name: basic, suite: smoke, matrix: {dtype: *dtypes, layout: *layouts, mode: *modes}}
  - {name: basic-matrix, suite: smoke, rotate: {}, matrix: {dtype: *dtypes, layout: *layouts, mode: [half, interleave]}}
  - name: basic-feature
    suite: smoke
    matrix:
      feature:
        many-tokens: {S: cores + 1}
        strided: {view: padded}
        out-view: {view: out.padded}
        empty: {S: 0}
        undocumented-pattern: {layout: TND, table: N}
        NCHW: {x: {format: NCHW}}
        true-matrix: {rotate: {}, data: rotation, chips: *a2}
        exact-matrix: {rotate: {}, data: exact-sum, chips: *a2}
        transposed-matrix: {rotate: {strides: [1, D]}, chips: *a2}
  - {name: mistake, suite: smoke, expect: reject, matrix: {mistake: *mistakes}}
  - {name: wrong-matrix, suite: smoke, chips: *a2, expect: reject, matrix: {shape: *wrong-matrices}}
  - {name: mistake-with-matrix, chips: *a2, rotate: {}, expect: reject, matrix: {mistake: *mistakes}}
  - {name: wrong-matrix-on-path, chips: *a2, expect: reject, matrix: {shape: *wrong-matrices, path: {bfloat16: {dtype: bfloat16}, interleave: {dtype: float32, mode: interleave, layout: BNSD}}}}
  - {name: mode-with-matrix, chips: *a2, rotate: {}, expect: reject, matrix: {mode: [quarter, interleave-half, 256]}}
  - {name: head-dim, B: 1, S: 2, N: 2, valid_only: true, matrix: {dtype: *dtypes, mode: [half, interleave], D: [894, 896, 1024]}}

  - {name: pattern, valid_only: true, matrix: {mode: *modes, table: [none, B, S, N, BS, BN, SN, BSN]}, pairwise: {dtype: *dtypes, sizes: {distinct: {}, equal: {B: 3, S: 3, N: 3}}}}
  - {name: widths, valid_only: true, B: 1, S: 3, matrix: {D: [2, 4, 14, 18, 32, 66, 80, 126, 192, 520], mode: *modes, dtype: *dtypes}}
  - {name: tiles, valid_only: true, S: cores * (ub // (5 * N * D * itemsize) + 1) // 2 + 1, N: 5, matrix: {setting: {half: {dtype: bfloat16}, interleave: {mode: interleave}, quarter: {dtype: float32, mode: quarter}}}}
  - name: crossed
    valid_only: true
    pairwise:
      dtype: *dtypes
      layout: *layouts
      mode: *modes
      table: [S, BS, BSN]
      tokens: {one: {B: 1, S: 1}, few: {B: 2, S: 7}, batches: {B: 9, S: 3}, cores: {B: 1, S: cores + 2}}
      N: [1, 2, 5, 17]
      D: [8, 20, 64, 128]
      view: [dense, offset, x.padded, x.transposed, cos.window, sin.columns, expanded]

  - name: matrix-kind
    chips: *a2
    matrix:
      dtype: *dtypes
      kind:
        half: {rotate: {data: rotation}}
        interleave: {rotate: {data: rotation}, mode: interleave}
        zeros: {rotate: {data: {constant: 0}}}
        ones: {rotate: {data: constant}}
        sparse: {rotate: {data: zeros}}
        numbered: {rotate: {data: index}}
  - name: true-matrix-data  # moving a value is exact, so these are judged as strictly as without a matrix
    chips: *a2
    rotate: {data: rotation}
    matrix: {dtype: *dtypes, data: [cancel, ties, wide, subnormal, overflow, nonfinite]}
  - {name: matrix-pattern, chips: *a2, rotate: {}, matrix: {layout: [BSND, SBND, BNSD], table: [S, BS, BSN], dtype: *dtypes}}
  - name: matrix-widths  # a tile of the cube unit is 128 by 128
    chips: *a2
    rotate: {}
    B: 1
    S: 3
    N: 2
    matrix: {D: [2, 8, 10, 16, 18, 126, 128, 130, 256, 258], dtype: *dtypes, data: [uniform, exact-sum]}
  - {name: widest-matrix, chips: *a2, rotate: {}, B: 1, S: 2, N: 1, D: 894, matrix: {setting: {float16: {}, bfloat16: {dtype: bfloat16, data: exact-sum}, float32: {dtype: float32, data: exact-sum}}}}
  - {name: matrix-rows, chips: *a2, rotate: {}, layout: BNSD, B: 1, N: 2, D: 32, matrix: {S: [1, 2, 63, 64, 65, 127, 128, 129, 257], table: [S, BSN], dtype: *dtypes}}
  - name: matrix-ring  # each core keeps 8 tiles in the workspace, and then uses them again
    chips: *a2
    rotate: {}
    D: 16
    matrix:
      dtype: *dtypes
      tiles: {heads: {layout: BNSD, B: 1, N: 4 * cores + 1, S: 25}, rows: {B: 1, N: 1, S: 128 * (4 * cores + 1) + 1}}
  - name: matrix-state
    chips: *a2
    matrix:
      dtype: *dtypes
      what:
        given: {sequence: [{}, {rotate: {}}, {}, {rotate: {}}]}
        values: {sequence: [{rotate: {}}, {rotate: {data: rotation}}, {rotate: {data: normal}}]}
        width: {sequence: [{rotate: {}}, {rotate: {}, D: 16}, {rotate: {}, D: 130}]}

  - {name: crossed-fully, suite: full, valid_only: true, matrix: {dtype: *dtypes, mode: *modes, variant: all}, pairwise: {layout: *layouts, table: [S, BS, BSN, N], S: [1, 7, cores + 2, 261], N: [1, 2, 5, 17, 40], D: [8, 20, 64, 128, 264], view: [dense, offset, x.padded, x.transposed, cos.padded, sin.columns], data: [uniform, exact-sum, cancel]}}
  - {name: every-width, suite: full, valid_only: true, B: 1, S: 3, matrix: {D: {from: 2, to: 1024, step: 2}, mode: [half, interleave], dtype: [float16, float32]}}
  - {name: every-matrix-width, suite: full, chips: *a2, rotate: {}, data: exact-sum, B: 1, S: 3, matrix: {D: {from: 2, to: 400, step: 2}, dtype: *dtypes}}
  - {name: prefill, suite: full, valid_only: true, layout: BNSD, B: 1, S: 4096, N: 24, D: 128, matrix: {dtype: *dtypes, variant: all}}
