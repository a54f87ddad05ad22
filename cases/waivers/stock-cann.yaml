# Where the vendor's own kernels depart from the vendor's documents. Read from the public source, and for the kernels of
# late 2025 on A2 also executed on a CPU emulation. Not tried on a device.
format: 1
anchors:
  - &apply
    op: [apply_v2, apply_v1]
    link: https://gitcode.com/cann/ops-transformer/tree/master/posembedding/apply_rotary_pos_emb
  - &rpe
    op: [rpe, rpe_v2]
    link: https://gitcode.com/cann/ops-transformer/tree/master/posembedding/rotary_position_embedding
  - &grad
    op: rpe_grad
    link: https://gitcode.com/cann/ops-transformer/tree/master/posembedding/rotary_position_embedding_grad
  - &apply-grad
    op: apply_grad
    link: https://gitcode.com/cann/ops-transformer/tree/master/posembedding/apply_rotary_pos_emb_grad
  - &cache
    op: [cache_v1, cache_v2]
    link: https://gitcode.com/cann/ops-transformer/tree/master/posembedding/rope_with_sin_cos_cache
  - &interleave
    op: interleave
    link: https://gitcode.com/cann/ops-transformer/tree/master/posembedding/interleave_rope
  - &partial
    op: partial
    link: https://gitcode.com/cann/ops-transformer/tree/master/posembedding/inplace_partial_rotary_mul
  - &partial-grad
    op: partial_grad
    link: https://gitcode.com/cann/ops-transformer/tree/master/posembedding/inplace_partial_rotary_mul_grad
  - &classic [310p, a2, a3, kirin]
  - &atlas [a2, a3]

