"""A case file is a list of entries, and an entry is a matrix of cases for one operator."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import xxhash

from ropegen.casefiles.build import CallPlan, build
from ropegen.casefiles.fields import Grammar, grammar_of, read_spec
from ropegen.casefiles.matrix import ALL, MAX_CASES, slug
from ropegen.casefiles.paths import on_supported_path
from ropegen.casefiles.rows import Combinations, Row, number_axes
from ropegen.casefiles.spec import CallSpec, merged
from ropegen.catalog import LIBRARY, Catalog
from ropegen.errors import InputError
from ropegen.model.case import CONTROL, SUITES, Case, Step
from ropegen.model.chip import Chip
from ropegen.model.derivation import why_refused
from ropegen.model.operator import Operator
from ropegen.syntax import yamlfile
from ropegen.syntax.yamlfile import Node

FORMAT = 1
FILE_KEYS = ("format", "op", "defaults", "anchors", "cases")
SWITCHES = ("valid_only", "rules_decide")
ENTRY_KEYS = ("name", "op", "suite", *SWITCHES, "matrix", "pairwise", "rows", "exclude")


class CallsOnChip(NamedTuple):
    chip: Chip
    steps: tuple[Step, ...]
    plan: CallPlan


@dataclass
class Entry:
    op: Operator
    name: str
    suite: str
    node: Node
    keys: dict[str, Node]  # its own, over the file's defaults
    catalog: Catalog
    only_shown: bool = False  # its cases are not run, so a refusal needs no `expect`

    @property
    def prefix(self) -> str:
        return f"{self.op.short}/{self.name}"

    @property
    def size(self) -> int:
        """About how many combinations it has, without reading them."""
        return Combinations(self.grammar, self.node, self.keys).estimate()

    @cached_property
    def grammar(self) -> Grammar:
        chips = tuple(self.catalog.chips.values())
        return grammar_of(self.op, chips, number_axes(grammar_of(self.op, chips), self.keys))

    @cached_property
    def spec(self) -> CallSpec:
        """What all its cases have in common."""
        return read_spec(self.grammar, {key: node for key, node in self.keys.items() if key not in ENTRY_KEYS})

    @cached_property
    def rows(self) -> dict[str, Row]:
        """The choices of each combination, by its id."""
        found = {}
        for row in Combinations(self.grammar, self.node, self.keys).rows():
            labels = "-".join([choice.label for choice in row if choice.label])
            case_id = f"{self.prefix}/{labels}" if labels else self.prefix
            if case_id in found:
                raise self.node.error("two combinations of this entry have the same id; change a label")
            found[case_id] = row
        return found

    def cases(self, on: Sequence[Chip], seed: int, wanted: Callable[[str], bool] | None = None) -> Iterator[Case]:
        """Its cases on the given chips, or those whose id is `wanted`."""
        valid_only, rules_decide = self._switch("valid_only"), self._switch("rules_decide")
        complaint = self.unmarked_refusal(on)
        if complaint and not self.only_shown:
            raise complaint
        on = [chip for chip in on if chip.has(self.op) and self._may_run_on(chip)]
        for case_id in self.rows if on else ():
            if wanted is not None and not wanted(case_id):
                continue
            try:
                calls = list(self.calls(case_id, on, seed))
            except InputError:
                if rules_decide and self.keys["op"].value == ALL:
                    continue  # such as a view that the tensors of one operator cannot have
                raise
            for chip, steps, _ in calls:
                if rules_decide and any(step.overrules for step in steps):
                    steps = tuple(step._replace(expect=step.overrules or step.expect, overrules=None) for step in steps)
                if not valid_only or all(step.expect.kind != "reject" for step in steps):
                    yield Case(case_id, chip, steps)

    def calls(self, case_id: str, on: Iterable[Chip], seed: int) -> Iterator[CallsOnChip]:
        """One combination on each chip where it exists. Chips that are alike share the work."""
        spec = merged(self.spec, *[choice.spec for choice in self.rows[case_id]])
        steps: tuple[Step, ...] = ()
        plan = last_kind = None
        for chip in on:
            if not chip.has(self.op) or (spec.chips and chip.answers_to.isdisjoint(spec.chips)):
                continue
            kind = (chip.model, chip.cores, chip.most_cores)
            if kind != last_kind:
                try:
                    if plan is None or plan.chip_matters or spec.path:
                        plan = self._plan(case_id, spec, chip, seed)
                    steps = plan.on(chip) if plan else ()
                except InputError as error:
                    raise self.node.error(f"{case_id} on {chip.name}: {error}") from error
                last_kind = kind
            if plan and steps:
                yield CallsOnChip(chip, steps, plan)

    def _plan(self, case_id: str, spec: CallSpec, chip: Chip, seed: int) -> CallPlan | None:
        whole = on_supported_path(self.op, spec, chip, _seed_of(case_id, 0)) if spec.path else spec
        return CallPlan(self.op, whole, chip, _seed_of(case_id, seed)) if whole else None

    def _switch(self, key: str) -> bool:
        return key in self.keys and self.keys[key].boolean()

    def _may_run_on(self, chip: Chip) -> bool:
        """Written rows are for their entry's chips alone, so that thousands of them need not be read for others."""
        if "rows" not in self.keys or not self.spec.chips:
            return True
        return not chip.answers_to.isdisjoint(self.spec.chips)

    def unmarked_refusal(self, chosen: Sequence[Chip]) -> InputError | None:
        """A mistyped shape must not become a negative case that passes. This is the error to raise if one could."""
        return None if self._switch("rules_decide") else self.refused_everywhere(chosen)

    def refused_everywhere(self, chosen: Sequence[Chip]) -> InputError | None:
        """The error for a call without `expect` that every chip refuses in every combination."""
        refusals: dict[int, list[tuple[Step, Chip]]] = {}  # by the call's place in its sequence
        cleared: set[int] = set()
        has_calls = False
        for chip, steps, plan in self._calls_on_every_chip(chosen):
            has_calls = True
            for place, (step, (_, written)) in enumerate(zip(steps, plan.steps, strict=True)):
                if written is None and step.expect.kind != "reject":
                    cleared.add(place)
                elif written is None:
                    refusals.setdefault(place, []).append((step, chip))
            if cleared >= refusals.keys() and (cleared or self.spec.expect):
                return None
        if not has_calls:
            raise self.node.error(f"{self.prefix} has no call on any chip; check its `where` and `chips`")
        for place in sorted(refusals.keys() - cleared):
            step, chip = min(refusals[place], key=lambda pair: (pair[1] not in chosen, len(pair[0].expect.rules)))
            which = f"call {place + 1} of" if "sequence" in self.keys else "every call of"
            return self.node.error(
                f"{which} {self.prefix} is rejected on every chip, by the rule {why_refused(step.call, chip)}. "
                "Correct the call, or write `expect: reject` if that is meant"
            )
        return None

    def _calls_on_every_chip(self, chosen: Sequence[Chip]) -> Iterator[CallsOnChip]:
        """The chosen chips come first. A call that cannot be made on another chip is no mistake."""
        for case_id in self.rows:
            on_chosen = list(self.calls(case_id, chosen, 0))
            yield from on_chosen
            for chip in self.catalog.chips.values():
                if chip not in chosen:
                    with suppress(InputError) if on_chosen else nullcontext():
                        yield from self.calls(case_id, [chip], 0)


