"""Add a night to a history."""

from __future__ import annotations

from collections import Counter
from hashlib import sha256

from ropereport.analysis.case_sets import cases_at
from ropereport.analysis.diff import is_control
from ropereport.analysis.facts import start_time
from ropereport.analysis.merge import Merge
from ropereport.analysis.run_verdict import verdict_of
from ropereport.history.followed_findings import follow_findings
from ropereport.history.marks import Numbered
from ropereport.history.nights import ChipNight, History, Night
from ropereport.history.slowdowns import follow_kernel_times
from ropereport.model.records import FAILING
from ropereport.storage.store import Run, single_runs
from ropereport.text import listed


def identity_of(run: Run) -> str:
    """It is the same for a copy of the run, or a merge of it alone."""
    parts = [
        (part.info.get("identity"), part.info["started"], part.settings.build.label, len(part.results))
        for part in single_runs([run])
    ]
    return sha256(ascii(parts).encode()).hexdigest()[:16]


def add_night(history: History, run: Run) -> None:
    merge = Merge([run], lone_shard=not run.parts)
    entries = _numbered(history, merge)
    passed = {number for number, entry in entries.items() if entry.result.outcome == "pass"}
    passed |= _mended_controls(history, entries, merge)
    night = _night(merge, identity_of(run), passed)
    follow_findings(history, entries, passed)
    follow_kernel_times(history, entries, night)
    history.nights.append(night)


def _numbered(history: History, merge: Merge) -> Numbered:
    """A case that the history has not seen gets the next number."""
    count = sum(map(len, history.numbers.values()))
    for column in merge.columns:
        history.numbers.setdefault(column, {})
    entries = {}
    for (column, case), entry in merge.entries.items():
        number = history.numbers[column].setdefault(case, count)
        if number == count:
            count += 1
        entries[number] = entry
    return entries


def _mended_controls(history: History, entries: Numbered, merge: Merge) -> set[int]:
    """A control call has a result only when it fails. It has passed if its operator works without such a result."""
    for number, entry in entries.items():
        if entry.result.failure and is_control(entry.result):
            history.controls[number] = entry.column, entry.result.op
    if not history.controls:
        return set()
    working = merge.operators_that_pass()
    return {number for number, place in history.controls.items() if number not in entries and place in working}


def _night(merge: Merge, identity: str, passed: set[int]) -> Night:
    verdict = verdict_of(merge)
    outcomes: Counter[tuple[str, str]] = Counter([(entry.column, entry.result.outcome) for entry in merge.listing])
    chips = {}
    for column in merge.columns:
        judged = sum(outcomes[column, outcome] for outcome in ("pass", "waived", *FAILING))
        chips[column] = ChipNight(outcomes[column, "pass"], judged, column in merge.unfinished)
    labels = list(dict.fromkeys(run.settings.build.label for run in merge.runs if run.settings.build.label))
    bits = cases_at(sorted(passed))
    return Night(
        label=listed(labels) or start_time(merge, with_seconds=True),
        started=start_time(merge),
        identity=identity,
        status=verdict.status,
        verdict=verdict.title,
        tone=verdict.tone,
        counts=verdict.counts,
        facts=verdict.facts,
        warnings=verdict.warnings,
        chips=chips,
        passed=bits.to_bytes(bits.bit_length() // 8 + 1, "little"),
    )
