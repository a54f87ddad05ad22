"""Join runs into one result for each case and column, and say what is missing from them or differs between them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ropereport.records import FAILING, Result, RunInfo, column_name, rerun_command
from ropereport.store import Run, single_runs
from ropereport.text import counted, listed

# When runs disagree about a case, the gravest outcome stands, whatever their order.
_GRAVITY = {"skip": 0, "pass": 1, "waived": 2, "error": 3, "fail": 4, "timeout": 5, "crash": 6}

_SETTINGS: dict[str, Callable[[RunInfo], object]] = {
    "seeds": lambda info: info["seed"],
    "tolerances": lambda info: info["tolerance"],
    "rules for status codes": lambda info: "strict" if info["strict_codes"] else "lenient",
    "targets": lambda info: info["target"]["name"],
}


class Entry(NamedTuple):
    """A result, with its column of the matrix and the run that it came from."""

    result: Result
    column: str
    run: Run

    @property
    def rerun(self) -> str:
        return rerun_command(self.run.info, self.result)


class Merge:
    """One or more runs as a whole. With `lone_shard`, a shard stands for itself and its siblings are not missed."""

    def __init__(self, runs: Iterable[Run], lone_shard: bool = False) -> None:
        self.runs = single_runs(runs)
        self.lone_shard = lone_shard
        self.columns: dict[str, set[str]] = {}  # each with the operators that its chip lacks
        self.entries: dict[tuple[str, str], Entry] = {}  # by column and case id
        self.disputed: dict[tuple[str, str], set[str]] = {}  # the outcomes of cases on which runs disagree
        for run in self.runs:
            self._add(run)
        for key, outcomes in self.disputed.items():
            result = self.entries[key].result.copy()
            result.message += f"\nThe merged runs disagree: {listed(sorted(outcomes))}."
            self.entries[key] = self.entries[key]._replace(result=result)

    def _add(self, run: Run) -> None:
        labels = {name: self._label(name, run) for name in _column_names(run.info)}
        for column in run.info["columns"]:
            self.columns.setdefault(labels[column_name(column)], set()).update(column["lacks"])
        for result in run.results:
            name = result.column
            if name not in labels:
                labels[name] = self._label(name, run)
                self.columns.setdefault(labels[name], set())
            entry, key = Entry(result, labels[name], run), (labels[name], result.id)
            first = self.entries.setdefault(key, entry)
            if first is not entry:
                outcomes = {first.result.outcome, result.outcome} - {"skip"}
                if len(outcomes) > 1:
                    self.disputed.setdefault(key, set()).update(outcomes)
                self.entries[key] = max(first, entry, key=lambda each: _GRAVITY[each.result.outcome])

    def _label(self, name: str, run: Run) -> str:
        """Two targets on one chip are two columns, so that a model's pass never stands for a device's."""
        targets = {other.info["target"]["name"] for other in self.runs if name in _column_names(other.info)}
        return f"{name} ({run.info['target']['name']})" if len(targets) > 1 else name

    @cached_property
    def failing(self) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.result.outcome in FAILING]

    @cached_property
    def gaps(self) -> list[str]:
        """Sentences on what should have been tested and was not. Any of them rules out a pass."""
        gaps = [_unfinished(run) for run in self.runs if not run.complete]
        for family in self._shard_families():
            gaps += [] if self.lone_shard else _missing_shards(family)
            if all(result.outcome == "skip" for run in family for result in run.results):
                gaps.append(f"No case was tested on {_chips(family[0])}.")
        skips = (entry.result for entry in self.entries.values() if entry.result.outcome == "skip")
        if not_run := sum(result.not_run for result in skips):
            gaps.append(f"{counted(not_run, 'case was', 'cases were')} not run after repeated crashes or timeouts.")
        return gaps if self.runs else ["There is no run."]

    def _shard_families(self) -> Iterable[list[Run]]:
        families: dict[object, list[Run]] = defaultdict(list)
        for number, run in enumerate(self.runs):
            info, shard = run.info, run.info["shard"]
            key = (shard[-1], info["cases"], info["target"]["name"], *sorted(_column_names(info))) if shard else number
            families[key].append(run)
        return families.values()

    def settings(self) -> dict[str, list[str]]:
        """The distinct values of each setting that changes what a result means."""
        return {name: sorted({str(read(run.info)) for run in self.runs}) for name, read in _SETTINGS.items()}

    def changes_since(self, old: Merge) -> list[str]:
        before = old.settings()
        return [
            f"The {name} differ: {listed(before[name])} before, {listed(now)} now."
            for name, now in self.settings().items()
            if now != before[name]
        ]

    def differences(self) -> Iterator[str]:
        for name, values in self.settings().items():
            if len(values) > 1:
                yield f"The runs' {name} differ: {listed(values)}."
        if self.disputed:
            cases = listed([f"{case} on {column}" for column, case in self.disputed], limit=2)
            yield f"The runs disagree on {counted(len(self.disputed), 'case')}; the worst outcome stands: {cases}."


def _column_names(info: RunInfo) -> list[str]:
    return [column_name(column) for column in info["columns"]]


def _chips(run: Run) -> str:
    return listed(_column_names(run.info)) or str(run.folder)


def _unfinished(run: Run) -> str:
    why = f" ({run.info['stopped'].rstrip('.')})" if run.info["stopped"] else ""
    return f"The run in {run.folder} is incomplete{why}: {len(run.results):,} of {run.info['planned']:,} results."


def _missing_shards(family: Sequence[Run]) -> list[str]:
    shards = [shard for run in family if (shard := run.info["shard"])]
    total = shards[0][-1] if shards else 0
    missing = sorted(set(range(1, total + 1)) - {shard[0] for shard in shards})
    if not missing:
        return []
    subject, verb = ("Shard", "is") if len(missing) == 1 else ("Shards", "are")
    return [f"{subject} {listed(missing)} of {total} {verb} missing for {_chips(family[0])}."]
