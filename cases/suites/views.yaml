# Views: each tensor alone and all together. features.yaml crosses the usual ones with every dtype, layout and mode.
defaults: {rules_decide: true, valid_only: true, B: 2, S: 4, N: 3, D: 64}
anchors:
  - &v1-paths {dtype: [float16, bfloat16, float32], layout: [BSND, SBND, BNSD, TND]}
  - &v2-paths {<<: *v1-paths, mode: [half, interleave, quarter]}
  - &rpe-paths {<<: *v1-paths, mode: [half, interleave, quarter, interleave-half]}
  - &dtypes [float16, bfloat16, float32]
  - &apply-views [
      query.offset, query.padded, query.unaligned, query.columns, query.heads, query.alternate, query.tokens,
      query.prefix, query.transposed, query.column-major,
      key.offset, key.padded, key.unaligned, key.columns, key.heads, key.alternate, key.tokens,
      key.prefix, key.transposed, key.column-major,
      cos.offset, cos.padded, cos.unaligned, cos.columns, cos.tokens, cos.window, cos.column-major, cos.expanded,
      sin.offset, sin.padded, sin.unaligned, sin.columns, sin.tokens, sin.window, sin.column-major, sin.expanded,
      offset, ragged, tail, columns, window, loose, column-major, expanded, fused, key+query.fused, packed, stacked,
      query+key.tail, [query.heads, key.padded, cos.tokens, sin.columns]]
  - &rpe-views [
      x.offset, x.padded, x.unaligned, x.columns, x.heads, x.alternate, x.tokens, x.transposed, x.column-major,
      x.expanded, x.window,
      cos.offset, cos.padded, cos.unaligned, cos.columns, cos.tokens, cos.column-major, cos.expanded,
      sin.offset, sin.padded, sin.unaligned, sin.columns, sin.tokens, sin.column-major, sin.expanded,
      offset, ragged, tail, columns, window, expanded, packed, stacked, out.offset, x+out.stacked,
      [x.heads, cos.tokens, sin.columns]]
  - &rank-4-views [reversed, prefix, cos.reversed, sin.reversed, cos.prefix, sin.prefix]

cases:
  - name: view
    op: [apply_v2, apply_v1]
    Nk: 4
    matrix: {dtype: *dtypes, layout: [BSND, TND], view: *apply-views}
    exclude: {layout: TND, view: [query.prefix, key.prefix]}  # a prefix of the outermost axis is dense
  - name: view-partial
    op: [apply_v2, apply_v1]
    Nk: 4
    D: 128
    L: 64
    matrix: {dtype: *dtypes, view: *apply-views}
  - name: view-rank-4
    op: [apply_v2, apply_v1]
    matrix: {dtype: *dtypes, view: *rank-4-views}
  - name: view-950
    op: apply_v2
    chips: 950
    Nk: 2
    D: 40
    matrix: {mode: [half, interleave, quarter]}
    pairwise: {view: *apply-views, layout: [SBND, BNSD], dtype: *dtypes, L: [40, 24]}
    exclude: {layout: SBND, view: [query.prefix, key.prefix]}
  - name: view-950
    op: apply_v1
    chips: 950
    Nk: 2
    D: 40
    pairwise: {view: *apply-views, layout: [SBND, BNSD], dtype: *dtypes, L: [40, 24]}
    exclude: {layout: SBND, view: [query.prefix, key.prefix]}
  - name: heads-of-qkv  # each head holds its query, key and value side by side
    op: [apply_v2, apply_v1]
    D: 128
    query: {strides: [3 * S * N * D, 3 * N * D, 3 * D, 1], buffer: qkv}
    key: {strides: [3 * S * N * D, 3 * N * D, 3 * D, 1], offset: D, buffer: qkv}
    matrix: {dtype: *dtypes, L: [64, 128]}

  - name: view
    op: rpe
    matrix: {dtype: *dtypes}
    pairwise: {view: *rpe-views, layout: [BSND, SBND, BNSD, TND], tables: {shared: {}, batched: {table: BS}, full: {table: BSN}}}
  - name: view-in-mode
    op: rpe
    matrix: {mode: [interleave, quarter, interleave-half]}
    pairwise: {view: *rpe-views, layout: [BSND, SBND, BNSD, TND], dtype: *dtypes, D: [64, 20]}
  - name: view-rank-4
    op: rpe
    table: BSN
    matrix:
      dtype: *dtypes
      layout: [BSND, BNSD]
      view: [reversed, prefix, transposed, broadcast, cos.broadcast, sin.broadcast, cos.transposed, sin.transposed,
             cos.heads, sin.heads, cos.prefix, sin.prefix, x.prefix, x.reversed, x.broadcast]
  - {name: loose-strides, op: rpe, B: 1, view: x+cos+sin+out.loose, matrix: *rpe-paths}
  - name: out-view  # may be refused, but must not be wrong
    op: rpe
    matrix:
      dtype: *dtypes
      mode: [half, interleave, quarter, interleave-half]
      view: [out.padded, out.transposed, out.columns, out.window, x+out.tail, aliased, [x+out.heads, aliased]]
    S: 5
  - name: from-a-real-run
    op: rpe
    dtype: bfloat16
    layout: BNSD
    x: {shape: [2, 24, 2576, 64], strides: [15826944, 256, 6144, 1]}
    cos: [2, 1, 2576, 64]

  # Strides past 16 bits on a small view. index-width.yaml has those past 31 bits.
  - name: far
    op: [apply_v2, apply_v1]
    matrix: {dtype: *dtypes}
    pairwise:
      view: [query.far, key.far, cos.far, sin.far]
      axis: {batches: {}, positions: {B: 1, S: 2}, tokens: {B: 1, S: 2, layout: TND}}
  - name: far
    op: rpe
    table: BS
    matrix: {dtype: *dtypes}
    pairwise:
      view: [x.far, cos.far, sin.far]
      axis: {batches: {}, positions: {B: 1, S: 2}, tokens: {B: 1, S: 2, layout: TND}}
  - {name: far-heads, op: [apply_v2, apply_v1, rpe], B: 1, S: 1, N: 2, view: far, matrix: {dtype: *dtypes}}
  - {name: far-in-mode, op: [apply_v2, rpe], view: far, matrix: {dtype: *dtypes, mode: [interleave, quarter]}}
