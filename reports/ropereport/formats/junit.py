"""junit.xml: a test suite for each column of the matrix. What is missing from the runs shows as errors."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import escape

from ropereport.analysis.merge import Entry
from ropereport.analysis.notes import grouped
from ropereport.analysis.summary import Summary
from ropereport.text import one_line, visible

_ELEMENTS = {"fail": "failure", "crash": "failure", "timeout": "failure", "error": "error"}
_ELEMENTS |= {"skip": "skipped", "waived": "skipped"}


def junit(summary: Summary) -> Iterator[str]:
    gaps = summary.merge.gaps
    yield '<?xml version="1.0" encoding="utf-8"?>\n'
    yield f'<testsuites name="ropecheck" {_counts(summary.entries, len(gaps))}>\n'
    for entries in sorted(grouped(summary.entries, lambda entry: entry.column), key=lambda group: group[0].column):
        yield f"<testsuite name={_quoted(entries[0].column)} {_counts(entries)}>\n{_properties(summary)}"
        yield from (_case(summary, entry) for entry in entries)
        yield "</testsuite>\n"
    if gaps:
        yield f'<testsuite name="completeness" {_counts([], len(gaps))}>\n{_properties(summary)}'
        for gap in map(_quoted, gaps):
            yield f'<testcase classname="completeness" name={gap}><error message={gap}/></testcase>\n'
        yield "</testsuite>\n"
    yield "</testsuites>\n"


@lru_cache(maxsize=1 << 16)
def _quoted(text: str) -> str:
    return f'"{escape(one_line(text))}"'


def _counts(entries: Sequence[Entry], gaps: int = 0) -> str:
    counts = Counter(_ELEMENTS.get(entry.result["outcome"]) for entry in entries)
    return (
        f'tests="{len(entries) + gaps}" failures="{counts["failure"]}" '
        f'errors="{counts["error"] + gaps}" skipped="{counts["skipped"]}"'
    )


def _properties(summary: Summary) -> str:
    pairs = [("verdict", summary.verdict.line), *(("note", note) for note in summary.notes)]
    properties = "".join(f'<property name="{name}" value={_quoted(value)}/>' for name, value in pairs)
    return f"<properties>{properties}</properties>\n"


def _case(summary: Summary, entry: Entry) -> str:
    result = entry.result
    start = f"<testcase classname={_quoted(entry.column + '.' + result['op'])} name={_quoted(result['id'])}"
    if result["outcome"] == "pass":
        if result["status"] == 0:
            return f"{start}/>\n"
        return f"{start}><system-out>rightly refused with status {result['status']}</system-out></testcase>\n"
    element, message = _ELEMENTS[result["outcome"]], result["message"].partition("\n")[0]
    if "waiver" in result:
        message = "waived by {set}: {reason} {link}".format_map(result["waiver"])
    if novelty := summary.novelty(entry):
        message = f"[{novelty}] {message}"
    kind = "" if element == "skipped" else f' type="{result["failure"] or result["outcome"]}"'
    body = "" if result["outcome"] == "skip" else f"{result['call']}\n{result['message']}\n{entry.rerun}"
    body = escape(visible(body), quote=False)
    return f"{start}><{element}{kind} message={_quoted(message)}>{body}</{element}></testcase>\n"
