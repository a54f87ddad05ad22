"""Other people's precision standards, which compare with the golden g instead of bounding the arithmetic."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from math import inf, isfinite, prod
from typing import NamedTuple

import numpy as np

from ropecheck.judge.bound import shares
from ropegen.contract.chips import Arithmetic
from ropegen.contract.operator import Formula
from ropegen.data.blocks import Block, for_each
from ropegen.data.floats import round_sum, widen
from ropegen.data.terms import Terms
from ropegen.dtypes import Array, DType
from ropegen.errors import InputError, unknown

BOUND = "bound"


class Limits(NamedTuple):
    """Each standard is some of these conditions on the error d = |y - g|."""

    rtol: float = 0.0  # an element is close if d ≤ atol + rtol·|g|
    atol: float = inf
    misses_in_100: int = 0  # how many may not be close
    cap: float = inf  # every d is within this, or within 32 ULP of g
    relative: float = inf  # with r = d / (|g| + 1e-7): mean r is below this, and max r below 10 times this


_STANDARDS = {
    "cann": {
        "float16": Limits(2**-9, 2**-9, 1, cap=0.1),
        "bfloat16": Limits(2**-6, 2**-6, 1, cap=1),
        "float32": Limits(2**-10, 2**-16, 1, cap=0.01),
    },
    "mere": {
        "float16": Limits(relative=2**-10),
        "bfloat16": Limits(relative=2**-7),
        "float32": Limits(relative=2**-13),
    },
    "torch": {"float16": Limits(1e-3, 1e-5), "bfloat16": Limits(1.6e-2, 1e-5), "float32": Limits(1.3e-6, 1e-5)},
}
_ALIASES = {"mixed": "cann", "mare": "mere", "mere/mare": "mere", "mere-mare": "mere"}


class _Sums(NamedTuple):
    wrong_kind: int  # NaN or Inf where it does not belong, or the reverse
    misses: int
    over_cap: int
    relative_sum: float
    relative_max: float
    worst: tuple[float, int, float, float]  # how bad, its place, got and golden


@dataclass(frozen=True)
class Standard:
    name: str
    limits: Mapping[str, Limits]

    def objection(self, formula: Formula, before: Mapping[str, Array], got: Array, arithmetic: Arithmetic) -> str:
        """Why the output fails, or nothing."""
        terms, limits = Terms(formula, before, np.float64), self.limits[arithmetic.dtype.name]
        parts = for_each(lambda block: _measure(terms, block, terms.computed(got), arithmetic, limits), terms.blocks)
        if not parts:
            return ""
        total = prod(terms.shape)
        wrong_kind, misses, over_cap, relative_sum = (sum(column) for column in list(zip(*parts, strict=True))[:4])
        mean, most = relative_sum / total, max(part.relative_max for part in parts)
        reasons = {
            f"{wrong_kind:,} elements are NaN or Inf where they must not be, or the reverse": wrong_kind,
            f"{misses:,} of {total:,} elements are outside {limits.atol:.3g} + {limits.rtol:.3g}·|g|": (
                100 * misses > limits.misses_in_100 * total
            ),
            f"{over_cap:,} elements err by more than {limits.cap:g} and 32 ULP": over_cap,
            f"MERE {mean:.3g} is not below {limits.relative:.3g}": mean >= limits.relative,
            f"MARE {most:.3g} is not below {10 * limits.relative:.3g}": most >= 10 * limits.relative,
        }
        if not any(reasons.values()):
            return ""
        _, place, y, g = max(part.worst for part in parts)
        name, index = formula.output, ", ".join(str(at) for at in np.unravel_index(place, terms.shape))
        broken = "; ".join(reason for reason, holds in reasons.items() if holds)
        return f"{name} fails the tolerance {self.name}: {broken}. Worst: {name}[{index}] is {y:.9g}, expected {g:.9g}"


def _measure(terms: Terms, block: Block, got: Array, arithmetic: Arithmetic, limits: Limits) -> _Sums:
    p, q, r, s, y = map(np.ravel, np.broadcast_arrays(*terms.factors(block), widen(got[block.slices], np.float64)))
    a, b = p * q, r * s
    g = widen(round_sum(a, b, arithmetic.dtype), np.float64)
    error = abs(y - g)
    # The standards are silent on NaN, Inf and overflow, so the bound decides there.
    special = np.flatnonzero(~np.isfinite(error) | (np.maximum(abs(a), abs(b)) >= arithmetic.inside.overflow))
    refused = special[shares(p[special], q[special], r[special], s[special], y[special], arithmetic) > 1]
    wrong_kind = refused[~np.isfinite(error[refused])]
    error[np.setdiff1d(special, np.setdiff1d(refused, wrong_kind))] = 0
    size = np.where(np.isfinite(g), abs(g), 0)
    relative, close = error / (size + 1e-7), limits.atol + limits.rtol * size
    at = int(
        wrong_kind[0] if wrong_kind.size else (badness := error - close if isfinite(limits.atol) else relative).argmax()
    )
    return _Sums(
        wrong_kind.size,
        int(np.count_nonzero(error > close)),
        int(np.count_nonzero((error > limits.cap) & (error > 32 * _ulp(size, arithmetic.dtype)))),
        float(relative.sum()),
        float(relative.max()),
        (inf if wrong_kind.size else float(badness[at]), block.start + at, float(y[at]), float(g[at])),
    )


def _ulp(size: Array, dtype: DType) -> Array:
    step: Array = np.ldexp(dtype.roundoff, np.frexp(np.maximum(size, dtype.tiny))[1])
    return step


def standard_named(text: str) -> Standard | None:
    """A standard's name, or `rtol=R,atol=A`. The default bound is None."""
    name = _ALIASES.get(text.lower(), text.lower())
    if name == BOUND:
        return None
    if name in _STANDARDS:
        return Standard(name, _STANDARDS[name])
    if "=" not in name:
        raise InputError(unknown("tolerance", text, (BOUND, *_STANDARDS, "rtol=R,atol=A")))
    try:
        pairs = [part.split("=") for part in re.split(r"[,; ]+", name.strip())]
        given = {key: float(number) for key, number in pairs}
    except ValueError:
        given = {}
    if (
        not given
        or len(given) < len(pairs)
        or given.keys() - {"rtol", "atol"}
        or not all(0 <= n < inf for n in given.values())
    ):
        raise InputError(f"cannot read the tolerance {text!r}: write it as rtol=1e-3,atol=1e-5")
    limits = Limits(given.get("rtol", 0.0), given.get("atol", 0.0))
    return Standard(f"rtol={limits.rtol:g},atol={limits.atol:g}", dict.fromkeys(_STANDARDS["torch"], limits))
