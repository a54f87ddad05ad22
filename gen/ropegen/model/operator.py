"""The record that describes an operator, and a call of one. Each refers to the other, so they share this file.

Nothing outside `ropegen.operators` knows an operator by name.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from ropegen.model.dtype import DType
from ropegen.model.hardware import Hardware
from ropegen.model.parameter import LAYOUT, Attribute, Operand, Parameter, Value
from ropegen.model.rule import Rule
from ropegen.model.tensor import LAYOUTS, Tensor
from ropegen.model.torch_route import Parameters, TorchArguments, TorchBuild, TorchCall, TorchSignature

Symbol = Callable[[Mapping[str, int], DType, Hardware], int]


class Facts:
    """What rules look at. An operator may subclass it to work shared quantities out once."""

    def __init__(self, call: Call, chip: Hardware, limits: Any) -> None:
        self.call = call
        self.chip = chip
        self.limits = limits
        self.tensors = [tensor for tensor in call.tensors.values() if tensor is not None]


class TorchRoute(NamedTuple):
    function: str  # in the module torch_npu. It returns the operands of the role `out`, in their order
    arguments: Callable[[Call, Mapping[str, Any], TorchBuild], TorchArguments]  # from the call's tensors by name
    # The way back: all parameters but those of the role `out`, or None if torch_npu calls another entry point.
    parameters: Callable[[TorchCall, TorchBuild], Parameters | None]
    signature: TorchSignature


@dataclass(frozen=True, eq=False)
class Operator:
    name: str  # the aclnn entry point
    short: str  # the first part of its cases' ids
    function: str  # what a Python target calls it
    parameters: tuple[Parameter, ...]  # in the order of the C signature
    rules: tuple[Rule, ...]
    expected: Callable[[Call], Sequence[Any]]  # what its outputs must be, in the forms of `ropegen.numerics`
    facts: Callable[[Call, Hardware, Any], Facts] = Facts
    kernel: str = ""  # its operator type in a vendor package
    other_kernels: Mapping[str, str] = field(default_factory=dict)  # by a chip's id: another type that may serve it
    core: bool = False  # every run covers it, and a target that lacks it is in error
    section: str = ""  # its key under `operators` in chip files; without one, every chip has the operator
    base_section: str = ""  # another operator's section, from which its own starts
    chips: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # by a chip's id: its section, as in a file
    read_limits: Callable[[Any], Any] | None = None  # from the YAML node of a section's `limits`
    sizes: Mapping[str, str] = field(default_factory=dict)  # beyond B, S, N, T and D, each with its default
    symbols: Mapping[str, Symbol] = field(default_factory=dict)  # limits that case files can name
    layouts: tuple[str, ...] = tuple(LAYOUTS)  # in which a case may order its axes; the first is the default
    table: str = "S"  # the axes along which its tables vary, unless a case says otherwise
    control: Mapping[str, int] = field(default_factory=lambda: {"S": 2, "N": 2, "D": 128})  # of its plainest call
    variants: Mapping[str, Mapping[str, object]] = field(default_factory=dict)  # its other paths, as a case's fields
    mode: Callable[[Call], str] | None = None  # the name of a call's rotation mode, where no attribute is `mode`
    traits: Callable[[Call], Mapping[str, int | str]] = lambda call: {}  # what else tells its calls apart
    undefined: Callable[[Call], str | None] = lambda call: None  # why a call has no defined result and is never sent
    torch: TorchRoute | None = None

    def __post_init__(self) -> None:
        if self.chips and not self.section:
            raise ValueError(f"{self.name}: an operator that names its chips needs a section")
        for operand in self.operands.values():
            for other in (operand.like, operand.indexes):
                if other and other not in self.operands:
                    raise ValueError(f"{self.name}: {operand.name} refers to {other!r}, which is none of its tensors")

    def __repr__(self) -> str:
        return self.name

    @cached_property
    def operands(self) -> dict[str, Operand]:
        return {part.name: part for part in self.parameters if isinstance(part, Operand)}

    @cached_property
    def typed_by_call(self) -> tuple[str, ...]:
        """The operands that take the call's dtype. The first of them is the one that describes a call."""
        return tuple(name for name, operand in self.operands.items() if operand.dtype is None)

    @cached_property
    def takes_layout(self) -> bool:
        """Whether the layout is one of its arguments."""
        return any(attribute.field == LAYOUT.field for attribute in self.attributes)

    def kernel_types(self, chip: Hardware) -> list[str]:
        """The operator types whose kernels may serve it on this chip."""
        others = [kernel for chip_id, kernel in self.other_kernels.items() if chip_id in chip.answers_to]
        return [self.kernel, *others] if self.kernel else others

    def shaped_as(self, name: str) -> Operand:
        """The operand that says what axes this one has."""
        operand = self.operands[name]
        return self.operands[operand.like] if operand.like else operand

    @cached_property
    def attributes(self) -> tuple[Attribute, ...]:
        return tuple(part for part in self.parameters if isinstance(part, Attribute))

    @cached_property
    def signature(self) -> tuple[Parameter, ...]:
        """The arguments of GetWorkspaceSize, before the size and the executor."""
        return tuple(part for part in self.parameters if isinstance(part, Operand) or not part.fixed)


class Call(NamedTuple):
    """Buffers plus views. Every target, the judge and the bundle take this one form."""

    op: Operator
    tensors: dict[str, Tensor | None]
    attrs: dict[str, Value]  # by their names in the C signature
    layout: str = ""  # the letters of the axes, where they are known

    def tensor(self, name: str) -> Tensor:
        """A tensor that the rules have shown not to be null."""
        tensor = self.tensors[name]
        assert tensor is not None
        return tensor

    @property
    def present(self) -> dict[str, Tensor]:
        return {name: tensor for name, tensor in self.tensors.items() if tensor is not None}

    @property
    def dtype(self) -> DType | None:
        """That of the first tensor which is not null and has no dtype of its own."""
        for name in self.op.typed_by_call:
            tensor = self.tensors[name]
            if tensor is not None:
                return tensor.dtype
        return None

    @property
    def buffer_bytes(self) -> dict[str, int]:
        sizes: dict[str, int] = {}
        for tensor in self.present.values():
            sizes[tensor.buffer] = max(sizes.get(tensor.buffer, 0), tensor.extent)
        return sizes

    def can_fence(self, name: str) -> bool:
        """Only a dense tensor reaches the kernel in place, and nothing may lie between it and the fence."""
        tensor = self.tensors[name]
        if tensor is None or not tensor.size or not tensor.contiguous:
            return False
        return tensor.extent == self.buffer_bytes[tensor.buffer]

    def axes(self, name: str) -> list[str]:
        """The letter of each axis of a tensor, or its number where the layout does not tell."""
        rank = len(self.tensor(name).shape)
        operand = self.op.shaped_as(name)
        letters = operand.axes[-rank:] if operand.shape else self.layout
        return list(letters) if len(letters) == rank else [f"axis {axis}" for axis in range(rank)]

    def __str__(self) -> str:
        parts = []
        for name, tensor in self.tensors.items():
            if tensor is None:
                parts.append(f"{name} null")
            elif tensor.buffer == name:
                parts.append(f"{name} {tensor}")
            else:
                parts.append(f"{name} {tensor} in {tensor.buffer}")
        parts += [f"{each.name} {self.attrs[each.name]!r}" for each in self.op.attributes if not each.fixed]
        return ", ".join(parts)
