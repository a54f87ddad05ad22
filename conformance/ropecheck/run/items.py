"""The pytest side of a process that runs cases: one item for each case and chip."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Sequence
from typing import Any

import pytest

from ropecheck.protocol.backend import CannotStart
from ropecheck.run.case_runner import CaseRunner, Record
from ropegen.model.case import Case


class CaseItem(pytest.Item):
    case: Case

    def runtest(self) -> None:
        raise NotImplementedError("Items.pytest_runtest_protocol runs it")

    def reportinfo(self) -> tuple[str, None, str]:
        return "ropecheck", None, self.nodeid


class Items:
    """Takes the place of pytest's collection, and of the fixtures and phases that a case does not need."""

    def __init__(self, cases: Sequence[Case], start: Callable[[], CaseRunner], started: bool = False) -> None:
        self.cases = cases
        self.start = start
        self.runner = start() if started else None

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> bool:
        session.items = []
        for case in self.cases:
            name = f"{case.id}[{case.chip.name}]"
            item = CaseItem.from_parent(session, name=name, nodeid=f"ropecheck::{name}")
            item.case = case
            session.items.append(item)
        session.testscollected = len(session.items)
        session.config.hook.pytest_collection_finish(session=session)
        return True

    def pytest_runtest_protocol(self, item: CaseItem) -> bool:
        hook, location = item.config.hook, ("ropecheck", None, item.name)
        hook.pytest_runtest_logstart(nodeid=item.nodeid, location=location)
        try:
            self.runner = self.runner or self.start()
            record = self.runner.run(item.case)
        except CannotStart as error:
            record = Record(stop=str(error))
        hook.pytest_runtest_logreport(report=_report(item.nodeid, location, record))
        hook.pytest_runtest_logfinish(nodeid=item.nodeid, location=location)
        return True

    def pytest_sessionfinish(self) -> None:
        if self.runner:
            self.runner.target.close()


def _report(nodeid: str, location: tuple[str, None, str], record: Record) -> pytest.TestReport:
    results = record.get("results", [])
    troubles = [f"{r.call}\n{r.message}" for r in results if r.outcome not in ("pass", "waived", "skip")]
    outcome: Any = "passed"
    longrepr: Any = None
    if troubles or not results:
        outcome, longrepr = "failed", "\n".join(troubles) or record["stop"]
    elif (own := results[-1])["outcome"] != "pass":
        outcome, longrepr = "skipped", ("ropecheck", 0, f"{own.outcome}: {own.message}")
    seconds = sum(record.get("seconds", {}).values())
    return pytest.TestReport(
        nodeid, location, {}, outcome, longrepr, "call", duration=seconds, ropecheck=pickle.dumps(record)
    )
