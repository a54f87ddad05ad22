"""The pytest side of a process that runs cases: one item for each case and chip."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Sequence
from typing import Any

import pytest

from ropecheck.protocol.cannot_start import CannotStart
from ropecheck.run.case_runner import CaseRunner, Record, troubles_in
from ropegen.model.case import Case


class CaseItem(pytest.Item):
    case: Case
    next_case: Case | None = None
    runner: Callable[[], CaseRunner]
    record: Record

    def runtest(self) -> None:
        try:
            self.record = self.runner().run(self.case, self.next_case)
        except CannotStart as error:
            self.record = Record(stop=str(error))

    def reportinfo(self) -> tuple[str, None, str]:
        return "ropecheck", None, self.nodeid


class Items:
    """Takes the place of pytest's collection, and of the fixtures and phases that a case does not need."""

    def __init__(self, cases: Sequence[Case], start: Callable[[], CaseRunner], closes_target: bool = False) -> None:
        self.cases = cases
        self.start = start
        self.closes_target = closes_target
        self._runner: CaseRunner | None = None

    def runner(self) -> CaseRunner:
        """A worker that gets no case starts no target."""
        self._runner = self._runner or self.start()
        return self._runner

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> bool:
        session.items = []
        for case in self.cases:
            name = f"{case.id}[{case.chip.name}]"
            item = CaseItem.from_parent(session, name=name, nodeid=f"ropecheck::{name}")
            item.case, item.runner = case, self.runner
            session.items.append(item)
        session.testscollected = len(session.items)
        session.config.hook.pytest_collection_finish(session=session)
        return True

    def pytest_runtest_protocol(self, item: CaseItem, nextitem: CaseItem | None) -> bool:
        hook, location = item.config.hook, ("ropecheck", None, item.name)
        hook.pytest_runtest_logstart(nodeid=item.nodeid, location=location)
        item.next_case = nextitem.case if nextitem else None
        item.runtest()
        hook.pytest_runtest_logreport(report=_report(item.nodeid, location, item.record))
        hook.pytest_runtest_logfinish(nodeid=item.nodeid, location=location)
        del item.record  # it may hold evidence
        return True

    def pytest_sessionfinish(self) -> None:
        if self._runner and self.closes_target:
            self._runner.target.close()


def _report(nodeid: str, location: tuple[str, None, str], record: Record) -> pytest.TestReport:
    troubles = troubles_in(record)
    outcome: Any = "passed"
    longrepr: Any = None
    if troubles:
        outcome, longrepr = "failed", "\n".join(troubles)
    elif record["results"][-1].outcome != "pass":
        own = record["results"][-1]
        outcome, longrepr = "skipped", ("ropecheck", 0, f"{own.outcome}: {own.message}")
    seconds = sum(record.get("seconds", {}).values())
    carried = pickle.dumps(record)  # xdist carries only plain data
    return pytest.TestReport(nodeid, location, {}, outcome, longrepr, "call", duration=seconds, ropecheck=carried)
