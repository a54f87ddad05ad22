"""Conditions on a call's traits, their wording, and an index that finds the cases which meet one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from ropereport.text import listed

Value = str | int
Relation = Literal["is", "is not", "in", "more than", "at most", "multiple of", "not multiple of"]

DIVISORS = (2, 3, 4, 8, 16, 32, 40, 48, 56, 64, 72, 128, 256, 512, 1024)  # alignments and common core counts
_SELF_EXPLAINING = ("op", "dtype", "layout", "mode")  # their values read well without the trait's name
_PLACES = ("chip", "soc")
_WORDING = {
    "is": "is",
    "in": "is",
    "is not": "is not",
    "more than": "is more than",
    "at most": "is at most",
    "multiple of": "is a multiple of",
    "not multiple of": "is not a multiple of",
}


class Condition(NamedTuple):
    """A test of one trait. A call that lacks the trait meets no condition on it."""

    trait: str
    relation: Relation
    value: Value | tuple[Value, ...]  # a tuple for "in"

    @property
    def values(self) -> tuple[Value, ...]:
        return self.value if isinstance(self.value, tuple) else (self.value,)

    def __str__(self) -> str:
        return f"{self.trait} {_WORDING[self.relation]} {listed(self.values, 'or')}"


def describe(conditions: Sequence[Condition]) -> str:
    """`bfloat16 and interleave, when D is not a multiple of 16`."""
    bare = [
        condition
        for trait in _SELF_EXPLAINING
        for condition in conditions
        if condition[:2] == (trait, "is") and str(condition.value)[:1].isalpha() and condition.value != "none"
    ]
    places = [condition for condition in conditions if condition.trait in _PLACES and condition.relation != "is not"]
    clauses = " and ".join(
        str(condition) for condition in sorted(conditions, key=str) if condition not in bare + places
    )
    subject = [listed([condition.value for condition in bare]), *(f"on {listed(each.values)}" for each in places)]
    return ", ".join(filter(None, [" ".join(subject).strip(), clauses and f"when {clauses}"]))


def bitsets(column: Sequence[Value | None]) -> dict[Value, int]:
    """For each value but None, the int whose set bits are its positions in the column."""
    found = {value: bytearray(len(column) // 8 + 1) for value in set(column)}
    for shift in range(8):
        bit = 1 << shift
        for byte, value in enumerate(column[shift::8]):
            found[value][byte] |= bit
    return {value: int.from_bytes(data, "little") for value, data in found.items() if value is not None}


def positions_of(cases: int) -> list[int]:
    return [position for position, digit in enumerate(bin(cases)[:1:-1]) if digit == "1"]


class Index:
    """Sets of cases as ints, one bit a case. `columns` holds each trait's value in each case, or None."""

    def __init__(self, columns: Mapping[str, Sequence[Value | None]]) -> None:
        self.columns = columns
        self.names: dict[str, dict[Value, int]] = {}  # the cases with each value of a trait that is a name
        self.sizes: dict[str, list[int]] = {}  # the ascending values of a trait that is a number
        self._present: dict[str, int] = {}
        self._at_most: dict[str, dict[Value, int]] = {}
        self._below: dict[str, dict[Value, int]] = {}
        self._multiples: dict[str, dict[Value, int]] = {}
        for trait, column in columns.items():
            found = bitsets(column)
            sizes = sorted(value for value in found if isinstance(value, int))
            if len(sizes) == len(found):
                self._add_sizes(trait, sizes, found)
            else:
                self.names[trait] = {value: found[value] for value in sorted(found, key=str)}
                self._present[trait] = sum(found.values())

    def _add_sizes(self, trait: str, sizes: list[int], found: Mapping[Value, int]) -> None:
        self.sizes[trait], self._at_most[trait], self._below[trait] = sizes, {}, {}
        multiples = self._multiples[trait] = dict.fromkeys(DIVISORS, 0)
        seen = 0
        for size in sizes:
            cases = found[size]
            self._below[trait][size] = seen
            self._at_most[trait][size] = seen = seen | cases
            for divisor in DIVISORS:
                if size % divisor == 0:
                    multiples[divisor] |= cases
        self._present[trait] = seen

    def meeting(self, condition: Condition) -> int:
        trait, relation, value = condition.trait, condition.relation, condition.values[0]
        if relation in ("at most", "more than"):
            cases = self._at_most[trait][value]
        elif relation in ("multiple of", "not multiple of"):
            cases = self._multiples[trait][value]
        else:
            cases = self._equal(trait, value)
            for other in condition.values[1:]:
                cases |= self._equal(trait, other)
        return self._present[trait] ^ cases if relation in ("is not", "more than", "not multiple of") else cases

    def _equal(self, trait: str, value: Value) -> int:
        if trait in self.names:
            return self.names[trait][value]
        return self._at_most[trait][value] ^ self._below[trait][value]

    def among(self, cases: int, conditions: Iterable[Condition]) -> int:
        """Those of `cases` that meet every condition."""
        for condition in conditions:
            cases &= self.meeting(condition)
        return cases
