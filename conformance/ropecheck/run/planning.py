"""From a request to a plan: which cases, on which chips, and the record of what the run will claim."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import filterfalse
from typing import NamedTuple

from msgspec import structs

from ropecheck.process.target import Target
from ropecheck.protocol.backend import TargetInfo
from ropecheck.protocol.cannot_start import CannotStart
from ropecheck.run.bin_cases import BinCases
from ropecheck.run.examiner import Policy
from ropecheck.run.failures import Failures
from ropecheck.run.request import Request
from ropecheck.targets.bin_command import can_be_sent
from ropegen.casefiles.entries import Entry
from ropegen.catalog import Catalog
from ropegen.digests import cases_digest, file_digest
from ropegen.errors import InputError
from ropegen.model.case import Case, labels
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator
from ropegen.selection import Selection, shard
from ropegen.supports.subset import Coverage
from ropereport.model.records import Column
from ropereport.model.settings import RunSettings, SelectionRecord, Subset


class Plan(NamedTuple):
    """What a run sets out to do."""

    cases: Sequence[Case]
    columns: list[Column]
    settings: RunSettings
    policy: Policy
    gaps: Sequence[str] = ()  # sentences on what belongs to the selection and cannot be tested
    absent: Sequence[str] = ()  # operators that are left out, because the target does not have them


class Planner:
    """Plans `run`. Its constructor checks all that needs no target, so that a typing mistake waits for no device."""

    def __init__(self, request: Request) -> None:
        self.failures = Failures(request.failed) if request.failed else None
        if self.failures:
            request = request.with_extensions_of(self.failures.settings)
        self.request = self.failures.with_defaults(request) if self.failures else request
        selection = self.request.selection
        built_in = not selection.paths
        if self.failures and not request.selection.paths:
            built_in = self.failures.settings.selection.built_in
        self.policy = self.request.policy(built_in)
        selection.call_filter()
        if not self.request.target:
            raise InputError(
                "say what to test with --target: reference, FILE.py, aclnn, aclnn:VENDOR_DIR, exec:COMMAND, ..."
            )
        if request.tx and len(selection.chosen_chips) != 1 and self.request.target != "reference":
            raise InputError("with workers on other hosts, name their one chip with --chip")
        bin_files = self.request.bin_files
        self._bin_cases = BinCases(self.request.target, bin_files, request.catalog) if bin_files else None
        self._entries: list[Entry] | None = None

    def read_cases(self) -> None:
        """Early, unless the target has a say in which they are."""
        if not (self.failures or self.request.selection.has_default_ops):
            self._entries = self.request.selection.entries()

    def plan(self, target: TargetInfo) -> Plan:
        request, failures, selection = self.request, self.failures, self.request.selection
        description = selection.description
        if failures and not (selection.chips or target.soc):
            selection = replace(selection, chips=failures.columns)
        selection = on_target(selection, target)
        if failures:
            description = f"the failures of {failures.folder}"
            selection = replace(selection, ids=failures.ids_on(selection))
        entries = selection.entries() if self._entries is None else self._entries
        coverage = Coverage()
        cases = [case for case in selection.cases(entries, coverage) if not failures or case in failures]
        if self._bin_cases:
            for case in filterfalse(can_be_sent, cases):
                coverage.take_back(case)
            cases = self._bin_cases.select(cases)
        if not cases:
            raise InputError(f"nothing is left to run in this selection: {selection}")
        record = SelectionRecord(
            paths=selection.paths,
            description=description,
            digest=cases_digest(cases),
            shard=request.shard,
            built_in=self.policy.criteria.built_in,
            extensions=extensions_of(request.catalog),
        )
        record = with_claim(record, selection, coverage)
        return Plan(
            shard(cases, *request.shard) if request.shard else cases,
            columns_of(selection.chosen_chips, [*(entry.op for entry in entries), *(case.op for case in cases)]),
            RunSettings(record, request.judging(self.policy), request.build()),
            for_cases(self.policy, cases),
            absent=absent_ops(selection, target),
        )


def absent_ops(selection: Selection, target: TargetInfo) -> list[str]:
    """The operators of the chips that would have been covered, if the target had them."""
    if not selection.has_default_ops or target.operators is None:
        return []
    asked, chips = selection.asked_ops, selection.chosen_chips
    return [op.name for op in selection.catalog.operators if op not in asked and any(chip.has(op) for chip in chips)]


def with_claim(record: SelectionRecord, selection: Selection, coverage: Coverage | None = None) -> SelectionRecord:
    if not selection.claim:
        return record
    subset = subset_of(selection, coverage) if coverage else None
    return structs.replace(record, supports=selection.supports, supports_digest=selection.claim.digest, subset=subset)


def subset_of(selection: Selection, coverage: Coverage) -> Subset | None:
    claim = selection.claim
    if not claim:
        return None
    unclaimed = [op for op in selection.asked_ops if not claim.items_for(op)] if selection.has_default_ops else []
    left_out = coverage.left_out | {
        (chip.id, op.name) for chip in selection.chosen_chips for op in unclaimed if chip.has(op)
    }
    return Subset(
        covered=coverage.covered,
        total=coverage.total,
        added=coverage.added,
        left_out=tuple(sorted(left_out)),
        assumptions=claim.assumptions,
        untested_items=coverage.untested_items(claim),
    )


def extensions_of(catalog: Catalog) -> dict[str, str]:
    return {str(path): file_digest(path) for path in catalog.extensions}


def for_cases(policy: Policy, cases: Iterable[Case]) -> Policy:
    return replace(policy, dtypes=frozenset(labels(case.steps[0].call)["dtype"] for case in cases if case.valid))


def on_target(selection: Selection, description: TargetInfo) -> Selection:
    """The selection on the chips that this target can be, and with the operators that it shows."""
    selection = replace(selection, shown_ops=tuple(description.operators or ()))
    asked = selection.chosen_chips
    if description.soc:
        found = selection.catalog.chip(description.soc)
        every = not selection.chips or "all" in selection.chips
        if not every and any(chip.name.lower() not in (found.id.lower(), found.name.lower()) for chip in asked):
            raise InputError(
                f"--chip {', '.join(selection.chips)} contradicts the device, which is {found.soc} ({found.id})"
            )
        return replace(selection, chips=(found.name,))
    if not description.any_chip and len(asked) != 1:
        names = ", ".join(chip.name for chip in asked)
        raise InputError(f"this target needs one --chip to be judged as: one of {names}, or a SoC's name")
    return selection


def check_device(target: Target, chip: str | None) -> None:
    """A worker's device must be the chip that the cases were planned for."""
    try:
        if chip and target.description.soc:
            on_target(Selection(chips=(chip,), catalog=target.catalog), target.description)
    except InputError as error:
        target.close()
        raise CannotStart(f"device {target.device}: {error}") from None


def columns_of(chips: Iterable[Chip], ops: Iterable[Operator]) -> list[Column]:
    distinct = list(dict.fromkeys(ops))
    return [
        Column(chip=chip.id, soc=chip.soc, lacks=[op.name for op in distinct if not chip.has(op)]) for chip in chips
    ]