def _seed_of(case_id: str, seed: int) -> int:
    return xxhash.xxh64_intdigest(f"{seed}:{case_id}".encode())


def read_entries(root: Node, catalog: Catalog) -> list[Entry]:
    top = root.mapping(FILE_KEYS, ["cases"])
    if "format" in top and top["format"].integer() != FORMAT:
        raise top["format"].error(f"this ropecheck reads case files of format {FORMAT}; upgrade it")
    defaults = {key: node for key, node in top.items() if key == "op"}
    defaults |= top["defaults"].mapping() if "defaults" in top else {}
    entries = [entry for node in top["cases"].some() for entry in _entries(node, defaults | node.mapping(), catalog)]
    total = 0
    for entry in entries:
        total += entry.size
        if total > MAX_CASES:
            raise entry.node.error(f"the matrices give more than the limit of {MAX_CASES:,} cases in one file")
    return _distinct(entries)


def _distinct(entries: list[Entry]) -> list[Entry]:
    seen: dict[str, Entry] = {}
    for entry in entries:
        if (first := seen.setdefault(entry.prefix, entry)) is not entry:
            raise entry.node.error(
                f"the name {entry.name!r} is already used for {entry.op} at {first.node.place}; rename one of the two"
            )
    return entries


def entry_name(text: str) -> str:
    """A name as it stands in ids."""
    name = slug(text).strip("-._")
    if not any(letter.isalnum() for letter in name) or name == CONTROL:
        raise InputError(f"a name needs a letter or a digit, and {CONTROL!r} is taken")
    return name


