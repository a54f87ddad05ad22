# RopeWithSinCosCache and its V2. T is the tokens, P the rows of the cache, and L the width of a row.
# Stock reads a null section from stale memory, so only one sequence sends it. Elsewhere a plain call has [0, 0, 0].
op: [cache_v1, cache_v2]
defaults: {rules_decide: true, dtype: float16, T: 5, N: 3, Nk: 2, D: 128}
anchors:
  - &modes {neox: [true, false]}
  - &paths {dtype: all, variant: all}
  - &mistakes
    null-positions: {positions: null}
    null-cache: {cache: null}
    null-key-out: {key_out: null}
    int32-positions: {positions: {dtype: int32}}
    float64-cache: {cache: {dtype: float64}}
    fractal-query: {query: {format: FRACTAL_NZ}}
    query-rank-3: {query: [T, N, D]}
    key-tokens-more: {key: {T: T + 1}}
    query-out-narrower: {query_out: {N: N - 1}}
    positions-fewer: {positions: {T: T - 1}}
    no-tokens: {T: 0}
    broken-head: {query: [T, N * D + 32]}
    unaligned-head: {D: 136, L: 128}
    narrow-head: {D: 64, L: 128}
  - &finer-mistakes
    float32-positions: {positions: {dtype: float32}}
    key-rank-3: {key: [T, Nk, D]}
    cache-rank-3: {cache: [P, 1, L]}
    key-tokens-fewer: {key: {T: T - 1}}
    query-out-longer: {query_out: {T: T + 1}}
    key-out-wider: {key_out: {N: Nk + 1}}
    key-out-flat: {key_out: [T * Nk * D]}
    positions-more: {positions: {T: T + 1}}
    positions-one-row: {positions: [1, T]}
    positions-two-rows: {positions: [2, T]}
    positions-transposed: {positions: [T, 3]}
    no-key-heads: {Nk: 0}
    no-cache-rows: {P: 0}
    broken-key-head: {key: [T, Nk * D - 32]}
    head-size-0: {head_size: 0}
    head-size-negative: {head_size: -128}
    head-size-past-both: {head_size: 512}
    head-size-past-32-bits: {head_size: 4294967424}
  - &cores [1, cores - 1, cores, cores + 1, 2 * cores, 2 * cores + 1]
  - &widths
    32: {D: 32}
    64: {D: 64}
    96: {D: 96}
    256: {D: 256}
    512: {D: 512}
    32-of-64: {D: 64, L: 32}
    32-of-128: {D: 128, L: 32}
    64-of-128: {D: 128, L: 64}
    96-of-128: {D: 128, L: 96}
    64-of-192: {D: 192, L: 64}
    128-of-160: {D: 160, L: 128}
  - &listed [[16, 24, 24], [24, 20, 20], [8, 12, 12], [16, 16, 16, 16], [11, 11, 10]]

