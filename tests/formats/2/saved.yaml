format: 1
op: rpe
cases:
  - name: saved
    dtype: bfloat16
    x: {file: saved.npz, key: x}
    cos: {file: saved.npz, key: cos}
    sin: {file: saved.npz, key: sin}
    result: {out: {file: saved.npz, key: out}}
