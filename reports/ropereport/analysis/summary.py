"""Everything that the reports show, worked out once for all their formats."""

from __future__ import annotations

from collections.abc import Iterable

from ropereport.analysis.diff import compare_merges
from ropereport.analysis.findings import Finding, find
from ropereport.analysis.matrix import support_rows
from ropereport.analysis.merge import Entry, Merge
from ropereport.analysis.notes import by_reason, notes
from ropereport.analysis.verdict import verdict_of
from ropereport.records import FAILING
from ropereport.store import Run
from ropereport.text import counted, listed


class Summary:
    def __init__(self, runs: Iterable[Run], baseline: Run | None = None, lone_shard: bool = False) -> None:
        self.merge = Merge(runs, lone_shard)
        self.baseline = Merge([baseline]) if baseline else None
        self.diff = compare_merges(self.baseline, self.merge) if self.baseline else None
        self.entries = list(self.merge.entries.values())
        self.verdict = verdict_of(self.merge)
        self.rows = support_rows(self.merge)
        self.errors = by_reason(self.merge, "error")
        self.skips = by_reason(self.merge, "skip")
        self.notes = [*self._baseline_notes(), *notes(self.merge)]
        self.findings = find([entry.result for entry in self.entries], [entry.column for entry in self.entries])
        if self.baseline:
            self.findings.sort(key=lambda finding: not self._new_in(finding))

    def novelty(self, entry: Entry) -> str:
        """`new` if `diff` counts this failure as a regression, else `known`. Empty for all but failures."""
        if self.diff is None:
            return ""
        if (entry.column, entry.result.id) in self.diff.new_failures:
            return "new"
        return "known" if entry.result.outcome in FAILING else ""

    def _new_in(self, finding: Finding) -> list[int]:
        return [member for member in finding.members if self.novelty(self.entries[member]) == "new"]

    def example(self, finding: Finding) -> int:
        """The place in `entries` of the case to look at first: a new failure, if the finding has one."""
        new = self._new_in(finding)
        return new[0] if new and finding.example not in new else finding.example

    def heading(self, finding: Finding) -> str:
        if self.baseline is None:
            return finding.title
        new = len(self._new_in(finding))
        mark = "known" if not new else "new" if new == len(finding.members) else f"{new:,} new"
        return f"[{mark}] {finding.title}"

    def reach(self, finding: Finding) -> str:
        """The operators and chips that a finding touches."""
        entries = [self.entries[member] for member in finding.members]
        operators, columns = {entry.result["op"] for entry in entries}, {entry.column for entry in entries}
        return f"{listed(sorted(operators))} on {listed([name for name in self.merge.columns if name in columns])}"

    def _baseline_notes(self) -> list[str]:
        if self.baseline is None or self.diff is None:
            return []
        new = counted(len(self.diff.new_failures), "new failure")
        count = f"Against the baseline: {new}, {self.diff.still_failing:,} known."
        return [count, *self.merge.changes_since(self.baseline)]
