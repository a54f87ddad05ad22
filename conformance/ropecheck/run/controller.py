"""The pytest side of the process that plans a run and records it, and what it tells its workers."""

from __future__ import annotations

import ctypes
import gc
import os
import pickle
import signal
from argparse import Namespace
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
from ropecheck.run.recorder import NO_VERDICT
from ropegen.errors import InputError
from ropegen.model.case import Case
from ropegen.selection import Selection

TIMED_REPEATS = 20

_PR_SET_PDEATHSIG = 1


class WorkerConfig(NamedTuple):
    """All that a worker needs. The cases travel whole, so another host needs no case files."""

    cases: Sequence[Case]
    policy: Policy
    seed: int
    target: str
    timeout: float | None
    timed_repeats: int
    soc: str | None  # that every device must be


class Controller:
    """Its constructor checks the options and the target, and opens the run's folder."""

    def __init__(self, args: Namespace, progress: bool = True) -> None:
        keep_freed_memory()
        self._status: int | None = None
        self.devices: list[int] = args.devices or [0]
        selection, policy = Selection.of(args), planning.policy_of(args)
        selection, only = planning.failures_of(args.failed, selection) if args.failed else (selection, set())
        entries = selection.entries()
        if not args.target:
            raise InputError(
                "say what to test with --target: reference, FILE.py, aclnn, aclnn:VENDOR_DIR, exec:COMMAND, ..."
            )
        selection.call_filter()  # a mistyped selector should not wait for a device
        if args.tx and len(selection.chosen_chips) != 1 and args.target != "reference":
            raise InputError("with workers on other hosts, name their one chip with --chip")
        repeats = TIMED_REPEATS * args.kernel_time
        self.target = None if args.tx else Target(args.target, self.devices[0], args.timeout, repeats)
        try:
            description = self.target.description if self.target else TargetInfo(any_chip=True)
            selection = planning.on_target(selection, description)
            gc.disable()  # cases hold no cycles, and there are many
            plan = planning.make_plan(args, selection, entries, policy, only)
            self.recorder = planning.open_recorder(plan, description.info(args.target), args.out, args.resume, progress)
        except BaseException:
            self._close_target()
            raise
        finally:
            gc.freeze()
            gc.enable()
        chip = selection.chosen_chips[0].name if description.soc or args.tx else None
        spec = targets.anchored(args.target)
        self.orders = WorkerConfig(self.recorder.remaining, plan.policy, plan.seed, spec, args.timeout, repeats, chip)
        self._pickled = b""
        self._workers: dict[str, int] = {}  # on each host
        self._session: pytest.Session | None = None

    def _close_target(self) -> None:
        if self.target:
            self.target.close()
            self.target = None

    @pytest.hookimpl(wrapper=True)
    def pytest_sessionstart(self, session: pytest.Session) -> Generator[None, None, None]:
        self._session = session
        if session.config.pluginmanager.has_plugin("dsession") or not (target := self.target):
            self._close_target()  # the workers need its device
        else:
            self.target = None  # the items close it
            runner = CaseRunner(target, self.orders.policy, self.orders.seed)
            session.config.pluginmanager.register(Items(self.orders.cases, lambda: runner, started=True))
        try:
            yield
        except Exception as error:
            self.recorder.stop(reason := f"the workers cannot start: {error!r}")
            pytest.exit(reason, NO_VERDICT)

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        spec = node.gateway.spec
        host = str(spec.ssh or (spec.socket or "").rpartition(":")[0])
        number = self._workers[host] = self._workers.get(host, -1) + 1
        self._pickled = self._pickled or pickle.dumps(self.orders)
        node.workerinput["ropecheck"] = (self._pickled, self.devices[number % len(self.devices)], os.getpid())

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        assert self._session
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

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._failed_enough():
            self.recorder.stop("stopped at the first failure (-x)", no_verdict=False)
        session.exitstatus = self.finish()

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
    orders: WorkerConfig = pickle.loads(pickled)
    gc.freeze()

    def start() -> CaseRunner:
        target = Target(orders.target, device, orders.timeout, orders.timed_repeats)
        planning.check_device(target, orders.soc)
        return CaseRunner(target, orders.policy, orders.seed, workerinput["workercount"])

    return Items(orders.cases, start)
