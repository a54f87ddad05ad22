"""Two products as data: for each factor of p·q + r·s, the input and the column that it comes from."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ropegen.model.dtype import Array
from ropegen.numerics.two_products import Factors, TwoProducts


class Wire(NamedTuple):
    """One factor. Both arrays have an entry for each column of the output."""

    name: str
    columns: Array
    signs: Array


Wiring = tuple[Wire, ...]


def trace(expected: TwoProducts, width: int | None = None, names: tuple[str, ...] = ()) -> Wiring | None:
    """The wiring, at its own width or another, or None if it has no such form there. `names` renames the sources."""
    names = names or tuple(source.name for source in expected.sources)
    return _trace(expected.factors, names, expected.width if width is None else width)


@lru_cache(maxsize=256)
def _trace(factors: Callable[..., Factors], inputs: tuple[str, ...], width: int) -> Wiring | None:
    """`factors` only rearranges and negates, so numbering the inputs' elements shows where each one goes."""
    numbers = np.arange(len(inputs) * width).reshape(len(inputs), 1, width) + 2.0  # above the constants 0 and 1
    try:
        traced = [np.broadcast_to(factor, (1, width))[0] for factor in factors(*numbers)]
    except Exception:  # a user's function, at a width that it was not written for
        return None
    wires = []
    for factor in traced:
        sources, columns = np.divmod(abs(factor).astype(np.int64) - 2, width)
        is_from_one_input = width > 0 and 0 <= sources.min() == sources.max() < len(inputs)
        if not is_from_one_input or (factor % 1).any():
            return None
        wires.append(Wire(inputs[sources[0]], columns, np.sign(factor)))
    return tuple(wires)


def same(one: Wiring, other: Wiring) -> bool:
    """Whether the two agree on the columns that both have."""
    width = min(len(one[0].columns), len(other[0].columns))
    for first, second in zip(one, other, strict=True):
        same_columns = np.array_equal(first.columns[:width], second.columns[:width])
        same_signs = np.array_equal(first.signs[:width], second.signs[:width])
        if not (first.name == second.name and same_columns and same_signs):
            return False
    return True
