"""A chip, as its YAML file describes it."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from ropegen.errors import InputError
from ropegen.model.dtype import COMPUTED, FLOAT32, DType, read_dtype
from ropegen.model.operator import Operator
from ropegen.model.rule import Rule
from ropegen.syntax.yamlfile import Node

_REQUIRED = ("id", "product", "socs", "ub", "dtypes", "overflow", "operators")
KEYS = (*_REQUIRED, "kernels", "like")
_SHARED_KEYS = ("rules", "inside", "ties_away", "limits")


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


@dataclass(frozen=True, eq=False)
class Chip:
    id: str
    product: str
    socs: dict[str, int]  # names or patterns, with their core counts
    ub: int
    dtypes: tuple[DType, ...]
    overflow: str
    kernels: tuple[str, ...]  # its folder names in a vendor package
    sections: dict[str, Node]
    cores: int  # the SoC's; for a bare chip id, the largest
    most_cores: int
    answers_to: frozenset[str]  # the ids under an entry's `chips` that select it
    model: str  # its id, or that of a chip from which it differs in nothing but names and core counts
    soc: str | None = None
    _support: dict[Operator, Support] = field(default_factory=dict, init=False, repr=False)

    def __reduce__(self) -> tuple[Any, ...]:
        from ropegen.catalog import chip_named

        return chip_named, (self.name,)

    def __repr__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.soc or self.id

    def includes(self, soc: str) -> bool:
        """Whether a device with this SoC name is this chip, and this very SoC if it names one."""
        return any(fnmatchcase(soc.lower(), name.lower()) for name in ([self.soc] if self.soc else self.socs))

    def has(self, op: Operator) -> bool:
        return not op.section or op.section in self.sections

    def support(self, op: Operator) -> Support:
        if op not in self._support:
            if not self.has(op):
                raise InputError(f"{op.name} does not exist on {self.name}")
            self._support[op] = _read_support(self.sections.get(op.section), op)
        return self._support[op]

    def arithmetic(self, op: Operator, dtype: DType) -> Arithmetic:
        support = self.support(op)
        return Arithmetic(dtype, support.inside.get(dtype, FLOAT32), dtype in support.ties_away, self.overflow)


def read_chip(root: Node) -> Chip:
    keys = root.mapping(KEYS, _REQUIRED)
    if not re.fullmatch(r"\w[\w.-]*", keys["id"].text()):
        raise keys["id"].error("a chip's id may hold only letters, digits, `_`, `.` and `-`")
    socs = {name: _positive(cores) for name, cores in keys["socs"].mapping().items()}
    if not socs:
        raise keys["socs"].error("name at least one SoC, with its core count")
    return Chip(
        id=keys["id"].text(),
        product=keys["product"].text(),
        socs=socs,
        ub=_positive(keys["ub"]),
        dtypes=tuple(_computed(node) for node in keys["dtypes"].items()),
        overflow=keys["overflow"].choice("overflow", ("inf", "saturate", "unknown")),
        kernels=tuple(node.text() for node in keys["kernels"].items()) if "kernels" in keys else (),
        sections={name: node for name, node in keys["operators"].mapping().items() if node.value is not None},
        cores=max(socs.values()),
        most_cores=max(socs.values()),
        answers_to=frozenset([keys["id"].text()]),
        model=keys["id"].text(),
    )


def _read_support(section: Node | None, op: Operator) -> Support:
    keys = section.mapping(_SHARED_KEYS, ["limits"]) if section else {}

    def listed(key: str) -> list[Node]:
        return keys[key].items() if key in keys else []

    chosen = {node.choice("rule", [rule.id for rule in op.rules if rule.optional]) for node in listed("rules")}
    inside = keys["inside"].mapping([dtype.name for dtype in COMPUTED]) if "inside" in keys else {}
    return Support(
        rules=tuple(rule for rule in op.rules if not rule.optional or rule.id in chosen),
        limits=op.read_limits(keys["limits"]) if keys else None,
        inside={dtype: _inside(inside[dtype.name], dtype) for dtype in COMPUTED if dtype.name in inside},
        ties_away=frozenset(_computed(node) for node in listed("ties_away")),
    )


def _inside(node: Node, dtype: DType) -> DType:
    if (inside := read_dtype(node)) not in (dtype, FLOAT32):
        raise node.error(f"{dtype.name} is computed either in itself or in float32")
    return inside


def _computed(node: Node) -> DType:
    if (dtype := read_dtype(node)) not in COMPUTED:
        raise node.error(f"a chip computes only in {', '.join(dtype.name for dtype in COMPUTED)}")
    return dtype


def _positive(node: Node) -> int:
    if node.integer() < 1:
        raise node.error("expected a number above zero")
    return node.integer()
