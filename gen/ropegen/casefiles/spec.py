"""A typed description of calls. Case files are read into it, and code that needs a case can make one directly."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from ropegen.model.case import Data
from ropegen.model.dtype import DType
from ropegen.model.parameter import Value
from ropegen.model.rule import Kind
from ropegen.syntax.expressions import Expression

AXES = ("B", "S", "N", "T", "D")

Size = int | Expression
AttributeSpec = Value | Expression | tuple[Size, ...]


class StatedExpectation(NamedTuple):
    """An expectation that the case states, in place of the one that the rules give."""

    kind: Kind
    codes: tuple[int, ...] = ()


class NamedView(NamedTuple):
    view: str
    tensors: tuple[str, ...] = ()  # none: those that the view is meant for

    @property
    def label(self) -> str:
        return f"{'+'.join(self.tensors)}.{self.view}" if self.tensors else self.view


@dataclass
class TensorSpec:
    """How one tensor differs from what the call's sizes make it. None leaves a part open."""

    shape: tuple[Size, ...] | None = None
    sizes: Mapping[str, Size] = field(default_factory=dict)  # by the axis, where there is no shape
    layout: int | None = None
    table: str | None = None
    strides: tuple[Size, ...] | None = None
    offset: Size | None = None
    buffer: str | None = None
    dtype: DType | None = None
    format: str | None = None
    data: Data | None = None
    key: str | None = None  # within the file of `data`

    @cached_property
    def has_own_shape(self) -> bool:
        return bool(self.sizes) or (self.shape, self.layout, self.table) != (None, None, None)

    @cached_property
    def is_placed(self) -> bool:
        return (self.strides, self.offset, self.buffer) != (None, None, None)

    def over(self, base: TensorSpec) -> TensorSpec:
        values = _single_values(base) | _single_values(self)
        return TensorSpec(sizes={**base.sizes, **self.sizes}, **values)


@dataclass
class CallSpec:
    """One call, or a sequence. None leaves a part open. Specs are shared, so change one only through a copy."""

    dtype: DType | None = None
    layout: int | None = None  # a number of LAYOUTS, or a wrong one to send
    sizes: Mapping[str, Size] = field(default_factory=dict)
    attributes: Mapping[str, AttributeSpec] = field(default_factory=dict)  # by their fields, all but the layout
    tensors: Mapping[str, TensorSpec | None] = field(default_factory=dict)  # None is a null tensor
    table: str | None = None  # the axes on which tables vary, of B, S and N
    variant: str | None = None  # one of the operator's
    views: tuple[NamedView, ...] | None = None
    data: Data | None = None
    expect: StatedExpectation | None = None
    seed: int | None = None
    draw: int | None = None
    junk: str | None = None
    shift: int | None = None
    fence: str | None = None  # the tensor that ends at unmapped memory
    result: tuple[tuple[str, Data], ...] | None = None  # what a kernel gave for each output
    repeat: int | None = None
    sequence: tuple[CallSpec, ...] | None = None
    where: Size | None = None
    chips: frozenset[str] | None = None
    path: str | None = None

    @cached_property
    def single_values(self) -> dict[str, Any]:
        return _single_values(self)


def _single_values(spec: CallSpec | TensorSpec) -> dict[str, Any]:
    """The parts that are given and are no mappings, by their names."""
    parts = {name: getattr(spec, name) for name in spec.__dataclass_fields__}
    return {name: part for name, part in parts.items() if part is not None and not isinstance(part, Mapping)}


def merged(*specs: CallSpec) -> CallSpec:
    """Each over those before it. What they say of one tensor adds up."""
    values: dict[str, Any] = {}
    sizes: dict[str, Size] = {}
    attributes: dict[str, AttributeSpec] = {}
    tensors: dict[str, TensorSpec | None] = {}
    for spec in specs:
        values.update(spec.single_values)
        sizes.update(spec.sizes)
        attributes.update(spec.attributes)
        for name, tensor in spec.tensors.items():
            earlier = tensors.get(name)
            tensors[name] = tensor.over(earlier) if tensor and earlier else tensor
    result = CallSpec(sizes=sizes, attributes=attributes, tensors=tensors, **values)
    result.single_values = values
    return result
