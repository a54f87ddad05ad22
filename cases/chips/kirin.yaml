id: kirin
like: 310p
product: Kirin X90, 9030
socs: {KirinX90: 1, Kirin9030: 1}
ub: 131072
overflow: unknown
kernels: [kirinx90, kirin9030]
operators:
  rpe: null  # registered in the source, but absent from the operator's document
