"""Which cases a command works on. Every command selects through this one record."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

import xxhash

from ropegen.casefiles.entries import Entry
from ropegen.casefiles.fields import ALL
from ropegen.casefiles.library import built_in_entries, load_entries
from ropegen.casefiles.patterns import label_named
from ropegen.catalog import Catalog
from ropegen.errors import InputError, unknown
from ropegen.model.case import CONTROL, SUITES, Case, labels
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator
from ropegen.supports.claim import Claim, read_claim
from ropegen.supports.subset import Coverage, Filling, controls_within
from ropegen.syntax.keywords import keyword_filter


class NothingSelected(InputError):
    """The entries hold no case that the selectors admit."""


@dataclass(frozen=True)
class Selection:
    paths: tuple[str, ...] = ()  # none: the built-in cases
    chips: tuple[str, ...] = ()  # none: all
    suite: str | None = None  # none: standard for the built-in cases, everything for files and ids
    ops: tuple[str, ...] = ()  # none: the core for the built-in cases, every operator for files and ids
    dtypes: tuple[str, ...] = ()
    layouts: tuple[str, ...] = ()
    modes: tuple[str, ...] = ()
    max_bytes: int | None = None
    keyword: str | None = None
    ids: tuple[str, ...] = ()
    valid_only: bool = False
    seed: int = 0
    supports: str | None = None  # the file of a kernel's claim
    shown_ops: tuple[str, ...] = ()  # those that a target has, which join the core
    catalog: Catalog = field(kw_only=True, compare=False, repr=False)
    claim: Claim | None = None  # read from `supports`

    def __post_init__(self) -> None:
        if self.supports and not self.claim:
            object.__setattr__(self, "claim", read_claim(Path(self.supports), self.catalog))

    @classmethod
    def of(cls, options: object, catalog: Catalog) -> Selection:
        """From an object, such as parsed arguments, that has some of these fields."""
        values: dict[str, Any] = {}
        for name in cls.__dataclass_fields__:
            value = getattr(options, name, None)
            if value is not None:
                values[name] = tuple(value) if isinstance(value, list) else value
        return cls(**values, catalog=catalog)

    @property
    def chosen_chips(self) -> list[Chip]:
        return self.catalog.chips_named(self.chips or [ALL])

    @property
    def has_default_ops(self) -> bool:
        return not (self.ops or self.paths or self.ids)

    @property
    def asked_ops(self) -> list[Operator]:
        """The operators before a claim leaves any out."""
        if not self.has_default_ops:
            return self._named_ops()
        claim = self.claim
        return [
            op for op in self.catalog.operators if op.core or op.name in self.shown_ops or (claim and claim.names(op))
        ]

    @property
    def chosen_ops(self) -> list[Operator]:
        return [op for op in self.asked_ops if not self.claim or self.claim.items_for(op)]

    def _named_ops(self) -> list[Operator]:
        """Those of `ops`. With none named, or with `all`, every operator."""
        named = [self.catalog.operator(name) for name in self.ops if name.lower() != ALL]
        if not named or ALL in map(str.lower, self.ops):
            return list(self.catalog.operators)
        return list(dict.fromkeys(named))

    @property
    def chosen_suite(self) -> str:
        if self.suite and self.suite not in SUITES:
            raise InputError(unknown("suite", self.suite, SUITES))
        return self.suite or ("full" if self.paths or self.ids else "standard")

    def entries(self) -> list[Entry]:
        """The entries that may hold selected cases. Their matrices are not expanded yet."""
        ops = self.chosen_ops
        suites = SUITES[: SUITES.index(self.chosen_suite) + 1]
        prefixes = {_entry_prefix(case_id) for case_id in self._plain_ids()}
        if prefixes:
            ops = [op for op in ops if any(prefix.startswith(f"{op.short}/") for prefix in prefixes)]
        if self.paths:
            entries = load_entries(map(Path, self.paths), self.catalog)
        elif self.chosen_suite == SUITES[0]:
            entries = built_in_entries(self.catalog, ops, suites)
        else:
            entries = built_in_entries(self.catalog, ops, {prefix.partition("/")[2] for prefix in prefixes})
        return [
            entry
            for entry in entries
            if entry.suite in suites and entry.op in ops and (not prefixes or entry.prefix in prefixes)
        ]

    def cases(self, entries: list[Entry] | None = None, coverage: Coverage | None = None) -> Iterator[Case]:
        """The selected cases, chip by chip within each id. It is an error if there are none, or an id is unknown."""
        admits = self.call_filter()
        entries = self.entries() if entries is None else entries
        found = self._claimed(self.claim, entries, coverage or Coverage()) if self.claim else self._unclaimed(entries)
        missing, count = set(self.ids), 0
        for case in chain(self._controls(), found):
            missing.discard(case.id)
            if admits(case):
                count += 1
                yield case
        if missing:
            within = f" within {self.supports}" if self.claim else ""
            raise InputError(
                f"no case has the id {min(missing)} on these chips{within}; `ropecheck list -k WORD` shows ids"
            )
        if not count:
            raise NothingSelected(
                f"nothing is selected by: {self}. `ropecheck list` with fewer selectors shows what exists"
            )

    def _unclaimed(self, entries: list[Entry]) -> Iterator[Case]:
        chips, wanted = self.chosen_chips, self._id_filter()
        for entry in entries:
            yield from entry.cases(chips, self.seed, wanted)

    def _claimed(self, claim: Claim, entries: list[Entry], coverage: Coverage) -> Iterator[Case]:
        """How many cases are added depends on all the built-in ones, and not on those that a selector admits."""
        chips, wanted, admits, ids = self.chosen_chips, self._id_filter(), self.call_filter(), self._plain_ids()
        filling = Filling(claim, self.chosen_ops, self.seed)

        def is_selected(case: Case) -> bool:
            return (wanted is None or wanted(case.id + claim.suffix)) and admits(case)

        for entry in entries:
            for case in entry.cases(chips, self.seed, ids.__contains__ if ids else None):
                is_covered = filling.covers(case, entry.suite)
                if is_selected(case):
                    coverage.count(case, is_covered)
                    if is_covered:
                        coverage.note_items(claim, case)
                        yield claim.adapted(case)
        added: list[Case] = []
        if not self.paths:
            for chip in chips:
                added += filling.with_ids(chip, ids) if ids else filling.cases(chip, self.chosen_suite)
        for case in sorted(filter(is_selected, added), key=lambda case: case.id):
            coverage.added += 1
            coverage.note_items(claim, case)
            yield claim.adapted(case)

    def _plain_ids(self) -> frozenset[str]:
        """The ids without the suffix that a claim gives them."""
        return frozenset(name.removesuffix(self.claim.suffix if self.claim else "") for name in self.ids)

    def _controls(self) -> Iterator[Case]:
        """Controls are selected only by their ids, to rerun one that failed."""
        for op in self.catalog.operators:
            if any(name.startswith(f"{op.short}/{CONTROL}/") for name in self.ids):
                for chip in self.chosen_chips:
                    yield from (case for case in controls_within(self.claim, op, chip) if case.id in self.ids)

    def _id_filter(self) -> Callable[[str], bool] | None:
        if not self.keyword:
            return frozenset(self.ids).__contains__ if self.ids else None
        matches, ids = keyword_filter(self.keyword), frozenset(self.ids)
        return lambda name: (not ids or name in ids) and matches(name)

    def wanted_labels(self) -> dict[str, set[str]]:
        """The dtypes, layouts and modes that are selected, for each of the three that is narrowed."""
        chosen = {"dtype": self.dtypes, "layout": self.layouts, "mode": self.modes}
        wanted = {}
        for key, names in chosen.items():
            if names:
                wanted[key] = {label_named(key, name, self.catalog) for name in names}
        return wanted

    def call_filter(self) -> Callable[[Case], bool]:
        """The selectors that look at the calls themselves. Every call of a sequence must match."""
        wanted = self.wanted_labels()

        def admits(case: Case) -> bool:
            if self.valid_only and not case.valid:
                return False
            if self.max_bytes is not None and case.bytes > self.max_bytes:
                return False
            for key, names in wanted.items():
                if any(labels(step.call)[key] not in names for step in case.steps):
                    return False
            return True

        return admits

    def stored_filter(self) -> Callable[[Case], bool]:
        """Every selector but paths and the suite, for cases that are already made."""
        ops, wanted, admits = self._named_ops(), self._id_filter(), self.call_filter()
        chips = {chip.name for chip in self.chosen_chips}
        return lambda case: (
            not chips.isdisjoint((case.chip.id, case.chip.name))
            and case.op in ops
            and (wanted is None or wanted(case.id))
            and admits(case)
        )

    def __str__(self) -> str:
        return f"{self._source}; {self.filters}"

    @property
    def description(self) -> str:
        """In words, without the chips."""
        return "; ".join([self._source, *self.narrowing])

    @property
    def _source(self) -> str:
        suite = f"; suite {self.chosen_suite}" if self.suite or not (self.paths or self.ids) else ""
        return f"{', '.join(self.paths) or 'built-in cases'}{suite}"

    @property
    def filters(self) -> str:
        return "; ".join([f"chip {', '.join(self.chips or [ALL])}", *self.narrowing])

    @property
    def narrowing(self) -> list[str]:
        """Each selector in words, but for the files, the suite and the chips."""
        listed = {"op": self.ops, "dtype": self.dtypes, "layout": self.layouts, "mode": self.modes}
        listed["id"] = self.ids if len(self.ids) < 4 else (f"one of {len(self.ids)}",)
        parts = [f"{name} {', '.join(values)}" for name, values in listed.items() if values]
        if self.keyword:
            parts.append(f"-k {self.keyword}")
        if self.max_bytes is not None:
            parts.append(f"at most {self.max_bytes:,} bytes")
        if self.valid_only:
            parts.append("valid calls only")
        if self.supports:
            parts.append(f"within {self.supports}")
        return parts


def _entry_prefix(case_id: str) -> str:
    """The operator and the entry's name."""
    return "/".join(case_id.split("/")[:2])


def shard(cases: list[Case], number: int, count: int) -> list[Case]:
    """Shard `number` of `count`. Each entry deals its own cases out, so adding an entry moves no other case."""
    dealt: Counter[tuple[str, Chip]] = Counter()
    kept = []
    for case in cases:
        prefix = _entry_prefix(case.id)
        dealt[prefix, case.chip] += 1
        start = xxhash.xxh64_intdigest(prefix.encode())  # so that not every entry begins with the same shard
        if (start + dealt[prefix, case.chip]) % count == number - 1:
            kept.append(case)
    return kept
