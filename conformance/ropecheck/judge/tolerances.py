"""Other people's precision standards, which compare with the golden g instead of bounding the arithmetic."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import inf, prod
from typing import NamedTuple, Protocol

import numpy as np

from ropecheck.judge.values import Values
from ropegen.errors import InputError, unknown
from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import BFLOAT16, COMPUTED, FLOAT16, FLOAT32, Array, DType
from ropegen.numerics.blocks import Block, for_each
from ropegen.numerics.copies import Copy
from ropegen.numerics.expected import Expected, Inputs
from ropegen.numerics.floats import widen
from ropegen.numerics.region import Arrays

BOUND = "bound"


class Compared(NamedTuple):
    """Some elements of an output, in float64."""

    got: Array
    golden: Array
    size: Array  # |g|, or 0 where g is not finite
    error: Array  # |y - g|, or 0 where there is no distance to measure
    wrong_kind: Array  # a NaN or Inf where it does not belong, or a number in its place
    dtype: DType


class Demand(Protocol):
    """One demand of a standard."""

    def scores(self, elements: Compared) -> Array:
        """A figure for each element, where more is worse."""

    def amount(self, scores: Array) -> float:
        """What these elements add to the output's total."""

    def complaint(self, total: float, worst: float, count: int) -> str:
        """Why an output of `count` elements does not meet it, or nothing."""


class _Counted:
    """A demand that counts the elements whose score is above zero."""

    def amount(self, scores: Array) -> float:
        return int(np.count_nonzero(scores > 0))


class RightKind(_Counted):
    """Part of every standard."""

    def scores(self, elements: Compared) -> Array:
        return elements.wrong_kind

    def complaint(self, total: float, worst: float, count: int) -> str:
        return f"{total:,} of {count:,} elements have a wrong NaN or Inf, or lack one" if total else ""


@dataclass(frozen=True)
class Close(_Counted):
    """|y - g| ≤ atol + rtol·|g|, in at least `percent` of the elements."""

    rtol: float
    atol: float
    percent: int = 100

    def scores(self, elements: Compared) -> Array:
        return elements.error - (self.atol + self.rtol * elements.size)

    def complaint(self, total: float, worst: float, count: int) -> str:
        met = 100 * (count - total) >= self.percent * count
        return "" if met else f"{total:,} of {count:,} elements are outside {self.atol:.3g} + {self.rtol:.3g}·|g|"


@dataclass(frozen=True)
class Capped(_Counted):
    """Every error is within the cap, or within 32 ULP of its own golden."""

    cap: float

    def scores(self, elements: Compared) -> Array:
        dtype = elements.dtype
        ulp = np.ldexp(dtype.roundoff, np.frexp(np.maximum(elements.size, dtype.tiny))[1])
        return elements.error - np.maximum(self.cap, 32 * ulp)

    def complaint(self, total: float, worst: float, count: int) -> str:
        return f"{total:,} of {count:,} elements err by more than {self.cap:g} and 32 ULP" if total else ""


@dataclass(frozen=True)
class Relative:
    """The mean relative error (MERE) is below the threshold, and the largest (MARE) below ten times that."""

    threshold: float

    def scores(self, elements: Compared) -> Array:
        return elements.error / (elements.size + 1e-7)

    def amount(self, scores: Array) -> float:
        return float(scores.sum())

    def complaint(self, total: float, worst: float, count: int) -> str:
        figures = ("MERE", total / count, self.threshold), ("MARE", worst, 10 * self.threshold)
        return "; ".join(f"{name} {got:.3g} is not below {limit:.3g}" for name, got, limit in figures if got >= limit)


_STANDARDS: dict[str, dict[DType, tuple[Demand, ...]]] = {
    "cann": {
        FLOAT16: (Capped(0.1), Close(2**-9, 2**-9, percent=99)),
        BFLOAT16: (Capped(1), Close(2**-6, 2**-6, percent=99)),
        FLOAT32: (Capped(0.01), Close(2**-10, 2**-16, percent=99)),
    },
    "mere": {FLOAT16: (Relative(2**-10),), BFLOAT16: (Relative(2**-7),), FLOAT32: (Relative(2**-13),)},
    "torch": {FLOAT16: (Close(1e-3, 1e-5),), BFLOAT16: (Close(1.6e-2, 1e-5),), FLOAT32: (Close(1.3e-6, 1e-5),)},
}
_ALIASES = {"mixed": "cann", "mare": "mere", "mere/mare": "mere", "mere-mare": "mere"}


