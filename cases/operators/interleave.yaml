# InterleaveRope. x is (B, N, S, 64), and the tables are (B, 1, S, 64) or (B, 1, 1, 64).
op: interleave
defaults: {rules_decide: true, dtype: float16, B: 2, S: 5, N: 3, D: 64}
anchors:
  - &paths {dtype: all, variant: all}
  - &halves [float16, bfloat16]
  - &mistakes
    null-x: {x: null}
    null-out: {out: null}
    int32: {dtype: int32}
    float64-tables: {cos: {dtype: float64}}
    fractal-x: {x: {format: FRACTAL_NZ}}
    rank-3: {x: [3, 5, 64], cos: [1, 5, 64]}
    out-S-more: {out: {S: S + 1}}
    sin-N-more: {sin: {N: N}}
    tables-D-less: {cos: {D: 32}}
    tables-S-less: {cos: {S: S - 1}}
    odd-D: {D: 63}
  - &finer-mistakes
    rank-5: {x: [1, 2, 3, 5, 64], cos: [1, 2, 1, 5, 64]}
    tables-rank-3: {cos: [1, 5, 64]}
    out-S-N-swapped: {out: {S: N, N: S}}
    out-empty: {out: {S: 0}}
    out-B-one: {out: {B: 1}}
    tables-D-one: {cos: {D: 1}}
    tables-B-more: {cos: {B: B + 1}}
    tables-as-BSND: {cos: [2, 5, 1, 64]}

cases:
  - {name: basic, suite: smoke, matrix: *paths}
  - name: mixture
    suite: smoke
    matrix:
      dtype: *halves
      mix:
        many-tokens: {B: 1, S: cores + 1, data: rotation}
        decode: {B: cores + 1, S: 1, N: 8, data: cancel}
        tail: {view: x.tail, data: nonfinite}
  - {name: repeated, suite: smoke, S: 2 * cores + 1, repeat: 3}
  - {name: mistake, suite: smoke, expect: reject, matrix: {mistake: *mistakes}}
  - {name: mixed-dtypes, suite: smoke, expect: reject, cos: {dtype: bfloat16}}
  - name: by-chip
    suite: smoke
    matrix:
      call: &by-chip
        D128: {D: 128}
        tables-of-heads: {table: BSN}
        strided-out: {view: out.padded}
        empty: {S: 0}

  - {name: finer-mistake, expect: reject, matrix: {mistake: *finer-mistakes}}
  - name: mistake-on-path
    expect: reject
    path: supported
    S: 6
    matrix: {dtype: all, variant: [B1SD, B11D], mistake: {<<: [*mistakes, *finer-mistakes]}}
    exclude: [{mistake: int32}, {variant: B11D, mistake: tables-as-BSND}]
  - {name: other-D, matrix: {dtype: all, D: [2, 32, 62, 66, 96, 256]}}
  - {name: other-table, matrix: {dtype: all, table: [none, N, BN, SN]}}
  - name: axes
    valid_only: true
    matrix:
      <<: *paths
      shape:
        equal: {B: 3, S: 3, N: 3}
        falling: {B: 7, S: 5, N: 2}
        one-batch: {B: 1, S: 4}
        one-head: {N: 1}
        like-D: {B: 2, S: 64, N: 2}
    exclude: {variant: 11SD, shape: one-batch}
  - {name: one-position, valid_only: true, S: 1, matrix: {dtype: all, B: [1, 4], N: [1, 16]}}
  - name: own-kernel  # x of (32, 32, 1, 64), and its neighbours
    matrix:
      dtype: *halves
      shape:
        exact: {B: 32, N: 32, S: 1}
        offset: {B: 32, N: 32, S: 1, view: offset}
        ties: {B: 32, N: 32, S: 1, data: ties, repeat: 2}
        nonfinite: {B: 32, N: 32, S: 1, data: nonfinite}
        B31: {B: 31, N: 32, S: 1}
        N33: {B: 32, N: 33, S: 1}
        S2: {B: 32, N: 32, S: 2}
  - name: one-row-split  # cores split B if B ≥ cores or B ≥ N·S, and else N·S; a loop takes 63 rows
    table: B
    matrix:
      dtype: *halves
      shape:
        B-cores-1: {B: cores - 1, N: 8, S: 7}
        B-cores: {B: cores, N: 8, S: 7}
        B-cores+1: {B: cores + 1, N: 8, S: 8}
        B-equals-rows: {B: 12, N: 4, S: 3}
        B-below-rows: {B: 11, N: 4, S: 3}
        63-rows: {B: cores, N: 9, S: 7}
        127-rows: {B: cores + 1, N: 127, S: 1}
        63-rows-a-core: {B: 1, N: cores, S: 63}
        one-more: {B: 2, N: 1, S: 63 * cores + 1}
  - name: row-loops  # 38 rows a loop, and from S = 512 another kernel with 32
    matrix:
      dtype: *halves
      B: [1, 3]
      S: [37, 38, 39, 77, 511, 512, 513, 32 * cores, 32 * cores + 1]
  - {name: cores, valid_only: true, N: 2, pairwise: {S: [cores - 1, cores, cores + 1, 2 * cores + 1], B: [1, 2, cores], dtype: all}}
  - {name: change-table, matrix: {dtype: *halves}, sequence: [{table: BS}, {table: B}, {table: BS}]}
  - {name: change-kernel, matrix: {dtype: *halves}, sequence: [{}, {B: 32, N: 32, S: 1}, {B: 1, S: 512}, {}]}
  - name: model  # the 64 rotated columns of 128 heads that are 192 wide
    valid_only: true
    data: rotation
    matrix:
      dtype: all
      N: [1, 128]
      view: [dense, x.tail]
      phase: {decode: {B: 8, S: 1}, prompt: {B: 1, S: 23}}

  - {name: long-prompt, suite: full, valid_only: true, data: rotation, B: 1, S: 4099, N: 128, matrix: *paths}
  - {name: every-length, suite: full, B: 1, N: 2, matrix: {dtype: *halves, S: {from: 480, to: 600}}}
