"""Find the cases that meet a condition. A set of cases is an int with one bit for each case, which is quick."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import accumulate
from operator import or_

from ropereport.analysis.conditions import Condition, Traits, Value

Cases = int

_MAX_SETS = 256  # that are kept for one trait. A set for each of thousands of sizes would take too much memory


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
        self.positions = dict(sorted(positions.items()))  # by trait and value
        self.sizes: dict[str, list[int]] = {}  # the ascending values of each trait that is a number
        for trait, values in self.positions.items():
            sizes = [value for value in values if isinstance(value, int)]
            if len(sizes) == len(values):
                self.sizes[trait] = sorted(sizes)
        self._by_value: dict[str, dict[Value, Cases]] = {}
        self._running_unions: dict[str, list[Cases]] = {}
        self._known: dict[Condition, Cases] = {}

    def by_value(self, trait: str) -> dict[Value, Cases]:
        if trait not in self._by_value:
            positions = self.positions[trait]
            self._by_value[trait] = {value: cases_at(positions[value]) for value in sorted(positions, key=str)}
        return self._by_value[trait]

    def among(self, cases: Cases, conditions: Iterable[Condition]) -> Cases:
        """Those of `cases` that meet every condition."""
        for condition in conditions:
            cases &= self.meeting(condition)
        return cases

    def meeting(self, condition: Condition) -> Cases:
        if condition not in self._known:
            self._known[condition] = self._find(condition)
        return self._known[condition]

    def _find(self, condition: Condition) -> Cases:
        trait, relation, value = condition
        if relation == "at most":
            return self._at_most(trait, value)
        if relation == "more than":
            return self._opposite(Condition(trait, "at most", value))
        if relation == "multiple of":
            return self._having(trait, [size for size in self.sizes[trait] if size % value == 0])
        if relation == "not multiple of":
            return self._opposite(Condition(trait, "multiple of", value))
        return self._having(trait, [each for each in self.positions[trait] if condition.holds(each)])

    def _opposite(self, condition: Condition) -> Cases:
        """The cases that have the condition's trait, which is a size, and do not meet it."""
        any_size = Condition(condition.trait, "at most", self.sizes[condition.trait][-1])
        return self.meeting(any_size) & ~self.meeting(condition)

    def _having(self, trait: str, values: Iterable[Value]) -> Cases:
        """The cases in which the trait has one of these values."""
        positions = self.positions[trait]
        if len(positions) > _MAX_SETS:
            return cases_at([position for value in values for position in positions[value]])
        by_value = self.by_value(trait)
        return reduce(or_, (by_value[value] for value in values), 0)

    def _at_most(self, trait: str, limit: int) -> Cases:
        """The sizes are taken in steps. The union up to each step is kept, so only a few sizes are left to add."""
        sizes = self.sizes[trait]
        step = len(sizes) // _MAX_SETS + 1
        if trait not in self._running_unions:
            parts = (self._having(trait, sizes[start : start + step]) for start in range(0, len(sizes), step))
            self._running_unions[trait] = list(accumulate(parts, or_, initial=0))
        count = bisect_right(sizes, limit)
        whole_steps = count // step
        return self._running_unions[trait][whole_steps] | self._having(trait, sizes[whole_steps * step : count])
