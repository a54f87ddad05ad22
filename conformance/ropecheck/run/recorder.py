"""Keep a run's folder up to date as results arrive, and write its reports at the end."""

from __future__ import annotations

import platform
import sys
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from importlib.metadata import version
from itertools import count
from pathlib import Path
from typing import NamedTuple

import xxhash

from ropecheck.judge.tolerances import BOUND
from ropecheck.run.case_runner import Record
from ropecheck.run.evidence import FOLDER, Quota
from ropecheck.run.examiner import Policy
from ropecheck.run.progress import Progress
from ropegen.errors import InputError
from ropegen.model.case import Case
from ropereport.formats.terminal import show
from ropereport.formats.write import write_reports
from ropereport.records import FORMAT, Column, Result, RunInfo, TargetRecord
from ropereport.store import INFO_FILE, RESULTS_FILE, Run, RunWriter

NO_VERDICT = 3


class Plan(NamedTuple):
    """What a run sets out to do."""

    cases: Sequence[Case]
    columns: list[Column]
    selection: str
    seed: int
    policy: Policy
    rerun: list[str]  # the command for one case, before its --chip and --id
    shard: tuple[int, int] | None = None
    digest: str = ""  # of the cases before sharding

    def info(self, target: TargetRecord) -> RunInfo:
        criteria = self.policy.criteria
        return RunInfo(
            format=FORMAT,
            command=[Path(sys.argv[0]).name, *sys.argv[1:]],
            rerun=self.rerun,
            started=_now(),
            finished=None,
            complete=False,
            stopped=None,
            selection=self.selection,
            seed=self.seed,
            tolerance=criteria.standard.name if criteria.standard else BOUND,
            strict_codes=criteria.strict_codes,
            shard=list(self.shard) if self.shard else None,
            planned=len(self.cases),
            cases=self.digest or digest_of(self.cases),
            columns=self.columns,
            versions=versions(),
            target=target,
            unused_waivers=[],
            seconds={},
        )


def versions() -> dict[str, str]:
    packages = {name: version(name) for name in ("ropecheck", "numpy", "ml_dtypes")}
    return {**packages, "python": platform.python_version(), "machine": platform.machine()}


def digest_of(cases: Iterable[Case]) -> str:
    """It changes with any case's id, calls, data or expectation."""
    digest = xxhash.xxh3_64()
    for case in cases:
        steps = [(s.call.tensors, s.call.attrs, *s[1:]) for s in case.steps]
        digest.update(repr((case.id, case.chip, steps)).encode())
    return digest.hexdigest()


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def holds_run(folder: Path) -> bool:
    return (folder / INFO_FILE).exists() or (folder / RESULTS_FILE).exists()


def new_folder(out: Path | None) -> Path:
    """`out`, unless a run is in it; by default a new folder under ropecheck-runs."""
    if out is not None:
        if holds_run(out):
            raise InputError(f"{out} already holds a run. Give --out a new folder, or finish that run with --resume")
        return out
    stamp = f"{datetime.now():%Y%m%d-%H%M%S}"
    for attempt in count(1):
        folder = Path("ropecheck-runs", stamp if attempt == 1 else f"{stamp}-{attempt}")
        try:
            folder.mkdir(parents=True)
        except FileExistsError:
            continue
        break
    return folder


class Recorder:
    def __init__(
        self, folder: Path, plan: Plan, info: RunInfo, earlier: Sequence[Result] = (), progress: bool = True
    ) -> None:
        self.run = Run(folder, info, list(earlier))
        self.plan = plan
        self.no_verdict = False
        self._writer = RunWriter(folder, info, earlier)
        self._done = {(result.column, result.id) for result in earlier}
        self._started = time.perf_counter()
        self._seconds = defaultdict(float, info["seconds"])
        self._used: set[str] = set()
        self._quota = Quota(sum(file.stat().st_size for file in (folder / FOLDER).rglob("*.bin")))
        self._progress = Progress(len(plan.cases), len(earlier), progress)

    @property
    def remaining(self) -> list[Case]:
        return [case for case in self.plan.cases if (case.chip.name, case.id) not in self._done]

    def add(self, record: Record) -> None:
        for name, seconds in record.get("seconds", {}).items():
            self._seconds[name] += seconds
        self._used.update(record.get("waivers", ()))
        try:
            if "target" in record:
                self._learn(record["target"])
            for result in record.get("results", ()):
                if (result.column, result.id) not in self._done:  # each worker meets a failing control
                    self._keep(result, record)
        except OSError as error:
            self.stop(f"the results could not be written: {error.strerror}")
        if "stop" in record:
            self.stop(record["stop"])

    def stop(self, reason: str, no_verdict: bool = True) -> None:
        self.run.info["stopped"] = self.run.info["stopped"] or reason
        self.no_verdict |= no_verdict

    def _learn(self, news: TargetRecord) -> None:
        known = self.run.info["target"]
        known["hardware"] = news["hardware"]
        known["caveats"] = list(dict.fromkeys((*known["caveats"], *news["caveats"])))
        known["libraries"] |= news["libraries"]
        known["details"] |= news["details"]
        self._writer.save(self.run.info)

    def _keep(self, result: Result, record: Record) -> None:
        files = record.get("evidence", {}) if result.evidence else {}
        if not (files and self._quota.take(result, sum(map(len, files.values())))):
            files, result.evidence = {}, ""
        self._writer.add(result)
        self._done.add((result.column, result.id))
        self.run.results.append(result)
        self._progress.add(result)
        for name, content in files.items():
            (self.run.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.run.folder / name).write_bytes(content)

    def finish(self) -> int:
        """Write the reports, print the summary, and return the exit status."""
        self._progress.close()
        info = self.run.info
        self._seconds["total"] += time.perf_counter() - self._started
        info["seconds"] = {name: round(seconds, 3) for name, seconds in self._seconds.items()}
        info["complete"], info["finished"] = not self.remaining and not self.no_verdict, _now()
        info["stopped"] = None if info["complete"] else info["stopped"]
        info["unused_waivers"] = self._unused_waivers()
        info["expired_waivers"] = self.plan.policy.waivers.expired
        try:
            self._writer.close()
            self._writer.save(info)
            summary = write_reports([self.run], self.run.folder)
        except OSError as error:
            print(
                f"NO VERDICT: cannot write to {self.run.folder}: {error.strerror}. The results so far are whole; "
                "make room, then finish the run with --resume",
                file=sys.stderr,
            )
            return NO_VERDICT
        print(f"Report: {self.run.folder / 'report.html'}\n", flush=True)
        show(summary)
        return NO_VERDICT if self.no_verdict else summary.verdict.status

    def _unused_waivers(self) -> list[str]:
        waivers = self.plan.policy.waivers
        ran = [case for case in self.plan.cases if (case.chip.name, case.id) in self._done]
        return waivers.unused(self._used | waivers.used_by(self.run.results), ran)
