"""The gradients, pair by pair and in fractions, apart from the product's code; and calls to try them on."""

from collections import defaultdict
from fractions import Fraction

import numpy as np

from contract.exact import MODES, nearest
from contract.making import tensor
from helpers import CATALOG
from ropegen.model.operator import Call


def call_of(op, dtype, attrs, **shapes):
    """Each tensor is None, a shape, or keywords for `tensor`."""
    operator, tensors = CATALOG.operator(op), {}
    for name, operand in operator.operands.items():
        spec = shapes.get(name, shapes.get(operand.like))
        if isinstance(spec, tuple):
            spec = {"shape": spec}
        tensors[name] = spec and tensor(**{"buffer": name, "dtype": dtype, **spec})
    return Call(operator, tensors, attrs)


def rpe_grad(dy, cos, dtype="float16", mode="half", **others):
    return call_of("rpe_grad", dtype, {"mode": MODES.index(mode)}, dy=dy, cos=cos, **others)


def apply_grad(gq, gk, cos, dtype="float16", mode="half", layout=1, **others):
    return call_of("apply_grad", dtype, {"rotaryMode": mode, "layout": layout}, gq=gq, gk=gk, cos=cos, **others)


def partial_grad(dy, cos, ends, dtype="float16", mode=1, **others):
    return call_of("partial_grad", dtype, {"mode": mode, "partialSlice": ends}, dy=dy, cos=cos, **others)


def with_matrix(x, cos, dtype="float16", mode=0, **others):
    return call_of("rpe_v2", dtype, {"mode": mode}, **{"x": x, "cos": cos, "rotate": (x[-1], x[-1]), **others})


def pairs(mode, width):
    """(p, q, j, k): y[j] = x[p]·c[j] − x[q]·s[j], and y[k] = x[q]·c[k] + x[p]·s[k]."""
    half, quarter = width // 2, width // 4
    for i in range(half):
        if mode == "half":
            yield i, i + half, i, i + half
        elif mode == "interleave":
            yield 2 * i, 2 * i + 1, 2 * i, 2 * i + 1
        elif mode == "quarter":
            p = i if i < quarter else i + quarter
            yield p, p + quarter, p, p + quarter
        else:
            yield 2 * i, 2 * i + 1, i, i + half


def gradient_terms(mode, dy, cos, sin, x):
    """For dx, dcos and dsin: each element's exact products, in index order."""
    dy, cos, sin, x = (array.astype(np.float64) for array in (dy, cos, sin, x))
    dx, dcos, dsin = {}, defaultdict(list), defaultdict(list)
    for row in np.ndindex(dy.shape[:-1]):
        table_row = tuple(at % size for at, size in zip(row, cos.shape, strict=False))
        g, c, s, v = dy[row].tolist(), cos[table_row].tolist(), sin[table_row].tolist(), x[row].tolist()
        for p, q, j, k in pairs(mode, len(g)):
            dx[(*row, p)] = [g[j] * c[j], g[k] * s[k]]
            dx[(*row, q)] = [g[k] * c[k], -g[j] * s[j]]
            dcos[(*table_row, j)].append(g[j] * v[p])
            dcos[(*table_row, k)].append(g[k] * v[q])
            dsin[(*table_row, j)].append(-g[j] * v[q])
            dsin[(*table_row, k)].append(g[k] * v[p])
    return {"dx": dx, "dcos": dcos, "dsin": dsin}


def rounded_sums(terms, like):
    """Each element's terms, added without error and rounded once."""
    result = np.zeros(like.shape)
    for index, own in terms.items():
        result[index] = nearest(sum(map(Fraction, own)), like.dtype.name) if np.isfinite(own).all() else sum(own)
    return result


def assert_same_values(found, wanted):
    with np.errstate(invalid="ignore"):
        np.testing.assert_array_equal(found.astype(np.float64), wanted)
