# Calls that Apply must refuse. Each breaks one rule: each tensor, each dimension, too large and too small.
# basics.yaml holds the dtypes, layouts and modes that only some chips lack, and limits.yaml the limits of capacity.
op: [apply_v2, apply_v1]
defaults: {rules_decide: true, dtype: float16, B: 3, S: 5, N: 4, Nk: 2, D: 128, expect: reject}
anchors:
  - &bf16 [a2, a3, 950]
  # A check may sit on one path only, so the standard suite repeats each mistake on every path that a chip has.
  - &dtypes
    dtypes: {float16: {}, float32: {dtype: float32}, bfloat16: {dtype: bfloat16, chips: *bf16}}
  - &v1-paths
    <<: *dtypes
    layouts: {BSND: {}, TND: {layout: TND}, SBND: {layout: SBND, chips: 950}, BNSD: {layout: BNSD, chips: 950}}
  - &v2-paths
    <<: *v1-paths
    modes: {half: {}, interleave: {mode: interleave, chips: 950}, quarter: {mode: quarter, chips: 950}}
  - &settings
    partial: {L: 64}
    many-tokens: {S: 67, D: 64}
    strided: {view: padded}
  - &mistakes
    null-query: {query: null}
    null-key: {key: null}
    null-cos: {cos: null}
    null-sin: {sin: null}
    key-B-more: {key: {B: B + 1}}
    key-B-less: {key: {B: B - 1}}
    key-S-more: {key: {S: S + 1}}
    key-S-less: {key: {S: S - 1}}
    key-D-more: {D: 64, key: {D: 128}}
    key-D-less: {D: 128, L: 64, key: {D: 64}}
    tables-B-more: {cos: {B: B + 1}}
    tables-B-less: {cos: {B: B - 1}}
    tables-S-more: {cos: {S: S + 1}}
    tables-S-less: {cos: {S: S - 1}}
    tables-N-of-query: {cos: {N: N}}
    tables-D-more: {D: 64, L: 128}
    sin-B-more: {sin: {B: B + 1}}
    sin-S-less: {sin: {S: S - 1}}
    sin-N-more: {sin: {N: 2}}
    sin-D-less: {D: 128, L: 128, sin: {D: 64}}
  - &finer-mistakes
    query-B-more: {query: {B: B + 1}, cos: {B: B + 1}}
    query-S-less: {query: {S: S - 1}, cos: {S: S - 1}}
    key-B-one: {key: {B: 1}}
    key-S-one: {key: {S: 1}}
    key-D-just-more: {key: {D: D + 4}}
    key-D-just-less: {key: {D: D - 4}}
    tables-S-one: {cos: {S: 1}}
    tables-S-double: {cos: {S: 2 * S}}
    tables-N-of-key: {cos: {N: Nk}}
    tables-one-row: {table: none}
    sin-B-less: {sin: {B: B - 1}}
    sin-B-one: {sin: {B: 1}}
    sin-S-more: {sin: {S: S + 1}}
    sin-S-one: {sin: {S: 1}}
    sin-D-more: {D: 128, L: 64, sin: {D: 128}}
  - &all-mistakes {<<: [*mistakes, *finer-mistakes]}

