"""`run`: start the target, plan the cases and open the run's folder. With workers, pytest schedules the cases."""

from __future__ import annotations

import gc
from collections.abc import Iterator, Sequence
from functools import partial
from importlib import import_module
from itertools import zip_longest
from typing import NamedTuple

from ropecheck import targets
from ropecheck.process.target import Target
from ropecheck.protocol.backend import TargetInfo
from ropecheck.run.case_runner import CaseRunner, Record, troubles_in
from ropecheck.run.examiner import Policy
from ropecheck.run.planning import Planner
from ropecheck.run.request import Request
from ropegen.model.case import Case
from ropereport.formats import templates
from ropereport.model.records import column_name
from ropereport.storage.collector import collector_paused

TIMED_REPEATS = 20
FIRST_FAILURE = "stopped at the first failure (-x)"


class WorkerConfig(NamedTuple):
    """All that a worker needs. The cases travel whole, so another host needs no case files."""

    cases: Sequence[Case]
    policy: Policy
    seed: int
    target: str
    timeout: float | None
    timed_repeats: int
    bin_files: Sequence[str]
    soc: str | None  # that every device must be


class LiveRun:
    """Its constructor checks the options and the target. From then on, `finish` must be called."""

    def __init__(self, request: Request, progress: bool = True) -> None:
        planner = Planner(request)
        self.request = request = planner.request
        assert request.target
        spec = targets.anchored(request.target)
        repeats = TIMED_REPEATS if request.kernel_time else 0
        self.status: int | None = None
        self.target = None
        if not request.tx:
            meanwhile = partial(_prepare, planner)
            device = request.devices[0]
            self.target = Target(
                request.target, request.catalog, device, request.timeout, repeats, request.bin_files, meanwhile
            )
        try:
            from ropecheck.run.recorder import Recorder

            description = self.target.description if self.target else _remote_target(request, spec)
            with collector_paused():
                plan = planner.plan(description)
                gc.freeze()  # cases hold no cycles, and there are many
            seed = plan.settings.judging.seed
            run_case = CaseRunner(self.target, plan.policy, seed).run if self.target else None
            self.recorder = Recorder(plan, request, description.info(request.target), run_case, progress)
        except BaseException:
            self.close_target()
            raise
        cases = [*(case for case, _ in self.recorder.to_confirm.values()), *self.recorder.remaining]
        chip = column_name(plan.columns[0]) if description.soc or request.tx else None
        self.config = WorkerConfig(cases, plan.policy, seed, spec, request.timeout, repeats, request.bin_files, chip)

    def runner(self) -> CaseRunner:
        """For running the cases in this process."""
        assert self.target
        return CaseRunner(self.target, self.config.policy, self.config.seed)

    def records(self, exit_first: bool = False) -> Iterator[Record]:
        """Run the cases in this process."""
        runner, cases = self.runner(), self.config.cases
        for case, next_case in zip_longest(cases, cases[1:]):
            record = runner.run(case, next_case)
            yield record
            if exit_first and troubles_in(record):
                self.recorder.stop(FIRST_FAILURE, no_verdict=False)
                return

    def close_target(self) -> None:
        if self.target:
            self.target.close()
            self.target = None

    def finish(self) -> int:
        """Write the reports, once, and return the exit status."""
        if self.status is None:
            self.close_target()
            self.status = self.recorder.finish()
        return self.status


def _prepare(planner: Planner) -> None:
    """What needs no target is done while the target starts."""
    planner.read_cases()
    import_module("ropecheck.run.recorder")
    templates.preload()


def _remote_target(request: Request, spec: str) -> TargetInfo:
    from ropecheck.run.remote import operators_behind

    is_asked = request.selection.has_default_ops
    operators = operators_behind(request.tx[0], spec, request.catalog, request.devices[0]) if is_asked else None
    return TargetInfo(any_chip=True, operators=operators)
