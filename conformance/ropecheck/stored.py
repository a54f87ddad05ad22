"""Bundles with the results that a binary left in them, standing in for a live target."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ropecheck.observation import Ended, Observation
from ropecheck.targets.backend import Description
from ropecheck.targets.results import Report, describe, read_report, read_results
from ropegen.bundles.index import find_bundles
from ropegen.bundles.names import MANIFEST
from ropegen.bundles.read import Bundle, read_bundle
from ropegen.case import Case
from ropegen.contract.chips import Chip
from ropegen.errors import InputError


class Stored:
    generation = 0

    def __init__(self, folder: Path) -> None:
        found = find_bundles(folder)
        self.missing = [path for path in found if not (path / MANIFEST).exists()]
        bundles = (read_bundle(path) for path in found if (path / MANIFEST).exists())
        self.bundles = {(bundle.case.chip.name, bundle.case.id): bundle for bundle in bundles}
        self.description = Description(cann=True)
        self._sequenced: set[Chip] = set()  # where the binary can run a sequence in one process

    def survey(self, bundles: Sequence[Bundle]) -> None:
        """Learn what the binary said of itself."""
        for bundle in bundles:
            report = read_report(bundle.calls[0].folder)
            self.description = describe(self.description, report)
            if "process" in report:
                self._sequenced.add(bundle.case.chip)
        if not self.description.hardware and not self.description.caveats:
            self.description = replace(self.description, caveats=["The results do not say what they were run on."])

    def observe(self, case: Case) -> Iterator[Observation]:
        if not (bundle := self.bundles.get((case.chip.name, case.id))):
            raise Ended("error", f"the bundle of {case.id} is missing")
        if len(bundle.calls) > 1 and bundle.case.chip not in self._sequenced:
            raise Ended("skip", "a sequence needs one process for all its calls, which this binary does not report")
        processes = set()
        for call in bundle.calls:
            reply, written = read_results(call.folder, call.step)
            report = read_report(call.folder)
            _check_soc(report, case.chip)
            processes.add(tuple(report.get("process", ())))
            if len(processes) > 1:
                raise Ended("skip", "the calls of this sequence were made in different processes")
            try:
                before = call.inputs()
            except InputError as error:
                raise Ended("error", str(error)) from None
            yield Observation(call.step, before, {**before, **written}, reply)


def _check_soc(report: Report, chip: Chip) -> None:
    for soc in report.get("soc", ()):
        if not chip.includes(soc):
            raise Ended("error", f"the bundle is for {chip.name}, but was run on {soc}")
