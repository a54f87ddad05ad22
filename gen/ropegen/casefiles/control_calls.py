"""Control calls, which show that a target works at all. Without them, one that refuses everything could pass."""

from __future__ import annotations

from ropegen.casefiles.build import build, seed_of
from ropegen.casefiles.spec import CallSpec
from ropegen.model.case import CONTROL, Case
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator


def controls(op: Operator, chip: Chip) -> list[Case]:
    """The plainest valid call in each of the chip's dtypes. A working target accepts at least one."""
    found = []
    for dtype in chip.dtypes:
        case_id = f"{op.short}/{CONTROL}/{dtype.name}"
        steps = build(op, CallSpec(dtype=dtype, sizes=op.control), chip, seed_of(case_id, 0))
        found.append(Case(case_id, chip, steps))
    return [case for case in found if case.valid] or found
