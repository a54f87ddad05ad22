# Where the vendor's own kernels depart from the vendor's documents. Read from the public source; not tried on a device.
format: 1
anchors:
  - &apply
    op: [apply_v2, apply_v1]
    link: https://gitcode.com/cann/ops-transformer/tree/master/posembedding/apply_rotary_pos_emb
  - &rpe
    op: rpe
    link: https://gitcode.com/cann/ops-transformer/tree/master/posembedding/rotary_position_embedding
  - &classic [310p, a2, a3, kirin]

waivers:
  - <<: *apply
    chip: *classic
    rule: mode
    reason: Stock returns 0 for any mode string, and computes half.
  - <<: *rpe
    chip: *classic
    rule: mode
    mode: [quarter, interleave-half]
    reason: Stock returns 0 for modes 2 and 3, and computes half.
  - <<: *apply
    chip: *classic
    rule: key-dim
    reason: Stock does not compare key's D with query's, and may write past the key.
  - <<: *apply
    chip: 950
    rule: key-dim
    when: key_D < query_D
    reason: Stock accepts a key that is narrower than the query, and may write past it.
  - <<: *apply
    chip: *classic
    rule: empty
    when: query_size == 0 and key_size == 0
    reason: Stock returns 0 when query and key are both empty.
  - <<: *apply
    chip: 950
    rule: rank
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
  - <<: *rpe
    chip: [a2, a3]
    rule: divisible
    mode: interleave
    reason: Stock accepts an odd D in interleave mode.
  - <<: *rpe
    chip: *classic
    rule: pattern
    mode: half
    failure: values
    when: cos_size == D and x_least > 1
    reason: With one row of cos against an x that has no axis of 1, stock can return 0 and write nothing.
  - <<: *rpe
    chip: *classic
    rule: broadcast
    mode: half
    reason: Stock accepts some sizes of cos that differ from x's without being 1.
  - <<: *rpe
    rule: out-shape
    when: out_size == 0
    reason: Stock returns 0 for an empty out, whatever x is.
  - <<: *rpe
    rule: out-view
    failure: [values, memory]
    when: out_dense == 0
    reason: Stock may write a strided out as if it were dense.
