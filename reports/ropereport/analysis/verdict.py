"""The verdict on one or more runs, and its exit status."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from ropereport.analysis.matrix import Cell, standing
from ropereport.analysis.merge import Merge
from ropereport.records import column_name
from ropereport.store import Run, collector_paused
from ropereport.text import listed

PASS, FAIL, NO_VERDICT = 0, 1, 3  # exit statuses
_WORDS = {PASS: "PASS", FAIL: "FAIL", NO_VERDICT: "NO VERDICT"}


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
    total = Cell(Counter([standing(entry.result) for entry in merge.entries.values()]))
    if total.failed:
        status = FAIL
    elif merge.gaps or total.counts["error"]:
        status = NO_VERDICT
    else:
        status = PASS
    warnings = [*merge.gaps, *merge.differences()]
    if status == PASS and not merge.entries:
        warnings.append("This shard holds no case.")
    elif status == PASS and not total.counts["computed"]:
        warnings.append("No call was computed right, so this shows no support.")
    warnings += dict.fromkeys(caveat for run in merge.runs for caveat in run.info["target"]["caveats"])
    return Verdict(status, total, _scope(merge), warnings)


def selection_text(merge: Merge) -> str:
    """The selections in words. Those that differ only in their chips read as one."""
    chips: dict[str, dict[str, None]] = defaultdict(dict)
    for run in merge.runs:
        chips[run.settings.selection.description] |= dict.fromkeys(map(column_name, run.info["columns"]))
    text = " and ".join(f"{description}; chip {', '.join(names)}" for description, names in chips.items())
    shard = merge.runs[0].settings.selection.shard if merge.lone_shard else None
    return f"{text} (only shard {shard[0]} of {shard[1]})" if shard else text


def _scope(merge: Merge) -> str:
    settings = merge.settings()
    labels = list(dict.fromkeys(run.settings.build.label for run in merge.runs if run.settings.build.label))
    facts = {
        "Build": listed(labels),
        "Selection": selection_text(merge),
        "Target": listed(settings["targets"]),
        "Tolerance": listed(settings["tolerances"]),
    }
    return " ".join(f"{name}: {text}." for name, text in facts.items() if text)
