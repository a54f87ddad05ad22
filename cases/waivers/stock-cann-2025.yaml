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
  - &cache
    op: cache_v1
    chip: [a2, a3]
    link: https://gitcode.com/cann/ops-transformer/tree/master/posembedding/rope_with_sin_cos_cache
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

  # RopeWithSinCosCache
  - <<: *cache
    rule: [positions, section, empty, aligned, rotary-dim]
    failure: [accepted, memory, crash]
    reason: Old stock checks neither the positions, nor the section, nor any size but the tokens.
  - <<: *cache
    rule: dtype
    reason: Old stock takes integers and floats alike for positions and query, and ignores that it finds no kernel.
  - <<: *cache
    rule: empty
    failure: timeout
    when: rows == 0
    reason: With no tokens a loop count of old stock underflows, and its kernel never ends.
  - <<: *cache
    failure: [crash, timeout]
    when: >-
      headSize < 0 or not
      0 < 4 * (max(query_D, key_D) // headSize) * ((8 if isNeoxStyle else 10) * cache_D + headSize) <= 196352
    reason: >-
      Old stock divides by zero on the host if it finds no head, or if one token's heads do not fit the UB. On x86 that
      is a crash. On Arm it gives 0, and the kernel never ends.
  - <<: *cache
    failure: [values, crash]
    when: positions_dense == 0
    reason: Old stock ignores the strides of positions.
  - <<: *cache
    dtype: [float16, bfloat16]
    failure: [values, nondeterministic]
    when: section_0 > 0 and (section_size != 3 or section_0 != 16 or section_1 != 24 or section_2 != 24)
    reason: In 16 bits, old stock computes no section rightly but [16, 24, 24].
  - <<: *cache
    dtype: float32
    failure: [values, nondeterministic]
    when: section_0 > 0 and (section_size != 3 or section_0 % 8 or section_1 % 8 or section_2 % 8)
    reason: In float32, old stock computes a section rightly only if it has three multiples of 8.
  - <<: *cache
    dtype: float32
    failure: values
    when: rows > 1 and (query_gap != 0 or key_gap != 0)
    reason: In float32, old stock finds each core's rows as if query and key were dense.
  - &ub-overrun
    <<: *cache
    dtype: float32
    mode: half
    failure: [values, nondeterministic, crash]
    when: >-
      headSize > 3 * L and
      (rows + cores - 1) // cores * (max(query_D, key_D) // headSize * (2 * headSize + 4 * L) + L) * 4 > 196352
    reason: In float32, old stock can overrun the UB if only a small part of each head rotates.
  - <<: *ub-overrun
    mode: interleave
    when: >-
      headSize > 4 * L and
      (rows + cores - 1) // cores * (max(query_D, key_D) // headSize * (2 * headSize + 5 * L) + L) * 4 > 196352
