"""What the operators share that rotate a slice of their first tensor's columns in place."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from ropegen.model.hardware import Hardware
from ropegen.model.operator import Call
from ropegen.model.parameter import Attribute, Operand, Parameter, Value, value_text
from ropegen.model.rule import Codes, Rule, needs
from ropegen.numerics.region import region_of
from ropegen.numerics.two_products import Factors, TwoProducts
from ropegen.operators import rpe
from ropegen.operators.common import broadcasts

MAX_HEAD_DIM = 1024
SIZES = {"start": "0", "L": "D - start"}  # the slice's first column, and its width


def _sizes_of(value: Value) -> Mapping[str, int]:
    if not isinstance(value, tuple) or len(value) != 2:
        return {}
    start, end = value
    return {"start": start, "L": max(0, end - start)}


MODE = replace(rpe.MODE, default=1)
SLICE = Attribute(
    "partialSlice",
    "slice",
    (0, 0),
    c_type="array",
    optional=True,
    from_sizes=lambda sizes: (sizes["start"], sizes["start"] + sizes["L"]),
    to_sizes=_sizes_of,
)


def parameters(value: str) -> tuple[Parameter, ...]:
    cos = Operand("cos", "cos", sizes={"D": "L"})
    return Operand(value, in_place=True), cos, Operand("sin", "sin", sizes={"D": "L"}, like="cos"), MODE, SLICE


def _slice(call: Call) -> tuple[int, ...]:
    value = call.attrs[SLICE.name]
    return value if isinstance(value, tuple) else ()


def is_empty_slice(call: Call) -> bool:
    ends = _slice(call)
    return len(ends) == 2 and ends[0] == ends[1]


def missing_slice(call: Call) -> str | None:
    """For `Operator.undefined`. The vendor's documents say that all columns then rotate, and also that none do."""
    return None if _slice(call) else f"slice is {value_text(call.attrs[SLICE.name]) or '[]'}"


class SliceFacts(rpe.RpeFacts):
    def __init__(self, call: Call, chip: Hardware, limits: Any) -> None:
        super().__init__(call, chip, limits)
        self.slice = _slice(call)

    @property
    def width(self) -> int:
        return self.slice[1] - self.slice[0]

    def slice_is_inside(self) -> bool:
        return len(self.slice) == 2 and 0 <= self.slice[0] <= self.slice[1] <= self.x[-1]


def slice_rules(value: str, codes: Codes, does_nothing: Callable[[Call], bool]) -> list[Rule]:
    """A kernel may return early from a call that `does_nothing`, so it need not refuse one that breaks these."""
    rule = partial(Rule, codes=codes, either=lambda f: does_nothing(f.call))
    return [
        rule("mode", "the mode is 1, interleave", lambda f: f.mode == "interleave"),
        rule("rank", "every tensor has rank 4", lambda f: all(len(tensor.shape) == 4 for tensor in f.tensors)),
        rule("table-shape", "cos and sin have one shape", lambda f: f.cos == f.sin, needs=needs("cos sin")),
        rule(
            "slice",
            "the slice has two entries, with 0 ≤ start ≤ end ≤ D",
            SliceFacts.slice_is_inside,
            needs=needs(f"{value} rank"),
        ),
        rule("table-dim", "cos's last size is end - start", lambda f: f.cos[-1] == f.width, needs=needs("cos slice")),
        rule(
            "broadcast",
            f"cos broadcasts to {value} on the leading axes",
            lambda f: broadcasts(f.cos[:-1], f.x[:-1]),
            needs=needs(f"{value} cos rank"),
        ),
        rule("head-dim", f"D ≤ {MAX_HEAD_DIM}", lambda f: f.x[-1] <= MAX_HEAD_DIM, needs=needs(f"{value} rank")),
        Rule(
            "out-view",
            "every tensor is contiguous",
            lambda f: all(tensor.contiguous for tensor in f.tensors),
            codes,
            either=True,
        ),
    ]


def rotated_slice(call: Call, value: str, modes: Mapping[str, Callable[..., Factors]]) -> list[TwoProducts]:
    """Pairs count from the slice's first column. The tables may have another dtype than the values."""
    start, end = _slice(call)
    part, cos, sin = region_of(call, value, start, end), region_of(call, "cos"), region_of(call, "sin")
    return [TwoProducts(part, (part, cos, sin), modes[MODE.label(call.attrs[MODE.name])], cos.dtype)]


def slice_traits(call: Call) -> dict[str, int | str]:
    value, cos, _ = call.tensors.values()
    found: dict[str, int | str] = {**_sizes_of(call.attrs[SLICE.name])}
    if value and value.shape and "L" in found:
        found["partial"] = "no" if found["L"] == value.shape[-1] else "yes"
    if cos:
        found["table_dtype"] = cos.dtype.name
    return found
