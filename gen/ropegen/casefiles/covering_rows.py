"""Few rows in which every value of each axis meets every value of each other axis."""

from __future__ import annotations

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
    covered: set[tuple[int, int, int, int]] = set()  # an axis and its value, with another axis and its value

    def complete(row: PartialRow, turn: int) -> PartialRow | None:
        """Each open axis takes the value that repeats the fewest pairs. `turn` decides between equal values."""
        if not allowed(row):
            return None
        if len(row) == len(sizes):
            return row
        axis = next(axis for axis in axes if axis not in row)
        values = [(value + turn) % sizes[axis] for value in range(sizes[axis])]
        values.sort(key=lambda value: sum([(axis, value, *other) in covered for other in row.items()]))
        for value in values:
            whole = complete(row | {axis: value}, turn // 2 + axis)
            if whole:
                return whole
        return None

    turn = 0
    for first, second in combinations(axes, 2):
        for one, other in product(range(sizes[first]), range(sizes[second])):
            if (first, one, second, other) in covered:
                continue
            row = complete({first: one, second: other}, turn)
            if row:
                covered.update([left + right for left, right in product(row.items(), repeat=2)])
                turn += 1
                yield tuple(row[axis] for axis in range(len(sizes)))
