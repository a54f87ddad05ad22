# Zero on each axis. The classic chips refuse an empty Apply; elsewhere it is valid or optional, and writes nothing.
defaults: {rules_decide: true, dtype: float16, B: 2, S: 3, N: 4, D: 64}
anchors:
  - &dtypes [float16, bfloat16, float32]
  - &layouts [BSND, SBND, BNSD, TND]
  - &settings
    float32: {dtype: float32}
    TND: {layout: TND, B: 1}
    float32-TND-strided: {dtype: float32, layout: TND, B: 1, view: padded}
    bfloat16: {dtype: bfloat16, chips: [a2, a3, 950]}
    bfloat16-TND: {dtype: bfloat16, layout: TND, B: 1, chips: [a2, a3, 950]}
  - &apply {B: {B: 0}, S: {S: 0}, N: {N: 0}, Nk: {Nk: 0}, heads: {N: 0, Nk: 0}}
  - &rpe {B: {B: 0}, S: {S: 0}, N: {N: 0}, D: {D: 0}}
  - &same-in-tnd {setting: [TND, float32-TND-strided, bfloat16-TND], axis: B}

cases:
  - {name: empty, op: [apply_v2, apply_v1], suite: smoke, Nk: 2, matrix: {axis: *apply}}
  - {name: empty, op: rpe, suite: smoke, matrix: {axis: *rpe}}
  - {name: empty-elsewhere, op: [apply_v2, apply_v1], Nk: 2, matrix: {setting: *settings, axis: *apply}, exclude: *same-in-tnd}
  - {name: empty-elsewhere, op: rpe, matrix: {setting: *settings, axis: *rpe}, exclude: *same-in-tnd}
  - {name: empty-rows, op: [apply_v2, apply_v1], chips: 950, matrix: {dtype: [float16, float32], axis: {D: {D: 0}, L: {L: 0}}}}
  - {name: empty-partial, op: [apply_v2, apply_v1], Nk: 2, D: 128, L: 64, matrix: {axis: *apply}}
  - {name: empty-in-layout, op: [apply_v2, apply_v1], chips: 950, Nk: 2, matrix: {dtype: *dtypes, layout: [SBND, BNSD], axis: *apply}}
  - {name: empty-in-layout, op: rpe, valid_only: true, matrix: {dtype: *dtypes, layout: [SBND, BNSD], axis: *rpe}}
  - name: empty-in-mode
    op: apply_v2
    chips: 950
    Nk: 2
    matrix: {dtype: *dtypes, layout: *layouts, mode: [interleave, quarter], axis: *apply}
    exclude: {layout: TND, axis: B}
  - name: empty-in-mode
    op: rpe
    valid_only: true
    matrix: {dtype: *dtypes, layout: *layouts, mode: [interleave, quarter, interleave-half], axis: *rpe}
    exclude: {layout: TND, axis: B}
