# Further departures of the vendor's kernels of late 2025. They stand apart so that they cannot hide a regression.
format: 1
include: stock-cann
anchors:
  - &old-apply
    op: [apply_v2, apply_v1]
    chip: [310p, a2, a3, kirin]
    expected: accept
    failure: refused
    link: https://gitcode.com/cann/ops-transformer/tree/master/posembedding/apply_rotary_pos_emb
  - &rpe
    op: rpe
    link: https://gitcode.com/cann/ops-transformer/tree/master/posembedding/rotary_position_embedding

waivers:
  - <<: *rpe
    chip: [310p, a2, a3]
    rule: mode
    when: mode != 1
    reason: Old stock returns 0 for any mode number but 1, and computes half.
  - <<: *rpe
    rule: out-shape
    reason: Old stock never looks at out's shape, and writes x's size.
  - <<: *old-apply
    when: D != 128 or L != 128
    reason: Old stock refuses everything but D = L = 128.
  - <<: *old-apply
    layout: TND
    reason: Old stock refuses every layout but 1.
  - <<: *old-apply
    expected: either
    rule: format
    failure: code
    when: D != 128 or L != 128 or layout != 1
    reason: Old stock refuses these shapes in any format, and gives the status for a shape.
