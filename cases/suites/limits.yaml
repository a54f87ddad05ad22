# Both sides of each limit of capacity. The rules say which side a call is on, chip by chip.
defaults: {rules_decide: true, dtype: float16, B: 1}
cases:
  - name: ub
    op: [apply_v2, apply_v1]
    suite: smoke
    dtype: float32
    D: 128
    Nk: 2
    matrix:
      heads:
        most: {S: 2, N: max_heads - Nk}
        one-more-on-one-token: {S: 1, N: max_heads + 1 - Nk}
        one-more-on-many-tokens: {S: 49, N: max_heads + 1 - Nk}
  - {name: head-count, op: [apply_v2, apply_v1], suite: smoke, S: 1, D: 64, Nk: 8, matrix: {N: [247, 248]}}
  - {name: head-dim-limit, op: [apply_v2, apply_v1], suite: smoke, S: 3, N: 2, matrix: {D: [96, 256, 1024]}}
  - {name: head-dim-limit, op: rpe, suite: smoke, S: 3, N: 2, matrix: {D: [160, 896, 928, 1024]}}
  - {name: head-dim-past-limit, op: rpe, suite: smoke, S: 3, N: 2, D: 1056, expect: reject}

  - name: ub-limit
    op: [apply_v2, apply_v1]
    chips: [310p, a2, a3, kirin]
    where: N + Nk <= 255  # past that, two rules break
    matrix:
      dtypes: {float16: {}, float32: {dtype: float32}, bfloat16: {dtype: bfloat16, chips: [a2, a3]}}
      heads:
        most: {N: max_heads - Nk}
        one-more: {N: max_heads + 1 - Nk}
        most-on-one-token: {N: max_heads_one_token - Nk}
        too-many-for-one-token: {N: max_heads_one_token + 1 - Nk}
      S: [1, cores + 1]
      shape:
        D128: {D: 128, Nk: 1}
        D64: {D: 64, Nk: 8, layout: TND}
        partial: {D: 128, L: 64, Nk: 2}
        key-heavy: {D: 128, Nk: max_heads - 3, layout: TND}
  - name: ub-limit-tokens  # the one-token path ends at the core count
    op: [apply_v2, apply_v1]
    chips: [310p, a2, a3]
    D: 128
    Nk: 4
    N: max_heads + 1 - Nk
    matrix: {dtype: [float16, float32], S: [cores - 1, cores, 4 * cores]}
  - name: many-heads  # 950 has no such limit
    op: [apply_v2, apply_v1]
    chips: 950
    D: 128
    Nk: 3
    matrix:
      dtype: [float16, bfloat16, float32]
      heads:
        most: {N: max_heads - Nk}
        one-more: {N: max_heads + 1 - Nk}
        most-on-one-token: {N: max_heads_one_token - Nk}
        wide: {N: 130, Nk: 130, D: 1024, where: S == 1}
      S: [1, cores + 1]
  - name: head-count-on-many-tokens
    op: [apply_v2, apply_v1]
    valid_only: true
    S: cores + 1
    D: 64
    matrix: {N: [127, 128], Nk: [128]}
  - name: classic-head-dim  # only 64 and 128, for both D and L
    op: [apply_v2, apply_v1]
    S: 3
    N: 2
    matrix:
      dtype: [float16, bfloat16, float32]
      layout: [BSND, TND]
      width:
        D32: {D: 32}
        D96: {D: 96, Nk: 1}
        D256: {D: 256, Nk: 1}
        D62: {D: 62}
        D66: {D: 66}
        D126: {D: 126}
        D130: {D: 130}
        D192: {D: 192}
        L32-of-64: {D: 64, L: 32}
        L96-of-128: {D: 128, L: 96}
        L64-of-96: {D: 96, L: 64}
        L128-of-256: {D: 256, L: 128}

  - name: head-dim-limits
    op: rpe
    S: 4
    N: 2
    matrix:
      dtypes: {float16: {}, float32: {dtype: float32}, bfloat16: {dtype: bfloat16, chips: [a2, a3, 950]}}
      layout: [BSND, TND]
      width:
        D160: {D: 160}
        D898: {D: 898, chips: [a2, a3, 950]}
        D1024: {D: 1024}
        D1026: {D: 1026, chips: [a2, a3, 950], expect: reject}
        D2048: {D: 2048, expect: reject}
        interleave-D1026: {D: 1026, mode: interleave, chips: [a2, a3, 950]}
        quarter-D1028: {D: 1028, mode: quarter, chips: 950, expect: reject}
        interleave-half-D1026: {D: 1026, mode: interleave-half, chips: 950, expect: reject}
  - name: pattern-limit
    op: rpe
    valid_only: true
    D: 32
    matrix:
      dtype: [float16, bfloat16, float32]
      shape:
        B999: {B: 999, S: 2, N: 2}
        B1000: {B: 1000, S: 2, N: 2}
        N999: {B: 2, S: 2, N: 999}
        N1000: {B: 2, S: 2, N: 1000}
        TND-N999: {layout: TND, S: 3, N: 999}
        TND-N1000: {layout: TND, S: 3, N: 1000}
        interleave-BN999: {mode: interleave, B: 27, S: 2, N: 37}
        interleave-BN1000: {mode: interleave, B: 25, S: 2, N: 40}
        BNSD-BN-8S: {layout: BNSD, B: 3, S: 9, N: 24, D: 128}
        BNSD-BN-past-8S: {layout: BNSD, B: 3, S: 9, N: 25, D: 128}
        BNSD-unaligned-long: {layout: BNSD, B: 2, S: 7 * cores + 1, N: 2, D: 36}
        BNSD-unaligned-short: {layout: BNSD, B: 2, S: 7 * cores, N: 2, D: 36}
        BNSD-unaligned-D78: {layout: BNSD, B: 2, S: 5, N: 3, D: 78}
        BNSD-unaligned-D82: {layout: BNSD, B: 2, S: 5, N: 3, D: 82}
        SBND-stride-within-16-bits: {layout: SBND, B: 64, S: 2, N: 256 // itemsize, D: 128}
        SBND-stride-past-16-bits: {layout: SBND, B: 65, S: 2, N: 256 // itemsize, D: 128}
