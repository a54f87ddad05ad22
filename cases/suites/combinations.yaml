# Faults that need three or four conditions at once. Every axis varies on its own, so that the rows which pair the two
# longest axes meet most triples of the others too. Many tokens, many heads and a wide D at once would be slow, so each
# entry lets one or two of them grow.
defaults: {rules_decide: true, valid_only: true}
anchors:
  - &classic [310p, a2, a3, kirin]
  - &dtypes [float16, bfloat16, float32]
  - &layouts [BSND, SBND, BNSD, TND]
  - &data [normal, cancel, ties, wide, overflow, nonfinite]

  - &few-tokens
    1x1: {B: 1, S: 1}
    1x2: {B: 1, S: 2}
    1x7: {B: 1, S: 7}
    2x1: {B: 2, S: 1}
    2x2: {B: 2, S: 2}
    3x2: {B: 3, S: 2}
    2xN: {B: 2, S: "N if N < 10 else 3"}
    9x1: {B: 9, S: 1}
  - &core-tokens
    1xcores: {B: 1, S: cores}
    1xcores+2: {B: 1, S: cores + 2}
    1x2cores: {B: 1, S: 2 * cores}
    1x2cores+3: {B: 1, S: 2 * cores + 3}
    1x261: {B: 1, S: 261}
    2xcores: {B: 2, S: cores}
    3xcores-div-2: {B: 3, S: cores // 2 + 2}
    9x9: {B: 9, S: 9}
    17x2: {B: 17, S: 2}
    coresx1: {B: cores, S: 1}
    coresx2: {B: cores, S: 2}
    cores+17x1: {B: cores + 17, S: 1}
    cores+1x3: {B: cores + 1, S: 3}
  - &long-tokens
    1x1029: {B: 1, S: 1029}
    1x2051: {B: 1, S: 2051}
    2x2055: {B: 2, S: 2055}
    3x8cores: {B: 3, S: 8 * cores}
    19x55: {B: 19, S: 55}
    263x4: {B: 263, S: 4}
    1030x1: {B: 1030, S: 1}
  - &any-heads [{from: 1, to: 18}, 20, 24, 25, 28, 32, 33, 36, 40, 48, 64, 65, 71]
  - &few-heads [1, 2, 3, 5, 8, 9]
  - &many-heads [12, 16, 19, 32, 35, 66]

  - &apply-views [
      dense, offset, stacked, query.offset, key.offset, cos.offset, sin.offset,
      query.tail, query.heads, query.columns, query.transposed, key.padded, key.window, key.columns, key.transposed,
      cos.padded, cos.columns, sin.padded, sin.window, cos+sin.tokens, query+key.unaligned,
      fused, [fused, packed], padded, window, columns, transposed, expanded, [query+key.transposed, expanded]]
  - &apply-main-views [dense, offset, query.padded, key.padded, cos.padded, sin.padded, fused, window, columns, transposed, expanded]
  - &rpe-views [
      dense, offset, stacked, x.offset, cos.offset, sin.offset, out.offset,
      x.tail, x.heads, x.window, x.columns, x.transposed, x.reversed, x.unaligned,
      cos.padded, cos.window, cos.columns, sin.padded, sin.window, sin.columns, cos+sin.tokens, packed,
      padded, window, columns, transposed, expanded, [x.transposed, expanded]]
  - &rpe-main-views [dense, offset, x.padded, cos.padded, sin.padded, window, columns, transposed, expanded]

  - &classic-apply
    dtype: *dtypes
    layout: [BSND, TND]
    width: {D64: {D: 64}, D128: {D: 128}, partial: {D: 128, L: 64}}
  - &v1-950
    dtype: *dtypes
    layout: *layouts
    tables: {batched: {table: BS}, shared: {table: S}}
    rotated: {whole: {}, partial: {L: D // 8 * 4}}
  - &v2-950 {<<: *v1-950, mode: [half, interleave, quarter]}
  - &rpe-310p {dtype: [float16, float32], layout: *layouts, table: [S, BS, BSN]}
  - &rpe-a2
    dtype: *dtypes
    layout: *layouts
    kernel: {half-S: {}, half-BS: {table: BS}, half-BSN: {table: BSN}, interleave-S: {mode: interleave}}
  - &rpe-950
    dtype: *dtypes
    layout: *layouts
    table: [S, BS, BSN, BN, N, B]
    mode: [half, interleave, quarter, interleave-half]

  - &apply-heads {tokens: *few-tokens, N: *any-heads, Nk: [1, 2, 5, 8, 12, 17, N], view: *apply-views, data: *data}
  - &apply-cores {tokens: *core-tokens, N: *few-heads, Nk: [1, 2, 3, 4, N], view: *apply-views, data: *data}
  - &apply-both {tokens: *core-tokens, N: *many-heads, Nk: [1, 4, 9, 16], view: *apply-main-views, data: [uniform, cancel]}
  - &apply-long {tokens: *long-tokens, N: [1, 3, 4], Nk: [1, 2], view: *apply-main-views, data: [uniform, nonfinite]}
  - &rpe-heads {tokens: *few-tokens, N: *any-heads, view: *rpe-views, data: *data}
  - &rpe-cores {tokens: *core-tokens, N: *few-heads, view: *rpe-views, data: *data}
  - &rpe-both {tokens: *core-tokens, N: *many-heads, view: *rpe-main-views, data: [uniform, cancel]}
  - &rpe-long {tokens: *long-tokens, N: [1, 2, 3], view: *rpe-main-views, data: [uniform, nonfinite]}

  - &any-D [8, 20, 32, 64, 80, 128, 192, 256, 520]
  - &core-D [12, 32, 64, 72, 128, 136]
  - &both-D [20, 64, 128]
  - &long-D [12, 32, 64]
  - &D-310p [32, 64, 96, 128]

cases:
  - {name: with-heads, op: [apply_v2, apply_v1], chips: *classic, pairwise: {<<: [*classic-apply, *apply-heads]}}
  - {name: with-cores, op: [apply_v2, apply_v1], chips: *classic, pairwise: {<<: [*classic-apply, *apply-cores]}}
  - {name: with-both, op: [apply_v2, apply_v1], chips: *classic, pairwise: {<<: [*classic-apply, *apply-both]}}
  - {name: with-length, op: [apply_v2, apply_v1], chips: *classic, pairwise: {<<: [*classic-apply, *apply-long]}}

  - {name: with-heads-950, op: apply_v2, chips: 950, pairwise: {<<: [*v2-950, *apply-heads], D: *any-D}}
  - {name: with-cores-950, op: apply_v2, chips: 950, pairwise: {<<: [*v2-950, *apply-cores], D: *core-D}}
  - {name: with-both-950, op: apply_v2, chips: 950, pairwise: {<<: [*v2-950, *apply-both], D: *both-D}}
  - {name: with-length-950, op: apply_v2, chips: 950, pairwise: {<<: [*v2-950, *apply-long], D: *long-D}}
  - {name: with-heads-950, op: apply_v1, chips: 950, pairwise: {<<: [*v1-950, *apply-heads], D: *any-D}}
  - {name: with-cores-950, op: apply_v1, chips: 950, pairwise: {<<: [*v1-950, *apply-cores], D: *core-D}}
  - {name: with-both-950, op: apply_v1, chips: 950, pairwise: {<<: [*v1-950, *apply-both], D: *both-D}}
  - {name: with-length-950, op: apply_v1, chips: 950, pairwise: {<<: [*v1-950, *apply-long], D: *long-D}}

  - {name: with-heads-310p, op: rpe, chips: 310p, pairwise: {<<: [*rpe-310p, *rpe-heads], D: *D-310p}}
  - {name: with-cores-310p, op: rpe, chips: 310p, pairwise: {<<: [*rpe-310p, *rpe-cores], D: *D-310p}}
  - {name: with-both-310p, op: rpe, chips: 310p, pairwise: {<<: [*rpe-310p, *rpe-both], D: *D-310p}}
  - {name: with-length-310p, op: rpe, chips: 310p, pairwise: {<<: [*rpe-310p, *rpe-long], D: *D-310p}}
  - {name: with-heads, op: rpe, chips: [a2, a3], pairwise: {<<: [*rpe-a2, *rpe-heads], D: *any-D}}
  - {name: with-cores, op: rpe, chips: [a2, a3], pairwise: {<<: [*rpe-a2, *rpe-cores], D: *core-D}}
  - {name: with-both, op: rpe, chips: [a2, a3], pairwise: {<<: [*rpe-a2, *rpe-both], D: *both-D}}
  - {name: with-length, op: rpe, chips: [a2, a3], pairwise: {<<: [*rpe-a2, *rpe-long], D: *long-D}}
  - {name: with-heads-950, op: rpe, chips: 950, pairwise: {<<: [*rpe-950, *rpe-heads], D: *any-D}}
  - {name: with-cores-950, op: rpe, chips: 950, pairwise: {<<: [*rpe-950, *rpe-cores], D: *core-D}}
  - {name: with-both-950, op: rpe, chips: 950, pairwise: {<<: [*rpe-950, *rpe-both], D: *both-D}}
  - {name: with-length-950, op: rpe, chips: 950, pairwise: {<<: [*rpe-950, *rpe-long], D: *long-D}}
