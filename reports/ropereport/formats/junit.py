"""junit.xml: a test suite for each column of the matrix. What is missing from the runs shows as errors."""

from __future__ import annotations

import shlex
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ropereport.analysis.placed_result import PlacedResult
from ropereport.analysis.summary import Summary
from ropereport.formats.templates import render
from ropereport.model.records import Result
from ropereport.text import all_visible, first_line

_ELEMENTS = {
    "fail": "failure",
    "crash": "failure",
    "timeout": "failure",
    "error": "error",
    "skip": "skipped",
    "waived": "skipped",
}
_COUNTED_AS = {"failure": "failures", "error": "errors", "skipped": "skipped"}


class Suite(NamedTuple):
    categories: list[tuple[PlacedResult, list[PlacedResult]]]  # an example of each category, and all its entries
    counts: Counter[str]


def junit(summary: Summary) -> Iterator[str]:
    def message(entry: PlacedResult) -> str:
        waiver, novelty = entry.result.waiver, summary.novelty(entry)
        text = "waived by {set}: {reason} {link}".format_map(waiver) if waiver else first_line(entry.result.message)
        return f"[{novelty}] {text}" if novelty else text

    suites = _suites(summary)
    gap_counts = _counts(tests=len(summary.merge.gaps), errors=len(summary.merge.gaps))
    total = gap_counts.copy()
    for suite in suites.values():
        total.update(suite.counts)
    return render(
        "junit.xml",
        summary=summary,
        suites=suites,
        total=total,
        gap_counts=gap_counts,
        elements=_ELEMENTS,
        message=message,
        body=_body,
        ids=lambda entries: all_visible([entry.result.id for entry in entries]),
    )


def _body(result: Result, rerun_around_id: list[str]) -> str:
    return f"{result.call}\n{result.message}\n{shlex.quote(result.id).join(rerun_around_id)}"


def _counts(tests: int = 0, errors: int = 0) -> Counter[str]:
    return Counter(tests=tests, failures=0, errors=errors, skipped=0)


def _suites(summary: Summary) -> dict[str, Suite]:
    categories = summary.categories
    members: list[list[PlacedResult]] = [[] for _ in categories.examples]
    for entry, category in zip(summary.entries, categories.codes, strict=True):
        members[category].append(entry)
    suites = {column: Suite([], _counts()) for column in sorted({entry.column for entry in categories.examples})}
    for example, entries in zip(categories.examples, members, strict=True):
        suite, outcome = suites[example.column], example.result.outcome
        suite.categories.append((example, entries))
        suite.counts["tests"] += len(entries)
        if outcome != "pass":
            suite.counts[_COUNTED_AS[_ELEMENTS[outcome]]] += len(entries)
    return suites
