"""junit.xml: a test suite for each column of the matrix. What is missing from the runs shows as errors."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from ropereport.analysis.merge import Entry
from ropereport.analysis.notes import grouped
from ropereport.analysis.summary import Summary
from ropereport.formats.templates import render
from ropereport.text import first_line

_ELEMENTS = {
    "fail": "failure",
    "crash": "failure",
    "timeout": "failure",
    "error": "error",
    "skip": "skipped",
    "waived": "skipped",
}


def junit(summary: Summary) -> Iterator[str]:
    suites = sorted(grouped(summary.entries, lambda entry: entry.column), key=lambda entries: entries[0].column)

    def message(entry: Entry) -> str:
        waiver, novelty = entry.result.waiver, summary.novelty(entry)
        text = "waived by {set}: {reason} {link}".format_map(waiver) if waiver else first_line(entry.result.message)
        return f"[{novelty}] {text}" if novelty else text

    return render("junit.xml", summary=summary, suites=suites, elements=_ELEMENTS, counts=_counts, message=message)


def _counts(entries: Sequence[Entry], gaps: int = 0) -> dict[str, int]:
    found = Counter([_ELEMENTS.get(entry.result.outcome) for entry in entries])
    return {
        "tests": len(entries) + gaps,
        "failures": found["failure"],
        "errors": found["error"] + gaps,
        "skipped": found["skipped"],
    }