class _Tally(NamedTuple):
    """One demand on one block, with its worst element."""

    amount: float
    score: float
    place: int  # in C order
    got: float
    golden: float


@dataclass(frozen=True)
class Standard:
    name: str
    demands: Mapping[DType, tuple[Demand, ...]]

    def objection(self, expected: Expected, before: Arrays, output: Array, arithmetic: Arithmetic) -> str:
        """Why the output fails, with the worst element under the first demand that it breaks; or nothing."""
        inputs, got = expected.load(before), expected.region.within(output)
        demands = (RightKind(), *self.demands[arithmetic.dtype])

        def tally(block: Block) -> list[_Tally]:
            elements = _compare(expected, inputs, block, got[block.slices], arithmetic)
            return [_tally(demand, elements, block.start) for demand in demands]

        broken = list(_broken(demands, for_each(tally, expected.blocks), prod(expected.shape)))
        if not broken:
            return ""
        name, reasons, worst = expected.name, "; ".join(complaint for complaint, _ in broken), broken[0][1]
        return (
            f"{name} fails the tolerance {self.name}: {reasons}. "
            f"Worst: {name}{expected.region.locate(worst.place)} is {worst.got:.9g}, expected {worst.golden:.9g}"
        )


def objection_to(
    values: Values, standard: Standard | None, before: Arrays, output: Array, arithmetic: Arithmetic
) -> str:
    """Why a region fails the standard, or the bound if there is none; or nothing. A copy must always be exact."""
    if standard and not isinstance(values.expected, Copy):
        return standard.objection(values.expected, before, output, arithmetic)
    return str(values) if values.count else ""


def _compare(expected: Expected, inputs: Inputs, block: Block, got: Array, arithmetic: Arithmetic) -> Compared:
    y, golden = (widen(values, np.float64).ravel() for values in (got, expected.golden(inputs, block)))
    error = abs(y - golden)
    # The standards are silent on NaN, Inf and overflow, so what the bound permits there counts as no error.
    special = ~np.isfinite(error) | expected.may_overflow(inputs, block, arithmetic).ravel()
    if special.any():
        error[special & (expected.error_ratios(inputs, block, got, arithmetic).ravel() <= 1)] = 0
    wrong_kind = ~np.isfinite(error)
    error[wrong_kind] = 0
    return Compared(y, golden, np.where(np.isfinite(golden), abs(golden), 0), error, wrong_kind, arithmetic.dtype)


def _tally(demand: Demand, elements: Compared, start: int) -> _Tally:
    scores = demand.scores(elements)
    at = int(scores.argmax())
    got, golden = float(elements.got[at]), float(elements.golden[at])
    return _Tally(demand.amount(scores), float(scores[at]), start + at, got, golden)


def _broken(demands: tuple[Demand, ...], blocks: list[list[_Tally]], count: int) -> Iterator[tuple[str, _Tally]]:
    for demand, tallies in zip(demands, zip(*blocks, strict=True), strict=False):  # an empty output has no blocks
        worst = max(tallies, key=lambda tally: tally.score)
        complaint = demand.complaint(sum(tally.amount for tally in tallies), worst.score, count)
        if complaint:
            yield complaint, worst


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
        close = _read_close(name)
    except ValueError:
        raise InputError(f"cannot read the tolerance {text!r}: write it as rtol=1e-3,atol=1e-5") from None
    return Standard(f"rtol={close.rtol:.15g},atol={close.atol:.15g}", dict.fromkeys(COMPUTED, (close,)))


def _read_close(text: str) -> Close:
    """Whichever of the two is left out is zero."""
    given: dict[str, float] = {}
    for part in re.split(r"[,;\s]+", re.sub(r"\s*=\s*", "=", text.strip())):
        key, number = part.split("=")
        if key not in {"rtol", "atol"} - given.keys() or not 0 <= float(number) < inf:
            raise ValueError(part)
        given[key] = float(number)
    return Close(given.get("rtol", 0.0), given.get("atol", 0.0))
