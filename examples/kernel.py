"""A right kernel in NumPy. It takes a `chip` keyword, so it can play every chip:

    ropecheck run --target examples/kernel.py --suite smoke

A kernel that checks no arguments needs neither `check` nor `chip`: run it with --chip and --valid-only.
"""

import numpy as np

import ropecheck

MODES = ["half", "interleave", "quarter", "interleave-half"]


def check(op, chip, **arguments):
    """Refuse a bad call with its status code. This borrows ropecheck's rules; your kernel has checks of its own."""
    expect = ropecheck.expectation(op, chip, **arguments)
    if expect.kind == "reject":
        raise ropecheck.AclnnError(expect.documented[0])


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


def apply_rotary_pos_emb(query, key, cos, sin, layout, rotary_mode, chip):
    check("apply_v2", chip, query=query, key=key, cos=cos, sin=sin, layout=layout, mode=rotary_mode)
    width = cos.shape[-1]  # columns past it stay as they are
    for heads in (query, key):
        heads[..., :width] = rotate(heads[..., :width], cos, sin, rotary_mode)


def rotary_position_embedding(x, cos, sin, mode, out, chip):
    check("rpe", chip, x=x, cos=cos, sin=sin, mode=mode, out=out)
    out[...] = rotate(x, cos, sin, MODES[mode])
