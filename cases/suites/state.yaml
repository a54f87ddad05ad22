# Stale state and races: calls in one process that differ in one thing, and repeats that must give the same bits.
# Each step of a sequence changes the entry's own call, not the step before. A repeat has other junk around it.
defaults: {rules_decide: true, valid_only: true, B: 3, S: 3, N: 3, D: 64}
anchors:
  - &v1-paths {dtype: [float16, bfloat16, float32], layout: [BSND, SBND, BNSD, TND]}
  - &v2-paths {<<: *v1-paths, mode: [half, interleave, quarter]}
  - &rpe-paths {<<: *v1-paths, mode: [half, interleave, quarter, interleave-half]}
  - &all [apply_v2, apply_v1, rpe]
  - &usual {dtype: [float16, bfloat16, float32], layout: [BSND, TND]}
  - &tour [{}, {draw: 1}, {draw: 1, shift: 2048}, {draw: 1, shift: 2048, view: offset}, {}, {view: padded}, {}, {S: 4}]

cases:
  - name: change
    op: *all
    matrix:
      <<: *usual
      what:
        addresses: {sequence: [{}, {shift: 512}, {shift: 65536}, {}]}
        data: {sequence: [{}, {draw: 1}, {}]}
        tables: {sequence: [{}, {cos: {data: rotation}, sin: {data: rotation}}, {sin: {data: normal}}]}
        strides: {sequence: [{}, {view: padded}, {view: ragged}, {}]}
        table-strides: {sequence: [{view: cos.padded}, {view: sin.padded}, {}]}
        offset: {sequence: [{}, {view: offset}, {view: cos+sin.offset}, {}]}
        strided-offset: {sequence: [{view: ragged}, {view: unaligned}, {view: ragged}]}
        tokens: {sequence: [{}, {S: cores + 1}, {S: 2}, {B: 2, S: 3}, {B: 3, S: 2}]}
        heads: {sequence: [{}, {N: 5}, {N: 2}]}
        D: {sequence: [{}, {D: 128}, {}]}
        same-size: {sequence: [{S: 4, N: 2}, {S: 2, N: 4}, {S: 2, N: 2, D: 128}]}
  - name: change-in-apply
    op: [apply_v2, apply_v1]
    matrix:
      <<: *usual
      what:
        key-heads: {sequence: [{Nk: 1}, {Nk: 2}, {N: 2, Nk: 3}]}
        rotary-dim: {sequence: [{D: 128}, {D: 128, L: 64}, {D: 128}]}
        key-offset: {sequence: [{}, {view: key.offset}, {view: query.offset}]}
        key-strides: {sequence: [{}, {view: key.heads}, {view: query.heads}]}
        fusing: {sequence: [{view: fused}, {view: key+query.fused}, {}]}
  - name: change-table
    op: *all
    matrix: {dtype: [float16, bfloat16, float32]}
    sequence: [{table: BS}, {table: S}, {table: BS}]
  - name: change-in-rpe
    op: rpe
    matrix:
      dtype: [float16, bfloat16, float32]
      what:
        pattern: {sequence: [{table: S}, {table: BSN}, {table: B}, {table: N}, {table: BN}]}
        out-offset: {sequence: [{}, {view: out.offset}, {view: x.offset}]}
  - name: change-dtype
    op: *all
    matrix:
      layout: [BSND, TND]
      between:
        float32: {sequence: [{dtype: float16}, {dtype: float32}, {dtype: float16}]}
        bfloat16: {sequence: [{dtype: float16}, {dtype: bfloat16}, {dtype: float32}, {dtype: bfloat16}, {dtype: float16}]}
  - name: change-layout  # B, S and N are equal, so query keeps its shape
    op: *all
    matrix:
      dtype: [float16, bfloat16, float32]
      between:
        TND: {sequence: [{layout: BSND}, {layout: TND}, {layout: BSND}]}
        rank-4: {sequence: [{layout: BSND}, {layout: SBND}, {layout: BNSD}, {layout: BSND}, {layout: BNSD}, {layout: SBND}]}
  - name: change-mode
    op: [apply_v2, rpe]
    matrix:
      <<: *usual
      between:
        interleave: {sequence: [{mode: half}, {mode: interleave}, {mode: half}]}
        quarter: {sequence: [{mode: quarter}, {mode: half}, {mode: quarter}, {mode: interleave}, {mode: quarter}]}
  - name: change-to-interleave-half
    op: rpe
    matrix: *usual
    sequence: [{mode: interleave}, {mode: interleave-half}, {mode: half}, {mode: interleave-half}, {mode: interleave}]
  - {name: changes, op: apply_v2, matrix: *v2-paths, sequence: *tour}
  - {name: changes, op: apply_v1, matrix: *v1-paths, sequence: *tour}
  - {name: changes, op: rpe, matrix: *rpe-paths, sequence: *tour}
  - name: changes-with  # a cache may serve only decoding, or only one kernel
    op: *all
    matrix:
      dtype: [float16, bfloat16, float32]
      feature: {one-token: {B: 1, S: 1, N: 8, D: 128}, many-tokens: {B: 2, S: cores + 1}, many-heads: {S: 2, N: 33}}
    sequence: *tour
  - {name: changes-partial, op: [apply_v2, apply_v1], D: 128, L: 64, matrix: *usual, sequence: *tour}
  - name: change-one-offset
    op: *all
    matrix: *usual
    sequence: [{}, {view: cos.offset}, {}, {view: sin.offset}, {}]

  - name: refusal-between
    op: *all
    valid_only: false
    matrix:
      dtypes: {float16: {dtype: float16}, float32: {dtype: float32}, bfloat16: {dtype: bfloat16, chips: [a2, a3, 950]}}
      refusal:
        "null": {sequence: [{}, {cos: null, expect: reject}, {}]}
        dtype: {sequence: [{}, {sin: {dtype: float16}, cos: {dtype: float32}, expect: reject}, {}]}
        shape: {sequence: [{}, {sin: {S: S - 1}, expect: reject}, {}]}
        twice: {sequence: [{cos: {S: S + 1}, expect: reject}, {cos: {S: S + 1}, expect: reject}, {}]}

  - {name: repeat, op: apply_v2, B: 1, S: 2 * cores + 3, N: 2, Nk: 1, repeat: 3, matrix: *v2-paths}
  - {name: repeat, op: apply_v1, B: 1, S: 2 * cores + 3, N: 2, Nk: 1, repeat: 3, matrix: *v1-paths}
  - {name: repeat, op: rpe, B: 2, S: cores + 3, N: 2, D: 32, repeat: 3, matrix: *rpe-paths}
  - name: repeat-on-ties  # where a change of arithmetic shows in every dtype
    op: *all
    data: ties
    repeat: 4
    matrix: {dtype: [float16, bfloat16, float32], view: [dense, ragged]}
  - name: repeat-with
    op: *all
    repeat: 3
    matrix:
      dtype: [float16, bfloat16, float32]
      feature: {one-token: {B: 1, S: 1, N: 8, D: 128}, many-heads: {S: 2, N: 33}, strided: {S: cores + 1, view: window}}
  - {name: repeat-partial, op: [apply_v2, apply_v1], S: cores + 1, D: 128, L: 64, repeat: 3, matrix: *usual}
  - {name: repeat-often, op: *all, repeat: 20, matrix: {dtype: [float16, bfloat16, float32]}}
  - {name: repeat-large, op: *all, B: 1, S: 2053, N: 2, repeat: 3, matrix: {dtype: [float16, bfloat16, float32]}}
  - {name: repeat-optional, op: *all, dtype: float16, cos: {format: NCHW}, repeat: 3}
  - {name: repeat-very-often, op: *all, suite: full, repeat: 300, matrix: *usual}
