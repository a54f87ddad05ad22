# The gradient of a slice, in place: its own rules, every kind of slice, and tables of any dtype.
op: partial_grad
defaults: {rules_decide: true, dtype: float16, B: 2, S: 5, N: 3, D: 128}
anchors:
  - &dtypes [float16, bfloat16, float32]
  - &table-dtypes {float16: {cos: {dtype: float16}}, bfloat16: {cos: {dtype: bfloat16}}, float32: {cos: {dtype: float32}}}
  - &patterns [none, B, S, N, BS, BN, SN, BSN]
  - &slices
    whole: {slice: [0, 128]}
    front: {slice: [0, 64]}
    back: {slice: [64, 128]}
    middle: {slice: [32, 96]}
    odd-start: {slice: [3, 67]}
    unaligned: {slice: [6, 26]}
    last-pair: {slice: [126, 128]}
    odd-D: {D: 65, slice: [1, 65]}
  - &mistakes
    negative-start: {slice: [-2, 62]}
    past-the-end: {slice: [66, 130]}
    reversed: {slice: [64, 0], L: 64}
    one-entry: {slice: [64], L: 64}
    three-entries: {slice: [0, 64, 128], L: 64}
    odd-width: {slice: [0, 63]}
    tables-whole: {slice: [64, 128], L: 128}
    tables-narrow: {slice: [0, 64], L: 32}
    tables-S-more: {cos: {S: S + 1}}
    tables-B-more: {cos: {B: B + 1}}
    tables-N-less: {cos: {N: N - 1}}
    sin-S-one: {sin: {S: 1}}
    sin-dtype: {sin: {dtype: int16}}
    head-dim: {D: 1026, slice: [0, 64]}
    rank-3: {dy: [5, 3, 128], cos: [5, 1, 128]}
    tables-rank-3: {cos: [5, 1, 128]}
    half: {mode: half}
    quarter: {mode: quarter}
    interleave-half: {mode: interleave-half}

cases:
  - {name: basic, suite: smoke, matrix: {dtype: *dtypes, layout: all, variant: all}}
  - name: basic-feature
    suite: smoke
    matrix:
      feature:
        many-tokens: {S: cores + 1}
        strided: {view: padded}
        odd-start: {slice: [3, 67]}
        no-columns: {slice: [8, 8]}
        no-heads: {N: 0}
        NCHW: {dy: {format: NCHW}}
  - {name: mistake, suite: smoke, expect: reject, matrix: {mistake: *mistakes}}
  - name: wrong-call
    suite: smoke
    expect: reject
    matrix:
      mistake:
        null-dy: {dy: null}
        dtype: {dtype: int32}
        mixed-tables: {sin: {dtype: float32}}
        format: {cos: {format: FRACTAL_NZ}}
  - {name: mistake-on-path, expect: reject, matrix: {mistake: *mistakes, dtype: [bfloat16, float32]}}
  - {name: other-mode, expect: reject, matrix: {mode: [-1, 4, 257, 4294967297]}}  # the last two become 1 when cut short
  - {name: wide-slice, expect: reject, L: 64, matrix: {ends: {start: {slice: [4294967296, 4294967360]}, end: {slice: [0, 4294967360]}}}}

  - {name: slice, matrix: {part: *slices, dtype: *dtypes, tables: *table-dtypes}}
  - {name: pattern, matrix: {table: *patterns, dtype: *dtypes, sizes: {distinct: {slice: [64, 128]}, equal: {B: 3, S: 3, slice: [3, 23]}}}}
  - {name: start, L: 32, matrix: {start: [1, 2, 7, 8, 9, 15, 16, 17, 31, 33, 95, 96], dtype: *dtypes}}
  - {name: widths, B: 1, S: 3, D: L + 20, start: 16, matrix: {L: [2, 4, 6, 14, 16, 18, 34, 62, 66, 126, 130, 258, 520, 1004], dtype: *dtypes}}
  - {name: no-columns, matrix: {dtype: *dtypes, at: {front: {slice: [0, 0]}, back: {slice: [128, 128]}}}}
  - name: slice-data  # the columns on both sides must keep these bits
    slice: [33, 97]
    matrix: {dtype: *dtypes, tables: *table-dtypes, data: [cancel, ties, subnormal, overflow, nonfinite, zeros]}
  - name: slice-state
    matrix:
      dtype: *dtypes
      what:
        start: {sequence: [{slice: [0, 64]}, {slice: [64, 128]}, {slice: [1, 65]}, {slice: [0, 64]}]}
        end: {sequence: [{slice: [32, 128]}, {slice: [32, 64]}, {slice: [32, 32]}, {slice: [32, 128]}]}
        table-dtype: {sequence: [{cos: {dtype: float16}}, {cos: {dtype: bfloat16}}, {cos: {dtype: float32}}]}
  - {name: cores, B: 1, N: 2, D: 48, slice: [16, 48], matrix: {S: [cores - 1, cores, cores + 1], dtype: *dtypes}}
  - {name: many-heads, S: 1, table: B, slice: [64, 128], matrix: {N: [255, 256, 257], dtype: *dtypes}}
  - {name: tiles, S: cores * (ub // (5 * N * L * itemsize) + 1) // 2 + 1, N: 5, D: 80, slice: [16, 80], matrix: {dtype: *dtypes}}
  - name: crossed
    pairwise:
      dtype: *dtypes
      tables: *table-dtypes
      part: *slices
      table: *patterns
      tokens: {one: {B: 1, S: 1}, few: {B: 2, S: 7}, batches: {B: 9, S: 3}, cores: {B: 1, S: cores + 2}}
      N: [1, 2, 5, 17]
      view: [dense, offset, dy.offset, stacked]

  - {name: crossed-fully, suite: full, matrix: {dtype: *dtypes, tables: *table-dtypes}, pairwise: {part: *slices, table: *patterns, B: [1, 2, 9], S: [1, 7, cores + 2, 261], N: [1, 2, 5, 17, 40], data: [uniform, cancel, nonfinite]}}
  - {name: every-width, suite: full, B: 1, S: 3, D: 1024, start: (D - L) // 2, matrix: {L: {from: 2, to: 1024, step: 2}, dtype: [float16, float32]}}
  - {name: every-start, suite: full, L: 64, matrix: {start: {from: 0, to: 64}, dtype: *dtypes}}
  - {name: training, suite: full, B: 1, S: 2048, N: 64, D: 512, slice: [448, 512], matrix: {dtype: *dtypes}}
