# One call of each operator with a tensor of 256 MiB, and with more positions than 65,535 blocks of 8 hold.
# Each takes 0.6 to 1.2 GB of buffers. Leave them out with --max-bytes.
defaults: {rules_decide: true, dtype: float16, S: 524289, N: 4, D: 64}
cases:
  - {name: huge, op: [rpe, rpe_v2, rpe_grad, interleave]}
  - {name: huge, op: [apply_v2, apply_v1, cache_v1, cache_v2], Nk: 1}
  - {name: huge, op: [partial, partial_grad], N: 1, D: 256, slice: [192, 256]}
  - {name: huge, op: apply_grad, Nk: 1}
