"""What a reader should know beside the verdict: reasons for errors and skips, waivers, precision and kernel time."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

from ropereport.analysis.merge import Entry, Merge
from ropereport.records import Timing
from ropereport.text import counted, listed

Key = TypeVar("Key", bound=Hashable)
_NUMBER = re.compile(r"\d[\d,.]*")


def grouped(entries: Iterable[Entry], key: Callable[[Entry], Key]) -> list[list[Entry]]:
    """The entries that share a key, the largest group first."""
    groups: dict[Key, list[Entry]] = defaultdict(list)
    for entry in entries:
        groups[key(entry)].append(entry)
    return sorted(groups.values(), key=len, reverse=True)


def by_reason(merge: Merge, outcome: str) -> list[list[Entry]]:
    """Results with this outcome, grouped by the first line of their message, whatever numbers it holds."""
    entries = (entry for entry in merge.entries.values() if entry.result["outcome"] == outcome)
    return grouped(entries, lambda entry: _NUMBER.sub("", entry.result["message"].partition("\n")[0]))


def by_waiver(merge: Merge) -> list[list[Entry]]:
    entries = (entry for entry in merge.entries.values() if "waiver" in entry.result)
    return grouped(entries, lambda entry: tuple(entry.result["waiver"].values()))


def by_undocumented_code(merge: Merge) -> list[list[Entry]]:
    entries = (entry for entry in merge.entries.values() if entry.result.get("undocumented"))
    return grouped(entries, lambda entry: (entry.result["op"], entry.result["status"]))


def worst_shares(merge: Merge) -> dict[str, dict[str, float]]:
    """The worst error of the passing cases as a share of the bound, by dtype and column."""
    worst: dict[str, dict[str, float]] = defaultdict(dict)
    for result, column, _ in merge.entries.values():
        if "share" in result and result["outcome"] == "pass":
            row = worst[str(result["traits"].get("dtype"))]
            row[column] = max(row.get(column, 0.0), result["share"])
    return dict(sorted(worst.items()))


def gigabytes_per_second(timing: Timing) -> float:
    return timing["bytes"] / timing["us"] / 1000 if timing["us"] > 0 else 0.0


def notes(merge: Merge) -> Iterator[str]:
    results = [entry.result for entry in merge.entries.values()]
    if stock := Counter(entry.result["stock"] for entry in merge.failing if "stock" in entry.result):
        options = " ".join(f"--waivers {name}" for name in sorted(stock))
        yield (
            f"Known deviations of stock CANN explain {stock.total():,} of {counted(len(merge.failing), 'failure')}. "
            f"To waive them, pass {options}."
        )
    for name, count in Counter(result["waiver"]["set"] for result in results if "waiver" in result).items():
        yield f"{counted(count, 'failure')} waived by {name}."
    for waiver in _unused_waivers(merge):
        yield f"A waiver matched no failure: {waiver}"
    if outside := sum(result.get("outside_bound", False) for result in results):
        yield f"The default bound would fail {counted(outside, 'case')} that this tolerance passes."
    if codes := Counter(str(result["status"]) for result in results if result.get("undocumented")):
        yield (
            f"{counted(codes.total(), 'right refusal')} used an undocumented status code ({listed(sorted(codes))}); "
            "--strict-codes fails those."
        )
    for check, count in Counter(check for result in results for check in result.get("unchecked", ())).items():
        yield f"Not checked in {counted(count, 'case')}: {check}."
    timed = (entry for entry in merge.entries.values() if "timing" in entry.result)
    yield from map(_kernel_time, grouped(timed, lambda entry: entry.column))


def _unused_waivers(merge: Merge) -> list[str]:
    """A waiver that one shard did not need may serve another, so it must be unused in every run of those chips."""
    unused: dict[str, list[str]] = {}
    for run in merge.runs:
        chips, own = str(run.info["columns"]), run.info["unused_waivers"]
        unused[chips] = [waiver for waiver in unused.get(chips, own) if waiver in own]
    return list(dict.fromkeys(waiver for waivers in unused.values() for waiver in waivers))


def _kernel_time(entries: Sequence[Entry]) -> str:
    timings = [entry.result["timing"] for entry in entries]
    times = sorted(timing["us"] for timing in timings)
    median = times[len(times) // 2]
    return (
        f"Kernel time on {entries[0].column}, {counted(len(entries), 'case')}: median {median:,.1f} us, "
        f"longest {times[-1]:,.1f} us, best {max(map(gigabytes_per_second, timings)):,.1f} GB/s."
    )
