"""The verdict on one or more runs, and its exit status."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ropereport.analysis.matrix import Cell, standing
from ropereport.analysis.merge import Merge
from ropereport.store import Run, collector_paused
from ropereport.text import listed

_WORDS = {0: "PASS", 1: "FAIL", 3: "NO VERDICT"}


@dataclass(frozen=True)
class Verdict:
    status: int
    total: Cell
    scope: str  # the selection, the target and the tolerance
    warnings: list[str]  # what is missing or differs, and the targets' caveats

    @property
    def word(self) -> str:
        return _WORDS[self.status]

    @property
    def headline(self) -> str:
        return f"{self.word}: {', '.join(self.total.phrases()) or 'no results'}."

    @property
    def line(self) -> str:
        return " ".join([self.headline, self.scope, *self.warnings])


def exit_status(runs: Iterable[Run], *, lone_shard: bool = False) -> int:
    """0 conforms, 1 a case failed, 3 no verdict. With `lone_shard`, the other shards do not count as missing."""
    with collector_paused():
        return verdict_of(Merge(runs, lone_shard)).status


def verdict_of(merge: Merge) -> Verdict:
    total = Cell(Counter(standing(entry.result) for entry in merge.entries.values()))
    status = 1 if total.failed else 3 if merge.gaps or total.counts["error"] else 0
    warnings = [*merge.gaps, *merge.differences()]
    if status == 0 and not total.counts["computed"]:
        warnings.append("No call was computed right, so this shows no support.")
    warnings += dict.fromkeys(caveat for run in merge.runs for caveat in run.info["target"]["caveats"])
    return Verdict(status, total, _scope(merge), warnings)


def _scope(merge: Merge) -> str:
    chips: dict[tuple[str, str], dict[str, None]] = {}  # of the selections that differ in nothing else
    for run in merge.runs:
        before, word, rest = run.info["selection"].partition("; chip ")
        names, semicolon, after = rest.partition(";")
        chips.setdefault((before + word, semicolon + after), {})[names] = None
    selection = " and ".join(before + ", ".join(names) + after for (before, after), names in chips.items())
    if merge.lone_shard and (shard := merge.runs[0].info["shard"]):
        selection += f" (only shard {shard[0]} of {shard[-1]})"
    settings = merge.settings()
    return (
        f"Selection: {selection}. Target: {listed(settings['targets'])}. Tolerance: {listed(settings['tolerances'])}."
    )
