"""The record that describes an operator. Nothing outside `ropegen.operators` knows one by name."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ropegen.model.call import LAYOUTS, Call, Value
from ropegen.model.dtype import Array, DType
from ropegen.model.rule import Rule
from ropegen.syntax.yamlfile import Node

if TYPE_CHECKING:
    from ropegen.model.chip import Chip

Factors = tuple[Array, Array, Array, Array]
Symbol = Callable[[Mapping[str, int], DType, "Chip"], int]


@dataclass(frozen=True, eq=False)
class Operand:
    """A tensor parameter."""

    name: str
    role: Literal["value", "cos", "sin", "out"] = "value"  # tells the data recipes what to put in it
    in_place: bool = False
    sizes: Mapping[str, str] = dataclasses.field(default_factory=dict)  # axes with another size than their letter's
    like: str = ""  # the operand whose explicit shape is this one's default

    @property
    def written(self) -> bool:
        return self.in_place or self.role == "out"

    @property
    def table(self) -> bool:
        return self.role in ("cos", "sin")


@dataclass(frozen=True)
class Attribute:
    """A scalar parameter. The type of its default gives its C type: int64_t, double or char*."""

    name: str  # in the C signature
    field: str  # in case files, traits and selectors
    default: Value
    names: Mapping[str, Value] = dataclasses.field(default_factory=dict)  # the values that have names
    aliases: Mapping[str, str] = dataclasses.field(default_factory=dict)  # other ways to write those names
    fixed: bool = False  # always the default: absent from the C signature, but passed to Python targets

    @cached_property
    def labels(self) -> dict[Value, str]:
        return {value: name for name, value in self.names.items()}

    def label(self, value: Value) -> str:
        return self.labels.get(value) or f"{self.field}:{value}"


# It orders the axes of every operator's cases, whether or not the operator takes it as an argument.
LAYOUT = Attribute("layout", "layout", 1, LAYOUTS)


class Formula(NamedTuple):
    """One output. Each of its first `width` columns is p·q + r·s; any later column keeps its bits.

    `factors` gets the same rows of each input, cut to `width` and widened, and returns (p, q, r, s). It only
    rearranges and negates, so that the judge can bound the arithmetic.
    """

    output: str
    inputs: tuple[str, ...]
    width: int
    factors: Callable[..., Factors]


class Facts:
    """What rules look at. An operator may subclass it to work shared quantities out once."""

    def __init__(self, call: Call, chip: Chip, limits: Any) -> None:
        self.call = call
        self.chip = chip
        self.limits = limits
        self.tensors = [tensor for tensor in call.tensors.values() if tensor is not None]


@dataclass(frozen=True, eq=False)
class Operator:
    name: str  # the aclnn entry point
    short: str  # the first part of its cases' ids
    function: str  # what a Python target calls it
    parameters: tuple[Operand | Attribute, ...]  # in the order of the C signature
    rules: tuple[Rule, ...]
    formulas: Callable[[Call], Sequence[Formula]]
    facts: Callable[[Call, Chip, Any], Facts] = Facts
    kernel: str = ""  # its operator type in a vendor package
    section: str = ""  # its key under `operators` in chip files; without one, every chip has the operator
    read_limits: Callable[[Node], Any] = lambda node: None
    sizes: Mapping[str, str] = dataclasses.field(default_factory=dict)  # beyond B, S, N, T and D, each with its default
    symbols: Mapping[str, Symbol] = dataclasses.field(default_factory=dict)  # limits that case files can name
    table: str = "S"  # the axes along which its tables vary, unless a case says otherwise
    traits: Callable[[Call], Mapping[str, int | str]] = lambda call: {}  # what else tells its calls apart

    def __reduce__(self) -> tuple[Any, ...]:
        from ropegen.catalog import operator_named

        return operator_named, (self.name,)

    def __repr__(self) -> str:
        return self.name

    @cached_property
    def operands(self) -> dict[str, Operand]:
        return {part.name: part for part in self.parameters if isinstance(part, Operand)}

    @cached_property
    def attributes(self) -> tuple[Attribute, ...]:
        return tuple(part for part in self.parameters if isinstance(part, Attribute))

    @cached_property
    def signature(self) -> tuple[Operand | Attribute, ...]:
        """The arguments of GetWorkspaceSize, before the size and the executor."""
        return tuple(part for part in self.parameters if isinstance(part, Operand) or not part.fixed)
