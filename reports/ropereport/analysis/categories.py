"""Most results of a large run differ only in their ids, calls and figures. Those form a category.

A report works out once what the results of a category have in common.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from ropereport.analysis.placed_result import PlacedResult

Item = TypeVar("Item", bound=Hashable)


class Categories(NamedTuple):
    examples: list[PlacedResult]  # one of each category
    counts: list[int]
    codes: list[int]  # for each entry, the index of its category


def categories_of(entries: Sequence[PlacedResult]) -> Categories:
    _, codes = pooled(map(_key, entries))
    examples = dict(zip(codes, entries, strict=True))
    return Categories(list(examples.values()), list(Counter(codes).values()), codes)


def pooled(values: Iterable[Item]) -> tuple[list[Item], list[int]]:
    """The distinct values, and the index of each value among them."""
    indices: dict[Item, int] = {}
    codes = [indices.setdefault(value, len(indices)) for value in values]
    return list(indices), codes


def _key(entry: PlacedResult) -> Hashable:
    """All that the entries of a category have in common."""
    result = entry.result
    traits = result.traits
    return (
        entry.column,
        id(entry.run),
        result.device,
        result.op,
        traits.get("dtype"),
        traits.get("layout"),
        traits.get("mode"),
        result.expected,
        tuple(result.rules),
        result.status,
        result.outcome,
        result.failure,
        result.stock,
        result.unchecked,
        result.undocumented,
        result.outside_bound,
        result.by_bound,
    )
