"""Which cases a command works on. Every command selects through this one record."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import xxhash

from ropegen.casefiles.entries import Entry, controls, load_entries
from ropegen.casefiles.patterns import label_named
from ropegen.catalog import Catalog, chips_named, operator_named, operators
from ropegen.errors import InputError, unknown
from ropegen.model.case import CONTROL, SUITES, Case, labels
from ropegen.model.chip import Chip


class NothingSelected(InputError):
    """The entries hold no case that the selectors admit."""


@dataclass(frozen=True)
class Selection:
    paths: tuple[str, ...] = ()  # none: the built-in cases
    chips: tuple[str, ...] = ()  # none: all
    suite: str | None = None  # none: standard for the built-in cases, everything for files and ids
    ops: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()
    layouts: tuple[str, ...] = ()
    modes: tuple[str, ...] = ()
    max_bytes: int | None = None
    keyword: str | None = None
    ids: tuple[str, ...] = ()
    valid_only: bool = False
    seed: int = 0

    @classmethod
    def of(cls, options: object) -> Selection:
        """From an object, such as parsed arguments, that has some of these fields."""
        given = ((name, getattr(options, name, None)) for name in cls.__dataclass_fields__)
        values: dict[str, Any] = {name: tuple(v) if isinstance(v, list) else v for name, v in given if v is not None}
        return cls(**values)

    @property
    def chosen_chips(self) -> list[Chip]:
        return chips_named(self.chips or ["all"])

    @property
    def chosen_suite(self) -> str:
        if self.suite and self.suite not in SUITES:
            raise InputError(unknown("suite", self.suite, SUITES))
        return self.suite or ("full" if self.paths or self.ids else "standard")

    def entries(self) -> list[Entry]:
        """The entries that may hold selected cases. Their matrices are not expanded yet."""
        ops = {operator_named(name) for name in self.ops}
        suites = SUITES[: SUITES.index(self.chosen_suite) + 1]
        prefixes = {"/".join(case_id.split("/")[:2]) for case_id in self.ids}
        return [
            entry
            for entry in load_entries(map(Path, self.paths))
            if entry.suite in suites and (not ops or entry.op in ops) and (not prefixes or entry.prefix in prefixes)
        ]

    def cases(self, entries: list[Entry] | None = None) -> Iterator[Case]:
        """The selected cases, chip by chip within each id. It is an error if there are none, or an id is unknown."""
        chips, wanted, admits = self.chosen_chips, self._id_filter(), self.call_filter()
        entries = self.entries() if entries is None else entries
        missing, count = set(self.ids), 0
        for source in (self._controls(chips), *(entry.cases(chips, self.seed, wanted) for entry in entries)):
            for case in source:
                missing.discard(case.id)
                if admits(case):
                    count += 1
                    yield case
        if missing:
            raise InputError(f"no case has the id {min(missing)} on these chips; `ropecheck list -k WORD` shows ids")
        if not count:
            raise NothingSelected(
                f"nothing is selected by: {self}. `ropecheck list` with fewer selectors shows what exists"
            )

    def _controls(self, chips: list[Chip]) -> Iterator[Case]:
        """Controls are selected only by their ids, to rerun one that failed."""
        ops = [op for op in operators() if any(name.startswith(f"{op.short}/{CONTROL}/") for name in self.ids)]
        return (case for op in ops for chip in chips for case in controls(op, chip) if case.id in self.ids)

    def _id_filter(self) -> Callable[[str], bool] | None:
        if not self.keyword:
            return frozenset(self.ids).__contains__ if self.ids else None
        from _pytest.mark.expression import Expression  # pytest's own -k grammar, applied before any item is made

        try:
            expression = Expression.compile(self.keyword)
        except Exception as error:
            raise InputError(f"-k {self.keyword!r}: {error}") from None
        ids = frozenset(self.ids)
        return lambda name: (
            (not ids or name in ids) and expression.evaluate(lambda w, /, **_: w.lower() in name.lower())
        )

    def call_filter(self) -> Callable[[Case], bool]:
        """The selectors that look at the calls themselves. Every call of a sequence must match."""
        chosen = {"dtype": self.dtypes, "layout": self.layouts, "mode": self.modes}
        catalog, wanted = Catalog.from_environment(), {}
        for field, names in chosen.items():
            if names:
                wanted[field] = {label_named(field, name, catalog) for name in names}

        def admits(case: Case) -> bool:
            if (self.valid_only and not case.valid) or (self.max_bytes is not None and case.bytes > self.max_bytes):
                return False
            return not wanted or all(
                labels(step.call)[field] in names for field, names in wanted.items() for step in case.steps
            )

        return admits

    def stored_filter(self) -> Callable[[Case], bool]:
        """Every selector but paths and the suite, for cases that are already made."""
        ops, wanted, admits = {operator_named(name) for name in self.ops}, self._id_filter(), self.call_filter()
        chips = {chip.name for chip in self.chosen_chips}
        return lambda case: (
            not chips.isdisjoint((case.chip.id, case.chip.name))
            and (not ops or case.op in ops)
            and (wanted is None or wanted(case.id))
            and admits(case)
        )

    def __str__(self) -> str:
        suite = f"; suite {self.chosen_suite}" if self.suite or not (self.paths or self.ids) else ""
        return f"{', '.join(self.paths) or 'built-in cases'}{suite}; {self.filters}"

    @property
    def filters(self) -> str:
        listed = {"chip": self.chips or ["all"], "op": self.ops, "dtype": self.dtypes, "layout": self.layouts}
        listed |= {"mode": self.modes, "id": self.ids if len(self.ids) < 4 else [f"one of {len(self.ids)}"]}
        parts = [f"{name} {', '.join(values)}" for name, values in listed.items() if values]
        parts += [f"-k {self.keyword}"] if self.keyword else []
        parts += [f"at most {self.max_bytes:,} bytes"] if self.max_bytes is not None else []
        return "; ".join(parts + ["valid calls only"] * self.valid_only)


def shard(cases: list[Case], number: int, count: int) -> list[Case]:
    """Shard `number` of `count`. Each entry deals its own cases out, so adding an entry moves no other case."""
    dealt: Counter[tuple[str, Chip]] = Counter()
    kept = []
    for case in cases:
        prefix = "/".join(case.id.split("/")[:2])
        dealt[prefix, case.chip] += 1
        if (xxhash.xxh64_intdigest(prefix.encode()) + dealt[prefix, case.chip]) % count == number - 1:
            kept.append(case)
    return kept
