"""Join runs into one result for each case and column, and say what is missing from them or differs between them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace

from ropereport.analysis.findings import Finding, find
from ropereport.analysis.placed_result import Key, PlacedResult
from ropereport.model.records import FAILING, Result, column_name
from ropereport.model.settings import Build, Judging
from ropereport.storage.store import Run, single_runs
from ropereport.text import counted, listed

# When runs disagree about a case, the gravest outcome stands, whatever their order.
_GRAVITY = {"skip": 0, "pass": 1, "waived": 2, "error": 3, "fail": 4, "timeout": 5, "crash": 6}

_JUDGING: dict[str, Callable[[Judging], object]] = {
    "seeds": lambda judging: judging.seed,
    "tolerances": lambda judging: judging.tolerance,
    "rules for status codes": lambda judging: "strict" if judging.strict_codes else "lenient",
    "kernel times": lambda judging: "measured" if judging.kernel_time else "not measured",
}


class Contribution(NamedTuple):
    """One run's part of a column."""

    run: Run
    chip: str  # the column's name within that run
    outcomes: set[str]


class Merge:
    """One or more runs as a whole. With `lone_shard`, a shard stands for itself and its siblings are not missed."""

    def __init__(self, runs: Iterable[Run], lone_shard: bool = False) -> None:
        self.runs = single_runs(runs)
        self.lone_shard = lone_shard and all(run.settings.selection.shard_stands_alone for run in self.runs)
        self.columns: dict[str, set[str]] = {}  # each with the operators that its chip lacks
        self.contributions: dict[str, list[Contribution]] = defaultdict(list)  # by column
        self.entries: dict[Key, PlacedResult] = {}
        self.disputed: dict[Key, set[str]] = {}  # the outcomes of cases on which runs disagree
        self._cut_short: list[Run] = []
        self._targets = _target_names(self.runs)
        for run, target in zip(self.runs, self._targets, strict=True):
            earlier = len(self.entries)
            self._add(run, target)
            added = len(self.entries) - earlier  # usually all its results, which spares counting the distinct ones
            if not (run.is_complete_with(added) or run.complete):
                self._cut_short.append(run)
        for key, outcomes in self.disputed.items():
            entry = self.entries[key]
            message = f"{entry.result.message}\nThe merged runs disagree: {listed(sorted(outcomes))}."
            self.entries[key] = replace(entry, result=replace(entry.result, message=message))

    def _add(self, run: Run, target: str) -> None:
        by_chip: dict[str, set[str]] = defaultdict(set, {name: set() for name in _column_names(run)})
        for result in run.results:
            by_chip[result.soc or result.chip].add(result.outcome)
        labels = {chip: self._label(chip, target) for chip in by_chip}
        for chip, label in labels.items():
            self.columns.setdefault(label, set())
            self.contributions[label].append(Contribution(run, chip, by_chip[chip]))
        for column in run.info["columns"]:
            self.columns[labels[column_name(column)]].update(column["lacks"])
        for result in run.results:
            label = labels[result.soc or result.chip]
            key = label, result.id
            entry = PlacedResult(result, label, run)
            first = self.entries.setdefault(key, entry)
            if first is not entry:
                self._settle(key, first, entry)

    def _settle(self, key: Key, first: PlacedResult, second: PlacedResult) -> None:
        outcomes = {first.result.outcome, second.result.outcome} - {"skip"}
        if len(outcomes) > 1:
            self.disputed.setdefault(key, set()).update(outcomes)
        self.entries[key] = max(first, second, key=lambda entry: (_GRAVITY[entry.result.outcome], entry.result.not_run))

    def _label(self, chip: str, target: str) -> str:
        """Two targets on one chip are two columns, so that a model's pass never stands for a device's."""
        on_chip = {name for run, name in zip(self.runs, self._targets, strict=True) if chip in _column_names(run)}
        return f"{chip} ({target})" if len(on_chip) > 1 else chip

    @cached_property
    def listing(self) -> list[PlacedResult]:
        return list(self.entries.values())

    @cached_property
    def notable(self) -> list[PlacedResult]:
        """All but the plain passes. They are few, so a report that needs only them need not go through `listing`."""
        return [entry for entry in self.listing if _is_notable(entry.result)]

    @cached_property
    def failing(self) -> list[PlacedResult]:
        return [entry for entry in self.notable if entry.result.outcome in FAILING]

    @cached_property
    def findings(self) -> list[Finding]:
        """Their members are places in `listing`."""
        if not self.failing:
            return []
        return find([entry.result for entry in self.listing], [entry.column for entry in self.listing])

    @cached_property
    def _not_run(self) -> list[PlacedResult]:
        return [entry for entry in self.notable if entry.result.not_run]

    def is_cut_short(self, run: Run) -> bool:
        return any(run is each for each in self._cut_short)

    def absent(self, column: str) -> set[str]:
        """The operators that were left out, because the target does not have them."""
        return set.intersection(*(set(part.run.info.get("absent", ())) for part in self.contributions[column]))

    @cached_property
    def unfinished(self) -> set[str]:
        """The columns with cases that have not run, because a run stopped or gave up, or a shard is missing."""
        columns = {entry.column for entry in self._not_run}
        for column, contributions in self.contributions.items():
            cut_short = any(self.is_cut_short(part.run) for part in contributions)
            if cut_short or any(self._missing_shards(column, family) for family in _shard_families(contributions)):
                columns.add(column)
        return columns

    def heading(self, column: str) -> str:
        return f"{column} (unfinished)" if column in self.unfinished else column

    @cached_property
    def gaps(self) -> list[str]:
        """Sentences on what should have been tested and was not. Any of them rules out a pass."""
        if not self.runs:
            return ["There is no run."]
        gaps = [_unfinished(run) for run in self.runs if self.is_cut_short(run)]
        gaps += [gap for run in self.runs for gap in run.info.get("gaps", ())]
        for column, contributions in self.contributions.items():
            gaps += _mixed_builds(column, contributions)
            for family in _shard_families(contributions):
                gaps += self._gaps_in(column, family)
        empty_shard = self.lone_shard and self.runs[0].settings.selection.shard
        if not self.entries and not empty_shard:
            gaps.append("No case was tested.")
        not_run = len(self._not_run)
        if not_run:
            gaps.append(f"{counted(not_run, 'case was', 'cases were')} not run after repeated crashes or timeouts.")
        return list(dict.fromkeys(gaps))

    def _gaps_in(self, column: str, family: Sequence[Contribution]) -> Iterator[str]:
        if {outcome for part in family for outcome in part.outcomes} == {"skip"}:
            yield f"No case was tested on {column}."
        yield from self._missing_shards(column, family)

    def operators_that_pass(self) -> set[tuple[str, str]]:
        """Each column and operator with a case that passes."""
        return {(entry.column, entry.result.op) for entry in self.listing if entry.result.outcome == "pass"}

    def _missing_shards(self, column: str, family: Sequence[Contribution]) -> list[str]:
        shards = [part.run.settings.selection.shard for part in family]
        if self.lone_shard or not shards[0]:
            return []
        return missing_shards(column, [shard[0] for shard in shards if shard], shards[0][1])

    def settings(self) -> dict[str, list[str]]:
        """The distinct values of each setting that changes what a result means."""
        judgings = [run.settings.judging for run in self.runs]
        found = {name: sorted({str(read(judging)) for judging in judgings}) for name, read in _JUDGING.items()}
        return found | {"targets": sorted(set(self._targets))}

    def _waiver_digests(self) -> set[str]:
        return {run.settings.judging.waivers_digest for run in self.runs}

    def changes_since(self, old: Merge) -> list[str]:
        before = old.settings()
        changes = [
            f"The {name} differ: {listed(before[name])} before, {listed(now)} now."
            for name, now in self.settings().items()
            if now != before[name]
        ]
        if self._waiver_digests() != old._waiver_digests():
            changes.append("The waivers have changed.")
        return changes

    def differences(self) -> Iterator[str]:
        """What differs between the runs, and does not by itself rule out a verdict."""
        builds = [run.settings.build for run in self.runs]
        versions = {each.cann for build in builds for each in build.fingerprints.values() if each.cann}
        labels = {build.label for build in builds if build.label}
        compared = self.settings() | {"CANN versions": sorted(versions), "labels": sorted(labels)}
        for name, values in compared.items():
            if len(values) > 1:
                yield f"The runs' {name} differ: {listed(values)}."
        if len(self._waiver_digests()) > 1:
            yield "The runs' waivers differ."
        if self.disputed:
            cases = listed([f"{case} on {column}" for column, case in self.disputed], limit=2)
            yield f"The runs disagree on {counted(len(self.disputed), 'case')}; the worst outcome stands: {cases}."


