# For --supports: the calls that sample_binary.cpp is built for.
calls:
  - {op: rpe, dtype: float32, layout: BSND, mode: half, table: S, view: dense}
refusals: false
