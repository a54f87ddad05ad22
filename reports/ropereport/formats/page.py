"""report.html: one offline file. All but the search for cases is plain HTML, which needs no script and prints."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple
from urllib.parse import urlencode

from ropereport.analysis import facts, notes
from ropereport.analysis.chip_matrix import RowPath, overview, paths_of, rule_rows
from ropereport.analysis.diff import REGRESSIONS
from ropereport.analysis.placed_result import PlacedResult
from ropereport.analysis.summary import ShownFinding, Summary
from ropereport.formats.case_data import case_data
from ropereport.formats.templates import render
from ropereport.text import listed, visible

MAX_ROWS = 100  # of findings, and of each list of reasons; the search finds every case
MAX_LISTED_CASES = 3000  # of all findings together
_MAX_WARNINGS = 4
_MAX_COLUMNS = 5  # chips side by side, which is what a sheet of A4 holds


class Remark(NamedTuple):
    """A group of cases, with what they have in common."""

    entries: list[PlacedResult]
    text: str
    link: str = ""

    @property
    def on_web(self) -> bool:
        return self.link.lower().startswith(("http://", "https://"))

    @property
    def columns(self) -> str:
        return notes.columns_of(self.entries)


def page(summary: Summary) -> Iterator[str]:
    merge = summary.merge
    warnings, later_warnings = _warnings(summary)
    return render(
        "report.html",
        summary=summary,
        verdict=summary.verdict,
        columns=list(merge.columns),
        headings=[merge.heading(column) for column in merge.columns],
        bands=_bands(len(merge.columns)),
        overview=overview(summary.rows),
        by_dtype=[row for row in summary.rows if len(row.path) <= 2],
        hardware={run.info["target"]["hardware"] for run in merge.runs},
        baseline_facts=facts.main_facts(summary.diff.before) if summary.diff else {},
        regressions=REGRESSIONS,
        operators=notes.grouped(summary.rows, lambda row: row.path[0]),
        rules=rule_rows(merge, summary.categories),
        worst_errors=notes.worst_errors(merge),
        errors=[Remark(group, group[0].result.message) for group in summary.errors],
        skips=[Remark(group, group[0].result.message) for group in summary.skips],
        waivers=[
            Remark(group, f"{note['set']}: {note['reason']}", note["link"]) for note, group in notes.by_waiver(merge)
        ],
        codes=[_undocumented_code(group) for group in notes.by_undocumented_code(merge)],
        files=facts.hashed_files(merge),
        runs=[(facts.run_title(run, merge), facts.run_facts(run)) for run in merge.runs],
        first_findings=_first_findings(summary),
        failing_cases=lambda finding: _failing_cases(summary, finding),
        warnings=warnings,
        later_warnings=later_warnings,
        query=_query,
        limit=MAX_ROWS,
        data=case_data(summary),
    )


def _bands(count: int) -> list[range]:
    """The places of the columns, in equal groups that each fit the page."""
    if count == 0:
        return []
    tables = ceil(count / _MAX_COLUMNS)
    width = ceil(count / tables)
    return [range(start, min(start + width, count)) for start in range(0, count, width)]


def _query(names: Sequence[str], path: RowPath, column: str) -> str:
    """The filters that show the cases of one cell."""
    return urlencode({"column": visible(column), **dict(zip(names, map(visible, path), strict=False))})


def _first_findings(summary: Summary) -> dict[tuple[RowPath, str], int]:
    """For each failing cell, the number of its first finding. Without scripts, that is where the cell leads."""
    numbers: dict[tuple[RowPath, str], int] = {}
    for number, finding in enumerate(summary.findings[:MAX_ROWS], 1):
        for category in {summary.categories.codes[member] for member in finding.members}:
            example = summary.categories.examples[category]
            for path in paths_of(example.result):
                numbers.setdefault((path, example.column), number)
    return numbers


def _failing_cases(summary: Summary, finding: ShownFinding) -> tuple[dict[str, list[str]], int]:
    """The ids that fail on each set of chips, and how many more there are than the page has room for."""
    columns: dict[str, list[str]] = defaultdict(list)
    for member in finding.members:
        entry = summary.entries[member]
        columns[entry.result.id].append(entry.column)
    room = MAX_LISTED_CASES // min(len(summary.findings), MAX_ROWS)
    ids: dict[str, list[str]] = defaultdict(list)
    for case in list(columns)[:room]:
        ids[listed(columns[case], limit=20)].append(case)
    return ids, max(0, len(columns) - room)


def _warnings(summary: Summary) -> tuple[list[str], list[str]]:
    """Those for the header, and those that it has no room for. A target's caveats always stand beside the verdict."""
    caveats = {caveat for run in summary.merge.runs for caveat in run.info["target"]["caveats"]}
    later = [warning for warning in summary.verdict.warnings if warning not in caveats][_MAX_WARNINGS:]
    return [warning for warning in summary.verdict.warnings if warning not in later], later


def _undocumented_code(group: list[PlacedResult]) -> Remark:
    result = group[0].result
    if not result.status:
        return Remark(group, f"{result.op} gave one for an earlier call of a sequence")
    rules = sorted({rule for entry in group for rule in entry.result.rules})
    return Remark(group, f"{result.op} gave {result.status} for {listed(rules, limit=30)}")
