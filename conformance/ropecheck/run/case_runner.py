"""One worker's target, with what keeps a bad build or a large case from using up the night."""

from __future__ import annotations

import time
from collections import Counter, defaultdict
from typing import Any, NamedTuple, TypedDict

from ropecheck.judge.verdict import Verdict
from ropecheck.process.target import Target
from ropecheck.protocol import headroom
from ropecheck.protocol.cannot_start import CannotStart
from ropecheck.protocol.observation import NO_FENCE
from ropecheck.protocol.originals import host_memory
from ropecheck.run.evidence import CallLog, Files, Quota
from ropecheck.run.examiner import Examiner, Policy, result_of
from ropegen.model.case import Case, labels
from ropereport.model.records import Outcome, Result, TargetRecord

MAX_IN_A_ROW = 10  # crashes and timeouts in a row, for one operator and dtype
MAX_FENCE_FAULTS = 3  # for one operator, dtype, layout and mode

_FENCES_GIVEN_UP = f"{NO_FENCE}, on paths where {MAX_FENCE_FAULTS} cases had already failed for it"


class Record(TypedDict, total=False):
    """What a worker sends after each case."""

    results: list[Result]  # the case's own is the last
    evidence: Files
    seconds: dict[str, float]  # since its last record
    waivers: list[str]  # those that it has newly used
    target: TargetRecord  # if it has changed
    stop: str  # why the run cannot go on


def troubles_in(record: Record) -> list[str]:
    """A text for each failure or error."""
    if "results" not in record:
        return [record["stop"]]
    troubled = (result for result in record["results"] if result.outcome not in ("pass", "waived", "skip"))
    return [f"{result.call}\n{result.message}" for result in troubled]


class Streak(NamedTuple):
    length: int = 0
    on_valid: bool = False  # then a right refusal in between shows nothing about the kernel


class CaseRunner:
    def __init__(self, target: Target, policy: Policy, seed: int, workers: int = 1, number: int = 0) -> None:
        self.target = target
        self.seed = seed
        self.number = number  # among the workers
        self.examiner = Examiner(target, policy)
        self.memory_budget = headroom.total_memory() // (8 * workers)  # a case that needs more waits for its turn
        self._quota = Quota()
        self._streaks: dict[tuple[Any, ...], Streak] = {}
        self._fence_faults: Counter[tuple[Any, ...]] = Counter()
        self._lost_to_errors = 0
        self._last_sent: object = None

    def run(self, case: Case, next_case: Case | None = None) -> Record:
        """The target may make the call of `next_case` while this case is being judged."""
        started, record = time.perf_counter(), Record()
        self.target.next_case = next_case if next_case and self._may_overlap(case, next_case) else None
        try:
            record["results"] = self._results(case, record)
        except CannotStart as error:
            record["stop"] = str(error)
        for result in record.get("results", ()):
            result.device, result.worker = self.target.device, self.number
        spent, self.target.seconds = self.target.seconds, defaultdict(float)
        not_ours = spent.get("start", 0.0) + spent.get("data", 0.0) + spent.pop("waiting", 0.0)
        record["seconds"] = {**spent, "judge": max(0.0, time.perf_counter() - started - not_ours)}
        record["waivers"] = self.examiner.take_used_waivers()
        if self.target.description is not self._last_sent:
            self._last_sent = self.target.description
            record["target"] = self.target.description.info(self.target.spec)
        return record

    def _may_overlap(self, case: Case, next_case: Case) -> bool:
        """The calls must stay in their order, so nothing may come between the two, and neither may be left out."""
        if any(streak.length >= MAX_IN_A_ROW - 1 for streak in self._streaks.values()):
            return False
        return self.examiner.expects_no_control(case) and self.examiner.expects_no_control(next_case)

    def _results(self, case: Case, record: Record) -> list[Result]:
        dtype = labels(case.steps[0].call)["dtype"]
        key = (case.chip.name, case.op, dtype)
        streak, restart_count = self._streaks.get(key, Streak()), self.target.restart_count
        if streak.length >= MAX_IN_A_ROW:
            reason = f"not run: {case.op} in {dtype} crashed or hung {MAX_IN_A_ROW} times in a row"
            skipped = _without_call(case, "skip", reason)
            skipped.not_run = True
            return [skipped]
        results = self._with_few_fence_faults(case, record)
        last = results[-1]
        if last.outcome in ("crash", "timeout"):
            self._streaks[key] = Streak(streak.length + 1, last.expected == "accept")
        elif last.failure in ("crash", "timeout") or last.outcome in ("skip", "error"):
            pass  # a waived crash is expected: it must not stop other cases, nor show that the kernel works
        elif not (streak.on_valid and last.status):
            self._streaks.pop(key, None)
        lost = last.outcome == "error" and self.target.restart_count > restart_count
        self._lost_to_errors = self._lost_to_errors + 1 if lost else 0
        if self._lost_to_errors >= MAX_IN_A_ROW:
            record["stop"] = f"the machine failed {MAX_IN_A_ROW} times in a row: {last.message}"
        return results

    def _with_few_fence_faults(self, case: Case, record: Record) -> list[Result]:
        """Each fault at a fence costs a process, so a path that has had a few runs without fences."""
        step = case.steps[0]
        if step.fence is None:
            return self._within_memory(case, record)
        named = labels(step.call)
        path = (case.chip.name, case.op, named["dtype"], named["layout"], named["mode"])
        if self._fence_faults[path] >= MAX_FENCE_FAULTS:
            results = self._within_memory(case._replace(steps=(step._replace(fence=None),)), record)
            results[-1].unchecked = (*results[-1].unchecked, _FENCES_GIVEN_UP)
            return results
        restart_count = self.target.restart_count
        results = self._within_memory(case, record)
        if self.target.restart_count > restart_count:
            self._fence_faults[path] += 1
        return results

    def _within_memory(self, case: Case, record: Record) -> list[Result]:
        need = max(map(host_memory, case.steps))
        if need <= self.memory_budget:
            return self._examine(case, record)
        with headroom.large_case_lock():
            self.target.arenas.release()
            free = headroom.available_memory()
            if need > free:
                cause = f"needs {need / 2**30:.1f} GiB of host memory, and {free / 2**30:.1f} GiB are free"
                return [_without_call(case, "error", f"the case {cause}. Leave it out with --max-bytes")]
            try:
                return self._examine(case, record)
            finally:
                self.target.arenas.release()

    def _examine(self, case: Case, record: Record) -> list[Result]:
        call_log = CallLog(case)

        def keep(result: Result) -> None:
            if self._quota.take(result, call_log.size):
                result.evidence, record["evidence"] = call_log.files(self.seed, self.target.description)

        try:
            return self.examiner.examine(case, call_log.follow(self.target.observe(case)), keep)
        except MemoryError:
            return [_without_call(case, "error", "the host ran out of memory. Leave the case out with --max-bytes")]


def _without_call(case: Case, outcome: Outcome, message: str) -> Result:
    return result_of(case, Verdict(case.steps[0], outcome, None, message))
