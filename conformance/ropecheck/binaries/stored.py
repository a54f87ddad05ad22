"""Bundles with the results that a binary left in them, standing in for a live target."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ropecheck.binaries.exchange import checked_results
from ropecheck.binaries.results import ANONYMOUS, describe, read_report
from ropecheck.protocol.backend import TargetInfo
from ropecheck.protocol.observation import CallAborted, Observation
from ropegen.bundles.index import find_bundles
from ropegen.bundles.names import MANIFEST, STATUS, folder_name
from ropegen.bundles.read import Bundle, read_bundle
from ropegen.errors import InputError
from ropegen.model.case import CONTROL, Case
from ropegen.model.chip import Chip


class Stored:
    restart_count = 0

    def __init__(self, folder: Path) -> None:
        found = find_bundles(folder)
        self.missing = [path for path in found if not (path / MANIFEST).exists()]
        own = [path for path in found if (path / MANIFEST).exists()]
        beside = folder.absolute().parent.glob(f"{folder_name(f'*/{CONTROL}/*')}/{MANIFEST}")
        controls = [file.parent for file in beside] if found == [folder] else []  # a lone bundle needs them too
        every = _on_their_socs([read_bundle(path) for path in (*controls, *own)])
        self.bundles = _by_case(every[len(controls) :])
        self.description = TargetInfo(needs_control_call=True)
        self._with_controls = _by_case(every)
        self._sequenced: set[str] = set()  # the chips whose binary can run a sequence in one process
        self._saturating: set[str] = set()

    def survey(self, bundles: Sequence[Bundle]) -> None:
        """Learn what the binary said of itself, in these bundles and in their controls."""
        chips = {bundle.case.chip for bundle in bundles}
        controls = [each for each in self._with_controls.values() if each.case.is_control and each.case.chip in chips]
        anonymous = False
        builds: dict[str, set[tuple[str, ...]]] = defaultdict(set)
        for bundle in (*controls, *bundles):
            chip, report = bundle.case.chip, read_report(bundle.calls[0].folder)
            self.description = describe(replace(self.description, saturates=False), report, chip)
            self._saturating |= {chip.name} if self.description.saturates else set()
            self._sequenced |= {chip.name} if "process" in report else set()
            anonymous |= not report.keys() & {"soc", "caveat"} and (bundle.calls[0].folder / STATUS).exists()
            if "cann" in report:
                builds[chip.name].add((*report["cann"], *report.get("vendor", ())))
        self.description.caveats += [ANONYMOUS] * anonymous
        mixed = [name for name, found in builds.items() if len(found) > 1]
        self.description.caveats += [f"The results for {name} come from different builds." for name in mixed]

    def select_chip(self, chip: Chip) -> None:
        """Each chip's results come from a machine of its own."""
        self.description.saturates = chip.name in self._saturating

    def observe(self, case: Case) -> Iterator[Observation]:
        if not (bundle := self._with_controls.get((case.chip.name, case.id))):
            raise CallAborted("error", f"the bundle of {case.id} is missing")
        if len(bundle.calls) > 1 and case.chip.name not in self._sequenced:
            raise CallAborted(
                "skip", "a sequence needs one process for all its calls, which this binary does not report"
            )
        processes = set()
        for call in bundle.calls:
            report = read_report(call.folder)
            reply, written = checked_results(call.folder, report, case, call.step, self.description)
            processes.add(tuple(report.get("process", ())))
            if len(bundle.calls) > 1 and (len(processes) > 1 or () in processes):
                raise CallAborted("skip", "the calls of this sequence are not reported to come from one process")
            try:
                before = call.inputs()
            except InputError as error:
                raise CallAborted("error", str(error)) from None
            yield Observation(call.step, before, {**before, **written}, reply)


def _on_their_socs(bundles: Sequence[Bundle]) -> list[Bundle]:
    """Where a chip's results name one SoC, name the chip by it, as a live run on that machine would."""
    named: dict[Chip, set[str]] = defaultdict(set)
    for bundle in bundles:
        named[bundle.case.chip].update(read_report(bundle.calls[0].folder).get("soc", ()))
    free = set().union(*named.values()) - {chip.name for chip in named}
    moved = {
        chip: replace(chip, soc=min(socs)) if len(socs) == 1 and socs <= free and chip.includes(*socs) else chip
        for chip, socs in named.items()
    }
    return [bundle._replace(case=bundle.case._replace(chip=moved[bundle.case.chip])) for bundle in bundles]


def _by_case(bundles: Sequence[Bundle]) -> dict[tuple[str, str], Bundle]:
    return {(bundle.case.chip.name, bundle.case.id): bundle for bundle in bundles}
