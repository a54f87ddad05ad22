"""The matrix: chips across; operator, dtype, layout and mode down. Computed passes count apart from refusals."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ropereport.analysis.categories import Categories
from ropereport.analysis.merge import Merge
from ropereport.model.records import FAILING, Result, column_name

OTHER = "other"
MAX_OVERVIEW_ROWS = 20
_FLOATS = ("float16", "bfloat16", "float32")
_PHRASES = {  # by standing, the gravest first
    "fail": "failed",
    "crash": "crashed",
    "timeout": "timed out",
    "error": "ended in error",
    "computed": "computed right",
    "refusal": "rightly refused",
    "waived": "waived",
    "skip": "skipped",
}
_WITHOUT_CASES = {
    "lacking": "not on this chip",
    "absent": "not in the target",
    "unclaimed": "not supported",  # by the kernel's own word, in --supports
    "empty": "no case",
}

RowPath = tuple[str, ...]


def row_labels(result: Result) -> tuple[str, str, str]:
    """Its dtype, layout and mode. Values that only negative cases send, such as int8 or `mode:7`, share one row."""
    traits = result.traits
    dtype, layout, mode = str(traits.get("dtype")), str(traits.get("layout")), str(traits.get("mode"))
    if result.expected != "reject":
        return dtype, layout, mode
    return (
        dtype if dtype in _FLOATS else OTHER,
        OTHER if ":" in layout else layout,
        OTHER if ":" in mode else mode,
    )


def paths_of(result: Result) -> list[RowPath]:
    """The rows that count it."""
    return _with_totals((result.op, *row_labels(result)))


def _with_totals(path: Sequence[str]) -> list[RowPath]:
    """A row, after the row of its operator and the row of its dtype."""
    return [tuple(path[:1]), tuple(path[:2]), tuple(path)]


def standing(result: Result) -> str:
    """The outcome, with a pass told apart as `computed` or `refusal`."""
    if result.outcome != "pass":
        return result.outcome
    return "computed" if result.status == 0 else "refusal"


@dataclass
class Cell:
    counts: Counter[str] = field(default_factory=Counter)  # by standing
    missing: str = ""  # why it has no case: `lacking`, `absent` or `unclaimed`
    unfinished: bool = False  # some of its column's cases have not run

    @property
    def failed(self) -> int:
        return sum(self.counts[outcome] for outcome in FAILING)

    @property
    def passed(self) -> int:
        return self.counts["computed"] + self.counts["refusal"]

    @property
    def state(self) -> str:
        """The gravest thing that can be said of it, which gives it its colour."""
        if self.failed:
            return "fail"
        if self.counts["error"]:
            return "error"
        if self.missing and not self.counts:
            return self.missing
        if self.unfinished:
            return "unfinished"
        for state in ("waived", "computed", "skip", "refusal"):
            if self.counts[state]:
                return state
        return "empty"

    @property
    def text(self) -> str:
        """A few words that need no legend."""
        state, counts = self.state, self.counts
        if state in _WITHOUT_CASES:
            return _WITHOUT_CASES[state]
        if state == "fail":
            return f"{self.failed:,} of {counts.total():,} failed"
        if state == "error":
            return f"{counts['error']:,} of {counts.total():,} in error"
        parts = []
        if counts["computed"]:
            parts.append(f"{self.passed:,} passed")
        elif counts["refusal"]:  # refusals alone do not show support
            parts.append(f"{counts['refusal']:,} rightly refused")
        parts += [f"{counts[name]:,} {_PHRASES[name]}" for name in ("waived", "skip") if counts[name]]
        if self.unfinished:
            return f"{', '.join(parts)} so far" if parts else "not run yet"
        return ", ".join(parts)

    def phrases(self) -> list[str]:
        """All its counts in words."""
        return [f"{self.counts[name]:,} {phrase}" for name, phrase in _PHRASES.items() if self.counts[name]]


class Row(NamedTuple):
    path: RowPath
    cells: list[Cell]


def support_rows(merge: Merge, categories: Categories) -> list[Row]:
    """Rows for each (operator), (operator, dtype) and (operator, dtype, layout, mode), each before those it sums."""
    counts: dict[tuple[RowPath, str], Counter[str]] = defaultdict(Counter)
    for example, count in zip(categories.examples, categories.counts, strict=True):
        for path in paths_of(example.result):
            counts[path, example.column][standing(example.result)] += count
    missing = {column: _missing(merge, column) for column in merge.columns}
    return _rows(merge, counts, missing, {path for paths in missing.values() for path in paths})


def rule_rows(merge: Merge, categories: Categories) -> list[Row]:
    """Rows for each (operator, rule): what became of the calls that break it."""
    counts: dict[tuple[RowPath, str], Counter[str]] = defaultdict(Counter)
    for example, count in zip(categories.examples, categories.counts, strict=True):
        result = example.result
        for rule in result.rules:
            counts[(result.op, rule), example.column][standing(result)] += count
    lacking: dict[str, dict[RowPath, str]]
    lacking = {column: {(op,): "lacking" for op in lacks} for column, lacks in merge.columns.items()}
    return _rows(merge, counts, lacking, set())


def overview(rows: Sequence[Row]) -> list[Row]:
    """Each operator's row, and as much by dtype as one can take in: every dtype, or those that fail, or none."""
    operators = [row for row in rows if len(row.path) == 1]
    by_dtype = [row for row in rows if len(row.path) <= 2]
    failing = [row for row in by_dtype if len(row.path) == 1 or any(cell.failed for cell in row.cells)]
    for choice in (by_dtype, failing):
        if len(choice) <= MAX_OVERVIEW_ROWS:
            return choice
    return operators


def _missing(merge: Merge, column: str) -> dict[RowPath, str]:
    """For each row that may rightly have no case, the reason."""
    missing: dict[RowPath, str] = {}
    for run, name, _ in merge.contributions[column]:
        subset = run.settings.selection.subset
        if subset is None:
            continue
        chips = [each["chip"] for each in run.info["columns"] if column_name(each) == name]
        for chip, *path in subset.left_out:
            is_ordinary = len(path) == 1 or (path[1] in _FLOATS and ":" not in "".join(path))
            if chip in chips and is_ordinary:
                missing |= dict.fromkeys(_with_totals(path), "unclaimed")
    missing |= {(op,): "absent" for op in merge.absent(column)}
    return missing | {(op,): "lacking" for op in merge.columns[column]}


def _rows(
    merge: Merge,
    counts: dict[tuple[RowPath, str], Counter[str]],
    missing: dict[str, dict[RowPath, str]],
    without_cases: set[RowPath],
) -> list[Row]:
    def cell(path: RowPath, column: str) -> Cell:
        has_operator = any(counts[(path[0],), column].values())
        reason = missing[column].get(path if has_operator else path[:1], "")
        return Cell(counts[path, column], reason, column in merge.unfinished)

    paths = sorted({path for path, _ in counts} | without_cases)
    return [Row(path, [cell(path, column) for column in merge.columns]) for path in paths]
