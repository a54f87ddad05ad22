"""The geometry of a small line chart by nights, which a template draws as SVG."""

from __future__ import annotations

from collections.abc import Sequence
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
    stretches: list[list[Point]] = [[]]
    for night, value in enumerate(values):
        if value is None:
            stretches.append([])
        else:
            y = BOTTOM - (value - low) / (high - low) * (BOTTOM - TOP)
            stretches[-1].append(Point(night, LEFT + (night + 0.5) * step, y))
    points = [point for stretch in stretches for point in stretch]
    lines = [" ".join(f"{point.x:.1f},{point.y:.1f}" for point in stretch) for stretch in stretches if stretch]
    return Chart(points, lines, low, high, step)
