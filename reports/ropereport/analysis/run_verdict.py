"""The verdict on one or more runs, and its exit status."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from ropereport.analysis.chip_matrix import Cell, standing
from ropereport.analysis.facts import main_facts
from ropereport.analysis.merge import Merge

PASS, FAIL, NO_VERDICT = 0, 1, 3  # exit statuses
_WORDS = {PASS: "PASS", FAIL: "FAIL", NO_VERDICT: "NO VERDICT"}


@dataclass(frozen=True)
class RunVerdict:
    status: int
    total: Cell
    facts: dict[str, str]  # the build, the selection and so on, by name
    warnings: list[str]  # what is missing or differs, and the targets' caveats
    behind_baseline: bool = False

    @property
    def word(self) -> str:
        return _WORDS[self.status]

    @property
    def title(self) -> str:
        """The word, with whatever keeps a pass from being a plain one."""
        title, waived = self.word, self.total.counts["waived"]
        if self.status == PASS and waived:
            title += f" with {waived:,} waived"
        return f"{title}, but REGRESSED from the baseline" if self.behind_baseline else title

    @property
    def tone(self) -> str:
        """`good`, `warn` or `bad`, for a colour."""
        if self.status == FAIL:
            return "bad"
        return "good" if self.title == _WORDS[PASS] else "warn"

    @property
    def counts(self) -> str:
        return ", ".join(self.total.phrases()) or "no results"

    @property
    def headline(self) -> str:
        return f"{self.title}: {self.counts}."

    @property
    def line(self) -> str:
        """All of it, for formats that have only one place for it."""
        return " ".join([self.headline, *(f"{name}: {text}." for name, text in self.facts.items()), *self.warnings])


def verdict_of(merge: Merge) -> RunVerdict:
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
    return RunVerdict(status, total, main_facts(merge), warnings)
