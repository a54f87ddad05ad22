"""A chip, as its YAML file describes it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, NamedTuple

from ropegen.errors import InputError
from ropegen.model.dtype import FLOAT32, DType
from ropegen.model.hardware import Hardware
from ropegen.model.operator import Operator
from ropegen.model.rule import Rule

Inside = tuple[tuple[DType, DType], ...]  # dtypes, each with the format of its products and their sum


class Arithmetic(NamedTuple):
    """How an operator computes one dtype on one chip."""

    dtype: DType
    inside: DType = FLOAT32  # the format of the products and their sum
    ties_away: bool = False  # in the final cast
    overflow: str = "inf"  # inf, saturate or unknown

    @property
    def may_saturate(self) -> bool:
        return self.overflow != "inf"


class Support(NamedTuple):
    """One operator on one chip."""

    rules: tuple[Rule, ...]
    limits: Any
    inside: dict[DType, DType]
    ties_away: frozenset[DType]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Chip(Hardware):
    """Hardware, with the operators that it has."""

    sections: frozenset[str]  # of the operators that it has
    read_support: Callable[[Operator], Support]
    inside: Inside = ()  # a kernel's own, where it differs from the chip's
    _support: dict[Operator, Support] = field(default_factory=dict, init=False, repr=False)

    def has(self, op: Operator) -> bool:
        return all(section in self.sections for section in (op.section, op.base_section) if section)

    def support(self, op: Operator) -> Support:
        if op not in self._support:
            if not self.has(op):
                raise InputError(f"{op.name} does not exist on {self.name}")
            self._support[op] = self.read_support(op)
        return self._support[op]

    def arithmetic(self, op: Operator, dtype: DType) -> Arithmetic:
        support = self.support(op)
        inside = dict(self.inside).get(dtype) or support.inside.get(dtype, FLOAT32)
        return Arithmetic(dtype, inside, dtype in support.ties_away, self.overflow)


@cache
def computing_in(chip: Chip, inside: Inside) -> Chip:
    """The chip as a kernel with this arithmetic uses it. Chips are compared by identity, so each is made once."""
    return chip if inside == chip.inside else replace(chip, inside=inside)
