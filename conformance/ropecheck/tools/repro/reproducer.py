"""Shrink a failure against the live target, and see the smallest case fail again in a process of its own."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from math import inf
from typing import NamedTuple

from ropecheck.process.target import Target
from ropecheck.run.evidence import CallLog
from ropecheck.run.examiner import Examiner, Policy
from ropecheck.tools.repro.replay import needed_calls
from ropecheck.tools.repro.shrink import Shrinker
from ropegen.model.case import Case, Step
from ropereport.model.cause_names import SYMPTOMS, UNEXPLAINED
from ropereport.model.records import Result

TRIES = 8  # for a failure that does not come every time
_SHRINK_TIMEOUT_DIVISOR = 15  # while a hang is shrunk, a call gets this much less time than usual


class Reproduction(NamedTuple):
    """The failure, as it came in a new process."""

    call_log: CallLog  # its buffers last until the target's next call
    result: Result
    earlier_calls: int = 0  # how many of its calls come from other cases, and only prepare the failure
    flaky: bool = False
    smallest: bool = False  # whether the search came to its end

    @property
    def case(self) -> Case:
        return self.call_log.case


class Reproducer:
    def __init__(self, target: Target, policy: Policy, wanted: Result, supported: Callable[[Case], bool]) -> None:
        self.target = target
        self.wanted = wanted
        self.supported = supported  # a smaller case must still be one that the kernel claims to compute
        self._examiner = Examiner(target, policy)
        self._timeout = target.timeout
        self._flaky = False
        self._judged_calls: int | None = None  # in a replay, only this many calls at the end are judged

    def alone(self, case: Case, seconds: float) -> Reproduction | None:
        """Nothing, if the failure does not come again.

        Trials share a process, which is quick, unless that misleads: one call's stale state may fail the next.
        """
        deadline = time.monotonic() + seconds
        restart_count = self.target.restart_count
        for _ in range(3):  # to learn whether it is flaky, unless each time costs a process
            if not self._reproduce(case, new_process=False, short_timeout=True, tries=TRIES):
                return None
            if self.target.restart_count > restart_count:
                break
        found = None
        if len(case.steps) == 1:
            found = self._shrink(case, deadline, new_process=False)
        return found or self._shrink(case, deadline, new_process=True) or self._confirm(case)

    def after(self, earlier: Sequence[Step], case: Case, seconds: float) -> Reproduction | None:
        """The same, for a failure that needs some of the calls that its process had made before."""
        deadline = time.monotonic() + seconds
        self._judged_calls, self._flaky = len(case.steps), False

        def with_earlier(steps: list[Step]) -> Case:
            return case._replace(steps=(*steps, *case.steps))

        def fails(steps: list[Step]) -> Reproduction | None:
            return self._reproduce(with_earlier(steps), new_process=True, short_timeout=False, tries=1)

        needed = needed_calls(earlier, fails, deadline)
        if needed is None:
            return None
        return self._shrink(with_earlier(needed), deadline, new_process=True) or self._confirm(with_earlier(needed))

    def _shrink(self, case: Case, deadline: float, new_process: bool) -> Reproduction | None:
        tries = TRIES if self._flaky else 1
        fails = partial(self._reproduce, new_process=new_process, short_timeout=not new_process, tries=tries)
        shrinker = Shrinker(case, fails, deadline, keep_last_call=self._judged_calls is not None)
        found = self._confirm(shrinker.run())
        return found._replace(smallest=shrinker.finished) if found else None

    def _confirm(self, case: Case) -> Reproduction | None:
        return self._reproduce(case, new_process=True, short_timeout=False, tries=4 * TRIES)

    def _reproduce(self, case: Case, new_process: bool, short_timeout: bool, tries: int) -> Reproduction | None:
        earlier_calls = max(0, len(case.steps) - self._judged_calls) if self._judged_calls else 0
        judged = case._replace(steps=case.steps[earlier_calls:])
        if not all(self.supported(case._replace(steps=(step,))) for step in case.steps):
            return None
        self.target.timeout = self._timeout
        if short_timeout and self.wanted.failure == "timeout":
            short = self.target.default_timeout(case.bytes) / _SHRINK_TIMEOUT_DIVISOR
            self.target.timeout = min(self._timeout or inf, short)
        if new_process:
            self.target.stop()
        for attempt in range(tries):
            call_log = CallLog(case)
            observations = islice(call_log.follow(self.target.observe(case)), earlier_calls, None)
            result = self._examiner.examine(judged, observations)[-1]
            if self._is_wanted(result):
                self._flaky |= attempt > 0
                return Reproduction(call_log, result, earlier_calls, self._flaky)
        return None

    def _is_wanted(self, result: Result) -> bool:
        """A small case may hold too little to name the cause, but it must not name another."""
        wanted = self.wanted
        if (result.outcome, result.failure, result.status) != (wanted.outcome, wanted.failure, wanted.status):
            return False
        named_causes = {result.cause, wanted.cause} - SYMPTOMS - {UNEXPLAINED, ""}
        return len(named_causes) <= 1