def _entries(node: Node, keys: dict[str, Node], catalog: Catalog) -> Iterator[Entry]:
    if "op" not in keys or not keys["op"].items():
        raise node.error("name the operator with `op`, at the top of the file or in this entry")
    ops: list[Operator] = []
    for item in keys["op"].items():
        ops += catalog.operators if item.text().lower() == ALL else [item.parsed(catalog.operator)]
    for op in ops:
        Node(keys, node.file, node.line).mapping((*ENTRY_KEYS, *grammar_of(op)), ["name"])
        suite = keys["suite"].choice("suite", SUITES) if "suite" in keys else "standard"
        yield Entry(op, keys["name"].parsed(entry_name), suite, node, keys, catalog)


def load_entries(paths: Iterable[Path], catalog: Catalog) -> list[Entry]:
    """The entries of the given files and folders."""
    files = {os.path.realpath(file): file for path in paths for file in _files(path)}
    return _distinct([entry for file in files.values() for entry in read_entries(yamlfile.load(file), catalog)])


def built_in_files(ops: Iterable[Operator], suite: str = "full") -> list[Path]:
    """Those that may hold cases of these operators. An operator's own files have the start of its id as their name."""
    ops = list(ops)
    files = _files(LIBRARY / "suites") if any(op.core for op in ops) else []
    files += [file for file in _files(LIBRARY / "operators") if any(op.short.startswith(file.stem) for op in ops)]
    files += _files(LIBRARY / "common")
    if suite != "smoke":
        sizes = [LIBRARY / "sizes" / f"{op.short}.yaml" for op in ops]
        files += [file for file in sizes if file.is_file() and file.stat().st_size]
    return files


def _unreadable(error: OSError) -> None:
    raise InputError(f"{error.filename}: {error.strerror}")


def _files(path: Path) -> list[Path]:
    """Linked folders count too."""
    if not path.is_dir():
        return [path]
    found: list[Path] = []
    visited = set()
    for folder, subfolders, names in os.walk(path, onerror=_unreadable, followlinks=True):
        visited.add(os.path.realpath(folder))
        shown = sorted(name for name in subfolders if not name.startswith("."))
        subfolders[:] = [name for name in shown if os.path.realpath(Path(folder, name)) not in visited]
        found += [Path(folder, name) for name in names if name.lower().endswith((".yaml", ".yml")) and name[0] != "."]
    found.sort()
    if not found:
        raise InputError(f"{path}: this folder holds no .yaml case file")
    return found


def controls(op: Operator, chip: Chip) -> list[Case]:
    """The plainest valid call in each of the chip's dtypes. A working target accepts at least one."""
    found = []
    for dtype in chip.dtypes:
        case_id = f"{op.short}/{CONTROL}/{dtype.name}"
        found.append(
            Case(case_id, chip, build(op, CallSpec(dtype=dtype, sizes=op.control), chip, _seed_of(case_id, 0)))
        )
    return [case for case in found if case.valid] or found
