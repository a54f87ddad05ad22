"""The path that old stock's tiling picks for a valid call on A2, by the vendor's tiling key.

It is restated from the figures in the vendor's source, and a test holds it to the keys that the vendor's code gave.
"""

from math import ceil

_UB, _USABLE_UB = 196608, 196352
_CORES = {"Ascend910B1": 48, "Ascend910B4": 40}


def _padded(width, itemsize):
    block = 32 // itemsize
    return ceil(width / block) * block


def _apply(call, cores):
    query, key, cos, _ = call.tensors.values()
    if len(query.shape) != 4 or cos.shape[-1] != 128:
        return None
    itemsize, casts = query.dtype.itemsize, query.dtype.name == "bfloat16"
    heads = (query.shape[2] + key.shape[2]) * 128 * (4 if casts else itemsize)
    table = 128 * itemsize
    tokens_of_a_core = ceil(query.shape[0] * query.shape[1] / cores)
    if tokens_of_a_core == 1:
        return 1
    fit, left_over = divmod(_UB, 5 * heads + 4 * table)
    copies_more = not casts and fit <= tokens_of_a_core and left_over >= 3 * heads + 4 * table
    return 3 if copies_more else 4


def _half(x, cos):
    shared = tuple(own != size for own, size in zip(cos[:3], x[:3], strict=True))
    if not any(shared):
        return 1040
    if cos[:3] == (1, 1, 1):
        return 1050
    if shared[0]:
        return 1010 if shared[1] else 1020
    return 1030 if shared[2] or cos[2] == 1 else 1060


def _interleave(x, cos, itemsize):
    if cos[:3] == (x[0], 1, 1):
        batches, heads = 1, x[1] * x[2]
    elif cos[:3] == (1, x[1], 1):
        batches, heads = x[0], x[2]
    else:
        batches, heads = x[0] * x[1], 1
    width = _padded(x[3], itemsize)
    key = 2000 if width == x[3] else 2001
    room, one_batch = _USABLE_UB - 4 * heads * width, heads * width * (12 if itemsize == 4 else 18)
    if room >= batches * one_batch:
        return key
    return key + (100 if room >= one_batch else 200)


def _rpe(call, cores):
    x, cos = call.tensor("x"), call.tensor("cos")
    if len(x.shape) != 4:
        return None
    if call.attrs["mode"] == 1:
        by_dtype = {"float16": 0, "bfloat16": 10, "float32": 20}
        return _interleave(x.shape, cos.shape, x.dtype.itemsize) + by_dtype[x.dtype.name]
    return _half(x.shape, cos.shape) + {"float32": 1, "float16": 2, "bfloat16": 3}[x.dtype.name]


def _half_gradient_layout(dy, cos):
    """BSND is 0, BNSD 10 and SBND 20."""
    first, second, third = dy
    if cos == dy or (first != 1 and cos == (1, second, 1)) or (first < second and cos == (first, second, 1)):
        return 0
    if (first != 1 and cos == (1, 1, third)) or (first < third and cos == (first, 1, third)):
        return 10
    return 20


def _gradient(call, cores):
    dy, cos, with_x = call.tensor("dy"), call.tensor("cos").shape, call.tensors["x"] is not None
    if len(dy.shape) != 4:
        return None
    *leading, width = dy.shape
    if call.attrs["mode"] == 0:
        key = _half_gradient_layout(tuple(leading), cos[:3]) + (100 if width % 64 else 0) + (0 if with_x else 1000)
        return key + {"float16": 0, "float32": 1, "bfloat16": 2}[dy.dtype.name]
    is_bnsd = cos[:3] != (1, leading[1], 1) and cos[:3] == (1, 1, leading[2])
    bytes_of_an_element = {(4, True): 68, (4, False): 72, (2, True): 72, (2, False): 76}[dy.dtype.itemsize, is_bnsd]
    one_token = dy.size // call.tensor("cos").size * _padded(width, dy.dtype.itemsize)
    splits_heads = one_token > (_USABLE_UB - 32) // bytes_of_an_element
    key = 20000 + (100 if splits_heads else 0) + (1000 if with_x else 0)
    return key + {"float16": 0, "bfloat16": 10, "float32": 20}[dy.dtype.name]


def _cache(call, cores):
    return {"bfloat16": 20, "float16": 21, "float32": 22}[call.dtype.name]


def _interleave_rope(call, cores):
    x, positions = call.tensor("x").shape, call.tensor("cos").shape[2]
    if positions >= 512:
        return 4000
    if positions > 1:
        return 3000
    return 1000 if x[:3] == (32, 32, 1) else 2000


_KEYS = {
    "apply_v1": _apply,
    "apply_v2": _apply,
    "rpe": _rpe,
    "rpe_grad": _gradient,
    "cache_v1": _cache,
    "interleave": _interleave_rope,
}


def tiling_key(call, soc):
    """None where old stock refuses the call."""
    return _KEYS[call.op.short](call, _CORES[soc])
