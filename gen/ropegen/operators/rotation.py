"""The four rotation modes. Each is y = own(x)·cos + partner(x)·sin, with its own way to pair columns."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ropegen.model.dtype import Array
from ropegen.numerics.two_products import Factors


def _partners(x: Array, distance: int) -> Array:
    """(-second, first) for each two neighbouring runs of `distance` columns."""
    pairs = x.reshape(-1, 2, distance)
    turned = np.empty(pairs.shape, x.dtype)
    np.negative(pairs[:, 1], out=turned[:, 0])
    turned[:, 1] = pairs[:, 0]
    return turned.reshape(x.shape)


def _segments(count: int, x: Array, cos: Array, sin: Array) -> Factors:
    return x, cos, _partners(x, x.shape[-1] // count), sin


def _interleave(x: Array, cos: Array, sin: Array) -> Factors:
    return x, cos, _partners(x, 1), sin


def _interleave_half(x: Array, cos: Array, sin: Array) -> Factors:
    return _segments(2, np.concatenate((x[..., ::2], x[..., 1::2]), axis=-1), cos, sin)


# In the order of their numbers.
MODES: dict[str, Callable[[Array, Array, Array], Factors]] = {
    "half": partial(_segments, 2),
    "interleave": _interleave,
    "quarter": partial(_segments, 4),
    "interleave-half": _interleave_half,
}


def divisor(mode: str) -> int:
    """What a rotated width must divide by."""
    return 4 if mode == "quarter" else 2
