"""kernel.py with a bug that real kernels have had:

    ropecheck run --target examples/buggy_kernel.py --chip 950 --suite smoke --valid-only

It rounds bfloat16 by dropping the low bits. The results are off by less than 1%, so the usual tolerances pass it.
"""

import numpy as np
from kernel import MODES, rotate


def cast(values, dtype):
    if dtype.name == "bfloat16":
        return (values.view(np.uint32) >> 16).astype(np.uint16).view(dtype)
    return values.astype(dtype)


def apply_rotary_pos_emb(query, key, cos, sin, layout, rotary_mode):
    width = cos.shape[-1]
    for heads in (query, key):
        heads[..., :width] = cast(rotate(heads[..., :width], cos, sin, rotary_mode), heads.dtype)


def rotary_position_embedding(x, cos, sin, mode, out):
    out[...] = cast(rotate(x, cos, sin, MODES[mode]), out.dtype)
