# The gradient of query and key: its own rules, and the sums over the heads of both.
op: apply_grad
defaults: {rules_decide: true, dtype: float16, B: 2, S: 5, N: 3, Nk: 2, D: 64}
anchors:
  - &dtypes [float16, bfloat16, float32]
  - &layouts [BSND, SBND, TND]
  - &heads {more-query: {N: 5, Nk: 2}, equal: {N: 4, Nk: 4}, more-key: {N: 2, Nk: 5}, one-each: {N: 1, Nk: 1}, one-key: {N: 9, Nk: 1}}
  - &mistakes
    gk-S-more: {gk: {S: S + 1}}
    gk-D-less: {gk: {D: D // 2}}
    query-null: {query: null}
    key-null: {key: null}
    query-N-less: {query: {N: N - 1}}
    key-N-more: {key: {N: Nk + 1}}
    key-S-less: {key: {S: S - 1}}
    dq-N-more: {dq: {N: N + 1}}
    dk-like-dq: {dk: {N: N}}
    dcos-not-summed: {dcos: {N: N}}
    dsin-S-less: {dsin: {S: S - 1}}
    null-dcos: {dcos: null}
    null-dsin: {dsin: null}
    tables-heads: {Nk: N, table: BSN}
    tables-S-less: {cos: {S: S - 1}}
    tables-S-one: {cos: {B: 1, S: 1}}
    tables-partial: {cos: {D: D // 2}}
    sin-S-more: {sin: {S: S + 1}, dsin: {S: S + 1}}
    odd-D: {D: 63}
    head-dim: {D: 1026}
    no-key-heads: {Nk: 0}
    no-tokens: {S: 0}

cases:
  - {name: basic, suite: smoke, matrix: {dtype: *dtypes, layout: *layouts, variant: all}}
  - {name: basic-sum, suite: smoke, data: exact-sum, table: S, N: 32, Nk: 8, matrix: {dtype: *dtypes}}
  - name: basic-feature
    suite: smoke
    matrix:
      feature:
        many-tokens: {S: cores + 1}
        strided: {view: padded}
        out-view: {view: dq.padded}
        null-mode: {mode: null}
        null-grads: {query: null, key: null, dcos: null, dsin: null}
        NCHW: {gq: {format: NCHW}}
  - {name: mistake, suite: smoke, expect: reject, matrix: {mistake: *mistakes}}
  - name: wrong-call
    suite: smoke
    expect: reject
    matrix:
      mistake:
        null-gq: {gq: null}
        dtype: {dtype: int32}
        mixed-dtypes: {key: {dtype: float32}}
        format: {dk: {format: FRACTAL_NZ}}
        BNSD: {layout: BNSD}
        layout-0: {layout: 0}
        layout-5: {layout: 5}
        interleave: {mode: interleave}
        quarter: {mode: quarter}
        capitals: {mode: {raw: HALF}}
        rank-3: {gq: [5, 3, 64], gk: [5, 2, 64], cos: [5, 1, 64]}
        rank-4-in-TND: {layout: TND, gq: [2, 5, 3, 64], gk: [2, 5, 2, 64], cos: [2, 5, 1, 64]}
  - {name: mistake-on-path, expect: reject, matrix: {mistake: *mistakes, path: {SBND: {dtype: bfloat16, layout: SBND}, TND: {dtype: float32, layout: TND}}}}
  - {name: tables-batch, expect: reject, B: 3, matrix: {layout: [BSND, SBND], cos: [{B: 2}, {B: 4}], variant: all}}
  - {name: wide-layout, expect: reject, matrix: {layout: [257, 4294967297]}}  # they become 1 when cut to 8 or 32 bits
  - {name: null-mode, mode: null, matrix: {dtype: *dtypes, layout: *layouts}}
  - name: unjudged-grads  # without query and key, any tensors will do
    query: null
    key: null
    matrix:
      dtype: *dtypes
      grads: {empty: {dcos: [1, 1, 1, 0], dsin: [1, 1, 1, 0]}, one-element: {dcos: [1], dsin: [1]}, one-null: {dsin: null}}

  - {name: heads, matrix: {heads: *heads, layout: *layouts, table: [S, BS], data: [uniform, exact-sum], dtype: *dtypes}, exclude: {layout: TND, table: S}}
  - {name: equal-sizes, B: 3, S: 3, N: 3, Nk: 3, matrix: {dtype: *dtypes, layout: [BSND, SBND], table: [S, BS]}}
  - name: sum-length  # the bound loosens as a sum grows, so these have exact data
    data: exact-sum
    B: 1
    S: 2
    D: 16
    matrix: {N: [2, 7, 8, 31, 32, 33, 64, 127, 129, 255, 257, 1025, 3168]}
    pairwise: {dtype: *dtypes, Nk: [1, N]}
  - {name: key-sum-length, data: exact-sum, B: 1, S: 2, N: 1, D: 16, matrix: {Nk: [33, 257, 2049], dtype: *dtypes}}
  - {name: sum-of-batches, data: exact-sum, table: S, S: 2, D: 8, matrix: {B: [17, cores + 1, 1031], layout: [BSND, SBND], dtype: *dtypes}}
  - {name: sum-data, table: S, S: 2, N: 16, Nk: 8, D: 32, matrix: {dtype: *dtypes, data: [normal, cancel, ties, wide, subnormal, overflow, nonfinite, zeros, {uniform: [1, 2]}]}}
  - {name: sum-repeats, repeat: 3, table: S, S: 1, D: 16, matrix: {dtype: *dtypes, terms: {heads: {N: 4 * cores + 1}, batches: {B: 2 * cores + 1}}}}
  - name: sum-state  # a sum must start from zero, whatever the call before it left in the workspace
    matrix:
      dtype: *dtypes
      what:
        x: {sequence: [{}, {query: null, key: null}, {draw: 1}, {}]}
        heads: {sequence: [{N: 8, Nk: 8}, {N: 8, Nk: 1}, {N: 1, Nk: 8}]}
        table: {sequence: [{table: BS}, {table: S}, {table: BS, draw: 1}]}
  - {name: fused, matrix: {dtype: *dtypes, layout: *layouts, view: [gq+gk.fused, query+key.fused, gq+gk.expanded]}}
  - {name: cores, B: 1, N: 2, Nk: 1, D: 32, matrix: {S: [cores - 1, cores, cores + 1], layout: *layouts, variant: all, dtype: *dtypes}}
  - {name: widths, B: 1, S: 3, matrix: {D: [2, 4, 6, 14, 16, 18, 34, 62, 66, 126, 130, 192, 258, 520, 1022, 1024], dtype: *dtypes}}
  - {name: tiles, S: cores * (ub // (7 * N * D * itemsize) + 1) // 2 + 1, N: 5, matrix: {setting: {BSND: {dtype: bfloat16}, SBND-shared: {layout: SBND, table: S}, TND-no-x: {dtype: float32, layout: TND, query: null, key: null}}}}
  - name: crossed
    pairwise:
      dtype: *dtypes
      layout: *layouts
      table: [S, BS]
      tokens: {one: {B: 1, S: 1}, few: {B: 2, S: 7}, batches: {B: 9, S: 3}, cores: {B: 1, S: cores + 2}}
      heads: *heads
      D: [8, 20, 64, 128]
      view: [dense, offset, gq.padded, gk.transposed, query.window, key.columns, cos.padded, sin.columns]
      data: [uniform, exact-sum, cancel]

  - {name: crossed-fully, suite: full, matrix: {dtype: *dtypes, layout: *layouts, variant: all}, pairwise: {table: [S, BS], B: [1, 2, 9], S: [1, 7, cores + 2, 261], N: [1, 2, 5, 17, 40], Nk: [1, 2, 8, 19], D: [8, 20, 64, 128, 264], view: [dense, offset, gq.padded, gk.transposed, gq+gk.fused, cos.padded], data: [uniform, exact-sum, cancel]}}
  - {name: every-width, suite: full, B: 1, S: 3, matrix: {D: {from: 2, to: 1024, step: 2}, dtype: [float16, float32]}}
  - {name: every-length, suite: full, data: exact-sum, B: 1, S: 2, D: 32, matrix: {N: {from: 1, to: 130}, Nk: [1, 8, N], dtype: [bfloat16, float32]}}
  - {name: training, suite: full, S: 4096, N: 32, Nk: 8, D: 128, table: S, matrix: {dtype: *dtypes, data: [uniform, exact-sum]}}