def _is_notable(result: Result) -> bool:
    if result.outcome != "pass" or result.unchecked:
        return True
    return result.undocumented or result.outside_bound or result.by_bound


def _column_names(run: Run) -> list[str]:
    return [column_name(column) for column in run.info["columns"]]


def _target_names(runs: Sequence[Run]) -> list[str]:
    """Each run's target. Copies of one build in two folders go by the name of the first."""
    named: dict[str, str] = {}
    builds = [run.settings.build for run in runs]
    for build in builds:
        if build.target not in named:
            copies = (other for other in builds if other.target in named and _is_copy(build, other))
            named[build.target] = next((named[other.target] for other in copies), build.target)
    return [named[build.target] for build in builds]


def _is_copy(build: Build, other: Build) -> bool:
    return build.kind == other.kind and not any(build.changes(other, chip) for chip in build.fingerprints)


def _mixed_builds(column: str, contributions: Sequence[Contribution]) -> list[str]:
    for first, second in combinations(contributions, 2):
        changes = first.run.settings.build.changes(second.run.settings.build, first.chip)
        if changes:
            return [
                f"The results for {column} come from different builds: {first.run.folder} and {second.run.folder} "
                f"differ in {listed(changes, limit=3)}."
            ]
    return []


def _shard_families(contributions: Sequence[Contribution]) -> list[list[Contribution]]:
    """The runs that are parts of one selection, judged in one way. A run without shards is alone."""
    families: list[list[Contribution]] = []
    for part in contributions:
        for family in families:
            if _are_siblings(family[0].run, part.run):
                family.append(part)
                break
        else:
            families.append([part])
    return families


def _are_siblings(first: Run, second: Run) -> bool:
    own, other = first.settings.selection, second.settings.selection
    if not (own.shard and other.shard) or own.shard[1] != other.shard[1]:
        return False
    same_cases = not own.changes(replace(other, shard=own.shard))
    return same_cases and not first.settings.judging.changes(second.settings.judging)


def _unfinished(run: Run) -> str:
    why = f" ({run.info['stopped'].rstrip('.')})" if run.info["stopped"] else ""
    return f"The run in {run.folder} is incomplete{why}: {len(run.results):,} of {run.info['planned']:,} results."


def missing_shards(column: str, present: Iterable[int], total: int) -> list[str]:
    missing = sorted(set(range(1, total + 1)) - set(present))
    if not missing:
        return []
    subject, verb = ("Shard", "is") if len(missing) == 1 else ("Shards", "are")
    return [f"{subject} {listed(missing)} of {total} {verb} missing for {column}."]
