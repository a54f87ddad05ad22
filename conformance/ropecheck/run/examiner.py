"""From a case to its line in the results: judge, hold refusals against the controls, apply waivers, explain."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol

from ropecheck.diagnosis.budget import DiagnosisBudget
from ropecheck.judge.controls import Controls
from ropecheck.judge.verdict import Criteria, Verdict, judge_case
from ropecheck.judge.waiver_files import stock_set
from ropecheck.judge.waivers import FailedCall, Waivers
from ropecheck.protocol.backend import TargetInfo
from ropecheck.protocol.observation import Observation
from ropegen.catalog import Catalog
from ropegen.model.case import Case
from ropegen.model.traits import history, traits
from ropegen.supports.claim import Claim
from ropereport.model.records import Result, WaiverNote


class Source(Protocol):
    """A live target, or the results that a binary left in bundles."""

    description: TargetInfo
    restart_count: int

    def observe(self, case: Case) -> Iterable[Observation]: ...


@dataclass(frozen=True)
class Policy:
    catalog: Catalog
    criteria: Criteria = field(default_factory=Criteria)
    waivers: Waivers = field(default_factory=Waivers)
    dtypes: Collection[str] = ()  # those of the run's valid cases
    claim: Claim | None = None  # the control calls keep to it


class Examiner:
    def __init__(self, source: Source, policy: Policy) -> None:
        self.source = source
        self.policy = policy
        self._used_waivers: set[str] = set()  # by their places
        self._budget = DiagnosisBudget()
        needs_control_call = source.description.needs_control_call
        self._controls = Controls(self._control_verdict, needs_control_call, policy.dtypes, policy.claim)

    def verdict(self, case: Case, observations: Iterable[Observation] | None = None) -> Verdict:
        """The judge's own word. Its `seen` lasts until the source's next call."""
        case = self.with_device_overflow(case)
        observations = self.source.observe(case) if observations is None else observations
        return judge_case(case, observations, self.policy.criteria, partial(self._waiver_for, case))

    def examine(
        self,
        case: Case,
        observations: Iterable[Observation] | None = None,
        on_failure: Callable[[Result], None] = lambda result: None,
    ) -> list[Result]:
        """The case's result, after those of any controls that failed. `on_failure` sees it before the next call."""
        broken = None
        if self.source.description.needs_control_call:
            broken = self._controls.failure_for(case, self._restart_count)
        verdict = self.verdict(case, observations)
        result = self._result(case, verdict)
        if result.failure and result.outcome != "waived":
            on_failure(result)
        rests_on_refusal = verdict.refusals and result.outcome in ("pass", "waived")
        if rests_on_refusal:
            broken = self._controls.failure_for(case, self._restart_count)
        if broken and (rests_on_refusal or (verdict.refusals and broken.broken_install)):
            result = self._result(case, Verdict(verdict.step, broken.outcome, None, broken.message, verdict.status))
        failed_controls, self._controls.failures = self._controls.failures, []
        of_controls = [self._result(control, found) for control, found in failed_controls if control.id != case.id]
        return [*of_controls, result]

    def expects_no_control(self, case: Case) -> bool:
        """Whether the case can be examined without a control call before or after it, if it goes as it should."""
        if self._controls.are_settled(case, self.source.restart_count):
            return True
        return case.valid and not self.source.description.needs_control_call

    def take_used_waivers(self) -> list[str]:
        """The places of the waivers that have matched since the last time."""
        used, self._used_waivers = self._used_waivers, set()
        return list(used)

    def with_device_overflow(self, case: Case) -> Case:
        """The case on its chip as the device is set."""
        saturates = self.source.description.saturates
        return case._replace(chip=replace(case.chip, overflow="saturate")) if saturates else case

    def _control_verdict(self, control: Case) -> Verdict:
        """A failed control is diagnosed after later calls have reused the memory, so it keeps a copy of its own."""
        verdict = self.verdict(control)
        if verdict.seen:
            before = {name: buffer.copy() for name, buffer in verdict.seen.before.items()}
            after = {name: buffer.copy() for name, buffer in verdict.seen.after.items()}
            verdict.seen = verdict.seen._replace(before=before, after=after)
        return verdict

    def _restart_count(self) -> int:
        return self.source.restart_count

    def _waiver_for(self, case: Case, verdict: Verdict) -> WaiverNote | None:
        if not self.policy.waivers:
            return None
        found = self.policy.waivers.excusing(FailedCall.of_verdict(case, verdict))
        self._used_waivers.update(waiver.place for waiver in found)
        return found[0].note if found else None

    def _result(self, case: Case, verdict: Verdict) -> Result:
        result = result_of(case, verdict)
        if verdict.failure == "values":
            self._diagnose(result, verdict, case)
        if verdict.failure and not verdict.waiver and self.source.description.needs_control_call:
            result.stock = stock_set(FailedCall.of_verdict(case, verdict), self.policy.catalog)
        return result

    def _diagnose(self, result: Result, verdict: Verdict, case: Case) -> None:
        from ropecheck.diagnosis.explain import explain, leave_unexplained

        if self._budget.allows(result, verdict):
            explain(result, verdict, self.with_device_overflow(case).chip)
            self._budget.note_cause(result, verdict)
        else:
            leave_unexplained(result)


def result_of(case: Case, verdict: Verdict) -> Result:
    step = verdict.step
    result = Result(
        id=case.id,
        op=case.op.name,
        chip=case.chip.id,
        soc=case.chip.soc,
        expected=step.expect.kind,
        rules=list(step.expect.rules),
        status=verdict.status,
        outcome="waived" if verdict.waiver else verdict.outcome,
        failure=verdict.failure,
        message=verdict.message,
        call=str(step.call),
        traits=traits(step) | history(case, step),
        undocumented=verdict.undocumented,
        share=float(f"{verdict.share:.4g}"),
        digest=verdict.digest,
        unchecked=verdict.unchecked,
        outside_bound=verdict.outside_bound,
        within_bound=verdict.within_bound,
        by_bound=verdict.by_bound,
        kinds=verdict.kinds,
        waiver=verdict.waiver,
        timing=verdict.timing,
    )
    if verdict.failure and verdict.whole:
        failed = FailedCall.of_verdict(case, verdict)
        result.facts, result.rejected_by = dict(failed.call.facts), tuple(failed.rejected_by)
    return result
