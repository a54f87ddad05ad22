"""Shrink a failure against the live target, and see the smallest case fail again in a process of its own."""

from __future__ import annotations

import time
from functools import partial
from typing import NamedTuple

from ropecheck.process.target import Target
from ropecheck.run.evidence import CallLog
from ropecheck.run.examiner import Examiner, Policy
from ropecheck.tools.repro.shrink import Shrinker
from ropegen.model.case import Case
from ropereport.causes import SYMPTOMS, UNEXPLAINED
from ropereport.records import Result

TRIES = 8  # for a failure that does not come every time
_SHRINK_TIMEOUT_DIVISOR = 15  # while a hang is shrunk, a call gets this much less time than usual


class Reproduction(NamedTuple):
    """The failure, as it came in a new process."""

    call_log: CallLog  # its buffers last until the target's next call
    result: Result
    smallest: bool  # whether the search came to its end
    flaky: bool

    @property
    def case(self) -> Case:
        return self.call_log.case


class Reproducer:
    def __init__(self, target: Target, policy: Policy, wanted: Result) -> None:
        self.target = target
        self.wanted = wanted
        self._examiner = Examiner(target, policy)
        self._timeout = target.timeout
        self._flaky = False

    def run(self, case: Case, seconds: float) -> Reproduction | None:
        """Nothing, if the failure does not come again.

        Trials share a process, which is quick, unless that misleads: one call's stale state may fail the next.
        """
        deadline = time.monotonic() + seconds
        for _ in range(1 if self.wanted["outcome"] in ("crash", "timeout") else 3):  # to learn whether it is flaky
            if not self._sight(case, fresh=False, hasty=True, tries=TRIES):
                return None
        confirm = partial(self._sight, fresh=True, hasty=False, tries=4 * TRIES)
        for careful in (False, True) if len(case.steps) == 1 else (True,):
            fails = partial(self._sight, fresh=careful, hasty=not careful, tries=TRIES if self._flaky else 1)
            shrinker = Shrinker(case, fails, deadline)
            if found := confirm(shrinker.run()):
                return Reproduction(*found, shrinker.finished, self._flaky)
        found = confirm(case)
        return found and Reproduction(*found, False, self._flaky)

    def _sight(self, case: Case, fresh: bool, hasty: bool, tries: int) -> tuple[CallLog, Result] | None:
        self.target.timeout = self._timeout
        if hasty and self.wanted["failure"] == "timeout":
            self.target.timeout = min(
                self._timeout or float("inf"), self.target.default_timeout(case.bytes) / _SHRINK_TIMEOUT_DIVISOR
            )
        if fresh:
            self.target.stop()
        for attempt in range(tries):
            call_log = CallLog(case)
            result = self._examiner.examine(case, call_log.follow(self.target.observe(case)))[-1]
            if self._is_wanted(result):
                self._flaky |= attempt > 0
                return call_log, result
        return None

    def _is_wanted(self, result: Result) -> bool:
        """A small case may hold too little to name the cause, but it must not name another."""
        causes = {each.get("cause", UNEXPLAINED) for each in (result, self.wanted)} - SYMPTOMS - {UNEXPLAINED}
        kinds = {(each["outcome"], each["failure"], each["status"]) for each in (result, self.wanted)}
        return len(kinds) == 1 and len(causes) <= 1
