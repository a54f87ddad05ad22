"""A fault is a right kernel that a trigger turns into a wrong one."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ropecheck.tools.audit.kernels import Kernel, Launch, ModelSource, Trial, right
from ropecheck.tools.audit.triggers import FIRST, Trigger
from ropegen.casefiles.entries import Entry
from ropegen.errors import InputError
from ropegen.model.case import Case
from ropegen.model.chip import Chip
from ropegen.model.dtype import Array
from ropegen.model.operator import Operator
from ropegen.syntax import yamlfile

Cause = Literal[
    "mode", "sign", "swapped", "unwritten", "one-output", "table-row",
    "strides", "offset", "rotated-part", "truncation", "narrow", "nan-leak", "nan-spread", "table-column",
]  # fmt: skip

_PLAIN = {"dtype": "float16", "B": 2, "S": 5, "N": 3, "D": 128}
_QUICK_BYTES = 1 << 18  # a larger example is not run: its fault is coarse, and shows wherever the call is valid


@dataclass(frozen=True, eq=False)
class Fault:
    name: str
    trigger: Trigger
    mutation: Kernel
    cause: Cause | None = None  # what a diagnosis of its wrong values should say
    kind: str = ""

    @property
    def traits(self) -> frozenset[str]:
        """The traits that tell the calls that it strikes from the others."""
        return self.trigger.traits

    def strikes(self, launch: Launch) -> bool:
        return (launch.derived.kind == "reject") == self.trigger.invalid and bool(self.trigger.holds(launch))

    def __call__(self, launch: Launch, arena: Array) -> int:
        return (self.mutation if self.strikes(launch) else right)(launch, arena)

    def source(self) -> ModelSource:
        return ModelSource(self)

    def example(self, op: Operator, chip: Chip) -> Case | None:
        """A case that it strikes, unless the operator or the chip has no such call."""
        fields = ", ".join(f"{key}: {value}" for key, value in {**_PLAIN, **self.trigger.example}.items())
        node = yamlfile.parse(f"{{{fields}}}".replace(FIRST, next(iter(op.operands))), Path(self.name))
        try:
            cases = list(Entry(op, self.name, "full", node, node.mapping()).cases([chip], 0))
        except InputError:
            return None
        return next((case for case in cases if any(map(self.strikes, Trial.of(case).launches))), None)

    def can_show(self, op: Operator, chip: Chip) -> bool:
        """Whether any case could catch it there. No chip without bfloat16 shows a fault of bfloat16, for one."""
        case = self.example(op, chip)
        return case is not None and (case.bytes > _QUICK_BYTES or bool(Trial.of(case).verdict(self).failure))
