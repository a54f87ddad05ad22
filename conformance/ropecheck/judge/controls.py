"""A refusal counts only from a target that works: one that has accepted the plainest valid call of that operator."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import NamedTuple

from ropecheck.judge.verdict import Verdict
from ropecheck.protocol.cannot_start import CannotStart
from ropegen.model.case import Case, labels
from ropegen.model.operator import Operator
from ropegen.supports.claim import Claim
from ropegen.supports.subset import controls_within
from ropereport.model.records import FAILING, Outcome

_TRIES_AFTER_RESTART = 3
_NO_TILING = "the operator's tiling library is missing or cannot be loaded; install its package again"
_LIKELY_CAUSES = {
    **dict.fromkeys((161001, 161002, 561003, 561103), "no kernel for this SoC is installed; install or build them"),
    561002: _NO_TILING,
    **dict.fromkeys((561107, 561112), "ASCEND_OPP_PATH is wrong, or the kernel package is not installed"),
}
_WORDS_OF_NO_TILING = ("Do not find tiling func", "The tiling function does not exist")  # CANN's, old and new


def likely_cause(refusal: Verdict) -> str:
    """Why an install refuses a control call, and the fix. Newer operators hide every cause behind one status."""
    if any(words in refusal.message for words in _WORDS_OF_NO_TILING):
        return _NO_TILING
    return _LIKELY_CAUSES.get(refusal.status or 0, "the install is incomplete; install CANN's operator package again")


def _is_plain_failure(verdict: Verdict) -> bool:
    """A refused control only shows that the kernel lacks that dtype, which its own cases report."""
    return verdict.outcome in FAILING and verdict.failure != "refused"


class ControlFailure(NamedTuple):
    """Why a target's refusals prove nothing, and what becomes of a case that rests on one."""

    outcome: Outcome
    message: str
    broken_install: bool = False  # then refusing a valid call says nothing about the kernel either


class Controls:
    def __init__(
        self, judge: Callable[[Case], Verdict], has_install: bool, preferred: Collection[str], claim: Claim | None
    ) -> None:
        self.judge = judge
        self.has_install = has_install  # a broken install of CANN refuses every call
        self.claim = claim
        self.preferred = preferred  # dtypes to try first: the run's own, so a narrow kernel is held to nothing else
        self.failures: list[tuple[Case, Verdict]] = []  # controls that are plain failures, for the caller to record
        self._accepted: dict[tuple[Operator, str], tuple[int, Case]] = {}  # by which process, and which control
        self._failed: dict[tuple[Operator, str], ControlFailure] = {}

    def failure_for(self, case: Case, restart_count: Callable[[], int]) -> ControlFailure | None:
        """Nothing, if the target's present process has accepted a control for the case's operator."""
        key = (case.op, case.chip.name)
        if key in self._failed:
            return self._failed[key]
        accepted_in, worked = self._accepted.get(key, (None, None))
        if accepted_in == restart_count():
            return None
        tried = []
        controls = [worked] * _TRIES_AFTER_RESTART if worked else self._candidates(case)
        for control in controls:
            verdict = self.judge(control)
            tried.append((control, verdict))
            if verdict.status == 0 and verdict.outcome != "error":
                self._accepted[key] = (restart_count(), control)
                if not worked:
                    self.failures += [(each, found) for each, found in tried if _is_plain_failure(found)]
                return None
        if worked and self.has_install:
            raise CannotStart(f"the device stays dead: a control call that worked before now fails: {verdict.message}")
        self._failed[key] = self._explain(case.op, tried[:1] if worked else tried)
        return self._failed[key]

    def are_settled(self, case: Case, restart_count: int) -> bool:
        """Whether `failure_for` would make no call now."""
        key = (case.op, case.chip.name)
        return key in self._failed or (key in self._accepted and self._accepted[key][0] == restart_count)

    def _candidates(self, case: Case) -> list[Case]:
        found = controls_within(self.claim, case.op, case.chip)
        return sorted(found, key=lambda control: labels(control.steps[0].call)["dtype"] not in self.preferred)

    def _explain(self, op: Operator, tried: list[tuple[Case, Verdict]]) -> ControlFailure:
        first = tried[0][1]
        if self.has_install and all(verdict.failure == "refused" for _, verdict in tried):
            cause = likely_cause(first)
            message = f"the install looks broken: {op} refuses the control call in every dtype. Likely cause: {cause}."
            return ControlFailure(
                "error", f"{message} Try `ropecheck doctor`.\nIt {first.message}", broken_install=True
            )
        failed = [(control, verdict) for control, verdict in tried if verdict.outcome in FAILING]
        self.failures += failed
        if all(verdict.outcome == "pass" for _, verdict in tried):
            return ControlFailure("skip", f"the target refuses every call of {op}, as it may on this chip")
        message = f"a refusal proves nothing, since no control call of {op} was accepted"
        return ControlFailure("skip", message) if failed else ControlFailure("error", f"{message}: {first.message}")
