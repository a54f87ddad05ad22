"""matrix.md: the verdict, findings and matrix, for a pull request or a CI job's summary page."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ropereport.analysis.chip_matrix import Row
from ropereport.analysis.placed_result import PlacedResult
from ropereport.analysis.summary import Summary
from ropereport.text import counted, first_line, one_line, visible

MAX_FINDINGS = 20
MAX_REASONS = 20
# Markup anywhere, what would become a link or a mention, and what starts a list or a rule at the start of a line.
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~#$@]|:(?=//)|(?<=www)\.|^[-+=]")
_LIST_NUMBER = re.compile(r"^\d+(?=[.)])")


def markdown(summary: Summary) -> Iterator[str]:
    verdict = summary.verdict
    yield f"# ropecheck: {verdict.title}\n\n**{verdict.headline}**\n\n"
    yield _items([f"{name}: {text}" for name, text in verdict.facts.items()])
    for warning in verdict.warnings:
        yield f"> {_text(warning)}\n\n"
    yield _section("Errors", _reasons(summary.errors))
    if summary.diff:
        yield _section("Against the baseline", summary.diff.outline())
    yield from _findings(summary)
    yield "## Matrix\n\n"
    with_cases = {row.path[0] for row in summary.rows if len(row.path) == 2}
    by_dtype = [row for row in summary.rows if len(row.path) == 2 or row.path[0] not in with_cases]
    yield from _table(summary, ["Operator", "dtype"], by_dtype)
    yield _section("Skips", _reasons(summary.skips))
    yield _section("Notes", summary.untested + summary.notes)
    yield "## By layout and mode\n\n"
    leaves = [row for row in summary.rows if len(row.path) > 2]
    yield from _table(summary, ["Operator", "dtype", "Layout", "Mode"], leaves)


def _text(text: str) -> str:
    return _LIST_NUMBER.sub(r"\g<0>\\", _MARKUP.sub(r"\\\g<0>", one_line(text).strip()))


def _code(text: str) -> str:
    """An indented block, which nothing inside it can close."""
    return "".join(f"    {line}\n" for line in visible(text).split("\n")) + "\n"


def _items(items: Sequence[str]) -> str:
    return "".join(f"- {_text(item)}\n" for item in items) + "\n"


def _section(title: str, items: Sequence[str]) -> str:
    return f"## {title}\n\n{_items(items)}" if items else ""


def _reasons(groups: Sequence[Sequence[PlacedResult]]) -> list[str]:
    reasons = [f"{counted(len(group), 'case')}: {first_line(group[0].result.message)}" for group in groups]
    if len(reasons) > MAX_REASONS:
        reasons[MAX_REASONS:] = [f"And {len(reasons) - MAX_REASONS:,} more in report.html."]
    return reasons


def _findings(summary: Summary) -> Iterator[str]:
    if summary.findings:
        yield "## Findings\n\n"
    for number, finding in enumerate(summary.findings[:MAX_FINDINGS], 1):
        example = summary.entries[finding.example]
        yield f"### {number}. {_text(finding.heading)}\n\n"
        yield f"{_text(finding.text)}. In {_text(finding.reach)}. For example:\n\n"
        yield _code(f"{example.result.call}\n{example.result.message}\n\n{example.rerun}")
    if len(summary.findings) > MAX_FINDINGS:
        yield f"And {len(summary.findings) - MAX_FINDINGS:,} more in report.html.\n\n"


def _table(summary: Summary, headings: list[str], rows: Sequence[Row]) -> Iterator[str]:
    columns = [summary.merge.heading(column) for column in summary.merge.columns]
    yield _table_line([_text(heading) for heading in headings + columns])
    yield _table_line(["---"] * len(headings + columns))
    for path, cells in rows:
        labels = [_text(name) for name in path] + [""] * (len(headings) - len(path))
        texts = [f"**{cell.text}**" if cell.state in ("fail", "error") else cell.text for cell in cells]
        yield _table_line(labels + texts)
    yield "\n"


def _table_line(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |\n"
