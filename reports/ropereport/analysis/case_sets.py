"""Find the cases that meet a condition. A set of cases is an int with one bit for each case, which is quick."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import or_

from ropereport.analysis.conditions import Condition, Traits, Value

Cases = int


def cases_at(positions: Sequence[int]) -> Cases:
    """The set of the cases at these positions."""
    data = bytearray(max(positions, default=0) // 8 + 1)
    for position in positions:
        data[position >> 3] |= 1 << (position & 7)
    return int.from_bytes(data, "little")


def positions_of(cases: Cases) -> list[int]:
    return [position for position, digit in enumerate(reversed(f"{cases:b}")) if digit == "1"]


class Index:
    def __init__(self, groups: Iterable[tuple[Traits, list[int]]]) -> None:
        """Each group is some traits, and the positions of cases that have them."""
        positions: dict[str, dict[Value, list[int]]] = defaultdict(lambda: defaultdict(list))
        for traits, members in groups:
            for trait, value in traits.items():
                positions[trait][value] += members
        self.by_value: dict[str, dict[Value, Cases]] = {}
        self.sizes: dict[str, list[int]] = {}  # the ascending values of each trait that is a number
        self._known: dict[Condition, Cases] = {}
        self._at_most: dict[str, dict[int, Cases]] = {}
        for trait, values in sorted(positions.items()):
            self.by_value[trait] = {value: cases_at(values[value]) for value in sorted(values, key=str)}
            sizes = sorted(value for value in values if isinstance(value, int))
            if len(sizes) == len(values):
                self.sizes[trait] = sizes
                running = accumulate((self.by_value[trait][size] for size in sizes), or_)
                self._at_most[trait] = dict(zip(sizes, running, strict=True))

    def meeting(self, condition: Condition) -> Cases:
        trait = condition.trait
        if condition.relation == "at most":
            return self._at_most[trait][condition.value]
        if condition.relation == "more than":
            return self._at_most[trait][self.sizes[trait][-1]] ^ self._at_most[trait][condition.value]
        if condition not in self._known:
            matching = (cases for value, cases in self.by_value[trait].items() if condition.holds(value))
            self._known[condition] = sum(matching)  # no case has two values, so a sum is a union
        return self._known[condition]

    def among(self, cases: Cases, conditions: Iterable[Condition]) -> Cases:
        """Those of `cases` that meet every condition."""
        for condition in conditions:
            cases &= self.meeting(condition)
        return cases