cases:
  - {name: basic, suite: smoke, matrix: *paths}
  - name: mixture
    suite: smoke
    matrix:
      dtype: all
      mix:
        fused-partial: {view: fused, L: 64, data: rotation, P: 4099}
        many-tokens: {T: cores + 1, Nk: 5, neox: false, data: nonfinite, L: 96}
        decode: {T: 1, N: 8, Nk: 1, section: [24, 20, 20], data: cancel, view: cache.padded}
  - {name: repeated, suite: smoke, T: 2 * cores + 1, repeat: 3}
  - {name: mistake, suite: smoke, expect: reject, matrix: {mistake: *mistakes}}
  - {name: mixed-dtypes, suite: smoke, expect: reject, cache: {dtype: float32}}
  - {name: wrong-section, suite: smoke, expect: reject, L: 128, section: [16, 24, 22]}
  - name: optional
    suite: smoke
    matrix:
      call:
        unlisted-section: {section: [32, 16, 16]}
        strided-out: {view: query_out.padded}
        no-head-fits: {T: 1, N: 1, Nk: 1, D: 4096}
  - {name: cache-mode, op: cache_v2, suite: smoke, expect: reject, matrix: {cache_mode: [2, -1]}}

  - {name: finer-mistake, expect: reject, matrix: {mistake: *finer-mistakes}}
  - name: mistake-on-path
    expect: reject
    T: 6
    pairwise: {mistake: {<<: [*mistakes, *finer-mistakes]}, <<: *paths}
  - name: unaligned
    expect: reject
    matrix:
      <<: *modes
      width:
        float16-D48: {D: 48, L: 32}
        float16-L48: {L: 48}
        float16-L16: {L: 16}
        bfloat16-D80: {dtype: bfloat16, D: 80, L: 64}
        bfloat16-L112: {dtype: bfloat16, L: 112}
        float32-D72: {dtype: float32, D: 72, L: 64}
        float32-L8: {dtype: float32, L: 8}
        float32-L63: {dtype: float32, L: 63}
  - name: wrong-sections
    expect: reject
    L: 128
    matrix:
      dtype: all
      section: [[64], [32, 32], [16, 24, 26], [24, 48, -8], [16, 16, 16, 8, 8], [8, 12, 12], [16, 16, 16, 18]]
  - {name: section-of-plain-positions, expect: reject, section: [16, 24, 24], matrix: {dtype: all, positions: [[T], [4, T]]}}
  - name: other-cache-mode  # the last two become 0 or 1 when cut to 8 or 32 bits
    op: cache_v2
    expect: reject
    matrix: {section: [[0, 0, 0], [16, 24, 24]], cache_mode: [3, 256, 4294967297]}
  - {name: four-woven-sections, op: cache_v2, expect: reject, section: [16, 16, 16, 16], cache_mode: 1, matrix: {dtype: all}}

  - {name: section, T: 7, matrix: {dtype: all, <<: *modes, section: *listed}}
  - {name: section-of-many-tokens, T: 2 * cores + 1, D: 192, Nk: 1, pairwise: {section: *listed, dtype: all, <<: *modes}}
  - {name: section-of-one-token, T: 1, pairwise: {section: *listed, dtype: all, <<: *modes}}
  - {name: unlisted-section, matrix: {dtype: all, section: [[48, 8, 8], [64, 0, 0], [1, 31, 32], [8, 8, 24, 24]]}}
  - name: woven-section
    op: cache_v2
    cache_mode: 1
    T: 7
    matrix: {dtype: all, <<: *modes, section: [[0, 0, 0], [16, 24, 24], [24, 20, 20], [8, 12, 12], [11, 11, 10], [32, 16, 16]]}

  - name: positions
    matrix:
      variant: all
      rows:
        one-row: {P: 1}
        first: {P: 7, positions: {data: {constant: 0}}}
        last: {P: 7, positions: {data: {constant: 6}}}
        in-order: {P: 7, positions: {data: index}, T: 9}
        past-8-bits: {P: 300, positions: {data: {uniform: [250, 299]}}}
        past-15-bits: {P: 32800, positions: {data: {uniform: [32760, 32799]}}}
  - name: positions-past-16-bits
    P: 65600
    D: 32
    T: cores + 2
    positions: {data: {uniform: [65500, 65599]}}
    matrix: {dtype: all, <<: *modes}
  - {name: sections-past-16-bits, P: 65600, section: [16, 24, 24], positions: {data: {uniform: [65500, 65599]}}, matrix: *modes}
  - {name: long-cache, P: 131073, data: rotation, dtype: bfloat16, T: 67}

  - {name: width, matrix: {dtype: all, <<: *modes, width: *widths}}
  - {name: float32-width, dtype: float32, matrix: {<<: *modes, width: {16: {D: 16}, 16-of-128: {L: 16}, 48-of-80: {D: 80, L: 48}}}}
  - {name: tail, L: 64, matrix: {dtype: all, data: [wide, subnormal, nonfinite, zeros], <<: *modes}}
  - {name: tail-in-view, L: 64, pairwise: {view: [fused, query.padded, key.tail, key_out.padded, cache.columns], T: [1, 5, cores + 1], dtype: all}}
  - {name: cores, N: 2, Nk: 1, pairwise: {T: *cores, <<: *paths}}
  - {name: heads, T: 3, pairwise: {N: [1, 2, 7, 8, 28, 33], Nk: [1, 4, 9, 32], <<: *paths}}
  - name: most-heads  # past these, a token is split over several loops
    matrix:
      dtype: all
      heads:
        most: {N: max_heads}
        one-more: {N: max_heads + 1}
        most-for-key: {Nk: max_heads + 1}
        twice: {N: 2 * max_heads + 1, Nk: max_heads}
        interleaved-most: {neox: false, N: max_heads_interleaved}
        interleaved-one-more: {neox: false, N: max_heads_interleaved + 1}
        partial: {L: 64, N: max_heads + 1}
        sections: {section: [16, 24, 24], N: max_heads + 1}
  - {name: old-most-heads, T: 2, matrix: {dtype: all, heads: {42: {N: 42}, 43: {N: 43}, 34: {N: 34, neox: false}, 35: {N: 35, neox: false}}}}
  - name: loops
    N: 8
    matrix:
      dtype: all
      tokens:
        whole: {T: cores * fit}
        one-more: {T: cores * fit + 1}
        interleaved: {neox: false, T: cores * fit_interleaved + 1}
        sections: {section: [16, 24, 24], T: cores * (2 * fit + 1)}
        partial-fused: {L: 32, view: fused, T: cores * fit + 1}
  - name: narrow-rotation  # old stock overruns the UB from the second of each pair
    dtype: float32
    Nk: 1
    matrix:
      call:
        153-heads: {L: 16, T: 1, N: 153}
        154-heads: {L: 16, T: 1, N: 154}
        192-tokens: {L: 16, T: 192, N: 32}
        193-tokens: {L: 16, T: 193, N: 32}
  - name: row-gap  # in 32-byte blocks, around 16 bits
    T: cores + 1
    N: 1
    Nk: 1
    matrix: {query: [{strides: [D + 65535 * 16, 1]}, {strides: [D + 65536 * 16, 1]}]}
    suite: full

  - name: change
    matrix:
      dtype: all
      what:
        null-section: {sequence: [{section: [16, 24, 24]}, {section: null}]}
        section: {sequence: [{section: [16, 24, 24]}, {section: [24, 20, 20]}, {}, {section: [16, 24, 24]}]}
        mode: {sequence: [{neox: true}, {neox: false}, {neox: true}]}
        positions: {sequence: [{positions: {data: index}}, {}, {positions: {data: {constant: 2}}}]}
        head-size: {sequence: [{L: 64}, {D: 64, N: 6, Nk: 4}, {L: 64}]}
        rotary-dim: {sequence: [{}, {L: 64}, {}]}
        key-heads: {sequence: [{}, {Nk: 4}, {Nk: 1}]}
        cache-rows: {sequence: [{P: 5}, {P: 50}, {P: 5}]}
  - name: change-cache-mode
    op: cache_v2
    section: [24, 20, 20]
    sequence: [{cache_mode: 0}, {cache_mode: 1}, {cache_mode: 0}]
    matrix: {dtype: all}
  - name: model
    data: rotation
    P: 4096
    view: fused
    pairwise:
      shape:
        q32-k8-d128: {N: 32, Nk: 8}
        q14-k2-d64: {N: 14, Nk: 2, D: 64}
        q28-k4-d128-sections: {N: 28, Nk: 4, section: [16, 24, 24]}
        q32-k2-d128-l64-interleave: {N: 32, Nk: 2, L: 64, neox: false}
        q16-k2-d256-l64: {N: 16, Nk: 2, D: 256, L: 64}
      T: [1, 8, 23]
      dtype: all

  - {name: every-width, suite: full, valid_only: true, matrix: {dtype: all, <<: *modes, D: {from: 48, to: 384, step: 16}, L: [16, 32, D - 32, D]}}
  - {name: every-key-head-count, suite: full, T: 3, matrix: {dtype: all, Nk: {from: 1, to: 72}}}
  - {name: long-prompt, suite: full, data: rotation, T: 4099, P: 32768, N: 28, Nk: 4, matrix: *paths}
  - {name: cache-past-31-bits, suite: full, P: 16777300, T: 67, positions: {data: {uniform: [16777100, 16777299]}}}
