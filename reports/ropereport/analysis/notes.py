"""What a reader should know beside the verdict: reasons for errors and skips, waivers, precision and kernel time."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

from ropereport.analysis.merge import Merge
from ropereport.analysis.placed_result import PlacedResult
from ropereport.model.records import Timing, WaiverNote
from ropereport.text import counted, first_line, listed

Item = TypeVar("Item")
_NUMBER = re.compile(r"\d[\d,.]*")


def grouped(items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[list[Item]]:
    """The items that share a key, the largest group first."""
    groups: dict[Hashable, list[Item]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return sorted(groups.values(), key=len, reverse=True)


def columns_of(entries: Iterable[PlacedResult]) -> str:
    return listed(list(dict.fromkeys(entry.column for entry in entries)))


def by_reason(merge: Merge, outcome: str) -> list[list[PlacedResult]]:
    """Results with this outcome, grouped by the first line of their message, whatever numbers it holds."""
    entries = [entry for entry in merge.notable if entry.result.outcome == outcome]
    return grouped(entries, lambda entry: _NUMBER.sub("", first_line(entry.result.message)))


def by_waiver(merge: Merge) -> list[tuple[WaiverNote, list[PlacedResult]]]:
    waived = [(entry.result.waiver, entry) for entry in merge.notable if entry.result.waiver]
    groups = grouped(waived, lambda pair: tuple(pair[0].values()))
    return [(group[0][0], [entry for _, entry in group]) for group in groups]


def by_undocumented_code(merge: Merge) -> list[list[PlacedResult]]:
    """The status of a sequence is that of its last call, so 0 stands for the code of an earlier one."""
    entries = [entry for entry in merge.notable if entry.result.undocumented]
    return grouped(entries, lambda entry: (entry.result.op, entry.result.status))


def worst_errors(merge: Merge) -> dict[str, dict[str, float]]:
    """The worst error of the passing cases as a share of the bound, by dtype and column, where one was computed."""
    worst: dict[str, dict[str, float]] = defaultdict(dict)
    for entry in merge.listing:
        result = entry.result
        if result.share and result.outcome == "pass":
            row = worst[str(result.traits.get("dtype"))]
            if result.share > row.get(entry.column, 0.0):
                row[entry.column] = result.share
    return dict(sorted(worst.items()))


def gigabytes_per_second(timing: Timing) -> float:
    return timing["bytes"] / timing["us"] / 1000 if timing["us"] > 0 else 0.0


def untested(merge: Merge) -> Iterator[str]:
    """What a pass does not cover, although it rules out no verdict."""
    absent = {column: tuple(sorted(merge.absent(column))) for column in merge.columns if merge.absent(column)}
    for columns in grouped(absent, absent.get):
        operators = listed(absent[columns[0]], limit=20)
        yield f"Not tested on {listed(columns)}, because the target does not have them: {operators}."
    subsets = [run.settings.selection.subset for run in merge.runs]
    if any(subset and subset.covered < subset.total for subset in subsets):
        yield "Not tested: the calls that --supports does not claim."
    checks = Counter([check for entry in merge.notable for check in entry.result.unchecked])
    for check, count in checks.items():
        yield f"Not checked in {counted(count, 'case')}: {check}."


def notes(merge: Merge) -> Iterator[str]:
    yield from _waiver_notes(merge)
    outside = len([entry for entry in merge.notable if entry.result.outside_bound])
    if outside:
        yield f"The default bound would fail {counted(outside, 'case')} that this tolerance passes."
    extreme = len([entry for entry in merge.notable if entry.result.by_bound])
    if extreme:
        yield (
            f"The default bound passed {counted(extreme, 'case')} on extreme data, "
            "for which this tolerance is not meant."
        )
    statuses = [entry.result.status for entry in merge.notable if entry.result.undocumented]
    if statuses:
        sentence = f"{counted(len(statuses), 'right refusal')} used an undocumented status code"
        codes = sorted({status for status in statuses if status})
        if codes:
            sentence += f" ({listed(codes)})"
        yield f"{sentence}; --strict-codes fails those."
    yield from _kernel_times(merge)


def _waiver_notes(merge: Merge) -> Iterator[str]:
    stock = Counter(entry.result.stock for entry in merge.failing if entry.result.stock)
    if stock:
        options = " ".join(f"--waivers {name}" for name in sorted(stock))
        yield (
            f"Known deviations of stock CANN explain {stock.total():,} of {counted(len(merge.failing), 'failure')}. "
            f"To waive them, pass {options}."
        )
    sets = Counter([entry.result.waiver["set"] for entry in merge.notable if entry.result.waiver])
    for name, count in sets.items():
        yield f"{counted(count, 'failure')} waived by {name}."
    expired = dict.fromkeys(waiver for run in merge.runs for waiver in run.info.get("expired_waivers", ()))
    yield from _each("A waiver has expired, and excuses nothing", list(expired))
    yield from _each("A waiver matched no failure", _unused_waivers(merge))


def _each(remark: str, waivers: list[str], limit: int = 20) -> Iterator[str]:
    for waiver in waivers[:limit]:
        yield f"{remark}: {waiver}"
    if len(waivers) > limit:
        yield f"The same holds for {counted(len(waivers) - limit, 'more waiver')}, which run.json lists."


def _unused_waivers(merge: Merge) -> list[str]:
    """A waiver that one shard did not need may serve another, so it must be unused in every run of those chips."""
    unused: dict[str, list[str]] = {}
    for run in merge.runs:
        chips = str(run.info["columns"])
        so_far = unused.get(chips, run.info["unused_waivers"])
        in_this_run = set(run.info["unused_waivers"])
        unused[chips] = [waiver for waiver in so_far if waiver in in_this_run]
    return list(dict.fromkeys(waiver for waivers in unused.values() for waiver in waivers))


def _kernel_times(merge: Merge) -> Iterator[str]:
    by_column: dict[str, list[Timing]] = defaultdict(list)
    for entry in merge.listing:
        if entry.result.timing:
            by_column[entry.column].append(entry.result.timing)
    for column, contributions in merge.contributions.items():
        if column not in by_column and any(part.run.settings.judging.kernel_time for part in contributions):
            yield f"--kernel-time was given, but the target gave no kernel time on {column}."
    for column, timings in by_column.items():
        times = sorted(timing["us"] for timing in timings)
        yield (
            f"Kernel time on {column}, {counted(len(times), 'case')}: median {times[len(times) // 2]:,.1f} us, "
            f"longest {times[-1]:,.1f} us, best {max(map(gigabytes_per_second, timings)):,.1f} GB/s."
        )
