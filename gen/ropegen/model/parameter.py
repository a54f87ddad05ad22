"""The parameters of an operator: tensors and attributes."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from ropegen.model.dtype import DType
from ropegen.model.tensor import LAYOUTS, Shape

Value = int | float | str | bool | tuple[int, ...] | None  # of an attribute; None is a null pointer

# What a tensor holds. A row of `cos_sin` has cosines and then sines; `index` holds row numbers; `out` is only written.
Role = Literal["value", "cos", "sin", "cos_sin", "matrix", "index", "out"]

# int64_t, double, char*, bool and aclIntArray*. These are also the words of call.txt.
CType = Literal["int", "double", "string", "bool", "array"]

_PYTHON_TYPES: dict[CType, type] = {"int": int, "double": float, "string": str, "bool": bool, "array": tuple}


@dataclass(frozen=True, eq=False)
class Operand:
    """A tensor parameter. Unless it has a `shape` of its own, its axes are those of the call's layout."""

    name: str
    role: Role = "value"
    in_place: bool = False
    sizes: Mapping[str, str] = dataclasses.field(default_factory=dict)  # axes with another size than their letter's
    like: str = ""  # the operand whose shape is this one's default
    optional: bool = False  # a null pointer does not break the rule `null`
    null_by_default: bool = False  # it is null in a case that does not mention it
    dtype: DType | None = None  # its own, whatever the dtype of the call
    shape: Callable[[Mapping[str, int], Mapping[str, Value]], Shape] | None = None  # from the sizes and attributes
    axes: str = ""  # a letter for each axis of that shape
    indexes: str = ""  # for the role `index`: the operand whose rows it picks

    def __post_init__(self) -> None:
        if (self.role == "index") != bool(self.indexes):
            raise ValueError(f"{self.name}: the role `index` and the field `indexes` belong together")
        if self.null_by_default and not self.optional:
            raise ValueError(f"{self.name}: only an optional tensor can be null by default")

    @property
    def written(self) -> bool:
        return self.in_place or self.role == "out"

    @property
    def table(self) -> bool:
        """Whether it is a table that broadcasts against the values."""
        return self.role in ("cos", "sin")


@dataclass(frozen=True, eq=False)
class Attribute:
    """A parameter that is no tensor."""

    name: str  # in the C signature
    field: str  # in case files, traits and selectors
    default: Value
    names: Mapping[str, Value] = dataclasses.field(default_factory=dict)  # the values that have names
    aliases: Mapping[str, str] = dataclasses.field(default_factory=dict)  # other ways to write those names
    fixed: bool = False  # always the default: absent from the C signature, but passed to Python targets
    c_type: CType = "int"
    optional: bool = False  # a string or an array that may be a null pointer, which is None
    from_sizes: Callable[[Mapping[str, int]], Value] | None = None  # in place of `default`, where the sizes give it
    to_sizes: Callable[[Value], Mapping[str, int]] | None = None  # the sizes that a written value implies
    examples: tuple[Value, ...] = ()  # valid values without a name, for the fuzzer to start from

    def __post_init__(self) -> None:
        if not self.takes(self.default):
            raise ValueError(f"{self.name}: the default {self.default!r} does not suit c_type={self.c_type!r}")

    def takes(self, value: object) -> bool:
        """Whether the value has this attribute's type."""
        if value is None:
            return self.optional
        if isinstance(value, tuple) and any(type(entry) is not int for entry in value):
            return False
        return type(value) is _PYTHON_TYPES[self.c_type]

    @cached_property
    def labels(self) -> dict[Value, str]:
        return {value: name for name, value in self.names.items()}

    @property
    def choices(self) -> tuple[Value, ...]:
        """Its values, if they are few: those with a name, or true and false."""
        return (True, False) if self.c_type == "bool" else tuple(self.labels)

    def label(self, value: Value) -> str:
        """The value's name, or else a word such as `mode:7` or `slice:0x64`."""
        if value in self.labels:
            return self.labels[value]
        return f"{self.field}:{value_text(value)}"


def value_text(value: Value) -> str:
    if value is None:
        return "null"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, tuple):
        return "x".join(map(str, value))
    return str(value)


Parameter = Operand | Attribute

# Outside CANN, the axis of the heads is H.
_LAYOUT_ALIASES = {name.lower().replace("n", "h"): name.lower() for name in LAYOUTS}

# It orders the axes of every operator's cases, whether or not the operator takes it as an argument.
LAYOUT = Attribute("layout", "layout", 1, LAYOUTS, _LAYOUT_ALIASES)
