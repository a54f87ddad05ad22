format: 1
calls:
  - {op: [rpe, cache_v2], dtype: bfloat16, view: dense, when: D % 4 == 0}
refusals: true
tables: rotation
inside: {bfloat16: bfloat16}
