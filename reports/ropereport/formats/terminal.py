"""The summary in a terminal or a CI log: findings, errors and skips, the matrix, notes, and last the verdict."""

from __future__ import annotations

import shlex
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import TextIO

from ropereport.analysis.matrix import LEGEND
from ropereport.analysis.merge import Entry
from ropereport.analysis.summary import Summary
from ropereport.records import column_name
from ropereport.store import Run, collector_paused
from ropereport.text import counted, one_line, visible

MAX_FINDINGS = 10
MAX_REASONS = 5
MAX_MESSAGE_LINES = 12

Line = list[tuple[str, str]]  # pieces of text, each with a rich style
_CELL_STYLES = {"fail": "bold red", "error": "bold yellow", "computed": "green", "waived": "yellow"}
_VERDICT_STYLES = {0: "bold green", 1: "bold red", 3: "bold yellow"}


def print_summary(
    runs: Sequence[Run], baseline: Run | None = None, file: TextIO | None = None, *, lone_shard: bool = False
) -> None:
    with collector_paused():
        show(Summary(runs, baseline, lone_shard), file)


def show(summary: Summary, file: TextIO | None = None) -> None:
    file = file or sys.stdout
    width = min(shutil.get_terminal_size().columns, 120) if file.isatty() else 80
    lines = _Page(summary, max(width, 40), file.isatty()).lines()
    if not file.isatty():
        file.writelines("".join(text for text, _ in line).rstrip() + "\n" for line in lines)
        return
    from rich.console import Console
    from rich.text import Text

    console = Console(file=file, soft_wrap=True)
    for line in lines:
        console.print(Text.assemble(*line))


class _Page:
    def __init__(self, summary: Summary, width: int, on_terminal: bool) -> None:
        self.summary, self.width, self.on_terminal = summary, width, on_terminal

    def lines(self) -> Iterator[Line]:
        summary = self.summary
        sections = {
            "Findings": self._findings(),
            "Errors (the harness or the machine, not the kernel)": self._reasons(summary.errors, rerun=True),
            "Skips": self._reasons(summary.skips, rerun=False),
            "Matrix": self._matrix(),
            "Notes": (line for note in summary.notes for line in self._wrap(note, "  - ")),
        }
        for title, section in sections.items():
            if body := list(section):
                yield from [[(title, "bold underline")], *body, *([[]] if body[-1] else [])]
        verdict = summary.verdict
        if self.on_terminal:
            yield from self._wrap(verdict.headline, style=_VERDICT_STYLES[verdict.status])
            yield from self._wrap(" ".join([verdict.scope, *verdict.warnings]))
        else:
            yield [(one_line(verdict.line), "")]  # one line, so that `tail -1` keeps the caveats

    def _wrap(self, text: str, lead: str = "", style: str = "") -> Iterator[Line]:
        wrapper = textwrap.TextWrapper(
            self.width, lead, " " * len(lead), break_long_words=False, break_on_hyphens=False
        )
        return ([(line, style)] for line in wrapper.wrap(one_line(text)))

    def _message(self, message: str) -> Iterator[Line]:
        lines = [line for text in visible(message).split("\n") for line in self._wrap(text, " " * 6)]
        if len(lines) > MAX_MESSAGE_LINES:  # a traceback's point is at its end
            half = MAX_MESSAGE_LINES // 2
            lines[half:-half] = [[("      ... (the whole message is in report.html)", "dim")]]
        return iter(lines)

    def _findings(self) -> Iterator[Line]:
        summary = self.summary
        for number, finding in enumerate(summary.findings[:MAX_FINDINGS], 1):
            example = summary.entries[summary.example(finding)]
            yield from self._wrap(summary.heading(finding), f"{number:2}. ", "bold red")
            yield from self._wrap(finding.text, "    ", "bold")
            yield from self._wrap(summary.reach(finding), "    ")
            yield from self._wrap(f"For example {example.result['id']}: {example.result['call']}", "    ")
            yield from self._message(example.result["message"])
            yield from [_command(example), []]
        if rest := summary.findings[MAX_FINDINGS:]:
            cases = counted(sum(len(finding.members) for finding in rest), "case")
            yield from self._wrap(f"... and {counted(len(rest), 'more finding')} ({cases}) in report.html.", "    ")
        for finding in summary.findings[:1]:
            result, _, run = summary.entries[summary.example(finding)]
            words = ["ropecheck", "repro", str(run.folder), result["id"], "--chip", column_name(result), "--out", "bug"]
            yield from [
                [("    To shrink the first into a bug report:", "")],
                [(f"    {one_line(shlex.join(words))}", "cyan")],
            ]

    def _reasons(self, groups: list[list[Entry]], rerun: bool) -> Iterator[Line]:
        for group in groups[:MAX_REASONS]:
            yield from self._wrap(f"{counted(len(group), 'case')}, such as {group[0].result['id']}:", "  - ")
            yield from self._message(group[0].result["message"])
            yield from [_command(group[0])] if rerun else []
        if len(groups) > MAX_REASONS:
            yield from self._wrap(
                f"... and {counted(len(groups) - MAX_REASONS, 'more reason')} in report.html.", "    "
            )

    def _matrix(self) -> Iterator[Line]:
        """Operators and dtypes by chip, in as many tables as the width needs."""
        rows = [row for row in self.summary.rows if len(row.path) <= 2]
        if not rows:
            return
        labels = [f"  {one_line(row.path[-1])}" for row in rows]
        indent = max((len(label) for label, row in zip(labels, rows, strict=True) if row.path[1:]), default=2) + 2
        names = [one_line(name) for name in self.summary.merge.columns]
        shown = [row for row in rows if row.path[1:]]
        widths = [max(len(name), 3, *(len(row.cells[at].text) for row in shown)) + 2 for at, name in enumerate(names)]
        for table in _fitting(widths, self.width + 2 - indent):
            yield [(" " * indent, ""), *((names[at].ljust(widths[at]), "bold") for at in table)]
            for label, row in zip(labels, rows, strict=True):
                if not row.path[1:]:
                    yield [(label.strip(), "bold")]
                    if any(other.path[0] == row.path[0] for other in shown):
                        continue
                    label = ""  # an operator without cases still shows where it is n/a
                cells = [(row.cells[at], widths[at]) for at in table]
                pieces = [(cell.text.ljust(width), _CELL_STYLES.get(cell.state, "dim")) for cell, width in cells]
                yield [(label.ljust(indent), ""), *pieces]
        yield from self._wrap(LEGEND, "  ", "dim")


def _command(entry: Entry) -> Line:
    return [(f"    {one_line(entry.rerun)}", "cyan")]


def _fitting(widths: Iterable[int], room: int) -> list[list[int]]:
    """Split columns into consecutive groups that each fit the room."""
    tables: list[list[int]] = []
    left = 0
    for column, width in enumerate(widths):
        if width > left:
            tables.append([])
            left = room
        tables[-1].append(column)
        left -= width
    return tables
