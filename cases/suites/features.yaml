# Two features at once, on every path: partial rotary, views, broadcasting, one token and many tokens.
defaults: {rules_decide: true, valid_only: true, N: 3}
anchors:
  - &v1-paths {dtype: [float16, bfloat16, float32], layout: [BSND, SBND, BNSD, TND]}
  - &v2-paths {<<: *v1-paths, mode: [half, interleave, quarter]}
  - &rpe-paths {<<: *v1-paths, mode: [half, interleave, quarter, interleave-half]}
  - &tokens
    one: {B: 1, S: 1}
    few: {B: 2, S: 3}
    many: {B: 2, S: cores + 3}
  - &apply
    view: [dense, query.window, key.window, cos.window, sin.window, fused, query+key.transposed]
    tokens: *tokens
    width: {D64: {D: 64}, D128: {D: 128}, partial: {D: 128, L: 64}}
  - &shared
    view: [dense, window, fused]
    tokens: {few: {B: 2, S: 3}, many: {B: 2, S: cores + 3}}
    width: {whole: {D: 48}, partial: {D: 48, L: 16}}
  - &rpe
    view: [dense, x.window, cos.window, sin.window, x.transposed]
    tokens: *tokens
    D: [32, 128, 28]
    tables: {shared: {table: S}, batched: {table: BS}, full: {table: BSN}}

cases:
  - {name: features, op: apply_v2, Nk: 2, matrix: *v2-paths, pairwise: *apply}
  - {name: features, op: apply_v1, Nk: 2, matrix: *v1-paths, pairwise: *apply}
  - name: three-features
    op: [apply_v2, apply_v1]
    N: 4
    Nk: 1
    D: 128
    L: 64
    matrix:
      dtype: [float16, bfloat16, float32]
      layout: [BSND, TND]
      view: [query.tail, key.tail, cos+sin.tokens, fused]
      tokens: {one: {B: 1, S: 1}, many: {B: 1, S: 2 * cores + 5}}
  - {name: features-shared, op: apply_v2, table: S, matrix: {<<: *v2-paths, layout: [BSND, SBND, BNSD]}, pairwise: *shared}
  - {name: features-shared, op: apply_v1, table: S, matrix: {<<: *v1-paths, layout: [BSND, SBND, BNSD]}, pairwise: *shared}
  - name: features
    op: rpe
    N: 4
    matrix: *rpe-paths
    pairwise: *rpe
    exclude: &same-as-bsnd {layout: SBND, tokens: one}
  - name: features-shared  # the one table that the classic chips document for every mode
    op: rpe
    N: 2
    D: 96
    matrix:
      <<: *rpe-paths
      mode: [half, interleave]
      view: [x.tail, cos+sin.padded]
      tokens: {one: {B: 1, S: 1}, many: {B: 2, S: cores + 3}}
    exclude: *same-as-bsnd
