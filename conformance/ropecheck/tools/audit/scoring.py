"""Run the faulty and the permitted kernels over some cases, and note the rules that the cases reach."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import xxhash

from ropecheck.process import forked
from ropecheck.tools.audit.fault import Fault
from ropecheck.tools.audit.kernels import Trial, right
from ropecheck.tools.audit.permitted import PERMITTED, REFERENCE
from ropegen.model.case import Case
from ropegen.model.chip import Chip
from ropegen.model.derivation import outcomes
from ropegen.model.operator import Operator
from ropegen.model.rule import Kind

SMALL_BYTES = 1 << 17  # a case up to this size meets every permitted kernel; a larger one, one that its id picks
_ALONE_BYTES = 1 << 29  # a larger case does not run beside another


class Place(NamedTuple):
    """One operator on one chip. A real kernel is written for one, so a fault is looked for in each."""

    op: Operator
    chip: Chip


class Alarm(NamedTuple):
    case: str
    kernel: str
    message: str


@dataclass
class Audit:
    sides: dict[Place, dict[str, set[Kind]]]  # for each rule, what it alone expects of some call
    catches: dict[Fault, dict[Place, str | None]]  # wherever the fault can show: the id of its first catch
    alarms: list[Alarm]
    permitted_runs: int

    @property
    def shown(self) -> list[Fault]:
        return [fault for fault, places in self.catches.items() if places]

    @property
    def caught(self) -> list[Fault]:
        return [fault for fault, places in self.catches.items() if any(places.values())]

    @property
    def score(self) -> float:
        """The percentage of the faults that can show, which some case catches."""
        return 100 * len(self.caught) / max(1, len(self.shown))


def audit(cases: Sequence[Case], faults: Iterable[Fault]) -> Audit:
    by_place: dict[Place, list[Case]] = defaultdict(list)
    for case in cases:
        by_place[Place(case.op, case.chip)].append(case)
    distinct = _without_twins(cases)
    with forked.mapping(try_permitted, [case for case in distinct if case.bytes <= _ALONE_BYTES], 64) as pending:
        sides = {place: rule_sides(place, own) for place, own in by_place.items()}
        catches: dict[Fault, dict[Place, str | None]] = {fault: {} for fault in faults}
        for place, own in by_place.items():
            showing = [fault for fault in catches if fault.can_show(*place)]
            for fault, case_id in first_catches(showing, own).items():
                catches[fault][place] = case_id
        tried = [*pending, *(try_permitted(case) for case in distinct if case.bytes > _ALONE_BYTES)]
    return Audit(sides, catches, [alarm for _, alarms in tried for alarm in alarms], sum(runs for runs, _ in tried))


def rule_sides(place: Place, cases: Iterable[Case]) -> dict[str, set[Kind]]:
    """A rule on an argument that the entry point lacks has only one side, and is left out."""
    sides: dict[str, set[Kind]] = {rule.id: set() for rule in place.chip.support(place.op).rules}
    for step in (step for case in cases for step in case.steps):
        for rule, kind in outcomes(step.call, place.chip):
            if kind != "accept" or step.expect.kind != "reject":  # a refusal shows nothing of the rules that hold
                sides[rule.id].add(kind)
    fixed = {attribute.field for attribute in place.op.attributes if attribute.fixed}
    return {rule: kinds for rule, kinds in sides.items() if rule not in fixed}


def first_catches(faults: Sequence[Fault], cases: Iterable[Case]) -> dict[Fault, str | None]:
    """For each fault, the smallest case that the judge fails it on, and passes a right kernel on."""
    found: dict[Fault, str | None] = dict.fromkeys(faults)
    for case in sorted(cases, key=lambda case: case.bytes):
        if not faults:
            break
        trial = Trial.of(case)
        struck = [fault for fault in faults if any(map(fault.strikes, trial.launches))]
        caught = [fault for fault in struck if trial.verdict(fault).failure]
        if caught and not trial.verdict(right).failure:
            found |= dict.fromkeys(caught, case.id)
            faults = [fault for fault in faults if fault not in caught]
    return found


def try_permitted(case: Case) -> tuple[int, list[Alarm]]:
    """How many permitted kernels ran, and those that failed."""
    trial = Trial.of(case)
    names = [name for name, permitted in PERMITTED.items() if any(map(permitted.differs, trial.launches))]
    if case.bytes > _ALONE_BYTES:
        names = [REFERENCE]
    elif case.bytes > SMALL_BYTES:
        names = [names[xxhash.xxh64_intdigest(str(case).encode()) % len(names)]]
    messages = {name: trial.verdict(PERMITTED[name].kernel).message for name in names}
    return len(names), [Alarm(str(case), name, message) for name, message in messages.items() if message]


def _without_twins(cases: Iterable[Case]) -> list[Case]:
    """A case that has the same calls, expectations and arithmetic on two chips is kept for the first."""
    kept: dict[object, list[Case]] = defaultdict(list)
    for case in cases:
        dtypes = {tensor.dtype for step in case.steps for tensor in step.call.present.values()}
        twins = kept[case.id, frozenset(case.chip.arithmetic(case.op, dtype) for dtype in dtypes)]
        if all(twin.steps != case.steps for twin in twins):
            twins.append(case)
    return [case for twins in kept.values() for case in twins]
