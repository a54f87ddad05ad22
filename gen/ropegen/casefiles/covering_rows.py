"""Few rows in which every value of each axis meets every value of each other axis."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, product

PartialRow = dict[int, int]  # for some axes, the number of the chosen value


def pairwise(sizes: Sequence[int], allowed: Callable[[PartialRow], bool]) -> Iterator[tuple[int, ...]]:
    """Rows in which any two values that `allowed` lets meet do meet. `sizes` are the lengths of the axes.

    The search is greedy. Case ids depend on its every choice, so it must always give the same rows.
    """
    if len(sizes) < 3:
        yield from product(*map(range, sizes))
        return
    axes = sorted(range(len(sizes)), key=lambda axis: -sizes[axis])
    met: dict[tuple[int, int], set[tuple[int, int]]] = defaultdict(set)  # for an axis and its value, the others

    def complete(row: PartialRow, turn: int) -> PartialRow | None:
        """Each open axis takes the value that repeats the fewest pairs. `turn` decides between equal values."""
        if not allowed(row):
            return None
        if len(row) == len(sizes):
            return row
        axis = next(axis for axis in axes if axis not in row)
        values = [(value + turn) % sizes[axis] for value in range(sizes[axis])]
        chosen = set(row.items())
        values.sort(key=lambda value: len(met[axis, value] & chosen))
        for value in values:
            whole = complete(row | {axis: value}, turn // 2 + axis)
            if whole:
                return whole
        return None

    turn = 0
    for first, second in combinations(axes, 2):
        for one, other in product(range(sizes[first]), range(sizes[second])):
            if (second, other) in met[first, one]:
                continue
            row = complete({first: one, second: other}, turn)
            if row:
                for choice in row.items():
                    met[choice].update(row.items())
                turn += 1
                yield tuple(row[axis] for axis in range(len(sizes)))
