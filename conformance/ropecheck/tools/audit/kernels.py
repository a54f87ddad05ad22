"""Model kernels that run in this process, on the same arenas and under the same judge as a real target."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ropecheck.judge.verdict import Criteria, Verdict, judge_case
from ropecheck.protocol.backend import TargetInfo
from ropecheck.protocol.observation import Observation, Reply, guard_damage
from ropecheck.targets.reference import model
from ropegen.data.inputs import fill
from ropegen.data.memory import Placement, place
from ropegen.model.call import Call
from ropegen.model.case import Case, Step, traits
from ropegen.model.chip import Chip
from ropegen.model.dtype import Array
from ropegen.model.rule import Expectation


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

    @cached_property
    def traits(self) -> dict[str, int | str]:
        return traits(self.step)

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


def observations(kernel: Kernel, calls: Iterable[Launch]) -> Iterator[Observation]:
    for launch in calls:
        placement, before = launch.placement, launch.before
        after = before.copy()
        with np.errstate(all="ignore"):
            status = kernel(launch, after)
        reply = Reply(status, damage=guard_damage(placement, before, after))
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


@dataclass
class ModelSource:
    """A kernel as an examiner's source. It remembers nothing from one case to the next."""

    kernel: Kernel
    description: TargetInfo = field(default_factory=lambda: TargetInfo(any_chip=True))
    restart_count: int = 0

    def observe(self, case: Case) -> Iterator[Observation]:
        return observations(self.kernel, launches(case))
