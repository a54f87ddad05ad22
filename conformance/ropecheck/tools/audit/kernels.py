"""Model kernels that run in this process, on the same arenas and under the same judge as a real target."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ropecheck.judge.verdict import Criteria, Verdict, judge_case
from ropecheck.protocol.observation import Observation, Reply, guard_damage, past_fence
from ropecheck.targets.reference import model
from ropecheck.tools.audit.operands import operand_name
from ropegen.data.inputs import fill
from ropegen.data.memory import Placement, place
from ropegen.model.case import Case, Step
from ropegen.model.chip import Chip
from ropegen.model.dtype import Array
from ropegen.model.operator import Call
from ropegen.model.rule import Expectation
from ropegen.model.tensor import Tensor
from ropegen.model.traits import traits
from ropegen.numerics.expected import expected_outputs
from ropegen.numerics.sums import SumOfProducts


@dataclass
class Launch:
    """One call as a kernel meets it. Its inputs are drawn when a kernel first needs them."""

    step: Step
    chip: Chip
    previous: Launch | None = None  # the case's call before this one
    number: int = 0  # of the calls before it

    @property
    def call(self) -> Call:
        return self.step.call

    @property
    def derived(self) -> Expectation:
        """What the rules say, whatever the case file wrote."""
        return self.step.overrules or self.step.expect

    def name_of(self, placeholder: str) -> str:
        return operand_name(self.call.op, placeholder)

    def tensor(self, placeholder: str) -> Tensor | None:
        """None if it is null, or if the operator has no such tensor."""
        return self.call.tensors.get(self.name_of(placeholder))

    @cached_property
    def traits(self) -> dict[str, int | str]:
        return traits(self.step)

    @cached_property
    def sum_length(self) -> int | None:
        """The number of terms in each sum of a call that has a result with sums."""
        sums = [each for each in expected_outputs(self.call) if isinstance(each, SumOfProducts)]
        return sums[0].length if sums else None

    @cached_property
    def placement(self) -> Placement:
        return place(self.step)

    @cached_property
    def before(self) -> Array:
        """The arena as it was drawn, which no kernel changes."""
        arena = np.empty(self.placement.size, np.uint8)
        fill(self.step, self.placement, arena)
        return arena


Kernel = Callable[[Launch, Array], int]  # works on a copy of the arena, and returns its status


def launches(case: Case) -> list[Launch]:
    found: list[Launch] = []
    for number, step in enumerate(case.steps):
        found.append(Launch(step, case.chip, found[-1] if found else None, number))
    return found


def right(launch: Launch, arena: Array) -> int:
    """The `reference` target."""
    return model(launch.call, launch.chip, launch.placement.buffers(arena)).status


class PastTheFence(Exception):
    """Where a real kernel would fault."""


def reading(reach: Callable[[Launch, Tensor], int]) -> Kernel:
    """A right kernel that reads this many bytes of the fenced tensor's buffer."""

    def kernel(launch: Launch, arena: Array) -> int:
        status, fence = right(launch, arena), launch.step.fence
        if fence:
            tensor = launch.call.tensor(fence.tensor)
            if reach(launch, tensor) > fence.room(tensor.extent):
                raise PastTheFence
        return status

    return kernel


def observations(kernel: Kernel, calls: Iterable[Launch]) -> Iterator[Observation]:
    for launch in calls:
        placement, before = launch.placement, launch.before
        after = before.copy()
        try:
            with np.errstate(all="ignore"):
                reply = Reply(kernel(launch, after), damage=guard_damage(placement, before, after))
        except PastTheFence:
            reply = Reply(0, memory_errors=(past_fence(launch.step),))
        yield Observation(launch.step, placement.buffers(before), placement.buffers(after), reply)


class Trial(NamedTuple):
    """A case whose inputs are drawn once, for any number of kernels."""

    case: Case
    launches: list[Launch]

    @classmethod
    def of(cls, case: Case) -> Trial:
        return cls(case, launches(case))

    def verdict(self, kernel: Kernel) -> Verdict:
        return judge_case(self.case, observations(kernel, self.launches), Criteria())
