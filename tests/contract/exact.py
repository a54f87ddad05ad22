"""The formulas as the vendor's documents give them, and arithmetic on fractions. It shares no code with the product."""

import math
from fractions import Fraction
from typing import NamedTuple

import numpy as np

FORMATS = {"float16": (11, 15), "bfloat16": (8, 127), "float32": (24, 127), "float64": (53, 1023)}
MODES = ("half", "interleave", "quarter", "interleave-half")


def rotated(x, mode):
    """What cos multiplies, and what sin multiplies."""
    d = x.shape[-1]
    if mode == "half":
        return x, np.concatenate((-x[..., d // 2 :], x[..., : d // 2]), -1)
    if mode == "quarter":
        x1, x2, x3, x4 = np.split(x, 4, -1)
        return x, np.concatenate((-x2, x1, -x4, x3), -1)
    x1, x2 = x[..., ::2], x[..., 1::2]
    if mode == "interleave":
        return x, np.concatenate((-x2.reshape(-1, 1), x1.reshape(-1, 1)), -1).reshape(x.shape)
    return np.concatenate((x1, x2), -1), np.concatenate((-x2, x1), -1)


def tiny(name):
    return 2.0 ** (1 - FORMATS[name][1])


def largest(name):
    bits, top = FORMATS[name]
    return (2 - 2.0 ** (1 - bits)) * 2.0**top


def nearest(value, name, ties="even"):
    """A fraction rounded once to a format. `ties` is "even", "away", or "truncate" for no rounding at all."""
    if isinstance(value, float) and not math.isfinite(value):
        return value
    bits, top = FORMATS[name]
    numerator, denominator = abs(value).as_integer_ratio()
    step = max(numerator.bit_length() - denominator.bit_length(), 1 - top) - bits + 1  # denominators are powers of 2
    numerator, denominator = numerator << max(-step, 0), denominator << max(step, 0)
    whole, rest = divmod(numerator, denominator)
    tie_goes_up = ties == "away" or whole % 2
    whole += ties != "truncate" and (2 * rest > denominator or (2 * rest == denominator and bool(tie_goes_up)))
    size = math.ldexp(whole, step)
    return math.copysign(math.inf if size > largest(name) else size, value)


def total(a, b):
    """The exact sum of two floats."""
    return Fraction(a) + Fraction(b) if math.isfinite(a) and math.isfinite(b) else a + b


class Arithmetic(NamedTuple):
    """One way to compute p·q + r·s. Products of float32 values are exact in Python's floats."""

    inside: str = "float64"
    ties: str = "even"  # of the final cast
    inner_ties: str = "even"
    fused: int | None = None  # the product that is not rounded
    flush: tuple[str, ...] = ()  # any of "inputs", "products", "sum", "result"
    saturate: bool = False

    def __call__(self, factors, name):
        def flushed(value, stage, name):
            return value * 0 if stage in self.flush and abs(value) < tiny(name) else value

        def stored(value, stage, name, ties):
            result = nearest(value, name, ties)
            if self.saturate and math.isinf(result) and name != "float64":
                return math.copysign(largest(name), result)
            return flushed(result, stage, name)

        p, q, r, s = (flushed(value, "inputs", name) for value in factors)
        a, b = (
            product if self.fused == place else stored(product, "products", self.inside, self.inner_ties)
            for place, product in enumerate((p * q, r * s))
        )
        return stored(stored(total(a, b), "sum", self.inside, self.inner_ties), "result", name, self.ties)


def golden(factors, name):
    p, q, r, s = factors
    return nearest(total(p * q, r * s), name)


def evaluate(element, x, cos, sin, mode):
    """A whole output, from a function of each element's factors. Columns past the tables' keep their values."""
    width, result = cos.shape[-1], x.copy()
    with np.errstate(all="ignore"):
        p, r = rotated(x[..., :width].astype(np.float64), mode)
        factors = np.stack(np.broadcast_arrays(p, cos.astype(np.float64), r, sin.astype(np.float64)), -1)
        values = [element(four, x.dtype.name) for four in factors.reshape(-1, 4).tolist()]
        result[..., :width] = np.array(values).reshape(p.shape).astype(x.dtype)
    return result
