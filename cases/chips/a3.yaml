id: a3
like: a2
product: Atlas A3
nicknames: [910C, Ascend 910C, Ascend910C, 910_93, Ascend910_93, Atlas 800T A3, Atlas 800I A3]
socs:
  Ascend910_9381: 48
  Ascend910_9382: 48
  Ascend910_9391: 48
  Ascend910_9392: 48
  Ascend910_9362: 40
  Ascend910_9363: 40
  Ascend910_9372: 40
kernels: ascend910_93
