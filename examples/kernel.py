"""A right kernel in NumPy, for one chip at a time:

    ropecheck run --target examples/kernel.py --chip 950 --suite smoke --valid-only

It computes and checks nothing else. Without --valid-only, ropecheck also expects it to refuse bad calls, which a
kernel does by raising ropecheck.AclnnError(status).
"""

import numpy as np

MODES = ["half", "interleave", "quarter", "interleave-half"]


def rotate(x, cos, sin, mode):
    """In float32, whatever the dtype."""
    x, cos, sin = (tensor.astype(np.float32) for tensor in (x, cos, sin))
    if mode == "interleave-half":
        x, mode = np.concatenate((x[..., 0::2], x[..., 1::2]), axis=-1), "half"
    if mode == "interleave":
        turned = np.stack((-x[..., 1::2], x[..., 0::2]), axis=-1).reshape(x.shape)
    elif mode == "quarter":
        a, b, c, d = np.split(x, 4, axis=-1)
        turned = np.concatenate((-b, a, -d, c), axis=-1)
    else:
        a, b = np.split(x, 2, axis=-1)
        turned = np.concatenate((-b, a), axis=-1)
    return x * cos + turned * sin


def apply_rotary_pos_emb(query, key, cos, sin, layout, rotary_mode):
    width = cos.shape[-1]  # columns past it stay as they are
    for heads in (query, key):
        heads[..., :width] = rotate(heads[..., :width], cos, sin, rotary_mode)


def rotary_position_embedding(x, cos, sin, mode, out):
    out[...] = rotate(x, cos, sin, MODES[mode])
