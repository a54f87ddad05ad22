op: weigh
defaults: {dtype: float32, T: 5, N: 3, D: 16}
cases:
  - {name: basic, matrix: {variant: all, columns: [[0, 16], [3, 8]]}}
  - {name: long-sum, T: 300, data: exact-sum}
  - {name: backwards, columns: [8, 3], expect: reject}
