"""Follow each case's kernel time."""

from __future__ import annotations

from collections import defaultdict
from statistics import geometric_mean

from ropereport.analysis.diff import differ_in_time
from ropereport.history.marks import Numbered, add_mark, marks_before
from ropereport.history.nights import History, KernelTime, Mark, Night, Trend
from ropereport.model.records import Timing
from ropereport.text import listed


def follow_kernel_times(history: History, entries: Numbered, night: Night) -> None:
    """A case is slow for as long as it is slower than its best time, and not only on the night that it slows down."""
    timed = {number: entry.result.timing for number, entry in entries.items() if entry.result.timing}
    ratios: dict[str, list[float]] = defaultdict(list)
    slow: Numbered = {}
    for number, timing in timed.items():
        if timing["us"] > 0:
            time = _with_time(history.times, number, timing)
            ratios[entries[number].column].append(time.last / time.first)
            if time.last > time.best and differ_in_time(time.best, time.last, time.best_noise + time.last_noise):
                slow[number] = entries[number]
    for column, values in ratios.items():
        night.chips[column].relative_time = geometric_mean(values)
    showing = []
    for trend in history.slowdowns:  # each takes its own cases out of `slow`
        showing.append({number: slow.pop(number) for number in trend.cases & slow.keys()})
    for column in dict.fromkeys(entry.column for entry in slow.values()):
        cases = {number: entry for number, entry in slow.items() if entry.column == column}
        history.slowdowns.append(_slowdown(history, column, cases))
        showing.append(cases)
    for trend, shown in zip(history.slowdowns, showing, strict=True):
        add_mark(trend, shown, timed)
        if shown:
            worst = max(shown, key=lambda number: history.times[number].last / history.times[number].best)
            time, entry = history.times[worst], shown[worst]
            trend.example = f"{entry.result.id} on {entry.column}: {time.best:,.1f} us -> {time.last:,.1f} us"
            trend.rerun = entry.rerun


def _with_time(times: dict[int, KernelTime], number: int, timing: Timing) -> KernelTime:
    us, noise = timing["us"], timing["noise_us"]
    time = times.get(number)
    if time is None:
        time = times[number] = KernelTime(us, us, noise, us, noise)
    slower_of_two, its_noise = max((us, noise), (time.last, time.last_noise))  # one lucky night sets no record
    if slower_of_two < time.best and differ_in_time(time.best, slower_of_two, time.best_noise + its_noise):
        time.best, time.best_noise = slower_of_two, its_noise
    time.last, time.last_noise = us, noise
    return time


def _slowdown(history: History, column: str, cases: Numbered) -> Trend:
    factor = geometric_mean(history.times[number].last / history.times[number].best for number in cases)
    operators = listed(sorted({entry.result.op for entry in cases.values()}), limit=2)
    marks = marks_before(history.nights, cases)
    for place, night in enumerate(history.nights):
        if column not in night.chips or night.chips[column].relative_time is None:
            marks[place] = Mark("nothing")
    return Trend(title=f"Kernel time is {factor:,.2f} times as long ({operators} on {column})", marks=marks)
