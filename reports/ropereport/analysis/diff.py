"""Compare two builds, case by case."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ropereport.analysis.matrix import standing
from ropereport.analysis.merge import Entry, Merge
from ropereport.analysis.verdict import verdict_of
from ropereport.records import FAILING, Result
from ropereport.store import Run, collector_paused
from ropereport.text import counted, one_line

REGRESSIONS = ("newly failing", "no longer computed", "no longer tested", "vanished", "slower")
OTHER_CHANGES = ("fixed", "newly waived", "changed status", "changed bits", "faster", "added")
NOISE_FACTOR = 3  # a change of kernel time must exceed this many times both runs' noise together
LEAST_CHANGE = 0.05  # and this share of the old time


class Change(NamedTuple):
    entry: Entry  # from the new run, unless the case vanished
    detail: str


@dataclass(frozen=True)
class Diff:
    changes: dict[str, list[Change]]  # by a name in REGRESSIONS or OTHER_CHANGES; none is empty
    gaps: list[str]  # what the new run should have tested and did not
    warnings: list[str]
    compared: int
    still_failing: int

    @property
    def regressed(self) -> bool:
        return bool(self.gaps) or any(name in self.changes for name in REGRESSIONS)

    def text(self, limit: int = 20) -> str:
        """The changes, at most `limit` cases of each kind, and last the verdict."""
        return "\n".join(map(one_line, self._lines(limit)))

    def _lines(self, limit: int) -> Iterator[str]:
        for name, changes in self.changes.items():
            yield f"{name.capitalize()}: {counted(len(changes), 'case')}"
            yield from (f"  {entry.column}  {entry.result['id']}: {detail}" for entry, detail in changes[:limit])
            if len(changes) > limit:
                yield f"  ... and {len(changes) - limit:,} more"
            if name == "newly failing":
                yield f"  Rerun the first: {changes[0].entry.rerun}"
            yield ""
        yield from self.warnings
        counts = [f"{len(changes):,} {name}" for name, changes in self.changes.items()] or ["no case changed"]
        counts += [f"{self.still_failing:,} still failing"] if self.still_failing else []
        word = "REGRESSED" if self.regressed else "NO REGRESSION"
        yield " ".join([f"{word}: {', '.join(counts)}; {counted(self.compared, 'case')} in both.", *self.gaps])


def compare(old: Run, new: Run) -> Diff:
    """What changed from `old` to `new`; either may be a merge."""
    same_shard = not (old.parts or new.parts) and old.info["shard"] == new.info["shard"]
    with collector_paused():
        before, after = Merge([old], same_shard), Merge([new], same_shard)
        found: dict[str, list[Change]] = defaultdict(list)
        for key, entry in after.entries.items():
            for name, detail in _changes(before.entries.get(key), entry):
                found[name].append(Change(entry, detail))
        for key, entry in before.entries.items():
            if key not in after.entries and entry.result["outcome"] != "skip":
                found["vanished"].append(Change(entry, f"was {_state(entry.result)}"))
        changes = {name: sorted(found[name], key=_place) for name in (*REGRESSIONS, *OTHER_CHANGES) if name in found}
        verdict = verdict_of(after)
        errors = verdict.total.counts["error"]
        gaps = [*after.gaps, *([f"{counted(errors, 'case')} ended in error."] if errors else [])]
        warnings = [
            *after.changes_since(before),
            *(f"In the old results: {gap}" for gap in before.gaps),
            verdict.scope,
            *(warning for warning in verdict.warnings if warning not in gaps),
        ]
        still_failing = len(after.failing) - len(changes.get("newly failing", ()))
        return Diff(changes, gaps, warnings, len(before.entries.keys() & after.entries.keys()), still_failing)


def _place(change: Change) -> tuple[str, str]:
    return change.entry.result["id"], change.entry.column


def _state(result: Result) -> str:
    words = standing(result)
    if result["failure"] not in (None, words):
        words += f" ({result['failure']})"
    return f"{words}, status {result['status']}" if result["status"] else words


def _changes(before: Entry | None, after: Entry) -> Iterator[tuple[str, str]]:
    old, new = before.result if before else None, after.result
    if name := _change_of_outcome(old, new):
        reason = new["message"].partition("\n")[0]
        yield name, f"{_state(old) if old else 'absent'} -> {_state(new)}" + (f": {reason}" if reason else "")
    elif before and old and new["outcome"] == "pass":
        same_data = before.run.info["seed"] == after.run.info["seed"]
        if same_data and "digest" in old and "digest" in new and old["digest"] != new["digest"]:
            yield "changed bits", "still passes"
        if "timing" in old and "timing" in new:
            was, now = old["timing"], new["timing"]
            noise = was["noise_us"] + now["noise_us"]
            if abs(now["us"] - was["us"]) > max(NOISE_FACTOR * noise, LEAST_CHANGE * was["us"]):
                name = "slower" if now["us"] > was["us"] else "faster"
                yield name, f"{was['us']:,.1f} us -> {now['us']:,.1f} us (noise {noise:,.1f} us)"


def _change_of_outcome(old: Result | None, new: Result) -> str | None:
    was, now = standing(old) if old else "absent", standing(new)
    if now in FAILING and not (old and was == now and old["failure"] == new["failure"]):
        return "newly failing"  # also a failure of another kind, as with a baseline
    if old is None:
        return "added"
    if was == now:
        return "changed status" if old["status"] != new["status"] else None
    if now in ("skip", "error"):
        return "no longer tested" if was not in ("skip", "error") else "changed status"
    if now == "waived":
        return "newly waived"
    if (was, now) == ("computed", "refusal"):
        return "no longer computed"
    return "fixed" if was in FAILING | {"waived"} else "changed status"