waivers:
  # Apply
  - <<: *apply
    chip: *classic
    rule: mode
    reason: Stock returns 0 for any mode string, and computes half.
  - <<: *apply
    chip: *classic
    rule: key-dim
    failure: [accepted, memory]
    reason: Stock does not compare key's D with query's, and may write past the key.
  - <<: *apply
    chip: 950
    rule: key-dim
    failure: [accepted, memory]
    when: key_D < query_D
    reason: Stock accepts a key that is narrower than the query, and may write past it.
  - <<: *apply
    failure: accepted
    when: query_size == 0 and key_size == 0
    reason: Stock returns 0 when query and key are both empty, before any check of shapes.
  - <<: *apply
    chip: 950
    rule: rank
    when: 3 <= query_rank <= 4 and query_rank == key_rank == cos_rank == sin_rank
    reason: Stock does not hold the rank against the layout.
  - <<: *apply
    chip: 950
    rule: divisible
    mode: [half, interleave]
    when: D % 2 == 0
    reason: Stock checks that D divides by 2, and not that L does.
  - <<: *apply
    chip: 950
    rule: divisible
    mode: quarter
    when: D % 4 == 0
    reason: Stock checks that D divides by 4, and not that L does.

  # Apply's gradient
  - <<: *apply-grad
    rule: table-heads
    layout: SBND
    when: cos_size == gq_size == gk_size
    reason: Stock accepts layout 2 when cos, gq and gk all have one shape.
  - <<: *apply-grad
    rule: out-view
    failure: [values, memory]
    reason: Stock may write a strided output as if it were dense.

  # RPE
  - <<: *rpe
    chip: *classic
    rule: mode
    mode: [quarter, interleave-half]
    reason: Stock returns 0 for modes 2 and 3, and computes half.
  - <<: *rpe
    chip: *atlas
    rule: divisible
    mode: quarter
    when: D % 2 == 0
    reason: Stock computes half for mode 2, and so asks only for an even D.
  - <<: *rpe
    chip: *classic
    rule: broadcast
    when: mode != 1 and cos_rank == x_rank
    reason: In half mode, stock accepts some sizes of cos that differ from x's without being 1.
  - <<: *rpe
    failure: accepted
    when: out_size == 0
    reason: Stock returns 0 for an empty out, before any check of shapes.
  - <<: *rpe
    rule: out-view
    failure: [values, memory]
    when: out_dense == 0
    reason: Stock may write a strided out as if it were dense.
  - <<: *rpe
    op: rpe_v2
    rule: matrix-view
    failure: values
    reason: Stock may read a strided matrix as if it were dense.

  # RPE without a matrix. Each is given again for V2, where it must not cover the matrix's kernel.
  - &odd-interleave
    <<: *rpe
    op: rpe
    chip: *atlas
    rule: divisible
    mode: interleave
    reason: Stock accepts an odd D in interleave mode.
  - <<: *odd-interleave
    op: rpe_v2
    when: not rotate_given
  - &no-cores
    <<: *rpe
    op: rpe
    chip: *classic
    expected: [either, reject]
    failure: code
    status: 361001
    when: mode != 1 and x_rank == 4 and cos_size == D and x_least > 1
    reason: With one row of cos against an x that has no axis of 1, stock asks for 0 cores, and the launch is refused.
  - <<: *no-cores
    op: rpe_v2
    when: mode != 1 and x_rank == 4 and cos_size == D and x_least > 1 and not rotate_given
  - &gap-wraps
    <<: *rpe
    op: rpe
    chip: *atlas
    layout: BSND
    mode: interleave
    failure: values
    when: B > 1 and (S - 1) * N * D * itemsize >= 4294967296
    reason: Stock keeps the gap between batches in 32 bits, so past 4 GiB it never writes the later batches.
  - <<: *gap-wraps
    op: rpe_v2
    when: B > 1 and (S - 1) * N * D * itemsize >= 4294967296 and not rotate_given

  # RPE's gradient
  - <<: *grad
    rule: out-view
    failure: [values, memory]
    reason: Stock may write a strided output as if it were dense.
  - <<: *grad
    chip: *atlas
    rule: out-shape
    failure: [accepted, memory]
    reason: Stock never looks at the outputs' shapes, and writes the full size.
  - <<: *grad
    chip: *atlas
    failure: accepted
    when: dx_size == 0 and dcos_size == 0 and dsin_size == 0
    reason: Stock returns 0 when every output is empty, before any check of shapes.
  - <<: *grad
    chip: *atlas
    rule: divisible
    mode: interleave
    reason: Stock accepts an odd D in interleave mode.
  - <<: *grad
    chip: *atlas
    rule: empty
    mode: interleave
    failure: [values, nondeterministic, crash]
    when: cos_size > 0
    reason: Given an empty dy and a cos that is not, stock leaves its UB buffers, and may write junk to dcos and dsin.
  - <<: *grad
    chip: *atlas
    rule: head-dim
    mode: interleave
    failure: [values, nondeterministic, crash]
    when: D >= 2338
    reason: Stock has no limit on D in interleave mode. It allocates past the UB, or returns 0 and writes nothing.
  - <<: *grad
    chip: *atlas
    mode: interleave
    failure: values
    when: dy_size > 4294967296
    reason: Stock keeps an offset in 32 bits, which wraps.
  - <<: *grad
    chip: *atlas
    mode: half
    failure: values
    when: D % 64 == 0 and (dy_size // cos_size - 1) * D * itemsize >= 2097152 and cos_size // D > cores
    reason: Stock keeps a stride in 16 bits, which wraps once the rows that share a row of cos reach 2 MiB.

  # RopeWithSinCosCache
  - <<: *cache
    failure: values
    when: query_step != 1 or key_step != 1
    reason: Stock reads query and key in place, and ignores the stride of their columns.
  - &row-gap
    <<: *cache
    failure: [values, crash]  # a gap that wraps makes it read far from the tensor
    when: rows > cores and (query_gap * itemsize % 32 != 0 or not 0 <= query_gap * itemsize // 32 <= 65535)
    reason: With several tokens on a core, stock needs a gap between rows of 0 to 65,535 whole blocks of 32 bytes.
  - <<: *row-gap
    when: rows > cores and (key_gap * itemsize % 32 != 0 or not 0 <= key_gap * itemsize // 32 <= 65535)
  - <<: *cache
    expected: [accept, either]
    failure: [values, nondeterministic, crash]
    when: section_size == 0
    reason: Stock reads the entries of a null section from stale memory.
  - <<: *cache
    rule: heads
    when: headSize > 0
    reason: Stock returns 0 for a width that the head size does not divide.
  - <<: *cache
    rule: ub
    failure: values
    reason: If no head fits the UB, stock returns 0 and writes nothing.
  - <<: *cache
    op: cache_v2
    chip: 950
    id: "*fenced*"
    failure: memory
    when: cacheMode == 1 and section_0 > 0
    reason: With interleaved sections, stock may read 8 elements past the cache, where this chip leaves no slack.

  # InterleaveRope
  - <<: *interleave
    chip: *atlas
    rule: [out-shape, rank]
    failure: [accepted, memory]
    when: x_rank == cos_rank == sin_rank == 4
    reason: Stock never looks at out's shape, and writes x's size.
  - <<: *interleave
    failure: accepted
    when: out_size == 0
    reason: Stock returns 0 for an empty out, before any check of shapes.
  - <<: *interleave
    rule: out-view
    failure: [values, memory]
    reason: Stock may treat a strided tensor as dense.

  # The partial rotation and its gradient
  - <<: *partial
    rule: out-view
    failure: [values, memory]
    reason: Stock may treat a strided tensor as dense.
  - <<: *partial-grad
    rule: out-view
    failure: [values, memory]
    reason: Stock may treat a strided tensor as dense.
