"""How much a hypothesis that fits proves, and when one cause alone is proven."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol, TypeVar

import numpy as np

from ropegen.model.dtype import Array, DType

PROOF = 18  # bits of evidence: luck gives them once in 260,000 tries


class Cause(NamedTuple):
    name: str  # a key of CAUSES
    detail: str


class Explanation(Protocol):
    @property
    def cause(self) -> str: ...

    @property
    def detail(self) -> str: ...


Tried = TypeVar("Tried", bound=Explanation)
Fitting = dict[str, tuple[float, Tried]]  # for each cause, the bits of evidence and the hypothesis that has them


def bits_of_evidence(results: Array, error_ratios: Array, dtype: DType) -> float:
    """By how many bits a hypothesis that gives these wrong results beats a lucky guess.

    An element that errs by n bounds is hit by luck about once in n. NaN, extremes, repeats and what may be flushed
    prove nothing, and a round number proves no more than it has digits.
    """
    telling = (abs(results) < dtype.largest) & (abs(results) >= dtype.tiny)
    values, distinct = np.unique(abs(results[telling]), return_index=True)
    bits = np.clip(np.log2(error_ratios[telling][distinct]), 1, dtype.precision - 2)
    return float(np.minimum(bits, _digits(values)).sum())


def _digits(values: Array) -> Array:
    """The binary digits of each value, from its first 1 to its last."""
    significands = np.ldexp(np.frexp(values)[0], 53).astype(np.int64)
    digits: Array = 53 - np.log2(significands & -significands)
    return digits


def fitting(hypotheses: Iterable[Tried], evidence: Callable[[Tried], float | None]) -> Fitting[Tried]:
    """For each cause that fits, its first hypothesis that is proven, or else its best."""
    best: Fitting[Tried] = {}
    for hypothesis in hypotheses:
        known = best[hypothesis.cause][0] if hypothesis.cause in best else -np.inf
        bits = evidence(hypothesis) if known < PROOF else None
        if bits is not None and bits > known:
            best[hypothesis.cause] = bits, hypothesis
    return best


def sole_cause(found: Fitting[Tried]) -> Cause | None:
    """The proven cause, unless another comes close to it."""
    most = max((bits for bits, _ in found.values()), default=0)
    rivals = [hypothesis for bits, hypothesis in found.values() if bits > 0 or most < 2 * PROOF]
    return Cause(rivals[0].cause, rivals[0].detail) if most >= PROOF and len(rivals) == 1 else None


def spread(items: Array, count: int) -> Array:
    """At most `count` items, from the first to the last, at steps that no tiling shares."""
    if len(items) <= count:
        return items
    inner = (np.arange(1, count - 1) * 0.6180339887 % 1 * len(items)).astype(np.int64)
    return items[np.unique([0, *inner, len(items) - 1])]
