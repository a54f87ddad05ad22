# Calls that RPE must refuse. Each breaks one rule: each tensor, each dimension, too large and too small.
# basics.yaml holds the dtypes and modes that only some chips lack, and limits.yaml the limits of capacity.
op: rpe
defaults: {rules_decide: true, dtype: float16, B: 3, S: 5, N: 4, D: 64, expect: reject}
anchors:
  - &bf16 [a2, a3, 950]
  # A check may sit on one path only, so the standard suite repeats each mistake on every path that a chip has.
  - &dtypes
    dtypes: {float16: {}, float32: {dtype: float32}, bfloat16: {dtype: bfloat16, chips: *bf16}}
  - &kernels
    <<: *dtypes
    modes:
      half: {}
      interleave: {mode: interleave, chips: *bf16}
      quarter: {mode: quarter, chips: 950}
      interleave-half: {mode: interleave-half, chips: 950}
  - &paths {<<: *kernels, layout: [BSND, SBND, BNSD, TND]}
  - &plainest {dtypes: float16, modes: half, layout: BSND}
  - &same-in-tnd {layout: TND, mistake: tables-S-double}
  - &settings
    many-tokens: {S: 67, D: 128}
    batched: {table: BS, N: 6}
    strided: {view: padded}
  - &mistakes
    null-x: {x: null}
    null-cos: {cos: null}
    null-sin: {sin: null}
    null-out: {out: null}
    out-B-less: {out: {B: B - 1}}
    out-S-more: {out: {S: S + 1}}
    out-N-less: {out: {N: N - 1}}
    out-D-more: {out: {D: D + 32}}
    out-empty: {out: {S: 0}}
    tables-S-more: {cos: {S: S + 1}}
    tables-S-less: {cos: {S: S - 1}}
    tables-N-less: {cos: {N: N // 2}}
    tables-D-one: {cos: {D: 1}}
    sin-S-less: {sin: {S: S - 1}}
    sin-N-more: {sin: {N: N}}
    sin-D-less: {sin: {D: D // 2}}
  - &finer-mistakes
    out-B-more: {out: {B: B + 1}}
    out-S-less: {out: {S: S - 1}}
    out-N-more: {out: {N: N + 1}}
    out-D-less: {out: {D: D - 32}}
    out-B-one: {out: {B: 1}}
    out-N-one: {out: {N: 1}}
    x-B-one: {x: {B: 1}, out: {B: B}, cos: {B: 1}}
    x-N-one: {x: {N: 1}, out: {N: N}}
    tables-B-more: {cos: {B: B + 1}}
    tables-B-less: {cos: {B: B - 1}}
    tables-N-more: {cos: {N: N + 1}}
    tables-S-double: {cos: {S: 2 * S}}
    tables-B-beyond-one: {B: 1, cos: {B: 2}}
    tables-S-beyond-one: {B: 1, S: 1, cos: {S: 2}}
    tables-N-beyond-one: {N: 1, cos: {N: 2}}
    sin-B-more: {sin: {B: B + 1}}
    sin-B-one: {cos: {B: B}, sin: {B: 1}}
    sin-S-more: {sin: {S: S + 1}}
    sin-S-one: {sin: {S: 1, B: 1}}
    sin-N-one: {table: BSN, sin: {N: 1}}
    sin-D-more: {sin: {D: 2 * D}}
  - &all-mistakes {<<: [*mistakes, *finer-mistakes]}

cases:
  - {name: mistake, suite: smoke, matrix: {mistake: *mistakes}}
  - {name: finer-mistake, matrix: {mistake: *finer-mistakes}}
  - {name: mistake-on-path, matrix: {<<: *paths, mistake: *all-mistakes}, exclude: [*plainest, *same-in-tnd]}
  - {name: mistake-elsewhere, matrix: {setting: *settings, mistake: *all-mistakes}}
  - {name: table-dim, suite: smoke, matrix: {cos: [{D: D // 2}, {D: 2 * D}]}}  # such a table cannot broadcast either
  - {name: table-dim-elsewhere, matrix: {<<: *paths, cos: [{D: D - 32}, {D: D + 32}]}, D: 96}
  - name: same-count  # as many elements as the right shape has
    matrix:
      <<: *dtypes
      mistake:
        out-S-N-swapped: {out: {S: N, N: S}}
        out-B-S-swapped: {out: {B: S, S: B}}
        out-rank-3: {out: [15, 4, 64]}
        out-rank-5: {out: [1, 3, 5, 4, 64]}
        out-flat: {out: [3840]}
        tables-S-N-swapped: {cos: [1, 1, 5, 64]}
        tables-B-S-swapped: {cos: [5, 3, 1, 64]}
        tables-rank-2: {cos: [5, 64]}
        tables-rank-5: {cos: [1, 1, 5, 1, 64]}
        tables-rank-4-in-TND: {layout: TND, cos: [1, 15, 1, 64]}
        sin-rank-3: {sin: [5, 1, 64]}
        sin-S-N-swapped: {sin: [1, 1, 5, 64]}
  - name: two-rules  # one tensor is wrong, and so differs from two others
    matrix:
      mistake:
        x-S-more: {x: {S: S + 1}, out: {S: S}}
        x-S-less: {x: {S: S - 1}, out: {S: S}}
        x-D-more: {x: {D: D + 32}, out: {D: D}}
        x-D-less: {x: {D: D - 32}, out: {D: D}}
        cos-B-more: {cos: {B: B + 1}, sin: {B: 1}}
        cos-S-more: {cos: {S: S + 1}, sin: {S: S}}
        cos-S-less: {cos: {S: S - 1}, sin: {S: S}}
        cos-N-less: {cos: {N: 2}, sin: {N: 1}}
        cos-D-less: {cos: {D: 32}, sin: {D: D}}
  - {name: all-null, x: null, cos: null, sin: null, out: null}

  - {name: dtype, suite: smoke, matrix: {dtype: [float64, int32]}}
  - {name: other-dtype, matrix: {dtype: [int8, uint8, int16, int64, bool], layout: [BSND, TND]}}
  - name: mixed-dtypes
    suite: smoke
    matrix:
      odd: &odd-float32
        x: {x: {dtype: float32}, out: {}}
        cos: {cos: {dtype: float32}, sin: {}}
        sin: {sin: {dtype: float32}}
        out: {out: {dtype: float32}}
        tables: {cos: {dtype: float32}}
  - name: mixed-dtype-pairs
    matrix:
      pair:
        float32-float16: {dtype: float32}
        bfloat16-float16: {dtype: bfloat16, chips: *bf16}
        interleave: {dtype: bfloat16, layout: TND, mode: interleave, chips: *bf16}
      odd:
        x: {x: {dtype: float16}, out: {}}
        cos: {cos: {dtype: float16}, sin: {}}
        sin: {sin: {dtype: float16}}
        out: {out: {dtype: float16}}
        tables: {cos: {dtype: float16}}
  - name: mixed-with-float32
    matrix: {<<: *kernels, layout: [BSND, TND], odd: *odd-float32}
    exclude: [{dtypes: float32}, *plainest]
  - name: mixed-with-bfloat16
    chips: *bf16
    matrix:
      dtype: [float16, float32]
      mode: [half, interleave]
      odd:
        x: {x: {dtype: bfloat16}, out: {}}
        cos: {cos: {dtype: bfloat16}, sin: {}}
        sin: {sin: {dtype: bfloat16}}
        out: {out: {dtype: bfloat16}}
        tables: {cos: {dtype: bfloat16}}
  - name: one-integer-tensor  # of the same size as the others' dtype
    matrix:
      odd:
        x: {x: {dtype: int16}, out: {}}
        cos: {cos: {dtype: int16}, sin: {}}
        sin: {sin: {dtype: int16}}
        out: {out: {dtype: int16}}

  - name: format
    suite: smoke
    matrix: &fractal
      tensor:
        x: {x: {format: FRACTAL_NZ}}
        cos: {cos: {format: FRACTAL_NZ}}
        sin: {sin: {format: FRACTAL_NZ}}
        out: {out: {format: FRACTAL_NZ}}
  - {name: format-elsewhere, matrix: {<<: [*kernels, *fractal], layout: [BSND, TND]}, exclude: *plainest}
  - name: torch-format
    suite: smoke
    expect: either
    matrix:
      format:
        NCHW: {x: &nchw {format: NCHW}, cos: *nchw, sin: *nchw, out: *nchw}
        NCL: {layout: TND, x: &ncl {format: NCL}, cos: *ncl, sin: *ncl, out: *ncl}

  - {name: mode, suite: smoke, matrix: {mode: [-1, 4]}}
  - name: other-mode  # the last three become 0 or 1 when cut to 8 or 32 bits
    matrix: {mode: [5, 256, 4294967296, 4294967297], <<: *dtypes, layout: [BSND, TND]}

  - name: rank
    suite: smoke
    matrix:
      rank:
        2: {x: [5, 64], cos: [5, 64]}
        5: {x: [2, 3, 5, 4, 64], cos: [1, 1, 5, 1, 64]}
  - name: other-rank
    matrix:
      <<: *kernels
      rank:
        0: {x: [], cos: []}
        1: {x: [64], cos: [64]}
        5-of-ones: {x: [1, 1, 5, 4, 64], cos: [1, 1, 5, 1, 64]}
        5-with-tables-4: {x: [1, 3, 5, 4, 64], cos: [1, 5, 1, 64]}
        8: {x: [1, 1, 1, 1, 3, 5, 4, 64], cos: [1, 1, 1, 1, 1, 5, 1, 64]}

  - name: divisible
    suite: smoke
    matrix:
      odd:
        half: {D: 63}
        interleave: {D: 63, mode: interleave, chips: *bf16}
        quarter: {D: 62, mode: quarter, chips: 950}
        interleave-half: {D: 63, mode: interleave-half, chips: 950}
        step: {D: 48, chips: 310p}
  - {name: divisible-elsewhere, matrix: {<<: *paths, D: [1, 127]}}
  - {name: divisible-quarter, chips: 950, mode: quarter, matrix: {dtype: [float16, bfloat16, float32], layout: [BSND, TND], D: [2, 6, 130, 1022]}}
  - {name: divisible-step, chips: 310p, matrix: {dtype: [float16, float32], layout: [BSND, TND], D: [2, 16, 34, 80, 112, 126]}}
