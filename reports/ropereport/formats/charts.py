"""The geometry of a small line chart by nights, which a template draws as SVG."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

WIDTH, HEIGHT = 320, 96
LEFT, RIGHT, TOP, BOTTOM = 48, 314, 8, 78  # the edges of the plot


class Point(NamedTuple):
    night: int
    x: float
    y: float


class Chart(NamedTuple):
    points: list[Point]
    lines: list[str]  # a night without a value is a gap
    low: float
    high: float
    step: float  # from one night to the next


def chart(values: Sequence[float | None], low: float, high: float) -> Chart:
    """Its scale reaches at least from `low` to `high`."""
    known = [value for value in values if value is not None]
    low, high = min([low, *known]), max([high, *known])
    step = (RIGHT - LEFT) / len(values)
    points, lines = [], []
    for has_values, stretch in groupby(enumerate(values), key=lambda pair: pair[1] is not None):
        line = [
            Point(night, LEFT + (night + 0.5) * step, BOTTOM - (value - low) / (high - low) * (BOTTOM - TOP))
            for night, value in stretch
            if value is not None
        ]
        if has_values:
            points += line
            lines.append(" ".join(f"{point.x:.1f},{point.y:.1f}" for point in line))
    return Chart(points, lines, low, high, step)
