"""Keep a run's folder up to date as results arrive, and write its reports at the end."""

from __future__ import annotations

import os
import platform
import sys
import time
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from datetime import datetime
from functools import partial
from importlib.metadata import version
from pathlib import Path

from msgspec.structs import replace

from ropecheck.protocol.cannot_start import CannotStart
from ropecheck.run import folders, resume
from ropecheck.run.case_runner import Record
from ropecheck.run.evidence import FOLDER, Quota
from ropecheck.run.planning import Plan
from ropecheck.run.progress import Progress
from ropecheck.run.request import Request
from ropegen.errors import InputError
from ropegen.model.case import Case
from ropereport.analysis.run_verdict import NO_VERDICT
from ropereport.formats.report_files import write_reports
from ropereport.formats.terminal import show
from ropereport.model.records import FORMAT, Result, RunInfo, TargetRecord, column_name
from ropereport.model.settings import CODE_FOLDER, Fingerprint, RunSettings
from ropereport.storage.files import sole_writer
from ropereport.storage.store import Run, RunWriter, holds_run
from ropereport.text import listed

RunCase = Callable[[Case], Record]


class Recorder:
    """The one writer of a run's folder, from its constructor until `finish`.

    To resume, it repeats a few finished cases with `run_case`. Without one, they are in `to_confirm`, for workers.
    """

    def __init__(
        self, plan: Plan, request: Request, target: TargetRecord, run_case: RunCase | None = None, progress: bool = True
    ) -> None:
        if request.resume and not request.out:
            raise InputError("--resume needs the --out of the run to finish")
        self.plan = plan
        self.no_verdict = False
        self.to_confirm: dict[tuple[str, str], tuple[Case, Result]] = {}
        folder = request.out or folders.new_folder()
        self.run = Run(folder, _info_of(plan, target), [])
        if plan.settings.selection.source != "bundles":  # those come from a machine for each chip
            self._learn_build(target)
        with ExitStack() as lock:
            lock.enter_context(sole_writer(folder))
            if request.resume and holds_run(folder):
                self._resume(Run.load(folder), run_case)
            else:
                folders.make_room(folder, request.force, saves_cases=plan.settings.selection.source == "random")
            self._writer = RunWriter(folder, self.run.info, self.run.results)
            self._lock = lock.pop_all()
        self._done = {(result.column, result.id) for result in self.run.results}
        self._started = time.perf_counter()
        self._seconds = defaultdict(float, self.run.info["seconds"])
        self._used_waivers: set[str] = set()
        self._quota = Quota(sum(file.stat().st_size for file in (folder / FOLDER).rglob("*.bin")))
        self._progress = Progress(len(plan.cases), len(self.run.results), progress)

    def _resume(self, earlier: Run, run_case: RunCase | None) -> None:
        info, old = self.run.info, earlier.info
        resume.check_settings(earlier, self.run.settings)
        self.run.results = resume.finished(earlier)
        for case, result in resume.to_repeat(self.plan.cases, self.run.results):
            if run_case is None:
                self.to_confirm[result.column, result.id] = case, result
            elif not resume.gives_the_same(result, partial(self._repeat, case, run_case)):
                raise resume.refusal(earlier.folder, resume.changed_result(result))
        resume.check_settings(earlier, self.run.settings)  # with the files that those calls have loaded
        info["identity"], info["started"], info["seconds"] = old["identity"], old["started"], old["seconds"]
        info["gaps"] = old["gaps"]
        settings = self.run.settings
        label = settings.build.label or earlier.settings.build.label
        self.change_settings(replace(settings, build=replace(settings.build, label=label)))
        self._learn(old["target"])

    def _repeat(self, case: Case, run_case: RunCase) -> Result:
        record = run_case(case)
        if "stop" in record:
            raise CannotStart(record["stop"])
        if "target" in record:
            self._learn(record["target"])
        return record["results"][-1]

    @property
    def remaining(self) -> list[Case]:
        return [case for case in self.plan.cases if (case.chip.name, case.id) not in self._done]

    def change_settings(self, settings: RunSettings) -> None:
        self.run.info["settings"] = settings
        self.run.info["cases"], self.run.info["rerun"] = settings.selection.digest, settings.rerun()

    def add_all(self, records: Iterable[Record]) -> None:
        """Until they end, the run cannot go on, or the user interrupts it."""
        try:
            for record in records:
                self.add(record)
                if self.no_verdict:
                    break
        except KeyboardInterrupt:
            self.stop("interrupted")
        except OSError as error:
            self.stop(f"the machine failed: {error}")
        except InputError as error:
            self.stop(str(error))
        except Exception as error:
            traceback.print_exc()
            self.stop(f"a fault in ropecheck itself: {error!r}")

    def add(self, record: Record) -> None:
        for name, seconds in record.get("seconds", {}).items():
            self._seconds[name] += seconds
        self._used_waivers.update(record.get("waivers", ()))
        try:
            if "target" in record:
                self._learn(record["target"])
                self._writer.save(self.run.info)
            for result in record.get("results", ()):
                key = (result.column, result.id)
                if key not in self._done:  # each worker meets a failing control
                    self._keep(result, record)
                elif key in self.to_confirm:
                    self._confirm(self.to_confirm.pop(key)[1], result)
        except OSError as error:
            self.stop(f"the results could not be written: {error.strerror}")
        if "stop" in record:
            self.stop(record["stop"])

    def stop(self, reason: str, no_verdict: bool = True) -> None:
        self.run.info["stopped"] = self.run.info["stopped"] or reason
        self.no_verdict |= no_verdict

    def _stop_for_good(self, reason: str) -> None:
        """The results are of two builds, so no later attempt can give them a verdict."""
        self.run.info["gaps"].append(f"The results in {self.run.folder} are not of one build: {reason}.")
        self.stop(reason)

    def _confirm(self, old: Result, new: Result) -> None:
        if not resume.same_outcome(old, new) or old.digest != new.digest:
            self._stop_for_good(resume.changed_result(old))
            self._writer.save(self.run.info)

    def _learn(self, news: TargetRecord) -> None:
        known = self.run.info["target"]
        known["hardware"] = news["hardware"]
        known["caveats"] = list(dict.fromkeys((*known["caveats"], *news["caveats"])))
        known["libraries"] = news["libraries"] | known["libraries"]
        known["details"] |= news["details"]
        if self.run.settings.selection.source != "bundles":
            self._learn_build(news)

    def _learn_build(self, news: TargetRecord) -> None:
        """Every worker, and every new process of a target, must have the same build."""
        fingerprints = self.run.settings.build.fingerprints
        details = news["details"]
        seen = Fingerprint(cann=details.get("CANN", ""), hashes=news["libraries"], home=details.get(CODE_FOLDER, ""))
        for column in map(column_name, self.plan.columns):
            known = fingerprints.get(column, Fingerprint())
            changes = known.changes(seen)
            if changes and not self.no_verdict:
                self._stop_for_good(f"{listed(changes, limit=3)} changed during the run")
            fingerprints[column] = known.joined(seen)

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
        info["planned"], info["finished"] = len(self.plan.cases), _now()
        info["complete"] = not (self.remaining or self.to_confirm or self.no_verdict)
        if info["complete"]:
            info["stopped"] = None
        info["unused_waivers"] = self._unused_waivers()
        info["expired_waivers"] = self.plan.policy.waivers.expired
        try:
            with self._lock:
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
        ran = (case for case in self.plan.cases if (case.chip.name, case.id) in self._done)
        return waivers.unused(self._used_waivers | waivers.used_by(self.run.results), ran)


def _info_of(plan: Plan, target: TargetRecord) -> RunInfo:
    selection, judging = plan.settings.selection, plan.settings.judging
    if selection.subset:
        target["caveats"].insert(0, selection.subset.sentence)
    return RunInfo(
        format=FORMAT,
        identity=os.urandom(8).hex(),
        command=[Path(sys.argv[0]).name, *sys.argv[1:]],
        rerun=plan.settings.rerun(),
        started=_now(),
        finished=None,
        complete=False,
        stopped=None,
        selection=f"{selection.description}; chip {', '.join(map(column_name, plan.columns))}",
        seed=judging.seed,
        tolerance=judging.tolerance,
        strict_codes=judging.strict_codes,
        shard=list(selection.shard) if selection.shard else None,
        planned=len(plan.cases),
        cases=selection.digest,
        columns=plan.columns,
        versions=versions(),
        target=target,
        unused_waivers=[],
        seconds={},
        settings=plan.settings,
        gaps=list(plan.gaps),
        absent=list(plan.absent),
    )


def versions() -> dict[str, str]:
    packages = {name: version(name) for name in ("ropecheck", "numpy", "ml_dtypes")}
    return {**packages, "python": platform.python_version(), "machine": platform.machine()}


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")
