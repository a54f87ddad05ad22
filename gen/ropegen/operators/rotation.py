"""The four rotation modes and their gradients. Each is y = own(x)·cos + partner(x)·sin, with its own pairs."""

from collections.abc import Callable
from functools import partial
from math import lcm

import numpy as np

from ropegen.model.dtype import Array
from ropegen.model.operator import Call
from ropegen.numerics.expected import Unjudged
from ropegen.numerics.region import region_of
from ropegen.numerics.sums import Products, SumOfProducts
from ropegen.numerics.two_products import Factors


def _partners(x: Array, distance: int) -> Array:
    """(-second, first) for each two neighbouring runs of `distance` columns."""
    pairs = x.reshape(-1, 2, distance)
    turned = np.empty(pairs.shape, x.dtype)
    # np.negative can read the wrong elements if `out` is strided too, and a product with -1 keeps a NaN's sign.
    turned[:, 0] = -pairs[:, 1]
    turned[:, 1] = pairs[:, 0]
    return turned.reshape(x.shape)


def _segments(count: int, x: Array, cos: Array, sin: Array) -> Factors:
    return x, cos, _partners(x, x.shape[-1] // count), sin


def _interleave(x: Array, cos: Array, sin: Array) -> Factors:
    return x, cos, _partners(x, 1), sin


def _even_columns_first(x: Array) -> Array:
    return np.concatenate((x[..., ::2], x[..., 1::2]), axis=-1)


def _interleave_half(x: Array, cos: Array, sin: Array) -> Factors:
    return _segments(2, _even_columns_first(x), cos, sin)


# In the order of their numbers.
MODES: dict[str, Callable[[Array, Array, Array], Factors]] = {
    "half": partial(_segments, 2),
    "interleave": _interleave,
    "quarter": partial(_segments, 4),
    "interleave-half": _interleave_half,
}


def _swapped(values: Array, distance: int) -> Array:
    """(second, first) for each two neighbouring runs of `distance` columns."""
    return values.reshape(-1, 2, distance)[:, ::-1].reshape(values.shape)


def _backward(distance: int, dy: Array, cos: Array, sin: Array) -> Factors:
    """Each element takes its partner's sine, which matters only where the two sines differ."""
    return dy, cos, _partners(dy, distance), -_swapped(sin, distance)


def _segments_backward(count: int, dy: Array, cos: Array, sin: Array) -> Factors:
    return _backward(dy.shape[-1] // count, dy, cos, sin)


def _halves_interleaved(values: Array) -> Array:
    return np.stack(np.split(values, 2, axis=-1), axis=-1).reshape(values.shape)


def _interleave_half_backward(dy: Array, cos: Array, sin: Array) -> Factors:
    p, q, r, s = map(_halves_interleaved, _segments_backward(2, dy, cos, sin))
    return p, q, r, s


# The factors of dx, from dy, cos and sin.
BACKWARD: dict[str, Callable[[Array, Array, Array], Factors]] = {
    "half": partial(_segments_backward, 2),
    "interleave": partial(_backward, 1),
    "quarter": partial(_segments_backward, 4),
    "interleave-half": _interleave_half_backward,
}


def _cos_factors(mode: str, dy: Array, x: Array) -> tuple[Array, Array]:
    return dy, _even_columns_first(x) if mode == "interleave-half" else x


def _sin_factors(mode: str, dy: Array, x: Array) -> tuple[Array, Array]:
    _, _, partners, _ = MODES[mode](x, dy, dy)
    return dy, partners


def table_gradients(call: Call, mode: str, *pairs: tuple[str, str]) -> list[SumOfProducts | Unjudged]:
    """dcos and dsin, summed over each named pair of an incoming gradient and a forward input. They need the inputs."""
    if all(call.tensors[x] is None for _, x in pairs):
        return [Unjudged("dcos"), Unjudged("dsin")]
    sources = [(region_of(call, dy), region_of(call, x)) for dy, x in pairs]
    return [
        SumOfProducts(region_of(call, name), *(Products(pair, partial(factors, mode)) for pair in sources))
        for name, factors in (("dcos", _cos_factors), ("dsin", _sin_factors))
    ]


def indivisible(mode: str, step: int = 1, **widths: int) -> str:
    """Which widths do not divide as the mode and a chip's own step ask."""
    needed = lcm(divisor(mode), step)
    wrong = [f"{name} is {width}" for name, width in widths.items() if width % needed]
    return f"{' and '.join(wrong)}, which is no multiple of {needed}"


def divisor(mode: str) -> int:
    """What a rotated width must divide by."""
    return 4 if mode == "quarter" else 2
