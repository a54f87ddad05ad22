# Further departures of the vendor's kernels of late 2025. They stand apart so that they cannot hide a regression.
format: 1
include: stock-cann
anchors:
  - &apply
    op: [apply_v2, apply_v1]
    chip: [310p, a2, a3, kirin]
    link: https://gitcode.com/cann/ops-transformer/tree/master/posembedding/apply_rotary_pos_emb
  - &rpe
    op: rpe
    chip: [a2, a3]
    link: https://gitcode.com/cann/ops-transformer/tree/master/posembedding/rotary_position_embedding
  - &grad
    op: rpe_grad
    chip: [a2, a3]
    link: https://gitcode.com/cann/ops-transformer/tree/master/posembedding/rotary_position_embedding_grad
  - &refuses {expected: accept, failure: refused, status: 561002}
  - &refuses-in-any-format {expected: either, rule: format, failure: code, status: 561002}

waivers:
  # Apply
  - <<: [*apply, *refuses]
    when: D != 128 or L != 128
    reason: Old stock refuses everything but D = L = 128.
  - <<: [*apply, *refuses]
    layout: TND
    reason: Old stock refuses every layout but 1.
  - <<: [*apply, *refuses-in-any-format]
    when: D != 128 or L != 128 or layout != 1
    reason: Old stock refuses these shapes in any format, and gives the status for a shape.

  # RPE
  - <<: [*rpe, *refuses]
    when: x_rank == 3
    reason: Old stock refuses rank 3.
  - <<: [*rpe, *refuses-in-any-format]
    when: x_rank == 3
    reason: Old stock refuses rank 3 in any format, and gives the status for a shape.
  - <<: *rpe
    rule: mode
    when: mode != 1
    reason: Old stock returns 0 for any mode number but 1, and computes half.
  - <<: *rpe
    chip: [a2, a3, 950]
    rule: out-shape
    failure: [accepted, memory]
    reason: Old stock never looks at out's shape, and writes x's size.
  - <<: *rpe
    rule: out-shape
    failure: [crash, code]
    status: [361001, 507015, 507035]
    when: x_size == 0 and out_size > 0
    reason: Given an empty x and an out that is not, old stock asks for 0 cores or writes far past the UB.
  - <<: *rpe
    rule: [rank, table-shape, table-dim, broadcast, divisible]
    mode: interleave
    when: min(x_rank, cos_rank, sin_rank) < 4 or max(x_rank, cos_rank, sin_rank) > 4
    reason: In interleave mode old stock asks only that one of x, cos and sin has rank 4, and ignores a fifth axis.

  # RPE's gradient
  - <<: [*grad, *refuses]
    when: dy_rank == 3
    reason: Old stock refuses rank 3.
  - <<: [*grad, *refuses-in-any-format]
    when: dy_rank == 3
    reason: Old stock refuses rank 3 in any format, and gives the status for a shape.
  - <<: *grad
    rule: mode
    reason: Old stock reads only the mode's low byte, and computes half unless that is 1.
  - <<: *grad
    rule: divisible
    mode: quarter
    when: D % 2 == 0
    reason: Old stock computes half for mode 2, and so asks only for an even D.
  - <<: *grad
    rule: x-shape
    reason: Old stock does not check x.
  - <<: *grad
    rule: [rank, table-shape, table-dim, broadcast]
    mode: interleave
    when: min(dy_rank, cos_rank, sin_rank) < 4 or max(dy_rank, cos_rank, sin_rank) > 4
    reason: In interleave mode old stock asks only that one of dy, cos and sin has rank 4, and ignores a fifth axis.
