"""Compare two builds, case by case. `diff` and `report --baseline` both show this one comparison."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

from ropereport.analysis.chip_matrix import standing
from ropereport.analysis.claims import gave_way_to_wider_claim, new_assumptions
from ropereport.analysis.facts import main_facts
from ropereport.analysis.merge import Merge
from ropereport.analysis.notes import grouped
from ropereport.analysis.placed_result import Key, PlacedResult
from ropereport.analysis.run_verdict import verdict_of
from ropereport.analysis.worse import how_worse
from ropereport.model.records import FAILING, Result, Timing
from ropereport.storage.collector import collector_paused
from ropereport.storage.store import Run
from ropereport.text import counted, first_line, listed

REGRESSIONS = ("newly failing", "worse", "no longer computed", "no longer tested", "vanished", "slower")
OTHER_CHANGES = ("fixed", "newly waived", "changed status", "changed bits", "faster", "added and failing", "added")
NOISE_FACTOR = 3  # a change of kernel time must exceed this many times both runs' noise together
LEAST_CHANGE = 0.05  # and this share of the old time


class Change(NamedTuple):
    entry: PlacedResult  # from the new run, unless the case vanished
    detail: str


class Group(NamedTuple):
    """Changes of one kind that belong together."""

    title: str
    changes: list[Change]


@dataclass(frozen=True)
class Diff:
    before: Merge
    after: Merge
    changes: dict[str, list[Change]]  # by a name in REGRESSIONS or OTHER_CHANGES; none is empty
    gaps: list[str]  # what the new run should have tested and did not
    warnings: list[str]
    compared: int
    still_failing: int

    @property
    def regressed(self) -> bool:
        return bool(self.gaps) or any(name in self.changes for name in REGRESSIONS)

    @cached_property
    def new_failures(self) -> set[Key]:
        """The cases that fail and did not before, or that have become worse."""
        changes = [*self.changes.get("newly failing", ()), *self.changes.get("worse", ())]
        return {change.entry.key for change in changes}

    @property
    def counts(self) -> str:
        counts = [f"{len(changes):,} {name}" for name, changes in self.changes.items()] or ["no case changed"]
        if self.still_failing:
            counts.append(f"{self.still_failing:,} still failing")
        return ", ".join(counts)

    @property
    def headline(self) -> str:
        word = "REGRESSED" if self.regressed else "NO REGRESSION"
        return f"{word}: {self.counts}; {counted(self.compared, 'case')} in both."

    def outline(self, limit: int = 5) -> list[str]:
        """The headline, and a line for each of the largest groups of changes."""
        lines = [self.headline]
        for name in self.changes:
            groups = self.groups(name)
            lines += [f"{name.capitalize()}: {group.title}" for group in groups[:limit]]
            if len(groups) > limit:
                lines.append(f"{name.capitalize()}: {counted(len(groups) - limit, 'more group')}")
        return lines + self.after.changes_since(self.before)

    def groups(self, name: str) -> list[Group]:
        """The changes of one kind: by finding where the cases fail or did fail, and the others by chip."""
        left = {change.entry.key: change for change in self.changes[name]}
        groups = []
        if name in ("newly failing", "worse", "added and failing", "fixed", "newly waived"):
            merge = self.before if name in ("fixed", "newly waived") else self.after
            for finding in merge.findings:
                keys = [merge.listing[member].key for member in finding.members]
                changes = [left.pop(key) for key in keys if key in left]
                if changes:
                    part = "" if len(changes) == len(keys) else f"{len(changes):,} of "
                    groups.append(Group(f"{finding.title}. {part}{finding.text}", changes))
        for changes in grouped(left.values(), lambda change: change.entry.column):
            operators = listed(sorted({change.entry.result.op for change in changes}), limit=3)
            title = f"{counted(len(changes), 'case')} of {operators} on {changes[0].entry.column}"
            groups.append(Group(title, changes))
        return groups


def compare(old: Run, new: Run) -> Diff:
    """What changed from `old` to `new`; either may be a merge. A shard may be compared with the same shard."""
    same_shard = not (old.parts or new.parts) and old.settings.selection.shard == new.settings.selection.shard
    with collector_paused():
        return compare_merges(Merge([old], same_shard), Merge([new], same_shard))


def compare_merges(before: Merge, after: Merge) -> Diff:
    found: dict[str, list[Change]] = defaultdict(list)
    compared = 0
    upgraded = _only_the_suite_changed(before, after)
    for key, entry in after.entries.items():
        earlier = before.entries.get(key)
        if earlier is not None:
            compared += 1
            if _plainly_the_same(earlier.result, entry.result):
                continue
        elif entry.result.outcome in FAILING and entry.column in upgraded and not _had_passed_as_control(entry, before):
            found["added and failing"].append(Change(entry, first_line(entry.result.message)))
            continue
        for name, detail in _changes(earlier, entry):
            found[name].append(Change(entry, detail))
    gone = []
    if compared < len(before.entries):
        gone = [entry for key, entry in before.entries.items() if key not in after.entries]
    for name, change in _departures(gone, after):
        found[name].append(change)
    changes = {
        name: sorted(found[name], key=_reading_order) for name in (*REGRESSIONS, *OTHER_CHANGES) if name in found
    }

    verdict = verdict_of(after)
    gaps = [*after.gaps, *new_assumptions(before, after)]
    if verdict.total.counts["error"]:
        gaps.append(f"{counted(verdict.total.counts['error'], 'case')} ended in error.")
    warnings = [
        *after.changes_since(before),
        *(f"In the old results: {gap}" for gap in before.gaps),
        *_facts_side_by_side(main_facts(before), verdict.facts),
        *(warning for warning in verdict.warnings if warning not in gaps),
    ]
    still_failing = len(after.failing)
    for name in ("newly failing", "worse", "added and failing"):
        still_failing -= len([change for change in changes.get(name, ()) if change.entry.result.outcome in FAILING])
    return Diff(before, after, changes, gaps, warnings, compared, still_failing)


def _only_the_suite_changed(before: Merge, after: Merge) -> set[str]:
    """The columns in which another release of ropecheck has tested the same build. Its new cases show old bugs."""
    columns = set()
    for column in before.columns.keys() & after.columns.keys():
        pairs = product(before.contributions[column], after.contributions[column])
        if all(_is_upgrade(old.run, new.run, new.chip) for old, new in pairs):
            columns.add(column)
    return columns


def _is_upgrade(old: Run, new: Run, chip: str) -> bool:
    releases = {(run.info["versions"].get("ropecheck"), "settings" in run.info) for run in (old, new)}
    return len(releases) > 1 and not old.settings.build.changes(new.settings.build, chip)


def _had_passed_as_control(entry: PlacedResult, before: Merge) -> bool:
    """For a case of which the old run has no result."""
    if not is_control(entry.result):
        return False
    return any((old.column, old.result.op) == (entry.column, entry.result.op) for old in before.listing)


def _facts_side_by_side(old: dict[str, str], new: dict[str, str]) -> Iterator[str]:
    for name in old | new:
        was, now = old.get(name, "not recorded"), new.get(name, "not recorded")
        yield f"{name}: {now}" if was == now else f"{name}: {was} -> {now}"


def _plainly_the_same(old: Result, new: Result) -> bool:
    """True of nearly every case of a night, which then needs no closer look."""
    if old.outcome != "pass" or new.outcome != "pass":
        return False
    return old is new or (old.status == new.status and old.digest == new.digest and old.timing == new.timing)


def _departures(gone: list[PlacedResult], after: Merge) -> Iterator[tuple[str, Change]]:
    """What it means that the new run has no result for these cases."""
    if not gone:
        return
    working = after.operators_that_pass()
    for entry in gone:
        result = entry.result
        if result.failure and is_control(result) and (entry.column, result.op) in working:
            yield "fixed", Change(entry, f"{_state(result)} -> the control call no longer fails")
        elif result.outcome != "skip" and not (_left_to_stock(entry, after) or gave_way_to_wider_claim(entry, after)):
            yield "vanished", Change(entry, f"was {_state(result)}")


def is_control(result: Result) -> bool:
    """A run records a control call only when it fails."""
    return result.id.split("/")[1:2] == ["control"]


def _left_to_stock(entry: PlacedResult, after: Merge) -> bool:
    """All of CANN has every operator, and a package is not expected to replace them all."""
    if entry.run.settings.build.package:
        return False
    runs = [part.run for part in after.contributions.get(entry.column, ())]
    return any(run.settings.build.package and entry.result.op in run.info.get("absent", ()) for run in runs)


def _reading_order(change: Change) -> tuple[str, str]:
    return change.entry.result.id, change.entry.column


def _state(result: Result) -> str:
    words = standing(result)
    if result.failure not in (None, words):
        words += f" ({result.failure})"
    return f"{words}, status {result.status}" if result.status else words


def _changes(before: PlacedResult | None, after: PlacedResult) -> Iterator[tuple[str, str]]:
    old = before.result if before else None
    new = after.result
    name = _change_of_outcome(old, new)
    if name:
        transition = f"{_state(old) if old else 'absent'} -> {_state(new)}"
        reason = how_worse(old, new) if old and name == "worse" else first_line(new.message)
        yield name, f"{transition}: {reason}" if reason else transition
    elif before and old and new.outcome == "pass":
        same_data = before.run.settings.judging.seed == after.run.settings.judging.seed
        if same_data and old.digest and new.digest and old.digest != new.digest:
            yield "changed bits", "still passes"
        if old.timing and new.timing:
            yield from _change_of_time(old.timing, new.timing)
        elif old.timing:
            yield "no longer tested", "its kernel time was not measured; add --kernel-time"


def differ_in_time(old: float, new: float, noise: float) -> bool:
    return abs(new - old) > max(NOISE_FACTOR * noise, LEAST_CHANGE * old)


def _change_of_time(old: Timing, new: Timing) -> Iterator[tuple[str, str]]:
    noise = old["noise_us"] + new["noise_us"]
    if differ_in_time(old["us"], new["us"], noise):
        name = "slower" if new["us"] > old["us"] else "faster"
        yield name, f"{old['us']:,.1f} us -> {new['us']:,.1f} us (noise {noise:,.1f} us)"


def _change_of_outcome(old: Result | None, new: Result) -> str | None:
    if old is None:
        return "newly failing" if new.outcome in FAILING else "added"
    if new.outcome in FAILING and old.outcome not in FAILING:
        return "newly failing"
    if old.failure and new.failure and how_worse(old, new):
        fails_in_another_way = new.outcome in FAILING and new.failure != old.failure
        return "newly failing" if fails_in_another_way else "worse"
    was, now = standing(old), standing(new)
    if was == now or now in FAILING:
        return "changed status" if (was, old.status) != (now, new.status) else None
    if now in ("skip", "error"):
        return "no longer tested" if was not in ("skip", "error") else "changed status"
    if now == "waived":
        return "newly waived"
    if (was, now) == ("computed", "refusal"):
        return "no longer computed"
    return "fixed" if old.failure else "changed status"
