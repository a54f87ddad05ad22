"""The report in a terminal or a CI log: findings, errors, skips, the matrix and notes. The verdict's block is last."""

from __future__ import annotations

import shlex
import sys
import textwrap
from collections.abc import Sequence
from typing import TextIO

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ropereport.analysis.chip_matrix import Row, overview
from ropereport.analysis.placed_result import PlacedResult
from ropereport.analysis.summary import Summary
from ropereport.text import counted, one_line, visible

MAX_FINDINGS = 10
MAX_REASONS = 5
MAX_MESSAGE_LINES = 12
_LOG_WIDTH = 100  # where the output is not a terminal
_MAX_WIDTH = 140
_GAP = 2  # between the columns of the matrix

_CELL_STYLES = {
    "fail": "bold red",
    "error": "bold yellow",
    "computed": "green",
    "waived": "yellow",
    "unfinished": "yellow",
}
_VERDICT_STYLES = {"good": "bold green", "bad": "bold red", "warn": "bold yellow"}


def show(summary: Summary, file: TextIO | None = None) -> None:
    _Printer(summary, file or sys.stdout).print()


class _Printer:
    def __init__(self, summary: Summary, file: TextIO) -> None:
        self.summary = summary
        self.console = Console(file=file, width=None if file.isatty() else _LOG_WIDTH, highlight=False)
        self.width = max(40, min(self.console.width, _MAX_WIDTH))

    def print(self) -> None:
        summary = self.summary
        self._findings()
        self._reasons("Errors (the harness or the machine, not the kernel)", summary.errors, rerun=True)
        self._reasons("Skips", summary.skips, rerun=False)
        self._matrix()
        if summary.diff:
            self._list("Against the baseline", summary.diff.outline())
        self._list("Notes", summary.untested + summary.notes)
        self._line(summary.verdict.headline, _VERDICT_STYLES[summary.verdict.tone])
        for name, text in summary.verdict.facts.items():
            self._line(f"  {name}: {text}")
        for warning in summary.verdict.warnings:
            self._line(f"  {warning}", "yellow")

    def _line(self, text: str = "", style: str = "") -> None:
        """One line however long, so that a command can be copied and a fact can be searched for."""
        self.console.print(Text(one_line(text), style), soft_wrap=True)

    def _wrapped(self, text: str, lead: str) -> list[str]:
        indent = " " * len(lead)
        wrapper = textwrap.TextWrapper(self.width, lead, indent, break_long_words=False, break_on_hyphens=False)
        return wrapper.wrap(one_line(text))

    def _paragraph(self, text: str, lead: str = "    ", style: str = "") -> None:
        for line in self._wrapped(text, lead):
            self._line(line, style)

    def _list(self, title: str, items: Sequence[str]) -> None:
        if items:
            self._line(title, "bold underline")
            for item in items:
                self._paragraph(item, "  - ")
            self._line()

    def _message(self, message: str) -> None:
        lines = [line for text in visible(message).split("\n") for line in self._wrapped(text, " " * 6)]
        if len(lines) > MAX_MESSAGE_LINES:  # a traceback's point is at its end
            half = MAX_MESSAGE_LINES // 2
            lines[half:-half] = ["      ... (the whole message is in report.html)"]
        for line in lines:
            self._line(line)

    def _findings(self) -> None:
        findings = self.summary.findings
        if not findings:
            return
        self._line("Findings", "bold underline")
        for number, finding in enumerate(findings[:MAX_FINDINGS], 1):
            example = self.summary.entries[finding.example]
            self._paragraph(finding.heading, f"{number:2}. ", "bold red")
            self._paragraph(finding.text, style="bold")
            self._paragraph(finding.reach)
            call = "" if example.result.call in finding.text else f" {example.result.call}"
            self._paragraph(f"For example {example.result.id}:{call}")
            self._message(example.result.message)
            self._line(f"    {example.rerun_here}", "cyan")
            self._line()
        rest = findings[MAX_FINDINGS:]
        if rest:
            cases = counted(sum(len(finding.members) for finding in rest), "case")
            self._paragraph(f"... and {counted(len(rest), 'more finding')} ({cases}) in report.html.")
        first = self.summary.entries[findings[0].example]
        words = [
            "ropecheck",
            "repro",
            str(first.run.folder),
            first.result.id,
            "--chip",
            first.result.column,
            "--out",
            "bug",
        ]
        self._line("    To shrink the first into a bug report:")
        self._line(f"    {shlex.join(words)}", "cyan")
        self._line()

    def _reasons(self, title: str, groups: list[list[PlacedResult]], rerun: bool) -> None:
        if not groups:
            return
        self._line(title, "bold underline")
        for group in groups[:MAX_REASONS]:
            self._paragraph(f"{counted(len(group), 'case')}, such as {group[0].result.id}:", "  - ")
            self._message(group[0].result.message)
            if rerun:
                self._line(f"    {group[0].rerun_here}", "cyan")
        if len(groups) > MAX_REASONS:
            self._paragraph(f"... and {counted(len(groups) - MAX_REASONS, 'more reason')} in report.html.")
        self._line()

    def _matrix(self) -> None:
        """Operators and dtypes by chip, in as many tables as the width needs."""
        rows, merge = overview(self.summary.rows), self.summary.merge
        if not rows:
            return
        headings = [one_line(merge.heading(column)) for column in merge.columns]
        widths = [max(len(name), *(len(row.cells[at].text) for row in rows)) for at, name in enumerate(headings)]
        label_width = max(len(_label(row)) for row in rows)
        for places in _fitting(widths, self.width - label_width):
            table = Table(box=None, padding=0)  # versions of rich differ in how they measure padding
            table.add_column(Text("Matrix", "underline"), width=label_width + _GAP)
            for at in places:
                table.add_column(Text(headings[at]), width=widths[at] if at == places[-1] else widths[at] + _GAP)
            table.width = label_width + sum(widths[at] + _GAP for at in places)
            for row in rows:
                cells = [Text(row.cells[at].text, _CELL_STYLES.get(row.cells[at].state, "dim")) for at in places]
                table.add_row(Text(_label(row), "bold" if len(row.path) == 1 else ""), *cells)
            self.console.print(table, crop=False)
            self._line()


def _label(row: Row) -> str:
    return one_line(row.path[0] if len(row.path) == 1 else f"  {row.path[1]}")


def _fitting(widths: Sequence[int], room: int) -> list[list[int]]:
    """Split columns into consecutive groups that each fit the room."""
    tables: list[list[int]] = []
    left = 0
    for column, width in enumerate(widths):
        if width + _GAP > left:
            tables.append([])
            left = room
        tables[-1].append(column)
        left -= width + _GAP
    return tables
