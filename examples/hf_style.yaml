# What hf_style.py supports.
calls:
  - {op: rpe, dtype: bfloat16, mode: half}
refusals: false               # it checks no arguments, so send valid calls only
tables: rotation              # it assumes that both members of a pair share an angle
inside: {bfloat16: bfloat16}  # it rounds each product to bfloat16
