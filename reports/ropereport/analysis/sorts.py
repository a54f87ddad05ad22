"""Most results of a large run differ only in their ids, calls and figures. Reports work out each sort of them once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from ropereport.analysis.merge import PlacedResult

Item = TypeVar("Item", bound=Hashable)


class Sorts(NamedTuple):
    examples: list[PlacedResult]  # one of each sort
    counts: list[int]
    codes: list[int]  # for each entry, the place of its sort


def sorts_of(entries: Sequence[PlacedResult]) -> Sorts:
    _, codes = pooled(map(_key, entries))
    examples = dict(zip(codes, entries, strict=True))
    return Sorts(list(examples.values()), list(Counter(codes).values()), codes)


def pooled(values: Iterable[Item]) -> tuple[list[Item], list[int]]:
    """The distinct values, and the place of each value among them."""
    places: dict[Item, int] = {}
    codes = [places.setdefault(value, len(places)) for value in values]
    return list(places), codes


def _key(entry: PlacedResult) -> Hashable:
    """All that the entries of a sort have in common."""
    result, column, run = entry
    traits = result.traits
    return (
        column,
        id(run),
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
