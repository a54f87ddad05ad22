"""matrix.md: the verdict, findings and matrix, for a pull request or a CI job's summary page."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from ropereport.analysis.matrix import LEGEND, Row
from ropereport.analysis.summary import Summary
from ropereport.text import counted, one_line, visible

MAX_FINDINGS = 20
MAX_REASONS = 20
# Markup anywhere, what would become a link or a mention, and what starts a list or a rule at the start of a line.
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~#$@]|:(?=//)|(?<=www)\.|^[-+=]")
_LIST_NUMBER = re.compile(r"^\d+(?=[.)])")


def markdown(summary: Summary) -> Iterator[str]:
    verdict = summary.verdict
    yield f"# ropecheck: {verdict.word}\n\n**{verdict.headline}** {_text(verdict.scope)}\n\n"
    yield from (f"> {_text(warning)}\n\n" for warning in verdict.warnings)
    yield from _findings(summary)
    yield "## Matrix\n\n"
    dtypes = {row.path[0] for row in summary.rows if len(row.path) == 2}
    overview = [row for row in summary.rows if len(row.path) == 2 or row.path[0] not in dtypes]
    yield from _table(summary, ["Operator", "dtype"], overview)
    yield f"{LEGEND}\n\n"
    for title, groups in (("Errors", summary.errors), ("Skips", summary.skips)):
        reasons = [f"{counted(len(group), 'case')}: {group[0].result['message']}" for group in groups[:MAX_REASONS]]
        yield from _list(title, [reason.partition("\n")[0] for reason in reasons] + _more(groups, MAX_REASONS))
    yield from _list("Notes", summary.notes)
    yield "## By layout and mode\n\n"
    yield from _table(summary, ["Operator", "dtype", "Layout", "Mode"], (row for row in summary.rows if row.path[2:]))


def _text(text: str) -> str:
    return _LIST_NUMBER.sub(r"\g<0>\\", _MARKUP.sub(r"\\\g<0>", one_line(text).strip()))


def _code(text: str) -> str:
    """An indented block, which nothing inside it can close."""
    return "".join(f"    {line}\n" for line in visible(text).split("\n")) + "\n"


def _more(items: Sequence[object], shown: int) -> list[str]:
    return [f"And {len(items) - shown:,} more in report.html."] if len(items) > shown else []


def _findings(summary: Summary) -> Iterator[str]:
    yield "## Findings\n\n" if summary.findings else ""
    for number, finding in enumerate(summary.findings[:MAX_FINDINGS], 1):
        example = summary.entries[summary.example(finding)]
        yield f"### {number}. {_text(summary.heading(finding))}\n\n"
        yield f"{_text(finding.text)}. In {_text(summary.reach(finding))}. For example:\n\n"
        yield _code(f"{example.result['call']}\n{example.result['message']}\n\n{example.rerun}")
    yield from (f"{line}\n\n" for line in _more(summary.findings, MAX_FINDINGS))


def _list(title: str, items: Sequence[str]) -> Iterator[str]:
    if items:
        yield f"## {title}\n\n" + "".join(f"- {_text(item)}\n" for item in items) + "\n"


def _table(summary: Summary, headings: list[str], rows: Iterable[Row]) -> Iterator[str]:
    yield f"| {' | '.join(map(_text, [*headings, *summary.merge.columns]))} |\n"
    yield "|---" * (len(headings) + len(summary.merge.columns)) + "|\n"
    for path, cells in rows:
        labels = [*map(_text, path), *[""] * (len(headings) - len(path))]
        texts = [f"**{cell.text}**" if cell.state in ("fail", "error") else cell.text for cell in cells]
        yield f"| {' | '.join(labels + texts)} |\n"
    yield "\n"
