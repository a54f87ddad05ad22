"""Conditions on the traits of a call: what they mean, and how they read."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations, permutations
from math import prod
from typing import Any, Literal, NamedTuple

from ropereport.text import listed

Value = str | int
Traits = Mapping[str, Value]
Relation = Literal["is", "is not", "in", "includes", "more than", "at most", "multiple of", "not multiple of"]

# Traits that list tensors (`query+key`) or axes (`BS`), and how to say that one of them includes an item.
LISTS = {
    "strided": "{} is strided",
    "offset": "{} has an offset",
    "shared": "{} shares its buffer",
    "stepped": "the last stride of {} is not 1",
    "permuted": "{} has its axes in another order in memory",
    "expanded": "{} has a stride of 0",
    "unaligned": "{} is strided off 32-byte blocks",
    "absent": "{} is absent",
    "table": "the table varies along {}",
    "changed": "the call before differs in {}",
    "relations": "{}",
}
_PHRASES: dict[object, str] = {
    ("strided", "is", "none"): "no tensor is strided",
    ("strided", "is not", "none"): "a tensor is strided",
    ("offset", "is", "none"): "no tensor has an offset",
    ("offset", "is not", "none"): "a tensor has an offset",
    ("changed", "is", "none"): "the call repeats the one before",
    ("rules", "is", "none"): "the call breaks no rule",
    ("rules", "is not", "none"): "the call breaks a rule",
    ("after", "is", "a refusal"): "the call follows a refusal",
    ("table", "is", "none"): "the table has one row",
    ("table", "is not", "none"): "the table has several rows",
}
_VERBS = {
    "is": "is",
    "in": "is",
    "is not": "is not",
    "more than": "is more than",
    "at most": "is at most",
    "multiple of": "is a multiple of",
    "not multiple of": "is not a multiple of",
}
SELF_EXPLAINING = ("op", "dtype", "layout", "mode")  # their values read well without the trait's name


class Condition(NamedTuple):
    """A test of one trait. A call that lacks the trait meets no condition on it."""

    trait: str
    relation: Relation
    value: Any  # a tuple for "in" and "includes", which mean any of its items

    def holds(self, value: Value | None) -> bool:
        if value is None:
            return False
        if self.relation == "is":
            return value == self.value
        if self.relation == "is not":
            return value != self.value
        if self.relation == "in":
            return value in self.value
        if self.relation == "includes":
            return any(item in self.value for item in items_of(self.trait, value))
        if not isinstance(value, int):
            return False
        if self.relation == "more than":
            return value > self.value
        if self.relation == "at most":
            return value <= self.value
        is_multiple = value % self.value == 0
        return is_multiple if self.relation == "multiple of" else not is_multiple

    @property
    def values(self) -> tuple[Value, ...]:
        return self.value if isinstance(self.value, tuple) else (self.value,)

    def __str__(self) -> str:
        values = listed(self.values, "or")
        if self.relation == "includes":
            return LISTS[self.trait].format(values)
        if self.trait == "rules" and self.relation != "is not" and "none" not in self.values:
            return f"the call breaks the rule {values}"
        subject = "the largest stride" if self.trait == "stride" else self.trait
        return _PHRASES.get(self, f"{subject} {_VERBS[self.relation]} {values}")


def items_of(trait: str, value: Value) -> list[str]:
    """The items in the value of a trait that is a list."""
    if value == "none":
        return []
    return list(str(value)) if trait == "table" else str(value).split("+")


def with_derived(traits: Traits) -> dict[str, Value]:
    """With the products and relations of sizes on which kernels choose a path. An axis starts with a capital."""
    axes = _axes(tuple(traits))
    return {**_derived(traits.get("layout", ""), axes, tuple(map(traits.get, axes))), **traits}


@lru_cache(maxsize=1 << 10)
def _axes(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted(name for name in names if name[:1].isupper()))


@lru_cache(maxsize=1 << 14)
def _derived(layout: Value, axes: tuple[str, ...], values: tuple[Value | None, ...]) -> Traits:
    sizes = {name: size for name, size in zip(axes, values, strict=True) if isinstance(size, int)}
    outer = sorted(name for name in str(layout)[:-1] if name in sizes)  # the axes before the last
    derived: dict[str, Value] = {}
    if outer and str(layout)[-1] in sizes:
        derived["elements"] = prod(sizes[name] for name in outer) * sizes[str(layout)[-1]]
    relations = [f"{name} is not a power of two" for name, size in sizes.items() if size.bit_count() > 1]
    for first, second in combinations(outer, 2):
        derived[f"{first} × {second}"] = sizes[first] * sizes[second]
        if sizes[first] == sizes[second] > 1:
            relations.append(f"{first} equals {second}")
    for axis, twin in permutations(sizes, 2):
        if twin.startswith(axis) and sizes[twin] > 0:  # the same axis of another tensor
            if sizes[twin] > sizes[axis]:
                relations.append(f"{twin} is more than {axis}")
            if sizes[axis] % sizes[twin] != 0:
                relations.append(f"{axis} is not a multiple of {twin}")
    if relations:
        derived["relations"] = "+".join(relations)
    return derived


def describe(conditions: Sequence[Condition]) -> str:
    """`bfloat16 and interleave on a2, when D is not a multiple of 16`."""
    names, places, clauses = [], [], []
    for condition in sorted(conditions, key=_reading_order):
        is_word = str(condition.value)[:1].isalpha() and condition.value != "none"
        if condition.trait in SELF_EXPLAINING and condition.relation == "is" and is_word:
            names.append(condition.value)
        elif condition.trait == "chip" and condition.relation != "is not":
            places.append(f"on {listed(condition.values)}")
        else:
            clauses.append(str(condition))
    parts = [" ".join([listed(names), *places]).strip()]
    if clauses:
        parts.append(f"when {' and '.join(clauses)}")
    return ", ".join(part for part in parts if part)


def _reading_order(condition: Condition) -> tuple[int, str]:
    if condition.trait in SELF_EXPLAINING:
        return SELF_EXPLAINING.index(condition.trait), str(condition)
    return len(SELF_EXPLAINING), str(condition)
