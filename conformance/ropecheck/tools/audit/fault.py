"""A fault is a right kernel that a trigger turns into a wrong one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Any

from ropecheck.tools.audit.fault_triggers import Trigger
from ropecheck.tools.audit.kernels import Kernel, Launch, Trial, right
from ropecheck.tools.audit.operands import is_placeholder, operand_name
from ropegen.casefiles.build import build
from ropegen.casefiles.fields import grammar_of, spec_of
from ropegen.casefiles.paths import supported_paths
from ropegen.casefiles.spec import CallSpec, merged
from ropegen.errors import InputError
from ropegen.model.case import Case
from ropegen.model.chip import Chip
from ropegen.model.dtype import Array
from ropegen.model.operator import Operator

_PLAIN_SIZES = {"B": 2, "S": 5, "N": 3}
_QUICK_BYTES = 1 << 18  # a larger example is not run: its fault is coarse, and shows wherever the call is valid
_MOST_EXAMPLES = 4  # that are run


@dataclass(frozen=True, eq=False)
class Fault:
    name: str
    trigger: Trigger
    mutation: Kernel
    kind: str = ""

    def strikes(self, launch: Launch) -> bool:
        return (launch.derived.kind == "reject") == self.trigger.invalid and bool(self.trigger.holds(launch))

    def __call__(self, launch: Launch, arena: Array) -> int:
        kernel = self.mutation if self.strikes(launch) else right
        return kernel(launch, arena)

    def examples(self, op: Operator, chip: Chip) -> Iterator[Case]:
        """Cases that it strikes. There are none if the operator or the chip has no such call."""
        fields = _for_operator(self.trigger.example, op)
        if "mode" not in grammar_of(op):  # then the path decides it
            fields.pop("mode", None)
        for plain in _plain_calls(op, chip):
            try:
                case = Case(self.name, chip, build(op, merged(plain, spec_of(op, fields)), chip))
            except InputError:
                continue
            if any(map(self.strikes, Trial.of(case).launches)):
                yield case

    def can_show(self, op: Operator, chip: Chip) -> bool:
        """Whether any case could catch it there. No chip without bfloat16 shows a fault of bfloat16, for one."""
        for case in islice(self.examples(op, chip), _MOST_EXAMPLES):
            if case.bytes > _QUICK_BYTES or Trial.of(case).verdict(self).failure:
                return True
        return False


@cache
def _plain_calls(op: Operator, chip: Chip) -> list[CallSpec]:
    """A small call in each variant and mode."""
    sizes = CallSpec(sizes={**op.control, **_PLAIN_SIZES})
    found: dict[object, CallSpec] = {}
    for path in supported_paths(op, chip):
        found.setdefault((path.spec.variant, *path.spec.attributes.values()), merged(sizes, path.spec))
    return list(found.values())


def _for_operator(example: Any, op: Operator) -> Any:
    """With the operator's own names for tensors, in keys and in views such as `FIRST.padded`."""
    if isinstance(example, Mapping):
        return {_for_operator(key, op): _for_operator(value, op) for key, value in example.items()}
    if isinstance(example, list):
        return [_for_operator(item, op) for item in example]
    if isinstance(example, str):
        owner, dot, view = example.partition(".")
        if is_placeholder(owner):
            return (operand_name(op, owner) or owner) + dot + view
    return example
