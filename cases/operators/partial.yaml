# InplacePartialRotaryMul. The slice begins at `start` and is L wide. A variant is a pattern of table with a slice.
op: partial
defaults: {rules_decide: true, dtype: float16, B: 2, S: 5, N: 3, D: 128}
anchors:
  - &paths {dtype: all, variant: all}
  - &mistakes
    null-x: {x: null}
    null-sin: {sin: null}
    int32-x: {x: {dtype: int32}}
    float32-sin: {sin: {dtype: float32}}
    fractal-x: {x: {format: FRACTAL_NZ}}
    half: {mode: half}
    rank-3: {x: [5, 3, 128], cos: [5, 1, 64], slice: [0, 64]}
    sin-S-more: {sin: {S: S + 1}}
    past-the-end: {L: 64, start: 66}
    tables-D-less: {cos: {D: 32}}
    tables-B-more: {cos: {B: B + 1}}
    wide-head: {D: 1026, L: 64, start: 0}
    odd-width: {L: 63, start: 0}
  - &finer-mistakes
    quarter: {mode: quarter}
    interleave-half: {mode: interleave-half}
    mode-4: {mode: 4}
    mode-past-32-bits: {mode: 4294967297}
    rank-5: {x: [1, 2, 5, 3, 128], cos: [1, 2, 1, 1, 64], slice: [0, 64]}
    tables-rank-3: {cos: [1, 1, L]}
    negative-start: {slice: [-2, 62]}
    backwards: {L: 64, slice: [64, 0]}
    one-entry: {L: 64, slice: [64]}
    three-entries: {L: 64, slice: [0, 64, 1]}
    start-past-32-bits: {L: 64, start: 4294967296}
    tables-as-wide-as-x: {L: 64, start: 32, cos: {D: D}}
    tables-S-less: {cos: {S: S - 1}}
    tables-N-less: {cos: {N: N - 1}}
    odd-D: {D: 127, L: 64, start: 0}
  - &slices
    all: {slice: [0, 128]}
    first-2: {slice: [0, 2]}
    first-64: {slice: [0, 64]}
    last-2: {slice: [126, 128]}
    last-64: {slice: [64, 128]}
    middle: {slice: [32, 96]}
    odd-start: {slice: [1, 65]}
    odd-start-near-the-end: {slice: [63, 127]}
    unaligned-start: {slice: [6, 70]}
    unaligned-width: {slice: [16, 50]}
    both-unaligned: {slice: [10, 116]}
    width-66: {slice: [0, 66]}
  - &tables
    BS1D: {table: BS, chips: [a2, a3]}
    B11D: {table: B}
    BSND: {table: BSN, chips: 950}
    B1ND: {table: BN, chips: 950}
    111D: {table: none, chips: 950}
  - &float32-tables {cos: {dtype: float32}, sin: {dtype: float32}}

cases:
  - {name: basic, suite: smoke, matrix: *paths, exclude: {dtype: float32, variant: [BS1D-float32-tables, B11D-float32-tables]}}
  - name: mixture
    suite: smoke
    table: B
    matrix:
      dtype: all
      mix:
        odd-start: {slice: [3, 67], data: nonfinite}
        many-tokens: {B: cores + 1, S: 2, slice: [64, 128], data: cancel}
        heads: {view: x.heads, slice: [0, 32], data: rotation}
  - {name: repeated, suite: smoke, table: B, L: 64, S: 2 * cores + 1, repeat: 3}
  - {name: mistake, suite: smoke, expect: reject, table: B, L: 64, matrix: {mistake: *mistakes}}
  - {name: empty, suite: smoke, table: B, S: 0}
  - {name: no-slice, suite: smoke, table: B, slice: [64, 64]}

  - {name: finer-mistake, expect: reject, table: B, L: 64, matrix: {mistake: *finer-mistakes}}
  - name: mistake-on-path
    expect: reject
    path: supported
    S: 6
    matrix: {dtype: [bfloat16, float16], variant: [BS1D, B11D, BSND], mistake: {<<: [*mistakes, *finer-mistakes]}}
  - name: mixed-dtypes
    expect: reject
    table: B
    matrix:
      pair:
        float32-with-float16: {dtype: float32, cos: {dtype: float16}}
        float32-with-bfloat16: {dtype: float32, cos: {dtype: bfloat16}}
        float16-with-bfloat16: {cos: {dtype: bfloat16}}
        bfloat16-with-float16: {dtype: bfloat16, cos: {dtype: float16}}
        only-cos-in-float32: {dtype: bfloat16, cos: {dtype: float32}, sin: {}}
  - {name: slice, matrix: {dtype: all, tables: *tables, columns: *slices}}
  - {name: slice-with-float32-tables, <<: *float32-tables, matrix: {dtype: [float16, bfloat16]}, pairwise: {tables: *tables, columns: *slices}}
  - {name: no-slice-elsewhere, table: B, matrix: {dtype: all, slice: [[0, 0], [7, 7], [128, 128]]}}
  - {name: other-table, L: 64, matrix: {dtype: all, table: [S, N, SN]}}
  - name: head-dim
    table: B
    matrix:
      dtype: all
      width:
        2: {D: 2}
        2-of-4: {D: 4, slice: [1, 3]}
        32-of-80: {D: 80, slice: [0, 32]}
        64-of-192: {D: 192, slice: [128, 192]}
        254: {D: 254}
        64-of-512: {D: 512, slice: [448, 512]}
        64-of-576: {D: 576, slice: [512, 576]}
        516-of-1022: {D: 1022, slice: [255, 771]}
        1024: {D: 1024}
  - name: fast-path  # one row of table for a batch, with S or N = 1 and an aligned L of at most 64
    table: B
    matrix:
      dtype: all
      rows:
        255-heads: {S: 1, N: 255}
        256-heads: {S: 1, N: 256}
        257-heads: {S: 1, N: 257}
        257-positions: {S: 257, N: 1}
        many-batches: {B: 2 * cores + 1, S: 1, N: 8}
      slice: [[64, 128], [16, 32], [0, 80], [3, 35]]
  - {name: kept-bits, table: B, slice: [17, 81], matrix: {dtype: all, data: [wide, subnormal, nonfinite, zeros]}}
  - {name: cores, path: supported, B: 1, N: 2, pairwise: {S: [cores - 1, cores, cores + 1, 2 * cores + 1], <<: *paths}}
  - name: tiles
    path: supported
    B: 2
    N: 8
    S: cores * (ub // (5 * N * L * itemsize) + 1) // 2 + 1
    matrix: {dtype: [bfloat16, float32], variant: all}
  - name: change
    table: B
    matrix:
      dtype: [float16, bfloat16]
      what:
        start: {sequence: [{slice: [0, 64]}, {slice: [64, 128]}, {slice: [1, 65]}, {slice: [0, 64]}]}
        width: {sequence: [{slice: [0, 64]}, {slice: [0, 32]}, {slice: [0, 0]}, {slice: [0, 64]}]}
        table-dtype: {L: 64, sequence: [{}, *float32-tables, {}]}
        table: {L: 64, sequence: [{}, {table: BS}, {table: BSN}, {}]}

  - {name: every-start, suite: full, table: B, L: 64, D: 192, matrix: {dtype: all, start: {from: 0, to: 128}}}
  - {name: every-L, suite: full, table: B, D: 256, start: D - L, matrix: {dtype: all, L: {from: 2, to: 256, step: 2}}}
  - {name: long-prompt, suite: full, path: supported, data: rotation, B: 1, S: 2051, N: 16, D: 512, matrix: *paths}
