"""kernel.py with a bug that real kernels have had:

    ropecheck run --target examples/buggy_kernel.py --suite smoke

It rounds bfloat16 by dropping the low bits. Each result is off by less than 1%, which torch's tolerance allows.
"""

import numpy as np
from kernel import MODES, check, rotate


def cast(values, dtype):
    if dtype.name == "bfloat16":
        return (values.view(np.uint32) >> 16).astype(np.uint16).view(dtype)
    return values.astype(dtype)


def apply_rotary_pos_emb(query, key, cos, sin, layout, rotary_mode, chip):
    check("apply_v2", chip, query=query, key=key, cos=cos, sin=sin, layout=layout, mode=rotary_mode)
    width = cos.shape[-1]
    for heads in (query, key):
        heads[..., :width] = cast(rotate(heads[..., :width], cos, sin, rotary_mode), heads.dtype)


def rotary_position_embedding(x, cos, sin, mode, out, chip):
    check("rpe", chip, x=x, cos=cos, sin=sin, mode=mode, out=out)
    out[...] = cast(rotate(x, cos, sin, MODES[mode]), out.dtype)
