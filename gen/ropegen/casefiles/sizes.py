"""From a spec's sizes to numbers: the shapes of a call's tensors, and its attributes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from ropegen.casefiles.spec import CallSpec, Size, TensorSpec
from ropegen.errors import InputError
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator
from ropegen.model.parameter import LAYOUT, Attribute, Operand, Value
from ropegen.model.tensor import LAYOUTS, Shape
from ropegen.syntax.expressions import FUNCTIONS, Expression

_DEFAULTS = {"B": "1", "S": "1", "N": "1", "T": "B * S"}


class Sizes(dict[str, int]):
    """The sizes and symbols of one call, each worked out when it is first needed."""

    def __init__(self, op: Operator, spec: CallSpec, chip: Chip) -> None:
        self["1"] = 1  # the size of an axis on which a table does not vary
        self.op = op
        self.spec = spec
        self.chip = chip
        self.layout = LAYOUTS[op.layouts[0]] if spec.layout is None else spec.layout
        self.chip_matters = False
        self._pending: set[str] = set()

    def of(self, size: Size) -> int:
        return size if isinstance(size, int) else size(self)

    def __missing__(self, name: str) -> int:
        size = self.spec.sizes.get(name)
        if not isinstance(size, int):
            if name in FUNCTIONS:
                raise KeyError(name)  # so that it is looked up among the functions next
            if name in self._pending:
                raise InputError(f"{name} is defined through itself")
            self._pending.add(name)
            size = size(self) if size else self._implied(name)
        self[name] = size
        return size

    def _implied(self, name: str) -> int:
        if name == "S" and "T" in self.spec.sizes:
            return self["T"] // max(1, self["B"])
        for attribute in self.op.attributes:
            if attribute.to_sizes and attribute.field in self.spec.attributes and attribute.field not in self._pending:
                implied = attribute.to_sizes(self.attribute(attribute))
                if name in implied:
                    return implied[name]
        default = _DEFAULTS.get(name) or self.op.sizes.get(name)
        if default:
            return _expression(default)(self)
        if name == "D":
            raise InputError("D, or a shape for each tensor, is missing")
        if self.spec.dtype is None:
            raise InputError("dtype is missing")
        if name == "itemsize":
            return self.spec.dtype.itemsize
        self.chip_matters = True
        symbol = self.op.symbols.get(name)
        return symbol(self, self.spec.dtype, self.chip) if symbol else int(getattr(self.chip, name))

    def attribute(self, attribute: Attribute) -> Value:
        if attribute.field == LAYOUT.field:
            return self.layout
        if attribute.field not in self.spec.attributes:
            if not attribute.from_sizes:
                return attribute.default
            if "D" not in self.spec.sizes:
                raise InputError(f"{attribute.field} is missing; give it, or give D")
            return attribute.from_sizes(self)
        written = self.spec.attributes[attribute.field]
        if not isinstance(written, tuple | Expression):
            return written
        self._pending.add(attribute.field)  # while it is worked out, it implies no size
        value = tuple([self.of(entry) for entry in written]) if isinstance(written, tuple) else written(self)
        self._pending.discard(attribute.field)
        return value

    def shape(self, operand: Operand, own: TensorSpec, attrs: Mapping[str, Value]) -> Shape:
        """Of a tensor with this operand's axes."""
        if own.shape is not None:
            return tuple([self.of(size) for size in own.shape])
        if operand.shape:
            return operand.shape(self._changed_by(operand, own), attrs)
        table = self.spec.table if own.table is None else own.table
        names = _size_names(operand, self.op.table if table is None else table)
        axes = LAYOUT.labels.get(own.layout or self.layout, "BSND")
        if not own.sizes:
            return tuple([self[names[axis]] for axis in axes])
        return tuple([self._own_size(axis, own, names) for axis in axes])

    def _own_size(self, axis: str, own: TensorSpec, names: Mapping[str, str]) -> int:
        if axis in own.sizes:
            return self.of(own.sizes[axis])
        if axis == "T" and ("B" in own.sizes or "S" in own.sizes):
            return self._own_size("B", own, names) * self._own_size("S", own, names)
        return self[names[axis]]

    def _changed_by(self, operand: Operand, own: TensorSpec) -> Sizes:
        """With the sizes that the case changes for one tensor alone."""
        if not own.sizes:
            return self
        changed = {operand.sizes.get(axis, axis): self.of(size) for axis, size in own.sizes.items()}
        self.chip_matters = True  # it may, through the copy
        return Sizes(self.op, replace(self.spec, sizes={**self.spec.sizes, **changed}), self.chip)


@cache
def _expression(text: str) -> Expression:
    return Expression(text)


@cache
def _size_names(operand: Operand, table: str) -> dict[str, str]:
    """The size that each axis takes, which is "1" where a table does not vary."""
    varying = table + "D" if operand.table else "BSND"
    names = {axis: operand.sizes.get(axis, axis) if axis in varying else "1" for axis in "BSND"}
    return names | {"T": "T" if "S" in varying else "1"}
