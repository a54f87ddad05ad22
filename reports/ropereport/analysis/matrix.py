"""The matrix: chips across; operator, dtype, layout and mode down. Computed passes count apart from refusals."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ropereport.analysis.merge import Merge
from ropereport.records import FAILING, Result

LEGEND = (
    "ok 12+3r: 12 calls computed right and 3 rightly refused (w waived, s skipped). "
    "refuses 3: right refusals alone, which is not support. FAIL 2/15: 2 of 15 failed. "
    "n/a: the chip lacks the operator. -: no case."
)
OTHER = "other"
_FLOATS = ("float16", "bfloat16", "float32")


def place(result: Result) -> tuple[str, str, str]:
    """Its dtype, layout and mode. Values that only negative cases send, such as int8 or `mode:7`, share one row."""
    traits = result["traits"]
    dtype, layout, mode = str(traits.get("dtype")), str(traits.get("layout")), str(traits.get("mode"))
    if result["expected"] != "reject":
        return dtype, layout, mode
    return dtype if dtype in _FLOATS else OTHER, OTHER if ":" in layout else layout, OTHER if ":" in mode else mode


def standing(result: Result) -> str:
    """The outcome, with a pass told apart as `computed` or `refusal`."""
    if result["outcome"] != "pass":
        return result["outcome"]
    return "computed" if result["status"] == 0 else "refusal"


@dataclass
class Cell:
    counts: Counter[str] = field(default_factory=Counter)  # by standing
    lacking: bool = False

    @property
    def failed(self) -> int:
        return sum(self.counts[outcome] for outcome in FAILING)

    @property
    def state(self) -> str:
        """`fail`, `error`, `computed`, `waived`, `skip`, `refusal`, `lacking` or `empty`."""
        if self.failed:
            return "fail"
        present = (state for state in ("error", "computed", "waived", "skip", "refusal") if self.counts[state])
        return next(present, "lacking" if self.lacking else "empty")

    @property
    def text(self) -> str:
        state, counts = self.state, self.counts
        if state in ("lacking", "empty"):
            return "n/a" if self.lacking else "-"
        if state in ("fail", "error"):
            return f"{state.upper()} {self.failed or counts['error']}/{counts.total()}"
        word = {"computed": "ok", "refusal": "refuses", "skip": "skipped"}.get(state, state)
        others = [name for name in ("refusal", "waived", "skip") if counts[name] and name != state]
        return f"{word} {counts[state]}" + "".join(f"+{counts[name]}{name[0]}" for name in others)

    def phrases(self) -> list[str]:
        """The counts in words, gravest first."""
        words = {
            "fail": "failed",
            "crash": "crashed",
            "timeout": "timed out",
            "error": "ended in error",
            "computed": "computed right",
            "refusal": "rightly refused",
            "waived": "waived",
            "skip": "skipped",
        }
        return [f"{self.counts[name]:,} {word}" for name, word in words.items() if self.counts[name]]


class Row(NamedTuple):
    path: tuple[str, ...]
    cells: list[Cell]


def support_rows(merge: Merge) -> list[Row]:
    """Rows for each (operator), (operator, dtype) and (operator, dtype, layout, mode), each before those it sums."""
    leaves = Counter(
        (column, standing(result), result["op"], *place(result)) for result, column, _ in merge.entries.values()
    )
    lacked = [(op,) for ops in merge.columns.values() for op in ops]
    tallies = (
        (tuple(path[:depth]), column, state, count)
        for (column, state, *path), count in leaves.items()
        for depth in (1, 2, 4)
    )
    return _rows(merge, tallies, lacked)


def rule_rows(merge: Merge) -> list[Row]:
    """Rows for each (operator, rule): what became of the calls that break it."""
    leaves = Counter(
        ((result["op"], rule), column, standing(result))
        for result, column, _ in merge.entries.values()
        for rule in result["rules"]
    )
    return _rows(merge, ((*key, count) for key, count in leaves.items()), [])


def _rows(merge: Merge, tallies: Iterable[tuple[tuple[str, ...], str, str, int]], also: list[tuple[str]]) -> list[Row]:
    counts: dict[tuple[tuple[str, ...], str], Counter[str]] = defaultdict(Counter)
    for path, column, state, count in tallies:
        counts[path, column][state] += count
    paths = sorted({path for path, _ in counts}.union(also))
    return [
        Row(path, [Cell(counts[path, column], path[0] in lacks) for column, lacks in merge.columns.items()])
        for path in paths
    ]
