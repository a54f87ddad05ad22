"""How much of the space of sizes some cases cover, as text. A hole shows here without a fault to find it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ropecheck.process import forked
from ropegen.model.case import Case
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator
from ropegen.size_coverage.goals import Measure, tallies_of
from ropegen.size_coverage.space import SizeSpace

_FEW_HOLES = 3  # that are named for each operator and chip


class Share(NamedTuple):
    reached: int
    holes: list[str]

    def __str__(self) -> str:
        return f"{self.reached:,}/{self.reached + len(self.holes):,}"


def size_coverage(cases: Iterable[Case], measures: Sequence[Measure]) -> dict[tuple[Operator, Chip], list[Share]]:
    by_place: dict[tuple[Operator, Chip], list[Case]] = defaultdict(list)
    for case in cases:
        by_place[case.op, case.chip].append(case)
    places = sorted(by_place, key=lambda place: (place[0].short, place[1].name))

    def shares(number: int) -> list[Share]:
        tallies = tallies_of(SizeSpace(*places[number]), measures, by_place[places[number]])
        return [Share(tally.count, [str(hole) for hole in tally.holes()]) for tally in tallies]

    with forked.mapping(shares, list(range(len(places)))) as found:
        return dict(zip(places, found, strict=True))


def size_summary(cases: Iterable[Case], measures: Sequence[Measure], verbose: bool) -> list[str]:
    found = size_coverage(cases, measures)
    widths = [max(len(measure.title), 15) + 2 for measure in measures]

    def line(op: str, chip: str, cells: Iterable[object]) -> str:
        return f"{op:14}{chip:16}" + "".join(str(cell).rjust(width) for cell, width in zip(cells, widths, strict=True))

    lines = ["Combinations of size classes that the cases reach, of those that a valid call can have:"]
    lines.append(line("operator", "chip", [measure.title for measure in measures]))
    lines += [line(op.short, chip.name, shares) for (op, chip), shares in found.items()]
    total = 0
    for (op, chip), shares in found.items():
        holes = [hole for share in shares for hole in share.holes]
        total += len(holes)
        shown = holes if verbose else holes[:_FEW_HOLES]
        lines += [f"  No case of {op.short} on {chip.name} has: {hole}" for hole in shown]
    hint = " Add -v to see them all." if total and not verbose else ""
    return [*lines, f"Holes in the space of sizes: {total:,}.{hint}"]
