"""Everything that the reports show, worked out once for all their formats."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from ropereport.analysis.categories import categories_of
from ropereport.analysis.chip_matrix import support_rows
from ropereport.analysis.diff import compare_merges
from ropereport.analysis.findings import Finding
from ropereport.analysis.merge import Merge
from ropereport.analysis.notes import by_reason, notes, untested
from ropereport.analysis.placed_result import PlacedResult
from ropereport.analysis.run_verdict import PASS, verdict_of
from ropereport.model.records import FAILING
from ropereport.storage.store import Run
from ropereport.text import listed


class ShownFinding(NamedTuple):
    """A finding in the words of a report."""

    heading: str
    text: str  # how many cases, and when
    reach: str  # the operators and chips that it touches
    members: list[int]  # places in the summary's entries
    example: int  # the case to look at first: a new failure, if the finding has one


class Summary:
    def __init__(self, runs: Iterable[Run], baseline: Run | None = None, lone_shard: bool = False) -> None:
        self.merge = Merge(runs, lone_shard)
        self.diff = compare_merges(Merge([baseline]), self.merge) if baseline else None
        self.entries = self.merge.listing
        self.verdict = verdict_of(self.merge)
        if self.diff and self.diff.regressed and self.verdict.status == PASS:
            self.verdict = replace(self.verdict, behind_baseline=True)
        self.categories = categories_of(self.entries)
        self.rows = support_rows(self.merge, self.categories)
        self.errors = by_reason(self.merge, "error")
        self.skips = by_reason(self.merge, "skip")
        self.untested = list(untested(self.merge))
        self.notes = list(notes(self.merge))
        new_first = sorted(self.merge.findings, key=lambda finding: not self._new_in(finding))
        self.findings = [self._shown(finding) for finding in new_first]

    def novelty(self, entry: PlacedResult) -> str:
        """`new` if `diff` counts this failure as a regression, else `known`. Empty for all but failures."""
        if self.diff is None:
            return ""
        if entry.key in self.diff.new_failures:
            return "new"
        return "known" if entry.result.outcome in FAILING else ""

    @cached_property
    def novelties(self) -> list[str]:
        """The novelty of each entry."""
        if self.diff is None:
            return [""] * len(self.entries)
        return [self.novelty(entry) for entry in self.entries]

    def _new_in(self, finding: Finding) -> list[int]:
        if self.diff is None:
            return []
        return [member for member in finding.members if self.novelties[member] == "new"]

    def _shown(self, finding: Finding) -> ShownFinding:
        entries = [self.entries[member] for member in finding.members]
        new = self._new_in(finding)
        if self.diff is None:
            mark = ""
        elif not new:
            mark = "[known] "
        else:
            mark = "[new] " if len(new) == len(entries) else f"[{len(new):,} new] "
        text = finding.text
        if all(entry.result.within_bound for entry in entries):
            text += ". The default bound passes these cases"
        operators = {entry.result.op for entry in entries}
        columns = {entry.column for entry in entries}
        names = listed(sorted(operators)) if len(operators) <= 3 else f"{len(operators)} operators"
        reach = f"{names} on {listed([name for name in self.merge.columns if name in columns])}"
        example = new[0] if new and finding.example not in new else finding.example
        return ShownFinding(mark + finding.title, text, reach, finding.members, example)
