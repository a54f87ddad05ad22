"""Close the holes in the space of sizes with few calls: start from a hole, and change axes to close others too."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

from ropegen.size_coverage.goals import Features, Hole, Tally, features_of
from ropegen.size_coverage.space import Row, SizePath, SizeSpace

_ROUNDS = 2  # over all axes
_VALUES = 16  # of an axis in one round
_TRIED = 4  # of the values of an axis that are equally good
_USUAL_ELEMENTS = 150_000  # a row grows past this only by a little


class Coverer:
    def __init__(self, space: SizeSpace, tallies: Sequence[Tally]) -> None:
        self.space = space
        self.tallies = tallies
        self.random = Random(f"{space.op.short}:{space.chip.id}")

    def add(self, path: SizePath, row: Row) -> None:
        features = features_of(self.space, path, self.space.worked_out(row))
        for tally in self.tallies:
            tally.add(path, features)

    def needed(self, rows: Sequence[tuple[SizePath, Row]]) -> list[tuple[SizePath, Row]]:
        """Add the rows, and leave out each that reaches nothing beyond the later ones."""
        kept = []
        for path, row in reversed(rows):
            features = features_of(self.space, path, self.space.worked_out(row))
            if any(tally.gain(path, features) for tally in self.tallies):
                self.add(path, row)
                kept.append((path, row))
        return kept[::-1]

    def rows(self, tally: Tally, paths: Sequence[SizePath]) -> Iterator[tuple[SizePath, Row]]:
        """Rows that leave the tally no hole on these paths."""
        for hole in tally.holes(paths):
            if not tally.measure.on_each_path:
                hole = self._on_any_path(hole, tally)
            row = self._improved(hole, tally)
            self.add(hole.path, row)
            yield hole.path, row

    def _on_any_path(self, hole: Hole, tally: Tally) -> Hole:
        """So that the first path does not get every row that could lie on any."""
        labels = [feature for feature in hole.goal if feature in hole.path.labels]
        axes = [axis for axis, _ in hole.goal if axis in hole.path.axes]
        for path in self.random.sample(self.space.paths, len(self.space.paths)):
            if set(labels) <= set(path.labels) and set(axes) <= set(path.axes):
                row = self.space.smallest_row(path, hole.goal, tally.measure.most_elements)
                if row:
                    return Hole(hole.goal, path, row)
        return hole

    def _improved(self, hole: Hole, tally: Tally) -> Row:
        row = hole.row
        most = max(_USUAL_ELEMENTS, self.space.elements(row) * 9 // 8)
        for _ in range(_ROUNDS):
            for axis in self.random.sample(hole.path.axes, len(hole.path.axes)):
                changed = [{**row, axis: value} for value in self._values(axis)]
                row = self._best(hole, tally, row, [each for each in changed if self.space.elements(each) <= most])
        return row

    def _values(self, axis: str) -> list[str]:
        """About half of the edges: enough to meet most classes."""
        values = self.space.values(axis)
        return self.random.sample(values, min(len(values), _VALUES))

    def _best(self, hole: Hole, tally: Tally, row: Row, candidates: Sequence[Row]) -> Row:
        """The valid row that keeps the hole's goal and gains most for the tally, and then for the other tallies."""
        by_gain: dict[int, list[tuple[Row, Features]]] = {}
        for candidate in (row, *candidates):
            numbers = self.space.worked_out(candidate)
            if self.space.has_all(numbers, hole.goal):
                features = features_of(self.space, hole.path, numbers)
                by_gain.setdefault(tally.gain(hole.path, features), []).append((candidate, features))
        for gain in sorted(by_gain, reverse=True):
            tried = self.random.sample(by_gain[gain], min(_TRIED, len(by_gain[gain])))
            tried.sort(key=lambda pair: self._other_gains(hole.path, tally, *pair), reverse=True)
            for candidate, _ in tried:
                if candidate == row or self.space.is_valid(hole.path, candidate):
                    return candidate
            if any(candidate == row for candidate, _ in by_gain[gain]):
                break
        return row

    def _other_gains(self, path: SizePath, tally: Tally, row: Row, features: Features) -> tuple[int, int]:
        """Of equal rows, the smallest is best."""
        gains = [other.gain(path, features) for other in self.tallies if other is not tally]
        return sum(gains), -self.space.elements(row)
