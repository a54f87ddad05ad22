"""The pytest side of the process that plans a run and records it, and what it tells its workers."""

from __future__ import annotations

import ctypes
import gc
import os
import pickle
import signal
from collections.abc import Generator, Sequence
from typing import Any, NamedTuple

import pytest

from ropecheck import targets
from ropecheck.process.allocator import keep_freed_memory
from ropecheck.process.target import Target
from ropecheck.protocol.backend import TargetInfo
from ropecheck.run import planning
from ropecheck.run.case_runner import CaseRunner, Record
from ropecheck.run.examiner import Policy
from ropecheck.run.items import Items
from ropecheck.run.planning import Planner
from ropecheck.run.recorder import Recorder
from ropecheck.run.request import Request
from ropegen.model.case import Case
from ropereport.analysis.verdict import NO_VERDICT
from ropereport.records import column_name
from ropereport.store import collector_paused

TIMED_REPEATS = 20

_PR_SET_PDEATHSIG = 1
_ENTER_FOLDER = "import os, sys; sys.path[:] = filter(None, sys.path); os.chdir(channel.receive())"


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


class Controller:
    """Its constructor checks the options and the target, and opens the run's folder."""

    def __init__(self, request: Request, progress: bool = True) -> None:
        keep_freed_memory()
        planner = Planner(request)
        request = planner.request
        assert request.target
        self.devices = request.devices
        self._remote = bool(request.tx)
        self._folder = os.getcwd()
        self._status: int | None = None
        self._pickled = b""
        self._workers: dict[str, int] = {}  # on each host
        self._session: pytest.Session | None = None
        spec = targets.anchored(request.target)
        repeats = TIMED_REPEATS if request.kernel_time else 0
        self.target = None
        if not self._remote:
            self.target = Target(request.target, self.devices[0], request.timeout, repeats, request.bin_files)
        try:
            description = self.target.description if self.target else TargetInfo(any_chip=True)
            if self._remote and request.selection.has_default_ops:
                from ropecheck.run.remote import operators_behind

                description.operators = operators_behind(request.tx[0], spec, self.devices[0])
            with collector_paused():
                plan = planner.plan(description)
                gc.freeze()  # cases hold no cycles, and there are many
            seed = plan.settings.judging.seed
            run_case = CaseRunner(self.target, plan.policy, seed).run if self.target else None
            self.recorder = Recorder(plan, request, description.info(request.target), run_case, progress)
        except BaseException:
            self._close_target()
            raise
        cases = [*(case for case, _ in self.recorder.to_confirm.values()), *self.recorder.remaining]
        chip = column_name(plan.columns[0]) if description.soc or self._remote else None
        self.worker_config = WorkerConfig(
            cases, plan.policy, seed, spec, request.timeout, repeats, request.bin_files, chip
        )

    def _close_target(self) -> None:
        if self.target:
            self.target.close()
            self.target = None

    @pytest.hookimpl(wrapper=True)
    def pytest_sessionstart(self, session: pytest.Session) -> Generator[None, None, None]:
        self._session, config, target = session, self.worker_config, self.target
        if session.config.pluginmanager.has_plugin("dsession") or not target:
            self._close_target()  # the workers need its device
            if not self._remote:
                os.chdir("/")  # workers import from where they start, so ./random.py would replace Python's own
        else:
            self.target = None  # the items close it
            runner = CaseRunner(target, config.policy, config.seed)
            session.config.pluginmanager.register(Items(config.cases, lambda: runner, started=True))
        try:
            yield
        except Exception as error:
            reason = f"the workers cannot start: {error!r}"
            self.recorder.stop(reason)
            pytest.exit(reason, NO_VERDICT)
        finally:
            os.chdir(self._folder)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_newgateway(self, gateway: Any) -> None:
        if not self._remote:
            channel = gateway.remote_exec(_ENTER_FOLDER)
            channel.send(os.fsencode(self._folder))
            channel.waitclose()

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        spec = node.gateway.spec
        host = str(spec.ssh or (spec.socket or "").rpartition(":")[0])
        number = self._workers[host] = self._workers.get(host, -1) + 1
        self._pickled = self._pickled or pickle.dumps(self.worker_config)
        node.workerinput["ropecheck"] = (self._pickled, self.devices[number % len(self.devices)], os.getpid())

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        assert self._session
        if self._status is not None:
            return
        lost = Record(stop=f"a worker was lost during {report.nodeid}")
        self.recorder.add(pickle.loads(report.ropecheck) if hasattr(report, "ropecheck") else lost)
        if self.recorder.no_verdict:
            scheduler: Any = self._session.config.pluginmanager.get_plugin("dsession")
            (scheduler or self._session).shouldstop = self.recorder.run.info["stopped"] or True

    def pytest_keyboard_interrupt(self) -> None:
        if not self._failed_enough():
            self.recorder.stop("interrupted")

    def _failed_enough(self) -> bool:
        assert self._session
        return 0 < (self._session.config.option.maxfail or 0) <= self._session.testsfailed

    def pytest_internalerror(self, excrepr: object) -> None:
        self.recorder.stop(f"a fault in ropecheck itself: {str(excrepr).splitlines()[-1]}")

    @pytest.hookimpl(tryfirst=True)  # before pytest writes its own JUnit file
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._failed_enough():
            self.recorder.stop("stopped at the first failure (-x)", no_verdict=False)
        session.exitstatus = self.finish()
        if session.exitstatus and not session.testsfailed:  # it was cut short, or failed before it was resumed
            text = f"The run did not pass. See {self.recorder.run.folder / 'report.html'}"
            report = pytest.TestReport("ropecheck::verdict", ("ropecheck", None, "verdict"), {}, "failed", text, "call")
            session.config.hook.pytest_runtest_logreport(report=report)

    def finish(self) -> int:
        """Write the reports, once, and return the exit status."""
        if self._status is None:
            self._close_target()
            self._status = self.recorder.finish()
        return self._status


def worker(workerinput: dict[str, Any]) -> Items:
    """The plugin of an xdist worker."""
    pickled, device, controller = workerinput["ropecheck"]
    keep_freed_memory()
    if os.getppid() == controller:  # without this, a worker in a long case would outlive a killed run
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    config: WorkerConfig = pickle.loads(pickled)
    gc.freeze()

    number = int(workerinput["workerid"].removeprefix("gw"))

    def start() -> CaseRunner:
        target = Target(config.target, device, config.timeout, config.timed_repeats, config.bin_files)
        planning.check_device(target, config.soc)
        return CaseRunner(target, config.policy, config.seed, workerinput["workercount"], number)

    return Items(config.cases, start)
