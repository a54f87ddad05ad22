"""The pytest side of the process that plans a run and records it, and of its workers' start."""

from __future__ import annotations

import ctypes
import gc
import os
import pickle
import signal
from collections import Counter
from collections.abc import Generator
from typing import Any

import pytest

from ropecheck.process.allocator import keep_freed_memory
from ropecheck.process.target import Target
from ropecheck.run import planning
from ropecheck.run.case_runner import CaseRunner, Record
from ropecheck.run.items import Items
from ropecheck.run.live import FIRST_FAILURE, LiveRun, WorkerConfig
from ropereport.analysis.run_verdict import NO_VERDICT

_PR_SET_PDEATHSIG = 1
_ENTER_FOLDER = "import os, sys; sys.path[:] = filter(None, sys.path); os.chdir(channel.receive())"


class Controller:
    def __init__(self, run: LiveRun) -> None:
        self.run = run
        self.recorder = run.recorder
        self._remote = bool(run.request.tx)
        self._folder = os.getcwd()
        self._pickled = b""
        self._workers: Counter[str] = Counter()  # on each host
        self._session: pytest.Session | None = None

    @pytest.hookimpl(wrapper=True)
    def pytest_sessionstart(self, session: pytest.Session) -> Generator[None, None, None]:
        self._session = session
        if session.config.pluginmanager.has_plugin("dsession") or self._remote:
            self.run.close_target()  # the workers need its device
            if not self._remote:
                os.chdir("/")  # workers import from where they start, so ./random.py would replace Python's own
        else:
            session.config.pluginmanager.register(Items(self.run.config.cases, self.run.runner))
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
        spec, devices = node.gateway.spec, self.run.request.devices
        host = str(spec.ssh or (spec.socket or "").rpartition(":")[0])
        device = devices[self._workers[host] % len(devices)]
        self._pickled = self._pickled or self.run.request.catalog.pickled(self.run.config)
        node.workerinput["ropecheck"] = (self._pickled, self._workers.total(), device, os.getpid())
        self._workers[host] += 1

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        assert self._session
        if self.run.status is not None:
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
            self.recorder.stop(FIRST_FAILURE, no_verdict=False)
        session.exitstatus = self.run.finish()
        if session.exitstatus and not session.testsfailed:  # it was cut short, or failed before it was resumed
            text = f"The run did not pass. See {self.recorder.run.folder / 'report.html'}"
            report = pytest.TestReport("ropecheck::verdict", ("ropecheck", None, "verdict"), {}, "failed", text, "call")
            session.config.hook.pytest_runtest_logreport(report=report)


def worker(workerinput: dict[str, Any]) -> Items:
    """The plugin of an xdist worker."""
    pickled, number, device, controller = workerinput["ropecheck"]
    keep_freed_memory()
    if os.getppid() == controller:  # without this, a worker in a long case would outlive a killed run
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    config: WorkerConfig = pickle.loads(pickled)
    gc.freeze()

    def start() -> CaseRunner:
        target = Target(
            config.target, config.policy.catalog, device, config.timeout, config.timed_repeats, config.bin_files
        )
        planning.check_device(target, config.soc)
        return CaseRunner(target, config.policy, config.seed, workerinput["workercount"], number)

    return Items(config.cases, start, closes_target=True)
