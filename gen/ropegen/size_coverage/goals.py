"""What a suite should cover in the space of sizes, and how much of it some cases do."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from ropegen.model.case import Case
from ropegen.size_coverage.classes import TABLES
from ropegen.size_coverage.space import TABLE, Feature, Numbers, Row, SizePath, SizeSpace

Goal = tuple[Feature, ...]  # features that one call must have together


class Features(NamedTuple):
    """Those of one call, or all that the calls of a path can have. Each list is for one axis or label."""

    classes: Sequence[Sequence[Feature]]
    edges: Sequence[Sequence[Feature]]  # exact sizes; the first lists are for the same axes as those of `classes`
    labels: Sequence[Sequence[Feature]]


def _together(count: int, features: Features) -> Iterator[Goal]:
    for lists in combinations(features.classes, count):
        yield from product(*lists)


def _pairs(features: Features) -> Iterator[Goal]:
    return _together(2, features)


def _triples(features: Features) -> Iterator[Goal]:
    return _together(3, features)


def _edges_with_another(features: Features) -> Iterator[Goal]:
    for axis, edges in enumerate(features.edges):
        for others in (*features.classes[:axis], *features.classes[axis + 1 :], *features.labels):
            yield from product(edges, others)


class Measure(NamedTuple):
    """A combination counts if some valid call of at most `most_elements`, in its largest tensor of values, has it."""

    title: str
    goals: Callable[[Features], Iterator[Goal]]
    on_each_path: bool
    most_elements: int


STANDARD = (
    Measure("pairs on each path", _pairs, True, 100_000),
    Measure("large pairs", _pairs, False, 65537 * 64),
    Measure("triples", _triples, False, 1 << 19),
    Measure("edges with one more condition", _edges_with_another, False, 1 << 19),
)
FULL = Measure("triples on each path", _triples, True, 100_000)


class Hole(NamedTuple):
    """A goal that no case reaches, with a call that would."""

    goal: Goal
    path: SizePath
    row: Row

    def __str__(self) -> str:
        features = "; ".join(f"{axis} {value}" for axis, value in self.goal)
        return f"{features} (on {self.path})"


class Tally:
    """The goals of one measure that calls have reached so far."""

    def __init__(self, space: SizeSpace, measure: Measure) -> None:
        self.space = space
        self.measure = measure
        shared: set[Goal] = set()
        self.reached = {path: set() if measure.on_each_path else shared for path in space.paths}

    @property
    def count(self) -> int:
        sets = list(self.reached.values())
        return sum(map(len, sets if self.measure.on_each_path else sets[:1]))

    def add(self, path: SizePath, features: Features) -> None:
        self.reached[path].update(self.measure.goals(features))

    def gain(self, path: SizePath, features: Features) -> int:
        return len(set(self.measure.goals(features)) - self.reached[path])

    def holes(self, paths: Sequence[SizePath] | None = None) -> Iterator[Hole]:
        """Each is looked at only when its turn comes, so a caller may close holes meanwhile."""
        found: set[Goal] = set()
        for path in paths or self.space.paths:
            if self.measure.on_each_path:
                found.clear()
            for goal in self.measure.goals(possible_features(self.space, path)):
                if goal in self.reached[path] or goal in found:
                    continue
                row = self.space.smallest_row(path, goal, self.measure.most_elements)
                if row:
                    found.add(goal)
                    yield Hole(goal, path, row)


def features_of(space: SizeSpace, path: SizePath, numbers: Numbers) -> Features:
    classes: list[Sequence[Feature]] = []
    edges: list[Sequence[Feature]] = []
    for axis in path.axes:
        classes.append([(axis, space.class_of(axis, numbers))])
        if axis not in (space.part, TABLE):
            edges.append([(axis, numbers[axis])] if space.is_edge(axis, numbers[axis]) else [])
    return Features(classes, edges, [[label] for label in path.labels])


def possible_features(space: SizeSpace, path: SizePath) -> Features:
    """The largest come first, since they leave a call the least room for others."""
    classes: list[Sequence[Feature]] = []
    edges: list[Sequence[Feature]] = []
    for axis in path.axes:
        if axis == TABLE:
            names = list(TABLES)
        elif axis == space.part:
            names = [space.class_of(axis, {"D": 4, axis: part}) for part in (1, 2, 4)]
        else:
            sizes = [space.number(text) for text in reversed(space.values(axis))]
            names = [space.class_of(axis, {axis: size}) for size in sizes]
            edges.append([(axis, size) for size in sizes])
        classes.append([(axis, name) for name in dict.fromkeys(names)])
    return Features(classes, edges, [[label] for label in path.labels])


def tallies_of(space: SizeSpace, measures: Iterable[Measure], cases: Iterable[Case]) -> list[Tally]:
    tallies = [Tally(space, measure) for measure in measures]
    for case in cases:
        for step in case.steps:
            place = space.locate(step)
            if place:
                path, numbers = place
                features = features_of(space, path, numbers)
                for tally in tallies:
                    tally.add(path, features)
    return tallies
