"""A progress bar on a terminal; elsewhere, a line for each of the first failures and one now and then."""

from __future__ import annotations

import sys
import time

from ropereport.model.records import FAILING, Result

_SHOWN = 5  # failures that get a line of their own; the summary groups them all
_QUIET_SECONDS = 30


class Progress:
    def __init__(self, total: int, done: int = 0, shown: bool = True) -> None:
        self.total, self.done, self.failed, self.shown = total, done, 0, shown
        self._last_line = time.monotonic()
        self._bar = None
        if shown and sys.stdout.isatty():
            from rich import progress

            columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
            self._bar = progress.Progress(*columns, progress.TextColumn("{task.description}"), transient=True)
            self._task = self._bar.add_task("", total=total, completed=done)
            self._bar.start()

    def add(self, result: Result) -> None:
        if not self.shown:
            return
        self.done += 1
        failed = result.outcome in FAILING
        if failed:
            self.failed += 1
        if self._bar:
            self._bar.update(self._task, completed=self.done, description=f"{self.failed:,} failed")
        elif failed and self.failed <= _SHOWN:
            print(f"{result.outcome}: {result.id} on {result.column}", flush=True)
        elif time.monotonic() - self._last_line > _QUIET_SECONDS:
            self._last_line = time.monotonic()
            print(f"{self.done:,} of {self.total:,} cases, {self.failed:,} failed", flush=True)

    def close(self) -> None:
        if self._bar:
            self._bar.stop()
