"""Seeded valid cases within one item of a claim, for where the built-in cases leave few."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from math import prod
from random import Random
from typing import TypeVar

from ropegen.casefiles.build import build, seed_of
from ropegen.casefiles.paths import KernelPath, supported_paths
from ropegen.casefiles.patterns import LABEL_KEYS, CallOfCase, CallPattern
from ropegen.casefiles.spec import CallSpec, NamedView, merged
from ropegen.casefiles.views import VIEWS
from ropegen.data.recipes import RECIPES
from ropegen.errors import InputError
from ropegen.model.case import Case, Data, labels
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator
from ropegen.supports.when_sizes import USUAL_SIZES, allowed_sizes, equations

Item = TypeVar("Item")

NAME = "subset"  # in the ids

_MOST_DRAWS = 40_000
_MOST_MISSES = 3_000  # in a row; then the item has no more calls
_MOST_BYTES = 4 << 30  # of all the cases of one item, which may allow only large ones
_USUAL_ELEMENTS, _MOST_ELEMENTS = 1 << 15, 1 << 21  # one case in twenty may be large
_TABLES = ("S", "BS", "SN", "BSN", "none")
_VIEWS = [name for name in VIEWS if name not in ("far", "distant")]  # those need large buffers


class Filler:
    """A case's id tells all that was drawn for it, so one id is always one call."""

    def __init__(self, op: Operator, chip: Chip, item: CallPattern) -> None:
        self.op, self.chip, self.item = op, chip, item
        self._paths = [path for path in supported_paths(op, chip) if _is_wanted(path, item)] if chip.has(op) else []
        self._sizes = allowed_sizes(op, chip, item)
        self._equations = equations(item.when, op, self._sizes) if item.when else []
        self._tables = self._choices("table", _TABLES)
        self._views = [name for name in self._choices("view", _VIEWS) if name in VIEWS]
        self._recipes = [name for name in self._choices("data", RECIPES) if name in RECIPES]

    def _choices(self, key: str, every: Iterable[str]) -> list[str]:
        return sorted(self.item.wanted.get(key, every))

    def cases(self, seed: int, stream: str = "") -> Iterator[Case]:
        """Distinct cases. `seed` changes only their data, and `stream` gives other calls."""
        drawn: set[str] = set()
        calls: set[tuple[object, ...]] = set()  # two drafts may give one call, as when the operator has no such table
        misses = total_bytes = 0
        for case_id, parts in self._drafts(stream):
            case = None if case_id in drawn else self._built(case_id, parts, seed)
            drawn.add(case_id)
            misses += 1
            if case and _content(case) not in calls:
                calls.add(_content(case))
                misses, total_bytes = 0, total_bytes + case.bytes
                yield case
            if misses > _MOST_MISSES or total_bytes > _MOST_BYTES:
                return

    def find(self, wanted: Callable[[str], bool], count: int, seed: int) -> Iterator[Case]:
        """At most `count` cases by their ids, without building the others."""
        found: set[str] = set()
        for case_id, parts in self._drafts(""):
            case = self._built(case_id, parts, seed) if wanted(case_id) and case_id not in found else None
            if case:
                found.add(case_id)
                yield case
            if len(found) == count:
                return

    def _built(self, case_id: str, parts: list[CallSpec], seed: int) -> Case | None:
        try:
            steps = build(self.op, merged(*parts), self.chip, seed_of(case_id, seed))
        except InputError:
            return None
        case = Case(case_id, self.chip, steps)
        return case if case.valid and self.item.matches(CallOfCase(case, steps[0])) else None

    def _drafts(self, stream: str) -> Iterator[tuple[str, list[CallSpec]]]:
        if not all((self._paths, self._views, self._recipes, *self._sizes.values())):
            return
        random = Random(f"{self.op.short}:{stream}")
        for _ in range(_MOST_DRAWS):
            path, table, recipe = _pick(random, self._paths), _pick(random, self._tables), _pick(random, self._recipes)
            view = "dense" if "dense" in self._views and random.random() < 0.6 else _pick(random, self._views)
            sizes = self._drawn_sizes(random)
            own = CallSpec(
                sizes=sizes,
                table="" if table == "none" else table.replace("T", "S"),
                views=(NamedView(view),),
                data=Data(recipe),
            )
            known = labels(path.plainest.call)
            words = [known[key] for key in LABEL_KEYS]
            if path.spec.variant:
                words.append(path.spec.variant)
            words += [*(f"{name}{size}" for name, size in sizes.items()), table, view, recipe]
            yield f"{self.op.short}/{NAME}/{'-'.join(words)}", [path.spec, own]

    def _drawn_sizes(self, random: Random) -> dict[str, int]:
        """Small ones, if the item allows any."""
        most = _MOST_ELEMENTS if random.random() < 0.05 else _USUAL_ELEMENTS
        tried = []
        for _ in range(10):
            sizes = {name: _pick(random, values) for name, values in self._sizes.items()}
            for name, formula in self._equations:
                with suppress(InputError):  # it divides by zero
                    sizes[name] = formula(sizes)
            tried.append(sizes)
            if _elements(sizes) <= most:
                break
        return min(tried, key=_elements)


def _pick(random: Random, values: list[Item]) -> Item:
    """Of the methods of Random, only `random` gives the same numbers in every version of Python."""
    return values[int(random.random() * len(values))]


def _content(case: Case) -> tuple[object, ...]:
    step = case.steps[0]
    return (*step.call.tensors.values(), *step.call.attrs.values(), *step.data.values())


def _elements(sizes: dict[str, int]) -> int:
    return prod(sizes[name] for name in USUAL_SIZES)


def _is_wanted(path: KernelPath, item: CallPattern) -> bool:
    known = labels(path.plainest.call)
    return all(known[key] in item.wanted[key] for key in LABEL_KEYS if key in item.wanted)
