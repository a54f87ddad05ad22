"""A history as a page, as JSON for programs, and as text for a terminal."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from math import floor
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import asdict

from ropereport.formats import charts
from ropereport.formats.templates import render, stylesheet
from ropereport.history.folder import PAGE_FILE, STYLE_FILE, SUMMARY_FILE, save_state
from ropereport.history.nights import FORMAT, ChipNight, History, Trend
from ropereport.storage.files import write_atomically
from ropereport.text import counted, one_line

STATES = ("new", "standing", "flaky", "fixed")  # in the order in which they are shown
MAX_NIGHTS = 31  # that the page draws, the latest
MAX_TRENDS = 100  # on the page
MAX_LINES = 20  # in a terminal


class ChipCharts(NamedTuple):
    name: str
    nights: list[ChipNight | None]
    pass_rate: charts.Chart
    kernel_time: charts.Chart
    slow: list[int]  # the nights of its slowdowns


def write_history(history: History, out: Path) -> None:
    save_state(history, out)
    write_atomically(out / SUMMARY_FILE, [json.dumps(_summary(history), indent=2), "\n"])
    write_atomically(out / PAGE_FILE, _page(history))
    write_atomically(out / STYLE_FILE, stylesheet())


def history_text(history: History) -> str:
    lines = []
    for title, trends in (("Findings", history.findings), ("Slowdowns", history.slowdowns)):
        if not trends:
            continue
        lines.append(title)
        for trend in _in_order(trends)[:MAX_LINES]:
            lines.append(f"  {trend.state}: {trend.title}")
            lines.append("    " + "; ".join(f"{name}: {text}" for name, text in _builds(history, trend).items()))
        if len(trends) > MAX_LINES:
            lines.append(f"  ... and {len(trends) - MAX_LINES:,} more in {SUMMARY_FILE}")
        lines.append("")
    latest = history.nights[-1]
    lines.append(f"{latest.verdict}: {latest.counts}.")
    lines.append(f"  Latest of {counted(len(history.nights), 'night')}: {latest.label}")
    lines += [f"  {name}: {text}" for name, text in _tallies(history).items()]
    lines += [f"  {warning}" for warning in latest.warnings]
    return "\n".join(map(one_line, lines))


def _in_order(trends: Sequence[Trend]) -> list[Trend]:
    """By state, and then the most recent first."""
    return sorted(trends, key=lambda trend: (STATES.index(trend.state), -trend.bad_nights[-1], -len(trend.cases)))


def _builds(history: History, trend: Trend) -> dict[str, str]:
    """The builds between which to look for its cause, and for its fix."""
    builds = {
        "Last good": history.label(trend.last_good) or "none known",
        "First bad": history.nights[trend.bad_nights[0]].label,
    }
    if trend.fixed_in is not None:
        builds["Gone since"] = history.nights[trend.fixed_in].label
    elif trend.marks[-1].says == "nothing":
        builds["Not fully tested since"] = history.nights[trend.bad_nights[-1]].label
    elif trend.marks[-1].says == "waived":
        builds["Now"] = "waived"
    return builds


def _tallies(history: History) -> dict[str, str]:
    def tally(trends: Sequence[Trend]) -> str:
        states = [trend.state for trend in trends]
        return ", ".join(f"{states.count(state):,} {state}" for state in STATES if state in states) or "none"

    return {
        "Findings": tally(history.findings),
        "Slowdowns": tally(history.slowdowns) if history.times else "not timed",
    }


def _summary(history: History) -> dict[str, object]:
    def described(trend: Trend) -> dict[str, object]:
        return {
            "title": trend.title,
            "state": trend.state,
            "first": history.label(trend.bad_nights[0]),
            "last": history.label(trend.bad_nights[-1]),
            "last_good": history.label(trend.last_good),
            "fixed_in": history.label(trend.fixed_in),
            "chips": sorted(trend.chips),
            "example": trend.example,
            "nights": [None if mark.says == "nothing" else mark.cases for mark in trend.marks],
        }

    nights = [
        {
            "label": night.label,
            "started": night.started,
            "verdict": night.verdict,
            "status": night.status,
            "chips": {name: asdict(chip) for name, chip in night.chips.items()},
        }
        for night in history.nights
    ]
    return {
        "format": FORMAT,
        "nights": nights,
        "findings": [described(trend) for trend in _in_order(history.findings)],
        "slowdowns": [described(trend) for trend in _in_order(history.slowdowns)],
    }


def _page(history: History) -> Iterator[str]:
    start = max(0, len(history.nights) - MAX_NIGHTS)
    columns = dict.fromkeys(column for night in history.nights[start:] for column in night.chips)
    return render(
        "history.html",
        history=history,
        start=start,
        nights=history.nights[start:],
        latest=history.nights[-1],
        tallies=_tallies(history),
        findings=_in_order(history.findings),
        slowdowns=_in_order(history.slowdowns),
        builds=lambda trend: _builds(history, trend),
        chips=[_chip_charts(history, start, column) for column in columns],
        plot=charts,
        limit=MAX_TRENDS,
    )


def _chip_charts(history: History, start: int, column: str) -> ChipCharts:
    nights = [night.chips.get(column) for night in history.nights[start:]]
    rates = [100 * chip.passed / chip.judged if chip and chip.judged else None for chip in nights]
    times = [chip.relative_time if chip else None for chip in nights]
    lowest_rate = floor(min([99, *(rate for rate in rates if rate is not None)]))
    slow = {night - start for trend in history.slowdowns if column in trend.chips for night in trend.bad_nights}
    shown = sorted(night for night in slow if night >= 0)
    return ChipCharts(column, nights, charts.chart(rates, lowest_rate, 100), charts.chart(times, 0.8, 1.2), shown)
