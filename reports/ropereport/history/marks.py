"""What a night says about a trend. A night that did not test a case says nothing about it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from ropereport.analysis.case_sets import cases_at
from ropereport.analysis.placed_result import PlacedResult
from ropereport.history.nights import Mark, Night, Trend

Numbered = dict[int, PlacedResult]  # by the case's number


def add_mark(trend: Trend, showing: Numbered, cleared: Collection[int]) -> None:
    """Add tonight's mark. `cleared` are the cases that were tested, and do not show it."""
    tested = any(number in cleared for number in trend.cases)
    trend.open = {number for number in trend.open if number not in cleared} | showing.keys()
    trend.cases |= showing.keys()
    trend.chips |= {entry.column for entry in showing.values()}
    if showing:
        all_waived = all(entry.result.outcome == "waived" for entry in showing.values())
        trend.marks.append(Mark("waived" if all_waived else "shows", len(showing)))
    else:
        trend.marks.append(Mark("clear" if tested and not trend.open else "nothing"))


def marks_before(nights: Sequence[Night], cases: Iterable[int]) -> list[Mark]:
    """Those of a trend that has just come."""
    bits = cases_at(sorted(cases))
    return [Mark("clear" if bits & int.from_bytes(night.passed, "little") else "nothing") for night in nights]
