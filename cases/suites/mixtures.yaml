# The smoke suite's share of views, sizes, tables and data: few cases, each of which mixes several features.
defaults: {rules_decide: true, suite: smoke, valid_only: true, B: 2, S: 7, N: 3, D: 64}
anchors:
  - &dtypes [float16, bfloat16, float32]
cases:
  - name: mixture
    op: [apply_v2, apply_v1]
    Nk: 2
    matrix:
      dtype: *dtypes
      mix:
        query-tail: {view: query.tail, data: rotation, B: 1, S: 1, N: 8, Nk: 1}
        key-padded: {view: key.padded, data: cancel, layout: TND}
        cos-columns: {view: cos.columns, data: ties, N: 2, Nk: 5}
        sin-tokens: {view: sin.tokens, data: nonfinite, layout: TND, D: 128, L: 64}
        fused-partial: {view: fused, data: wide, D: 128, L: 64, Nk: 1, S: 1}
        transposed: {view: transposed, data: subnormal, B: 3, S: 3, Nk: 3}
        offset: {view: offset, data: overflow, N: 17}
        many-tokens: {B: 1, S: cores * (fit + 1) + 1, N: 13, layout: TND}
  - name: mixture-950
    op: apply_v2
    chips: 950
    Nk: 2
    matrix:
      mode: [half, interleave, quarter]
      mix:
        shared-batch: {dtype: bfloat16, table: S, layout: BNSD, D: 192, view: heads}
        partial: {dtype: float16, layout: SBND, D: 96, L: 24, S: cores + 1}
        narrow: {dtype: float32, D: 12, view: ragged}
  - name: mixture
    op: rpe
    matrix:
      dtype: *dtypes
      mix:
        x-tail: {view: x.tail, data: rotation, B: 1, S: 1, N: 8}
        cos-padded: {view: cos.padded, data: cancel, table: BS, layout: BNSD, D: 96}
        sin-columns: {view: sin.columns, data: ties, table: BSN, layout: SBND, D: 32}
        expanded: {view: expanded, data: nonfinite, table: BS, N: 17}
        transposed: {view: transposed, data: subnormal, B: 3, S: 3}
        offset: {view: offset, data: overflow, layout: TND, table: BSN}
        many-tokens: {B: 1, S: 64 * cores + 1, N: 1}
        interleave: {mode: interleave, view: x.heads, data: wide, D: 6, S: cores + 1}
  - name: unusual
    op: rpe
    dtype: float16
    matrix:
      mix:
        one-row-table: {table: none}
        table-of-heads: {table: BN, D: 14}
        strided-out: {view: out.padded}
        in-place: {view: aliased}
  - name: in-sequence
    op: [apply_v2, apply_v1, rpe]
    dtype: float16
    sequence: [{draw: 1}, {}, {shift: 1024}, {}, {view: offset}, {}, {view: padded}, {}, {dtype: float32}, {},
               {layout: TND}, {}, {S: 9}, {}]
  - {name: to-bfloat16, op: [apply_v2, apply_v1, rpe], dtype: float16, sequence: [{}, {dtype: bfloat16}]}
  - {name: to-interleave, op: [apply_v2, rpe], dtype: float16, sequence: [{}, {mode: interleave}]}
  - {name: past-8-bits-at-once, op: [apply_v2, apply_v1, rpe], dtype: float16, B: 257, S: 1, N: 1, table: BS, view: columns}
  - {name: decode-partial, op: [apply_v2, apply_v1], dtype: float32, B: 1, S: 1, D: 128, L: 64, data: zeros, view: columns}
  - {name: decode-interleave, op: [apply_v2, rpe], dtype: float16, mode: interleave, B: 1, S: 1, N: 32, D: 128, data: index}
  - {name: repeated, op: [apply_v2, apply_v1, rpe], dtype: float32, S: 2 * cores + 1, repeat: 3}
  - name: after-refusal
    op: [apply_v2, apply_v1, rpe]
    dtype: float16
    valid_only: false
    sequence: [{sin: {S: S + 1}, expect: reject}, {}]