cases:
  - {name: mistake, suite: smoke, matrix: {mistake: *mistakes}}
  - {name: finer-mistake, matrix: {mistake: *finer-mistakes}}
  - name: mistake-on-path
    op: apply_v2
    matrix: {<<: *v2-paths, mistake: *all-mistakes}
    exclude: {dtypes: float16, layouts: BSND, modes: half}
  - name: mistake-on-path
    op: apply_v1
    matrix: {<<: *v1-paths, mistake: *all-mistakes}
    exclude: &plainest {dtypes: float16, layouts: BSND}
  - name: mistake-elsewhere
    matrix: {setting: *settings, mistake: *all-mistakes}
    exclude: {setting: partial, mistake: [key-D-less, tables-D-more, sin-D-less, sin-D-more, key-D-more]}
  - name: mistake-at-one-token
    B: 1
    S: 1
    matrix:
      layout: [BSND, TND]
      mistake:
        key-S-more: {key: {S: 2}}
        key-D-more: {D: 64, key: {D: 128}}
        key-D-less: {L: 64, key: {D: 64}}
        tables-S-more: {cos: {S: 2}}
        tables-N-more: {cos: {N: N}}
        tables-D-more: {D: 64, L: 128}
        sin-S-more: {sin: {S: 2}}
  - name: same-count  # as many elements as the right shape has
    matrix:
      <<: *dtypes
      mistake:
        key-B-S-swapped: {key: {B: S, S: B}}
        key-flattened: {key: {B: 1, S: B * S}}
        tables-B-S-swapped: {cos: {B: S, S: B}}
        tables-flattened: {cos: {B: 1, S: B * S}}
        sin-B-S-swapped: {sin: {B: S, S: B}}
        sin-S-N-swapped: {sin: {S: 1, N: S}}
        key-half-the-heads: {D: 64, key: {N: 1, D: 128}}
  - name: two-rules  # one tensor is wrong, and so differs from two others
    matrix:
      layout: [BSND, TND]
      mistake:
        query-B-more: {query: {B: B + 1}}
        query-B-less: {query: {B: B - 1}}
        query-S-more: {query: {S: S + 1}}
        query-S-less: {query: {S: S - 1}}
        query-D-less: {query: {D: 64}}
        cos-B-more: {cos: {B: B + 1}, sin: {B: B}}
        cos-B-less: {cos: {B: B - 1}, sin: {B: B}}
        cos-S-more: {cos: {S: S + 1}, sin: {S: S}}
        cos-S-less: {cos: {S: S - 1}, sin: {S: S}}
        cos-N-more: {cos: {N: N}, sin: {N: 1}}
        cos-rank: {cos: [5, 128], sin: {S: S}}
        sin-rank: {sin: [5, 128]}
  - {name: all-null, query: null, key: null, cos: null, sin: null}

  - name: dtype
    suite: smoke
    matrix: {dtype: [float64, int32]}
  - name: other-dtype
    matrix: {dtype: [int8, uint8, int16, int64, bool], layout: [BSND, TND]}
  - name: mixed-dtypes
    suite: smoke
    matrix:
      odd: &odd-float32
        query: {query: {dtype: float32}}
        key: {key: {dtype: float32}}
        cos: {cos: {dtype: float32}, sin: {}}
        sin: {sin: {dtype: float32}}
        tables: {cos: {dtype: float32}}
  - name: mixed-dtype-pairs  # every other pair of dtypes, with each tensor as the odd one
    matrix:
      layout: [BSND, TND]
      pair:
        float32-float16: {dtype: float32}
        bfloat16-float16: {dtype: bfloat16, chips: *bf16}
      odd:
        query: {query: {dtype: float16}}
        key: {key: {dtype: float16}}
        cos: {cos: {dtype: float16}, sin: {}}
        sin: {sin: {dtype: float16}}
        tables: {cos: {dtype: float16}}
  - name: mixed-with-float32
    matrix:
      among:
        float16-TND: {layout: TND}
        bfloat16-BSND: {dtype: bfloat16, chips: *bf16}
        bfloat16-TND: {dtype: bfloat16, layout: TND, chips: *bf16}
        float16-SBND: {layout: SBND, chips: 950}
        bfloat16-BNSD: {dtype: bfloat16, layout: BNSD, chips: 950}
      odd: *odd-float32
  - name: mixed-in-mode
    op: apply_v2
    chips: 950
    matrix: {mode: [interleave, quarter], odd: *odd-float32}
  - name: mixed-with-bfloat16
    chips: *bf16
    matrix:
      dtype: [float16, float32]
      layout: [BSND, TND]
      odd:
        query: {query: {dtype: bfloat16}}
        key: {key: {dtype: bfloat16}}
        cos: {cos: {dtype: bfloat16}, sin: {}}
        sin: {sin: {dtype: bfloat16}}
        tables: {cos: {dtype: bfloat16}}
  - name: one-integer-tensor  # of the same size as the others' dtype
    matrix:
      odd:
        query: {query: {dtype: int16}}
        key: {key: {dtype: int16}}
        cos: {cos: {dtype: int16}, sin: {}}
        sin: {sin: {dtype: int16}}

  - name: format
    suite: smoke
    matrix: &fractal
      tensor:
        query: {query: {format: FRACTAL_NZ}}
        key: {key: {format: FRACTAL_NZ}}
        cos: {cos: {format: FRACTAL_NZ}}
        sin: {sin: {format: FRACTAL_NZ}}
  - {name: format-elsewhere, matrix: {<<: [*v1-paths, *fractal]}, exclude: *plainest}
  - name: torch-format
    suite: smoke
    expect: either
    matrix:
      format:
        NCHW: {query: &nchw {format: NCHW}, key: *nchw, cos: *nchw, sin: *nchw}
        NCL: {layout: TND, query: &ncl {format: NCL}, key: *ncl, cos: *ncl, sin: *ncl}

  - {name: layout, suite: smoke, matrix: {layout: [0, 5]}}
  - name: other-layout  # the last two become 1 when cut to 8 or 32 bits
    matrix: {layout: [-1, 6, 257, 4294967297], <<: *dtypes}
  - {name: layout-at-rank-3, query: [5, 4, 128], key: [5, 2, 128], cos: [5, 1, 128], matrix: {layout: [0, 5, 4294967300]}}
  - {name: mode, op: apply_v2, suite: smoke, matrix: {mode: [{raw: HALF}, {raw: interleave-half}]}}
  - name: misspelt-mode
    op: apply_v2
    matrix:
      <<: *dtypes
      layout: [BSND, TND]
      spelling:
        empty: {mode: {raw: ""}}
        capital: {mode: {raw: Half}}
        short: {mode: {raw: hal}}
        long: {mode: {raw: halfway}}
        space: {mode: {raw: "half "}}
        number: {mode: {raw: "0"}}
        interleaved: {mode: {raw: interleaved}}
        quarters: {mode: {raw: quarters}}

  - name: rank
    suite: smoke
    matrix:
      wrong:
        all-3-in-BSND: {query: [5, 4, 128], key: [5, 2, 128], cos: [5, 1, 128]}
        all-4-in-TND: {layout: TND, query: [1, 5, 4, 128], key: [1, 5, 2, 128], cos: [1, 5, 1, 128]}
        key-5: {key: [1, 3, 5, 2, 128]}
  - name: one-rank
    B: 1
    matrix:
      <<: *dtypes
      wrong:
        query-3: {query: [5, 4, 128]}
        query-5: {query: [1, 1, 5, 4, 128]}
        key-3: {key: [5, 2, 128]}
        key-5: {key: [1, 1, 5, 2, 128]}
        tables-2: {cos: [5, 128]}
        tables-3: {cos: [5, 1, 128]}
        tables-5: {cos: [1, 1, 5, 1, 128]}
        all-5: {query: [1, 1, 5, 4, 128], key: [1, 1, 5, 2, 128], cos: [1, 1, 5, 1, 128]}
        all-1: {query: [128], key: [128], cos: [128]}
        all-0: {query: [], key: [], cos: []}
        TND-query-2: {layout: TND, query: [5, 512]}
        TND-query-4: {layout: TND, query: [1, 5, 4, 128]}
        TND-key-2: {layout: TND, key: [5, 256]}
        TND-key-4: {layout: TND, key: [1, 5, 2, 128]}
        TND-tables-2: {layout: TND, cos: [5, 128]}
        TND-tables-4: {layout: TND, cos: [1, 5, 1, 128]}
        TND-all-2: {layout: TND, query: [5, 128], key: [5, 128], cos: [5, 128]}
        SBND-all-3: {layout: SBND, chips: 950, query: [5, 4, 128], key: [5, 2, 128], cos: [5, 1, 128]}
        BNSD-all-3: {layout: BNSD, chips: 950, query: [4, 5, 128], key: [2, 5, 128], cos: [1, 5, 128]}

  - {name: head-dim, suite: smoke, D: 1026, L: 64}
  - {name: larger-head-dim, op: apply_v2, N: 1, Nk: 1, matrix: {<<: *v2-paths, D: [1028, 2048]}}
  - {name: larger-head-dim, op: apply_v1, N: 1, Nk: 1, matrix: {<<: *v1-paths, D: [1028, 2048]}}
  - name: divisible
    suite: smoke
    chips: 950
    matrix: &odd
      odd: {D: {D: 65, L: 64}, L: {L: 63}, both: {D: 63}}
  - name: divisible-elsewhere
    chips: 950
    matrix: &odd-paths {<<: *odd, dtype: [float16, bfloat16, float32], layout: [BSND, SBND, BNSD, TND]}
    exclude: {dtype: float16, layout: BSND}
  - {name: divisible-interleave, op: apply_v2, chips: 950, mode: interleave, matrix: *odd-paths}
  - name: divisible-quarter
    op: apply_v2
    suite: smoke
    chips: 950
    mode: quarter
    matrix: &not-by-four
      odd: {D: {D: 66, L: 64}, L: {L: 62}, both: {D: 6}}
  - name: divisible-quarter-elsewhere
    op: apply_v2
    chips: 950
    mode: quarter
    matrix: {<<: [*not-by-four, *odd-paths]}
    exclude: {dtype: float16, layout: BSND}
  - {name: wider-tables, chips: 950, matrix: {layout: [BSND, SBND, BNSD, TND], L: [D + 2, 2 * D]}, D: 40}
