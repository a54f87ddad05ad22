format: 1
op: aclnnApplyRotaryPosEmbV2
defaults: {dtype: bfloat16, layout: TND, S: 2, N: 2, D: 4}
cases:
  - {name: fused, view: fused, mode: interleave}
  - {name: twice, repeat: 2}
  - {name: unrefused, expect: reject}
