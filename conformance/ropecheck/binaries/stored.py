"""Bundles with the results that a binary left in them, standing in for a live target."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from ropecheck.binaries.exchange import checked_results
from ropecheck.binaries.judged import judged_files, mark_judged
from ropecheck.binaries.results import ANONYMOUS, describe, hashes_in, read_report
from ropecheck.protocol.backend import TargetInfo
from ropecheck.protocol.observation import CallAborted, Observation
from ropegen.bundles.index import Batch, batches_in, bundles_in, chip_folders, index_file
from ropegen.bundles.names import MANIFEST, STATUS, folder_name
from ropegen.bundles.read import Bundle, read_bundle
from ropegen.catalog import Catalog
from ropegen.errors import InputError
from ropegen.model.case import CONTROL, Case
from ropegen.model.chip import Chip


class Stored:
    restart_count = 0

    def __init__(self, folder: Path, catalog: Catalog) -> None:
        """`folder` is all that `gen` wrote, one chip's folder, or one bundle."""
        self.folder = folder
        self.batches: dict[Path, list[Batch]] = {}  # for each chip's folder
        controls = []
        if (folder / MANIFEST).exists():
            found = [Path(os.path.abspath(folder))]
            home = found[0].parent
            controls = [file.parent for file in home.glob(f"{folder_name(f'*/{CONTROL}/*')}/{MANIFEST}")]
            self.batches[home] = [structs.replace(batch, shard=None) for batch in batches_in(home)]
        else:
            self.batches = {home: batches_in(home) for home in chip_folders(folder)}
            found = [path for home in self.batches for path in bundles_in(home)]
        self.missing = [path for path in found if not (path / MANIFEST).exists()]
        own = [path for path in found if (path / MANIFEST).exists()]
        every = _on_their_socs([read_bundle(path, catalog) for path in (*controls, *own)])
        self.bundles = _by_case(every[len(controls) :])
        self.description = TargetInfo(needs_control_call=True)
        self.builds: dict[str, set[tuple[str, ...]]] = defaultdict(set)  # for each chip: CANN's version, the package
        self.hashes: dict[str, dict[str, str]] = defaultdict(dict)  # for each chip, of its build's files
        self.changed_files: dict[str, set[str]] = defaultdict(set)  # for each chip, those with two hashes
        self._with_controls = _by_case(every)
        self._from_gen = {home for home, batches in self.batches.items() if batches or index_file(home).is_file()}
        self._sequenced: set[str] = set()  # the chips whose binary can run a sequence in one process
        self._saturating: set[str] = set()
        self._judged_before: dict[tuple[str, str], str] = {}  # a file of each case that has such

    def survey(self, bundles: Sequence[Bundle]) -> None:
        """Learn what the binary said of itself, in these bundles and in their controls."""
        chips = {bundle.case.chip for bundle in bundles}
        controls = [each for each in self._with_controls.values() if each.case.is_control and each.case.chip in chips]
        anonymous = False
        of_controls: dict[str, dict[str, str]] = defaultdict(dict)
        for bundle in (*controls, *bundles):
            chip, first = bundle.case.chip, bundle.calls[0].folder
            report = read_report(first)
            self.description = describe(replace(self.description, saturates=False), report, chip)
            if self.description.saturates:
                self._saturating.add(chip.name)
            if "process" in report:
                self._sequenced.add(chip.name)
            if "soc" not in report and "caveat" not in report and (first / STATUS).exists():
                anonymous = True
            if "cann" in report:
                packages = [Path(folder).name for folder in report.get("vendor", ())]
                self.builds[chip.name].add((report["cann"][0], *packages))
            known = of_controls[chip.name] if bundle.case.is_control else self.hashes[chip.name]
            for file, digest in hashes_in(report).items():
                if known.setdefault(file, digest) != digest:
                    self.changed_files[chip.name].add(Path(file).name)
        for name, hashes in of_controls.items():  # they may be older, if one bundle was run again on a new build
            self.hashes[name] = hashes | self.hashes[name]
        if anonymous:
            self.description.caveats.append(ANONYMOUS)

    def refuse_judged(self, bundles: Sequence[Bundle]) -> None:
        """From now on, those of these results that an earlier `verify` has judged are errors."""
        for bundle in self._of_gen(bundles):
            files = [name for call in bundle.calls for name in judged_files(call.folder)]
            if files:
                self._judged_before[bundle.case.chip.name, bundle.case.id] = files[0]

    def mark_judged(self, bundles: Sequence[Bundle]) -> None:
        try:
            for bundle in self._of_gen(bundles):
                for call in bundle.calls:
                    mark_judged(call.folder)
        except OSError as error:
            caveat = f"The results cannot be marked as judged ({error.strerror}), so they may be from an earlier build."
            self.description.caveats.append(caveat)

    def _of_gen(self, bundles: Sequence[Bundle]) -> Iterator[Bundle]:
        """A run's evidence and a repro's bundle are there to be judged again and again."""
        for bundle in bundles:
            if self._from_gen.intersection(bundle.calls[0].folder.parents[:2]):
                yield bundle

    def select_chip(self, chip: Chip) -> None:
        """Each chip's results come from a machine of its own."""
        self.description.saturates = chip.name in self._saturating

    def observe(self, case: Case) -> Iterator[Observation]:
        bundle = self._with_controls.get((case.chip.name, case.id))
        if bundle is None:
            raise CallAborted("error", f"the bundle of {case.id} is missing")
        stale = self._judged_before.get((case.chip.name, case.id))
        if stale:
            advice = "Run the binary again, or judge it with --again"
            raise CallAborted("error", f"an earlier `verify` has judged this result's {stale}. {advice}")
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
    taken = {chip.name for chip in named}
    moved = {chip: chip for chip in named}
    for chip, socs in named.items():
        if len(socs) == 1:
            (soc,) = socs
            if soc not in taken and chip.includes(soc):
                moved[chip] = replace(chip, soc=soc)
    return [bundle._replace(case=bundle.case._replace(chip=moved[bundle.case.chip])) for bundle in bundles]


def _by_case(bundles: Sequence[Bundle]) -> dict[tuple[str, str], Bundle]:
    return {(bundle.case.chip.name, bundle.case.id): bundle for bundle in bundles}
