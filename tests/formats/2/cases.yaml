format: 1
defaults: {dtype: bfloat16}
cases:
  - {name: sections, op: cache_v2, T: 1, N: 1, Nk: 1, P: 2, D: 128, section: [16, 24, 24], neox: true}
  - {name: fenced, op: rpe, S: 2, N: 2, D: 4, fence: cos}
  - {name: unrefused, op: rpe, S: 2, N: 2, D: 4, expect: reject}
