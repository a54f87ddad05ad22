# A chip of your own:  export ROPECHECK_EXTEND=examples/my_chip.yaml
id: mychip
like: a2  # whatever this file leaves out is as on a2
product: An A2 with a small UB and a wider head
socs: {MyChip1: 12, MyChip1-lite: 6}  # with their core counts
ub: 98304
kernels: mychip
operators:
  apply:
    limits: {head_dims: [64, 128, 256], max_head_dim: 256}
  rpe: null  # it lacks this operator
