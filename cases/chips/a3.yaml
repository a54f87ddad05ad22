id: a3
like: a2
product: Atlas A3
socs:
  Ascend910_9381: 48
  Ascend910_9382: 48
  Ascend910_9391: 48
  Ascend910_9392: 48
  Ascend910_9362: 40
  Ascend910_9363: 40
  Ascend910_9372: 40
kernels: ascend910_93
