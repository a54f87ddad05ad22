"""Conditions on a call's traits, their wording, and an index that finds the cases which meet one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import Literal, NamedTuple

from ropereport.text import listed

Value = str | int
Relation = Literal["is", "is not", "in", "includes", "more than", "at most", "multiple of", "not multiple of"]

DIVISORS = (2, 3, 4, 8, 16, 32, 40, 48, 56, 64, 72, 128, 256, 512, 1024)  # alignments and common core counts
_SELF_EXPLAINING = ("op", "dtype", "layout", "mode")  # their values read well without the trait's name
_PLACES = ("chip", "soc")
# Traits that list tensors (`query+key`) or axes (`BS`), and how to say that one includes some.
_LISTS = {
    "strided": "{} is strided",
    "offset": "{} has an offset",
    "shared": "{} shares its buffer",
    "stepped": "the last stride of {} is not 1",
    "permuted": "{} has its axes in another order in memory",
    "expanded": "{} has a stride of 0",
    "unaligned": "{} is strided off 32-byte blocks",
    "table": "the table varies along {}",
    "changed": "the call before differs in {}",
    "relations": "{}",
}
_WHOLE_LISTS: dict[object, str] = {
    ("strided", "is", "none"): "no tensor is strided",
    ("strided", "is not", "none"): "a tensor is strided",
    ("offset", "is", "none"): "no tensor has an offset",
    ("offset", "is not", "none"): "a tensor has an offset",
    ("changed", "is", "none"): "the call repeats the one before",
    ("after", "is", "a refusal"): "the call follows a refusal",
    ("table", "is", "none"): "the table has one row",
    ("table", "is not", "none"): "the table has several rows",
}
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
    value: Value | tuple[Value, ...]  # a tuple for "in" and "includes", which mean any of them

    @property
    def values(self) -> tuple[Value, ...]:
        return self.value if isinstance(self.value, tuple) else (self.value,)

    def __str__(self) -> str:
        values = listed(self.values, "or")
        if self.relation == "includes":
            return _LISTS[self.trait].format(values)
        subject = "the largest stride" if self.trait == "stride" else self.trait
        return _WHOLE_LISTS.get(self) or f"{subject} {_WORDING[self.relation]} {values}"


def with_derived(traits: Mapping[str, Value]) -> dict[str, Value]:
    """With the products and the relations of sizes on which kernels choose a path."""
    sizes = {name: value for name, value in traits.items() if isinstance(value, int)}
    found: dict[str, int] = {}
    if "D" in sizes:
        found["L"] = sizes.get("L", sizes["D"])  # the rotated width, in any operator
        found |= {"elements": sizes["rows"] * sizes["D"]} if "rows" in sizes else {}
    found |= {"B × N": sizes["B"] * sizes["N"]} if sizes.keys() >= {"B", "N"} else {}
    sizes |= found
    relations = [f"{a} equals {b}" for a, b in ("BS", "BN", "SN") if sizes.get(a) == sizes.get(b, 0) > 1]
    relations += [f"{name} is not a power of two" for name in "DL" if sizes.get(name, 0).bit_count() > 1]
    if sizes.get("Nk") and "N" in sizes:
        relations += ["Nk is more than N"] * (sizes["Nk"] > sizes["N"])
        relations += ["N is not a multiple of Nk"] * bool(sizes["N"] % sizes["Nk"])
    return {**found, **traits, **({"relations": "+".join(relations)} if relations else {})}


def items_of(trait: str, value: Value) -> list[str]:
    """What the value of a trait that is a list includes."""
    if trait not in _LISTS or value == "none":
        return []
    return list(str(value)) if trait == "table" else str(value).split("+")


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
        self.items: dict[str, dict[Value, int]] = {}  # the cases that include each item of a trait that is a list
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
                self._add_names(trait, found)

    def _add_names(self, trait: str, found: Mapping[Value, int]) -> None:
        self.names[trait] = {value: found[value] for value in sorted(found, key=str)}
        self._present[trait] = sum(found.values())
        for value, cases in self.names[trait].items():
            for item in items_of(trait, value):
                items = self.items.setdefault(trait, {})
                items[item] = items.get(item, 0) | cases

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
        elif relation == "includes":
            cases = reduce(or_, (self.items[trait][item] for item in condition.values))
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
