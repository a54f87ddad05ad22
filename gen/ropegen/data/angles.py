"""True cos and sin tables, without the platform's maths library, whose last bits differ between machines."""

from __future__ import annotations

from decimal import Context, Decimal
from functools import lru_cache
from math import tau

import numpy as np

from ropegen.data.draw import Draw
from ropegen.model.dtype import Array
from ropegen.model.operator import Call
from ropegen.numerics.expected import expected_outputs, has_result
from ropegen.numerics.two_products import TwoProducts
from ropegen.numerics.wiring import Wiring, trace

BASE = 10_000
POSITIONS = 1_000_000


def rotation_table(draw: Draw) -> Array:
    """Each row has its own position. A few are tiny, where cos is all but 1 and sin all but 0."""
    rows = draw.rows
    positions = rows.below("position", POSITIONS, shared=True) >> rows.below("scale", 21, shared=True)
    pairs = _pairs(draw)
    turns = positions * _turns_per_position(int(pairs.max()) + 1)[pairs]
    return _sine(turns + 0.25 if draw.role == "cos" else turns)


def rotation_cache(draw: Draw) -> Array:
    """Row p holds the cosines of position p, and then its sines."""
    width = draw.shape[-1]
    pairs, columns = max(1, width // 2), np.arange(width)
    turns = draw.rows.index * _turns_per_position(pairs)[columns % pairs]
    return _sine(np.where(columns < pairs, turns + 0.25, turns))


def rotation_matrix(draw: Draw) -> Array:
    """The matrix that gives each column the partner, and the sign, that the call's mode gives it."""
    width = draw.shape[-1]
    wiring = _wiring(draw.call, width)
    if not wiring:
        return (draw.index // width == draw.index % width).astype(np.float64)
    _, _, partner, _ = wiring
    return np.where(draw.index // width == partner.columns, partner.signs, 0.0)


def _pairs(draw: Draw) -> Array:
    """For each column of a table, the number of the pair that it rotates."""
    width = draw.shape[-1]
    wiring = _wiring(draw.call, width)
    pairs = np.arange(width) // 2
    if wiring:
        own, cos, partner, _ = wiring
        pairs[cos.columns] = np.unique(np.minimum(own.columns, partner.columns), return_inverse=True)[1]
    return pairs


def _wiring(call: Call, width: int) -> Wiring | None:
    """How the call's own formula pairs the columns when no matrix does so, if it rotates this many."""
    matrices = [name for name, operand in call.op.operands.items() if operand.role == "matrix"]
    call = call._replace(tensors=call.tensors | dict.fromkeys(matrices))
    if not has_result(call):
        return None
    for expected in expected_outputs(call):
        if isinstance(expected, TwoProducts) and expected.width == width:
            return trace(expected)
    return None


@lru_cache(maxsize=1024)
def _turns_per_position(pairs: int) -> Array:
    context = Context(prec=30)
    ratio = float(context.power(Decimal(BASE), context.divide(-1, pairs)))
    factors = np.full(pairs, ratio)
    factors[0] = 1 / tau
    return np.cumprod(factors)


def _sine(turns: Array) -> Array:
    """sin(2π·turns), by the Taylor series of an angle that is reduced to a quarter turn."""
    turns = turns - np.rint(turns)
    angle = np.where(abs(turns) > 0.25, np.copysign(0.5, turns) - turns, turns) * tau
    square, series = angle * angle, np.ones_like(angle)
    for power in range(19, 1, -2):
        series = 1 - series * square / (power * (power - 1))
    result: Array = angle * series
    return result
