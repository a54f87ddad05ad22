"""Element types: the three that the operators compute in, and those that negative cases send."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ropegen.errors import InputError, unknown

Array = NDArray[Any]


@dataclass(frozen=True, eq=False)
class DType:
    name: str
    itemsize: int
    acl: int  # its aclDataType
    precision: int = 0  # significand bits of a computed type
    max_exponent: int = 0

    def __reduce__(self) -> tuple[Any, ...]:
        return dtype_named, (self.name,)

    def __repr__(self) -> str:
        return self.name

    @cached_property
    def numpy(self) -> np.dtype[Any]:
        """ml_dtypes is slow to load, so it waits for the first bfloat16 array."""
        return np.dtype(import_module("ml_dtypes").bfloat16 if self is BFLOAT16 else self.name)

    @cached_property
    def bits(self) -> np.dtype[Any]:
        """The unsigned type of the same size."""
        return np.dtype(f"u{self.itemsize}")

    @property
    def roundoff(self) -> float:
        """The largest relative error of one rounding."""
        return math.ldexp(1, -self.precision)

    @property
    def tiny(self) -> float:
        """The smallest normal value."""
        return math.ldexp(1, 1 - self.max_exponent)

    @property
    def largest(self) -> float:
        return math.ldexp(1 - self.roundoff, self.max_exponent + 1)

    @property
    def overflow(self) -> float:
        """The smallest value that rounds to infinity."""
        return math.ldexp(1 - self.roundoff / 2, self.max_exponent + 1)


FLOAT16 = DType("float16", 2, 1, 11, 15)
BFLOAT16 = DType("bfloat16", 2, 27, 8, 127)
FLOAT32 = DType("float32", 4, 0, 24, 127)
COMPUTED = (FLOAT16, BFLOAT16, FLOAT32)

_OTHERS = {"float64": 11, "int8": 2, "int16": 6, "int32": 3, "int64": 9, "uint8": 4, "bool": 12}
DTYPES = {dtype.name: dtype for dtype in COMPUTED}
DTYPES |= {name: DType(name, np.dtype(name).itemsize, acl) for name, acl in _OTHERS.items()}

INT64 = DTYPES["int64"]

ALIASES = {"fp16": "float16", "f16": "float16", "half": "float16", "bf16": "bfloat16"}
ALIASES |= {"fp32": "float32", "f32": "float32", "float": "float32", "fp64": "float64", "double": "float64"}


def dtype_named(text: str) -> DType:
    """The dtype that `float16`, `fp16`, `ACL_FLOAT16`, `torch.half` and the like mean."""
    name = text.lower().removeprefix("acl_").removeprefix("dt_").removeprefix("torch.")
    dtype = DTYPES.get(ALIASES.get(name, name))
    if dtype is None:
        raise InputError(unknown("dtype", text, DTYPES))
    return dtype


def preload() -> None:
    """Load now what would otherwise be timed as part of a call."""
    _ = BFLOAT16.numpy
